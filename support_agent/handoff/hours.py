"""When people are there to read a ticket."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from itertools import count

from support_agent.core.errors import ConfigError

_DAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_CLOCK = r"((?:[01]?\d|2[0-3]):[0-5]\d|24:00)"
_SHIFT = re.compile(rf"([a-z]{{3,}})(?:\s*[-–]\s*([a-z]{{3,}}))?\s+{_CLOCK}\s*[-–]\s*{_CLOCK}")


class OpeningHours:
    """Such as "Mon-Fri 09:00-17:30, Sat 10:00-14:00", in the agent's time zone. A shift may run past midnight."""

    def __init__(self, week: str, *, holidays: Iterable[date | str] = ()) -> None:
        self._shifts = sorted(shift for part in week.split(",") for shift in _shifts(part.strip()))
        self._holidays = frozenset(map(_holiday, holidays))

    def reopens(self, now: datetime) -> datetime | None:
        """None while it is open."""
        days = (now.date() + timedelta(days=ahead) for ahead in count(-1))
        start = next(
            midnight + opens
            for day in days
            if day not in self._holidays
            for midnight in [datetime.combine(day, time(), now.tzinfo)]
            for weekday, opens, closes in self._shifts
            if weekday == day.weekday() and now < midnight + closes
        )
        return start if now < start else None


def _shifts(text: str) -> list[tuple[int, timedelta, timedelta]]:
    with suppress(StopIteration):
        if found := _SHIFT.fullmatch(text.lower()):
            first, last = _weekday(found[1]), _weekday(found[2] or found[1])
            opens, closes = _since_midnight(found[3]), _since_midnight(found[4])
            closes += timedelta(days=closes <= opens)
            return [((first + step) % 7, opens, closes) for step in range((last - first) % 7 + 1)]
    raise ConfigError(f"Can't read the opening hours {text!r}. Write them like 'Mon-Fri 09:00-17:30, Sat 10:00-14:00'.")


def _weekday(name: str) -> int:
    return next(number for number, day in enumerate(_DAYS) if day.startswith(name))


def _since_midnight(clock: str) -> timedelta:
    hours, minutes = clock.split(":")
    return timedelta(hours=int(hours), minutes=int(minutes))


def _holiday(day: date | str) -> date:
    try:
        return datetime.fromisoformat(str(day)).date()
    except ValueError:
        raise ConfigError(f"Can't read the holiday {day!r}. Write it like 2027-12-25.") from None
