"""From HTML to blocks of clean text. Markdown comes this way too."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from selectolax.lexbor import LexborHTMLParser, LexborNode

from support_agent.knowledge.text import Block, Kind

_NEVER_QUOTED = (
    "script, style, noscript, template, svg, iframe, video, audio, canvas, select, textarea, dialog, del, s, nav,"
    " footer, [hidden], [aria-hidden=true], [role=navigation], [role=banner], [role=contentinfo], [role=search],"
    " [role=dialog], [style*='display:none'], [style*='display: none'], .headerlink, .hash-link, .linenos, .sr-only,"
    " .visually-hidden, .breadcrumb, .breadcrumbs, .toc, .navbar, .skip-link"
)
_AROUND_THE_CONTENT = "body > header, body > * > header, aside, form[role], .sidebar, #sidebar, .menu, .footer, #footer"
_LABELS = {"summary", "dt", "caption", "legend", "button"}
_INLINE = frozenset(
    "a abbr b bdi cite code data em font i img ins kbd label mark q samp small span strong sub sup"
    " time tt u var wbr".split()
)
_UNPRINTABLE = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\xad\u200b\u202a-\u202e\u2066-\u2069\ufeff\ud800-\udfff]")


class WebPage(NamedTuple):
    blocks: list[Block]
    links: list[str]
    base: str
    canonical: str
    language: str
    robots: str
    redirect: str

    @property
    def unwanted(self) -> str:
        """Why the page itself asks to be left out, if it does."""
        if re.search(r"\b(?:noindex|none)\b", self.robots):
            return "it is marked noindex"
        return f"it redirects to {self.redirect}" if self.redirect else ""


def web_page(markup: str | bytes) -> WebPage:
    tree = LexborHTMLParser(markup, encoding=True, scripting=True)

    def values(selector: str, attribute: str) -> list[str]:
        return [(node.attributes.get(attribute) or "").strip() for node in tree.css(selector)]

    def first(selector: str, attribute: str) -> str:
        return next(iter(values(selector, attribute)), "")

    page = WebPage(
        blocks=[],
        links=values("a[href]", "href"),
        base=first("base[href]", "href"),
        canonical=first("link[rel=canonical i]", "href"),
        language=first("html", "lang"),
        robots=" ".join(values("meta[name=robots i]", "content")).lower(),
        redirect=first("meta[http-equiv=refresh i]", "content").partition("=")[2].strip("'\" "),
    )
    title = tree.css_first("head > title")
    _remove(tree, _NEVER_QUOTED)
    articles = tree.css("article")
    content = tree.css_first("main, [role=main]") or (articles[0] if len(articles) == 1 else None)
    if content is None:
        _remove(tree, _AROUND_THE_CONTENT)
    blocks = list(_blocks(root)) if (root := content or tree.body) else []
    if title and not any(block.level == 1 for block in blocks):
        blocks.insert(0, Block("heading", clean(title.text())))
    return page._replace(blocks=blocks)


def fragment_blocks(markup: str) -> list[Block]:
    tree = LexborHTMLParser(f"<body>{markup}")
    _remove(tree, _NEVER_QUOTED)
    return list(_blocks(tree.body)) if tree.body else []


def clean(text: str) -> str:
    return " ".join(_UNPRINTABLE.sub("", " ".join(text.split())).split())


def _remove(tree: LexborHTMLParser, selector: str) -> None:
    for node in tree.css(selector):
        # A collapsed panel of an accordion or of tabs is hidden, and still part of the page.
        if node.attributes.get("role") not in ("tabpanel", "region") and node.attributes.get("hidden") != "until-found":
            node.decompose(recursive=False)


def _blocks(parent: LexborNode) -> Iterator[Block]:
    run: list[str] = []
    for node in parent.iter(include_text=True):
        if node.is_text_node or node.tag == "br" or (node.tag in _INLINE and not _holds_blocks(node)):
            run.append(" " if node.tag == "br" else node.text())
        elif node.is_comment_node and (keywords := re.match(r"<!--\s*keywords:(.*)-->", node.html or "", re.S)):
            yield Block("keywords", clean(keywords[1]))
        elif node.is_element_node:
            if text := clean("".join(run)):
                yield Block("text", text)
            run = []
            yield from _element(node)
    if text := clean("".join(run)):
        yield Block("text", text)


def _holds_blocks(node: LexborNode) -> bool:
    return any(child.is_element_node and child.tag not in _INLINE for child in node.traverse())


def _element(node: LexborNode) -> Iterator[Block]:
    tag = node.tag or ""
    if re.fullmatch("h[1-6]", tag):
        if text := _line(node).strip("¶ "):
            yield Block("heading", text, level=int(tag[1]))
    elif tag == "button" and "aria-expanded" not in node.attributes:
        return
    elif tag in _LABELS or "admonition-title" in (node.attributes.get("class") or "") or _is_bold_line(node):
        yield Block("label", text) if (text := _line(node)) else Block("break")
    elif tag in ("ul", "ol"):
        yield from _list(node)
    elif tag == "table":
        yield from _table(node)
    elif tag == "pre":
        if code := _UNPRINTABLE.sub("", node.text()).strip("\n").rstrip():
            yield Block("code", items=tuple(code.split("\n")))
    else:
        yield from _blocks(node)
        if tag in ("details", "dd"):
            yield Block("break")


def _is_bold_line(node: LexborNode) -> bool:
    child = node.first_child
    return node.tag == "p" and child is not None and child.tag in ("b", "strong") and child.next is None


def _line(node: LexborNode) -> str:
    return clean(" ".join(map(str, _blocks(node))))


def _list(node: LexborNode) -> Iterator[Block]:
    entries = [item for item in node.iter() if item.is_element_node]
    links = [link for link in node.css("a[href]") if not re.match("https?:|mailto:", link.attributes["href"] or "")]
    names = tuple(name for link in links if (name := clean(link.text())))
    if len(names) > 1 and "".join(node.text().split()) == "".join("".join(names).split()):
        yield Block("list")  # a table of contents
        return
    signposts = sum(clean(item.text()).startswith(names[:200]) for item in entries)
    kind: Kind = "steps" if node.tag == "ol" else "links" if signposts > max(1, len(entries) / 2) else "list"
    start = node.attributes.get("start") or ""
    texts = ["\n".join(filter(None, map(str, _blocks(item)))) for item in entries]
    items = [
        (f"{number}. " if node.tag == "ol" else "- ") + text.replace("\n", "\n  ")
        for number, text in enumerate(filter(None, texts), int(start) if start.isdecimal() else 1)
    ]
    yield Block(kind, items=tuple(items))


def _table(node: LexborNode) -> Iterator[Block]:
    """Each row names its columns, so that it can be read alone."""
    header: list[str] = []
    rows: list[str] = []
    for part in node.iter():
        if part.tag == "caption":
            yield Block("label", _line(part))
            continue
        for row in part.iter():
            cells = [text for cell in row.iter() for text in [_line(cell)] * _span(cell)]
            if not rows and not header and all(cell.tag == "th" for cell in row.iter()):
                header = cells
                continue
            names = header if len(header) == len(cells) else [""] * len(cells)
            named = [f"{name}: {cell}" if name else cell for name, cell in zip(names, cells, strict=True) if cell]
            if named:
                rows.append("- " + "; ".join(dict.fromkeys(named)))
    yield Block("table", items=tuple(rows or [f"- {name}" for name in header if name]))


def _span(cell: LexborNode) -> int:
    span = cell.attributes.get("colspan") or ""
    return int(span) if span.isdecimal() and len(span) < 3 else 1
