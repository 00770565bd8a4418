"""The manual's pages and their fenced blocks.

A comment on the line before a fence says how it is checked: `<!-- not run -->`, `<!-- prints -->` for the output of
the block before it, or `file: NAME`, `append: NAME` and `last line: NAME` for text that the reader saves.
"""

import re
from pathlib import Path
from textwrap import dedent
from typing import NamedTuple

ROOT = Path(__file__).parents[2]
PAGES = [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/**/*.md")), *sorted(ROOT.glob("examples/**/README.md"))]
_FENCE = re.compile(r"^(?: *<!-- (.*?) -->\n)? *```(\w*).*\n((?:.*\n)*?) *```$", re.M)


class Block(NamedTuple):
    marker: str
    language: str
    text: str
    line: int


def blocks(page):
    text = page.read_text("utf-8")
    return [
        Block(match[1] or "", match[2], dedent(match[3]), text.count("\n", 0, match.start(3)) + 1)
        for match in _FENCE.finditer(text)
    ]


def name_of(page):
    return page.relative_to(ROOT).as_posix()
