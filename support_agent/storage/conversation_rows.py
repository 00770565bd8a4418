"""The statements on conversations and turns that the agent, its operators and erasure all use."""

from typing import Any

import sqlalchemy as sa

from support_agent.core.errors import NotFound
from support_agent.core.records import Conversation
from support_agent.storage.statements import ForRows, Session, Statement, given
from support_agent.storage.tables.conversations import conversations, turns

_c, _t = conversations.c, turns.c
ALL = sa.select(*(_c[name] for name in Conversation._fields))
THIS = _c.id == sa.bindparam("key")
NEXT_VERSION = conversations.update().where(THIS).values(version=_c.version + 1)
START = Statement(conversations.insert().values(given(*Conversation._fields, "updated_at")), "ON CONFLICT DO NOTHING")
LOAD = Statement(ALL.where(THIS))
HOLD = Statement(NEXT_VERSION.returning(_c.writing_since))
ERASE = Statement(conversations.delete().where(THIS))

SAID = _t.conversation_id == sa.bindparam("key")
ADD_TURNS = ForRows(
    lambda row: turns.insert().from_select(list(row), sa.select(*row.values())),
    **{column.name: column for column in _t if column is not _t.helpful},
)
FIND_TURN = Statement(
    sa.select(_t.message, _t.turn, _t.number).where(SAID, _t.message_id == sa.bindparam("message_id"))
)


def from_row(row: Any) -> Conversation:
    stored = Conversation(*row)
    return stored._replace(
        taken_over=bool(stored.taken_over),
        roles=tuple(str(stored.roles or "").splitlines()),
        account_since=stored.account_since or 0,
        language_is_set=bool(stored.language_is_set),
    )


def to_row(conversation: Conversation) -> dict[str, Any]:
    return conversation._asdict() | {"roles": "\n".join(conversation.roles)}


def only(rows: list[Any], conversation_id: str) -> Conversation:
    if not rows:
        raise no_such(conversation_id)
    return from_row(rows[0])


def no_such(conversation_id: str) -> NotFound:
    return NotFound(f"No conversation has the id {conversation_id!r}. Begin one with agent.start().")


def load_in(session: Session, conversation_id: str) -> Conversation:
    return only(session.rows(LOAD, key=conversation_id), conversation_id)
