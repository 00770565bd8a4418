from collections import Counter
from datetime import datetime


class Breaker:
    """Stops calling a tool that keeps failing, and tries it again after each pause.

    One caller's failures stop it for that caller alone, so that nobody can switch a tool off for everyone.
    It reads the agent's clock, so that a scenario can move past the pause.
    """

    def __init__(self, failures: int, seconds: float) -> None:
        self._threshold = failures
        self._pause = seconds
        self._failures: Counter[str] = Counter()
        self._paused_until = 0.0

    def allows(self, caller: str, now: datetime) -> bool:
        tripped = max(len(self._failures), self._failures.get(caller, 0)) >= self._threshold
        return not tripped or now.timestamp() >= self._paused_until

    def failed(self, caller: str, now: datetime) -> None:
        if len(self._failures) < self._threshold:
            self._failures[caller] += 1
        self._paused_until = now.timestamp() + self._pause

    def succeeded(self) -> None:
        self._failures.clear()
