"""Opening the store, and running transactions on it. Both databases run the same statements."""

import os
import threading
import weakref
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from support_agent.core.errors import ConfigError, StoreUnavailable
from support_agent.storage.postgres import Postgres
from support_agent.storage.schema import bring_up_to_date, is_up_to_date
from support_agent.storage.sqlite import Sqlite
from support_agent.storage.statements import ForRows, Mode, Session, Statement

T = TypeVar("T")


class Database:
    def __init__(self, store: str) -> None:
        url = parse_url(store)
        self.is_sqlite = url.get_backend_name() == "sqlite"
        self._backend = Sqlite(url) if self.is_sqlite else Postgres(url)
        self.insert = sqlite.insert if self.is_sqlite else postgresql.insert
        """Builds an INSERT that has `on_conflict_...`."""
        _open.add(self._backend)
        if not self._backend.in_memory:
            try:
                with self.transaction() as connection:
                    is_current = is_up_to_date(connection)
                if not is_current:
                    with self.transaction("bulk") as connection:
                        bring_up_to_date(connection)
            except BaseException:
                self.close()
                raise

    @contextmanager
    def transaction(self, mode: Mode = "write") -> Iterator[sa.Connection]:
        """For any SQLAlchemy statement. What runs on every turn uses `read` and `write`, which cost far less."""
        with Session(self._backend, mode) as session, session.connection.begin():
            yield session.connection

    def read(self, statement: Statement, **values: object) -> list[Any]:
        """One query, outside any transaction."""
        with Session(self._backend, "read") as session:
            return session.rows(statement, **values)

    def read_for(self, statement: ForRows, rows: list[dict[str, Any]]) -> list[Any]:
        with Session(self._backend, "read") as session:
            return session.for_rows(statement, rows)

    def change(self, statement: Statement, **values: object) -> int:
        """One statement, committed. Returns how many rows it changed."""
        with Session(self._backend, "single") as session:
            return session.change(statement, **values)

    def write(self, mode: Mode = "write") -> Session:
        """A transaction, as a context manager."""
        return Session(self._backend, mode)

    def read_if_quick(self, function: Callable[[], T]) -> T | None:
        """Run a read, unless it would wait for the network or for another thread. An event loop may call this."""
        if not (isinstance(self._backend, Sqlite) and self._backend.lock.acquire(blocking=False)):
            return None
        try:
            return function()
        finally:
            self._backend.lock.release()

    def ping(self) -> None:
        with self.transaction() as connection:
            connection.exec_driver_sql("SELECT version_num FROM support_version").all()

    def scrub(self) -> None:
        """Remove deleted rows from SQLite's files."""
        if not self.is_sqlite:
            return
        with self.transaction() as connection:
            # Not secure_delete, which misses the copies that are left when rows move between pages.
            connection.exec_driver_sql("VACUUM")
            if connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar():
                raise StoreUnavailable(
                    f"The rows are deleted, but a long read by another program keeps them in {self._backend.name}. "
                    "Run this again when it has finished."
                )

    def close(self) -> None:
        self._backend.close()


def parse_url(store: str) -> sa.URL:
    try:
        url = sa.make_url("sqlite://" if store == "memory" else store)
    except (sa.exc.ArgumentError, ValueError):
        url = sa.URL.create("unknown")
    if url.get_backend_name() == "sqlite" and not url.host:
        return url.set(drivername="sqlite")
    if url.get_backend_name() in ("postgresql", "postgres"):
        return url.set(drivername="postgresql+psycopg")
    raise ConfigError("The store must be 'memory', 'sqlite:///support.db' or 'postgresql://user@host/database'.")


# A server may build the agent and then fork its workers. Sharing a connection with them would lose data.
_open: weakref.WeakSet[Sqlite | Postgres] = weakref.WeakSet()
_forking: list[Sqlite | Postgres] = []
_one_fork = threading.Lock()


def _before_fork() -> None:
    _one_fork.acquire()
    for backend in list(_open):
        backend.before_fork()
        _forking.append(backend)


def _after_fork(in_child: bool) -> None:
    while _forking:
        _forking.pop().after_fork(in_child)
    _one_fork.release()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(
        before=_before_fork, after_in_parent=lambda: _after_fork(False), after_in_child=lambda: _after_fork(True)
    )
