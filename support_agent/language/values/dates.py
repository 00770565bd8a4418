"""Days: "3 March", "10/04/2027", "next Tuesday", "the 4th", "in two weeks"."""

import re
from calendar import monthrange
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from functools import lru_cache

from support_agent.language.pack import AnyCase, Pack, Words
from support_agent.language.values.found import Found, Setting
from support_agent.language.values.grammar import Fields, FormMatch, Forms, ValueGrammar
from support_agent.language.vocabulary import Vocabulary

_DAYS = {"day": 1, "week": 7, "fortnight": 14}
_MONTHS = {"month": 1, "quarter": 3, "year": 12}
_WEEK = timedelta(7)
_YEARS_AHEAD = 20
"""A two-digit year that would be further ahead is in the last century."""
_MUCH_NEARER = 5
_REACH = 16


class DateWords(Forms):
    file = "dates"

    also_words: Words
    """Names of days and months that are ordinary words too."""
    inexact: AnyCase
    """After these, a day is only a bound."""
    past_tense: AnyCase


def dates(text: str, setting: Setting) -> list[Found]:
    inexact = setting.pack[DateWords].inexact
    return [
        Found(start, end, () if inexact.search(text, max(0, start - _REACH), start) else days(fields, setting), marked)
        for start, end, fields, marked in date_matches(text, setting)
    ]


def date_matches(text: str, setting: Setting) -> list[FormMatch]:
    pack = setting.pack
    matches = _grammar(pack).matches(text, pack, setting.locale, expected=setting.expected)
    matches = [match for match in matches if not is_ordinary_word(text, match, setting)]
    whole = [match for match in matches if "within" not in match.fields]
    if len(whole) == 1 and len(matches) == 2 and whole[0].fields.keys() in ({"day"}, {"weekday"}):
        within = next(match.fields for match in matches if "within" in match.fields)  # "in March, on the 4th"
        is_week = within.get("unit") == "week"
        fields = whole[0].fields | within if is_week == ("weekday" in whole[0].fields) else {"unknown": ""}
        return [whole[0]._replace(fields=fields)]
    return whole


def is_ordinary_word(text: str, match: FormMatch, setting: Setting) -> bool:
    """As "may" is in "may I", and "sat" in "it sat there"."""
    said = text[match.start : match.end]
    if said.lower() not in setting.pack[DateWords].also_words:
        return False
    is_last = not text[match.end : match.end + 2].strip().isalpha()
    return not ((setting.expected and is_last) or (match.start and said.istitle()))


def days(fields: Fields, setting: Setting) -> tuple[date, ...]:
    """The days that one match could mean."""
    if setting.after and is_vague(fields):
        setting = setting._replace(now=datetime.combine(setting.after, time()), prefer="future", firmly=True)
    try:
        found = [] if "unknown" in fields else _days(fields, setting)
    except (ValueError, OverflowError):
        return ()
    return tuple(sorted(set(found)))


def is_vague(fields: Fields) -> bool:
    """It doesn't count from today, as "tomorrow" and "next week" do."""
    return fields.keys().isdisjoint({"named", "shift", "which", "count"})


def _days(fields: Fields, setting: Setting) -> list[date]:
    today = setting.now.date()
    if "first" in fields:
        one, other = ({"day": fields[a], "month": fields[b]} for a, b in (("first", "second"), ("second", "first")))
        orders = (one, other) if _day_comes_first(setting.locale) else (other, one)
        fields = fields | next((order for order in orders if int(order["month"]) <= 12), one)
    if "nth" in fields:
        return _by_calendar(fields, setting)
    if "day" in fields or "last_day" in fields:
        return _on_weekday(fields, setting) if "weekday" in fields else _by_calendar(fields, setting)
    starts = _by_weekday(fields, setting) if "weekday" in fields else [today + timedelta(int(fields.get("named", 0)))]
    if "week_later" in fields:
        return [start + _WEEK for start in starts]
    if "count" not in fields:
        return starts
    count = count_of(fields) * (-1 if "ago" in fields else 1)
    return [moved(start, count, fields["unit"]) for start in starts]


def count_of(fields: Fields) -> int:
    """A count that isn't a number is an article: "a week"."""
    return int(fields["count"]) if fields.get("count", "").isdigit() else 1


def moved(day: date, count: int, unit: str) -> date:
    if unit in _DAYS:
        return day + timedelta(count * _DAYS[unit])
    year, month = divmod(day.year * 12 + day.month - 1 + count * _MONTHS[unit], 12)
    return date(year, month + 1, min(day.day, monthrange(year, month + 1)[1]))


def full_year(said: str, today: date) -> int:
    latest = today.year + _YEARS_AHEAD
    return int(said) if len(said) > 2 else latest - (latest - int(said)) % 100


def _by_calendar(fields: Fields, setting: Setting) -> list[date]:
    today = setting.now.date()
    is_fixed = "year" in fields or "shift" in fields
    base = moved(today, int(fields["shift"]), fields["unit"]) if "shift" in fields else today
    year = full_year(fields["year"], today) if "year" in fields else base.year
    if is_fixed:
        months = [(year, int(fields.get("month", base.month)))]
    elif "month" in fields:
        reach = 4 if fields.get("day") == "29" else 1
        months = [(year + step, int(fields["month"])) for step in range(-reach, reach + 1)]
    else:
        months = [(near.year, near.month) for near in (moved(today, step, "month") for step in range(-2, 3))]
    found = []
    for year, month in months:
        with suppress(ValueError, IndexError):  # a month with no 31st, or no fifth Monday
            found.append(_day_in(year, month, fields))
    if is_fixed:
        return found
    return _nearest(found, setting if "month" in fields else setting._replace(firmly=True))


def _day_in(year: int, month: int, fields: Fields) -> date:
    numbers = range(1, monthrange(year, month)[1] + 1)
    if "nth" not in fields:
        return date(year, month, int(fields.get("day") or numbers[-1]))
    such = [day for number in numbers if (day := date(year, month, number)).weekday() == int(fields["weekday"])]
    return such[int(fields["nth"]) - 1 if fields["nth"].isdigit() else -1]


def _nearest(found: list[date], setting: Setting) -> list[date]:
    today = setting.now.date()
    past, future = [day for day in found if day <= today][-1:], [day for day in found if day >= today][:1]
    if not (setting.prefer and past and future):
        return past + future
    wanted, other = (past, future) if setting.prefer == "past" else (future, past)
    is_doubtful = not setting.firmly and abs(other[0] - today) * _MUCH_NEARER < abs(wanted[0] - today)
    return wanted + other if is_doubtful else wanted


def _on_weekday(fields: Fields, setting: Setting) -> list[date]:
    """If the date doesn't fall on that weekday, either could be the slip."""
    weekday, found = int(fields["weekday"]), _by_calendar(fields, setting)
    if fitting := [day for day in found if day.weekday() == weekday]:
        return fitting
    return found + [day + timedelta((weekday - day.weekday() + 3) % 7 - 3) for day in found]


def _by_weekday(fields: Fields, setting: Setting) -> list[date]:
    today = setting.now.date()
    this_weeks = today + timedelta(int(fields["weekday"]) - today.weekday())
    coming = this_weeks if this_weeks > today else this_weeks + _WEEK
    gone = this_weeks if this_weeks < today else this_weeks - _WEEK
    if "shift" in fields:
        return [this_weeks + _WEEK * int(fields["shift"])]
    match fields.get("which"):
        case "coming":
            return [coming]
        case "next":  # to some the one that comes next, and to others next week's
            return [coming, this_weeks + _WEEK]
        case "last":
            return [gone, this_weeks - _WEEK]
        case "this" if this_weeks > today and setting.prefer != "past":
            return [coming]
    sides = {"past": [gone], "future": [coming], None: [gone, coming]}
    return sides["future" if "count" in fields else setting.prefer] + [today] * (this_weeks == today)


@lru_cache
def _day_comes_first(locale: str) -> bool:
    from babel.dates import get_date_format

    pattern = get_date_format("short", locale.replace("-", "_")).pattern
    return pattern.index("d") < pattern.index("M")


@lru_cache
def calendar_words(pack: Pack) -> dict[str, dict[str, str]]:
    """Babel's names for the months and weekdays, with the tables of dates.yaml."""
    from babel.dates import get_day_names, get_month_names

    def spellings(names: Iterable[str]) -> str:
        return "|".join(re.escape(name.lower().rstrip(".")) for name in dict.fromkeys(names))

    words = {name: dict(table) for name, table in pack[DateWords].words.items()}
    for name, names_of in (("month", get_month_names), ("weekday", get_day_names)):
        wide, short = (names_of(width, locale=pack[Vocabulary].language) for width in ("wide", "abbreviated"))
        more = words.get(name, {})
        words[name] = {
            str(key): "|".join(filter(None, [spellings([wide[key], short[key]]), more.get(str(key))])) for key in wide
        }
    return words


@lru_cache
def _grammar(pack: Pack) -> ValueGrammar:
    return ValueGrammar(pack[DateWords], calendar_words(pack))
