"""From a file's bytes to what a reader sees on its page. Each parser is imported when it is first needed."""

import io
import re
from collections.abc import Callable
from contextlib import suppress

from support_agent.knowledge.text import Page, Unreadable
from support_agent.language.pack import Pack

FORMATS = "Markdown, MDX, HTML, plain text, PDF or CSV"
_FRONT_MATTER = re.compile(rb"(?:\xef\xbb\xbf)?\s*(?:---|\+\+\+)[ \t]*\r?\n")


def read_markdown(data: bytes, pack: Pack, *, mdx: bool = False) -> Page:
    from support_agent.knowledge.readers.markdown import markdown_page

    return markdown_page(_decoded(data), pack, mdx=mdx)


def read_mdx(data: bytes, pack: Pack) -> Page:
    return read_markdown(data, pack, mdx=True)


def read_html(data: bytes, pack: Pack) -> Page:
    from support_agent.knowledge.readers.webpage import web_page

    if _FRONT_MATTER.match(data):  # a site generator's source, with its template tags
        return read_markdown(data, pack)
    page = web_page(data)
    if reason := page.unwanted:
        raise Unreadable(reason)
    return page.content


def read_text(data: bytes, _: Pack) -> Page:
    from support_agent.knowledge.readers.prose import text_page

    return text_page(_decoded(data))


def read_pdf(data: bytes, _: Pack) -> Page:
    from support_agent.knowledge.readers.pdf import pdf_page

    return pdf_page(data)


def read_csv(data: bytes, pack: Pack) -> Page:
    from support_agent.knowledge.readers.faq import faq_page

    return faq_page(_decoded(data), pack)


Reader = Callable[[bytes, Pack], Page]
READERS: dict[str, Reader] = {
    ".md": read_markdown,
    ".markdown": read_markdown,
    ".mdx": read_mdx,
    ".html": read_html,
    ".htm": read_html,
    ".txt": read_text,
    ".pdf": read_pdf,
    ".csv": read_csv,
    ".tsv": read_csv,
}


def declared_language(reader: Reader, data: bytes) -> str:
    """As its front matter or its `<html lang>` gives it, if at all. Raises Unreadable for a page that isn't published.

    A page can expire with no change to its file, so this is asked even of one that needn't be read again.
    """
    if reader in (read_markdown, read_mdx) or (reader is read_html and _FRONT_MATTER.match(data)):
        from support_agent.knowledge.readers.front_matter import language_in, published

        return language_in(published(_decoded(data))[0])
    if reader is read_html:
        from support_agent.knowledge.readers.webpage import html_language

        return html_language(data)
    return ""


def _decoded(data: bytes) -> str:
    with suppress(UnicodeDecodeError):
        if "\0" not in (text := io.TextIOWrapper(io.BytesIO(data), "utf-8-sig").read()):
            return text.replace("\xa0", " ")  # pasted from a word processor, it would stop a `#` from making a heading
    raise Unreadable("it isn't UTF-8 text; save it as UTF-8")
