from datetime import datetime, timedelta


class Breaker:
    """Stops calling a tool that keeps failing, and tries it again after each pause.

    It reads the agent's clock, so that a scenario can move past the pause.
    """

    def __init__(self, failures: int, seconds: float) -> None:
        self._threshold = failures
        self._pause = timedelta(seconds=seconds)
        self._failures = 0
        self._open_until: datetime | None = None

    def allows(self, now: datetime) -> bool:
        open_until = self._open_until
        return open_until is None or now >= open_until

    def failed(self, now: datetime) -> None:
        self._failures += 1
        if self._failures >= self._threshold:
            self._open_until = now + self._pause

    def succeeded(self) -> None:
        self._failures, self._open_until = 0, None
