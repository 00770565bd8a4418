"""The intents that every agent has. An intent of the same name replaces one."""

import inspect
from collections.abc import Iterable
from typing import Any, get_args

from support_agent.core.commands import Chat
from support_agent.core.decision import Decision
from support_agent.core.errors import WiringError, suggest
from support_agent.core.intent import HUMAN, NOT_RECORDED, SMALL_TALK, Intent, about
from support_agent.core.signature import field_types, record_name
from support_agent.interpret.profiles import BuiltInExamples
from support_agent.language.pack import Pack
from support_agent.language.wording import Wording
from support_agent.machine.plan import WiredIntent, WiredSlot, abilities
from support_agent.wiring.profiles import lookup_of, record_of


def builtin_intents(wording: Wording, own: Iterable[Intent], pack: Pack) -> list[Intent]:
    replies = {kind: getattr(wording, kind) for kind in get_args(Chat)}
    titles = abilities(own, wording).replace("{", "{{").replace("}", "}}")
    replies["abilities"] = wording.abilities.replace("{titles}", titles)
    examples = pack[BuiltInExamples]
    return [
        Intent(name=HUMAN, examples=examples.human, policy=_hand_over, title=wording.talk_to_a_person),
        Intent(name=SMALL_TALK, examples=examples.small_talk, policy=_chat, replies=replies),
    ]


def telling_intents(wording: Wording, own: Iterable[WiredIntent]) -> list[Intent]:
    """One for each slot that has `tells`."""
    slots = [(wired, slot) for wired in own for slot in wired.slots.values() if slot.slot.tells]
    readable = {slot.slot.name: (wired, slot) for wired, slot in reversed(slots) if record_of(wired, slot)}
    for _, slot in slots:
        if not slot.reader.is_remembered or slot.slot.name not in readable:
            fix = "give it choices=, or a read in a plan"
            raise WiringError(f"Slot {slot.slot.name!r} has tells=, so it must name one record: {fix}.")
    return [_telling(wording, wired, slot) for wired, slot in readable.values()]


def _telling(wording: Wording, wired: WiredIntent, slot: WiredSlot) -> Intent:
    record, tells, lookup = record_of(wired, slot), slot.slot.tells, None if slot.record else lookup_of(wired, slot)
    assert record
    name, fields = record_name(record), field_types(record) or {}
    for field in (field for field in tells if field not in fields and not hasattr(record, field)):
        raise WiringError(
            f"Slot {slot.slot.name!r} tells {field!r}, which {record.__name__} lacks. {suggest(field, fields)}"
        )

    def tell(**arguments: Any) -> Decision:
        asked = arguments["_kind"].split() or tells
        return Decision.allow(next((f for f in asked if getattr(arguments[name], f) not in (None, "")), NOT_RECORDED))

    by_name = inspect.Parameter.KEYWORD_ONLY
    parameters = [inspect.Parameter(name, by_name), inspect.Parameter("_kind", by_name, default="")]
    tell.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    replies = {**tells, NOT_RECORDED: wording.not_recorded}
    plan = [lookup.tool] if lookup and lookup.tool else []
    return Intent(name=about(slot.slot.name), slots=[slot.slot], plan=plan, policy=tell, replies=replies)


def _hand_over(_kind: str = "") -> Decision:
    return Decision.escalate(_kind)


def _chat(_kind: str = "") -> Decision:
    return Decision.allow(_kind)
