"""Values as people read them."""

import re
from collections.abc import Mapping
from datetime import date, datetime, time, timedelta, tzinfo
from decimal import Decimal
from enum import Enum
from functools import lru_cache
from typing import Any, Literal

from babel import Locale, UnknownLocaleError, dates, lists, numbers, units

from support_agent.core.errors import ConfigError
from support_agent.core.values import DateRange
from support_agent.language.pack import ENGLISH, Pack, Section

_UNITS = (("day", 86_400), ("hour", 3_600), ("minute", 60))
_CURRENCY_CODE = re.compile("[A-Z]{3}")


class FormatWords(Section):
    file = "formats"

    when_true: str
    when_false: str
    date_range: str


class Formats:
    def __init__(
        self, locale: str, timezone: tzinfo, pack: Pack = ENGLISH, names: Mapping[str, str] | None = None
    ) -> None:
        """`names` translates fixed values, such as a status."""
        try:
            self.locale = str(Locale.parse(locale.replace("-", "_")))
        except (ValueError, UnknownLocaleError):
            raise ConfigError(f"Unknown locale {locale!r}. Use a code such as 'en_GB'.") from None
        self._timezone, self._pack, self._names = timezone, pack, names or {}

    def value(self, value: Any, spec: str = "") -> str:
        """`spec` is a currency code, or any format that the value's type takes."""
        if isinstance(value, Enum):
            value = str(value.value).replace("_", " ")
        if isinstance(value, str) and _CURRENCY_CODE.fullmatch(spec):
            value = Decimal(value)
        if isinstance(value, str):
            return format(self.name(value), spec)
        if isinstance(value, bool):
            words = self._pack[FormatWords]
            return words.when_true if value else words.when_false
        if isinstance(value, DateRange):
            start, end = (self.value(day, spec) for day in (value.start, value.end))
            return start if start == end else self._pack[FormatWords].date_range.format(start=start, end=end)
        if isinstance(value, datetime) and value.tzinfo:
            value = value.astimezone(self._timezone).replace(tzinfo=None)
        if isinstance(value, time) and not spec:
            value = value.replace(tzinfo=None)  # or the cache would take 11:00+01:00 for 10:00Z
        if _is_localized(value, spec):
            return _localized(value, spec, self.locale)
        return format(value, spec)

    def name(self, value: str) -> str:
        return self._names.get(value.replace("_", " "), value) if self._names else value

    def language(self, code: str) -> str:
        return str(Locale.parse(self.locale).languages.get(code, code))

    def series(self, items: list[str], style: Literal["standard", "or"] = "standard") -> str:
        return lists.format_list(items, style, self.locale)


def _is_localized(value: object, spec: str) -> bool:
    if isinstance(value, int | float | Decimal):  # a whole number may be a year or an id, so it gets no separators
        return bool(_CURRENCY_CODE.fullmatch(spec)) if spec else not isinstance(value, int)
    return isinstance(value, timedelta) or (isinstance(value, date | time) and not spec)


@lru_cache(maxsize=4096, typed=True)  # Babel takes longer over one date than the rest of composing does
def _localized(value: date | time | timedelta | float | Decimal, spec: str, locale: str) -> str:
    if isinstance(value, timedelta):  # in the largest unit that is exact
        unit = next((name for name, seconds in _UNITS if value.total_seconds() % seconds == 0), "second")
        return units.format_unit(value / timedelta(**{f"{unit}s": 1}), f"duration-{unit}", locale=locale)
    if isinstance(value, date | time):
        day = [dates.format_date(value, "long", locale)] if isinstance(value, date) else []
        hour = [dates.format_time(value, "short", locale=locale)] if isinstance(value, datetime | time) else []
        return ", ".join(day + hour)
    if spec:
        return numbers.format_currency(value, spec, locale=locale)
    return numbers.format_decimal(value, locale=locale, decimal_quantization=False)
