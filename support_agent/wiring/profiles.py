"""What the interpreter is told of an intent."""

import re
from collections.abc import Iterator, Sequence
from datetime import date, time
from decimal import Decimal

from support_agent.composing.templates import template
from support_agent.core.signature import field_types, record_name, unwrap
from support_agent.interpret.profiles import Profile, Shown
from support_agent.machine.plan import PlanStep, WiredIntent, WiredSlot

_PLACEHOLDER = re.compile(r"\{[^{}]*\}")
_PATH = re.compile(r"\{([\w.]+)")
_KINDS = {"money": (Decimal, float), "date": (date, time), "count": (int,)}


def profile_of(wired: WiredIntent, more_examples: Sequence[str]) -> Profile:
    intent = wired.intent
    wording = " ".join([*intent.replies.values(), *(slot.ask for slot in intent.slots)])
    templates = " ".join([wording, *(slot.label or "" for slot in intent.slots)])
    return Profile(
        name=intent.name,
        examples=(*intent.examples, *more_examples),
        slots=tuple(slot.reader for slot in wired.slots.values() if slot.slot.ask),  # code notices the others
        writes=bool(intent.writes),
        personal=any(tool.owner for tool in wired.tools),
        shows=tuple(dict.fromkeys(_shown(wired))),
        title=intent.title,
        wording=_PLACEHOLDER.sub(" ", wording),
        placeholders=frozenset(name for path in _PATH.findall(templates) for name in path.split(".")),
    )


def lookup_of(wired: WiredIntent, slot: WiredSlot) -> PlanStep | None:
    """The read that takes nothing but this slot."""
    reads = (step for step in wired.steps if step.tool and not step.signature.many)
    return next((s for s in reads if {p.name for p in s.signature.parameters} - {"ctx"} == {slot.slot.name}), None)


def record_of(wired: WiredIntent, slot: WiredSlot) -> type | None:
    step = slot.choices if slot.record else lookup_of(wired, slot)
    return step.signature.record if step and field_types(step.signature.record) else None


def _shown(wired: WiredIntent) -> Iterator[Shown]:
    slot = next((slot for slot in wired.slots.values() if slot.reader.is_remembered), None)
    if slot is None or (record := record_of(wired, slot)) is None:
        return
    types, name = field_types(record) or {}, record_name(record)
    in_label = {field.name for field in template(slot.slot.label or "").fields}
    replies, tells = wired.intent.replies, slot.slot.tells
    only_tells = not replies or (tells and replies.keys() >= tells.keys())
    paths = [field.path for text in replies.values() for field in template(text).fields]
    for field in tells if only_tells else [path[1] for path in paths if path[0] == name and path[1:]]:
        inner = unwrap(types.get(field))[0]
        kinds = (kind for kind, bases in _KINDS.items() if isinstance(inner, type) and issubclass(inner, bases))
        if field != (slot.slot.value or slot.slot.name):
            yield Shown(field, "label" if field in in_label else "text" if inner is bool else next(kinds, "text"))
