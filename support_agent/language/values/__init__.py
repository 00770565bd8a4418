"""Finding the values of a type in what a customer wrote: `find(date, "next Tuesday", Setting(now))`."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date, datetime, time
from decimal import Decimal
from typing import Any

from support_agent.core.values import DateRange, EmailAddress, PersonName, PhoneNumber, PostalAddress
from support_agent.language.values.addresses import addresses
from support_agent.language.values.contacts import email_addresses, phone_numbers
from support_agent.language.values.dates import dates
from support_agent.language.values.datetimes import datetimes
from support_agent.language.values.found import Found, Setting
from support_agent.language.values.names import names
from support_agent.language.values.quantities import amounts, counts
from support_agent.language.values.ranges import ranges
from support_agent.language.values.times import times
from support_agent.language.values.yes_no import yes_or_no

__all__ = ["KINDS", "Found", "Setting", "find", "kind_of"]

KINDS: dict[Any, Callable[[str, Setting], list[Found]]] = {
    EmailAddress: email_addresses,
    PostalAddress: addresses,
    PhoneNumber: phone_numbers,
    datetime: datetimes,
    DateRange: ranges,
    date: dates,
    time: times,
    Decimal: amounts,
    int: counts,
    PersonName: names,
    bool: yes_or_no,
}
"""Where values of two kinds overlap, the words belong to the earlier kind."""


def find(kind: Any, text: str, setting: Setting) -> list[Found]:
    """Every value of `kind` in the text, in order. For `DateRange`, a lone day, month or year is a range too."""
    return KINDS[kind](text, setting)


def kind_of(value: Any, setting: Setting) -> Any:
    """Of a stored value, if it is a day, a time or an address."""
    if not isinstance(value, str):
        return None
    for kind, sign in ((date, "-"), (time, ":")):
        with suppress(ValueError):
            if sign in value and kind.fromisoformat(value) is not None:
                return kind
    spelled = ((kind, find(kind, value, setting)) for kind in (EmailAddress, PostalAddress))
    return next((kind for kind, found in spelled if found and found[0][:2] == (0, len(value))), None)
