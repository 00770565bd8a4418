"""Counts for rate limits. A count's window opens at its first hit."""

import hashlib
import time
from collections.abc import Mapping
from functools import cache, partial
from typing import Any

import sqlalchemy as sa

from support_agent.storage.database import Database
from support_agent.storage.statements import ForRows
from support_agent.storage.tables.service import counters

_c = counters.c


def counter_key(subject: str, what: str) -> str:
    return hashlib.sha256(f"{what}\n{subject}".encode()).hexdigest()[:32]


@cache
def _adding(insert_into: Any) -> ForRows:
    return ForRows(partial(_upsert, insert_into), key=_c.key, hits=_c.hits)


def _upsert(insert_into: Any, row: Any) -> Any:
    # SQLite can't parse ON CONFLICT after a SELECT that has no WHERE.
    values = sa.select(row["key"], row["hits"], sa.bindparam("ends", type_=_c.expires_at.type)).where(sa.true())
    new = insert_into(counters).from_select(["key", "hits", "expires_at"], values)
    is_open = _c.expires_at > sa.bindparam("now")
    changes = {
        "hits": sa.case((is_open, _c.hits + new.excluded.hits), else_=new.excluded.hits),
        "expires_at": sa.case((is_open, _c.expires_at), else_=new.excluded.expires_at),
    }
    return new.on_conflict_do_update(index_elements=["key"], set_=changes).returning(_c.key, _c.hits, _c.expires_at)


class Counters:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, hits: Mapping[str, int], seconds: float) -> dict[str, tuple[int, float]]:
        """Each key's new total, and when its window ends."""
        rows = [{"key": key, "hits": hits[key]} for key in sorted(hits)]  # so that two workers lock in the same order
        now = time.time()
        with self._database.write("single") as session:
            totals = session.for_rows(_adding(self._database.insert), rows, now=now, ends=now + seconds)
        return {key: (total, ends) for key, total, ends in totals}

    def sweep(self) -> None:
        ended = sa.select(_c.key).where(_c.expires_at < time.time()).with_for_update(skip_locked=True)
        with self._database.transaction() as connection:
            connection.execute(counters.delete().where(_c.key.in_(ended)))
