"""Filling a slot: reading its choices, asking the interpreter which is meant, and binding the result."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from pydantic import ValidationError
from pydantic_core import to_jsonable_python

from support_agent.composing.templates import template
from support_agent.core.evidence import Evidence
from support_agent.core.signature import field_types, record_name
from support_agent.dialogue.interpreter import Choice, Option, SlotView
from support_agent.dialogue.resolving import default_of, in_order, resolve, with_values
from support_agent.dialogue.state import Frame
from support_agent.interpret.labels import replacement
from support_agent.interpret.pointing import Pointing
from support_agent.machine import interpreting
from support_agent.machine.case import Request
from support_agent.machine.events import Escalate, Halt
from support_agent.machine.plan import PlanStep, WiredSlot
from support_agent.machine.states.asking import ask, ask_again
from support_agent.machine.states.noticing import noticed
from support_agent.machine.states.parsed_slots import as_meant
from support_agent.machine.states.typed_slots import typed_value

_BRIEF = 6

RunStep = Callable[[Request, PlanStep, Mapping[str, Any] | None], Awaitable[Evidence | Halt]]
Filled = Sequence[Option] | Halt


class Filler:
    """Fills one slot of a request. `run_step` reads its choices."""

    def __init__(self, request: Request, wired: WiredSlot, run_step: RunStep) -> None:
        self._request, self._wired, self._run_step = request, wired, run_step
        self._slot, self._reader = wired.slot, wired.reader

    async def fill(self, *, required: bool) -> Halt | None:
        """Bind the slot and the record that it chose, unless the pass must stop."""
        required = required or self._was_asked
        if self._awaits_its_question:
            return await self.read_options() or self._ask_first() if required else None
        if not self._slot.ask:
            chosen: Filled = noticed(self._request, self._wired)
        elif self._slot.each:
            chosen = await self._one_for_each(required)
        elif self._slot.choices is None or self._wired.looked_up or self._slot.parse:
            chosen = await self._unlisted(required)
        else:
            chosen = await self._listed(required)
        if isinstance(chosen, Halt):
            return chosen
        return self._bind(chosen) if chosen else None

    async def keep_what_was_volunteered(self) -> None:
        """One of its fixed choices in the answer to another question, which is gone by the time that it is needed."""
        request, options = self._request, self._reader.fixed_options
        is_open = self._slot.ask and self._slot.name not in request.slots and not self._slot.only_when_asked
        if options and is_open and self._other_answer and not (self._slot.many or self._slot.each):
            choice = await interpreting.choose(request, self._other_answer, list(options), self._view())
            if choice.chosen:
                request.slots[self._slot.name] = choice.chosen[0].value

    async def read_options(self, position: int = 0, about: dict[str, Any] | None = None) -> Halt | None:
        request, key = self._request, (self._slot.name, position)
        if key not in request.options:
            options = self._reader.fixed_options
            if self._wired.choices:
                if isinstance(read := await self._run_step(request, self._wired.choices, about), Halt):
                    return read
                options = [self._option(record) for record in in_order(self._slot, read.value or ())]
            request.options[key] = (options, about or {})
        return None

    def _ask_first(self) -> Halt:
        options = self._options()
        if self._slot.choices is not None and not any(option.listed for option in options):
            return self._no_choices()
        return ask(self._request, self._wired, options)

    def _no_choices(self) -> Escalate:
        return Escalate("no_choices", self._request.run.say("no_choices", noun=self._slot.noun), [self._slot.name])

    def _options(self, position: int = 0) -> list[Option]:
        return self._request.options[self._slot.name, position][0]

    def _option(self, record: Any) -> Option:
        slot = self._slot
        value = record if field_types(type(record)) is None else getattr(record, slot.value or slot.name)
        value = value if type(value) is str else to_jsonable_python(value)
        label = template(slot.label).text(record, self._request.run.setup.formats) if slot.label else ""
        listed = not slot.listed or bool(getattr(record, slot.listed))
        return Option(value, label or str(value), record, ", ".join(slot.aliases.get(label, ())), listed)

    async def _unlisted(self, required: bool) -> Filled:
        """A value that needs no list of choices to be understood."""
        value = self._request.slots.get(self._slot.name)
        if value is None and self._reader.typed:
            if read := typed_value(self._request, self._wired, self._reader.typed):
                return read if isinstance(read, Halt) else [read]
        elif value is None and isinstance(value := await self._stated(), Halt):
            return value
        if value is None and self._slot.choices is not None:
            return await self._listed(required)
        if value is None and (value := self._implied(self._pointing())) is None:
            return ask(self._request, self._wired, []) if required else []
        return [Option(value, str(value))]

    @property
    def _other_answer(self) -> str:
        """An answer may give more than was asked."""
        return "" if self._was_asked or self._has_phrase else self._request.frame.answer or ""

    async def _stated(self) -> Any:
        bound = await self._run_step(self._request, self._wired.parser, None) if self._wired.parser else None
        if isinstance(bound, Halt):
            return bound
        arguments = bound.value.arguments if bound else None
        value = self._reader.stated(
            self._said, answering=self._answering, other=self._other_answer, arguments=arguments
        )
        if self._slot.parse and not self._has_phrase:
            parse = partial(self._reader.stated, answering=True, arguments=arguments)
            value = as_meant(self._request, self._wired, self._said, value, parse)
        if value is None and self._slot.choices is None and not self._answering and self._pointing() == "back":
            elsewhere = (
                self._reader.stated(text, answering=False, arguments=arguments) for text in self._view().context
            )
            return next(filter(None, elsewhere), None)
        return value

    async def _listed(self, required: bool) -> Filled:
        if halt := await self.read_options():
            return halt
        kept = with_values(self._options(), self._request.slots.get(self._slot.name))
        return kept or await self._choose(self._said, self._options(), required)

    async def _one_for_each(self, required: bool) -> Filled:
        request, name = self._request, self._slot.name
        parent = Filler(request, request.wired.slots[str(self._slot.each)], self._run_step)
        halt = None if parent._slot.name in request.values else await parent.fill(required=required)
        if halt := halt or await parent.read_options():
            return halt
        subjects = with_values(parent._options(), request.slots.get(parent._slot.name))
        values = request.slots[name] = list(request.slots.get(name, ()))
        chosen, pack = [], request.run.pack
        for position, subject in enumerate(subjects):
            about = {record_name(type(subject.record)): subject.record}
            if halt := await self.read_options(position, about):
                return halt
            options = self._options(position)
            picked: Filled = with_values(options, values[position : position + 1])
            if not picked:
                del values[position:]
                whole = self._was_asked or self._has_phrase or request.run.interpreting
                said = self._said if whole else replacement(self._said, subject, subjects, options, pack)
                kept = with_values(options, self._before(subject)) if self._has_phrase and not said else []
                picked = kept or await self._choose(said, options, required, about, subject.label)
                if isinstance(picked, Halt) or not picked:
                    return picked
                values.append(picked[0].value)
                if self._was_asked and position + 1 < len(subjects):  # that answer is used up
                    phrases = {slot: words for slot, words in request.frame.phrases.items() if slot != name}
                    request.frame = replace(request.frame, question=None, answer=None, phrases=phrases)
            assert not isinstance(picked, Halt)
            chosen.append(picked[0])
        return chosen

    def _before(self, subject: Option) -> Any:
        """What was chosen for it before a correction."""
        earlier = self._request.frame.earlier or {}
        pairs = zip(earlier.get(str(self._slot.each), ()), earlier.get(self._slot.name, ()), strict=False)
        return next((value for parent, value in pairs if parent == subject.value), None)

    async def _choose(
        self, said: str, options: list[Option], required: bool, about: dict[str, Any] | None = None, subject: str = ""
    ) -> Filled:
        request, wired, slot, run = self._request, self._wired, self._slot, self._request.run
        if required and not (slot.parse or any(option.listed for option in options)):
            return self._no_choices()
        view = self._view(bool(about), subject)
        choice, pointing = await interpreting.choose(request, said, options, view), "back"
        if not (choice.chosen or choice.unknown_reference or choice.must_ask):
            pointing = "back" if about or self._was_asked or choice.tied else self._pointing()
            may_assume = (required or slot.default) and not (about or self._was_asked) and pointing == "back"
            default = default_of(slot, options, required=required and not slot.parse) if may_assume else None
            choice = resolve(options, choice, None if about else self._implied(pointing), default=default)
        if choice.chosen:
            if not slot.many:
                self._split(choice)
            return choice.chosen if slot.many else choice.chosen[:1]
        if choice.unknown_reference and not slot.parse:
            request.lead += run.say("not_found" if wired.looked_up else "unknown", noun=self._slot.noun)
            request.discussed[slot.name] = None
            return ask(request, wired, options, values=about, listing=not wired.looked_up, hint=False)
        if pointing == "unknown" and required:  # it may be about something else altogether, so nothing is listed
            request.lead += run.say("not_sure_which", noun=self._slot.noun)
            return ask(request, wired, options, listing=False)
        candidates = choice.tied if any(option.listed for option in choice.tied) else options
        narrowed = len(candidates) < min(len(view.shown), len(options))
        return ask(request, wired, candidates, values=about, progressed=narrowed) if required else []

    def _bind(self, chosen: Sequence[Option]) -> Halt | None:
        request, wired, slot = self._request, self._wired, self._slot
        several = slot.many or slot.each
        value = [option.value for option in chosen] if several else chosen[0].value
        try:
            request.values[slot.name] = wired.validate(value)
        except ValidationError:
            return ask_again(request, wired)
        request.slots[slot.name] = value
        if wired.record:
            records = [option.record for option in chosen]
            request.learn(wired.record, Evidence.of(records if several else records[0]))
        return None

    def _split(self, choice: Choice) -> None:
        """Naming two things, as in "where are my shoes and my lamp?", makes a request for each."""
        request, frame = self._request, self._request.frame
        first, *phrases = [{**frame.phrases, **values} for values in choice.values or [{}] * len(choice.chosen)]
        request.frame = replace(frame, phrases=first)
        request.more += tuple(
            Frame(frame.intent, frame.text, words, {self._slot.name: other.value}, kind=frame.kind)
            for other, words in zip(choice.chosen[1:], phrases, strict=True)
        )

    def _view(self, is_for_each: bool = False, subject: str = "") -> SlotView:
        run, frame, name = self._request.run, self._request.frame, self._slot.name
        correcting = frame.earlier is not None and name in frame.earlier and frame.disputed in ("", name)
        answering = self._answering or is_for_each or (correcting and len(frame.text.split()) <= _BRIEF)
        question = frame.question if self._was_asked and frame.answer is not None else None
        question = question or (run.dialogue.listed if correcting and answering else None)
        return SlotView(
            frame.intent,
            name,
            answering,
            question.shown if question and question.slot == name else (),
            subject,
            context=frame.focus[1:] if self._said is (frame.focus or [None])[0] else (),
            current=(frame.earlier or {}).get(name, run.dialogue.discussed.get(name)),
            correcting=correcting,
            in_passing=frame.in_passing,
            now=run.now,
            locale=run.setup.formats.locale,
        )

    def _implied(self, pointing: str) -> Any:
        frame, name = self._request.frame, self._slot.name
        if self._was_asked or pointing != "back":
            return None
        if frame.earlier and name in frame.earlier:
            return frame.earlier[name]
        return self._request.run.dialogue.discussed.get(name) if self._reader.is_remembered else None

    def _pointing(self) -> Pointing:
        request, frame, name = self._request, self._request.frame, self._slot.name
        if not self._reader.is_remembered or (frame.earlier and self._has_phrase and not self._said):
            return "back"
        if frame.earlier and name in frame.earlier:
            others = (
                wired.slot for other, wired in request.wired.slots.items() if other != name and other in frame.earlier
            )
            if frame.disputed != name and (frame.disputed or any(slot.choices is not None for slot in others)):
                return "back"  # the correction may be about another slot
        return request.run.setup.interpreters.local.pointing(self._said or frame.text, self._view())

    @property
    def _was_asked(self) -> bool:
        question = self._request.frame.question
        return question is not None and question.slot == self._slot.name

    @property
    def _awaits_its_question(self) -> bool:
        has_been_answered = self._slot.name in {**self._request.slots, **(self._request.frame.earlier or {})}
        return self._slot.only_when_asked and not (self._was_asked or has_been_answered)

    @property
    def _is_named_once(self) -> bool:
        """Then the request's own clause names it, and the rest of a story doesn't."""
        slot = self._slot
        return self._reader.is_remembered or bool(slot.choices and slot.ask and not (slot.many or slot.each))

    @property
    def _has_phrase(self) -> bool:
        return self._slot.name in self._request.frame.phrases

    @property
    def _answering(self) -> bool:
        return self._has_phrase or (self._was_asked and self._request.frame.answer is not None)

    @property
    def _said(self) -> str:
        """Once a slot has been asked for, only the answer counts: the first message has already failed to fill it."""
        frame = self._request.frame
        own = frame.focus[0] if frame.focus and self._is_named_once else frame.text
        return frame.phrases.get(self._slot.name, frame.answer or "" if self._was_asked else own)
