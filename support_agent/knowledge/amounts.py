"""A question that asks for an amount is answered only by a sentence that has one of that kind."""

from collections.abc import Callable

from pydantic import BaseModel

from support_agent.knowledge.terms import terms
from support_agent.language.pack import AnyCase, Pack, Section


class AmountKind(BaseModel, defer_build=True):
    asks: AnyCase
    holds: AnyCase


class Amounts(Section):
    file = "amounts"

    kinds: dict[str, AmountKind]
    how_many: AnyCase
    count_before: AnyCase
    count_after: AnyCase
    asks_for_a_way: AnyCase
    indirect: AnyCase


def amount_asked(question: str, pack: Pack) -> Callable[[str], object] | None:
    """A test for a sentence, or None if no amount is asked for."""
    known = pack[Amounts]
    if known.asks_for_a_way.search(question) and known.indirect.search(question):
        return None
    for kind in known.kinds.values():
        if kind.asks.search(question):
            return kind.holds.search
    if (many := known.how_many.search(question)) and (counted := set(terms(many[1], pack)[-1:])):
        return lambda sentence: any(
            counted.intersection(terms(near, pack))
            for near in known.count_before.findall(sentence) + known.count_after.findall(sentence)
        )
    return None
