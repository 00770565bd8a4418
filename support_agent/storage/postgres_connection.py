"""A psycopg connection that gives up on a silent server, and that notices a pooler."""

import selectors
import time
from collections.abc import Generator
from typing import Any, TypeVar

import psycopg

from support_agent.storage.statements import Mode

T = TypeVar("T")

_BEGIN = "BEGIN ISOLATION LEVEL READ COMMITTED"
_ISOLATE = "SET default_transaction_isolation = 'read committed'"
# By default the server waits for a lock for ever. A limit that the operator has set is kept.
_BOUND_LOCKS = "SELECT set_config('lock_timeout', '15s', {}) WHERE current_setting('lock_timeout') = '0'"
# So that one caller's locked row doesn't keep the others in its transaction waiting.
_BRIEF_LOCKS = "SET LOCAL lock_timeout = '100ms'"
_FRESH_SECONDS = 0.5
_Selector = getattr(selectors, "PollSelector", selectors.SelectSelector)


class Silence(psycopg.OperationalError):
    pass


class Connection(psycopg.Connection[Any]):
    patience: float
    """The seconds of silence after which it closes. No TCP setting does this: a frozen server's kernel still acks."""
    gave_up = False
    used_at = 0.0
    _is_pooled = False

    def set_up(self) -> None:
        """A pooler makes up the process id that it announces, and may give each transaction another session.

        So behind one, nothing is left in a session: neither prepared statements nor settings.
        """
        self.autocommit = True  # so that only `begin` opens a transaction
        self._is_pooled = self.execute("SELECT pg_backend_pid()").fetchone() != (self.info.backend_pid,)
        if self._is_pooled:
            self.prepare_threshold = None
        else:
            self.execute(f"{_ISOLATE}; {_BOUND_LOCKS.format('false')}")

    def is_fresh(self) -> bool:
        """It answered a moment ago, and the server hasn't since hung up or said why it will. That spares it a ping."""
        if self.closed or time.monotonic() - self.used_at > _FRESH_SECONDS:
            return False
        with _Selector() as selector:
            selector.register(self.fileno(), selectors.EVENT_READ)
            return not selector.select(0)

    def begin(self, mode: Mode) -> None:
        """In one round trip with the transaction's settings, or in none where a lone statement needs neither."""
        if mode == "read" or (mode == "single" and not self._is_pooled):
            return
        settings = _BRIEF_LOCKS if mode == "shared" else _BOUND_LOCKS.format("true") if self._is_pooled else ""
        self.execute(f"{_BEGIN}; {settings}", prepare=False)

    def wait(self, gen: Generator[Any, Any, T], *arguments: Any, **options: Any) -> T:
        try:
            return super().wait(_impatient(gen, self.patience), *arguments, **options)
        except Silence:
            self.gave_up = True
            self.close()
            raise


def _impatient(exchange: Generator[Any, Any, T], seconds: float) -> Generator[Any, Any, T]:
    """psycopg resumes an exchange ten times a second, with a false value if the socket has nothing for it."""
    heard = time.monotonic()
    try:
        awaited = next(exchange)
        while True:
            if ready := (yield awaited):
                heard = time.monotonic()
            elif time.monotonic() - heard > seconds:
                raise Silence(f"no answer for {seconds:g} seconds")
            awaited = exchange.send(ready)
    except StopIteration as done:
        result: T = done.value
        return result
