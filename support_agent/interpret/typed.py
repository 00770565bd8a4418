"""Reading a slot whose annotation says what it holds."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date, datetime, time
from decimal import Decimal
from functools import lru_cache
from typing import Any, NamedTuple

from support_agent.core.intent import Slot
from support_agent.core.signature import adapter_for
from support_agent.core.values import DateRange, EmailAddress, PersonName, PhoneNumber, PostalAddress
from support_agent.dialogue.state import Question
from support_agent.interpret.belonging import Belonging, BelongingWords, Placed, placed
from support_agent.interpret.places import places
from support_agent.interpret.references import ReferenceFinder
from support_agent.interpret.respelling import respelled
from support_agent.language.pack import Pack
from support_agent.language.text import fold
from support_agent.language.translated import pack_of
from support_agent.language.values import KINDS, Found, Setting, find
from support_agent.language.values.address_parts import amended_address, denials_of
from support_agent.language.values.addresses import AddressWords
from support_agent.language.values.amending import amended_date, amended_datetime, narrowed, rules_out
from support_agent.language.values.dates import DateWords
from support_agent.language.values.found import without
from support_agent.language.values.lead_in import core_of
from support_agent.language.values.yes_no import outcome

DATED = (date, datetime, DateRange)
_NUMERIC = (int, Decimal, time, datetime)
_UNMISTAKABLE = (EmailAddress, PostalAddress, PhoneNumber)
_SPELLED = (EmailAddress, PhoneNumber, PersonName)
_DAYTIME = range(7, 19)
_AMEND: dict[Any, Any] = {date: amended_date, datetime: amended_datetime}
_MOST_VALUES = 8
_MOST_CANDIDATES = 4
_BRIEF = 120
_belonging = lru_cache(maxsize=4096)(Belonging)


class SlotReading(NamedTuple):
    candidates: tuple[Any, ...] = ()
    so_far: str = ""
    """The words that gave part of a value."""
    lacks: str = ""
    """The name of the wording that asks for the rest."""
    objects: bool = False
    """The earlier value can't stand, though nothing takes its place."""

    @property
    def says_something(self) -> bool:
        return bool(self.candidates or self.so_far or self.objects)


class TypedReader:
    def __init__(self, slot: Slot, kind: Any, others: Sequence[tuple[Slot, Any]]) -> None:
        """`others` are the intent's other slots, each with its kind or None."""
        self.slot, self.kind = slot, kind
        self._twins = tuple(other.name for other, its in others if its is kind)
        self._references = [
            ReferenceFinder(other.pattern, other.noun, pack_of(other)) for other, _ in others if other.pattern
        ]
        kinds = {its for _, its in others}
        self._rivals = [rival for rival in list(KINDS)[: list(KINDS).index(kind)] if rival in kinds]
        self._is_beside_a_name = PersonName in kinds
        self._last: tuple[object, SlotReading] = (None, SlotReading())
        self._shares_numbers = kind in _NUMERIC and not kinds.isdisjoint(_NUMERIC)

    def answer(self, text: str, setting: Setting, question: Question | None = None) -> SlotReading:
        """What words that were meant for this slot say."""
        asked = (text, setting, setting.now.tzinfo, question)
        last_asked, reading = self._last  # a turn asks when it interprets, and again when it fills
        if asked != last_asked:
            reading = self._answer(text, setting, question)
            self._last = (asked, reading)
        return reading

    def _answer(self, text: str, setting: Setting, question: Question | None) -> SlotReading:
        setting = self._setting(setting)._replace(expected=True)
        text = self._belonging(setting.pack).as_an_end(text) if self.kind is date else text
        own = self._own(text, setting)
        if self.kind is bool and not own.candidates:
            return SlotReading(outcome(text, self.slot.ask, setting.pack))
        shown = [self._value(value) for value in question.shown] if question else []
        if shown and (picked := self._picked(shown, own, text, setting)):
            return SlotReading(tuple(picked))
        if (
            question
            and question.so_far
            and (self.kind is DateRange or not own.candidates or self._lacks_a_street(text, setting))
        ):
            rest = text[slice(*core_of(text, setting.pack))]
            whole = self._own(f"{question.so_far}{' - ' if self.kind is DateRange else ', '}{rest}", setting)
            return whole if whole.candidates else own
        return own

    def mention(self, text: str, setting: Setting) -> SlotReading:
        """What a request, or the answer to another question, clearly says of this slot."""
        setting = self._setting(setting)
        text = self._belonging(setting.pack).as_an_end(text) if self.kind is date else text
        if not (every := self._placed(text, setting, asked=False)):
            return SlotReading()
        belonging, past = self._belonging(setting.pack), setting.prefer == "past" or self.kind is Decimal
        referenced = any(
            mention.certain for finder in self._references if finder.prefix for mention in finder.mentions(text)
        )
        possible = belonging.possible(every, text)
        if self.kind is int and setting.pack[BelongingWords].total.search(self.slot.ask):
            possible = [one for one in possible if not belonging.is_a_difference(one)]
        mine = [
            one
            for one in possible
            if belonging.is_volunteered(one, every, text, past=past, referenced=referenced)
            and _is_on_its_side(one.found, setting)
        ]
        is_clear = len(mine) == 1 and (self.kind not in (int, Decimal) or len(possible) == 1)
        return self._reading(mine, text) if is_clear else SlotReading()

    def correction(self, text: str, stored: Any, setting: Setting) -> SlotReading:
        """What a text makes of the value that the slot had. It says nothing if that value stands."""
        old, belonging = self._value(stored), self._belonging(setting.pack)
        text = belonging.as_an_end(text)
        setting = self._setting(setting)._replace(
            expected=len(text) <= _BRIEF and self.kind in (*_NUMERIC, PhoneNumber)
        )
        every = self._placed(text, setting, asked=False)
        denied = [one for one in every if one.role == "old"]
        if is_denied := any(_is_part_of(old, one.found) for one in denied):
            mine = [one for one in every if one.role != "old"]
        else:
            mine = [one for one in belonging.possible(every, text) if self._may_replace(one, belonging)]
            if not all(belonging.is_certain(one, every) for one in mine):
                return SlotReading(objects=not denied)
            if self._shares_numbers and not all(one.found.marked or belonging.is_named(one) for one in mine):
                return SlotReading(objects=True)
        if len(mine) > 1:  # the old value is often named again, as the reason
            mine = [one for one in mine if old not in one.found.candidates] or mine
        others = [one.found[:2] for one in every if one not in mine]
        if len(mine) <= 1 and (new := self._amended(old, without(text, others), mine, setting)):
            return SlotReading(new)
        is_denied = is_denied or (isinstance(old, str) and bool(denials_of(old, text, setting.pack)))
        is_denied = is_denied or (isinstance(old, datetime | time) and rules_out(old, text, setting))
        return self._reading(mine, text)._replace(objects=bool(mine) or is_denied or belonging.is_faulted(text))

    def changes(self, text: str, stored: Any, setting: Setting, *, aside: bool) -> bool:
        """`aside` is for when another slot's question is open, so that the text is more likely its answer."""
        if aside and not (self.mention(text, setting).says_something or self._belonging(setting.pack).is_faulted(text)):
            return False
        reading = self.correction(text, stored, setting)
        return reading.says_something and reading.candidates != (self._value(stored),)

    def is_spoken_of(self, text: str, pack: Pack) -> bool:
        return self._belonging(pack).is_spoken_of(text)

    def start_among(self, slots: Mapping[str, Any], pack: Pack) -> date | None:
        """The day that another slot holds, if that is the start of what this one ends."""
        start = self.kind in (date, datetime) and self._belonging(pack).start
        return date.fromisoformat(slots[start][:10]) if start and start in slots else None

    def _belonging(self, pack: Pack) -> Belonging:
        return _belonging(self.slot.name, self.kind, self._twins, pack)

    def _setting(self, setting: Setting) -> Setting:
        """With no `prefer=`, a question in the past tense is about the past."""
        side = None if self.slot.prefer == "daytime" else self.slot.prefer
        if self.kind not in DATED or side:
            return setting._replace(prefer=side)
        is_past = setting.pack[DateWords].past_tense.search(self.slot.ask)
        return setting._replace(prefer="past" if is_past else "future", firmly=False)

    def _value(self, stored: Any) -> Any:
        return adapter_for(self.kind).validate_python(stored)

    def _placed(self, text: str, setting: Setting, *, asked: bool) -> list[Placed]:
        """The values that are neither in a reference nor in another slot's value."""
        if not (found := find(self.kind, text, setting)):
            return []
        mentions = [mention for finder in self._references for mention in finder.mentions(text)]
        is_whole = self.kind in _UNMISTAKABLE
        taken = [(m.start, m.end) for m in mentions if m.certain or (not asked and self.kind is int)]
        unasked = setting._replace(expected=False)
        taken += [one[:2] for rival in self._rivals for one in find(rival, text, unasked) if not (asked and is_whole)]
        if any(start < one.end and one.start < end for one in found[:_MOST_VALUES] for start, end in taken):
            found = find(self.kind, without(text, taken), setting)
        text = without(text, taken) if self.kind is time else text  # "to Friday at 10" leads up to the time too
        if self.kind is Decimal and any(one.marked for one in found):
            found = [one for one in found if one.marked]
        if len(found) == 1 and asked and not text[: found[0].start].strip() and not text[found[0].end :].strip(" .!"):
            return [Placed(found[0], "", "", "")]
        return placed(text, found, setting.pack) if len(found) <= _MOST_VALUES else []

    def _own(self, text: str, setting: Setting) -> SlotReading:
        every = self._placed(text, setting, asked=True)
        if len(every) == 1 and (every[0].role != "old" or self.kind is bool):
            return self._reading(every, text)
        belonging = self._belonging(setting.pack)
        mine = belonging.possible(every, text)
        named = [one for one in mine if belonging.is_named(one)] if self.kind is int else []
        return self._reading(named or [one for one in mine if one.found.marked] or mine, text)

    def _may_replace(self, one: Placed, belonging: Belonging) -> bool:
        """The 2 of "no, the 2 blue ones" is about something else."""
        return one.found.marked or belonging.is_named(one) or not belonging.counts_something(one)

    def _amended(self, old: Any, text: str, mine: list[Placed], setting: Setting) -> tuple[Any, ...]:
        if self.kind in _AMEND:
            return tuple(_AMEND[self.kind](old, text, setting))
        if self.kind is PostalAddress and not (mine and mine[0].found.value):
            return tuple(filter(None, [amended_address(old, text, setting.pack)]))
        if self.kind in _SPELLED and not any(self._is_whole(one.found) for one in mine):
            return respelled(self.kind, old, text, setting, beside_a_name=self._is_beside_a_name)
        if self.kind is DateRange and mine and len(find(date, text, setting)) == 1 and mine[0].role in ("start", "end"):
            side = mine[0].role
            moved = (replace(old, **{side: day}) for day in amended_date(getattr(old, side), text, setting))
            return tuple(span for span in moved if span.start <= span.end)
        return ()

    def _is_whole(self, found: Found) -> bool:
        """One word is only part of a name."""
        return self.kind is not PersonName or " " in found.value

    def _lacks_a_street(self, text: str, setting: Setting) -> bool:
        return self.kind is PostalAddress and not setting.pack[AddressWords].any_street.search(text)

    def _picked(self, shown: list[Any], own: SlotReading, text: str, setting: Setting) -> list[Any]:
        """From the candidates that a question listed: by value, by place, or by a part such as "the evening"."""
        if len(same := [value for value in shown if value in own.candidates]) == 1:
            return same
        if len(chosen := places(fold(text), len(shown), setting.pack)) == 1:
            return [shown[chosen[0]]]
        return narrowed(shown, text, setting) if self.kind in (*DATED, time) else []

    def _reading(self, mine: list[Placed], text: str) -> SlotReading:
        if len(mine) == 1 and (found := mine[0].found).partial and found.candidates:
            first = found.candidates[0]
            lacks = {time: "which_day", date: "which_time", DateRange: "until_when"}.get(type(first), "rest_of_address")
            is_dated = self.kind is datetime and len(text) <= _BRIEF  # "morning" may be outside the span
            return SlotReading(so_far=text if is_dated else text[found.start : found.end], lacks=lacks)
        if any(one.found.partial or not one.found.candidates for one in mine):
            return SlotReading()
        candidates = tuple(dict.fromkeys(value for one in mine for value in one.found.candidates))
        if self.slot.prefer == "daytime" and len(mine) == 1:
            candidates = tuple(value for value in candidates if value.hour in _DAYTIME) or candidates
        return SlotReading(candidates if len(candidates) <= _MOST_CANDIDATES else ())


def _is_part_of(old: Any, found: Found) -> bool:
    parts = (old, old.date(), old.time()) if isinstance(old, datetime) else (old,)
    return any(value in parts for value in found.candidates)


def _is_on_its_side(found: Found, setting: Setting) -> bool:
    """The "yesterday" in a request is no day to book."""
    today, is_past = setting.now.toordinal(), setting.prefer == "past"
    edges = (getattr(value, "start" if is_past else "end", value) for value in found.candidates)
    days = [edge.toordinal() for edge in edges if isinstance(edge, date)]
    return not days or (min(days) <= today if is_past else max(days) >= today)
