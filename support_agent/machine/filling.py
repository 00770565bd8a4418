"""Filling a slot: by reference, then label, then the one last discussed, then the only choice, then by asking."""

from collections.abc import Awaitable, Callable, Mapping
from typing import Any, NoReturn

from pydantic import ValidationError

from support_agent.composing.templates import template
from support_agent.core.evidence import Evidence
from support_agent.core.memory import Request
from support_agent.core.signature import adapter_for, field_types, record_name
from support_agent.machine.asking import ask, ask_again
from support_agent.machine.run import Pass, Stop
from support_agent.machine.wiring import Step, WiredSlot
from support_agent.understanding import choosing
from support_agent.understanding.choosing import Option

RunStep = Callable[[Pass, Step, Mapping[str, Any] | None], Awaitable[Evidence]]


class Filler:
    def __init__(self, current: Pass, run_step: RunStep) -> None:
        self._current = current
        self._request = current.request
        self._memory = current.run.memory
        self._run_step = run_step

    async def fill(self, wired: WiredSlot, *, required: bool) -> None:
        """Bind the slot and the record it chose, or stop the pass with a question."""
        slot = wired.slot
        required = required or self._request.asking == slot.name
        if slot.each:
            chosen = await self._one_for_each(wired, required)
        elif slot.choices is None or wired.looked_up:
            chosen = await self._unlisted(wired, required)
        else:
            chosen = self._from_options(wired, await self.options(wired), required)
        if chosen:
            self._bind(wired, chosen)

    async def finish(self) -> str:
        current, request = self._current, self._request
        if request.earlier and request.slots == request.earlier:  # "not that one", without saying which
            wired = next(wired for name, wired in current.wired.slots.items() if name in request.slots)
            await self.options(wired)
            return ask_again(current, wired)
        for name, value in request.slots.items():
            if current.wired.slots[name].reader.is_remembered:
                self._memory.discussed[name] = value
        request.earlier = None
        if current.wired.slots:
            self._memory.last = Request(intent=request.intent, text="", slots=request.slots)
        return "gathered"

    async def options(self, wired: WiredSlot, about: dict[str, Any] | None = None) -> list[Option]:
        slot, current = wired.slot, self._current
        if about is None and slot.name in current.options:
            return current.options[slot.name][0]
        if wired.choices is None:
            options = wired.reader.fixed_options
        else:
            read = await self._run_step(current, wired.choices, about)
            options = [self._option(wired, record) for record in read.value or ()]
        current.options.setdefault(slot.name, (options, about or {}))
        return options

    def _option(self, wired: WiredSlot, record: Any) -> Option:
        slot = wired.slot
        value = record if field_types(type(record)) is None else getattr(record, slot.value or slot.name)
        value = value if type(value) in (str, int) else Evidence.of(value).data
        label = template(slot.label).text(record, self._current.run.setup.formats) if slot.label else ""
        return Option(value, label or str(value), record)

    async def _unlisted(self, wired: WiredSlot, required: bool) -> list[Option]:
        """A value that needs no list of choices to be understood."""
        request, name = self._request, wired.slot.name
        value = request.slots.get(name)
        if value is None:
            value = wired.reader.stated(self._said(wired), answering=self._answering(wired), other=self._other(wired))
        if value is not None:
            return [Option(value, str(value))]
        if wired.slot.choices is not None:
            return self._from_options(wired, await self.options(wired), required)
        if (value := self._implied(wired, required)) is not None:
            return [Option(value, str(value))]
        return self._ask(wired, []) if required else []

    def _from_options(
        self, wired: WiredSlot, options: list[Option], required: bool, about: dict[str, Any] | None = None
    ) -> list[Option]:
        current, request, slot = self._current, self._request, wired.slot
        if not about and (kept := choosing.with_values(options, request.slots.get(slot.name))):
            return kept
        if not options and required:
            current.missing.append(slot.name)
            raise Stop(current.escalate("no_choices", "no_choices", noun=wired.reader.noun))
        answering = self._answering(wired)
        found = wired.reader.choose(self._said(wired), options, request.shown if answering else None)
        if found.chosen:
            if not slot.many and len(found.chosen) > 1:
                self._split(wired, found.chosen[1:])
            return found.chosen if slot.many else found.chosen[:1]
        if found.unknown_reference:
            current.say("not_found" if wired.looked_up else "unknown", noun=wired.reader.noun)
            self._memory.discussed.pop(slot.name, None)
            raise Stop(ask(current, wired, options, values=about, listing=not wired.looked_up))
        if implied := choosing.with_values(found.tied or options, None if about else self._implied(wired, required)):
            return implied
        if not required:
            return []
        if len(options) == 1 and request.asking != slot.name and not self._names_another(wired):
            return options
        narrowed = 0 < len(found.tied) < len(request.shown or options)
        raise Stop(ask(current, wired, found.tied or options, values=about, progressed=narrowed))

    async def _one_for_each(self, wired: WiredSlot, required: bool) -> list[Option]:
        current, request, name = self._current, self._request, wired.slot.name
        parent = current.wired.slots[str(wired.slot.each)]
        if parent.slot.name not in current.values:
            await self.fill(parent, required=required)
        values, chosen = request.slots.setdefault(name, []), []
        for position, record in enumerate(current.values.get(str(parent.record), ())):
            about = {record_name(type(record)): record}
            options = await self.options(wired, about)
            picked = choosing.with_values(options, values[position] if position < len(values) else None)
            if not picked:
                del values[position:]
                picked = self._from_options(wired, options, required, about)
                if not picked:
                    return []
                values.append(picked[0].value)
                request.asking = request.answer = None  # that answer is used up
            chosen.append(picked[0])
        return chosen

    def _bind(self, wired: WiredSlot, chosen: list[Option]) -> None:
        current, slot = self._current, wired.slot
        several = slot.many or slot.each
        value = [option.value for option in chosen] if several else chosen[0].value
        try:
            current.values[slot.name] = adapter_for(wired.annotation).validate_python(value)
        except ValidationError:
            raise Stop(ask_again(current, wired)) from None
        self._request.slots[slot.name] = value
        if self._answering(wired):
            self._memory.repeats = 0
        if wired.record:
            records = [option.record for option in chosen]
            current.learn(wired.record, Evidence.of(records if several else records[0]))

    def _split(self, wired: WiredSlot, others: list[Option]) -> None:
        """ "Where are my shoes and my lamp?" is a request for each."""
        request, run = self._request, self._current.run
        more = [Request(intent=request.intent, text=request.text, slots={wired.slot.name: o.value}) for o in others]
        run.requests = [*more, *(run.requests or ())]
        run.announce_later = True

    def _implied(self, wired: WiredSlot, required: bool) -> Any:
        request, name = self._request, wired.slot.name
        if request.asking == name:
            return None
        if request.earlier and name in request.earlier:
            return request.earlier[name]
        if name not in self._memory.discussed or not wired.reader.is_remembered or self._names_another(wired):
            return None
        return None if wired.reader.means_any(request.text) else self._memory.discussed[name]

    def _names_another(self, wired: WiredSlot) -> bool:
        vocabulary = self._current.run.setup.dialogue.finder.vocabulary
        return wired.reader.is_remembered and wired.reader.names_another(self._request.text, vocabulary)

    def _answering(self, wired: WiredSlot) -> bool:
        return self._request.asking == wired.slot.name and self._request.answer is not None

    def _said(self, wired: WiredSlot) -> str:
        """Once a slot has been asked for, only the answer counts: the first message has already failed to fill it."""
        request = self._request
        return request.answer or "" if request.asking == wired.slot.name else request.text

    def _other(self, wired: WiredSlot) -> str:
        """An answer to another question may give this slot too."""
        return "" if self._request.asking == wired.slot.name else self._request.answer or ""

    def _ask(self, wired: WiredSlot, options: list[Option]) -> NoReturn:
        raise Stop(ask(self._current, wired, options))
