"""PostgreSQL: a bounded pool of connections, each checked before use so that a restart costs no later turn."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import sqlalchemy as sa

from support_agent.core.errors import ConfigError, needs_extra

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


class Postgres:
    in_memory = False

    def __init__(self, url: sa.URL) -> None:
        self.name = sa.URL.create("postgresql", host=url.host, port=url.port, database=url.database).render_as_string()
        options = _DEFAULTS | dict(url.query)
        size = str(options.pop("pool_size", 10))
        if not (size.isdecimal() and int(size)):
            raise ConfigError(f"pool_size in the store's URL must be a whole number above 0, not {size!r}.")
        with needs_extra("postgres", "A PostgreSQL store"):
            self.engine = sa.create_engine(
                url.set(query=options),
                isolation_level="READ COMMITTED",
                pool_size=int(size),
                max_overflow=0,
                pool_timeout=15,
                pool_pre_ping=True,
                pool_use_lifo=True,
                hide_parameters=True,
            )

    def acquire(self) -> sa.Connection:
        return self.engine.connect()

    def release(self, connection: sa.Connection) -> None:
        if not connection.invalidated and _driver(connection).closed:
            connection.invalidate()
        connection.close()

    @contextmanager
    def autocommit(self, connection: sa.Connection) -> Iterator[None]:
        """Saves the two round trips of BEGIN and COMMIT."""
        driver = _driver(connection)
        driver.autocommit = True
        try:
            yield
        finally:
            if not driver.closed:
                driver.autocommit = False

    def advice(self, cause: str) -> str:
        if "QueuePool" in cause:
            return "Raise pool_size in its URL."
        return "Check that the server is running, and that the URL's user may use that database."

    def before_fork(self) -> None:
        pass

    def after_fork(self, in_child: bool) -> None:
        if in_child:
            self.engine.dispose(close=False)

    def close(self) -> None:
        self.engine.dispose()


def _driver(connection: sa.Connection) -> Any:
    return connection.connection.driver_connection
