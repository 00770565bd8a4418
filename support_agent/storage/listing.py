"""Listing and searching conversations. A page walks one index from its cursor, so its cost doesn't grow with the store.

A turn doesn't index its words. A search first indexes whatever has been said since the last one.
"""

import json
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any, get_args

import sqlalchemy as sa
from pydantic_core import from_json

from support_agent.core.errors import InvalidInput
from support_agent.core.records import Listed, View
from support_agent.language.text import WORD, fold, unaccented
from support_agent.storage.database import Database
from support_agent.storage.statements import Statement
from support_agent.storage.tables.conversations import conversations, escalations, tickets, turns
from support_agent.storage.tables.team import words

MOST_COUNTED = 1000
_MOST_TERMS = 12
_BATCH = 100
_PREVIEW = 200
_GRAVEST_FIRST = ("safety", "legal", "fraud", "chargeback", "write_unknown", "data_request")
_NO_NEWS = ("contact_given",)

_c, _e, _k, _t, _w = conversations.c, escalations.c, tickets.c, turns.c, words.c
_OPEN = _c.ticket_id.is_not(None)
_TAKEN: sa.ColumnElement[bool] = sa.literal_column("taken_over")  # as its index spells it
# Here and in counting, the order is what makes PostgreSQL use the partial index, since it can't tell how few match.
_BEHIND = Statement(
    sa.select(_c.id, _c.indexed_to)
    .where(_c.indexed_to < _c.turns, _c.id > sa.bindparam("last"))
    .order_by(_c.id)
    .limit(sa.bindparam("most"))
)
_CLAIM = Statement(
    conversations.update()
    .where(_c.id == sa.bindparam("key"), _c.indexed_to == sa.bindparam("after"))
    .values(indexed_to=_c.turns)
    .returning(_c.customer_id, _c.ticket_id, _c.updated_at)
)
_UNINDEXED = Statement(
    sa.select(_t.at, _t.message, _t.turn)
    .where(_t.conversation_id == sa.bindparam("key"), _t.number > sa.bindparam("after"))
    .order_by(_t.number)
)
_ADD_WORD = Statement(words.insert(), "ON CONFLICT (conversation_id, word) DO UPDATE SET at = excluded.at")
_MARK_READ = Statement(
    conversations.update()
    .where(_c.id == sa.bindparam("key"), _c.read_to < sa.bindparam("number"), _c.turns >= sa.bindparam("number"))
    .values(read_to=sa.bindparam("number"))
)


class Listing:
    def __init__(self, database: Database) -> None:
        self._database = database

    def page(
        self, search: str, view: View, operator: str | None, oldest_first: bool, after: str | None, limit: int
    ) -> list[Listed]:
        if view not in get_args(View):
            raise InvalidInput(f"A view is one of {', '.join(get_args(View))}, not {view!r}.")
        if not 1 <= limit <= 1000:
            raise InvalidInput(f"A page has from 1 to 1,000 conversations, not {limit}.")
        terms = _words(search)[:_MOST_TERMS]
        if search.strip() and not terms:
            return []
        last = ""
        while terms and (last := self.index(last)):
            pass
        with self._database.transaction() as connection:
            query, order = _selected(connection, terms, view, operator)
            if after:
                place, cursor = sa.tuple_(*order), sa.tuple_(*map(sa.literal, _place(after, order)))
                query = query.where(place > cursor if oldest_first else place < cursor)
            query = query.add_columns(*(column.label(f"place_{n}") for n, column in enumerate(order)))
            rows = connection.execute(query.order_by(*(c if oldest_first else c.desc() for c in order)).limit(limit))
            return _listed(connection, rows.all(), len(order))

    def counts(self, operator: str | None = None) -> dict[str, int]:
        """For each view. Counting stops at MOST_COUNTED."""
        with self._database.transaction() as connection:
            views = {view: _selected(connection, [], view, operator) for view in get_args(View)}
            return {view: _count(connection, query.order_by(*order)) for view, (query, order) in views.items()}

    def mark_read(self, conversation_id: str, number: int) -> None:
        self._database.change(_MARK_READ, key=conversation_id, number=number)

    def index(self, last: str) -> str:
        """Index what is new in the next few conversations after the id `last`, so briefly that no turn waits long.

        Returns the `last` to go on from, or "" at the end. Starting over each time would never end in a busy store.
        """
        if not (behind := self._database.read(_BEHIND, last=last, most=_BATCH)):
            return ""
        with self._database.write() as session:
            for key, after in sorted(behind):  # so that two workers lock their rows in the same order
                for customer_id, ticket_id, updated_at in session.rows(_CLAIM, key=key, after=after):
                    said = dict.fromkeys(_words(f"{key} {customer_id or ''} {ticket_id or ''}"), updated_at)
                    for at, message, stored in session.rows(_UNINDEXED, key=key, after=after):
                        turn = from_json(stored)
                        ticket = turn.get("ticket") or {"id": "", "reason": ""}
                        text = f"{message} {turn['reply']} {ticket['id']} {ticket['reason']}"
                        said |= dict.fromkeys(_words(text), at)
                    session.change_many(_ADD_WORD, [{"conversation_id": key, "word": w, "at": said[w]} for w in said])
        return str(behind[-1][0]) if len(behind) == _BATCH else ""


def _words(text: str) -> list[str]:
    return list(dict.fromkeys(word[:64] for word in WORD.findall(unaccented(fold(text)).replace("'", " "))))


def _selected(
    connection: sa.Connection, terms: list[str], view: View, operator: str | None
) -> tuple[sa.Select[Any], Sequence[sa.ColumnElement[Any]]]:
    """The rows, and the columns of the index that puts them in order."""
    closed = sa.and_(_k.conversation_id == _c.id, _k.status == "closed")
    latest = sa.select(sa.func.max(_k.id)).where(closed if view == "closed" else _k.conversation_id == _c.id)
    filters = {
        "open": _OPEN,
        "unread": _OPEN & (_c.read_to < _c.turns),
        "taken_over": _TAKEN,
        "mine": _c.operator == operator if operator else sa.false(),
        "closed": latest.scalar_subquery().is_not(None),
        "all": sa.true(),
    }
    columns = [_c[name] for name in ("id", "customer_id", "taken_over", "operator", "turns", "read_to", "updated_at")]
    if view == "closed" and not terms:
        return sa.select(*columns, _k.id.label("ticket")).join(tickets, closed), [_k.id]
    ticket = latest.scalar_subquery() if view == "closed" else sa.func.coalesce(_c.ticket_id, latest.scalar_subquery())
    query = sa.select(*columns, ticket.label("ticket")).where(filters[view])
    if not terms:
        return query, [_c.updated_at, _c.id]
    # Whichever is fewest leads: the view's conversations, or those with the rarest word. Among words too common to
    # count, the longest is the best guess.
    counts = {term: _count(connection, words.select().where(_w.word == term)) for term in terms}
    rarest, *rest = sorted(terms, key=lambda term: (counts[term], -len(term)))
    if view != "closed" and _count(connection, query.order_by(_c.updated_at, _c.id)) < counts[rarest]:
        return query.where(*(_said(term, _c.id).is_not(None) for term in terms)), [_said(rarest, _c.id), _c.id]
    query = query.join(words, _w.conversation_id == _c.id).where(_w.word == rarest)
    return query.where(*(_said(term, _w.conversation_id).is_not(None) for term in rest)), [_w.at, _w.conversation_id]


def _said(term: str, conversation_id: sa.ColumnElement[str]) -> sa.ScalarSelect[Any]:
    """When, or null."""
    said = words.alias()
    return sa.select(said.c.at).where(said.c.conversation_id == conversation_id, said.c.word == term).scalar_subquery()


def _count(connection: sa.Connection, query: sa.Select[Any]) -> int:
    some = query.with_only_columns(sa.literal_column("1"), maintain_column_froms=True).limit(MOST_COUNTED).subquery()
    return connection.scalar(sa.select(sa.func.count()).select_from(some)) or 0


def _place(cursor: str, order: Sequence[sa.ColumnElement[Any]]) -> list[Any]:
    with suppress(ValueError, TypeError):
        place = list(json.loads(urlsafe_b64decode(cursor)))
        if [type(value) for value in place] == [float, str][-len(order) :] and place[-1].isprintable():
            return place
    raise InvalidInput("`after` must be the `cursor` of a row from the same view and search.")


def _listed(connection: sa.Connection, rows: Sequence[Any], places: int) -> list[Listed]:
    ids = [row.ticket for row in rows if row.ticket]
    statuses = {row.id: row.status for row in connection.execute(sa.select(_k.id, _k.status).where(_k.id.in_(ids)))}
    reasons = defaultdict(list)
    raised = sa.select(_e.ticket_id, _e.reason).where(_e.ticket_id.in_(ids), _e.reason.not_in(_NO_NEWS))
    for ticket_id, reason in connection.execute(raised.order_by(_e.number)):
        reasons[ticket_id].append(reason)
    said = sa.select(sa.func.substr(_t.message, 1, _PREVIEW)).where(_t.conversation_id == _c.id, _t.message != "")
    last = sa.select(_c.id, said.order_by(_t.number.desc()).limit(1).scalar_subquery())
    previews = {row[0]: row[1] for row in connection.execute(last.where(_c.id.in_([row.id for row in rows])))}
    return [
        Listed(
            conversation_id=row.id,
            customer_id=row.customer_id,
            taken_over=row.taken_over,
            operator=row.operator,
            turns=row.turns,
            unread=row.read_to < row.turns,
            updated_at=datetime.fromtimestamp(row.updated_at, UTC),
            last_message=previews.get(row.id) or "",
            ticket_id=row.ticket,
            ticket_status=statuses.get(row.ticket),
            gravest_reason=min(reasons[row.ticket], key=_gravity, default=None),
            latest_reason=next(reversed(reasons[row.ticket]), None),
            cursor=urlsafe_b64encode(json.dumps(row[-places:]).encode()).decode(),
        )
        for row in rows
    ]


def _gravity(reason: str) -> int:
    return _GRAVEST_FIRST.index(reason) if reason in _GRAVEST_FIRST else len(_GRAVEST_FIRST)
