"""Conversations and their turns.

Every change raises the conversation's version, and a turn commits only on the version that it read.
"""

import time
from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa
from pydantic_core import from_json

from support_agent.core.errors import Conflict, NotFound
from support_agent.core.limits import Limits
from support_agent.core.records import Conversation, Escalation, Exchange, Locks, Standing, TurnRecord, new_id
from support_agent.core.turn import Turn
from support_agent.storage import offers
from support_agent.storage.conversation_rows import (
    ADD_TURNS,
    ALL,
    ERASE,
    FIND_TURN,
    HOLD,
    LOAD,
    NEXT_VERSION,
    SAID,
    START,
    THIS,
    from_row,
    load_in,
    no_such,
    only,
    to_row,
)
from support_agent.storage.database import Database
from support_agent.storage.statements import ForRows, Session, Statement, given
from support_agent.storage.tables.conversations import conversations, turns
from support_agent.storage.tickets import Tickets

_c, _t = conversations.c, turns.c


def _unchanged(key: Any, seen: Any, owner: Any) -> sa.Update:
    """The customer too, because an erased conversation's id can be started again for someone else."""
    same = (_c.id == key, _c.version == seen, _c.customer_id.is_not_distinct_from(owner))
    return conversations.update().where(*same).values(version=_c.version + 1)


def _advance(row: Any) -> sa.Update:
    changes = {name: row[name] for name in ("memory", "ticket_id", "updated_at")}
    return _unchanged(row["key"], row["seen"], row["owner"]).values(turns=_c.turns + 1, **changes)


_IF_UNCHANGED = _unchanged(sa.bindparam("key"), sa.bindparam("seen"), sa.bindparam("owner", type_=sa.String))
_STALLED = Statement(ALL.where(_c.writing_since < sa.bindparam("before")))
_LOAD_EACH = ForRows(lambda row: ALL.where(_c.id == row["key"]), key=_c.id)
_ADVANCE = ForRows(
    _advance,
    key=_c.id,
    seen=_c.version,
    owner=_c.customer_id,
    memory=_c.memory,
    ticket_id=_c.ticket_id,
    updated_at=_c.updated_at,
)
_DETECTED = Statement(conversations.update().where(THIS).values(given("language")))
_SET_LANGUAGE = Statement(NEXT_VERSION.values(given("language", "language_is_set")))
_BEGIN_WRITING = Statement(_IF_UNCHANGED.values(given("writing_since")))
_ABANDON_WRITING = Statement(_IF_UNCHANGED.values(writing_since=sa.null(), indexed_to=0, **given("ticket_id")))
_END_WRITING = Statement(conversations.update().where(THIS).values(writing_since=sa.null()))
_IDENTIFY = Statement(NEXT_VERSION.where(_c.customer_id.is_(None)).values({**given("customer_id"), "indexed_to": 0}))
_VOUCH = Statement(_IF_UNCHANGED.values(given("account_id", "roles", "account_since", "memory")))
_SET_TICKET = Statement(NEXT_VERSION.values(given("ticket_id")))

_HISTORY = Statement(
    sa.select(_t.number, _t.at, _t.author, _t.message, _t.turn, _t.trace, _t.message_id, _t.operator, _t.helpful)
    .where(SAID, _t.number > sa.bindparam("after"))
    .order_by(_t.number)
)
_RATE = Statement(
    turns.update().where(SAID, _t.number == sa.bindparam("turn_number"), _t.author == "agent").values(given("helpful"))
)


class Conversations:
    def __init__(self, database: Database, tickets: Tickets) -> None:
        self._database, self._tickets = database, tickets

    def start(
        self, conversation_id: str, customer_id: str | None, now: datetime, channel: str | None = None
    ) -> Conversation:
        new = Conversation(conversation_id, customer_id, False, 0, 0, "{}", None, None, channel)
        created = self._database.change(START, **to_row(new), updated_at=now.timestamp())
        return new if created else self.load(conversation_id)

    def load(self, conversation_id: str) -> Conversation:
        return only(self._database.read(LOAD, key=conversation_id), conversation_id)

    def load_each(self, keys: list[str]) -> list[Conversation | NotFound]:
        found = {row[0]: row for row in self._database.read_for(_LOAD_EACH, [{"key": key} for key in keys])}
        return [from_row(found[key]) if key in found else no_such(key) for key in keys]

    def load_if_quick(self, conversation_id: str) -> Conversation | None:
        """Spares an async turn the hop to a thread, which costs many times what this read does."""
        return self._database.read_if_quick(lambda: self.load(conversation_id))

    def find_turn(self, conversation_id: str, message_id: str) -> tuple[str, Turn, int] | None:
        for message, turn, number in self._database.read(FIND_TURN, key=conversation_id, message_id=message_id):
            return message, _numbered(turn, number), number
        return None

    def commit(self, records: list[TurnRecord]) -> list[Conflict | None]:
        """Store each turn with its offer, its ticket and that ticket's outbox rows, or nothing of it."""
        firsts = {record.conversation.id: record for record in reversed(records)}  # a second has been overtaken
        advances = [_advance_row(firsts[key]) for key in sorted(firsts)]  # so that two workers lock in the same order
        with self._database.write("shared" if len(records) > 1 else "write") as session:
            current = {key: firsts[key] for (key,) in session.for_rows(_ADVANCE, advances)}
            session.for_rows(ADD_TURNS, [_turn_row(record) for record in current.values()])
            for record in current.values():
                self._add_effects(session, record)
            return [
                None if current.get(each.conversation.id) is each or self._settle_erased(session, each) else Conflict()
                for each in records
            ]

    def _add_effects(self, session: Session, record: TurnRecord) -> None:
        before = record.conversation
        if record.customer_id != before.customer_id:
            session.change(_IDENTIFY, key=before.id, customer_id=record.customer_id)
        if record.language != before.language and not before.language_is_set:
            session.change(_DETECTED, key=before.id, language=record.language)
        if record.attempt:
            offers.settle(session, *record.attempt)
            if not offers.any_running(session, before.id):  # a slow write may report back during a later one
                session.change(_END_WRITING, key=before.id)
        if record.offer:
            offers.add(session, before.id, record.offer)
        if record.escalations:
            escalations = _naming_the_write(session, record, record.escalations)
            self._tickets.add(session, load_in(session, before.id), escalations, record.message, record.at.timestamp())

    def _settle_erased(self, session: Session, record: TurnRecord) -> bool:
        """If the conversation was erased during its write, store the write's outcome and nothing of the customer."""
        home = offers.home(session, record.attempt[0]) if record.attempt else None
        if not (record.attempt and home and home != record.conversation.id):
            return False
        session.rows(HOLD, key=home)
        offers.settle(session, *record.attempt)
        session.change(_END_WRITING, key=home)
        ticket_id = load_in(session, home).ticket_id
        if ticket := record.turn.ticket:
            fresh = new_id("tkt") if record.conversation.ticket_id else ticket.id  # an erased ticket's id isn't reused
            session.change(_SET_TICKET, key=home, ticket_id=ticket_id or fresh)
            bare = _naming_the_write(session, record, [Escalation(reason=each.reason) for each in record.escalations])
            self._tickets.add(session, load_in(session, home), bare, "", record.at.timestamp())
        elif not ticket_id:
            session.change(ERASE, key=home)
        return True

    def standing(
        self, conversation_id: str, locks: Locks, offer_id: str | None, limits: Limits | None, done: str | None = None
    ) -> Standing:
        return offers.standing(self._database, conversation_id, locks, offer_id, limits, done)

    def overdue(self, conversation: Conversation, limits: Limits) -> bool:
        """Whether its write has had all of its time, and some more in which to store the turn."""
        return offers.overdue(self._database, conversation.id, conversation.writing_since or 0, limits)

    def claim(self, conversation: Conversation, offer_id: str, locks: Locks, timeout: float | None) -> Conversation:
        """Commit the attempt before the write runs. Of two workers on one record, one gets a Conflict."""
        with self._database.write() as session:
            _change(session, _BEGIN_WRITING, conversation, writing_since=time.time())
            offers.claim(session, offer_id, locks, timeout)
            return load_in(session, conversation.id)

    def abandon_write(self, conversation: Conversation, now: datetime) -> None:
        """Turn a write that never reported back into a ticket."""
        ticket_id = conversation.ticket_id or new_id("tkt")
        with self._database.write() as session:
            _change(session, _ABANDON_WRITING, conversation, ticket_id=ticket_id)
            escalations = offers.abandon(session, conversation.id)
            self._tickets.add(session, load_in(session, conversation.id), escalations, "", now.timestamp())

    def writing_longer_than(self, seconds: float) -> list[Conversation]:
        """Or than twice its tool's own timeout, if that is more."""
        now = time.time()
        stalled = map(from_row, self._database.read(_STALLED, before=now - seconds))
        return [c for c in stalled if now - (c.writing_since or 0) > 2 * offers.longest_timeout(self._database, c.id)]

    def identify(self, conversation_id: str, customer_id: str) -> Conversation:
        with self._database.write() as session:
            session.change(_IDENTIFY, key=conversation_id, customer_id=customer_id)
            return load_in(session, conversation_id)

    def set_language(self, conversation_id: str, language: str | None) -> Conversation:
        with self._database.write() as session:
            session.change(_SET_LANGUAGE, key=conversation_id, language=language, language_is_set=bool(language))
            return load_in(session, conversation_id)

    def vouch(self, seen: Conversation, account_id: str | None, roles: tuple[str, ...]) -> Conversation:
        """Any open offer is void. On leaving an account, the agent forgets what was pending and discussed."""
        leaves = seen.account_id not in (None, account_id)
        since, memory = (seen.turns, "{}") if leaves else (seen.account_since, seen.memory)
        values = {"account_id": account_id, "roles": "\n".join(roles), "account_since": since, "memory": memory}
        with self._database.write() as session:
            _change(session, _VOUCH, seen, **values)
            offers.void_all(session, seen.id)
            return load_in(session, seen.id)

    def rate(self, conversation_id: str, number: int, helpful: bool) -> None:
        if not self._database.change(_RATE, key=conversation_id, turn_number=number, helpful=helpful):
            raise NotFound(f"The conversation {conversation_id!r} has no reply from the agent numbered {number}.")

    def history(self, conversation_id: str, after: int) -> list[Exchange]:
        after = max(0, min(after, self.load(conversation_id).turns))
        return [
            Exchange(
                number=number,
                at=datetime.fromtimestamp(at, UTC),
                author=author,
                message=message,
                turn=_numbered(turn, number),
                trace=from_json(trace),
                message_id=message_id,
                operator=operator,
                helpful=helpful,
            )
            for number, at, author, message, turn, trace, message_id, operator, helpful in self._database.read(
                _HISTORY, key=conversation_id, after=after
            )
        ]


def _numbered(stored: str, number: int) -> Turn:
    """0.1.0 stored a turn without its number."""
    turn = Turn.model_validate_json(stored)
    return turn if turn.number == number else turn.model_copy(update={"number": number})


def _advance_row(record: TurnRecord) -> dict[str, Any]:
    before, ticket = record.conversation, record.turn.ticket
    return {
        "key": before.id,
        "seen": before.version,
        "owner": before.customer_id,
        "memory": record.memory,
        "ticket_id": ticket.id if ticket else before.ticket_id,
        "updated_at": record.at.timestamp(),
    }


def _turn_row(record: TurnRecord) -> dict[str, Any]:
    return {
        "conversation_id": record.conversation.id,
        "number": record.conversation.turns + 1,
        "at": record.at.timestamp(),
        "author": "agent",
        "message_id": record.message_id,
        "message": record.message,
        "turn": record.turn.model_dump_json(),
        "trace": record.trace,
        "operator": None,
    }


def _naming_the_write(session: Session, record: TurnRecord, escalations: list[Escalation]) -> list[Escalation]:
    if not record.attempt:
        return escalations
    write = {"write": offers.described(session, record.attempt[0])}
    return [
        each.model_copy(update={"evidence": each.evidence | write}) if each.reason == "write_unknown" else each
        for each in escalations
    ]


def _change(session: Session, statement: Statement, seen: Conversation, **values: object) -> None:
    if not session.change(statement, key=seen.id, seen=seen.version, owner=seen.customer_id, **values):
        raise Conflict
