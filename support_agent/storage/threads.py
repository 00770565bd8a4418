"""Each channel conversation's inbox and outbox. Its times are the machine's own, not the agent's clock.

One worker at a time holds a thread, by a lease that lapses if the worker dies. Whatever it changes is conditional on
still holding it. Every transaction locks the thread's row first.
"""

import secrets
import time
from collections.abc import Collection, Sequence
from typing import NamedTuple

import sqlalchemy as sa

from support_agent.core.errors import Conflict
from support_agent.core.outgoing import Reply
from support_agent.storage.database import Database
from support_agent.storage.statements import Session, Statement, given
from support_agent.storage.tables.channels import cursors, events, sends, threads
from support_agent.storage.tables.conversations import conversations

LEASE_SECONDS = 10.0
_LOOK_AHEAD = 200


class Lease(NamedTuple):
    conversation_id: str
    channel: str
    holder: str
    state: str
    failures: int


class Queued(NamedTuple):
    id: int
    at: float
    body: str
    tried_at: float | None = None


class Delivered(NamedTuple):
    turn: int
    sent_at: float
    receipt: str
    receipt_at: float | None


_t, _e, _s, _c = threads.c, events.c, sends.c, cursors.c
_KEY, _NOW = sa.bindparam("conversation", type_=sa.String), sa.bindparam("now", type_=sa.Float)
_THIS = threads.update().where(_t.conversation_id == _KEY)
_HELD = _THIS.where(_t.holder == sa.bindparam("token"))
_TOUCH = Statement(conversations.update().where(conversations.c.id == _KEY).values(given("updated_at")))
_OPEN = Statement(threads.insert(), "ON CONFLICT DO NOTHING")
_WAKE = Statement(_THIS.values(due_at=sa.func.coalesce(_t.due_at, _NOW)))
_DUE = Statement(
    sa.select(_t.conversation_id)
    .where(_t.due_at <= _NOW, _t.channel == sa.bindparam("name"))
    .order_by(_t.due_at)
    .limit(64)
)
_CLAIM = Statement(_THIS.where(_t.due_at <= _NOW).values(given("holder", "due_at")).returning(_t.state, _t.failures))
_RENEW = Statement(_HELD.values(given("due_at")))
_SAVE = Statement(_HELD.values(given("state", "failures")))
_RELEASE = Statement(_HELD.values({"holder": sa.null(), **given("due_at", "failures")}))

_ADD_EVENT = Statement(
    events.insert().inline().values(given("conversation_id", "key", "received_at", "body")), "ON CONFLICT DO NOTHING"
)
_INBOX = Statement(
    sa.select(_e.id, _e.received_at, _e.body)
    .where(_e.conversation_id == _KEY, _e.body.is_not(None))
    .order_by(_e.id)
    .limit(_LOOK_AHEAD)
)
_HANDLED = Statement(events.update().where(_e.id == sa.bindparam("row")).values(body=sa.null()))

_ADD_SEND = Statement(sends.insert().inline().values(given("conversation_id", "queued_at", "body")))
_OUTBOX = Statement(
    sa.select(_s.id, _s.queued_at, _s.body, _s.sent_at)
    .where(_s.conversation_id == _KEY, _s.body.is_not(None))
    .order_by(_s.id)
)
_TRIED = Statement(sends.update().where(_s.id == sa.bindparam("row")).values(sent_at=_NOW))
_DELIVERED = Statement(
    sends.update().where(_s.id == sa.bindparam("row")).values({"body": sa.null(), **given(*Delivered._fields)})
)
_DROP = Statement(sends.delete().where(_s.id == sa.bindparam("row")))
_RECEIPTS = Statement(
    sa.select(*(_s[name] for name in Delivered._fields))
    .where(_s.conversation_id == _KEY, _s.body.is_(None))
    .order_by(_s.id.desc())
    .limit(_LOOK_AHEAD)
)

_CURSOR = cursors.update().where(_c.channel == sa.bindparam("name"))
_ADD_CURSOR = Statement(cursors.insert(), "ON CONFLICT DO NOTHING")
_CLAIM_CURSOR = Statement(_CURSOR.where(_c.due_at <= _NOW).values(given("due_at")).returning(_c.cursor))
_SAVE_CURSOR = Statement(_CURSOR.values(given("cursor", "due_at")))


class Threads:
    def __init__(self, database: Database) -> None:
        self._database = database

    def receive(
        self,
        conversation_id: str,
        channel: str,
        sender: str | None,
        state: str,
        at: float,
        new: Sequence[tuple[str, str]],
    ) -> None:
        """Store events, each as its key and body. `at` keeps the conversation from being purged as idle."""
        with self._database.write() as session:
            if not session.change(_TOUCH, conversation=conversation_id, updated_at=at):
                return  # it has just been erased
            blank = {"due_at": None, "holder": None, "failures": 0, "sender_digest": sender}
            session.change(_OPEN, conversation_id=conversation_id, channel=channel, state=state, **blank)
            session.change(_WAKE, conversation=conversation_id, now=(now := time.time()))
            for key, body in new:
                session.change(_ADD_EVENT, conversation_id=conversation_id, key=key, received_at=now, body=body)

    def claim(self, channel: str, limit: int) -> list[Lease]:
        """Threads that have something to do and that no worker holds, longest waiting first."""
        leases = []
        for (key,) in self._database.read(_DUE, name=channel, now=time.time())[:limit]:
            holder, now = secrets.token_hex(8), time.time()
            with self._database.write() as session:
                rows = session.rows(_CLAIM, conversation=key, now=now, holder=holder, due_at=now + LEASE_SECONDS)
            leases += [Lease(key, channel, holder, *row) for row in rows]
        return leases

    def renew(self, leases: Collection[Lease]) -> None:
        with self._database.write() as session:
            due_at = time.time() + LEASE_SECONDS
            for lease in sorted(leases):
                session.change(_RENEW, **_held(lease), due_at=due_at)

    def sending(self, lease: Lease, row: int) -> None:
        """Recorded first, so that whoever tries it again knows that it may have arrived."""
        with self._database.write() as session:
            if not session.change(_RENEW, **_held(lease), due_at=time.time() + LEASE_SECONDS):
                raise Conflict
            session.change(_TRIED, row=row, now=time.time())

    def release(self, lease: Lease, failures: int = 0, wait: float = 0) -> None:
        """It stays due if anything is left to do."""
        with self._database.write() as session:
            session.change(_RENEW, **_held(lease), due_at=None)
            key = lease.conversation_id
            busy = session.rows(_INBOX, conversation=key) or session.rows(_OUTBOX, conversation=key)
            session.change(_RELEASE, **_held(lease), due_at=time.time() + wait if busy else None, failures=failures)

    def inbox(self, conversation_id: str) -> list[Queued]:
        return [Queued(*row) for row in self._database.read(_INBOX, conversation=conversation_id)]

    def outbox(self, conversation_id: str) -> list[Queued]:
        return [Queued(*row) for row in self._database.read(_OUTBOX, conversation=conversation_id)]

    def delivered(self, conversation_id: str) -> list[Delivered]:
        """The latest replies, newest first."""
        return [Delivered(*row) for row in self._database.read(_RECEIPTS, conversation=conversation_id)]

    def handled(self, lease: Lease, state: str, rows: Sequence[int], outgoing: Sequence[str]) -> None:
        """Events are marked, and what answers them is queued, together or not at all."""
        with self._database.write() as session:
            _save(session, lease, state, outgoing)
            for row in rows:
                session.change(_HANDLED, row=row)

    def sent(self, lease: Lease, state: str, row: int, reply: Delivered | None, instead: Sequence[str] = ()) -> None:
        with self._database.write() as session:
            _save(session, lease, state, instead)
            if reply:
                session.change(_DELIVERED, row=row, **reply._asdict())
            else:
                session.change(_DROP, row=row)

    def claim_cursor(self, channel: str, seconds: float) -> str | None:
        """None if it isn't time to poll, or another worker is at it."""
        with self._database.write() as session:
            session.change(_ADD_CURSOR, channel=channel, cursor="", due_at=0)
            rows = session.rows(_CLAIM_CURSOR, name=channel, now=time.time(), due_at=time.time() + seconds)
        return str(rows[0][0]) if rows else None

    def save_cursor(self, channel: str, cursor: str, wait: float) -> None:
        self._database.change(_SAVE_CURSOR, name=channel, cursor=cursor, due_at=time.time() + wait)


def forward(session: Session, conversation_id: str, reply: Reply) -> None:
    """Part of a caller's transaction: queue a reply, if the conversation is on a channel."""
    if session.change(_WAKE, conversation=conversation_id, now=time.time()):
        session.change(_ADD_SEND, conversation_id=conversation_id, queued_at=time.time(), body=reply.model_dump_json())


def _save(session: Session, lease: Lease, state: str, outgoing: Sequence[str]) -> None:
    if not session.change(_SAVE, **_held(lease), state=state, failures=0):
        raise Conflict
    for body in outgoing:
        session.change(_ADD_SEND, conversation_id=lease.conversation_id, queued_at=time.time(), body=body)


def _held(lease: Lease) -> dict[str, str]:
    return {"conversation": lease.conversation_id, "token": lease.holder}
