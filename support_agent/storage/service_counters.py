"""Counts for rate limits. A count's window opens at its first hit."""

import time
from collections.abc import Mapping

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from support_agent.storage.database import Database
from support_agent.storage.tables.service import counters

_c = counters.c


def insert(database: Database, table: sa.Table) -> sqlite.Insert | postgresql.Insert:
    """One that has `on_conflict_...`."""
    return sqlite.insert(table) if database.is_sqlite else postgresql.insert(table)


class Counters:
    def __init__(self, database: Database, seconds: int) -> None:
        self._database = database
        self._seconds = seconds
        new = insert(database, counters)
        is_open = _c.expires_at > new.excluded.expires_at - sa.literal_column(str(seconds))
        changes = {
            "hits": sa.case((is_open, _c.hits + new.excluded.hits), else_=new.excluded.hits),
            "expires_at": sa.case((is_open, _c.expires_at), else_=new.excluded.expires_at),
        }
        self._add = new.on_conflict_do_update(index_elements=["key"], set_=changes).returning(counters)

    def add(self, hits: Mapping[str, int]) -> dict[str, tuple[int, float]]:
        """Each key's new total, and when its window ends."""
        expires_at = time.time() + self._seconds
        # Sorted, so that two workers lock their rows in the same order.
        rows = [{"key": key, "hits": hits[key], "expires_at": expires_at} for key in sorted(hits)]
        with self._database.transaction() as connection:
            return {row.key: (row.hits, row.expires_at) for row in connection.execute(self._add, rows)}


def sweep_counters(database: Database) -> None:
    ended = sa.select(_c.key).where(_c.expires_at < time.time()).with_for_update(skip_locked=True)
    with database.transaction() as connection:
        connection.execute(counters.delete().where(_c.key.in_(ended)))
