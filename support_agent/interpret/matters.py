"""Things that no agent should try to handle, unless it has an intent of its own for them."""

import re
from collections.abc import Collection
from functools import cache, lru_cache

from support_agent.language.negation import negations
from support_agent.language.pack import ENGLISH, Pack, Pattern, Section, shipped
from support_agent.language.text import letter_runs

_ADDRESS = re.compile(r"(?<!\S)\S{0,100}?(?:\w@\w|://|www\.)\S*")
_SENTENCE_END = re.compile(r"[.!?]\s")


class Matters(Section):
    file = "matters"

    person: Pattern
    their_own: Pattern
    grave: dict[str, Pattern]
    wishes: dict[str, Pattern]
    worth_a_look: Pattern


def reason_for_person(folded: str, handled: Collection[str | None] = (), pack: Pack = ENGLISH) -> str | None:
    if not _is_worth_a_look(folded, pack):
        return None
    matters = pack[Matters]
    said = _ADDRESS.sub(" ", folded)  # a word inside a mail address or a link reports nothing
    said = matters.their_own.sub(" ", said)
    patterns = (*matters.grave.items(), *matters.wishes.items())
    return next((reason for reason, pattern in patterns if reason not in handled and pattern.search(said)), None)


def reason_in_another_language(
    folded: str, known: Collection[str], handled: Collection[str | None], own: Pack, spoken: Collection[Pack]
) -> str | None:
    """A grave matter in any shipped language, or a wish for a person in a `spoken` one.

    No pack is read for a sentence that is mostly of `known` words.
    """
    if not (strange := [text for text in _SENTENCE_END.split(folded) if _is_strange(text, known)]):
        return None
    packs = shipped() | {pack.code: pack for pack in spoken}
    for pack in (pack for pack in packs.values() if pack.code != own.code):
        if _gate(pack).search(text := ". ".join(strange)):
            reason = reason_for_person(text, handled, pack)
            is_a_wish = reason == "asked_for_person" and pack in spoken and not negations(text, pack)
            if is_a_wish or reason in pack[Matters].grave:
                return reason
    return None


@lru_cache(maxsize=1)  # a message is looked at whole, and then as its only clause
def _is_worth_a_look(folded: str, pack: Pack) -> bool:
    return bool(pack[Matters].worth_a_look.search(folded))


def _is_strange(folded: str, known: Collection[str]) -> bool:
    spoken = letter_runs(folded)
    return 0 < len(spoken) >= 2 * sum(map(known.__contains__, spoken))


@cache
def _gate(pack: Pack) -> re.Pattern[str]:
    """Far cheaper to compile than the patterns behind it."""
    return pack.pattern(Matters.file, "worth_a_look")
