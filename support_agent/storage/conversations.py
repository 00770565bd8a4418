"""Conversations, their turns and their offers.

Every change raises the conversation's version, and a turn commits only on the version that it read.
"""

import time
from datetime import UTC, datetime

import sqlalchemy as sa
from pydantic_core import from_json
from sqlalchemy.dialects import postgresql, sqlite

from support_agent.core.errors import Conflict, NotFound
from support_agent.core.records import Conversation, Escalation, Exchange, TurnRecord, new_id
from support_agent.core.turn import Turn
from support_agent.storage.database import Database
from support_agent.storage.tables.conversations import conversations, offers, turns
from support_agent.storage.tickets import add_escalation

_c = conversations.c
_LOAD = sa.select(*(_c[name] for name in Conversation._fields)).where(_c.id == sa.bindparam("key"))
_CHANGE = conversations.update().where(_c.id == sa.bindparam("key"), _c.version == sa.bindparam("seen"))
_ADD_TURN = turns.insert()
_FIND_TURN = sa.select(turns.c.message, turns.c.turn).where(
    turns.c.conversation_id == sa.bindparam("key"), turns.c.message_id == sa.bindparam("message_id")
)


class Conversations:
    def __init__(self, database: Database) -> None:
        self._database = database

    def start(self, conversation_id: str, customer_id: str | None, now: datetime) -> Conversation:
        new = Conversation(conversation_id, customer_id, False, 0, 0, "{}", None, None)
        insert = (sqlite if self._database.is_sqlite else postgresql).insert(conversations).on_conflict_do_nothing()
        with self._database.transaction() as connection:
            connection.execute(insert, {**new._asdict(), "updated_at": now.timestamp()})
            return _load(connection, conversation_id)

    def load(self, conversation_id: str) -> Conversation:
        with self._database.transaction() as connection:
            return _load(connection, conversation_id)

    def find_turn(self, conversation_id: str, message_id: str) -> tuple[str, Turn] | None:
        with self._database.transaction() as connection:
            row = connection.execute(_FIND_TURN, {"key": conversation_id, "message_id": message_id}).first()
        return None if row is None else (row.message, Turn.model_validate_json(row.turn))

    def commit(self, record: TurnRecord) -> None:
        """Store the turn with its offer and its ticket, or nothing at all."""
        before, turn, at = record.conversation, record.turn, record.at.timestamp()
        changes = {
            "customer_id": record.customer_id,
            "turns": before.turns + 1,
            "memory": record.memory,
            "ticket_id": turn.ticket.id if turn.ticket else before.ticket_id,
            "writing_since": None if record.attempt else before.writing_since,
            "updated_at": at,
        }
        row = {
            "conversation_id": before.id,
            "number": before.turns + 1,
            "at": at,
            "author": "agent",
            "message_id": record.message_id,
            "message": record.message,
            "turn": turn.model_dump_json(),
            "trace": record.trace,
        }
        with self._database.transaction() as connection:
            _change(connection, before, **changes)
            connection.execute(_ADD_TURN, row)
            if offer := record.offer:
                values = {"id": offer.id, "key": offer.key, "tool": offer.tool, "arguments": offer.arguments}
                connection.execute(offers.insert(), {**values, "conversation_id": before.id, "status": "offered"})
            if record.attempt:
                offer_id, status = record.attempt
                connection.execute(offers.update().where(offers.c.id == offer_id), {"status": status})
            if turn.ticket:
                for escalation in record.escalations:
                    add_escalation(connection, before.id, turn.ticket.id, escalation, record.message, at)

    def is_blocked(self, key: str, offer_id: str | None) -> bool:
        """Whether this write's outcome is still in doubt, in any conversation, or this offer was already used."""
        in_doubt = (offers.c.key == key) & offers.c.status.in_(["attempted", "unknown"])
        used = (offers.c.id == (offer_id or "")) & (offers.c.status != "offered")
        with self._database.transaction() as connection:
            return connection.scalar(sa.select(offers.c.id).where(in_doubt | used).limit(1)) is not None

    def claim(self, conversation: Conversation, offer_id: str) -> Conversation:
        """Commit the attempt before the write runs. Of two workers with the same yes, one gets a Conflict."""
        take = offers.update().where(offers.c.id == offer_id, offers.c.status == "offered")
        with self._database.transaction() as connection:
            _change(connection, conversation, writing_since=time.time())
            if not connection.execute(take, {"status": "attempted"}).rowcount:
                raise Conflict
            return _load(connection, conversation.id)

    def abandon_write(self, conversation: Conversation, now: datetime) -> None:
        """Turn a write that never reported back into a ticket."""
        ticket_id = conversation.ticket_id or new_id("tkt")
        unfinished = (offers.c.conversation_id == conversation.id) & (offers.c.status == "attempted")
        with self._database.transaction() as connection:
            _change(connection, conversation, writing_since=None, ticket_id=ticket_id)
            for offer in connection.execute(sa.select(offers).where(unfinished)).all():
                write = {"tool": offer.tool, "arguments": from_json(offer.arguments), "idempotency_key": offer.id}
                escalation = Escalation(reason="write_unknown", evidence={"write": write}, missing=["its outcome"])
                add_escalation(connection, conversation.id, ticket_id, escalation, "", now.timestamp())
            connection.execute(offers.update().where(unfinished), {"status": "unknown"})

    def writing_longer_than(self, seconds: float) -> list[Conversation]:
        stalled = sa.select(*_LOAD.selected_columns).where(_c.writing_since < time.time() - seconds)
        with self._database.transaction() as connection:
            return [Conversation(*row) for row in connection.execute(stalled)]

    def identify(self, conversation_id: str, customer_id: str) -> Conversation:
        anonymous = conversations.update().where(_c.id == conversation_id, _c.customer_id.is_(None))
        with self._database.transaction() as connection:
            connection.execute(anonymous.values(customer_id=customer_id, version=_c.version + 1))
            return _load(connection, conversation_id)

    def set_taken_over(self, conversation_id: str, taken_over: bool) -> Conversation:
        """Either way the agent forgets what was pending, which voids any open offer."""
        change = conversations.update().where(_c.id == conversation_id, _c.taken_over != taken_over)
        with self._database.transaction() as connection:
            connection.execute(change.values(taken_over=taken_over, memory="{}", version=_c.version + 1))
            return _load(connection, conversation_id)

    def add_operator_reply(self, conversation_id: str, turn: Turn, now: datetime) -> None:
        count = conversations.update().where(_c.id == conversation_id)
        row = {"author": "operator", "message": "", "turn": turn.model_dump_json(), "trace": "[]"}
        with self._database.transaction() as connection:
            connection.execute(count.values(turns=_c.turns + 1, version=_c.version + 1, updated_at=now.timestamp()))
            number = _load(connection, conversation_id).turns
            connection.execute(
                _ADD_TURN, {**row, "conversation_id": conversation_id, "number": number, "at": now.timestamp()}
            )

    def history(self, conversation_id: str, after: int) -> list[Exchange]:
        query = turns.select().where(turns.c.conversation_id == conversation_id, turns.c.number > after)
        with self._database.transaction() as connection:
            _load(connection, conversation_id)
            rows = connection.execute(query.order_by(turns.c.number)).all()
        return [
            Exchange(
                number=row.number,
                at=datetime.fromtimestamp(row.at, UTC),
                author=row.author,
                message=row.message,
                turn=Turn.model_validate_json(row.turn),
                trace=from_json(row.trace),
            )
            for row in rows
        ]

    def erase(self, customer_id: str) -> int:
        with self._database.transaction() as connection:
            erased = connection.execute(conversations.delete().where(_c.customer_id == customer_id)).rowcount
        self._database.scrub()
        return erased

    def purge(self, before: datetime) -> int:
        idle = conversations.delete().where(
            _c.updated_at < before.timestamp(), _c.ticket_id.is_(None), _c.writing_since.is_(None)
        )
        with self._database.transaction() as connection:
            purged = connection.execute(idle).rowcount
        self._database.scrub()
        return purged


def _load(connection: sa.Connection, conversation_id: str) -> Conversation:
    row = connection.execute(_LOAD, {"key": conversation_id}).first()
    if row is None:
        raise NotFound(f"No conversation has the id {conversation_id!r}. Begin one with agent.start().")
    return Conversation(*row)


def _change(connection: sa.Connection, seen: Conversation, **values: object) -> None:
    values |= {"key": seen.id, "seen": seen.version, "version": seen.version + 1}
    if not connection.execute(_CHANGE, values).rowcount:
        raise Conflict
