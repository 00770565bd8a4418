"""The store, joined to wherever its tickets go."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import datetime
from typing import Any

from support_agent.core.errors import Conflict
from support_agent.core.limits import Limits
from support_agent.core.turn import Delivery
from support_agent.storage.conversations import Conversations
from support_agent.storage.database import Database
from support_agent.storage.tickets import Tickets

DestinationChoice = Any
OpeningHours = Any


class Desk:
    def __init__(
        self,
        store: str,
        destinations: Sequence[DestinationChoice],
        hours: OpeningHours | None,
        limits: Limits,
        clock: Callable[[], datetime],
    ) -> None:
        self.database = Database(store)
        self.conversations = Conversations(self.database)
        self.tickets = Tickets(self.database)
        self._limits = limits
        self._clock = clock
        self.sweep()

    def delivery(self, reason: str) -> Delivery:
        """The status that a new escalation starts in."""
        return "stored"

    def reopens(self, now: datetime) -> datetime | None:
        """When people are next there, if they aren't now."""
        return None

    def escalated(self) -> None:
        """Called once an escalation is committed."""

    def sweep(self) -> None:
        """Make a ticket of each write whose process died, even if its customer never comes back."""
        for conversation in self.conversations.writing_longer_than(self._limits.write_seconds * 2):
            with suppress(Conflict):
                self.conversations.abandon_write(conversation, self._clock())

    def close(self) -> None:
        self.database.close()
