"""Times are seconds since the epoch. JSON is kept as text."""

from sqlalchemy import Index, text
from sqlmodel import Field

from support_agent.storage.tables.base import Table, core_table


def _where_set(name: str, *columns: str, unique: bool = False) -> Index:
    """An index of only the rows whose last column is set, so that the others cost nothing."""
    is_set = text(f"{columns[-1]} IS NOT NULL")
    return Index(name, *columns, unique=unique, sqlite_where=is_set, postgresql_where=is_set)


class ConversationRow(Table, table=True):
    __tablename__ = "support_conversations"
    __table_args__ = (_where_set("support_conversations_writing", "writing_since"),)

    id: str = Field(primary_key=True)
    customer_id: str | None = Field(index=True)
    taken_over: bool
    turns: int
    version: int
    memory: str
    ticket_id: str | None
    writing_since: float | None
    updated_at: float


class TurnRow(Table, table=True):
    __tablename__ = "support_turns"
    __table_args__ = (_where_set("support_turns_message", "conversation_id", "message_id", unique=True),)

    conversation_id: str = Field(primary_key=True, foreign_key="support_conversations.id", ondelete="CASCADE")
    number: int = Field(primary_key=True)
    at: float
    author: str
    message_id: str | None
    message: str
    turn: str
    trace: str


class OfferRow(Table, table=True):
    __tablename__ = "support_offers"

    id: str = Field(primary_key=True)
    conversation_id: str = Field(index=True, foreign_key="support_conversations.id", ondelete="CASCADE")
    key: str = Field(index=True)
    tool: str
    arguments: str
    status: str


class TicketRow(Table, table=True):
    __tablename__ = "support_tickets"

    id: str = Field(primary_key=True)
    conversation_id: str = Field(index=True, foreign_key="support_conversations.id", ondelete="CASCADE")
    reason: str
    status: str = Field(index=True)
    opened_at: float


class EscalationRow(Table, table=True):
    __tablename__ = "support_escalations"

    id: int | None = Field(default=None, primary_key=True)
    ticket_id: str = Field(index=True, foreign_key="support_tickets.id", ondelete="CASCADE")
    at: float
    reason: str
    message: str
    detail: str


conversations = core_table(ConversationRow)
turns = core_table(TurnRow)
offers = core_table(OfferRow)
tickets = core_table(TicketRow)
escalations = core_table(EscalationRow)
