"""An OAuth token that can be renewed only once, and so by one worker, who holds it by a lease meanwhile."""

import time

import sqlalchemy as sa

from support_agent.storage.database import Database
from support_agent.storage.tables.channels import tokens

_c = tokens.c


class StoredToken:
    def __init__(self, database: Database, key: str) -> None:
        self._database, self._key = database, key
        self._update = tokens.update().where(_c.key == key)

    def read(self) -> str:
        """It is "" until one has been saved."""
        with self._database.transaction() as connection:
            return connection.scalar(sa.select(_c.encrypted).where(_c.key == self._key)) or ""

    def claim(self, seen: str, seconds: float) -> bool:
        """False if another worker is renewing it, or has since it was seen."""
        blank, now = {"key": self._key, "encrypted": "", "held_until": 0}, time.time()
        free = self._update.where(_c.encrypted == seen, _c.held_until <= now)
        with self._database.transaction() as connection:
            connection.execute(self._database.insert(tokens).on_conflict_do_nothing(), blank)
            return bool(connection.execute(free.values(held_until=now + seconds)).rowcount)

    def release(self, seen: str, renewed: str) -> None:
        with self._database.transaction() as connection:
            connection.execute(self._update.where(_c.encrypted == seen).values(encrypted=renewed, held_until=0))
