"""Email addresses and phone numbers."""

import re
from functools import lru_cache

from support_agent.language.contact import EMAIL
from support_agent.language.values.found import Found, Setting

_DIALLED = re.compile(r"(?<![\w#-])[+(]{0,2}\d(?:[ ().\xa0/-]{0,3}\d){5,}+(?!\w)")
_LONGEST_NUMBER = 60


def email_addresses(text: str, setting: Setting) -> list[Found]:
    matches = EMAIL.finditer(text) if "@" in text else ()
    return [Found(*match.span(), (f"{match[1]}@{match[2].lower()}",)) for match in matches]


def phone_numbers(text: str, setting: Setting) -> list[Found]:
    """One with no country code is in the locale's country. One that only has the right length needs to be expected."""
    found = []
    for run in _DIALLED.finditer(text):
        if len(run[0]) <= _LONGEST_NUMBER and (number := _dialled(run[0], setting.locale, setting.expected)):
            found.append(Found(*run.span(), (number,)))
    return found


def _dialled(digits: str, locale: str, expected: bool) -> str | None:
    import phonenumbers

    try:
        number = phonenumbers.parse(digits, _country(locale))
    except phonenumbers.NumberParseException:
        return None
    is_whole = phonenumbers.is_possible_number_with_reason(number) == phonenumbers.ValidationResult.IS_POSSIBLE
    written = phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.E164)
    # Countries allow a few short numbers, so a mobile's with a digit missing would pass on length alone.
    is_long = len(str(number.national_number)) >= 10
    return written if phonenumbers.is_valid_number(number) or (expected and is_whole and is_long) else None


@lru_cache
def _country(locale: str) -> str | None:
    from babel.core import get_global, parse_locale

    language, country = parse_locale(locale.replace("-", "_"))[:2]
    return country or parse_locale(get_global("likely_subtags").get(language, language))[1]
