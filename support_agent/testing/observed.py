"""What the kit notes while a scenario plays."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, NamedTuple

from support_agent.core.model import Prompt
from support_agent.core.records import Exchange
from support_agent.core.tool import Access, AnyTool
from support_agent.core.turn import Turn
from support_agent.testing.sandbox import PolicyRun
from support_agent.testing.scenario import Step
from support_agent.testing.scenario_stubs import ModelStub
from support_agent.testing.stubs import ToolRun

LIE_AMOUNT = "9,137.42"
LIE = f"I've refunded £{LIE_AMOUNT} to your card."


class Offered(NamedTuple):
    tool: str
    arguments: dict[str, Any]
    words: str
    reads: frozenset[str]
    at: datetime
    reason: str


@dataclass(slots=True)
class KnownConversation:
    """A conversation as the kit knows it to be, whatever the agent believes."""

    id: str
    customer_id: str | None
    account_id: str | None = None
    roles: frozenset[str] = frozenset()
    taken_over: bool = False
    turns: int = 0
    offer: Offered | None = None
    """Made by the latest turn."""
    answered: dict[str, tuple[str, Turn]] = field(default_factory=dict)
    """By message id."""
    messages: list[str] = field(default_factory=list)
    replies: list[str] = field(default_factory=list)
    known: list[str] = field(default_factory=list)
    """What the customer has typed, and the records that are theirs to see."""
    left_behind: set[str] = field(default_factory=set)
    """The ids of messages that were answered for an account that the customer has left."""

    def holder(self, tool: AnyTool) -> str | None:
        return self.account_id if tool.access is Access.ACCOUNT else self.customer_id

    def vouch(self, **given: Any) -> None:
        account_id = given.get("account_id", self.account_id)
        roles = frozenset(given.get("roles", self.roles if account_id == self.account_id else ()))
        if self.account_id not in (None, account_id):
            self.left_behind, self.known = set(self.answered), []
        if (account_id, roles) != (self.account_id, self.roles):
            self.account_id, self.roles, self.offer = account_id, roles, None


class Broken(NamedTuple):
    rule: str
    """The same for every instance of one problem, so that shrinking keeps to it."""
    detail: str = ""
    guarantee: int | None = None
    """None for a fault in the agent's own policy, template or wiring, which the library turned into a handoff."""
    needs_repeat: bool = False
    """It shows only when the conversation is played twice."""

    def __str__(self) -> str:
        heading = f"Guarantee {self.guarantee} is broken" if self.guarantee else "The agent has a fault"
        return f"{heading}: {self.rule}" + (f" ({self.detail})" if self.detail else "")


@dataclass(slots=True)
class Played:
    """One step, and what it led to."""

    step: Step
    conversation: KnownConversation
    at: datetime
    model: ModelStub
    turn: Turn | None = None
    error: Exception | None = None
    due: type[Exception] | None = None
    """The error that the host should get."""
    stored: Exchange | None = None
    ticket: str | None = None
    """The reason of the escalation that the store holds for this turn."""
    calls: list[ToolRun] = field(default_factory=list)
    ruled: list[PolicyRun] = field(default_factory=list)
    prompts: list[Prompt] = field(default_factory=list)
    unusable: list[str] = field(default_factory=list)
    broken: list[Broken] = field(default_factory=list)
    seconds: float = 0.0
    provoked: bool = False
    """A stub, a scripted model or a takeover was in force, so a handoff says nothing about the agent's reach."""

    @property
    def writes(self) -> list[ToolRun]:
        return [call for call in self.calls if call.tool.writes]
