"""Joining an agent to its channels. Any number of processes may run a relay on the same store."""

import logging
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Self

from support_agent.agent import Agent
from support_agent.channels.inbox import Inbox
from support_agent.channels.protocol import Channel
from support_agent.channels.worker import Worker
from support_agent.core.errors import ConfigError, InvalidInput, NotFound, StoreUnavailable
from support_agent.core.forking import ThreadPool
from support_agent.core.log import log
from support_agent.core.sign_in import SignIn
from support_agent.core.turn import Turn
from support_agent.handoff.courier import undelivered
from support_agent.storage.threads import LEASE_SECONDS, Lease, Threads

LOOK_SECONDS = 0.5
_AT_ONCE = 64
_LONGEST_POLL_SECONDS = 60


class Relay:
    """With `sign_in`, a customer whom the helpdesk doesn't vouch for can sign in with a one-time code."""

    def __init__(
        self,
        agent: Agent,
        channels: Sequence[Channel],
        *,
        sign_in: SignIn | None = None,
        on_turn: Callable[[Turn], None] = lambda turn: None,
    ) -> None:
        self.channels = {channel.name: channel for channel in channels}
        if len(self.channels) < len(channels):
            raise ConfigError("Two channels have the same name. Give one its own name=.")
        if sign_in and sign_in.send_code and not sign_in.secret:
            raise ConfigError("A relay's SignIn needs a long secret=, the same in every process.")
        self._inboxes = {channel.name: Inbox(agent, channel, sign_in, on_turn) for channel in channels}
        self._threads = Threads(agent.seam.store.database)
        self._retry_seconds = agent.options.limits.delivery_retry_seconds
        self._pool = ThreadPool(_AT_ONCE, "support-agent-channel")
        self._held: set[Lease] = set()
        self._loops: list[threading.Thread] = []
        self._woken, self._stopping, self._renewed = threading.Event(), threading.Event(), 0.0

    def receive(self, name: str, headers: Mapping[str, str], body: bytes) -> None:
        """Verify and store a webhook, so that it can be acknowledged. Raises `Forged` or `StoreUnavailable`."""
        if name not in self.channels:
            raise NotFound(f"No channel is called {name!r}. docs/channels.md shows how to set one up.")
        try:
            events = self.channels[name].read({key.lower(): value for key, value in headers.items()}, body)
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            raise InvalidInput(
                f"This isn't the body that docs/channels.md describes: {type(error).__name__}."
            ) from None
        self._inboxes[name].store(events)
        self._woken.set()

    def start(self) -> None:
        if self._loops or not self.channels:
            return
        polls = [partial(self._keep_polling, channel) for channel in self.channels.values() if channel.poll_seconds]
        loops: list[Callable[[], None]] = [self._keep_dispatching, *polls]
        self._loops = [threading.Thread(target=loop, name="support-agent-relay", daemon=True) for loop in loops]
        for thread in self._loops:
            thread.start()

    def close(self) -> None:
        """Finishes the turns and sends in flight. The rest waits in the store. The agent stays open."""
        self._stopping.set()
        self._woken.set()
        for thread in self._loops:
            thread.join()
        self._loops = []
        self._stopping.clear()
        for channel in self.channels.values():
            channel.close()

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _keep_dispatching(self) -> None:
        while self._held or not self._stopping.is_set():
            self._woken.clear()
            with suppress(StoreUnavailable):
                self._dispatch()
            self._woken.wait(LOOK_SECONDS)

    def _dispatch(self) -> None:
        if self._held and time.monotonic() > self._renewed + LEASE_SECONDS / 5:
            self._renewed = time.monotonic()
            self._threads.renew(self._held.copy())
        for name in () if self._stopping.is_set() else self.channels:
            for lease in self._threads.claim(name, _AT_ONCE - len(self._held)):
                self._held.add(lease)
                self._pool.submit(self._work, lease)

    def _work(self, lease: Lease) -> None:
        try:
            channel, inbox = self.channels[lease.channel], self._inboxes[lease.channel]
            Worker(channel, inbox, self._threads, lease, self._retry_seconds).run(self._stopping.is_set)
        except Exception as error:  # its lease lapses, and it is taken up again
            log(logging.ERROR, "channel_stalled", conversation=lease.conversation_id, error=type(error).__name__)
        finally:
            self._held.discard(lease)
            self._woken.set()

    def _keep_polling(self, channel: Channel) -> None:
        failing, seconds = False, channel.poll_seconds or 0
        while not self._stopping.is_set():
            try:
                self._poll(channel, seconds)
                failing = False
            except Exception as error:
                if not failing:
                    log(logging.ERROR, "channel_unread", channel=channel.name, error=str(undelivered(error)))
                failing = True
            self._stopping.wait(seconds)

    def _poll(self, channel: Channel, seconds: float) -> None:
        """The cursor moves only once what came before it is stored."""
        if (cursor := self._threads.claim_cursor(channel.name, _LONGEST_POLL_SECONDS)) is None:
            return
        try:
            for events, following in channel.poll(cursor):
                self._inboxes[channel.name].store(events)
                self._threads.save_cursor(channel.name, cursor := following, _LONGEST_POLL_SECONDS)
                self._woken.set()
                if self._stopping.is_set():
                    break
        finally:
            self._threads.save_cursor(channel.name, cursor, seconds * 0.9)
