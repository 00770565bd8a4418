"""Opening the store, and running transactions on it."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import sqlalchemy as sa

from support_agent.core.errors import ConfigError, StoreUnavailable, needs_extra
from support_agent.storage.schema import bring_up_to_date

_PRAGMAS = ("busy_timeout=30000", "journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON")


class Database:
    def __init__(self, store: str) -> None:
        self._engine = _engine(store)
        self.is_sqlite = self._engine.dialect.name == "sqlite"
        self._lock = threading.RLock()
        self._shared: sa.Connection | None = None
        with self.transaction() as connection:
            bring_up_to_date(connection)

    @contextmanager
    def transaction(self) -> Iterator[sa.Connection]:
        try:
            if self.is_sqlite:
                # SQLite has one writer anyway, and a lock hands over sooner than its busy timeout does.
                with self._lock:
                    self._shared = self._shared or self._engine.connect()
                    with self._shared.begin():
                        yield self._shared
            else:
                with self._engine.begin() as connection:
                    yield connection
        except sa.exc.DBAPIError as error:
            cause = str(error.orig).partition("\n")[0]
            raise StoreUnavailable(f"The store at {self._engine.url} is unavailable: {cause}") from None

    def scrub(self) -> None:
        """Remove deleted rows from SQLite's files."""
        if self.is_sqlite:
            with self.transaction() as connection:
                connection.exec_driver_sql("VACUUM")
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        with self._lock:
            if self._shared is not None:
                self._shared.close()
                self._shared = None
            self._engine.dispose()


def _engine(store: str) -> sa.Engine:
    try:
        url = sa.make_url("sqlite://" if store == "memory" else store)
    except sa.exc.ArgumentError:
        url = sa.URL.create("unknown")
    if url.get_backend_name() in ("postgresql", "postgres"):
        with needs_extra("postgres", "A PostgreSQL store"):
            return sa.create_engine(url.set(drivername="postgresql+psycopg"), hide_parameters=True)
    if url.get_backend_name() != "sqlite":
        raise ConfigError("The store must be 'memory', 'sqlite:///support.db' or 'postgresql://user@host/database'.")
    options = {"check_same_thread": False}
    engine = sa.create_engine(url, poolclass=sa.StaticPool, connect_args=options, hide_parameters=True)
    sa.event.listen(engine, "connect", _set_pragmas)
    return engine


def _set_pragmas(connection: Any, _: object) -> None:
    for pragma in _PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")
