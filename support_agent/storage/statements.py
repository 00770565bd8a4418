"""Statements that are compiled once from the tables and run on the driver's own connection.

SQLAlchemy's work on each call costs more than a durable commit does. Values and rows skip its type conversion, so
they are plain text and numbers, and SQLite returns a boolean as 0 or 1.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, Literal, NoReturn, Protocol, Self

import sqlalchemy as sa
from pydantic_core import to_json

from support_agent.core.batching import Apart
from support_agent.core.errors import StoreUnavailable

Mode = Literal["read", "single", "write", "shared", "bulk"]
"""One query; one change; a transaction; one for several callers, who go `Apart` if it fails before its commit; one
whose statements may take as long as the store is large."""


class Backend(Protocol):
    name: str
    engine: sa.Engine
    closed: bool
    advice: dict[str, str]
    """By a sign in the driver's error. The first that is found counts, and the last is blank."""

    def acquire(self, mode: Mode) -> tuple[sa.Connection, Any]:
        """A connection for one thread alone, and the driver's own connection beneath it."""

    def release(self, connection: sa.Connection, driver: Any) -> None: ...


class Statement:
    def __init__(self, clause: sa.ClauseElement, suffix: str = "") -> None:
        self._clause, self._suffix = clause, suffix
        self._compiled: dict[str, tuple[str, dict[str, Any], list[str] | None]] = {}

    def bound(self, dialect: sa.Dialect, values: dict[str, Any]) -> tuple[str, Any]:
        """The SQL and its parameters. SQLite's go by position, because its driver gives up the GIL for each name."""
        if dialect.name not in self._compiled:
            compiled: Any = self._clause.compile(dialect=dialect)
            constants = {name: bind.value for bind, name in compiled.bind_names.items() if not bind.required}
            self._compiled[dialect.name] = (f"{compiled} {self._suffix}", constants, compiled.positiontup)
        sql, constants, order = self._compiled[dialect.name]
        values = constants | values
        return sql, values if order is None else [values[name] for name in order]


class ForRows:
    """A statement for each of many rows. PostgreSQL takes them all in one round trip, and SQLite has none to save.

    `build` is given the row's values by name. Each has the type of its column here, and the first is never null.
    An UPDATE returns that first value for each row that it changes.
    """

    def __init__(self, build: Callable[[Any], sa.ClauseElement], **columns: sa.ColumnElement[Any]) -> None:
        self.one = Statement(build({name: sa.bindparam(name, type_=like.type) for name, like in columns.items()}))
        typed = [sa.column(name, like.type) for name, like in columns.items()]
        rows = sa.func.json_to_recordset(sa.bindparam("rows")).table_valued(*typed).render_derived(with_types=True)
        # Always true, but it makes the planner expect few rows, so it uses an index even while a table is small.
        few = sa.select(rows).where(sa.func.num_nulls(rows.c[0]) == sa.literal_column("0")).subquery()
        clause, first = build({name: few.c[name] for name in columns}), next(iter(columns))
        self.updates_by = first if isinstance(clause, sa.Update) else None
        self.all = Statement(clause.returning(columns[first]) if isinstance(clause, sa.Update) else clause)


class Session:
    """One transaction, or a read. Whatever the driver raises leaves it as StoreUnavailable."""

    __slots__ = ("_backend", "_driver", "_mode", "connection")

    def __init__(self, backend: Backend, mode: Mode = "write") -> None:
        self._backend, self._mode = backend, mode

    def __enter__(self) -> Self:
        if self._backend.closed:
            raise StoreUnavailable("This agent has been closed. Build a new one.")
        try:
            self.connection, self._driver = self._backend.acquire(self._mode)
        except Exception as error:
            self._raise(error)
        return self

    def __exit__(self, _: object, error: BaseException | None, __: object) -> None:
        try:
            if error is not None:
                raise Apart if self._mode == "shared" and isinstance(error, Exception) else error
            if self._mode != "read":
                self._driver.commit()
        except BaseException as failure:
            with suppress(self._backend.engine.dialect.loaded_dbapi.Error):
                self._driver.rollback()
            self._raise(failure)
        finally:
            self._backend.release(self.connection, self._driver)

    def rows(self, statement: Statement, **values: object) -> list[Any]:
        rows: list[Any] = self._execute(statement, values).fetchall()
        return rows

    def for_rows(self, statement: ForRows, rows: list[dict[str, Any]], **values: object) -> list[Any]:
        """Whatever it returns for them, in no order."""
        if self.connection.dialect.name != "sqlite":
            cursor = self._execute(statement.all, {"rows": to_json(rows).decode(), **values})
            return [] if cursor.rownumber is None else list(cursor.fetchall())
        if key := statement.updates_by:  # SQLite's RETURNING builds a temporary table each time
            return [(row[key],) for row in rows if self._execute(statement.one, row | values).rowcount]
        return [found for row in rows for found in self._execute(statement.one, row | values)]

    def change(self, statement: Statement, **values: object) -> int:
        """Returns how many rows it changed."""
        count: int = self._execute(statement, values).rowcount
        return count

    def change_many(self, statement: Statement, rows: list[dict[str, Any]]) -> None:
        if bound := [statement.bound(self.connection.dialect, row) for row in rows]:
            self._driver.cursor().executemany(bound[0][0], [parameters for _, parameters in bound])

    def _execute(self, statement: Statement, values: dict[str, object]) -> Any:
        return self._driver.execute(*statement.bound(self.connection.dialect, values))

    def _raise(self, error: BaseException) -> NoReturn:
        driver = self._backend.engine.dialect.loaded_dbapi
        if not isinstance(error, sa.exc.DBAPIError | sa.exc.TimeoutError | driver.Error):
            raise error
        # Only the first line, and no chained error: the rest may quote a customer's data.
        cause = str(getattr(error, "orig", error)).partition("\n")[0].rstrip(".")
        advice = next(text for sign, text in self._backend.advice.items() if sign in cause)
        raise StoreUnavailable(f"The store {self._backend.name} can't be used: {cause}. {advice}") from None


def given(*names: str) -> dict[str, Any]:
    """For an UPDATE's `values`: each of these columns takes the value that is passed under its own name."""
    return {name: sa.bindparam(name) for name in names}
