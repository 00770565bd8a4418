"""The people who answer, and what each did."""

import secrets
import time
from datetime import UTC, datetime
from hashlib import sha256

import sqlalchemy as sa

from support_agent.core.errors import InvalidInput, NotFound
from support_agent.core.records import Action, ActionKind
from support_agent.storage.database import Database
from support_agent.storage.statements import Session, Statement, given
from support_agent.storage.tables.conversations import conversations
from support_agent.storage.tables.team import actions, operators

KEY_PREFIX = "op_"

_a, _o = actions.c, operators.c
_ADD = Statement(operators.insert(), "ON CONFLICT DO NOTHING")
_REVOKE = Statement(operators.delete().where(_o.name == sa.bindparam("name")))
_NAMES = Statement(sa.select(_o.name).order_by(_o.name))
_HOLDER = Statement(sa.select(_o.name).where(_o.key_digest == sa.bindparam("digest")))
_TURNS = sa.select(conversations.c.turns).where(conversations.c.id == sa.bindparam("conversation_id"))
_RECORD = Statement(
    actions.insert()
    .inline()
    .values(turns=_TURNS.scalar_subquery(), **given("conversation_id", "at", "kind", "operator"))
)
_ACTIONS = Statement(
    sa.select(_a.turns, _a.at, _a.kind, _a.operator).where(_a.conversation_id == sa.bindparam("key")).order_by(_a.id)
)


class Operators:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, name: str) -> str:
        """Returns their key. Only its digest is kept."""
        if not (isinstance(name, str) and name.strip() and len(name) <= 80 and name.isprintable()):
            raise InvalidInput("An operator's name must be 1 to 80 printable characters.")
        name, key = name.strip(), KEY_PREFIX + secrets.token_hex(24)
        if not self._database.change(_ADD, name=name, key_digest=_digest(key), added_at=time.time()):
            raise InvalidInput(f"There is already an operator called {name!r}. To replace their key, revoke it.")
        return key

    def revoke(self, name: str) -> None:
        """What they did keeps their name."""
        if not self._database.change(_REVOKE, name=name.strip()):
            raise NotFound(f"No operator is called {name!r}.")

    def names(self) -> list[str]:
        return [name for (name,) in self._database.read(_NAMES)]

    def with_key(self, key: str) -> str | None:
        return next((name for (name,) in self._database.read(_HOLDER, digest=_digest(key))), None)

    def actions(self, conversation_id: str) -> list[Action]:
        """Who took a conversation over, released it, or closed or reopened its ticket, oldest first."""
        return [
            Action(after=turns, at=datetime.fromtimestamp(at, UTC), kind=kind, operator=operator)
            for turns, at, kind, operator in self._database.read(_ACTIONS, key=conversation_id)
        ]


def record(session: Session, conversation_id: str, kind: ActionKind, operator: str | None, now: datetime) -> None:
    session.change(_RECORD, conversation_id=conversation_id, at=now.timestamp(), kind=kind, operator=operator)


def _digest(key: str) -> str:
    return sha256(key.encode()).hexdigest()
