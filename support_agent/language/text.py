"""Text as people really type it, brought to one form and cut into words."""

import re
import unicodedata
from collections.abc import Iterable

_PUNCTUATION = str.maketrans(dict.fromkeys("‘’‛`´ʼ", "'") | dict.fromkeys("“”„", '"') | dict.fromkeys("‐‑‒–—―−", "-"))
_ACCENT = re.compile("[\u0300-\u036f]")
# Chinese and Japanese have no spaces, so each character stands for a word.
WORD = re.compile(r"[\u3040-\u30ff\u4e00-\u9fff]|[^\W_]+(?:'[^\W_]+)?")
_LETTERS = re.compile(r"[\u3040-\u30ff\u4e00-\u9fff]|[^\W\d_]{2,}")

Span = tuple[int, int]


def plain(text: str) -> str:
    """Without invisible characters, curly quotes or unusual forms of letters."""
    if text.isascii():
        return text
    text = unicodedata.normalize("NFKC", text.translate(_PUNCTUATION))
    invisible = {ord(character): None for character in set(text) if unicodedata.category(character) == "Cf"}
    return text.translate(invisible) if invisible else text


def plain_in_place(text: str) -> str:
    """With straight quotes and dashes, and every character where it was."""
    return text if text.isascii() else text.translate(_PUNCTUATION)


def unaccented(text: str) -> str:
    return text if text.isascii() else _ACCENT.sub("", unicodedata.normalize("NFKD", text))


def fold(text: str) -> str:
    return " ".join(plain(text).casefold().split())


def spoken_words(text: str) -> list[str]:
    return letter_runs(fold(text))


def letter_runs(folded: str) -> list[str]:
    return _LETTERS.findall(unaccented(folded))


def words(folded: str) -> list[str]:
    return WORD.findall(folded)


def blanked(text: str, spans: Iterable[Span], blank: str) -> str:
    """With `blank` for each character of the spans, so that positions in it still hold."""
    pieces, position = [], 0
    for start, end in sorted(spans):
        if end > position:
            pieces += [text[position:start], blank * (end - max(start, position))]
            position = end
    return "".join(pieces) + text[position:]
