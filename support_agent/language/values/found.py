"""What every reader of values is given, and what it gives back."""

from collections.abc import Iterable
from datetime import UTC, date, datetime
from typing import Any, Literal, NamedTuple

from support_agent.language.pack import ENGLISH, Pack
from support_agent.language.text import Span, blanked

Side = Literal["past", "future"]
BLANK = "\0"
"""Stands for each character that something else has claimed, so that positions still hold."""
ANY_TIME = datetime(2000, 1, 1, tzinfo=UTC)
"""For a caller that only asks whether a text holds a value."""


class Setting(NamedTuple):
    now: datetime
    locale: str = "en_GB"
    pack: Pack = ENGLISH
    prefer: Side | None = None
    """With neither, "Tuesday" could be the last one or the next."""
    firmly: bool = True
    """If not, a date just on the other side of today stays a candidate."""
    after: date | None = None
    """The start of the period that this value ends. "The 9th" is then the first one from there."""
    expected: bool = False
    """A value of this kind was asked for, so a bare "6" can be a time."""


class Found(NamedTuple):
    start: int
    end: int
    candidates: tuple[Any, ...]
    """Several if the words could mean several things, and none for "31 February"."""
    marked: bool = True
    """The words themselves say what kind of value it is: "£34", but not "34"."""
    partial: bool = False
    """Its candidates are only part of a value, such as a day without its time."""

    @property
    def value(self) -> Any:
        """None unless it is certain and whole."""
        return self.candidates[0] if len(self.candidates) == 1 and not self.partial else None


def longest(found: Iterable[Found]) -> list[Found]:
    """In order. Of those that overlap, the one that starts first and then the longest."""
    kept: list[Found] = []
    for one in sorted(found, key=lambda one: (one.start, -one.end)):
        if not kept or one.start >= kept[-1].end:
            kept.append(one)
    return kept


def without(text: str, spans: Iterable[Span]) -> str:
    return blanked(text, spans, BLANK)
