"""Reading one slot's value from a customer's words."""

import inspect
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from pydantic_core import to_jsonable_python

from support_agent.core.intent import Slot
from support_agent.core.signature import Signature
from support_agent.core.values import EmailAddress, PostalAddress
from support_agent.dialogue.interpreter import Option
from support_agent.dialogue.state import Question
from support_agent.interpret.references import Mention, ReferenceFinder
from support_agent.interpret.typed import TypedReader
from support_agent.language.negation import negates, second_thought
from support_agent.language.text import fold
from support_agent.language.translated import label_in, pack_of
from support_agent.language.values import Setting, kind_of
from support_agent.language.values.found import ANY_TIME
from support_agent.language.values.lead_in import core_of


class SlotReader:
    def __init__(self, slot: Slot, typed: TypedReader | None = None) -> None:
        self.slot, self.typed, self.noun, self._pack = slot, typed, fold(slot.noun), pack_of(slot)
        self.references = ReferenceFinder(slot.pattern, self.noun, self._pack) if slot.pattern else None
        self.is_reference = bool(self.references and self.references.prefix)
        self.names_a_record = (
            self.is_reference or (callable(slot.choices) and not slot.parse) or slot.name.endswith("_id")
        )
        self.is_remembered = slot.remember and self.names_a_record and not (slot.many or slot.each)
        self.is_free_text = not (slot.pattern or slot.parse or slot.choices or typed)
        self.stands_out = bool(slot.parse or (typed and typed.kind in (EmailAddress, PostalAddress)))
        """Its value can be told in any message, whatever the intent."""
        self._parser_takes = Signature.of(slot.parse).parameters[1:] if inspect.isfunction(slot.parse) else ()
        fixed = () if slot.choices is None or callable(slot.choices) else slot.choices
        self.fixed_options = [
            Option(
                value,
                label_in(slot, str(value)),
                value,
                ", ".join(fixed[str(value)]) if isinstance(fixed, Mapping) else "",
            )
            for value in fixed
        ]

    def mentions(self, text: str) -> list[Mention]:
        return self.references.mentions(text) if self.references and text else []

    def stated(
        self,
        text: str,
        *,
        answering: bool,
        other: str = "",
        setting: Setting | None = None,
        arguments: Mapping[str, Any] | None = None,
    ) -> Any:
        """A value that stands on its own, without the list of choices. `arguments` are for the slot's parser."""
        if self.slot.parse:
            value = self._parsed(text, setting, arguments)
            return self._parsed(other, setting, arguments) if value is None else value
        if self.typed:
            setting = setting or Setting(ANY_TIME, pack=self._pack)
            found = (self.typed.answer if answering else self.typed.mention)(text, setting).candidates
            return to_jsonable_python(found[0]) if len(found) == 1 else None
        if not self.references:
            is_all = answering and self.slot.choices is None
            return text[slice(*core_of(text, self._pack, self.noun.split()))] or None if is_all else None
        mentions = [m for m in self.mentions(text) if m.certain or self.slot.choices is None]
        if len(mentions) > 1 and (cue := second_thought(text, self._pack)):
            mentions = [mention for mention in mentions if mention.start >= cue[1]] or mentions
        mentions = mentions or [m for m in self.mentions(other) if m.certain and self.is_reference]
        # Two references are two requests, but two plain values leave it open which is meant.
        return mentions[0].value if len(mentions) == 1 or (mentions and self.is_reference) else None

    def is_answered_by(self, text: str, question: Question, setting: Setting) -> bool:
        """For a slot that is typed or parsed: the text gives a value, part of one, or several that it could be."""
        if self.typed:
            return self.typed.answer(text, setting, question).says_something
        return self.stated(text, answering=False, setting=setting) is not None

    def changes(self, text: str, old: Any, setting: Setting, *, aside: bool = False) -> bool:
        """The text states another value, amends a part of `old`, or objects to it.

        `aside` is for when another slot's question is open, so that the text is more likely its answer.
        """
        if self.typed:
            return self.typed.changes(text, old, setting, aside=aside)
        kind = self.slot.parse and not aside and kind_of(old, setting)
        if kind and TypedReader(self.slot, kind, ()).correction(text, old, setting).candidates:
            return bool(self.stated(text, answering=False, setting=setting) != old)
        is_telling = self.is_reference or self.slot.parse or (not aside and len(text.split()) <= 3)
        stated = self.stated(text, answering=False, setting=setting)
        is_unmistakable = isinstance(stated, str) and len(stated) > 5 and not stated.isalpha()  # as an address is
        stated = stated if is_telling or is_unmistakable else None
        if stated is None and self.is_reference and not aside:
            stated = next((mention.value for mention in self.mentions(text)), None)
        return stated not in (None, old)

    def _parsed(self, text: str, setting: Setting | None, arguments: Mapping[str, Any] | None) -> Any:
        """Before the request runs only the clock is known, so a parser that needs more finds nothing yet."""
        assert self.slot.parse
        if arguments is None:
            clock = {"today": setting.now.date(), "now": setting.now} if setting else {}
            if not all(parameter.optional or parameter.name in clock for parameter in self._parser_takes):
                return None
            arguments = {p.name: clock.get(p.name, p.default) for p in self._parser_takes}
        try:
            return to_jsonable_python(self.slot.parse(text, **arguments)) if text else None
        except (ValueError, ArithmeticError):  # as int(), Decimal() and date.fromisoformat() say "that isn't one"
            return None

    @property
    def takes_yes_or_no(self) -> bool:
        labels = [fold(option.label) for option in self.fixed_options]
        return (self.typed is not None and self.typed.kind is bool) or (
            len(labels) <= 3 and any(negates(label, self._pack) for label in labels)
        )


reader_for = lru_cache(maxsize=4096)(SlotReader)
"""Intents that share a slot share its reader, and so what it has found in a message."""
