"""The words of a text, with typos put right against the words of the examples."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence

from rapidfuzz import process
from rapidfuzz.distance import OSA

from support_agent.understanding.text import plain

# A few examples can't show that these words say little, so that is known beforehand.
FUNCTION_WORDS = frozenset(
    """
    a an the this that these those some any i me my mine we us our you your u ur it its he she they them their
    im id ive ill am is are was were be been being do does did have has had will would can could should shall may
    might must to of in on at for from with by about as and or but so if then than there here just very really
    please pls plz kindly hi hello hey want wanna need like get tell know let
    """.split()
)

QUESTION_WORDS = frozenset("what whats when where wheres which who why how".split())

_LONG_NUMBER = re.compile(r"\d{4,}")
_WORD = re.compile(r"[^\W\d_]{1,24}|\d{1,24}")
_ACCENT = re.compile("[\u0300-\u036f]")
_KEYS = {
    key: (row, column)
    for row, keys in enumerate(("qwertyuiop", "asdfghjkl", "zxcvbnm"))
    for column, key in enumerate(keys)
}


def split(text: str) -> list[str]:
    if not text.isascii():
        text = _ACCENT.sub("", unicodedata.normalize("NFD", plain(text)))
    text = _LONG_NUMBER.sub(lambda number: "0" * min(len(number[0]), 7), text)  # one postcode is as good as another
    return _WORD.findall(text.casefold().replace("'", ""))


class Speller:
    def __init__(self, words: Iterable[str]) -> None:
        commonest_first = [word for word, _ in Counter(words).most_common()] + sorted(FUNCTION_WORDS | QUESTION_WORDS)
        self._known = frozenset(commonest_first)
        self._by_length: dict[int, list[str]] = {}
        for word in commonest_first:
            for length in (len(word) - 1, len(word), len(word) + 1):
                self._by_length.setdefault(length, []).append(word)

    def correct(self, words: Sequence[str]) -> Sequence[str]:
        if self._known.issuperset(words):
            return words
        meanings = {word: self._meant(word) for word in set(words)}
        return [meant for word in words for meant in meanings[word]]

    def _meant(self, word: str) -> tuple[str, ...]:
        """The known word that this is one slip away from, or the two that it runs together, or else itself."""
        if word in self._known or len(word) < 3 or word.isdigit():
            return (word,)
        near = process.extract(word, self._by_length.get(len(word), []), scorer=OSA.distance, score_cutoff=1)
        for known, _, _ in near:
            if _is_slip(word, known):
                return (known,)
        for cut in range(1, len(word) - 1) if len(word) > 5 else ():
            if word[:cut] in self._known and word[cut:] in self._known and (cut > 1 or word[0] == "i"):
                return word[:cut], word[cut:]
        return (word,)


def _is_slip(typed: str, known: str) -> bool:
    """Short words are often one letter from another real word, so they need a likelier kind of slip."""
    if sorted(typed) == sorted(known):
        return True
    if typed[0] != known[0]:
        return len(known) > 6
    if len(typed) != len(known) or len(typed) > 5:
        return len(typed) > 3
    (row, column), (other_row, other_column) = next(
        (_KEYS.get(a, (9, 0)), _KEYS.get(b, (0, 99))) for a, b in zip(typed, known, strict=True) if a != b
    )
    return len(typed) > 4 and abs(row - other_row) <= 1 and abs(column - other_column) <= 1
