"""What a person does to a conversation: takes it over, replies, and closes or reopens its ticket."""

from datetime import datetime

import sqlalchemy as sa
from pydantic_core import from_json

from support_agent.core.errors import InvalidInput, MessageIdReused, Unread
from support_agent.core.outgoing import Reply
from support_agent.core.records import Conversation, new_id
from support_agent.core.turn import Turn
from support_agent.storage import offers, operators
from support_agent.storage.conversation_rows import (
    ADD_TURNS,
    FIND_TURN,
    HOLD,
    NEXT_VERSION,
    SAID,
    THIS,
    load_in,
)
from support_agent.storage.database import Database
from support_agent.storage.statements import Session, Statement, given
from support_agent.storage.tables.conversations import conversations, turns
from support_agent.storage.threads import forward
from support_agent.storage.tickets import Tickets

_c, _t = conversations.c, turns.c
_HAND_OVER = Statement(
    NEXT_VERSION.where(_c.taken_over != sa.bindparam("taken_over")).values(given("taken_over", "memory"))
)
_FOLLOW = Statement(NEXT_VERSION.values(given("taken_over")))
_ASSIGN = Statement(conversations.update().where(THIS).values(given("operator")))
_READ_ON = sa.case((_c.read_to == _c.turns, _c.turns + 1), else_=_c.read_to)
_COUNT_REPLY = Statement(NEXT_VERSION.values({"turns": _c.turns + 1, "read_to": _READ_ON, **given("updated_at")}))
_WRITTEN_SINCE = Statement(sa.select(_t.number).where(SAID, _t.number > sa.bindparam("seen"), _t.message != ""))
_LAST_TURN = Statement(sa.select(_t.turn).where(SAID).order_by(_t.number.desc()).limit(1))


class Takeover:
    def __init__(self, database: Database, tickets: Tickets) -> None:
        self._database, self._tickets = database, tickets

    def set_taken_over(self, key: str, taken_over: bool, operator: str | None, now: datetime) -> Conversation:
        with self._database.write() as session:
            _hand_over(session, key, taken_over, operator, now)
            return load_in(session, key)

    def add_operator_reply(
        self, key: str, turn: Turn, operator: str | None, now: datetime, message_id: str | None, is_sent: bool = False
    ) -> None:
        """It takes the conversation over, and goes to its channel unless `is_sent`. A repeat changes nothing."""
        with self._database.write() as session:
            session.rows(HOLD, key=key)
            for message, earlier, _ in session.rows(FIND_TURN, key=key, message_id=message_id):
                if message or from_json(earlier)["reply"] != turn.reply:
                    raise MessageIdReused(f"The message id {message_id!r} came before with other text. Use a new id.")
                return
            _hand_over(session, key, True, operator, now)
            session.change(_COUNT_REPLY, key=key, updated_at=now.timestamp())
            number = load_in(session, key).turns
            row = {
                "conversation_id": key,
                "number": number,
                "at": now.timestamp(),
                "author": "operator",
                "message_id": message_id,
                "message": "",
                "turn": turn.model_copy(update={"number": number}).model_dump_json(),
                "trace": "[]",
                "operator": operator,
            }
            session.for_rows(ADD_TURNS, [row])
            if not is_sent:
                forward(session, key, Reply(id=new_id("snd"), turn=number, text=turn.reply, by_person=True))

    def close_ticket(self, ticket_id: str, operator: str | None, now: datetime, seen: int | None = None) -> None:
        """The agent has the conversation again, and a write whose outcome was in doubt may be offered again."""
        key = self._tickets.conversation_of(ticket_id)
        with self._database.write() as session:
            if self._tickets.close(session, key, ticket_id):
                if seen is not None and session.rows(_WRITTEN_SINCE, key=key, seen=seen):
                    raise Unread("The customer has written since you looked. Read that, then close the ticket.")
                operators.record(session, key, "closed", operator, now)
                _hand_over(session, key, False, operator, now)

    def reopen_ticket(self, ticket_id: str, operator: str | None, now: datetime) -> None:
        key = self._tickets.conversation_of(ticket_id)
        with self._database.write() as session:
            if self._tickets.reopen(session, key, ticket_id):
                operators.record(session, key, "reopened", operator, now)
            elif (other := load_in(session, key).ticket_id) != ticket_id:
                raise InvalidInput(f"This conversation already has an open ticket, {other}. Use that one.")


def _hand_over(session: Session, key: str, taken_over: bool, operator: str | None, now: datetime) -> None:
    """Any open offer is void. The agent forgets what was pending, unless it is drafting for the person."""
    session.rows(HOLD, key=key)
    before, last = load_in(session, key), session.rows(_LAST_TURN, key=key)
    drafting = taken_over and last and from_json(last[0][0]).get("draft")
    if session.change(_FOLLOW if drafting else _HAND_OVER, key=key, taken_over=taken_over, memory="{}"):
        offers.void_all(session, key)
    if before.taken_over != taken_over or (taken_over and operator not in (None, before.operator)):
        session.change(_ASSIGN, key=key, operator=operator if taken_over else None)
        operators.record(session, key, "took_over" if taken_over else "released", operator, now)
