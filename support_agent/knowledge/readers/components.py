"""What MDX, MkDocs and their like add to Markdown, rewritten as plain Markdown and HTML."""

import re
import textwrap
from html import escape, unescape

from support_agent.knowledge.readers.facts import attribute_facts
from support_agent.knowledge.readers.templates import CODE, CONDITIONAL, INCLUDED, UNKNOWN, VARIABLE
from support_agent.knowledge.text import GAP

_BRACES = r"\{[^{}]*+\}"
for _ in range(4):
    _BRACES = rf"\{{(?:[^{{}}]++|{_BRACES})*+\}}"
_ATTRIBUTES = rf"""(?:[^<>"'{{}}]++|"[^"]*+"|'[^']*+'|{_BRACES})*+"""
_ATTRIBUTE = re.compile(rf"""(?<![\w-])([\w-]++)=(?:\{{?["“]([^"”]*+)["”]|\{{?'([^']*+)'|\{{([\d.]+)\}}|{_BRACES})""")
_SYNTAX = re.compile(
    "|".join(
        [
            CODE,
            r"(?P<module>^(?:import (?:[\w*, ]|\{[^{}]*+\})*+['\"]|export (?:const|default|function|let|\{))"
            r"(?s:.*?)(?:\n\n(?![ \t})])|\Z))",
            r"(?P<hidden>\{/\*(?s:.*?)(?:\*/\}|\Z)|^[*+-] [^\n]*+\n[ \t]*+\{: ?toc ?\}|^\[\[?_?TOC_?\]\]?$"
            r"|<(?P<element>script|style|head)\b[^<>]*+(?<!/)>(?s:.*?)(?:</(?P=element)>|\Z)"
            r"|\[!(?:NOTE|TIP|INFO|IMPORTANT|WARNING|CAUTION)\])",
            r"\{(?::? ?#(?P<anchor>[\w.-]++)|(?:: ?| ?\.)[\w.-])[^{}\n]*+\}",
            r"^(?P<margin>[ \t]*+):{3,}+ ?(?P<kind>[\w-]*+)(?P<callout>[^\n]*+)",
            r"^(?P<above>[ \t]*+)(?:!!!|\?\?\?\+?|===[+!]*+(?= \")) ?[\w -]*+(?P<title>[^\n]*+)"
            r"(?P<indented>(?:\n(?:[ \t]*+\n)*+(?P=above)[ \t][^\n]*+)*+)",
            rf"(?P<indent>^[ \t]*+)?<(?P<closing>/?)(?P<name>[A-Za-z][\w.]*+)(?=[\s/>])(?P<attributes>{_ATTRIBUTES})>",
            r"(?<!\S)\*\* (?P<bold>[^*\n]{1,300}) \*\*(?!\S)",
            rf"(?P<expression>{_BRACES})",
        ]
    ),
    re.M,
)
_CONSTANT = re.compile(r"""^export const (\w+) = (?:(["'`])([^\n"'`$]*)\2|([\d.]+));?[ \t]*$""", re.M)
_VOID = re.compile(r"br|hr|wbr|img|input|source|col|meta|link")
_NEVER_CLOSED = re.compile(r"br|hr|wbr|p|li|td|th|tr", re.I)
_SWALLOWS_THE_REST = re.compile(r"iframe|textarea|title|select|video|audio|svg|template|noscript|nav|footer|dialog")
_INLINE = re.compile(r"a|b|i|u|em|strong|span|code|kbd|sup|sub|small|img|br|Badge|Icon|Tooltip|Link|Kbd")
_REST_OF_LINE = re.compile(r"[ \t]*+[^\s<]")


class Components:
    def __init__(self, source: str, variables: dict[str, str], left_out: set[str], *, mdx: bool) -> None:
        self._mdx, self._left_out = mdx or bool(_CONSTANT.search(source)), left_out
        self._closed = set(re.findall(r"</([\w.]+)", source.lower()))
        self._variables = {f"frontmatter.{name}".lower(): value for name, value in variables.items()}
        self._variables |= {name.lower(): text or number for name, _, text, number in _CONSTANT.findall(source)}

    def rewritten(self, text: str) -> str:
        return _SYNTAX.sub(self._rewrite, text)

    def _rewrite(self, match: re.Match[str]) -> str:
        if match["module"]:
            return "\n"
        if match["hidden"]:
            if match["hidden"].startswith(("<", "{")) and not match["hidden"].endswith((">", "*/}")):
                self._left_out.add("all that follows a comment or script that is never closed")
            return ""
        if match["anchor"]:
            return f'<a id="{match["anchor"]}"></a>'
        if match["margin"] is not None:
            title = match["callout"].strip().strip('[]"')
            opening = _opening(match["margin"], _said(title) if title.startswith("{") else title)
            return opening if match["kind"] or title else _closing(match["margin"])
        if (margin := match["above"]) is not None:
            body = textwrap.indent(self.rewritten(textwrap.dedent(match["indented"])), margin)
            return _opening(margin, match["title"].strip().strip('"')) + body + _closing(margin)
        if match["bold"]:
            return f"**{match['bold'].strip()}**"
        if match["name"]:
            return self._element(match)
        return self._expression(match[0]) if match["expression"] else match[0]

    def _expression(self, braced: str) -> str:
        if literal := re.fullmatch(r"""\{\s*(["'`])([^{}]*)\1\s*\}""", braced):
            return literal[2]
        inside = braced[1:-1].strip()
        if not self._mdx or re.fullmatch(r"[\d.]*", inside):
            return inside if self._mdx else braced
        if len(value := self._variables.get(inside.lower(), "")) in range(1, 200):
            return value
        is_chosen = bool(re.search(r"\?|&&|=>", inside))
        self._left_out.add(CONDITIONAL if is_chosen else VARIABLE)
        return UNKNOWN if is_chosen else GAP

    def _element(self, match: re.Match[str]) -> str:
        name, attributes, indent = match["name"], match["attributes"], match["indent"]
        is_empty = attributes.endswith("/")
        if not (match["closing"] or is_empty or name.lower() in self._closed):
            if not attributes and not _NEVER_CLOSED.fullmatch(name):
                return f"{indent or ''}&lt;{name}&gt;"  # a placeholder, such as <region>
            is_empty = bool(_SWALLOWS_THE_REST.fullmatch(name)) or name[0].isupper()
        if name[0].isupper() and not (name.isupper() and len(name) > 1 and not is_empty):
            return self._component(match, is_empty)
        if name == "div" and indent is not None and not re.search(r"\bhidden\b|none|line-through", attributes):
            tag = "" if is_empty else f"<{match['closing']}div>"
            return f"\n\n{indent}{tag}\n\n{indent}"
        kept = re.sub(rf"[\w-]++={_BRACES}", _plain_attribute, attributes).rstrip("/").replace("className=", "class=")
        kept = " ".join(kept.splitlines())  # a `>` that starts a line would start a quotation
        tag = f"{indent or ''}<{match['closing']}{name}{kept}>"
        tag += f"</{name}>" if is_empty and not _VOID.fullmatch(name) else ""
        return f"\n{tag}\n\n" if name == "details" and indent is not None else tag

    def _component(self, match: re.Match[str], is_empty: bool) -> str:
        name, attributes, indent = match["name"], match["attributes"], match["indent"]
        said = "" if name == "Icon" else _said(attributes)
        starts_a_sentence = is_empty and _REST_OF_LINE.match(match.string, match.end())
        if indent is not None and not _INLINE.fullmatch(name) and not starts_a_sentence:
            if is_empty and not said and name.lower().startswith("snippet"):
                self._left_out.add(INCLUDED)
            opening = "" if match["closing"] else _opening(indent, said)
            return opening + (_closing(indent) if match["closing"] or is_empty else "") + indent
        if said or not is_empty:
            return (indent or "") + (said and f"({escape(said, quote=False)}) ")
        # It may draw a tick or a cross, or stand for words.
        given = dict(_pairs(attributes))
        icon = given.get("icon") or given.get("name") or re.sub(r"\B(?=[A-Z])", "-", name)
        gap = "" if "Icon" in name else " data-gap"
        return f'{indent or ""}<i class="{escape(icon)}" title="{escape(given.get("aria-label", ""))}"{gap}></i>'


def _plain_attribute(attribute: re.Match[str]) -> str:
    """Of an attribute in braces, only what hides or strikes out the element matters."""
    if re.search(r"""display: *['"]none""", attribute[0]):
        return "hidden"
    return 'class="line-through"' if "line-through" in attribute[0] else ""


def _pairs(attributes: str) -> list[tuple[str, str]]:
    return [(key, "".join(values)) for key, *values in _ATTRIBUTE.findall(attributes)]


def _said(attributes: str) -> str:
    """What a component's attributes tell a reader."""
    pairs = _pairs(attributes)
    if any(key == "label" for key, _ in pairs):  # a tab's value is only its id
        pairs = [pair for pair in pairs if pair[0] != "value"]
    return unescape(" – ".join(" ".join(fact.split()) for fact in attribute_facts(pairs)))


def _opening(indent: str, label: str) -> str:
    return f"\n\n{indent}<legend data-opens>{escape(label, quote=False)}</legend>\n\n"


def _closing(indent: str) -> str:
    return f"\n\n{indent}<legend data-closes></legend>\n\n"
