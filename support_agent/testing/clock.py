from datetime import UTC, datetime, timedelta


class Clock:
    """A clock that moves only when it is told to. Pass it as `Agent(clock=...)`."""

    def __init__(self, now: datetime | None = None) -> None:
        self.now = now or datetime.now(UTC)

    def __call__(self) -> datetime:
        return self.now

    def advance(self, **duration: float) -> None:
        """Takes what `timedelta` does: `advance(minutes=31)`."""
        self.now += timedelta(**duration)
