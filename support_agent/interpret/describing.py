"""Matching a description to records, by the types of their fields: an amount, a day, a status, the cheapest."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from datetime import date, datetime, time
from decimal import Decimal
from functools import cached_property
from typing import Any

from support_agent.core.values import DateRange
from support_agent.dialogue.interpreter import Option
from support_agent.interpret.fields import KnownFields
from support_agent.interpret.labels import bounds_in, label_of, month_of, stems
from support_agent.interpret.places import ChoosingWords
from support_agent.language.negation import negates, negations
from support_agent.language.text import fold, words
from support_agent.language.values import Found, Setting, find
from support_agent.language.values.times import is_within, part_of_day
from support_agent.language.vocabulary import Vocabulary


class Describer:
    def __init__(self, options: Sequence[Option], setting: Setting, known: KnownFields, current: Any) -> None:
        self._setting, self._pack, self._known, self._aliases = setting, setting.pack, known, known.aliases
        self._words, self._fields = setting.pack[ChoosingWords], {id(o): known.of(o.record) for o in options}
        self._dated = {name for fields in self._fields.values() for name in fields if isinstance(fields[name], date)}
        self._options, self._current = options, next((option for option in options if option.value == current), None)

    def narrowed(self, described: str, options: Sequence[Option]) -> list[Option] | None:
        """Those that fit all that the words say, or None if they describe nothing."""
        left, is_described = list(options), False
        for narrow in (self._by_words, self._by_amount, self._by_day, self._by_time, self._by_rank):
            if (fitting := narrow(described, left)) is not None:
                left, is_described = fitting, True
        return left if is_described else None

    def _values(self, option: Option, kinds: Any) -> dict[str, Any]:
        fields = self._fields[id(option)]
        return {
            name: v for name, v in fields.items() if isinstance(v, kinds) and (kinds is bool or type(v) is not bool)
        }

    @cached_property
    def _names(self) -> dict[tuple[str, str], set[int]]:
        """By field and name, the records that go by it. A word of a longer text is a field of its own."""
        holders: dict[tuple[str, str], list[Option]] = defaultdict(list)
        for option in self._options:
            for field, value in self._fields[id(option)].items():
                for text in {field} if value is True else set(self._known.texts_in(value)) - {str(option.value)}:
                    holders[field, text].append(option)
        names: dict[tuple[str, str], set[int]] = defaultdict(set)
        for (field, text), holding in holders.items():
            aliases = self._aliases.get(text) or self._words.statuses.get(text.casefold(), ())
            for name in (text.replace("_", " "), *aliases):
                names[field, self._plain(fold(name))].update(map(id, holding))
            if " " in text and len(self._options) > 1 and not negations(text, self._pack):
                for word in (word for word in words(fold(text)) if len(word) > 2 and word.isalpha()):
                    if not self._pack[Vocabulary].is_ordinary(word) and (name := self._plain(word)):
                        unlabelled = (o for o in holding if name.strip() not in label_of(o, self._pack).words)
                        names[name, name].update(map(id, unlabelled))
        return names

    def _by_words(self, text: str, options: list[Option]) -> list[Option] | None:
        """A status, a carrier, a person, a line of a bill, or the name of a field that is true."""
        said, present, unfit = self._plain(text), set(map(id, options)), {"", *bounds_in(text, self._pack)}
        names = {
            key: ids & present for key, ids in self._names.items() if key[1] in said and key[1].strip() not in unfit
        }
        telling = [key for key, ids in names.items() if 0 < len(ids) < max(2, len(options))]
        found = [(at := said.find(key[1]), at + len(key[1]), key) for key in telling]
        spans = {one[:2] for one in found}
        by_field: dict[str, set[int]] = defaultdict(set)
        unwanted: set[int] = set()
        for start, end, key in found:
            if not any(a <= start and end <= b and b - a > end - start for a, b in spans):
                is_denied = "¬" in said[max(0, start - 25) : start + 1].split()[-3:]
                (unwanted if is_denied else by_field[key[0]]).update(names[key])
        # A status and a carrier both have to fit, if any record has both.
        wanted_ids = (set.intersection(*by_field.values()) or set.union(*by_field.values())) if by_field else set()
        fitting = [o for o in options if id(o) not in unwanted and (id(o) in wanted_ids or not wanted_ids)]
        return fitting if found else None

    def _plain(self, folded: str) -> str:
        """Stems between spaces, with one sign for any negation."""
        spoken = ["¬" if negates(word, self._pack) else " ".join(stems(word, self._pack)) for word in words(folded)]
        return f" {' '.join(filter(None, spoken))} "

    def _by_amount(self, text: str, options: list[Option]) -> list[Option] | None:
        if not any(self._values(option, (Decimal, float)) for option in options):
            return None
        for found in find(Decimal, text, self._setting):
            if (amount := found.value) is None or any(n.covers(found.start) for n in negations(text, self._pack)):
                continue
            before = text[max(0, found.start - 12) : found.start]
            near = [
                (min(abs(Decimal(str(value)) - amount) for value in values.values()), max(values.values()), option)
                for option in options
                if (values := self._values(option, (Decimal, float)))
            ]
            if self._words.above.search(before) or self._words.below.search(before):
                return [o for _, value, o in near if (value > amount) == bool(self._words.above.search(before))]
            if exact := [option for gap, _, option in near if gap == 0]:
                return exact
            slack = amount * Decimal("0.1") if self._words.roughly.search(text) else Decimal(1)
            if found.marked:
                return [option for gap, _, option in near if gap <= slack]
        return None

    def _by_day(self, text: str, options: list[Option]) -> list[Option] | None:
        if not self._dated:
            return None
        said = [found for found in find(DateRange, text, self._setting) if found.marked]
        spans = [span for found in said for span in found.candidates]
        if not spans or any(negation.covers(found.start) for negation in negations(text, self._pack) for found in said):
            return None
        if self._current and any(_touches(w, text, said[0]) for w in (self._words.before, self._words.after)):
            return None  # "the previous month" counts from the record under discussion
        today, fields = self._setting.now.date(), self._named_fields(text)
        days = {id(option): self._days(option, fields) for option in options}
        if not any(days.values()):
            return None
        nearest = min(spans, key=lambda span: abs(span.start - today))
        if _touches(self._words.earlier_than, text, said[0]):
            return [option for option in options if any(day < nearest.start for day in days[id(option)])]
        if _touches(self._words.later_than, text, said[0]):
            return [option for option in options if any(day > nearest.end for day in days[id(option)])]

        def gap(day: date) -> int:
            return min(max((span.start - day).days, (day - span.end).days, 0) for span in spans)

        gaps = [(min(map(gap, days[id(option)])), option) for option in options if days[id(option)]]
        month = month_of(nearest, self._pack)  # a month's bill may be dated in the next
        if named := [option for each, option in gaps if each <= 31 and month in label_of(option, self._pack).words]:
            return named
        # People round: "a month ago" is anything near it, and "yesterday" is not.
        slack = abs(nearest.start - today).days // 4 * all(s.start == s.end for s in spans)
        least = min(each for each, _ in gaps)
        return [option for each, option in gaps if each == least <= slack]

    def _days(self, option: Option, named: set[str]) -> list[date]:
        """From the date fields that the words name, or else from all."""
        days = {
            name: day.date() if isinstance(day, datetime) else day for name, day in self._values(option, date).items()
        }
        return [day for name, day in days.items() if name in named or not named]

    def _named_fields(self, text: str) -> set[str]:
        said, names = self._plain(text), {n: [n.split("_")[0], *self._aliases.get(n, ())] for n in self._dated}
        return {name for name in names if any(self._plain(fold(word)) in said for word in names[name])}

    def _by_time(self, text: str, options: list[Option]) -> list[Option] | None:
        times = {
            id(option): [
                value.time() if isinstance(value, datetime) else value
                for value in self._values(option, (datetime, time)).values()
            ]
            for option in options
        }
        found = find(time, text, self._setting) if any(times.values()) else []
        wanted = {moment for each in found if each.marked for moment in each.candidates}
        if not wanted and any(times.values()) and (hours := part_of_day(text, self._pack)):
            return [option for option in options if any(is_within(hours, each) for each in times[id(option)])]
        return [option for option in options if wanted.intersection(times[id(option)])] if wanted else None

    def _by_rank(self, text: str, options: list[Option]) -> list[Option] | None:
        known, current, today = self._words, self._current, self._setting.now.date()
        named = self._named_fields(text)

        def price(option: Option) -> Any:
            return next(iter(self._values(option, (Decimal, float)).values()), None)

        def day(option: Option) -> Any:
            return next(iter(self._days(option, named)), None)

        if known.late.search(text):
            due = (
                (o, day)
                for o in options
                for name, day in self._values(o, date).items()
                if known.deadline & {*name.split("_")}
            )
            return [option for option, day in due if day.toordinal() < today.toordinal()] or None
        if known.most.search(text) or known.least.search(text):
            return _extreme(options, price, min if known.least.search(text) else max)
        if current and len(options) > 2 and (known.before.search(text) or known.after.search(text)):
            sign, here = -1 if known.before.search(text) else 1, day(current)
            beyond = [o for o in options if here and day(o) and sign * (day(o) - here).days > 0]
            return _extreme(beyond, day, max if sign < 0 else min) or []
        if known.next_to_newest.search(text) and all(map(day, options)):
            newest = max(map(day, options), default=None)
            return _extreme([option for option in options if day(option) != newest], day, max)
        is_undated_pair = len(options) == 2 and not all(map(day, options))
        is_the_other = is_undated_pair and (known.before.search(text) or known.after.search(text))
        if (current or len(options) == 1) and (is_the_other or known.other.search(text)):
            return [option for option in options if option is not current]
        if known.soonest.search(text):
            return _extreme([option for option in options if day(option) and day(option) >= today], day, min)
        if known.newest.search(text) or known.oldest.search(text):
            # Without a date on each, the newest can't be told.
            dated = [option for option in options if day(option)] if named else options
            is_told = all(map(day, dated))
            return _extreme(dated, day, max if known.newest.search(text) else min) if is_told else options
        return None


def _touches(pattern: re.Pattern[str], text: str, day: Found) -> bool:
    return any(found.start() < day.end and day.start < found.end() for found in pattern.finditer(text))


def _extreme(options: list[Option], key: Callable[[Option], Any], pick: Callable[..., Any]) -> list[Option] | None:
    values = [value for option in options if (value := key(option)) is not None]
    best = pick(values) if values else None
    return [option for option in options if key(option) == best] if values else None
