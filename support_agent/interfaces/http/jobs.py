"""Running the questions from `POST /v1/ask`. One that runs twice does no harm: `aask` returns its first turn again."""

import asyncio
import logging
from contextlib import suppress

from support_agent.agent import Agent
from support_agent.core.drivers import Driver
from support_agent.core.errors import StoreUnavailable
from support_agent.core.log import log
from support_agent.core.records import Exchange, new_id
from support_agent.interfaces.http.metrics import Metrics
from support_agent.interfaces.http.problems import Problem
from support_agent.interfaces.setting_groups import HttpSettings
from support_agent.storage.jobs import LEASE_SECONDS, Jobs


class JobRunner:
    def __init__(self, agent: Agent, settings: HttpSettings, driver: Driver, metrics: Metrics) -> None:
        self.stored = Jobs(agent.seam.store.database)
        self._agent = agent
        self._settings = settings
        self._offload = driver.offload
        self._metrics = metrics
        self._running: dict[str, asyncio.Task[None]] = {}
        self._has_room = asyncio.Event()

    async def submit(self, question: str) -> str:
        job_id, question, runs_now = new_id("ask"), self._agent.seam.storable(question), self._room() > 0

        def store() -> None:
            self._agent.start(id=job_id)
            self.stored.add(job_id, question, self._settings.job_seconds, leased=runs_now)

        await self._offload(store)
        if runs_now and self._room() > 0:  # otherwise its lease lapses, and it waits like the rest
            self._start(job_id, question)
        return job_id

    def result(self, job_id: str) -> Exchange | None:
        """None while it is pending."""
        status = self.stored.status(job_id)
        if status is None:
            raise Problem("not-found", f"No job has this id. A result is kept for {self._settings.job_seconds:g} s.")
        exchange = next(iter(self._agent.history(job_id)), None)
        if exchange is None and status == "ended":
            raise Problem("internal-error", "This question could not be answered. Ask it again.")
        return exchange

    async def keep_up(self) -> None:
        """For the worker's life: hold on to its own jobs, and take those that nobody holds."""
        while True:
            self._has_room.clear()
            with suppress(StoreUnavailable):
                if self._running:
                    await self._offload(self.stored.renew, list(self._running))
                if (room := self._room()) > 0:
                    for job_id, question in await self._offload(self.stored.claim, room):
                        self._start(job_id, question)
            if self._room() > 0:
                await asyncio.sleep(LEASE_SECONDS / 4)
                continue
            with suppress(TimeoutError):
                await asyncio.wait_for(self._has_room.wait(), LEASE_SECONDS / 4)

    async def finish(self) -> None:
        if self._running:
            await asyncio.wait(self._running.values(), timeout=self._settings.shutdown_seconds)

    def _room(self) -> int:
        return self._settings.jobs_at_once - len(self._running)

    def _start(self, job_id: str, question: str) -> None:
        if job_id not in self._running:
            self._running[job_id] = asyncio.create_task(self._run(job_id, question))

    async def _run(self, job_id: str, question: str) -> None:
        try:
            with suppress(StoreUnavailable):  # its lease lapses, and it runs again
                await self._answer(job_id, question)
                await self._offload(self.stored.end, job_id)
        finally:
            del self._running[job_id]
            self._has_room.set()

    async def _answer(self, job_id: str, question: str) -> None:
        try:
            self._metrics.turn(await self._agent.aask(question, id=job_id))
        except StoreUnavailable:
            raise
        except Exception as error:
            log(logging.ERROR, "job_failed", job=job_id, error=type(error).__name__)
