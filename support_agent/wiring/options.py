"""What an Agent was given. It imports none of a turn's machinery, so that a command on the store starts quickly."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, tzinfo
from pathlib import Path
from typing import TYPE_CHECKING, Any
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from support_agent.core.errors import ConfigError
from support_agent.core.intent import IdentityCheck, Intent
from support_agent.core.limits import Limits
from support_agent.language.wording import Wording
from support_agent.machine.store import DestinationChoice, OpeningHours, Store

if TYPE_CHECKING:
    from support_agent.machine.docs import DocsChoice
    from support_agent.machine.interpreting import InterpreterChoice
    from support_agent.machine.models import JudgeChoice, ModelChoice, OnRejected
    from support_agent.providers.embedders import EmbedderChoice


@dataclass(frozen=True, kw_only=True, repr=False)
class Options:
    intents: Sequence[Intent]
    store: str
    deps: Any
    docs: DocsChoice
    examples: Mapping[str, Sequence[str]]
    embedder: EmbedderChoice
    interpreter: InterpreterChoice
    identity: IdentityCheck | None
    model: ModelChoice
    judge: JudgeChoice
    tone: str
    on_rejected: OnRejected
    destinations: Sequence[DestinationChoice]
    hours: OpeningHours | None
    wording: Wording
    languages: Sequence[str]
    translations: str | Path | None
    locale: str
    timezone: str
    limits: Limits
    clock: Callable[[], datetime]
    screening: bool
    stand_ins: Mapping[str, Callable[..., Any]]

    @property
    def zone(self) -> tzinfo:
        try:
            return UTC if self.timezone == "UTC" else ZoneInfo(self.timezone)
        except (ZoneInfoNotFoundError, ValueError, TypeError, OSError):
            raise ConfigError(f"Unknown time zone {self.timezone!r}. Use a name such as 'Europe/London'.") from None

    def now(self) -> datetime:
        now = self.clock()
        return now.astimezone(self.zone) if now.tzinfo else now.replace(tzinfo=self.zone)

    def open_store(self) -> Store:
        return Store(self.store, self.destinations, self.hours, self.limits, self.now)
