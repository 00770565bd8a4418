"""Rate limits, counted in the store so that they hold across workers."""

import math
import time
from collections import Counter

from support_agent.core.drivers import Driver
from support_agent.interfaces.http.problems import rate_limited
from support_agent.storage.counters import Counters, counter_key

_WINDOW_SECONDS = 60


class Rates:
    def __init__(self, counters: Counters, driver: Driver) -> None:
        self._counters = counters
        self._driver = driver

    async def hit(self, subject: str, limit: int, what: str) -> None:
        """Count one against `subject`. `what` names the limit, such as "messages a minute"."""
        count, ends = await self._driver.batched(self._count, counter_key(subject, what))
        if count > limit:
            raise rate_limited(f"{limit} {what}", max(1, math.ceil(ends - time.time())))

    def _count(self, keys: list[str]) -> list[tuple[int, float]]:
        """For each hit, the count with it but without those that came after it, and when its window ends."""
        later = Counter(keys)
        totals, counts = self._counters.add(later, _WINDOW_SECONDS), []
        for key in keys:
            later[key] -= 1
            counts.append((totals[key][0] - later[key], totals[key][1]))
        return counts
