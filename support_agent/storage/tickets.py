"""Tickets, and the escalations that make them up."""

from collections import defaultdict
from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa
from pydantic_core import from_json

from support_agent.core.errors import NotFound
from support_agent.core.records import Escalation, Ticket
from support_agent.storage.database import Database
from support_agent.storage.tables.conversations import conversations, escalations, offers, tickets, turns


def add_escalation(
    connection: sa.Connection, conversation_id: str, ticket_id: str, escalation: Escalation, message: str, at: float
) -> None:
    """Part of the caller's transaction. The first escalation opens the ticket."""
    if connection.scalar(sa.select(tickets.c.id).where(tickets.c.id == ticket_id)) is None:
        ticket = {"id": ticket_id, "conversation_id": conversation_id, "status": "open", "opened_at": at}
        connection.execute(tickets.insert(), {**ticket, "reason": escalation.reason})
    row = {"ticket_id": ticket_id, "at": at, "reason": escalation.reason, "message": message}
    connection.execute(escalations.insert(), {**row, "detail": escalation.model_dump_json()})


class Tickets:
    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, ticket_id: str) -> Ticket:
        if found := self._read(tickets.select().where(tickets.c.id == ticket_id)):
            return found[0]
        raise NotFound(f"No ticket has the id {ticket_id!r}.")

    def page(self, status: str | None, after: str | None, limit: int | None) -> list[Ticket]:
        query = tickets.select().where(tickets.c.id > (after or "")).order_by(tickets.c.id).limit(limit)
        return self._read(query.where(tickets.c.status == status) if status else query)

    def close(self, ticket_id: str) -> Ticket:
        """A person has dealt with it, so a write whose outcome was in doubt may be offered again."""
        conversation_id = self.get(ticket_id).conversation_id
        holder = conversations.update().where(
            conversations.c.id == conversation_id, conversations.c.ticket_id == ticket_id
        )
        in_doubt = offers.update().where(offers.c.conversation_id == conversation_id, offers.c.status == "unknown")
        with self._database.transaction() as connection:
            if connection.execute(holder.values(ticket_id=None, version=conversations.c.version + 1)).rowcount:
                connection.execute(tickets.update().where(tickets.c.id == ticket_id), {"status": "closed"})
                connection.execute(in_doubt, {"status": "settled"})
        return self.get(ticket_id)

    def _read(self, query: sa.Select[Any]) -> list[Ticket]:
        chosen = query.subquery()
        details = defaultdict(list)
        transcripts: dict[str, list[tuple[str, str]]] = defaultdict(list)
        heads = sa.select(chosen, conversations.c.customer_id).join(conversations).order_by(chosen.c.id)
        parts = sa.select(escalations).where(escalations.c.ticket_id.in_(sa.select(chosen.c.id)))
        said = turns.select().where(turns.c.conversation_id.in_(sa.select(chosen.c.conversation_id)))
        with self._database.transaction() as connection:
            rows = connection.execute(heads).all()
            for part in connection.execute(parts.order_by(escalations.c.id)):
                details[part.ticket_id].append(Escalation.model_validate_json(part.detail))
            for turn in connection.execute(said.order_by(turns.c.number)):
                lines = [("customer", turn.message), (turn.author, from_json(turn.turn)["reply"])]
                transcripts[turn.conversation_id] += [line for line in lines if line[1]]
        return [
            Ticket(
                id=row.id,
                conversation_id=row.conversation_id,
                customer_id=row.customer_id,
                reason=row.reason,
                status=row.status,
                delivery="stored",
                opened_at=datetime.fromtimestamp(row.opened_at, UTC),
                escalations=details[row.id],
                transcript=transcripts[row.conversation_id],
            )
            for row in rows
        ]
