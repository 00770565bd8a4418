"""Choosing from a list by position."""

import re

from support_agent.language.negation import affirmed, negations
from support_agent.language.numbers import numbers
from support_agent.language.pack import Pack, Pattern, Section, Words
from support_agent.language.text import words


class ChoosingWords(Section):
    file = "choosing"

    filler: Words
    either: Words
    place_padding: Words
    last_place: Words
    other_places: dict[str, Words]
    """By position: the words for it that aren't read as numbers, such as those typed with no accent."""
    named_place: Pattern
    list_break: Pattern
    left_behind: Pattern
    kept: Pattern
    replaced_by: Pattern
    everything: Pattern
    all_records: Pattern
    ending: Pattern
    only: Pattern
    adding: Pattern
    other: Pattern
    before: Pattern
    after: Pattern
    most: Pattern
    least: Pattern
    next_to_newest: Pattern
    newest: Pattern
    oldest: Pattern
    soonest: Pattern
    late: Pattern
    deadline: Words
    known_fields: Words
    roughly: Pattern
    above: Pattern
    below: Pattern
    earlier_than: Pattern
    later_than: Pattern
    statuses: dict[str, list[str]]
    owned: Pattern
    new_value: Pattern
    asked_state: Pattern
    initials: dict[str, str]


def places(folded: str, count: int, pack: Pack) -> list[int]:
    """The list positions that a message consists of, from 0: "2", "the first and third", "the last one"."""
    if len(folded) > 100 or not count or re.search(r"[£$€]|\d[.,:/]\d", folded):
        return []
    if any(negation.looks_back for negation in negations(folded, pack)):  # "el primero no, el segundo"
        folded = affirmed(folded, pack)
    spoken, padding = words(folded), pack[ChoosingWords].place_padding
    found = [_place(word, count, pack) for word in spoken if word not in padding]
    if (not found and len(spoken) <= 2 and spoken and not spoken[:-1]) or (
        not found and named_place(folded, count, pack) is not None
    ):
        found = [_place(spoken[-1], count, pack)]
    return [place - 1 for place in dict.fromkeys(found)] if all(1 <= place <= count for place in found) else []


def named_place(folded: str, count: int, pack: Pack) -> tuple[int, str] | None:
    """A position beside other words, as in "number 4, the art one", and those words."""
    for named in pack[ChoosingWords].named_place.finditer(folded[:300]):
        if any(negation.scope[0] == named.start() for negation in negations(folded[:300], pack)):  # "not the first one"
            continue
        word = named["number"] or named["ordinal"]
        is_ordinal = any(number.ordinal for number in numbers(word, pack))
        if (named["number"] or is_ordinal) and 1 <= (place := _place(word, count, pack)) <= count:
            return place - 1, f"{folded[: named.start()]} {folded[named.end() :]}"
    return None


def _place(word: str, count: int, pack: Pack) -> int:
    known = pack[ChoosingWords]
    if word in known.last_place:
        return count
    if listed := [place for place, names in known.other_places.items() if word in names]:
        return int(listed[0])
    whole = [number for number in numbers(word, pack) if number.end - number.start == len(word) and number.value < 100]
    return int(whole[0].value) if whole else 0
