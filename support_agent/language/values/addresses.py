"""Postal addresses. One grows outwards from its street or postcode, so that a flat or a "c/o" is never dropped."""

import re
from bisect import bisect_left
from collections.abc import Iterator

from support_agent.language.pack import AnyCase, Pack, Section, Words
from support_agent.language.text import Span
from support_agent.language.values.found import BLANK, Found, Setting, longest
from support_agent.language.vocabulary import Vocabulary

_DIGIT = re.compile(r"(?<![\d#-])\d|#\d{1,3}\b")
_TOKEN = re.compile(r"[^\s,]+")
_CODE = re.compile(rf"[^\W\d]{{2,}}-\d|#\d{{4}}|[@{BLANK}]")
_HOUSE_LAST = re.compile(r" \d{1,4}\w?, \d")
_MORE_THAN_A_TOWN = re.compile(r",|\w\W+\d")
_MOST_TOKENS = 14
"""On either side of the street."""


class AddressWords(Section):
    file = "addresses"

    street: AnyCase
    """With its number, in the groups `house` and `street`."""
    any_street: AnyCase
    """The same, for one that only a postcode or a question shows to be a street."""
    box: AnyCase
    unit: AnyCase
    postcode: AnyCase
    outside: Words
    """Never in an address, even with a capital."""
    inside: Words
    """Ordinary words that places have in their names."""
    links: Words
    """Inside only between two parts: "Stoke on Trent"."""
    abbreviations: Words
    spoken_of: dict[str, AnyCase]
    """How each part is spoken of."""


def addresses(text: str, setting: Setting) -> list[Found]:
    """A street with no town or postcode is a partial value."""
    if not _DIGIT.search(text):
        return []
    known = setting.pack[AddressWords]
    postcodes = [match.span() for match in known.postcode.finditer(text)]
    sure = [match.span() for pattern in (known.street, known.box) for match in pattern.finditer(text)]
    unsure = [match.span() for match in known.any_street.finditer(text)] if postcodes or setting.expected else []
    if not (sure or unsure or postcodes):
        return []
    tokens, found = _Tokens(text, postcodes, setting.pack), list[Found]()
    for cores, is_sure in ((sure, True), (unsure, False), (postcodes, False)):
        taken = {at for one in found for at in range(one.start, one.end)}
        reached = 0
        for core in sorted(cores):
            if core[0] < reached or core[0] in taken or core[1] - 1 in taken:
                continue
            start, end, has_postcode = tokens.around(core)
            address = one_line(text[start:end])
            if cores is postcodes:  # a house with a name
                is_address = bool(_MORE_THAN_A_TOWN.search(one_line(text[start : core[0]])))
            else:
                is_address = is_sure or has_postcode or (setting.expected and "," in one_line(text[core[0] : end]))
            if is_address:
                rest = known.unit.sub("", text[core[1] : end])
                found.append(Found(start, end, (address,), partial=not (has_postcode or rest.strip(", "))))
                reached = end
    return longest(found)


def one_line(address: str) -> str:
    return ", ".join(filter(None, (" ".join(line.split()).strip(", ") for line in address.splitlines())))


class _Tokens:
    def __init__(self, text: str, postcodes: list[Span], pack: Pack) -> None:
        self._text, self._known, self._vocabulary = text, pack[AddressWords], pack[Vocabulary]
        self._tokens = list(_TOKEN.finditer(text))
        self._starts = [token.start() for token in self._tokens]
        self._postcodes = {bisect_left(self._starts, start + 1) - 1: end for start, end in postcodes}

    def around(self, core: Span) -> tuple[int, int, bool]:
        """The whole address, and whether it has a postcode."""
        first, after = bisect_left(self._starts, core[0] + 1) - 1, bisect_left(self._starts, core[1])
        start, end = core
        if not self._text[self._starts[first] : start].strip("#"):
            start = min(self._before(first), default=self._starts[first])
        has_postcode = self._postcodes.get(first) == end
        ahead = range(after, min(after + _MOST_TOKENS, len(self._tokens)))
        for at in ahead if not has_postcode else ():
            if self._word(at) in self._known.outside or _CODE.search(self._tokens[at][0]):
                break
            if at in self._postcodes:
                end, has_postcode = self._postcodes[at], True
                break
        for at in range(bisect_left(self._starts, end), ahead.stop):
            if self._ends_sentence(at - 1) or not self._belongs(at, strictly=has_postcode):
                break
            if self._word(at) not in self._known.links:
                end = self._starts[at] + len(self._tokens[at][0].rstrip(".!?;:)\"'”’"))
        return start, end, has_postcode

    def _before(self, first: int) -> Iterator[int]:
        for at in range(first - 1, max(-1, first - _MOST_TOKENS), -1):
            if self._ends_sentence(at) or not self._belongs(at, strictly=False):
                return
            if self._word(at) not in self._known.links or self._tokens[at][0].istitle():
                yield self._starts[at] + (self._tokens[at][0][0] in "(\"'“‘")

    def _word(self, at: int) -> str:
        return self._tokens[at][0].strip(".!?;:()\"'“”‘’").lower().replace("’", "'")

    def _ends_sentence(self, at: int) -> bool:
        token, word = self._tokens[at][0], self._word(at)
        is_short = word in self._known.abbreviations or (len(word) == 1 and word.isalpha())
        is_numbered = _HOUSE_LAST.match(self._text, self._tokens[at].end())
        return token[-1] in "!?;:" or (token[-1] == "." and not (is_short or is_numbered))

    def _belongs(self, at: int, *, strictly: bool) -> bool:
        """After the postcode, only a name or a flat does."""
        token, word, known = self._tokens[at][0], self._word(at), self._known
        if word in known.outside or _CODE.search(token) or not (token == "&" or any(map(str.isalnum, word))):
            return False
        if known.unit.match(self._text, self._starts[at]) or (
            at and known.unit.match(self._text, self._starts[at - 1])
        ):
            return True
        is_ordinary = self._vocabulary.is_ordinary(word)
        if strictly:
            return not is_ordinary and (token[0].isupper() or word in known.inside)
        return not is_ordinary or word in known.inside or word in known.links or (at > 0 and token[0].isupper())
