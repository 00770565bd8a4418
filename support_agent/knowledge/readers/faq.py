"""Questions and their answers as rows of CSV. Each becomes a section."""

import csv
import io
import re
from itertools import islice

from support_agent.knowledge.readers.front_matter import withheld
from support_agent.knowledge.readers.markdown import field_text, markdown_blocks
from support_agent.knowledge.text import GAP, Block, DocsWording, Page, Unreadable, clean
from support_agent.language.pack import Pack

_ROWS_ABOVE_THE_HEADER = 20


def faq_page(text: str, pack: Pack) -> Page:
    names = pack[DocsWording].faq_columns
    csv.field_size_limit(max(csv.field_size_limit(), len(text)))  # the file's size has its own limit
    for delimiter in ",;\t|":
        rows = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
        try:
            for row in islice(rows, _ROWS_ABOVE_THE_HEADER):
                header = [clean(name).casefold().rstrip(":") for name in row]
                header = [next((role for role in names if names[role].fullmatch(name)), name) for name in header]
                if header.count("question") == header.count("answer") == 1:
                    break
            else:
                continue
        except csv.Error:
            continue
        try:
            return _page(header, [(rows.line_num, row) for row in rows], pack)
        except csv.Error as error:
            raise Unreadable(f"line {rows.line_num} isn't valid CSV ({error}); check its quotes") from None
    raise Unreadable("it has no header with one column called question and one called answer")


def _page(header: list[str], rows: list[tuple[int, list[str]]], pack: Pack) -> Page:
    page = Page()
    while not header[-1]:
        header.pop()
    for line, cells in rows:
        row = dict(zip(header, cells, strict=False))
        question, answer = clean(row.get("question", "")), row.get("answer", "").strip()
        if not any(map(str.strip, cells)):
            continue
        if any(map(str.strip, cells[len(header) :])):
            page.left_out.add(f"line {line}, which has more cells than the header; put its answer in quotes")
        elif not question or not answer:
            page.left_out.add(f"line {line}, which lacks a question or an answer")
        elif reason := withheld(row):
            page.left_out.add(f"line {line}, which {reason}")
        else:
            if category := clean(row.get("category", "")):
                question = f"{category} > {question}"
            heading = field_text(question, page, pack, {}) or GAP
            page.blocks.append(Block("heading", heading, level=2, anchor=row.get("url", "").strip()))
            # In a cell, a line break is meant.
            blocks = markdown_blocks(re.sub(r"\n(?=\w)", "\n\n", answer), page, pack, {}, mdx=False)
            page.blocks += [block._replace(kind="label", level=0) if block.level else block for block in blocks]
    return page
