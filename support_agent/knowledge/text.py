"""The pieces that a page is made of, once its markup is gone."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from support_agent.language.pack import AnyCase, Section

CHUNK_CHARACTERS = 600

GAP = "…"
TOO_DEEP = "its markup is nested too deeply"

Kind = Literal[
    "heading",
    "label",
    "open",
    "close",
    "keywords",
    "summary",
    "text",
    "list",
    "steps",
    "links",
    "menu",
    "table",
    "code",
]
"""`open` and `close` enclose a tab, a panel or a callout, whose label holds for all that is inside.
A `menu` is nothing but links to other pages."""

UNPRINTABLE = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\xad\u200b\u202a-\u202e\u2066-\u2069\ufeff\ud800-\uf8ff]")
# Browsers read Latin-1's control characters as the dashes and quotes that Windows puts there.
_WINDOWS = {code: bytes([code]).decode("cp1252", "ignore") for code in range(0x80, 0xA0)}
# A link is one private-use character after its words, so that its address is neither searched nor measured.
_FIRST_MARK, _MOST_LINKS = 0xF0000, 0xFFFE
LINK_MARK = re.compile("[\U000f0000-\U000ffffd]")
_MARK_AFTER_STOP = re.compile(f"([.:!?] ?| )({LINK_MARK.pattern})")


class DocsWording(Section):
    file = "docs"

    untitled: str
    lacks_answer: str
    lacks_words: str
    lacks_amount: str
    lacks_docs: str
    probes: dict[str, str]
    on_page: str
    contents: AnyCase
    faq_columns: dict[str, AnyCase]


class Block(NamedTuple):
    """A paragraph, or a list, table or code sample. For those three, `text` is the lead-in and `items` the rest."""

    kind: Kind
    text: str = ""
    items: tuple[str, ...] = ()
    level: int = 0
    anchor: str = ""
    """A link to it from its own page."""
    inside: str = ""
    """The labels of the panels around it."""

    def __str__(self) -> str:
        return "\n".join(filter(None, (self.text, *self.items)))


@dataclass
class Page:
    """What a reader makes of a file."""

    blocks: list[Block] = field(default_factory=list)
    links: dict[str, str] = field(default_factory=dict)
    """Each link's target as it was written, by its mark."""
    left_out: set[str] = field(default_factory=set)
    """What couldn't be read faithfully."""
    canonical: str = ""
    base: str = ""
    slug: str = ""

    def mark_for(self, target: str) -> str:
        if len(self.links) == _MOST_LINKS:
            return ""
        self.links[mark := chr(_FIRST_MARK + len(self.links))] = target
        return mark


class Chunk(NamedTuple):
    """What is searched: a few blocks under one heading."""

    headings: tuple[str, ...]
    """From the page's title down."""
    blocks: tuple[Block, ...]
    keywords: str = ""
    """Other words that customers use for its subject. They are searched and never quoted."""
    label: str = ""
    """Of the tab or panel that it starts in the middle of."""
    anchor: str = ""
    url: str = ""
    links: dict[str, str] = {}
    language: str = ""
    """The one that its page declares, if any."""

    @property
    def heading(self) -> str:
        return " > ".join(self.headings)

    @property
    def text(self) -> str:
        return unlinked("\n".join(filter(None, (self.label, *map(str, self.blocks)))))

    def linked(self, text: str) -> str:
        """Some of its blocks' text, with each link's address after its words."""
        return LINK_MARK.sub(lambda mark: f" ({self.links[mark[0]]})" if mark[0] in self.links else "", text)

    def views(self) -> list[str]:
        """The texts that it is found by. An encoder reads only so much, so a long list is seen a part at a time."""
        first = self.blocks[0]
        if first.kind == "code" and len(self.blocks) == 1:
            return [self.text[:CHUNK_CHARACTERS]]
        if first.items and len(self.text) > 1.5 * CHUNK_CHARACTERS:
            lines = "\n".join(first.items).split("\n")
            return [unlinked("\n".join([first.text, *group])) for group in runs(lines)]
        return [self.text]

    @classmethod
    def from_json(cls, data: Any) -> "Chunk":
        headings, blocks, *rest = data
        return cls(tuple(headings), tuple(Block(kind, text, tuple(items)) for kind, text, items, *_ in blocks), *rest)


class Unreadable(Exception):
    """A page can't be used. The message says why."""


def clean(text: str) -> str:
    text = " ".join((text if text.isascii() else text.translate(_WINDOWS)).split())
    if text.isascii() and text.isprintable():
        return text
    return " ".join(_MARK_AFTER_STOP.sub(r"\2\1", UNPRINTABLE.sub("", text)).split())


def unlinked(text: str) -> str:
    return text if text.isascii() else LINK_MARK.sub("", text)


def runs(parts: Iterable[str]) -> Iterator[list[str]]:
    """Neighbours, in groups of about a chunk's size."""
    group: list[str] = []
    size = 0
    for part in parts:
        if group and size + len(part) > CHUNK_CHARACTERS:
            yield group
            group, size = [], 0
        group.append(part)
        size += len(part)
    if group:
        yield group
