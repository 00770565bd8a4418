"""From a file's bytes to its blocks. Each parser is imported when it is first needed."""

import io
import logging
import re
from collections.abc import Callable

from support_agent.knowledge.text import Block, Unreadable

_BULLET = re.compile(r"(?:[-*•●▪◦–]|\d{1,2}[.)]) ")


def read_markdown(data: bytes, *, mdx: bool = False) -> list[Block]:
    from support_agent.knowledge.markdown import markdown_blocks

    return markdown_blocks(_decoded(data), mdx=mdx)


def read_html(data: bytes) -> list[Block]:
    from support_agent.knowledge.webpage import web_page

    page = web_page(data)
    if reason := page.unwanted:
        raise Unreadable(reason)
    return page.blocks


def read_text(data: bytes) -> list[Block]:
    return _prose(_decoded(data))


def read_pdf(data: bytes) -> list[Block]:
    from pypdf import PdfReader

    logging.getLogger("pypdf").addHandler(_SILENCE)
    try:
        pages = [
            page.extract_text(extraction_mode="layout") if "/Contents" in page else ""
            for page in PdfReader(io.BytesIO(data)).pages
        ]
    except Exception as error:  # a damaged PDF raises almost anything
        raise Unreadable(f"it is a damaged or locked PDF ({type(error).__name__})") from error
    if not any(map(str.strip, pages)):
        raise Unreadable("it has no text, so it may be a scan that needs OCR")
    return _prose("\n\n".join(pages))


_SILENCE = logging.NullHandler()

READERS: dict[str, Callable[[bytes], list[Block]]] = {
    ".md": read_markdown,
    ".markdown": read_markdown,
    ".mdx": lambda data: read_markdown(data, mdx=True),
    ".html": read_html,
    ".htm": read_html,
    ".txt": read_text,
    ".pdf": read_pdf,
}


def _decoded(data: bytes) -> str:
    try:
        text = io.TextIOWrapper(io.BytesIO(data), "utf-8-sig").read()
    except UnicodeDecodeError:
        raise Unreadable("it isn't UTF-8 text; save it as UTF-8") from None
    if "\0" in text:
        raise Unreadable("it isn't UTF-8 text; save it as UTF-8")
    return text.replace("\xa0", " ")  # pasted from a word processor, it would stop a `#` from making a heading


def _prose(text: str) -> list[Block]:
    """Text with no markup. A short line that opens a paragraph, and is no sentence, is taken for a heading."""
    from support_agent.knowledge.webpage import clean

    blocks: list[Block] = []
    paragraphs = re.split(r"\n\s*\n", text.strip())
    for number, paragraph in enumerate(paragraphs, 1):
        lines = [line for raw in paragraph.splitlines() if (line := clean(raw)).strip("=-_*")]
        is_led_in = bool(blocks) and blocks[-1].text.endswith(":")
        if lines and not is_led_in and _is_heading(lines) and (len(lines) > 1 or number < len(paragraphs)):
            title = lines.pop(0)
            if blocks and blocks[-1].level > 1:  # two in a row: the first had nothing under it, so it is a fact
                blocks[-1] = Block("text", blocks[-1].text)
            blocks.append(Block("heading", title, level=2 if blocks else 1))
        parts: list[list[str]] = [[]]
        for line in lines:
            if _BULLET.match(line):
                parts.append([])
            parts[-1].append(line)
        lead, *items = map(" ".join, parts)
        blocks += [Block("text", lead)] if lead else []
        blocks += [Block("list", items=tuple(items))] if items else []
    return blocks


def _is_heading(lines: list[str]) -> bool:
    first = lines[0]
    is_wrapped = len(lines) > 1 and (lines[1][0].islower() or len(first) > 50)
    return first[0].isupper() and len(first) <= 70 and first[-1] not in ".,;:!" and ": " not in first and not is_wrapped
