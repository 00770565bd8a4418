"""Asking for a slot, a bounded number of times."""

from collections.abc import Mapping
from typing import Any

from support_agent.core.evidence import Sentence
from support_agent.machine.run import Pass
from support_agent.machine.wiring import WiredSlot
from support_agent.understanding.choosing import Option

_LISTED = 20
_EXPECTED_WORDS = 200


def ask(
    current: Pass,
    wired: WiredSlot,
    options: list[Option],
    *,
    values: Mapping[str, Any] | None = None,
    listing: bool = True,
    hint: bool = True,
    progressed: bool = False,
) -> str:
    """The event that ends the pass: a question, or a person after too many useless answers."""
    run, request, slot = current.run, current.request, wired.slot
    useless = request.asking == slot.name and request.answer is not None and not progressed
    suggested = [option for option in options if option.listed]
    if request.asking != slot.name or progressed:
        request.tries = 0
    request.tries += useless
    if request.tries >= run.setup.limits.tries:
        current.missing.append(slot.name)
        return current.escalate("not_understood", "stuck")
    if useless and hint and not current.sentences:
        current.say("not_understood")
    current.sentences += current.fill(slot.ask, f"slot.{slot.name}", {**current.values, **(values or {})})
    if missing := [name for sentence in current.sentences for name in sentence.missing]:
        current.missing += missing
        return current.escalate("unverified_reply", "fault")
    if useless and hint and slot.hint:
        current.sentences += current.fill(slot.hint, f"slot.{slot.name}")
    shown = suggested[:_LISTED] if listing else []
    if shown:
        _list(current, wired, shown, len(suggested) - len(shown))
    request.awaits, request.asking, request.offer = "slot", slot.name, None
    request.resumed |= not listing  # after "I can't find that", a new subject is not a side question
    request.shown = tuple(option.value for option in shown)
    words = dict.fromkeys(word for option in options[:_EXPECTED_WORDS] for word in option.words)
    request.expected = tuple(words)[:_EXPECTED_WORDS]
    run.memory.pending = request
    return "ask"


def ask_again(current: Pass, wired: WiredSlot, *, position: int = 0, listing: bool = True, hint: bool = True) -> str:
    """Forget a value that the plan or the policy couldn't use, and what was chosen because of it."""
    name = wired.slot.name
    rejected = current.request.slots.pop(name, [])
    if wired.slot.each:
        current.request.slots[name] = rejected[:position]
    for other in current.wired.slots.values():
        if other.depends_on(wired):
            current.request.slots.pop(other.slot.name, None)
    current.request.earlier = None
    current.run.memory.discussed.pop(name, None)
    options, values = current.options.get((name, position), ([], {}))
    return ask(current, wired, options, values=values, listing=listing, hint=hint)


def _list(current: Pass, wired: WiredSlot, shown: list[Option], unlisted: int) -> None:
    question = current.sentences.pop()
    current.sentences.append(Sentence(question.text, "\n", question.sources, question.missing))
    source = wired.choices.signature.name if wired.choices else f"slot.{wired.slot.name}"
    for number, option in enumerate(shown, 1):
        reference = f" ({option.value})" if wired.slot.pattern and str(option.value) not in option.label else ""
        current.sentences.append(Sentence(f"{number}. {option.label}{reference}", "\n", [source], []))
    if unlisted:
        current.say("more_choices", count=unlisted)
