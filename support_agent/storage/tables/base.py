import sqlalchemy as sa
from sqlalchemy.orm import registry
from sqlmodel import SQLModel


class Table(SQLModel, registry=registry()):
    """Our own registry and metadata, so that the host's SQLModel tables and ours never mix."""


def core_table(model: type[Table]) -> sa.Table:
    """Statements are prebuilt on the Core table: an ORM session would triple the cost of a turn."""
    return Table.metadata.tables[str(model.__tablename__)]


def partial_index(name: str, *columns: str, where: str, unique: bool = False) -> sa.Index:
    """The rows that it leaves out cost it nothing."""
    return sa.Index(name, *columns, unique=unique, sqlite_where=sa.text(where), postgresql_where=sa.text(where))
