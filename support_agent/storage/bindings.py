"""The only email address that a conversation may be verified with."""

import hmac

import sqlalchemy as sa

from support_agent.storage.database import Database
from support_agent.storage.statements import Statement
from support_agent.storage.tables.conversations import conversations
from support_agent.storage.tables.service import bindings

_c = bindings.c
_BIND = Statement(bindings.insert(), "ON CONFLICT DO NOTHING")
_BOUND = Statement(sa.select(_c.email_digest).where(_c.conversation_id == sa.bindparam("key")))
_ANONYMOUS = Statement(
    sa.select(_c.conversation_id, _c.email_digest).join(conversations).where(conversations.c.customer_id.is_(None))
)


def bind(database: Database, conversation_id: str, email: str, customer_id: str | None) -> None:
    """The first address stays. `customer_id` is whose it is, if that is known."""
    digest = _email_digest(conversation_id, email)
    database.change(_BIND, conversation_id=conversation_id, email_digest=digest, customer_id=customer_id)


def is_bound_to(database: Database, conversation_id: str, email: str) -> bool | None:
    """None if it is bound to no address."""
    bound = database.read(_BOUND, key=conversation_id)
    return next((digest == _email_digest(conversation_id, email) for (digest,) in bound), None)


def unverified_with(database: Database, email: str) -> list[str]:
    """The anonymous conversations that are bound to this address. Each digest has its own key, so all are read."""
    return [key for key, digest in database.read(_ANONYMOUS) if digest == _email_digest(key, email)]


def digest_in(conversation_id: str, secret: str) -> str:
    return hmac.digest(conversation_id.encode(), secret.encode(), "sha256").hex()


def _email_digest(conversation_id: str, email: str) -> str:
    return digest_in(conversation_id, email.casefold())
