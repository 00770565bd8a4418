"""Email addresses: checking the team's, and finding a customer's."""

import logging
import re
from collections.abc import Callable
from contextlib import suppress

from support_agent.core.errors import ConfigError
from support_agent.core.log import log
from support_agent.core.records import Notice
from support_agent.handoff.waiting import awaited, within
from support_agent.language.contact import email_in

_ADDRESS = r"[\w.!#$%&'*+/=?^`{|}~-]+@([\w.-]+)"
_MAILBOX = re.compile(rf"{_ADDRESS}|[^<>@,;\r\n]*<{_ADDRESS}>")


def bare_address(text: str) -> str:
    """A customer chose it, so it may hold no second address, and no encoded word that would decode to one."""
    local, _, domain = text.strip().rpartition("@")
    address = f"{local}@{domain.encode('idna').decode()}"
    if "=?" in address or not re.fullmatch(_ADDRESS, address, re.ASCII):
        raise ValueError("It is not one plain address.")
    return address


def domain_of(address: str) -> str:
    with suppress(UnicodeError):
        if found := _MAILBOX.fullmatch(address):
            return (found[1] or found[2]).encode("idna").decode()
    raise ConfigError(f"{address!r} is not an email address. Write help@shop.example or Help <help@shop.example>.")


def customer_address(look_up: Callable[[str], object] | None, notice: Notice, seconds: float) -> str | None:
    """A lookup that fails costs the address, never the ticket."""
    customer_id = notice.customer_id
    try:
        found: object = email_in(notice.contact or "")
        if look_up and customer_id is not None:
            found = within(seconds, lambda: awaited(look_up(customer_id), seconds))
        return bare_address(str(found)) if found else None
    except Exception as error:
        log(logging.WARNING, "reply_to_failed", ticket=notice.ticket_id, error=type(error).__name__)
        return None
