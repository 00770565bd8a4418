"""Statements that are compiled once from the tables and run on the driver's own connection.

SQLAlchemy's work on each call costs more than a durable commit does. Values and rows skip its type conversion, so
they are plain text and numbers, and SQLite returns a boolean as 0 or 1.
"""

from typing import Any

import sqlalchemy as sa


class Statement:
    def __init__(self, clause: sa.ClauseElement, suffix: str = "") -> None:
        self._clause, self._suffix = clause, suffix
        self._compiled: dict[str, tuple[str, dict[str, Any]]] = {}

    def compiled(self, dialect: sa.Dialect) -> tuple[str, dict[str, Any]]:
        """The SQL, and the constants that it binds."""
        if dialect.name not in self._compiled:
            compiled: Any = self._clause.compile(dialect=dialect)
            constants = {name: bind.value for bind, name in compiled.bind_names.items() if not bind.required}
            self._compiled[dialect.name] = (f"{compiled} {self._suffix}", constants)
        return self._compiled[dialect.name]


class Session:
    def __init__(self, driver: Any, dialect: sa.Dialect) -> None:
        self._driver, self._dialect = driver, dialect

    def rows(self, statement: Statement, **values: object) -> list[Any]:
        rows: list[Any] = self._execute(statement, values).fetchall()
        return rows

    def change(self, statement: Statement, **values: object) -> int:
        """Returns how many rows it changed."""
        count: int = self._execute(statement, values).rowcount
        return count

    def _execute(self, statement: Statement, values: dict[str, object]) -> Any:
        sql, constants = statement.compiled(self._dialect)
        return self._driver.execute(sql, constants | values)


def given(*names: str) -> dict[str, Any]:
    """For an UPDATE's `values`: each of these columns takes the value that is passed under its own name."""
    return {name: sa.bindparam(name) for name in names}
