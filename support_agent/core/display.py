"""Text for a terminal or a ticket."""

import re
from collections.abc import Iterator

_CONTROL = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def without_controls(text: str) -> str:
    """Someone else's text, with nothing in it that a terminal would obey or that reorders what follows."""
    return _CONTROL.sub("\ufffd", text)


def spoken(speaker: str, text: str) -> Iterator[str]:
    """The lines of a transcript."""
    for number, line in enumerate(text.splitlines() or [""]):
        yield f"{'' if number else speaker:10}{line}"


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"
