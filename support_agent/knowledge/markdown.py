"""Markdown and MDX. What site generators add to them is rewritten as plain Markdown, which is then read as HTML."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from html import escape
from typing import Any

import yaml
from markdown_it import MarkdownIt
from markdown_it.token import Token

from support_agent.knowledge.text import Block, Unreadable
from support_agent.knowledge.webpage import fragment_blocks

_FRONT_MATTER = re.compile(r"\A\s*(---|\+\+\+)[ \t]*\n(.*?)^\1[ \t]*$", re.S | re.M)
# Keys and attributes that steer the site generator, and say nothing to a reader.
_PLUMBING = re.compile(
    r"redirect|alias|sidebar|nav|toc|menu|layout|template|slug|link|href|src|url|image|icon|img|logo|keyword"
    r"|tags?$|categor|cta|button|secondary|order|position|weight|author|date|lastmod|modif|updated|^id$|_id$|class|style|colou?r"
    r"|width|height|^size$|^cols?$|^(?:og|twitter|seo|meta)|pagination|^hide|^mode$|^lang|^alt$|^type$|variant|shape"
    r"|parent|^key$|openapi|^api$",
    re.I,
)
_NAMING = "title label name header heading headline question summary caption path query body".split()
_PROSE = "description content text answer excerpt intro subtitle tip".split()

_BRACES = r"\{[^{}]*+\}"
for _ in range(4):
    _BRACES = rf"\{{(?:[^{{}}]++|{_BRACES})*+\}}"
_ATTRIBUTES = rf"""(?:[^<>"'{{}}]++|"[^"]*+"|'[^']*+'|{_BRACES})*+"""
_ATTRIBUTE = re.compile(rf"""(?<![\w-])([\w-]++)=(?:\{{?["“]([^"”]*+)["”]|\{{?'([^']*+)'|\{{([\d.]+)\}}|{_BRACES})""")
_SYNTAX = re.compile(
    "|".join(
        [
            r"(?P<code>^[ \t>]*+(?:[-*+] |\d+\. )?(?P<fence>`{3,}+|~{3,}+)[^`\n]*+\n"
            r"(?s:.*?)(?:^[ \t>]*+(?P=fence)[`~]*[ \t]*$|\Z)"
            r"|(?<!`)(?P<ticks>`{1,3}+)[^\n]{1,500}?(?<!`)(?P=ticks)(?!`)|\\.)",
            r"(?P<module>^(?:import (?:[\w*, ]|\{[^{}]*+\})*+['\"]|export (?:const|default|function|let|\{))"
            r"(?s:.*?)(?:\n\n(?![ \t})])|\Z))",
            r"(?P<hidden>\{/\*(?s:.*?)(?:\*/\}|\Z)|\{%-? *comment(?s:.*?)(?:endcomment *-?%\}|\Z)"
            r"|<(?P<element>script|style|head)\b[^<>]*+(?<!/)>(?s:.*?)(?:</(?P=element)>|\Z)"
            r"|\{(?:: ?| ?[#.])[\w.#-][^{}\n]*+\}|\[\^\w+\]:?"
            r"|\[!(?:NOTE|TIP|INFO|IMPORTANT|WARNING|CAUTION)\]|^\[TOC\]$)",
            r"(?P<tag>\{\{?%[^{}]*+\}\}?|\{\{<[^{}]*+\}\})",
            r"\{\{(?P<variable>[^{}\n]*+)\}\}",
            r"^(?P<margin>[ \t]*+)(?::{3,}+|!!!|\?\?\?\+?|===(?= \")) ?[\w-]*+(?P<callout>[^\n]*+)",
            rf"(?P<indent>^[ \t]*+)?<(?P<closing>/?)(?P<name>[A-Za-z][\w.]*+)(?=[\s/>])(?P<attributes>{_ATTRIBUTES})>",
            r"(?<!\S)\*\* (?P<bold>[^*\n]{1,300}) \*\*(?!\S)",
            rf"(?P<expression>{_BRACES})",
        ]
    ),
    re.M,
)
_INDENTS_PROSE = re.compile(r"^(?:<[a-z]|[ \t]*+(?:<[A-Z][a-z]|!!! |\?\?\?|=== \"))", re.M)
_NEVER_CLOSED = re.compile(r"br|hr|wbr|p|li|td|th|tr", re.I)
_INLINE = re.compile(r"a|b|i|u|em|strong|span|code|kbd|sup|sub|small|img|br|Badge|Icon|Tooltip|Link|Kbd")


def markdown_blocks(source: str, *, mdx: bool = False) -> list[Block]:
    matter: dict[Any, Any] = {}
    if found := _FRONT_MATTER.match(source):
        matter, source = _front_matter(found[2], toml=found[1] == "+++"), source[found.end() :]
    if matter.get("draft") is True or matter.get("published") is False:
        raise Unreadable("its front matter marks it as a draft")
    if matter.get("noindex") is True:
        raise Unreadable("it is marked noindex")
    closed = set(re.findall(r"</([\w.]+)", source.lower()))
    # Captured text is kept where it was written, so its variable adds nothing.
    variables = {name: str(value) for name, value in matter.items() if _is_fact(value)}
    variables |= dict.fromkeys(re.findall(r"\{%-? *capture (\w+)", source), "")
    plain = _SYNTAX.sub(lambda match: _rewrite(match, variables, mdx, closed), source)
    blocks = fragment_blocks(_parser(indented_code=not (mdx or _INDENTS_PROSE.search(source))).render(plain))
    title = [Block("heading", " ".join(str(matter["title"]).split()))] if matter.get("title") else []
    facts = [block._replace(kind="summary") for fact in _facts(matter) for block in _inline(fact)]
    listed = keywords if isinstance(keywords := matter.get("keywords"), list) else [keywords]
    facts += [Block("keywords", str(keyword)) for keyword in listed if _is_fact(keyword)]
    opening = 1 if blocks and blocks[0].level == 1 else 0
    return title + blocks[:opening] + facts + blocks[opening:]


@cache
def _parser(*, indented_code: bool) -> MarkdownIt:
    parser = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    parser.add_render_rule("html_block", _markdown_inside_html)
    return parser if indented_code else parser.disable("code")


def _markdown_inside_html(_: object, tokens: Sequence[Token], position: int, *__: object) -> str:
    markup = tokens[position].content
    has_markdown = re.search(r"\]\(|\*\S|`|\\[-.(]", markup) and not re.search("<pre|<!--", markup)
    return str(_parser(indented_code=False).renderInline(markup)) if has_markdown else markup


def _inline(text: str) -> list[Block]:
    return fragment_blocks(_parser(indented_code=False).renderInline(text))


def _front_matter(text: str, *, toml: bool) -> dict[Any, Any]:
    import tomllib

    with suppress(yaml.YAMLError, ValueError):
        matter = tomllib.loads(text) if toml else yaml.safe_load(text)
        return matter if isinstance(matter, dict) else {}
    # Site generators forgive an unquoted colon, so pages that have one are still read.
    return dict(re.findall(r"^(\w+): +(.+)$", text, re.M))


def _facts(matter: dict[Any, Any], depth: int = 0) -> Iterator[str]:
    for key, value in matter.items():
        if _PLUMBING.search(str(key)) or (not depth and str(key).lower().endswith("title") and key != "subtitle"):
            continue
        values = value if isinstance(value, list) else [value]
        if said := ", ".join(str(one) for one in values if _is_fact(one)):
            yield _fact(str(key), said)
        for nested in values if depth < 2 else ():
            if isinstance(nested, dict) and (said := " ".join(_facts(nested, depth + 1))):
                yield said


def _is_fact(value: object) -> bool:
    return type(value) in (str, int, float) and not re.fullmatch(r"\s*|(?:\.{0,2}/|https?:)\S*", str(value))


def _fact(key: str, value: str) -> str:
    return value if key in _NAMING + _PROSE else f"{re.sub('[_-]', ' ', key).capitalize()}: {value}"


def _rewrite(match: re.Match[str], variables: dict[str, str], mdx: bool, closed: set[str]) -> str:
    if match["module"]:
        return "\n"
    if match["hidden"]:
        return ""
    if match["tag"]:
        said = _said(match["tag"]) if not re.match(r"\{%-? *(?:if|elsif|unless|assign|for)\b", match["tag"]) else ""
        return said and f"{said} "
    if match["variable"]:
        return variables.get(match["variable"].partition("|")[0].strip().removeprefix("page."), "…")
    if match["margin"] is not None:
        title = match["callout"].strip().strip('[]"')
        return _label(match["margin"], _said(title) if title.startswith("{") else title)
    if match["bold"]:
        return f"**{match['bold'].strip()}**"
    if match["name"]:
        return _element(match, closed)
    if match["expression"] and (mdx or match[0][1] in "`\"'"):
        literal = re.fullmatch(r"""\{\s*(["'`])([^{}]*)\1\s*\}""", match[0])
        return literal[2] if literal else "" if mdx else match[0]
    return match[0]


def _element(match: re.Match[str], closed: set[str]) -> str:
    name, attributes, indent = match["name"], match["attributes"], match["indent"]
    if not (attributes or match["closing"]) and name.lower() not in closed and not _NEVER_CLOSED.fullmatch(name):
        return f"{indent or ''}&lt;{name}&gt;"  # a placeholder, such as <region>
    is_component = name[0].isupper() and not name.isupper()
    if not is_component and "{" not in attributes and not (indent is not None and name in ("div", "details")):
        return match[0]
    if not is_component and name != "div":
        tag = f"{indent or ''}<{match['closing']}{name}>"
        tag += f"</{name}>" if attributes.endswith("/") else ""
        return f"\n{tag}\n\n" if name == "details" else tag
    said = _said(attributes) if is_component else ""
    if indent is None or _INLINE.fullmatch(name):
        return (indent or "") + (said and f"({said}) ")
    ends = _label(indent, "") if said and attributes.endswith("/") else ""
    return _label(indent, said) + ends + indent if is_component else f"\n\n{indent}"


def _said(attributes: str) -> str:
    """What a component's attributes tell a reader."""
    pairs = [(key, "".join(values)) for key, *values in _ATTRIBUTE.findall(attributes)]
    facts = [_fact(key, value) for key, value in pairs if key in _NAMING or not _PLUMBING.search(key) if value]
    return " – ".join(" ".join(fact.split()) for fact in facts)


def _label(indent: str, text: str) -> str:
    """A title for what follows. With no text, it ends the reach of the last one."""
    return f"\n\n{indent}<summary>{escape(text, quote=False)}</summary>\n\n"
