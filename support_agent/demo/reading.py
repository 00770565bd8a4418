"""What the shop's rules need to notice in a customer's words."""

import re

_FAULT = re.compile(
    r"\b(?:damaged|broken?|faulty|defective|cracked|smashed|shattered|dented|scratched|torn|ripped|snapped"
    r"|leak(?:s|ing|y)"
    r"|stained|flicker\w*|stopped (?:working|charging)|fell apart|not working|wrong (?:item|product|thing)"
    r"|(?:sent|got|received|came in) (?:me )?the wrong|(?:doesn'?t|does not|don'?t|won'?t) (?:work(?! for)"
    r"|turn on|switch on|charge)"
    r"|(?:parts?|pieces?) (?:is |are )?missing|missing (?:a |some )?(?:parts?|pieces?))\b",
    re.I,
)
_NO_FAULT = re.compile(r"(?:\bnot|n'?t|\bnothing(?:'s| is)?|\bif it'?s)(?: \w+ or)? $", re.I)
_NOT_RECEIVED = re.compile(
    r"(?:\bnever|\bnot|n't|\b(?:have|has|did|do)nt) (?:\w+ ){0,2}(?:received?|arrived?|got|gotten|get|come|came"
    r"|here|have (?:it|them)"
    r"|had (?:it|them)|reached|(?:turn|show)(?:ed|n)? up|find (?:it|them)|there)\b"
    r"|\bnothing (?:\w+ )?(?:came|arrived|here|turned)|\bno (?:sign|parcel|package)\b|\b(?:stolen|missing|lost"
    r"|nowhere)\b"
    r"|\bdelivered\W+(?:but|it (?:was|has|is)(?:n'?t| not))\b|\bstill waiting\b",
    re.I,
)
_POSTCODE = r"(?:[A-Z]{1,2}\d[A-Z\d]? ?\d[A-Z]{2}|[A-Z]\d[\dW] ?[A-Z\d]{4})\b"
_STREET = (
    r"street|st|road|rd|lane|ln|avenue|ave|close|way|drive|row|place|square|court|crescent|gardens|terrace|hill"
    r"|park|grove"
)
_HOUSE = (
    r"(?:(?:flat|apartment|apt|unit|suite) \w{1,4},? )?\b(?<![-#])\d{1,4}[a-z]?,? (?!to\b|is\b|and\b|please\b"
    r"|so\b|should\b)"
)
_NAME = r"(?:(?!\bto\b|\bplease\b|\binstead\b)[\w'., -])"
_ADDRESS = re.compile(
    rf"{_HOUSE}{_NAME}{{3,80}}?\b{_POSTCODE}"
    rf"|{_HOUSE}(?:[a-z'.-]+ ){{1,3}}(?:{_STREET})\b(?:,? (?!please|instead|thanks|for\b|on\b)[a-z][\w'-]*){{1,4}}"
    rf"|(?:^|(?<=\bto )|(?<=\bis )|(?<=: ))(?:[a-z'-]+ ){{0,3}}[a-z'-]+, {_NAME}{{3,80}}?\b{_POSTCODE}",
    re.I,
)


def reports_a_fault(message: str) -> bool:
    faults = _FAULT.finditer(message)
    return any(not _NO_FAULT.search(message[max(0, fault.start() - 30) : fault.start()]) for fault in faults)


def says_not_received(message: str) -> bool:
    return bool(_NOT_RECEIVED.search(message))


def asks_for_orders(message: str) -> bool:
    return bool(re.search(r"\b(?:order|purchase|bought|buy|history)", message, re.I))


def asks_for_a_change(message: str) -> bool:
    return bool(re.search(r"\b(?:change|update|edit|amend|correct) (?:my|the)\b", message, re.I))


def postal_address(message: str) -> str | None:
    """The last address in the message, since "from the old one to the new one" ends with the new one."""
    if not re.search(r"(?<![-#\d])\d", message):  # the full pattern is slow, and every message is tried
        return None
    found = _ADDRESS.findall(re.sub(r",?\n", ", ", message))
    return str(found[-1]).strip(" ,.") if found else None


def same_address(first: str, second: str) -> bool:
    return re.sub(r"\W", "", first).casefold() == re.sub(r"\W", "", second).casefold()
