"""Offers: offered, then attempted, then done or unknown. These functions are parts of a caller's transaction.

Each offer lists its locks. Two offers clash if they share a lock that either holds exclusively.
"""

import time
from contextlib import suppress
from typing import Any

import sqlalchemy as sa
from pydantic_core import from_json

from support_agent.core.errors import Conflict
from support_agent.core.limits import Limits
from support_agent.core.records import Escalation, Locks, Offer, OfferStatus, Standing
from support_agent.storage.database import Database
from support_agent.storage.statements import Session, Statement, given
from support_agent.storage.tables.conversations import conversations, locks, offers

_o, _l = offers.c, locks.c
_THIS = _o.id == sa.bindparam("offer")
_HERE = _o.conversation_id == sa.bindparam("conversation")
_OPEN = _o.status == "offered"
_ATTEMPTED = _o.status == "attempted"
_CLASHES = (_l.name == sa.bindparam("name")) & (_l.exclusive >= 1 - sa.bindparam("exclusive", type_=sa.Integer))

_ADD = Statement(offers.insert())
_CLAIM = Statement(offers.update().where(_THIS, _OPEN).values({"status": "attempted", **given("timeout")}))
_SETTLE = Statement(offers.update().where(_THIS).values(given("status")))
_VOID = Statement(offers.update().where(_THIS, _OPEN).values(status="void"))
_VOID_HERE = Statement(offers.update().where(_HERE, _OPEN).values(status="void"))
_CLEAR_DOUBT = Statement(offers.update().where(_HERE, _o.status == "unknown").values(status="settled"))
_MOVE = Statement(
    offers.update().where(_HERE, _ATTEMPTED).values(conversation_id=sa.bindparam("to"), key=_o.id, arguments="{}")
)
_RUNNING = Statement(sa.select(_o.id, _o.timeout).where(_HERE, _ATTEMPTED))
_WRITE = Statement(sa.select(_o.tool, _o.arguments).where(_THIS))
_HOME = Statement(sa.select(_o.conversation_id).where(_THIS))
_CLOSED = Statement(sa.select(_o.id).where(_THIS, ~_OPEN))

_LOCK = Statement(locks.insert())
_UNLOCK = Statement(locks.delete().where(_l.offer_id == sa.bindparam("offer")))
_LOCKS = Statement(sa.select(_l.name, _l.exclusive).where(_l.offer_id == sa.bindparam("offer")))
_RIVALS = Statement(sa.select(_o.id).join(locks).where(_CLASHES, _OPEN))
_OBSTACLES = Statement(
    sa.select(_o.id, _o.tool, _o.status, _o.timeout, _o.conversation_id, conversations.c.writing_since)
    .select_from(locks.join(offers).join(conversations))
    .where(_CLASHES, _ATTEMPTED | (_o.status == "unknown"))
)
_NUMBER = sa.func.hashtextextended(sa.bindparam("name", type_=sa.Text), sa.literal_column("0"))
_TAKE_TURN = {
    False: Statement(sa.select(sa.func.pg_advisory_xact_lock_shared(_NUMBER))),
    True: Statement(sa.select(sa.func.pg_advisory_xact_lock(_NUMBER))),
}


def standing(
    database: Database,
    conversation_id: str,
    wanted: Locks,
    offer_id: str | None,
    limits: Limits | None,
    done: str | None = None,
) -> Standing:
    """Without `limits`, the caller can't wait, so a write that is running elsewhere counts as in doubt.

    `done` is a write that this turn has finished, and not yet stored.
    """
    result = Standing("clear")
    for name, exclusive in wanted.items():
        for key, tool, status, timeout, where, since in database.read(_OBSTACLES, name=name, exclusive=int(exclusive)):
            if key == done:
                continue
            elsewhere = status == "attempted" and where != conversation_id
            if not (elsewhere and limits and since and not _overdue(since, timeout, limits)):
                return Standing("in_doubt", {"tool": tool, "idempotency_key": key})
            result = Standing("running")
    if offer_id and result.state == "clear" and database.read(_CLOSED, offer=offer_id):
        return Standing("void")
    return result


def overdue(database: Database, conversation_id: str, since: float, limits: Limits) -> bool:
    running = database.read(_RUNNING, conversation=conversation_id)
    return all(_overdue(since, timeout, limits) for _, timeout in running)


def longest_timeout(database: Database, conversation_id: str) -> float:
    return max((timeout or 0 for _, timeout in database.read(_RUNNING, conversation=conversation_id)), default=0)


def _overdue(since: float, timeout: float | None, limits: Limits) -> bool:
    return abs(time.time() - since) >= (timeout or limits.write_seconds) + limits.write_wait_seconds


def add(session: Session, conversation_id: str, offer: Offer) -> None:
    values = {"id": offer.id, "key": offer.key, "tool": offer.tool, "arguments": offer.arguments, "timeout": None}
    session.change(_ADD, **values, conversation_id=conversation_id, status="offered")
    _lock(session, offer.id, offer.locks)


def claim(session: Session, offer_id: str, wanted: Locks, timeout: float | None) -> None:
    """Claims that clash take turns, so the second sees the first. On SQLite the transaction has ensured that."""
    for name, exclusive in sorted(wanted.items()):
        if session.connection.dialect.name == "postgresql":
            session.rows(_TAKE_TURN[exclusive], name=name)
        if session.rows(_OBSTACLES, name=name, exclusive=int(exclusive)):
            raise Conflict
    with suppress(session.connection.dialect.loaded_dbapi.IntegrityError):  # the same write is running elsewhere
        if session.change(_CLAIM, offer=offer_id, timeout=timeout):
            session.change(_UNLOCK, offer=offer_id)  # the records may have changed since it was offered
            return _lock(session, offer_id, wanted)
    raise Conflict


def _lock(session: Session, offer_id: str, wanted: Locks) -> None:
    for name, exclusive in wanted.items():
        session.change(_LOCK, offer_id=offer_id, name=name, exclusive=int(exclusive))


def settle(session: Session, offer_id: str, status: OfferStatus) -> None:
    """Other offers on the same records rest on what was true before it ran, so they are void."""
    held = session.rows(_LOCKS, offer=offer_id)
    rivals = {key for name, exclusive in held for (key,) in session.rows(_RIVALS, name=name, exclusive=exclusive)}
    # In this order, or PostgreSQL could deadlock with a worker that is claiming or voiding one of them.
    for rival in sorted(rivals):
        if session.change(_VOID, offer=rival):
            session.change(_UNLOCK, offer=rival)
    session.change(_SETTLE, offer=offer_id, status=status)
    if status == "done":
        session.change(_UNLOCK, offer=offer_id)


def void_all(session: Session, conversation_id: str) -> None:
    session.change(_VOID_HERE, conversation=conversation_id)


def any_running(session: Session, conversation_id: str) -> bool:
    return bool(session.rows(_RUNNING, conversation=conversation_id))


def move_running(session: Session, conversation_id: str, to: str) -> None:
    """They keep their tool, their id and their locks, and lose their arguments."""
    session.change(_MOVE, conversation=conversation_id, to=to)


def home(session: Session, offer_id: str) -> str | None:
    return next((key for (key,) in session.rows(_HOME, offer=offer_id)), None)


def described(session: Session, offer_id: str) -> dict[str, Any]:
    """What a person needs in order to find out whether it ran."""
    [(tool, arguments)] = session.rows(_WRITE, offer=offer_id)
    return {"tool": tool, "arguments": from_json(arguments), "idempotency_key": offer_id}


def abandon(session: Session, conversation_id: str) -> list[Escalation]:
    """Give up on the writes that never reported back, and say what a person has to check."""
    escalations = []
    for offer_id, _ in session.rows(_RUNNING, conversation=conversation_id):
        settle(session, offer_id, "unknown")
        write = described(session, offer_id)
        escalations.append(Escalation(reason="write_unknown", evidence={"write": write}, missing=["its outcome"]))
    return escalations


def clear_doubt(session: Session, conversation_id: str) -> None:
    session.change(_CLEAR_DOUBT, conversation=conversation_id)
