"""A server may build the agent, take a turn and then fork its workers, which inherit none of its threads."""

import os
import weakref
from concurrent.futures import ThreadPoolExecutor
from typing import Protocol


class Threaded(Protocol):
    def forget_threads(self) -> None: ...


threaded: weakref.WeakSet[Threaded] = weakref.WeakSet()
"""Each is told in a forked child."""


class ThreadPool(ThreadPoolExecutor):
    """In a forked child, the standard one leaves its work to the parent's idle threads."""

    def __init__(self, size: int | None, name: str) -> None:
        super().__init__(size, name)
        self._options = (size, name)
        threaded.add(self)

    def forget_threads(self) -> None:
        super().__init__(*self._options)


def _in_child() -> None:
    for each in threaded:
        each.forget_threads()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_in_child)
