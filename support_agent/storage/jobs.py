"""Questions that are answered in the background. A worker holds a job by a lease, which lapses if the worker dies."""

import time
from collections.abc import Collection
from typing import Literal

import sqlalchemy as sa

from support_agent.storage.database import Database
from support_agent.storage.statements import Statement
from support_agent.storage.tables.service import jobs

LEASE_SECONDS = 4.0
_c = jobs.c
_THIS = _c.conversation_id == sa.bindparam("key")
_ADD = Statement(jobs.insert())
_END = Statement(jobs.update().where(_THIS).values(question="", leased_until=sa.null()))
_FIND = Statement(sa.select(_c.leased_until).where(_THIS, _c.expires_at > sa.bindparam("now")))


class Jobs:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, job_id: str, question: str, seconds: float, *, leased: bool) -> None:
        now = time.time()
        row = {"conversation_id": job_id, "question": question, "expires_at": now + seconds}
        self._database.change(_ADD, **row, leased_until=now + LEASE_SECONDS if leased else now)

    def renew(self, job_ids: Collection[str]) -> None:
        self._lease(_unlocked().where(_c.conversation_id.in_(job_ids), _c.leased_until.is_not(None)))

    def claim(self, limit: int) -> list[tuple[str, str]]:
        """The id and question of jobs that no worker holds, longest waiting first."""
        return self._lease(_unlocked().where(_c.leased_until < time.time()).order_by(_c.leased_until).limit(limit))

    def end(self, job_id: str) -> None:
        self._database.change(_END, key=job_id)

    def status(self, job_id: str) -> Literal["pending", "ended"] | None:
        for (leased_until,) in self._database.read(_FIND, key=job_id, now=time.time()):
            return "ended" if leased_until is None else "pending"
        return None

    def sweep(self) -> None:
        expired = _unlocked().where(_c.expires_at < time.time())
        with self._database.transaction() as connection:
            connection.execute(jobs.delete().where(_c.conversation_id.in_(expired)))

    def _lease(self, chosen: sa.Select[str]) -> list[tuple[str, str]]:
        lease = jobs.update().where(_c.conversation_id.in_(chosen)).values(leased_until=time.time() + LEASE_SECONDS)
        with self._database.transaction() as connection:
            return [(row[0], row[1]) for row in connection.execute(lease.returning(_c.conversation_id, _c.question))]


def _unlocked() -> sa.Select[str]:
    return sa.select(_c.conversation_id).with_for_update(skip_locked=True)
