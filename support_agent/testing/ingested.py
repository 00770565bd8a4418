"""Borrowing the docs that were ingested into an agent's real store: the one thing that the kit reads from it."""

from contextlib import suppress
from pathlib import Path

import sqlalchemy as sa

from support_agent.agent import Agent
from support_agent.storage.database import parse_url
from support_agent.storage.tables.pages import index_parts

_INDEX = sa.select(index_parts.c.data).order_by(index_parts.c.part)


def ingested_index(agent: Agent) -> list[bytes]:
    """It isn't opened as a store, which would create or migrate it. One that can't be reached, as in CI, has none."""
    if agent.options.docs is not None:
        return []
    if agent.seam.is_open:
        with agent.seam.store.database.transaction() as connection:
            return list(connection.scalars(_INDEX))
    url = parse_url(agent.options.store)
    if is_sqlite := url.get_backend_name() == "sqlite":
        if not (path := Path(url.database or "").expanduser()).is_file():
            return []
        url = url.set(database=str(path))
    with suppress(sa.exc.DBAPIError, ImportError):
        engine = sa.create_engine(url, poolclass=sa.NullPool, connect_args={} if is_sqlite else {"connect_timeout": 3})
        with engine.connect() as connection:
            return list(connection.scalars(_INDEX))
    return []
