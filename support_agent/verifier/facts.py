"""Typed facts, compared by value: "£64.50" is "64.5 GBP", and "4th of March" is one way to say 2027-03-04."""

import re
from collections.abc import Callable
from datetime import datetime, timedelta
from decimal import Decimal
from typing import NamedTuple

from dateutil import parser as dates


class Fact(NamedTuple):
    kind: str
    key: str
    unit: str = ""
    aliases: tuple[str, ...] = ()
    """The keys of less exact ways to say it, such as a date without its year."""


_SYMBOLS = {"£": "GBP", "€": "EUR", "¥": "JPY", "₹": "INR", "$": "$"}
_CODES = "USD CAD AUD NZD SGD HKD MXN GBP EUR JPY INR CHF SEK NOK DKK PLN CZK BRL ZAR CNY AED".split()
DOLLARS = frozenset(_CODES[:7])
CURRENCIES = frozenset([*_CODES, "$"])
# Each spelling of a unit -> the unit that it is compared in, and how many of those it is.
UNITS: dict[str, tuple[str, Decimal]] = {
    spelling.replace("_", " "): (unit, Decimal(size))
    for unit, size, spellings in [
        *((code, "1", code.lower()) for code in _CODES),
        ("GBP", "1", "pound"),
        ("EUR", "1", "euro"),
        ("$", "1", "dollar"),
        ("GBP", "0.01", "pence"),
        ("%", "1", "% percent per_cent pct"),
        ("business days", "1", "business_day working_day weekday"),
        ("days", "1", "day calendar_day"),
        ("days", "7", "week"),
        ("days", "14", "fortnight"),
        ("months", "1", "month"),
        ("months", "12", "year"),
        ("minutes", "1", "minute min"),
        ("minutes", "60", "hour hr"),
        ("business hours", "1", "business_hour working_hour"),
        ("inches", "1", "inch inche"),
        ("kg", "1", "kilo kilogram"),
        ("mb", "1", "megabyte"),
        ("gb", "1", "gigabyte"),
        ("km", "1", "kilometre kilometer"),
        *((unit, "1", unit) for unit in "kb mb gb tb mbps gbps kg lb oz ml cm mm km ft mile kwh".split()),
    ]
    for spelling in spellings.split()
}

_MINUTES_A_DAY = 1440
_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|(?-i:May)|june?|july?|aug(?:ust)?|sep(?:t(?:ember)?)?"
    r"|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b"
)
_WEEKDAY = r"(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day,? (?:the )?)?"
_DAY = r"\d\d?(?:st|nd|rd|th)?\b(?![:.,]\d)"
_YEAR = r"(?:,? (?:19|20)\d\d\b)?"
_NUMBER = r"(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?"
_UNIT = "|".join(sorted((re.escape(unit).replace("\\ ", "[ -]") for unit in UNITS), key=len, reverse=True))
_CURRENCY = rf"[£€¥₹$]|(?-i:{'|'.join(_CODES)}) ?[£€¥₹$]?"

_PATTERNS = {
    "email": r"\w[\w.+-]{0,63}+@[\w-]+(?:\.[\w-]+)+",
    "link": r"(?:https?://[^\s<>()\[\]]*|(?:[\w-]{1,63}+\.){1,8}[a-z]{2,24}\b(?:/[^\s<>()\[\]]*)?)(?<![.,;:!?'\"])",
    "date": rf"{_WEEKDAY}(?:\d{{4}}-\d\d-\d\d(?![\d-])|{_DAY}(?: of)? {_MONTH}{_YEAR}"
    rf"|{_MONTH}\.? (?:the )?{_DAY}{_YEAR})"
    rf"|(?:start|end) of {_MONTH}|{_MONTH} \d{{4}}\b|\d\d?/\d\d?/\d{{4}}\b",
    "time": r"\d\d?(?:[:.]\d\d)? ?[ap](?:m\b|\.m\b\.?)|\d\d?:\d\d(?::\d\d)?\b|noon\b|midday\b|midnight\b",
    "phone": r"(?:\+\d{1,3}|\(?0\d{1,4}\)?)(?:[ -]\(?\d{1,6}\)?){2,5}(?<![ )])\b"
    r"|\(?\d{3}\)?[ -]\d{3}-\d{4}\b|0\d{4} \d{6}\b",
    "number": rf"(?:(?<![\w)%])-)?(?:(?:{_CURRENCY}) ?-?)?{_NUMBER}(?:[ -]?(?:{_UNIT})s?|st|nd|rd|th| ?[£€](?! ?\d))?"
    r"(?!\w|\.\d|-\d+-|-\d*[a-z]+\d)",
    "reference": r"#?(?=[\w.-]{0,40}\d)\w+(?:[-.]\w*\d\w*|-(?-i:[A-Z]+)\b|-(?=\w+-\d)\w+)*",
}
FACT = "|".join(f"(?:{pattern})" for pattern in _PATTERNS.values())
MONTH = _MONTH
_TYPED = re.compile("|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _PATTERNS.items()), re.IGNORECASE)
_NUMBER_PARTS = re.compile(rf"(\D*)({_NUMBER})[ -]?(.*)")
# A part that a date leaves out shows as a difference between its readings against these two.
_DEFAULTS = datetime(2000, 1, 1), datetime(2004, 3, 2)


def read_fact(text: str) -> Fact | None:
    match = _TYPED.fullmatch(text)
    if match is None:
        return None
    try:
        return _READERS[str(match.lastgroup)](text)
    except (ValueError, OverflowError):  # such as 31 February, which can match only itself
        return Fact(str(match.lastgroup), text.lower())


def number(value: Decimal, unit: str = "") -> Fact:
    if unit == "minutes" and 0 < value < 10**9 and value % _MINUTES_A_DAY == 0:
        value, unit = value / _MINUTES_A_DAY, "days"
    digits = f"{value:f}"
    return Fact("number", "#" + (digits.rstrip("0").rstrip(".") if "." in digits else digits), unit)


def _number(text: str) -> Fact:
    if text.isdecimal() and (len(text) > 6 or (text[0] == "0" and len(text) > 2)):
        return reference(text)
    parts = _NUMBER_PARTS.fullmatch(text)
    assert parts
    before, digits, after = parts.groups()
    value = Decimal(("-" if "-" in before else "") + digits.replace(",", ""))
    if currency := before.strip("- ") or (_SYMBOLS.get(after) and after):
        return number(value, currency[:3] if currency[0].isalpha() else _SYMBOLS[currency])
    spelling = after.lower().replace("-", " ")
    if not spelling or spelling in ("st", "nd", "rd", "th"):
        return number(value, spelling and "ordinal")
    unit, size = UNITS.get(spelling) or UNITS[spelling[:-1]]
    return number(value * size, unit)


def _date(text: str) -> Fact:
    if text.lower().startswith(("start of", "end of")):
        edge, _, name = text.lower().split()
        return Fact("vague date", f"{edge}/{dates.parse(name, default=_DEFAULTS[0]).month}")
    if "/" in text and dates.parse(text, dayfirst=True) != dates.parse(text):
        return Fact("vague date", text)
    first, second = (dates.parse(text.lower().replace("the ", ""), default=default) for default in _DEFAULTS)
    year, month = first.year if first.year == second.year else "", first.month
    if first.day != second.day:
        return Fact("date", f"{year}/{month}/", aliases=(f"#{year}", _month_name(first)))
    # The weekday is part of the key, so that a wrong one is a wrong date.
    said = text[:3].lower() if text.split()[0].rstrip(",").lower().endswith("day") else ""
    weekday = _WEEKDAYS[first.weekday()] if year else said
    ways = [f"{name}{y}/{month}/{first.day}" for name in (weekday[:3], "") for y in (year, "")]
    ways += [f"{year}/{month}/", f"#{year}", f"#{first.day}", _month_name(first), weekday]
    ways += [f"start/{month}"] if first.day == 1 else [f"end/{month}"] if (first + timedelta(1)).day == 1 else []
    key = f"{said}{year}/{month}/{first.day}"
    return Fact("date", key, aliases=tuple({way: None for way in ways if way not in (key, "", "#")}))


_WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday".split()
MONTHS = "january february march april may june july august september october november december".split()
CALENDAR_WORDS = frozenset(_WEEKDAYS + MONTHS)


def _month_name(day: datetime) -> str:
    return MONTHS[day.month - 1]


def _time(text: str) -> Fact:
    spelled = {"noon": "12:00", "midday": "12:00", "midnight": "0:00"}.get(text.lower())
    moment = dates.parse(spelled or re.sub(r"(?<=\d)\.(?=\d)", ":", text))
    return Fact("time", f"{moment.hour}:{moment.minute:02}")


def reference(text: str) -> Fact:
    return Fact("reference", "#" + text.upper().replace("#", "").replace("-", ""))


def _link(text: str) -> Fact:
    host, _, path = text.split("://", 1)[-1].partition("/")
    return Fact("link", f"{host.lower().removeprefix('www.')}/{path.rstrip('/')}")


_READERS: dict[str, Callable[[str], Fact]] = {
    "email": lambda text: Fact("email", text.lower()),
    "link": _link,
    "date": _date,
    "time": _time,
    "phone": lambda text: Fact("reference", "#" + re.sub(r"\D", "", text), "phone"),
    "number": _number,
    "reference": reference,
}
