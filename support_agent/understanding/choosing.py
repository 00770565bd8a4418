"""Which of a slot's choices a customer means: by its place in the list, or by words from its label."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise
from typing import Any

from support_agent.understanding.text import fold

_TOKEN = re.compile(r"[^\W_]+(?:[.'][^\W_]+)*")
_FILLER = frozenset("a an the my of and or in on for to with it is i one ones please that this".split())
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split()
_CARDINALS = "one two three four five six seven eight nine ten".split()
_PLACE_PADDING = frozenset(
    "the number numbers option options no item items and please it's its it is that one i mean want take i'll i'd like "
    "thanks ok okay just".split()
)
_RULED_OUT = re.compile(
    r"\b(?:not|except|instead of|rather than) (?:for )?(?:the |my )?[\w-]+(?: (?!the\b|my\b)[\w-]+)?"
)
_EVERYTHING = re.compile(r"\b(?:all(?: of them| items| of it)?|everything|both|(?:whole|entire) \w+)\b")
_NAMED = re.compile(r"\b(?:my|the|those|that) (\w+)(?: (\w+))?")
_LIST_BREAK = re.compile(r";|\n|,? \b(?:and|plus|also)\b| & |, (?=the\b|my\b)")


@dataclass(frozen=True, slots=True)
class Option:
    value: Any
    label: str
    record: Any = None
    other_words: str = ""

    @property
    def words(self) -> tuple[str, ...]:
        return stems(f"{self.other_words} {self.label}")


@dataclass(slots=True)
class Found:
    chosen: list[Option] = field(default_factory=list)
    tied: list[Option] = field(default_factory=list)
    """Those that fit equally well, when the words don't single one out."""
    unknown_reference: bool = False


def stems(text: str) -> tuple[str, ...]:
    return _label_stems(text) if len(text) < 200 else _stems(text)


def _stems(text: str) -> tuple[str, ...]:
    tokens = _TOKEN.findall(fold(text))
    return tuple(t[:-1] if len(t) > 3 and t.endswith("s") else t for t in tokens if t not in _FILLER)


_label_stems = lru_cache(maxsize=16384)(_stems)


def with_values(options: Sequence[Option], values: Any) -> list[Option]:
    """The options with this value or these values, or none if any is missing. A repeated value needs one each."""
    left, found = list(options), []
    for value in [] if values is None else values if isinstance(values, list) else [values]:
        place = next((place for place, option in enumerate(left) if option.value == value), None)
        if place is None:
            return []
        found.append(left.pop(place))
    return found


def places(folded: str, count: int) -> list[int]:
    """The list positions that a message consists of, from 0: "2", "the first and third", "the last one"."""
    tokens = _TOKEN.findall(folded)
    numbers = [_place(token, count) for token in tokens if token not in _PLACE_PADDING] or [1] * (
        tokens[-1:] == ["one"]
    )
    if "that" in tokens and tokens[-1] == "one" and set(tokens) <= _PLACE_PADDING:
        return []
    return [number - 1 for number in dict.fromkeys(numbers)] if all(1 <= n <= count for n in numbers) else []


def _place(token: str, count: int) -> int:
    if number := re.fullmatch(r"([0-9]{1,2})(?:st|nd|rd|th)?", token):
        return int(number[1])
    named = _ORDINALS if token in _ORDINALS else _CARDINALS
    return (
        count if token in ("last", "latter") else named.index(token) + 1 if token in named else int(token == "former")
    )


def by_label(folded: str, options: Sequence[Option], *, answering: bool, many: bool) -> Found:
    folded = _RULED_OUT.sub(" ", folded) if not any("not" in o.words for o in options[:20]) else folded
    pieces = _LIST_BREAK.split(folded, maxsplit=20)
    whole = _best(folded, options, answering)
    picks = [best for piece in pieces if (best := _best(piece, options, answering))] if len(pieces) > 1 else [whole]
    if len(whole) == 1 and not many and all(whole[0] in best for best in picks):
        return Found(whole)
    if picks and all(len({option.value for option in best}) == 1 for best in picks):
        return Found(_one_from_each(picks, many))
    if many and not whole and _EVERYTHING.search(folded):
        return Found(list(options))
    return Found(tied=[] if many else whole)


def _one_from_each(picks: list[list[Option]], many: bool) -> list[Option]:
    """Naming a thing twice takes two only where there are two of it."""
    chosen: list[Option] = []
    for best in picks:
        taken = sum(option.value == best[0].value for option in chosen)
        chosen += best[taken : taken + 1] if many or not taken else []
    return chosen


def _best(folded: str, options: Sequence[Option], answering: bool) -> list[Option]:
    tokens = stems(folded)
    said = {*tokens, *(first + second for first, second in pairwise(tokens))}
    best = _top(said, options, answering)
    if not best:
        named = tokens if answering else stems(" ".join(" ".join(pair) for pair in _NAMED.findall(folded)))
        best = _top(_respelled(named, options), options, answering)
    return best


def _top(said: set[str], options: Sequence[Option], answering: bool) -> list[Option]:
    best: list[Option] = []
    most = (0, False)
    for option in options if said else ():
        label = option.words
        shared = said.intersection(label)
        # Unprompted, one word counts only if it names the thing: "running late" isn't the running shoes.
        if shared and (answering or len(shared) > 1 or label[-1] in shared):
            score = (len(shared), len(shared) == len(set(label)))
            if score > most:
                best, most = [], score
            if score == most:
                best.append(option)
    return best


def _respelled(tokens: Sequence[str], options: Sequence[Option]) -> set[str]:
    """The label words that are one slip of the fingers away from these."""
    long_enough = {token for token in tokens[:50] if len(token) >= 5 and token.isalpha()}
    if not long_enough:
        return set()
    from rapidfuzz import distance, process

    known = sorted({word for option in options for word in option.words})
    near = (process.extractOne(token, known, scorer=distance.OSA.distance, score_cutoff=1) for token in long_enough)
    return {match[0] for match in near if match}
