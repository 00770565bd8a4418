"""Checking that an intent's slots, plan, policy and replies fit together, before any customer arrives."""

import inspect
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from support_agent.composing.templates import Placeholder, template
from support_agent.core.errors import WiringError, suggest
from support_agent.core.evidence import is_untrusted
from support_agent.core.intent import NEEDS_ROLE, Intent
from support_agent.core.signature import field_types, record_name, unwrap
from support_agent.core.tool import Access, AnyTool, Tool
from support_agent.core.values import DateRange
from support_agent.machine.plan import PlanStep, WiredIntent, WiredSlot
from support_agent.wiring.checking_branches import branch_problems
from support_agent.wiring.checking_slots import slot_problems
from support_agent.wiring.policy_source import reasons_of

AMBIENT = ("ctx", "today", "now", "message")
_OWNERS = {"customer_id", "user_id", "account_id", "owner_id"}


def wire(intents: Iterable[Intent]) -> dict[str, WiredIntent]:
    """Every problem in every intent is reported at once."""
    wired: dict[str, WiredIntent] = {}
    tools: dict[str, AnyTool] = {}
    problems = []
    for intent in intents:
        if not isinstance(intent, Intent):
            raise WiringError(f"intents= takes Intent objects, not {type(intent).__name__}. A tool goes in a plan.")
        if unlisted := [
            name for name in ("plan", "slots", "writes") if not isinstance(getattr(intent, name), Sequence)
        ]:
            raise WiringError(f"Intent {intent.name!r}: {unlisted[0]}= takes a list, even of one.")
        try:
            candidate = WiredIntent(intent)
            found = list(_IntentChecker(candidate).problems())
        except (WiringError, TypeError, ValueError) as error:
            problems.append(f"Intent {intent.name!r}: {error}")
            continue
        if wired.setdefault(intent.name, candidate) is not candidate:
            found.append("the name is used twice. Give each intent its own.")
        clashes = [tool.name for tool in candidate.tools if tools.setdefault(tool.name, tool) is not tool]
        found += [f"two different tools are named {name!r}. Rename one." for name in clashes]
        problems += [f"Intent {intent.name!r}: {problem}" for problem in found]
    if problems:
        raise WiringError("\n".join(problems))
    return wired


class _IntentChecker:
    def __init__(self, wired: WiredIntent) -> None:
        self.wired = wired
        self.intent = wired.intent
        self.reasons = reasons_of(wired)

    def problems(self) -> Iterable[str]:
        yield from self._declarations()
        for position, step in enumerate(self.wired.steps):
            earlier = self.wired.steps[:position]
            if step.condition and not (earlier and earlier[-1].condition is step.condition):
                yield from self._bindings(step.condition, earlier, ())
            yield from self._bindings(step, earlier, ())
        yield from self._bindings(self.wired.policy, self.wired.steps, ())
        for wired in self.wired.slots.values():
            yield from self._slot(wired)
        yield from branch_problems(self.wired)
        yield from slot_problems(self.wired)
        yield from self._replies()

    def _declarations(self) -> Iterable[str]:
        if isinstance(self.intent.examples, str):
            yield "examples must be a list of phrases, not one string."
        if self.wired.policy.tool:
            yield "the policy must be a pure function. Move the tool to plan=[...]."
        if len(self.wired.slots) < len(self.intent.slots):
            yield "two slots have the same name."
        if len(self.wired.results) < sum(not step.is_guard for step in self.wired.steps):
            yield "two steps of the plan return the same type, so their results have one name. Give each its own type."
        for write in self.intent.writes:
            if not (isinstance(write, Tool) and write.writes):
                raise WiringError("everything in writes=[...] must be declared with @tool(..., writes=True).")
        for write, arguments in self.reasons.offers:
            if write not in self.intent.writes:
                yield f"its policy offers {write.name!r}, which it doesn't declare. Add writes=[{write.name}]."
            taken = {parameter.name for parameter in write.signature.parameters}
            for name in arguments - taken:
                yield f"its policy gives {write.name!r} the argument {name!r}, which it lacks. {suggest(name, taken)}"
        for reason in self.reasons.circular:
            yield f"the offer {reason!r} and its otherwise= have one reason code. Give each its own."
        for name in self.reasons.asked - self.wired.slots.keys():
            yield f"its policy asks for {name!r}, which is not a slot. {suggest(name, self.wired.slots)}"

    def _bindings(
        self, step: PlanStep, earlier: list[PlanStep], filling: tuple[str, ...], *extra: str
    ) -> Iterable[str]:
        name = step.signature.name
        if step.tool and step.tool.writes:
            yield f"{name!r} writes, so it can't be read from. Put it in writes=[...] and offer it from the policy."
        if not step.tool and inspect.iscoroutinefunction(step.function):
            yield f"{name!r} is async, so it isn't a pure function. Declare it with @tool, or make it sync."
        if not step.tool and (owner := self._unchecked_owner(step)):
            access = "ACCOUNT" if owner == "account_id" else "CUSTOMER"
            yield (
                f"{name!r} looks up customers' records but isn't a tool, so nothing would check whose they are. "
                f"Declare it with @tool(access=Access.{access}, owner={owner!r})."
            )
        known = {*AMBIENT, *self.wired.slots, *self.wired.chosen, *(s.signature.gives for s in earlier), *extra}
        for parameter in step.signature.parameters:
            if parameter.name not in known and not (parameter.optional and parameter.name not in self.wired.results):
                yield (
                    f"{name!r} takes {parameter.name!r}, which is not a slot or an earlier result. "
                    f"{suggest(parameter.name, known)}"
                )
            wired = self.wired.slots.get(parameter.name) or self.wired.chosen.get(parameter.name)
            if wired and wired.slot.name in filling:
                yield f"the choices of slot {wired.slot.name!r} depend on that slot itself."
            elif wired and wired.parser and not wired.choices:
                yield from self._bindings(wired.parser, earlier, (*filling, wired.slot.name))
            elif wired and wired.choices:
                yield from self._bindings(wired.choices, earlier, (*filling, wired.slot.name), *self._each(wired))

    def _unchecked_owner(self, step: PlanStep) -> str | None:
        """A function that is given no record can only have fetched the owned one that it returns."""
        if {parameter.name for parameter in step.signature.parameters} - {*AMBIENT, *self.wired.slots}:
            return None
        owners = _OWNERS | {tool.owner for tool in self.wired.tools}
        return next((name for name in field_types(step.signature.record) or () if name in owners), None)

    def _each(self, wired: WiredSlot) -> list[str]:
        parent = self.wired.slots.get(wired.slot.each or "")
        return [record_name(parent.choices.signature.record)] if parent and parent.choices else []

    def _slot(self, wired: WiredSlot) -> Iterable[str]:
        slot = wired.slot
        for_account = any(tool.access is Access.ACCOUNT for tool in self.wired.tools)
        if slot.name in AMBIENT or slot.name == "customer_id" or (slot.name == "account_id" and for_account):
            yield f"a slot can't be called {slot.name!r}, which never comes from a message. Rename it."
        if (slot.many or slot.each) and slot.choices is None:
            yield f"slot {slot.name!r} takes several values, so it needs choices=."
        parents = {other.each for other in self.intent.slots}
        if not {slot.name, wired.record} & self.wired.taken and slot.name not in parents:
            yield f"nothing takes the slot {slot.name!r}, so it is never asked. Add it to the policy's parameters."
        parent = self.wired.slots.get(slot.each or "")
        if slot.each and not (parent and parent.slot.many and parent.record):
            yield f"slot {slot.name!r} has each={slot.each!r}, which must name a many=True slot that chooses records."
        if isinstance(slot.choices, str):
            yield f"the choices of slot {slot.name!r} must be a list, not one string."
        if not wired.choices:
            return
        record = wired.choices.signature.record
        if not wired.choices.signature.many:
            yield f"the choices of slot {slot.name!r} must be annotated to return a list."
        elif (fields := field_types(record)) is not None:
            if (slot.value or slot.name) not in fields:
                yield f"slot {slot.name!r} needs value= to name a field of its choices. {suggest(slot.name, fields)}"
            if slot.listed and slot.listed not in fields and not hasattr(record, slot.listed):
                yield f"slot {slot.name!r} has listed={slot.listed!r}, not a field. {suggest(slot.listed, fields)}"
            for field in template(slot.label or "").fields:
                yield from _field_problems(field, field.path, record, f"the label of slot {slot.name!r}")

    def _replies(self) -> Iterable[str]:
        replies, reasons = self.intent.replies, self.reasons
        for reason in sorted(reasons.spoken - replies.keys()):
            yield f"its policy can return {reason!r}, which has no reply. Add it to replies=."
        types = {name: step.signature.returns for name, step in self.wired.results.items()}
        types |= {write.signature.gives: write.signature.returns for write in self.intent.writes}
        known = {*AMBIENT[1:3], *types, *self.wired.slots, *self.wired.chosen, *reasons.facts}
        known |= {"role"} if NEEDS_ROLE in replies else set()
        texts = {f"reply {reason!r}": text for reason, text in replies.items()}
        for name, wired in self.wired.slots.items():
            known.update(self._each(wired))
            if wired.slot.ask:
                texts[f"the question of slot {name!r}"] = (
                    wired.slot.ask.strip() and f"{wired.slot.ask} {wired.slot.hint}"
                )
        for where, text in texts.items():
            if not text.strip():
                yield f"{where} is empty. Write what the customer should be told."
            try:
                fields = list(template(text).fields)
            except ValueError as error:
                yield f"{where} is not a valid template: {error}. Write a literal brace twice."
                continue
            for field in fields:
                root = field.path[0]
                if re.fullmatch("[A-Za-z]{3,}", field.spec) and not re.fullmatch("[A-Z]{3}|money", field.spec):
                    yield f"{where} shows {field.name} as {field.spec!r}. Use money, or a code such as GBP."
                if root in types and root not in reasons.facts:
                    yield from _field_problems(field, field.path[1:], types[root], where)
                elif root not in known and reasons.complete:
                    yield f"{where} shows {{{field.name}}}, which nothing provides. {suggest(root, known)}"


def _field_problems(field: Placeholder, path: tuple[str, ...], annotation: Any, where: str) -> Iterable[str]:
    siblings: Mapping[str, Any] | None = None
    for name in path:
        record = unwrap(annotation)[0]
        siblings = field_types(record)
        if siblings is None or (name not in siblings and hasattr(record, name)):
            return
        if name not in siblings:
            yield f"{where} shows {{{field.name}}}, but {record.__name__} has no {name!r}. {suggest(name, siblings)}"
            return
        annotation = siblings[name]
        if is_untrusted(annotation):
            yield f"{where} shows {{{field.name}}}, which is untrusted. Leave it out."
    record, many = unwrap(annotation)
    if field.spec == "money" and siblings and "currency" not in siblings:
        yield f"{where} shows {field.name} as money, but its record has no currency. Use {{{field.name}:USD}}."
    if many and "{" in field.spec:
        for inner in template(field.spec).fields:
            yield from _field_problems(inner, inner.path, record, where)
    elif field_types(record) is not None and record is not DateRange:
        yield f"{where} shows the whole of {{{field.name}}}. Name one of its fields."
