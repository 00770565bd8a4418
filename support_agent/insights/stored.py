"""Reading conversations from the store, a few at a time, so that turns go on meanwhile and memory stays small."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import sqlalchemy as sa

from support_agent.insights.progress import Progress, quietly
from support_agent.storage.database import Database
from support_agent.storage.tables.conversations import conversations, tickets, turns
from support_agent.storage.tables.team import actions

_BATCH = 200
_c, _t, _k, _a = conversations.c, turns.c, tickets.c, actions.c
_THESE = sa.bindparam("ids", expanding=True, type_=sa.String)
_CONVERSATIONS = sa.select(_c.id, _c.customer_id, _c.channel, _c.memory, _c.taken_over).where(_c.id.in_(_THESE))
_TURNS = (
    sa.select(_t.conversation_id, _t.at, _t.author, _t.message, _t.turn, _t.trace, _t.helpful)
    .where(_t.conversation_id.in_(_THESE))
    .order_by(_t.conversation_id, _t.number)
)
_TICKETS = sa.select(_k.conversation_id, _k.reason).where(_k.conversation_id.in_(_THESE)).order_by(_k.id.desc())
_TAKEOVERS = sa.select(_a.conversation_id).where(_a.conversation_id.in_(_THESE), _a.kind == "took_over")


class StoredConversation(NamedTuple):
    id: str
    customer_id: str | None
    channel: str | None
    memory: str
    was_taken_over: bool
    ticket_reason: str | None
    """That of its first ticket."""
    turns: Sequence[Any]


def stored_conversations(
    database: Database, since: float | None, progress: Progress = quietly
) -> Iterator[StoredConversation]:
    """Those that have been active since then. Each customer's come together."""
    query = sa.select(_c.id).where(_c.turns > 0, sa.true() if since is None else _c.updated_at >= since)
    with database.transaction("bulk") as connection:
        ids = list(connection.scalars(query.order_by(_c.customer_id, _c.id)))
    for start in range(0, len(ids), _BATCH):
        progress("Reading", start, len(ids))
        yield from _read(database, ids[start : start + _BATCH])
    progress("Reading", len(ids), len(ids))


def _read(database: Database, ids: list[str]) -> list[StoredConversation]:
    these, said = {"ids": ids}, defaultdict(list)
    with database.transaction() as connection:
        for turn in connection.execute(_TURNS, these).all():
            said[turn[0]].append(turn[1:])
        reasons = {row[0]: row[1] for row in connection.execute(_TICKETS, these)}
        taken = set(connection.scalars(_TAKEOVERS, these))
        # Last, so that one which is erased meanwhile is left out.
        found = {
            key: StoredConversation(
                key, customer, channel, memory, taken_over or key in taken, reasons.get(key), said[key]
            )
            for key, customer, channel, memory, taken_over in connection.execute(_CONVERSATIONS, these)
        }
    return [found[key] for key in ids if key in found]
