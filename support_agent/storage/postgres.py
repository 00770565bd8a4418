"""PostgreSQL: a bounded pool of connections, each checked before use so that a restart costs no later turn."""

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
    closed = False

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
        sa.event.listen(self.engine, "connect", _bound_waiting)

    def acquire(self, autocommit: bool) -> tuple[sa.Connection, Any]:
        connection = self.engine.connect()
        driver: Any = connection.connection.driver_connection
        driver.autocommit = autocommit  # saves a read the round trips of BEGIN and COMMIT
        return connection, driver

    def release(self, connection: sa.Connection, driver: Any) -> None:
        if driver.closed:
            connection.invalidate()
        connection.close()

    def advice(self, cause: str) -> str:
        if "QueuePool" in cause:
            return "Raise pool_size in its URL."
        if "lock timeout" in cause:
            return "Another session holds a transaction open on it."
        return "Check that the server is running, and that the URL's user may use that database."

    def before_fork(self) -> None:
        pass

    def after_fork(self, in_child: bool) -> None:
        if in_child:
            self.engine.dispose(close=False)

    def close(self) -> None:
        self.closed = True
        self.engine.dispose()


def _bound_waiting(driver: Any, _: object) -> None:
    """By default the server waits for a lock for ever. A limit that the operator has set is kept."""
    driver.execute("SELECT set_config('lock_timeout', '15s', false) WHERE current_setting('lock_timeout') = '0'")
    driver.commit()
