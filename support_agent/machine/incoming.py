"""A message as its caller hands it over."""

from collections.abc import Callable, Collection
from types import EllipsisType
from typing import NamedTuple

from support_agent.core.commands import Command
from support_agent.core.errors import InvalidInput
from support_agent.core.ids import checked_id, optional_id
from support_agent.core.sign_in import SignIn


class Incoming(NamedTuple):
    conversation_id: str
    text: str
    """As it was typed, with any secret still in it."""
    customer_id: str | EllipsisType | None = ...
    """Whose the conversation must be. An ellipsis takes it as it is."""
    message_id: str | None = None
    reply_to: int | None = None
    sign_in: SignIn | None = None
    live: Collection[str] | None = None
    """None unless in draft mode, where these intents are answered all the same."""
    given: Callable[[str], Command] | None = None
    """The caller knows which command the message is, so it isn't interpreted."""
    unthreaded: bool = False
    """Its channel can't tell which reply it answers."""
    offer_seconds: float | None = None
    """In place of the agent's limit, for a channel where people answer slowly."""


def checked_incoming(
    conversation_id: object,
    text: object,
    customer_id: object = ...,
    message_id: object = None,
    reply_to: object = None,
    sign_in: SignIn | None = None,
    live: Collection[str] | None = None,
) -> Incoming:
    """From a host's own arguments."""
    if not isinstance(text, str):
        raise InvalidInput(f"The message must be text, not {type(text).__name__}.")
    if not (reply_to is None or isinstance(reply_to, int)):
        raise InvalidInput("reply_to must be the `number` of a turn.")
    key = checked_id("conversation_id", conversation_id)
    customer = ... if customer_id is ... else optional_id("customer_id", customer_id)
    return Incoming(key, text, customer, optional_id("message_id", message_id), reply_to, sign_in, live)
