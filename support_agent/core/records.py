"""What goes into the store and what comes out of it."""

import secrets
import time
from dataclasses import dataclass
from datetime import datetime
from hashlib import sha256
from typing import Any, Literal, NamedTuple

from support_agent.core.turn import Delivery, Frozen, Turn

OfferStatus = Literal["offered", "void", "attempted", "done", "unknown", "settled"]
ActionKind = Literal["took_over", "released", "closed", "reopened"]
View = Literal["open", "unread", "taken_over", "mine", "closed", "all"]
"""With an open ticket; that, and unread turns; with any person; with one operator; with a closed ticket; any."""
Locks = dict[str, bool]
"""The names that a write locks, and whether it holds each exclusively."""


class Standing(NamedTuple):
    state: Literal["clear", "running", "in_doubt", "void"]
    """The write may go ahead; one on its records is under way; nobody knows if that one ran; this offer is closed."""
    obstacle: dict[str, str] | None = None
    """The tool and idempotency key of the write that is in doubt."""


def lock_name(*parts: str) -> str:
    """Of an account, or of an account and a record's id. It is stored, so changing it takes a migration."""
    return sha256("\0".join(parts).encode()).hexdigest()[:32]


def new_id(prefix: str) -> str:
    """Ordered by time, so that an index only grows at its end, and too random to guess."""
    return f"{prefix}_{time.time_ns() // 1000:013x}{secrets.token_hex(10)}"


class Conversation(NamedTuple):
    id: str
    customer_id: str | None
    taken_over: bool
    turns: int
    version: int
    memory: str
    ticket_id: str | None
    """Its open ticket."""
    writing_since: float | None
    """When a write that hasn't reported back began, in seconds since the epoch."""
    channel: str | None = None
    """Where it takes place, such as "chatwoot"."""
    operator: str | None = None
    """Who has taken it over, if they gave a name."""
    account_id: str | None = None
    roles: tuple[str, ...] = ()
    account_since: int = 0
    """The turns up to this number were taken for another account."""
    language: str | None = None
    """None until the host sets it or a message shows it."""
    language_is_set: bool = False
    """By the host, so no message changes it."""


class Exchange(Frozen):
    """A stored message and what answered it."""

    number: int
    at: datetime
    author: Literal["agent", "operator"]
    message: str
    turn: Turn
    trace: list[dict[str, Any]]
    """For operators only: each request's evidence, faults and rejected drafts."""
    message_id: str | None = None
    operator: str | None = None
    helpful: bool | None = None
    """What the customer said of this answer."""

    @property
    def reply(self) -> str:
        return self.turn.reply

    @property
    def commands(self) -> list[dict[str, Any]]:
        """What the message was read as. Each has its `command`, what the agent was `waiting` for, and its fields."""
        return self.trace[0].get("commands", []) if self.trace else []

    def details(self) -> list[str]:
        """Its commands, and then the turn's own details."""
        lines = []
        for traced in self.commands:
            shown = {k: v for k, v in traced.items() if k not in ("command", "waiting") and v != self.message}
            fields = ", ".join(f"{name}={value!r}" for name, value in shown.items())
            waiting = "" if traced["waiting"] == "Nothing" else f", waiting {traced['waiting']}"
            lines.append(f"command: {traced['command']}({fields}){waiting}")
        return lines + self.turn.details()


class Action(Frozen):
    after: int
    """The number of the turn that it followed."""
    at: datetime
    kind: ActionKind
    operator: str | None


class Listed(Frozen):
    """A conversation in a list, with its open ticket or else its latest."""

    conversation_id: str
    customer_id: str | None
    taken_over: bool
    operator: str | None
    turns: int
    unread: bool
    updated_at: datetime
    last_message: str
    ticket_id: str | None
    ticket_status: Literal["open", "closed"] | None
    gravest_reason: str | None
    latest_reason: str | None
    cursor: str
    """Pass it as `after` for the rows that follow."""


class Escalation(Frozen):
    reason: str
    intent: str | None = None
    evidence: dict[str, Any] = {}
    missing: list[str] = []
    contact: str | None = None
    """How an anonymous customer asked to be reached. It proves nothing."""
    language: str | None = None


class DeliveryStatus(Frozen):
    """How far one escalation has got on its way to one destination."""

    escalation: int
    """Its position in the ticket, from 1."""
    destination: str
    status: Delivery
    attempts: int
    error: str | None
    """Why the last attempt failed."""


class Ticket(Frozen):
    id: str
    conversation_id: str
    customer_id: str | None
    reason: str
    status: Literal["open", "closed"]
    delivery: Delivery
    """The worst of `deliveries`, or `stored` if there are none."""
    opened_at: datetime
    escalations: list[Escalation]
    deliveries: list[DeliveryStatus]
    transcript: list[tuple[str, str]]
    """(speaker, text), oldest first."""
    contact: str | None = None
    """The latest that an escalation gave."""
    language: str | None = None
    """The conversation's at its latest escalation, if the agent names its languages."""


class Notice(Frozen):
    """One escalation, as a destination receives it. It is the same on every attempt."""

    id: str
    ticket_id: str
    number: int
    """1 opens the ticket, and the rest add to it."""
    conversation_id: str
    customer_id: str | None
    at: datetime
    reason: str
    intent: str | None
    evidence: dict[str, Any]
    missing: list[str]
    transcript: list[tuple[str, str]]
    contact: str | None = None
    language: str | None = None
    earlier_turns: int = 0
    """How many turns come before `transcript`. Earlier notices to this destination had them."""
    title: str = ""
    body: str = ""


class Parcel(NamedTuple):
    """An outbox row that one worker has claimed."""

    ticket_id: str
    number: int
    destination: str
    attempts: int
    expires_at: float


@dataclass(frozen=True, slots=True)
class Offer:
    id: str
    tool: str
    arguments: str
    key: str
    """A digest of owner, tool and arguments: equal for two offers of the same write."""
    locks: Locks


@dataclass(slots=True)
class TurnRecord:
    """Everything that one turn commits, in one transaction."""

    conversation: Conversation
    customer_id: str | None
    memory: str
    at: datetime
    message: str
    message_id: str | None
    turn: Turn
    trace: str
    escalations: list[Escalation]
    offer: Offer | None
    attempt: tuple[str, OfferStatus] | None
    """The offer whose write ran, and how it ended."""
    language: str | None = None
