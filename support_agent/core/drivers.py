"""How a turn waits.

A turn is written once, as a coroutine that awaits only its driver. The async driver really suspends. The sync one
never does, so `finish` runs the same coroutine to its end on the caller's thread, with no event loop.
"""

import asyncio
import contextvars
import threading
import time
from collections.abc import Awaitable, Callable, Coroutine
from concurrent.futures import Executor, Future
from functools import partial
from typing import Any, ParamSpec, Protocol, TypeVar

from support_agent.core.batching import Batcher, ForEach
from support_agent.core.forking import ThreadPool, threaded

P = ParamSpec("P")
T = TypeVar("T")


class Driver(Protocol):
    async def offload(self, function: Callable[P, T], /, *arguments: P.args, **options: P.kwargs) -> T:
        """Run our own blocking work, such as the store or an encoder."""

    async def batched(self, function: ForEach[T], item: object) -> T:
        """Offload one item, together with any that other turns have for the same function."""

    async def call(self, function: Callable[[], T], pool: Executor, timeout: float, *, inline: bool) -> T:
        """Run someone else's blocking function. `inline` lets the sync driver keep it on the caller's thread."""

    async def wait(self, start: Callable[[], Awaitable[T]], timeout: float) -> T:
        """Run someone else's async function."""

    async def sleep(self, seconds: float) -> None: ...


def finish(coroutine: Coroutine[Any, Any, T]) -> T:
    try:
        coroutine.send(None)
    except StopIteration as done:
        result: T = done.value
        return result
    raise RuntimeError("A sync turn awaited something other than its driver.")


async def _within(start: Callable[[], Awaitable[T]], timeout: float) -> T:
    async with asyncio.timeout(timeout):
        try:
            return await start()
        except asyncio.CancelledError:
            if (task := asyncio.current_task()) and task.cancelling():
                raise
            raise RuntimeError("It awaited a task of its own that was cancelled.") from None


def _result(future: Future[T], timeout: float) -> T:
    try:
        return future.result(timeout)
    finally:
        future.cancel()


class SyncDriver:
    def __init__(self) -> None:
        self.forget_threads()
        threaded.add(self)

    def forget_threads(self) -> None:
        self._loop: asyncio.AbstractEventLoop | None = None
        self._lock = threading.Lock()

    async def offload(self, function: Callable[P, T], /, *arguments: P.args, **options: P.kwargs) -> T:
        return function(*arguments, **options)

    async def batched(self, function: ForEach[T], item: object) -> T:
        [result] = function([item])
        if isinstance(result, Exception):
            raise result
        return result

    async def call(self, function: Callable[[], T], pool: Executor, timeout: float, *, inline: bool) -> T:
        return function() if inline else _result(pool.submit(contextvars.copy_context().run, function), timeout)

    async def wait(self, start: Callable[[], Awaitable[T]], timeout: float) -> T:
        return _result(asyncio.run_coroutine_threadsafe(_within(start, timeout), self._background_loop()), timeout)

    async def sleep(self, seconds: float) -> None:
        time.sleep(seconds)

    def close(self) -> None:
        with self._lock:
            if self._loop:
                self._loop.call_soon_threadsafe(self._loop.stop)
                self._loop = None

    def _background_loop(self) -> asyncio.AbstractEventLoop:
        """One loop for the agent's life, because async clients stay bound to the loop that they first ran on."""
        with self._lock:
            if self._loop is None:
                self._loop = asyncio.new_event_loop()
                threading.Thread(target=_serve, args=[self._loop], name="support-agent-loop", daemon=True).start()
            return self._loop


def _serve(loop: asyncio.AbstractEventLoop) -> None:
    with asyncio.Runner(loop_factory=lambda: loop):  # closing it cancels the tasks that clients leave behind
        loop.run_forever()


class AsyncDriver:
    def __init__(self) -> None:
        # Not the loop's default pool, which the host's own blocked calls could fill.
        self._pool = ThreadPool(None, "support-agent")
        self._batcher = Batcher(self.offload)

    async def offload(self, function: Callable[P, T], /, *arguments: P.args, **options: P.kwargs) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._pool, partial(function, *arguments, **options))

    async def batched(self, function: ForEach[T], item: object) -> T:
        return await self._batcher.add(function, item)

    async def call(self, function: Callable[[], T], pool: Executor, timeout: float, *, inline: bool) -> T:
        # Other turns that are ready get this far too, so one waking of a thread serves them all.
        await asyncio.sleep(0)
        async with asyncio.timeout(timeout):
            return await asyncio.get_running_loop().run_in_executor(pool, contextvars.copy_context().run, function)

    async def wait(self, start: Callable[[], Awaitable[T]], timeout: float) -> T:
        return await _within(start, timeout)

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)

    def close(self) -> None:
        self._pool.shutdown()
