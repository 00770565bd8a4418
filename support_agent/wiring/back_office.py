"""The part of `Agent` that staff use: reading conversations, taking them over, tickets and erasure."""

from datetime import datetime, timedelta
from typing import Literal

from support_agent.core.errors import InvalidInput
from support_agent.core.ids import checked_id, optional_id
from support_agent.core.records import Conversation, Exchange, Listed, Ticket, View
from support_agent.core.turn import State, Turn
from support_agent.machine.store import Store
from support_agent.storage.bindings import unverified_with
from support_agent.wiring.seam import Seam


class BackOffice:
    """It needs only the store, so none of it builds the rest of an unopened agent, except `reply`."""

    seam: Seam

    def history(self, conversation_id: str, *, after: int = 0) -> list[Exchange]:
        return self._store.conversations.history(checked_id("conversation_id", conversation_id), after)

    def feedback(self, conversation_id: str, number: int, *, helpful: bool) -> None:
        """Store with a turn whether its answer helped."""
        self._store.conversations.rate(checked_id("conversation_id", conversation_id), number, bool(helpful))

    def conversations(
        self,
        search: str = "",
        *,
        view: View = "all",
        operator: str | None = None,
        oldest_first: bool = False,
        after: str | None = None,
        limit: int = 50,
    ) -> list[Listed]:
        """Those that have every word of `search`, the latest first. For more, pass the last `cursor` as `after`."""
        return self._store.listing.page(search, view, operator, oldest_first, after, limit)

    def take_over(self, conversation_id: str, *, operator: str | None = None) -> Conversation:
        """From now until `release`, the agent stores messages, calls no tool and says nothing."""
        key = checked_id("conversation_id", conversation_id)
        return self._store.takeover.set_taken_over(key, True, *self._by(operator))

    def reply(
        self, conversation_id: str, text: str, *, operator: str | None = None, message_id: str | None = None
    ) -> None:
        """Add a person's reply to the conversation, which takes it over. The same `message_id` is added once."""
        if not isinstance(text, str):
            raise InvalidInput(f"The reply must be text, not {type(text).__name__}.")
        turn = Turn(state=State.ESCALATED, reply=self.seam.storable(text))
        key, message_id = checked_id("conversation_id", conversation_id), optional_id("message_id", message_id)
        self._store.takeover.add_operator_reply(key, turn, *self._by(operator), message_id)

    def release(self, conversation_id: str, *, operator: str | None = None) -> Conversation:
        key = checked_id("conversation_id", conversation_id)
        return self._store.takeover.set_taken_over(key, False, *self._by(operator))

    def tickets(
        self, status: Literal["open", "closed"] | None = None, *, after: str | None = None, limit: int | None = None
    ) -> list[Ticket]:
        """Oldest first. To read them in pages, pass a `limit`, and then the last id as `after`."""
        self._store.sweep()
        return self._store.tickets.page(status, optional_id("after", after), limit)

    def ticket(self, ticket_id: str) -> Ticket:
        return self._store.tickets.get(checked_id("ticket_id", ticket_id))

    def close_ticket(self, ticket_id: str, *, operator: str | None = None, seen: int | None = None) -> Ticket:
        """It hands the conversation back to the agent. It is refused if the customer has written after turn `seen`."""
        self._store.takeover.close_ticket(checked_id("ticket_id", ticket_id), *self._by(operator), seen)
        return self.ticket(ticket_id)

    def reopen_ticket(self, ticket_id: str, *, operator: str | None = None) -> Ticket:
        self._store.takeover.reopen_ticket(checked_id("ticket_id", ticket_id), *self._by(operator))
        return self.ticket(ticket_id)

    def retry_ticket(self, ticket_id: str) -> Ticket:
        """Try again to deliver whatever of it hasn't been."""
        return self._store.retry(checked_id("ticket_id", ticket_id))

    def erase(self, customer_id: str, *, email: str | None = None) -> int:
        """Delete a customer's conversations and all that belongs to them. Returns how many there were.

        `email` adds the unverified conversations that are bound to that address.
        """
        bound = [] if email is None else unverified_with(self._store.database, checked_id("email", email).strip())
        return self._store.erasure.erase(checked_id("customer_id", customer_id), bound)

    def purge(self, older_than: timedelta) -> int:
        """Delete conversations that have been idle this long and have no open ticket. Returns how many."""
        if not isinstance(older_than, timedelta):
            raise InvalidInput("older_than must be a timedelta, such as timedelta(days=90).")
        return self._store.erasure.purge(self.seam.clock() - older_than)

    @property
    def _store(self) -> Store:
        return self.seam.store

    def _by(self, operator: str | None) -> tuple[str | None, datetime]:
        return optional_id("operator", operator), self.seam.clock()
