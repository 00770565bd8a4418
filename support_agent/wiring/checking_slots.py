"""Checking how each slot reads its value, and orders its choices."""

import inspect
from collections.abc import Iterable
from datetime import datetime, time

from support_agent.core.errors import suggest
from support_agent.core.intent import FIRST
from support_agent.core.signature import Signature, field_types, unwrap
from support_agent.interpret.typed import DATED
from support_agent.language.values import KINDS
from support_agent.machine.annotations import is_bare, kind_of
from support_agent.machine.plan import WiredIntent, WiredSlot
from support_agent.wiring.policy_source import reasons_of

_READABLE = ", ".join(kind.__name__ for kind in KINDS)


def slot_problems(intent: WiredIntent) -> Iterable[str]:
    for wired in intent.slots.values():
        slot, typed = wired.slot, wired.reader.typed
        if slot.prefer not in (None, "past", "future", "daytime"):
            yield f"slot {slot.name!r} has prefer={slot.prefer!r}. Use 'past' or 'future', or 'daytime' for a time."
        elif slot.prefer == "daytime":
            if not (typed and typed.kind in (time, datetime)):
                yield f"slot {slot.name!r} has prefer='daytime'. Annotate its parameter as time or datetime."
        elif slot.prefer and not (typed and typed.kind in DATED):
            yield (
                f"slot {slot.name!r} has prefer=, which is for dates. Annotate its parameter as date, datetime or "
                "DateRange and give it no pattern=, parse= or choices=, or leave prefer= out."
            )
        if slot.parse is not None and not _takes_a_message(wired):
            yield f"the parse= of slot {slot.name!r} must be a sync function whose first parameter is the message."
        if not slot.ask and not _can_go_unasked(wired, intent):
            yield (
                f"the question of slot {slot.name!r} is empty. Give it ask=; or, to only notice it, give it fixed "
                "choices= and a default in each parameter that takes it."
            )
        if is_bare(slot):
            yield from _annotation_problems(wired, intent)
        yield from _order_problems(wired)


def _order_problems(wired: WiredSlot) -> Iterable[str]:
    slot = wired.slot
    if slot.only_when_asked and (slot.default or slot.each):
        yield f"slot {slot.name!r} is only_when_asked, so it can't have {'default' if slot.default else 'each'}=."
    if not (slot.order_by or slot.default):
        return
    record = wired.choices and wired.choices.signature.record
    if (fields := field_types(record)) is None:
        yield (
            f"slot {slot.name!r} has order_by= or default=, so its choices= must list records. "
            "For any other default, give one to the parameter that takes the slot."
        )
        return
    if slot.order_by and (key := slot.order_by.removeprefix("-")) not in fields and not hasattr(record, key):
        yield f"slot {slot.name!r} has order_by={slot.order_by!r}, not a field. {suggest(key, fields)}"
    flags = [name for name, annotation in fields.items() if unwrap(annotation) == (bool, False)]
    flags += [name for name in dir(record) if name == slot.default and isinstance(getattr(record, name), property)]
    if slot.default and slot.default not in (FIRST, *flags):
        yield (
            f"slot {slot.name!r} has default={slot.default!r}, which is neither {FIRST!r} nor a true-or-false "
            f"field. {suggest(str(slot.default), [FIRST, *flags])}"
        )


def _can_go_unasked(wired: WiredSlot, intent: WiredIntent) -> bool:
    slot = wired.slot
    takers = [p for step in intent.takers for p in step.signature.parameters if p.name == slot.name]
    is_asked = slot.only_when_asked or slot.each or slot.name in reasons_of(intent).asked
    return bool(wired.reader.fixed_options) and not is_asked and all(parameter.optional for parameter in takers)


def _takes_a_message(wired: WiredSlot) -> bool:
    parse = wired.slot.parse
    if not inspect.isfunction(parse):
        return callable(parse)
    return bool(inspect.signature(parse).parameters) and not inspect.iscoroutinefunction(parse)


def _annotation_problems(wired: WiredSlot, intent: WiredIntent) -> Iterable[str]:
    name = wired.slot.name
    inner, is_list = unwrap(wired.annotation)
    if kinds := _disagreeing(name, [step.signature for step in intent.takers]):
        yield f"slot {name!r} is taken as {' and as '.join(kinds)}. Annotate it the same way in each."
    if is_list and wired.reader.typed and not wired.slot.many:
        yield f"slot {name!r} is taken as a list, but reads one value. Take one, or give the slot parse=."
    elif not wired.reader.typed and field_types(inner) is not None:
        yield (
            f"slot {name!r} is taken as {inner.__name__}, which can't be read from a message. Give the slot choices= "
            f"or parse=, or take a str, an Enum, a Literal or one of {_READABLE}."
        )


def _disagreeing(name: str, signatures: list[Signature]) -> list[str]:
    kinds = {
        kind: f"{kind.__name__} by {signature.name!r}"
        for signature in signatures
        for parameter in signature.parameters
        if parameter.name == name and (kind := kind_of(parameter.annotation))
    }
    return list(kinds.values()) if len(kinds) > 1 else []
