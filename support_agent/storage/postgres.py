"""PostgreSQL: a bounded pool of connections, each checked before use so that a restart costs no later turn."""

import time
from contextlib import suppress
from typing import Any

import sqlalchemy as sa

from support_agent.core.errors import ConfigError, needs_extra, suggest
from support_agent.storage.statements import Mode

# libpq would otherwise wait for many minutes on a server that has vanished. The URL's own options win.
_DEFAULTS = {
    "connect_timeout": "10",
    "keepalives_idle": "10",
    "keepalives_interval": "5",
    "keepalives_count": "4",
    "tcp_user_timeout": "30000",
    "client_encoding": "utf8",
    "fallback_application_name": "support-agent",
}
_OURS = {"pool_size": "10", "timeout": "20"}
_BULK_SECONDS = 3600
_PAUSE_SECONDS = 1.0
_ADVICE = {
    "QueuePool": "Raise pool_size in its URL.",
    "lock timeout": "Another session holds a transaction open on it.",
    "no answer": "The server is frozen or overloaded. If it is only slow, raise timeout in its URL.",
    "startup parameter": "Its pooler refuses that option. Take it out of the URL, and set it with ALTER ROLE.",
    "column": "Its tables have been changed, or one of your own has the name of one of them.",
    "": "Check that the server is running, and that the URL's user may use that database.",
}


class Postgres:
    advice = _ADVICE
    in_memory = False
    closed = False

    def __init__(self, url: sa.URL) -> None:
        self.name = sa.URL.create("postgresql", host=url.host, port=url.port, database=url.database).render_as_string()
        with needs_extra("postgres", "A PostgreSQL store"):
            _check_names(url)
        options = _DEFAULTS | _OURS | dict(url.query)
        size, self._timeout = (_whole_number(name, str(options.pop(name))) for name in _OURS)
        self._paused_until = 0.0
        self.engine = sa.create_engine(
            url.set(query=options),
            pool_size=size,
            max_overflow=0,
            pool_timeout=15,
            pool_pre_ping=True,
            pool_use_lifo=True,
            hide_parameters=True,
        )
        sa.event.listen(self.engine, "do_connect", self._connect)
        dialect: Any = self.engine.dialect
        ping = dialect.do_ping
        dialect.do_ping = lambda driver: driver.is_fresh() or ping(driver)

    def acquire(self, mode: Mode) -> tuple[sa.Connection, Any]:
        if time.monotonic() < self._paused_until:
            raise self.engine.dialect.loaded_dbapi.OperationalError("it gave no answer a moment ago")
        connection = self.engine.connect()
        driver: Any = connection.connection.driver_connection
        try:
            driver.begin(mode)
        except BaseException:
            self.release(connection, driver)
            raise
        if mode == "bulk":
            driver.patience = max(self._timeout, _BULK_SECONDS)
        return connection, driver

    def release(self, connection: sa.Connection, driver: Any) -> None:
        driver.patience, driver.used_at = self._timeout, time.monotonic()
        if driver.gave_up:
            self._pause()
        if driver.closed:
            connection.invalidate()
        connection.close()

    def before_fork(self) -> None:
        pass

    def after_fork(self, in_child: bool) -> None:
        if in_child:
            self.engine.dispose(close=False)

    def close(self) -> None:
        self.closed = True
        self.engine.dispose()

    def _connect(self, _: object, __: object, arguments: list[Any], options: dict[str, Any]) -> object:
        from psycopg.errors import ConnectionTimeout

        from support_agent.storage.postgres_connection import Connection, Silence

        try:
            driver = Connection.connect(*arguments, **options)
            driver.patience = self._timeout
            driver.set_up()
        except (ConnectionTimeout, Silence):
            self._pause()
            raise
        return driver

    def _pause(self) -> None:
        """Turns that have queued for a thread meanwhile fail at once, instead of each waiting as long again."""
        self._paused_until = time.monotonic() + _PAUSE_SECONDS


def _check_names(url: sa.URL) -> None:
    from psycopg.pq import Conninfo

    known = {option.keyword.decode() for option in Conninfo.get_defaults()} | _OURS.keys()
    for name in sorted(url.query.keys() - known):
        hint = "A pooler needs none." if "bouncer" in name or "prepare" in name else suggest(name, known)
        raise ConfigError(f"The store's URL has an unknown option, {name!r}. {hint}")


def _whole_number(name: str, text: str) -> int:
    with suppress(ValueError):
        if (number := int(text)) > 0:
            return number
    raise ConfigError(f"{name} in the store's URL must be a whole number above 0, not {text!r}.")
