"""Liquid, Jinja, ERB and Hugo tags. They aren't run, so text that depends on running them is left out."""

import re
from collections import Counter
from dataclasses import dataclass, field

from support_agent.knowledge.text import GAP, Unreadable

UNKNOWN = "\ufdd0"
"""Stands for words that a template chooses. The sentence around it can't be quoted."""
CONDITIONAL = "text that a template's condition or loop decides"
VARIABLE = f"the value of a variable or component from outside the page, which reads as {GAP}"
INCLUDED = "text that is included from another file"

CODE = (
    r"(?P<code>^[ \t>]*+(?:[-*+] |\d+\. )?(?P<fence>`{3,}+|~{3,}+)[^`\n]*+\n"
    r"(?s:.*?)(?:^[ \t>]*+(?P=fence)[`~]*[ \t]*$|\Z)"
    r"|(?<!`)(?P<ticks>`{1,3}+)[^\n]{1,500}?(?<!`)(?P=ticks)(?!`)|\\.)"
)
_TAG = re.compile(
    CODE + r"|\{%-? *raw *-?%\}(?P<raw>(?s:.*?))(?:\{%-? *endraw *-?%\}|\Z)"
    r"|\{%-?(?P<liquid>(?:[^{}%]++|%(?!\})|\{\{[^{}]*+\}\})*+)%\}"
    r"|\{\{[<%](?P<shortcode>[^{}]*)[>%]\}\}"
    r"|<%(?P<erb>(?:[^%<]++|%(?!>)|<(?!%))*+)%>"
    r"|(?<!=)\{\{(?P<variable>[^{}\n]*+)\}\}",
    re.M,
)
_BRANCHES = re.compile(r"if\w*|unless|case|for|while|tablerow")
_SILENT = re.compile(r"els\w+|elif|when|end\w*|break|continue|#.*|")
_QUOTED = re.compile(r"""(?:([\w-]+) *[=:] *)?(?:"([^"]*)"|'([^']*)'|([\w.-]+))""")
_MOST_GROWTH = 1_000_000


@dataclass
class _Open:
    name: str
    argument: str = ""
    parts: list[str] = field(default_factory=list)


def has_templates(text: str) -> bool:
    return bool(re.search(r"\{[{%]|<%", text))


def without_templates(source: str, variables: dict[str, str], left_out: set[str]) -> str:
    """Other tags become components, as in MDX."""
    return _Template(source, variables, left_out).text() if has_templates(source) else source


class _Template:
    def __init__(self, source: str, variables: dict[str, str], left_out: set[str]) -> None:
        self._source, self._variables, self._left_out = source, variables, left_out
        self._stack = [_Open("")]
        self._paired = set(re.findall(r"(?:\{%-? *end|\{% */|\{\{[<%] */)([\w-]+)", source))
        self._mentions = Counter(re.findall(r"[\w-]+", " ".join(re.findall(r"\{[{%][^{}]*+", source))))
        self._room = len(source) + _MOST_GROWTH

    def text(self) -> str:
        position = 0
        for tag in _TAG.finditer(self._source):
            self._stack[-1].parts.append(self._source[position : tag.start()])
            said = self._tag(tag)
            self._stack[-1].parts.append(said)
            position = tag.end()
        if len(self._stack) > 1:
            raise Unreadable(f"its template tag `{self._stack[-1].name}` is never closed")
        return "".join([*self._stack[0].parts, self._source[position:]])

    def _tag(self, tag: re.Match[str]) -> str:
        if tag["code"]:
            return re.sub(r"\{%-? *(?:end)?raw *-?%\}", "", tag[0])
        if tag["raw"] is not None:
            return tag["raw"]
        if tag["variable"] is not None:
            return self._value(tag["variable"])
        if tag["erb"] is not None:
            return self._ruby(tag["erb"].strip("- \n"))
        name, _, rest = " ".join((tag["liquid"] or tag["shortcode"] or "").strip("-").split()).partition(" ")
        if len(self._stack) > 1 and name in (f"end{self._stack[-1].name}", f"/{self._stack[-1].name}"):
            return self._close()
        if name == "endif" and self._stack[-1].name.startswith("if"):
            return self._close()
        if _BRANCHES.fullmatch(name) or name in ("capture", "comment"):
            self._stack.append(_Open(name, rest.strip("\"' ")))
        elif name in ("assign", "set"):
            self._assign(*rest.partition("=")[::2])
        elif (closed := name.removeprefix("end").removeprefix("/")) != name and closed in self._paired:
            return f"</{_component(closed)}>"
        elif not _SILENT.fullmatch(name):
            return self._call(name, rest)
        return ""

    def _ruby(self, code: str) -> str:
        if re.match(r"(?:if|unless|case|for|while)\b", code) or re.search(r"\bdo(?: *\|[^|]*\|)?\Z", code):
            self._stack.append(_Open("if"))
        elif code == "end" and len(self._stack) > 1:
            return self._close()
        elif code.startswith("="):
            return self._value(code[1:])
        return ""

    def _close(self) -> str:
        block = self._stack.pop()
        inside = "".join(block.parts)
        if block.name == "comment" or not inside.strip():
            return ""
        if block.name == "capture":
            self._define(block.argument, inside.strip())
            # An included file may show it without being handed it.
            return inside if self._mentions[block.argument] == 1 and self._mentions["include"] else ""
        self._left_out.add(CONDITIONAL)
        return UNKNOWN + ("." if inside.rstrip().endswith((".", "!", "?")) else "") + "\n" * inside.endswith("\n")

    def _assign(self, name: str, value: str) -> None:
        literal = re.fullmatch(r""""([^"]*)"|'([^']*)'|([\d.]+)""", value.strip())
        self._define(name.strip(), "".join(literal.groups("")) if literal else GAP)

    def _define(self, name: str, value: str) -> None:
        self._variables[name] = UNKNOWN if len(self._stack) > 1 else value

    def _value(self, expression: str) -> str:
        name, *filters = (part.strip() for part in expression.strip("- ").split("|"))
        value = self._variables.get(name.removeprefix("page."), GAP)
        if value == GAP or set(filters) - {"markdownify", "strip", "escape", "safe"}:
            self._left_out.add(VARIABLE)
            return GAP
        self._room -= len(value)
        if self._room < 0:
            raise Unreadable("its variables expand to too much text")
        return value

    def _call(self, name: str, arguments: str) -> str:
        attributes, bodies = [], []
        for key, double, single, bare in _QUOTED.findall(arguments):
            value = double or single
            if (value or bare) in self._variables and (key or bare):
                bodies.append(self._value(value or bare))
            elif value and (key or name in self._paired or "icon" in name):
                value = re.sub(r"\{\{([^{}]*)\}\}", lambda inner: self._value(inner[1]), value).replace('"', "&quot;")
                attributes.append(f'{key or ("icon" if "icon" in name else "title")}="{value}"')
        if name in ("tab", "details") and not attributes:
            attributes.append(f'title="{arguments.split()[-1] if arguments else ""}"')
        if name.startswith(("include", "render")) and not attributes and not bodies:
            self._left_out.add(INCLUDED)
        tag = f"<{_component(name)} {' '.join(attributes)}{'' if name in self._paired else ' /'}>"
        if name in ("link", "post_url", "ref", "relref"):
            return arguments.strip("\"' ")
        return "\n\n".join([tag, *bodies, ""]) if bodies else tag


def _component(name: str) -> str:
    return "Icon" if "icon" in name else "Tag" + re.sub(r"\W", "", name)
