"""Finding an email address, a phone number or a one-time code in what someone typed."""

import re

EMAIL = re.compile(
    r"(?<![\w.+%@-])(\w[\w+%'-]{0,63}+(?:\.[\w+%'-]{1,63}+){0,8}+)@((?:[^\W_][\w-]{0,62}+\.){1,8}[^\W\d_]{2,24})(?![\w@-])"
)
# With no plus, bracket, zero or gap, a row of digits is more likely an order's number.
_PHONE = re.compile(r"(?<![\w#./-])(?:[+(]\(?\d|0|\d(?=\d{1,3}[ .-]\d{3}))(?:[ ().-]{0,2}\d){8,14}(?![\w-])")
NUMBER = re.compile(r"(?<![\w+])(?<!\w-)\d(?:[ \u00a0-]?\d){4,20}(?!\w)")
"""Long enough to be a code, or one with a digit missing. People copy a code with gaps."""


def email_in(text: str) -> str | None:
    """None if there are several."""
    found = {address.casefold(): address for address in _emails(text)}
    return found.popitem()[1] if len(found) == 1 else None


def contact_in(text: str) -> str | None:
    """The ways to reach someone that it gives."""
    phones = [text] if text.isdigit() and 9 <= len(text) <= 15 else _PHONE.findall(text)
    return ", ".join(list(dict.fromkeys(_emails(text) + phones))[:3]) or None


def digits_of(text: str) -> str:
    return "".join(str(int(character)) for character in text if character.isdecimal())


def _emails(text: str) -> list[str]:
    return [match[0] for match in EMAIL.finditer(text)] if "@" in text else []
