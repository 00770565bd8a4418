"""Which slot a value is for, by the words around it: "from", "until", "instead of", or the slot's own name."""

import re
from bisect import bisect_right
from collections.abc import Collection, Sequence
from datetime import date, time
from typing import NamedTuple

from support_agent.core.values import PostalAddress
from support_agent.interpret.grammar import Grammar
from support_agent.language.negation import NegationWords, negations, second_thought
from support_agent.language.pack import AnyCase, Pack, Section, Words
from support_agent.language.text import fold, words
from support_agent.language.values import Found
from support_agent.language.values.address_parts import speaks_of_an_address
from support_agent.language.values.dates import DateWords
from support_agent.language.values.found import without
from support_agent.language.vocabulary import Vocabulary, stem

_REACH, _LEAD_IN = 60, 8
_CLAUSE_END = re.compile(r"[,;.!?\n\0]")
_NEAR_WORDS = 4
_ALSO = {"old": "start", "new": "end"}
"""In "from A to B", A is the old value and B the new."""


class BelongingWords(Section):
    file = "belonging"

    before: dict[str, AnyCase]
    describes: AnyCase
    changes: AnyCase
    greeting: AnyCase
    lasting: AnyCase
    until_after: str
    total: AnyCase
    more_before: AnyCase
    more_after: AnyCase
    objects: AnyCase
    keeps: AnyCase
    bare_no: AnyCase
    names: dict[str, Words]
    kinds: dict[str, Words]


class Placed(NamedTuple):
    found: Found
    role: str
    """`start`, `end`, `old`, `new`, or nothing."""
    before: str
    after: str
    """With `before`, the nearby words of its clause."""

    def is_named(self, stems: Collection[str], pack: Pack, *, after: bool) -> bool:
        near = words(fold(self.after))[:2] if after else words(fold(self.before))[-_NEAR_WORDS:]
        return any(stem(word, pack) in stems for word in near)


def placed(text: str, found: Sequence[Found], pack: Pack) -> list[Placed]:
    known, rest = pack[BelongingWords], without(text, (one[:2] for one in found))
    answer = known.bare_no.match(rest)  # "no make it Friday" denies nothing that follows
    scopes = [scope for cue, scope in negations(rest, pack) if not (answer and cue[1] == answer.end())]
    every: list[Placed] = []
    for one in found:
        before = rest[max(0, one.start - _REACH) : one.start]
        role = next((role for role, cue in known.before.items() if cue.search(before)), "")
        scope = bisect_right(scopes, (one.start, len(text))) - 1
        if (scope >= 0 and one.start < scopes[scope][1]) or pack[NegationWords].turns_down.match(text, one.end):
            role = "old"
        elif every and every[-1].role == "start" and not role:  # "between this and that"
            role = "end" if one.start - every[-1].found.end <= len(" and ") else ""
        elif every and not every[-1].role and role == "end" and one.start - every[-1].found.end < _REACH // 4:
            every[-1] = every[-1]._replace(role="start")
        after = _CLAUSE_END.split(rest[one.end : one.end + _REACH])[0]
        every.append(Placed(one, role, _CLAUSE_END.split(before)[-1], after))
    return _on_second_thoughts(every, text, pack)


def _on_second_thoughts(every: list[Placed], text: str, pack: Pack) -> list[Placed]:
    """In "until 3 June, sorry, 10 June" the second value takes the place of the first."""
    if not (cue := second_thought(text, pack)) or not (at := sum(one.found.end <= cue[0] + 1 for one in every)):
        return every
    first, second = every[at - 1], next(iter(every[at:]), None)
    if second and second.found.start - cue[1] <= _LEAD_IN and second.role != "old":
        is_told_of = pack[Grammar].auxiliary.fullmatch("".join(second.after.lower().split()[:1]))  # "Monday is out"
        meant = first._replace(found=second.found, after=second.after or first.after)
        return every if is_told_of else [*every[: at - 1], meant, *every[at + 1 :]]
    is_unread = first.found.end >= cue[0] and text[cue[1] : cue[1] + 1].isdigit()  # "at 10, no, 11" has to be asked
    return [*every[: at - 1], first._replace(role="old"), *every[at:]] if is_unread else every


class Belonging:
    """For one slot. Its `twins` are the names of the intent's other slots of the same kind."""

    def __init__(self, name: str, kind: type, twins: Sequence[str], pack: Pack) -> None:
        def stems(*names: str) -> set[str]:
            return {stem(word, pack) for name in names for word in name.lower().split("_")}

        self._pack, self._known, self._kind, self.has_twins = pack, pack[BelongingWords], kind, bool(twins)
        sides = self._known.names

        def role_of(name: str) -> str:
            return next((role for role in sides if sides[role].intersection(name.lower().split("_"))), "")

        self._role = role_of(name) if twins or kind is not time else ""  # a lone start_time is just the time
        self.start = next((twin for twin in twins if (role_of(twin), self._role) == ("start", "end")), None)
        self._own, self._theirs = stems(name) - stems(*twins), stems(*twins) - stems(name)
        self._nouns = stems(name) - stems(*(word for names in sides.values() for word in names))
        self._spoken_of = self._nouns | stems(*self._known.kinds.get(kind.__name__, ()))

    def possible(self, every: list[Placed], text: str) -> list[Placed]:
        """Without those that are denied, are a twin's, or are on the other side of a "from … to …"."""
        wanted = [one for one in every if one.role != "old"]
        if self.has_twins:
            after = self._counts_things(every)
            if told := [one for one in every if self._is_told_apart(one, after=after)]:
                return told
            unclaimed = [one for one in wanted if not one.is_named(self._theirs, self._pack, after=after)]
            if self._role == "old" and wanted != every:
                return []
            return [one for one in unclaimed if not (self._role and one.role in ("start", "end"))]
        if self._role in ("start", "old"):
            return [one for one in every if self._is_on_my_side(one)] or wanted
        if self._role or self._known.changes.search(text):
            later = [one for one in wanted if one.role in ("end", "new")]
            return later or [one for one in wanted if one.role != "start" or len(every) == 1]
        return wanted

    def is_certain(self, one: Placed, every: list[Placed]) -> bool:
        """It can't be a twin's."""
        is_the_new_one = self._role == "new" and any(other.role == "old" for other in every)
        return not self.has_twins or is_the_new_one or self._is_told_apart(one, after=self._counts_things(every))

    def is_volunteered(self, one: Placed, every: list[Placed], text: str, *, past: bool, referenced: bool) -> bool:
        """It is for this slot though nobody asked. The Friday of "move my Friday visit" isn't."""
        known, is_named = self._known, self.is_named(one)
        if self.has_twins:
            return self.is_certain(one, every)
        is_aimed_at = one.role == "new" or (one.role == "end" and self._kind is int and not self.counts_something(one))
        if not (
            one.found.marked or is_named or is_aimed_at or known.total.match(one.after.strip())
        ) or known.greeting.search(one.before):
            return False
        if one.role in ("end", "new"):
            return self._role not in ("start", "old")
        if self._role == "end" and not is_named:
            return False
        is_a_change = self._role == "new" or (self._role != "old" and known.changes.search(text))
        describes = not referenced and known.describes.search(one.before)
        if is_a_change and ((one.role == "start" and self._role != "start") or describes):
            return False
        return past or not self._pack[DateWords].past_tense.search(one.before)

    def as_an_end(self, text: str) -> str:
        """For the day that something ends, "for two weeks" is "until in two weeks"."""
        is_an_end = self._role == "end" and self._kind is date and not self.has_twins
        return self._known.lasting.sub(self._known.until_after, text) if is_an_end else text

    def is_a_difference(self, one: Placed) -> bool:
        """As in "add 3" or "2 fewer"."""
        known = self._known
        is_relative = known.more_before.search(one.before) or known.more_after.match(one.after)
        return bool(is_relative) and not known.total.search(one.after)

    def is_named(self, one: Placed) -> bool:
        return one.is_named(self._nouns, self._pack, after=True) or one.is_named(self._nouns, self._pack, after=False)

    def counts_something(self, one: Placed) -> bool:
        following = words(fold(one.after))[:1]
        return bool(following) and following[0] not in self._pack[Vocabulary].stop_words

    def is_spoken_of(self, text: str) -> bool:
        is_part = self._kind is PostalAddress and speaks_of_an_address(text, self._pack)
        said = {stem(word, self._pack) for word in words(fold(text))}
        is_a_twins = said & self._theirs and not said & self._own
        return (is_part or not said.isdisjoint(self._spoken_of)) and not is_a_twins

    def is_faulted(self, text: str) -> bool:
        """As by "wrong postcode" or "not that day"."""
        denies = any(start < end for _, (start, end) in negations(text, self._pack))
        objects = (denies or self._known.objects.search(text)) and not self._known.keeps.search(text)
        return bool(objects) and self.is_spoken_of(text)

    def _counts_things(self, every: list[Placed]) -> bool:
        """Names come after their values in "2 adults and 1 child", and before them in "adults 2"."""
        names = self._own | self._theirs
        return self._kind is int and any(one.is_named(names, self._pack, after=True) for one in every[-1:])

    def _is_told_apart(self, one: Placed, *, after: bool) -> bool:
        if self._role and one.role in (self._role, "start", "end"):
            return self._is_on_my_side(one)
        is_mine, is_theirs = (one.is_named(names, self._pack, after=after) for names in (self._own, self._theirs))
        return is_mine and not is_theirs and one.role != "old"

    def _is_on_my_side(self, one: Placed) -> bool:
        return one.role in (self._role, _ALSO.get(self._role))
