"""Offers: offered, then attempted, then done or unknown. These functions are parts of a caller's transaction."""

import time
from contextlib import suppress

import sqlalchemy as sa
from pydantic_core import from_json

from support_agent.core.errors import Conflict
from support_agent.core.records import Escalation, Offer, OfferStatus, Standing
from support_agent.storage.database import Database
from support_agent.storage.statements import Session, Statement, given
from support_agent.storage.tables.conversations import conversations, offers

_o = offers.c
_THIS = _o.id == sa.bindparam("offer")
_HERE = _o.conversation_id == sa.bindparam("conversation")
_OPEN = _o.status == "offered"
_same = offers.alias("same")
_SAME_WRITE = _o.key == sa.select(_same.c.key).where(_same.c.id == sa.bindparam("offer")).scalar_subquery()

_ADD = Statement(offers.insert())
_CLAIM = Statement(offers.update().where(_THIS, _OPEN).values(status="attempted"))
_SETTLE = Statement(offers.update().where(_THIS).values(given("status")))
_VOID_SAME = Statement(offers.update().where(_SAME_WRITE, _OPEN).values(status="void"))
_VOID_HERE = Statement(offers.update().where(_HERE, _OPEN).values(status="void"))
_CLEAR_DOUBT = Statement(offers.update().where(_HERE, _o.status == "unknown").values(status="settled"))
_RUNNING = Statement(sa.select(_o.id, _o.tool, _o.arguments).where(_HERE, _o.status == "attempted"))
_OBSTACLES = Statement(
    sa.select(_o.status, _o.conversation_id, conversations.c.writing_since)
    .join(conversations)
    .where(_o.key == sa.bindparam("key"), (_o.status == "attempted") | (_o.status == "unknown") | (_THIS & ~_OPEN))
)


def standing(database: Database, conversation_id: str, key: str, offer_id: str | None, patience: float) -> Standing:
    """`patience` is how many seconds a write in another conversation may take before it is in doubt."""
    result: Standing = "clear"
    for status, where, since in database.read(_OBSTACLES, key=key, offer=offer_id):
        if status == "attempted" and where != conversation_id and since and abs(time.time() - since) < patience:
            return "running"
        result = "in_doubt" if result == "in_doubt" or status in ("attempted", "unknown") else "void"
    return result


def add(session: Session, conversation_id: str, offer: Offer) -> None:
    values = {"id": offer.id, "key": offer.key, "tool": offer.tool, "arguments": offer.arguments}
    session.change(_ADD, **values, conversation_id=conversation_id, status="offered")


def claim(session: Session, offer_id: str) -> None:
    with suppress(session.connection.dialect.loaded_dbapi.IntegrityError):  # the same write is running elsewhere
        if session.change(_CLAIM, offer=offer_id):
            return
    raise Conflict


def settle(session: Session, offer_id: str, status: OfferStatus) -> None:
    """Other offers of the same write rest on what was true before it ran, so they are void."""
    # In this order, or PostgreSQL could deadlock with a worker that is claiming one of them.
    session.change(_VOID_SAME, offer=offer_id)
    session.change(_SETTLE, offer=offer_id, status=status)


def void_all(session: Session, conversation_id: str) -> None:
    session.change(_VOID_HERE, conversation=conversation_id)


def any_running(session: Session, conversation_id: str) -> bool:
    return bool(session.rows(_RUNNING, conversation=conversation_id))


def abandon(session: Session, conversation_id: str) -> list[Escalation]:
    """Give up on the writes that never reported back, and say what a person has to check."""
    escalations = []
    for offer_id, tool, arguments in session.rows(_RUNNING, conversation=conversation_id):
        settle(session, offer_id, "unknown")
        write = {"tool": tool, "arguments": from_json(arguments), "idempotency_key": offer_id}
        escalations.append(Escalation(reason="write_unknown", evidence={"write": write}, missing=["its outcome"]))
    return escalations


def clear_doubt(session: Session, conversation_id: str) -> None:
    session.change(_CLEAR_DOUBT, conversation=conversation_id)
