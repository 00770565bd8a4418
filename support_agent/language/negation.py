"""Which words negate, and what they cover. Text may be folded or as it was typed."""

import re
from typing import NamedTuple

from support_agent.language.pack import ENGLISH, AnyCase, Pack, Section
from support_agent.language.text import Span, blanked

_LONGEST_CLAUSE = 100


class NegationWords(Section):
    file = "negation"

    cues: AnyCase
    idioms: AnyCase
    scope_ends: AnyCase
    denied_before: AnyCase
    second_thoughts: AnyCase
    turns_down: AnyCase


class Negation(NamedTuple):
    cue: Span
    scope: Span
    """From the cue to the end of its clause, or to the next cue. It is empty in "no, thanks".

    It lies before a cue that follows what it denies, as in the German "die Lampe nicht".
    """

    @property
    def span(self) -> Span:
        """The cue and its scope."""
        return min(self.cue[0], self.scope[0]), max(self.cue[1], self.scope[1])

    @property
    def looks_back(self) -> bool:
        return self.scope < self.cue

    def covers(self, position: int) -> bool:
        return self.scope[0] <= position < self.scope[1]


def negates(word: str, pack: Pack = ENGLISH) -> bool:
    return bool(pack[NegationWords].cues.fullmatch(word))


def negations(text: str, pack: Pack = ENGLISH) -> list[Negation]:
    """In order, and never overlapping."""
    known = pack[NegationWords]
    if not (cues := list(known.cues.finditer(text))):
        return []
    idiomatic = {position for idiom in known.idioms.finditer(text) for position in range(*idiom.span())}
    cues = [cue for cue in cues if cue.start() not in idiomatic]
    found: list[Negation] = []
    for cue, limit in zip(cues, [*(cue.start() for cue in cues[1:]), len(text)], strict=False):
        end = known.scope_ends.search(text, cue.end(), limit)
        covered = text[cue.end() : end.start() if end else limit]
        start = cue.end() + len(covered) - len(covered.lstrip())
        before = None if covered.strip() else _denied_before(cue, found[-1].span[1] if found else 0, known)
        found.append(Negation(cue.span(), before or (start, start + len(covered.strip()))))
    return found


def _denied_before(cue: re.Match[str], earliest: int, known: NegationWords) -> Span | None:
    text, earliest = cue.string, max(earliest, cue.start() - _LONGEST_CLAUSE)
    start = max((end.end() for end in known.scope_ends.finditer(text, earliest, cue.start())), default=earliest)
    clause = known.denied_before.fullmatch(text, start, cue.end())
    return clause.span(clause.lastindex or 0) if clause else None


def second_thought(text: str, pack: Pack = ENGLISH) -> Span | None:
    """The last words that take back what went just before them: "at 10(, no sorry, )11"."""
    return max((found.span() for found in pack[NegationWords].second_thoughts.finditer(text)), default=None)


def affirmed(text: str, pack: Pack = ENGLISH) -> str:
    """The text with spaces in place of each cue and its scope, so that positions in it still hold."""
    return blanked(text, (negation.span for negation in negations(text, pack)), " ")
