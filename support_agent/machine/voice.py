"""The models that phrase and judge replies, if there are any."""

from typing import Any, Literal

from support_agent.core.limits import Limits

ModelChoice = Any
JudgeChoice = Any
OnRejected = Literal["escalate", "template"]


class Voice:
    def __init__(
        self, model: ModelChoice, judge: JudgeChoice, tone: str, on_rejected: OnRejected, limits: Limits
    ) -> None:
        self.model = model
