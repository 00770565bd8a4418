"""Markdown and MDX. What site generators add to them is rewritten as plain Markdown, which is then read as HTML."""

import re
from collections.abc import Sequence
from functools import cache
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.anchors import anchors_plugin
from mdit_py_plugins.footnote import footnote_plugin

from support_agent.knowledge.readers.components import Components
from support_agent.knowledge.readers.facts import front_matter_facts, is_fact
from support_agent.knowledge.readers.front_matter import published
from support_agent.knowledge.readers.templates import CODE, UNKNOWN, has_templates, without_templates
from support_agent.knowledge.readers.webpage import fragment_blocks
from support_agent.knowledge.text import GAP, Block, Page, Unreadable, clean
from support_agent.language.pack import Pack
from support_agent.language.sentences import sentences

_INDENTS_PROSE = re.compile(r"^(?:<[a-z]|[ \t]*+(?:<[A-Z][a-z]|!!! |\?\?\?|=== \"))", re.M)
_PIPE_TABLE = re.compile(CODE + r"|^(?P<margin>[ \t]*+)\|[^\n]*+(?:\n[ \t]*+\|[^\n]*+)++", re.M)
_RULE = re.compile(r"[\s|:=+]*+-[\s|:=+-]*+")


def markdown_page(source: str, pack: Pack, *, mdx: bool = False) -> Page:
    matter, source = published(source)
    page = Page()
    page.canonical = _address(matter, "canonical", "canonical_url")
    page.slug = _address(matter, "permalink", "url", "slug")
    variables = {str(name): str(value) for name, value in matter.items() if is_fact(value)}
    variables = {name: value for name, value in variables.items() if not has_templates(value)}
    blocks = markdown_blocks(source, page, pack, variables, mdx=mdx)
    name = field_text(str(matter["title"]), page, pack, variables) if is_fact(matter.get("title")) else ""
    title = [Block("heading", clean(name))] if name else []
    facts = filter(None, (field_text(fact, page, pack, variables) for fact in front_matter_facts(matter)))
    told = [block._replace(kind="summary") for fact in facts for block in _inline(fact, page)]
    listed = keywords if isinstance(keywords := matter.get("keywords"), list) else [keywords]
    told += [Block("keywords", str(keyword)) for keyword in listed if is_fact(keyword)]
    opening = 1 if blocks and blocks[0].level == 1 else 0
    page.blocks = title + blocks[:opening] + told + blocks[opening:]
    return page


def markdown_blocks(source: str, page: Page, pack: Pack, variables: dict[str, str], *, mdx: bool) -> list[Block]:
    source = without_templates(source, dict(variables), page.left_out)
    plain = Components(source, variables, page.left_out, mdx=mdx).rewritten(source)
    plain = _PIPE_TABLE.sub(_regular_table, plain) if "|" in plain else plain
    markup = _parser(indented_code=not (mdx or _INDENTS_PROSE.search(source))).render(plain)
    if markup.rfind("<!--") > markup.rfind("-->"):
        page.left_out.add("all that follows a comment that is never closed")
    blocks = fragment_blocks(markup, page)
    if UNKNOWN not in plain:
        return blocks
    known = (
        block._replace(text=_known(block.text, pack), items=tuple(_known(item, pack) for item in block.items))
        for block in blocks
    )
    return [block for block in known if str(block) != GAP or block.kind != "text"]


def field_text(text: str, page: Page, pack: Pack, variables: dict[str, str]) -> str:
    """A title or the like, with its template tags read as they are in a page. Empty if that leaves no words."""
    if not has_templates(text):
        return text
    try:
        said = " ".join(map(str, markdown_blocks(text, page, pack, variables, mdx=False)))
    except Unreadable:
        page.left_out.add("a title or description whose template tags can't be read")
        return ""
    return said if re.search(r"\w", said) else ""


def _address(matter: dict[Any, Any], *keys: str) -> str:
    given = (str(matter[key]) for key in keys if matter.get(key))
    return next((address for address in given if not has_templates(address)), "")


def _known(text: str, pack: Pack) -> str:
    """With a gap for each sentence of which a template chooses some words."""
    if UNKNOWN not in text:
        return text
    return " ".join(GAP if UNKNOWN in sentence else sentence for sentence in sentences(text, pack))


def _regular_table(match: re.Match[str]) -> str:
    """Other parsers take a table with no rule under its header, or one of another width."""
    if match["code"]:
        return match[0]
    lines = [line.strip() for line in match[0].split("\n")]
    rows = [line for line in lines if not _RULE.fullmatch(line)] or [""]
    widths = [len(re.findall(r"(?<!\\)\|", row.removesuffix("|"))) for row in rows]
    header = rows.pop(0).removesuffix("|") + "|" if any(map(_RULE.fullmatch, lines[1:3])) else "|"
    header += " |" * (max(widths) + 1 - len(re.findall(r"(?<!\\)\|", header)))
    return "\n".join(match["margin"] + line for line in ["", header, "|" + "-|" * max(widths), *rows, ""])


@cache
def _parser(*, indented_code: bool) -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"maxNesting": 30}).enable(["table", "strikethrough"])
    parser.use(footnote_plugin, inline=False).use(anchors_plugin, max_level=6)
    parser.add_render_rule("html_block", _markdown_inside_html)
    return parser if indented_code else parser.disable("code")


def _markdown_inside_html(_: object, tokens: Sequence[Token], position: int, *__: object) -> str:
    markup = tokens[position].content
    has_markdown = re.search(r"\]\(|\*\S|`|~~|\\[-.(]", markup) and not re.search("<pre|<!--", markup)
    return str(_parser(indented_code=False).renderInline(markup)) if has_markdown else markup


def _inline(text: str, page: Page) -> list[Block]:
    if not re.search(r"[<&*_`~\[\\]|[^ -~]", text):
        return [Block("text", " ".join(text.split()))]
    return fragment_blocks(_parser(indented_code=False).renderInline(text), page)
