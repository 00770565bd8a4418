"""Adding conversations up: in all, and by intent, channel, language and week."""

from array import array
from collections import Counter, defaultdict
from datetime import datetime, timedelta, tzinfo
from typing import Any

import numpy as np

from support_agent.insights.figures import Counts
from support_agent.insights.outcomes import ConversationSummary


class _Sums:
    def __init__(self) -> None:
        self.outcomes: Counter[str] = Counter()
        self.seconds = array("f")
        self.model_calls = self.unpriced_turns = 0
        self.cost = 0.0

    def add(self, summary: ConversationSummary) -> None:
        self.outcomes[summary.outcome] += 1
        self.seconds.extend(summary.seconds)
        self.model_calls += summary.model_calls
        self.unpriced_turns += summary.unpriced_turns
        self.cost += summary.cost

    def counts(self, timed: bool) -> Counts:
        median, p95 = np.percentile(self.seconds, (50, 95)).round(6).tolist() if timed and self.seconds else (None,) * 2
        return Counts(
            conversations=self.outcomes.total(),
            **self.outcomes,
            turns=len(self.seconds),
            model_calls=self.model_calls,
            cost=round(self.cost, 6),
            unpriced_turns=self.unpriced_turns,
            median_seconds=median,
            p95_seconds=p95,
        )


class Tally:
    def __init__(self, zone: tzinfo, language: str) -> None:
        self._zone, self._language = zone, language
        self._all = _Sums()
        self._by: dict[str, dict[str, _Sums]] = {
            name: defaultdict(_Sums) for name in ("intent", "channel", "language", "week")
        }
        self._reasons: Counter[str] = Counter()
        self._first: datetime | None = None
        self._last: datetime | None = None

    def add(self, summary: ConversationSummary) -> None:
        self._all.add(summary)
        self._by["intent"][summary.intent].add(summary)
        self._by["channel"][summary.channel].add(summary)
        self._by["language"][summary.language or self._language].add(summary)
        if summary.began is not None:
            began = datetime.fromtimestamp(summary.began, self._zone)
            self._by["week"][str(began.date() - timedelta(began.weekday()))].add(summary)
            self._first, self._last = min(began, self._first or began), max(began, self._last or began)
        if summary.handoff_reason:
            self._reasons[summary.handoff_reason] += 1

    def fields(self, *, timed: bool = True) -> dict[str, Any]:
        """Those of an `OutcomeReport`. Weeks are in order, and all else has the largest first."""
        fields = dict(self._all.counts(timed)) | {"first": self._first, "last": self._last}
        for name, sums in self._by.items():
            keys = sorted(sums, key=lambda key: (0 if name == "week" else -sums[key].outcomes.total(), key))
            fields[f"by_{name}"] = {key: sums[key].counts(timed) for key in keys}
        return fields | {"handoff_reasons": dict(sorted(self._reasons.items(), key=lambda pair: (-pair[1], pair[0])))}
