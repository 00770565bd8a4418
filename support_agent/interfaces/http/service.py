"""What the routes share."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from types import EllipsisType
from typing import Any

from starlette.datastructures import MutableHeaders

from support_agent.agent import Agent
from support_agent.channels import Channel, Relay
from support_agent.core.drivers import AsyncDriver
from support_agent.core.errors import StoreUnavailable
from support_agent.core.sign_in import SignIn
from support_agent.core.turn import Turn
from support_agent.interfaces.http.bodies import MessageBody
from support_agent.interfaces.http.jobs import JobRunner
from support_agent.interfaces.http.metrics import Metrics
from support_agent.interfaces.http.problems import Problem
from support_agent.interfaces.http.rates import Rates
from support_agent.interfaces.http.shown_sign_in import ShownSignIn
from support_agent.interfaces.setting_groups import HttpSettings
from support_agent.machine.signing_in import find_account, find_customer
from support_agent.storage.browsers import BrowserTokens
from support_agent.storage.counters import Counters

_SWEEP_SECONDS = 60


class Service:
    def __init__(
        self, agent: Agent, api_key: str, sign_in: SignIn | None, settings: HttpSettings, channels: Sequence[Channel]
    ) -> None:
        driver, database = AsyncDriver(), agent.seam.store.database
        self.agent = agent
        self.api_key = api_key
        rules = settings.model_dump(include={"code_digits", "code_seconds", "code_guesses", "codes_per_hour"})
        self.sign_in = sign_in and replace(sign_in, secret=sign_in.secret or api_key, **rules)
        self.database = database
        self.settings = settings
        self.offload = driver.offload
        self.metrics = Metrics()
        self.tokens = BrowserTokens(database)
        self._counters = Counters(database)
        self.per_minute = Rates(self._counters, driver)
        self.jobs = JobRunner(agent, settings, driver, self.metrics)
        self.relay = Relay(agent, channels, sign_in=self.sign_in, on_turn=self.metrics.turn)
        self._chores: list[asyncio.Task[None]] = []

    def start(self) -> None:
        """Each request calls this too, because a mounted app is never told that its host has started."""
        if not self._chores or self._chores[0].done():
            self._chores = [asyncio.create_task(self.jobs.keep_up()), asyncio.create_task(self._keep_sweeping())]
            self.relay.start()

    async def stop(self) -> None:
        for chore in self._chores:
            chore.cancel()
        await asyncio.gather(self.jobs.finish(), self.offload(self.relay.close))

    def check_length(self, message: str) -> None:
        if len(message) > (limit := self.agent.options.limits.message_characters):
            raise Problem("message-too-long", f"The limit is {limit:,} characters, and this has {len(message):,}.")

    async def respond(
        self,
        conversation_id: str,
        body: MessageBody,
        headers: MutableHeaders,
        customer_id: str | EllipsisType | None = ...,
    ) -> Turn:
        """`headers` are the response's."""
        self.check_length(body.message)
        limit = self.settings.conversation_messages_per_minute
        await self.per_minute.hit(conversation_id, limit, "messages a minute in a conversation")
        sign_in = self.code_sign_in()
        turn = await self.agent.arespond(
            conversation_id,
            body.message,
            message_id=body.message_id,
            customer_id=customer_id,
            reply_to=body.reply_to,
            sign_in=sign_in,
        )
        if isinstance(sign_in, ShownSignIn) and sign_in.codes:
            headers["Demo-Code"] = sign_in.codes[-1]
        self.metrics.turn(turn)
        return turn

    def code_sign_in(self) -> SignIn | None:
        if self.sign_in is None or self.sign_in.send_code is None:
            return None
        return replace(self.sign_in) if isinstance(self.sign_in, ShownSignIn) else self.sign_in

    async def identify(self, conversation_id: str, customer_id: str, **membership: Any) -> Turn | None:
        """Returns the answer to the request that was waiting for this, if any."""
        if self.sign_in and self.sign_in.find_account and not membership:
            membership = await find_account(self.sign_in, customer_id, self.agent.options.limits.read_seconds)
        await self.agent.aidentify(conversation_id, customer_id, **membership)
        if turn := await self.agent.aresume(conversation_id):
            self.metrics.turn(turn)
        return turn

    async def find_customer(self, email: str) -> str | None:
        if self.sign_in is None:
            raise Problem("not-configured", "This service can't look up an email address. Give it --sign-in.")
        return await find_customer(self.sign_in, email, self.agent.options.limits.read_seconds)

    def sweep(self) -> None:
        self.jobs.stored.sweep()
        self._counters.sweep()

    async def _keep_sweeping(self) -> None:
        while True:
            with suppress(StoreUnavailable):
                await self.offload(self.sweep)
                last, listing = "", self.agent.seam.store.listing
                while last := await self.offload(listing.index, last):  # so that a search finds little to do
                    await asyncio.sleep(0.05)
            await asyncio.sleep(_SWEEP_SECONDS)
