"""SQLite: one connection a process, with a write-ahead log that is synced at every commit."""

import os
import sqlite3
import threading
import time
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from support_agent.core.errors import ConfigError, StoreUnavailable
from support_agent.storage.schema import bring_up_to_date
from support_agent.storage.statements import Mode

_ADVICE = {
    "not a database": "Point the store at another file.",
    "malformed": "Restore it from a backup.",
    "locked": "Another program holds a transaction open on it.",
    "full": "Free some disk space.",
    "column": "Its tables have been changed, or one of your own has the name of one of them.",
    "no such": "Its tables have been changed. Restore it from a backup.",
    "": "Check its disk and its permissions.",
}


class Sqlite:
    advice = _ADVICE

    def __init__(self, url: sa.URL) -> None:
        self.in_memory = url.database in (None, "", ":memory:")
        # Absolute, so that a later change of directory can't lead to another file.
        self.name = "in memory" if self.in_memory else str(Path(str(url.database)).expanduser().absolute())
        self._wait = _timeout(url)
        if not self.in_memory:
            _prepare(Path(self.name))
        self.engine = sa.create_engine("sqlite://", creator=self._open, poolclass=sa.NullPool, hide_parameters=True)
        # SQLite has one writer anyway, and a lock hands over sooner than its busy timeout does.
        self.lock = threading.RLock()
        self.closed = False
        self._shared: tuple[sa.Connection, Any] | None = None

    def acquire(self, mode: Mode) -> tuple[sa.Connection, Any]:
        """Any read is in autocommit, because the driver begins a transaction only before a change."""
        if not self.lock.acquire(True, self._wait):
            raise sqlite3.OperationalError("database is locked")
        if self._shared is None:
            try:
                connection = self.engine.connect()
            except BaseException:
                self.lock.release()
                raise
            self._shared = (connection, connection.connection.driver_connection)
        return self._shared

    def release(self, connection: sa.Connection, driver: Any) -> None:
        self.lock.release()

    def before_fork(self) -> None:
        """File locks aren't inherited, so a child must not even hold an open connection."""
        self.lock.acquire()
        if not self.in_memory:
            self._disconnect()

    def after_fork(self, in_child: bool) -> None:
        if in_child:
            self.lock = threading.RLock()
        else:
            self.lock.release()

    def close(self) -> None:
        with self.lock:
            self.closed = True
            self._disconnect()

    def _disconnect(self) -> None:
        if self._shared is not None:
            self._shared[0].close()
            self._shared = None

    def _open(self) -> sqlite3.Connection:
        connection = sqlite3.connect(
            ":memory:" if self.in_memory else self.name, timeout=self._wait, check_same_thread=False
        )
        try:
            if self.in_memory:
                _empty_store().backup(connection)
            else:
                _use_wal(connection, self._wait)
            connection.executescript("PRAGMA synchronous=FULL; PRAGMA foreign_keys=ON")
        except BaseException:
            connection.close()
            raise
        return connection


def _timeout(url: sa.URL) -> float:
    with suppress(ValueError):
        if url.query.keys() <= {"timeout"} and 0 <= (seconds := float(str(url.query.get("timeout", 15)))) <= 86_400:
            return seconds
    raise ConfigError(
        "A SQLite store takes one option, the seconds to wait for a lock: sqlite:///support.db?timeout=15"
    )


def _prepare(path: Path) -> None:
    """SQLite's own error says only that it is unable to open the file."""
    try:
        with suppress(FileExistsError):
            path.touch(mode=0o600, exist_ok=False)  # it holds customers' messages
    except OSError as error:
        problem = f"{error.strerror}. Create the folder {path.parent}, and let this user write to it"
    else:
        if path.is_dir():
            problem = "it is a folder. Name a file, such as support.db"
        elif not (os.access(path, os.R_OK | os.W_OK) and os.access(path.resolve().parent, os.W_OK)):
            problem = "it is read-only. Let this user write to the file and to its folder"
        else:
            return
    raise StoreUnavailable(f"The store {path} can't be used: {problem}.")


def _use_wal(connection: sqlite3.Connection, seconds: float) -> None:
    """When workers open a new file together, this one statement fails at once instead of waiting its turn."""
    deadline = time.monotonic() + seconds
    while True:
        try:
            connection.execute("PRAGMA journal_mode=WAL")
            return
        except sqlite3.OperationalError as error:
            if not error.sqlite_errorname.startswith("SQLITE_BUSY") or time.monotonic() > deadline:
                raise
            time.sleep(0.01)


@cache
def _empty_store() -> sqlite3.Connection:
    """Copying it is many times quicker than creating the tables, and a test suite opens thousands of stores."""
    empty = sqlite3.connect(":memory:", check_same_thread=False)
    with sa.create_engine("sqlite://", creator=lambda: empty, poolclass=sa.StaticPool).begin() as connection:
        bring_up_to_date(connection)
    return empty
