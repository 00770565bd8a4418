"""The order in which a slot resolves: what the words chose, what is implied, a default, and then a question."""

from collections.abc import Sequence
from operator import attrgetter
from typing import Any

from support_agent.core.intent import FIRST, Slot
from support_agent.dialogue.interpreter import Choice, Option


def resolve(options: Sequence[Option], choice: Choice, implied: Any, *, default: Option | None) -> Choice:
    """Either `chosen` is what fills the slot, or `tied` is what to ask among.

    `implied` is the value before a correction, or else the one last discussed. `default` is what may be
    assumed when the words point to nothing.
    """
    if choice.chosen or choice.unknown_reference:
        return choice
    candidates = [option for option in choice.tied if option.listed] or options
    if found := with_values(candidates, implied):
        return Choice(found)
    if len(candidates) == 1 < len(choice.tied):  # the others that fit aren't ever suggested
        return Choice(candidates)
    if default and not choice.tied:
        return Choice([default])
    return Choice(tied=candidates)


def default_of(slot: Slot, options: Sequence[Option], *, required: bool) -> Option | None:
    """The slot's own default, or else the only choice that there is."""
    suggested = [option for option in options if option.listed]
    if slot.default:
        wanted = (each for each in suggested if slot.default == FIRST or getattr(each.record, slot.default))
        if found := next(wanted, None):
            return found
    return suggested[0] if required and len(suggested) == 1 else None


def in_order(slot: Slot, records: Sequence[Any]) -> Sequence[Any]:
    """Those that lack the field come last."""
    if not slot.order_by:
        return records
    key = attrgetter(slot.order_by.removeprefix("-"))
    ranked = sorted((each for each in records if key(each) is not None), key=key, reverse=slot.order_by[0] == "-")
    return [*ranked, *(each for each in records if key(each) is None)]


def with_values(options: Sequence[Option], values: Any) -> list[Option]:
    """The options with this value or these values, or none if any is missing. A repeated value needs one each."""
    if values is None:
        return []
    left, found = list(options), []
    for value in values if isinstance(values, list) else [values]:
        place = next((place for place, option in enumerate(left) if option.value == value), None)
        if place is None:
            return []
        found.append(left.pop(place))
    return found
