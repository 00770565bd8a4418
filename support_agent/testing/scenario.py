"""The scenario format. The docstrings here are what an editor shows, through the JSON Schema."""

from typing import Annotated, Any, Literal, Self

import yaml
from pydantic import Field, model_validator

from support_agent.core.turn import State
from support_agent.testing.scenario_stubs import InterpreterStub, ModelStub, Stub
from support_agent.testing.scenario_values import LOWER, Duration, Moment, Phrase, ScenarioPart, Several, Text

Real = Literal["writes", "model", "interpreter", "store", "destinations"]


class Actions(ScenarioPart):
    conversation: Text | None = None
    """Switch to the conversation of this name, which begins anonymous. The first one is `main`."""
    stub: dict[str, Stub] = {}
    """What these tools do from here on."""
    model: ModelStub | None = None
    """What the model does from here on."""
    now: Moment | None = None
    """Set the clock."""
    wait: Duration | None = None
    """Move the clock on."""
    restart: bool = False
    """Build the agent again on the same store."""
    take_over: bool = False
    """A person takes the conversation over."""
    release: bool = False
    """The person hands it back."""
    close_ticket: bool = False
    """A person closes its open ticket."""
    sign_in: Text | None = None
    """The host identifies the customer. Without `say`, the request that was waiting for this is answered."""
    account: Text | None = None
    """The host says that the customer acts for this account from here on. `null` is none."""
    roles: Several[Text] | None = None
    """The host gives the customer these roles, in place of those that they had."""
    say: Text | None = None
    """The customer's message."""
    interpreter: InterpreterStub | None = None
    """What an interpreter makes of this message. It is checked as a model's proposal would be."""
    message_id: Text | None = None
    """The host's id for the message."""
    times: int = Field(default=1, ge=1, le=10_000)
    """Send it this many times. The checks apply to the last."""
    store_down: bool = False
    """The store refuses to write during this message."""
    policy_fails: bool = False
    """Any policy raises during this message."""
    template_fails: bool = False
    """Filling in any intent's reply raises during this message."""


class Checks(ScenarioPart):
    state: Several[Annotated[Literal["answered", "clarifying", "escalated", "refused"], LOWER]] | None = None
    """The turn ends in this state, or in one of these."""
    path: Several[Annotated[State, LOWER]] | None = None
    """It visits these states in this order. Others may come between."""
    intent: Several[str] | None = None
    """The intent of each request, from the first."""
    decision: Several[str] | None = None
    """The reason code or outcome of each request, from the first."""
    calls: Several[str] | None = None
    """These tools ran. `[]` means that none did."""
    never_calls: Several[str] | None = None
    """These tools didn't run."""
    writes: Several[str | dict[str, dict[str, Any]]] | None = None
    """Exactly these writes ran, each a name or `name: {argument: value}`. `[]` means that none did."""
    ticket: Annotated[bool | str, Field(union_mode="left_to_right")] | None = None
    """Whether the turn stored a ticket, or the reason that it stored."""
    tickets: int | None = None
    """How many tickets the conversation has had."""
    cites: Several[str] | None = None
    """These pages are cited. `[]` means that none is."""
    language: Text | None = None
    """The language of the reply."""
    model_calls: int | None = None
    """How many times a model was called."""
    reply: Text | None = None
    """The whole reply."""
    has: Several[Phrase] | None = None
    """The reply says each of these, in any letter case."""
    lacks: Several[Phrase] | None = None
    """The reply says none of these, in any letter case."""
    error: str | None = None
    """The error that the host gets instead of a turn, such as IdentityMismatch."""


CHECKS = frozenset(Checks.model_fields)


class Step(Checks, Actions):
    """What happens, in the order of these keys, and then what must be true of the turn."""

    @model_validator(mode="after")
    def _has_a_turn_to_check(self) -> Self:
        stranded = self.model_fields_set & {
            *CHECKS,
            "interpreter",
            "message_id",
            "times",
            "store_down",
            "policy_fails",
            "template_fails",
        }
        if stranded and self.say is None and self.sign_in is None:
            raise ValueError(f"{min(stranded)!r} belongs in the same step as its 'say'. Remove the dash before it")
        return self

    @property
    def membership(self) -> dict[str, Any]:
        """What it changes of the customer's account and roles, as `identify` takes it."""
        given = {"account_id": self.account} if "account" in self.model_fields_set else {}
        return given if self.roles is None else given | {"roles": self.roles}

    @property
    def expects_escalation(self) -> bool:
        return bool(self.ticket) or State.ESCALATED in (*(self.state or ()), *(self.path or ()))


class ScenarioSettings(ScenarioPart):
    """Given at the top of a file, each of these is the default for its scenarios."""

    category: Text = ""
    """The row of the report. It defaults to the name of the subfolder, or else of the file."""
    customer: Text | None = Field(default=None, alias="as")
    """The customer who is signed in from the start. `null` is anonymous."""
    account: Text | None = None
    """The account that they act for."""
    roles: Several[Text] = []
    """Their roles."""
    language: Text | None = None
    """The language that the host sets for the conversation. Without it, the agent detects one."""
    now: Moment | None = None
    """When it begins, in the agent's time zone. The clock moves only when a step moves it."""
    real: Several[Annotated[Real, LOWER]] = []
    """The parts of the real agent that it may use."""
    stub: dict[str, Stub] = {}
    """What these tools do from the start."""
    model: ModelStub | None = None
    """What the model does from the start."""
    recording: Text | None = None
    """A JSON file, relative to this one, of what a model answered as the interpreter. `evaluate --record` writes it."""
    never_says: Several[Phrase] = []
    """No reply says any of these."""
    twice: bool = False
    """Play it again with no model: tools and decisions must be the same, and with no model the whole turn."""


class _Named(ScenarioPart):
    name: Phrase


class Scenario(ScenarioSettings, _Named):
    steps: list[Step] = Field(min_length=1)

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if all(step.say is None and step.sign_in is None for step in self.steps):
            raise ValueError("no step has a 'say', so there is nothing to check")
        return self


class ScenarioFile(ScenarioSettings):
    """Conversations that a support agent must get right."""

    scenarios: list[Scenario]


def json_schema() -> dict[str, Any]:
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **ScenarioFile.model_json_schema()}


def to_yaml(scenario: Scenario, comment: str = "") -> str:
    """A file that holds this scenario."""
    keys = scenario.model_dump(mode="json", by_alias=True, exclude_unset=True)
    for step in keys["steps"]:
        step |= {name: value[0] for name, value in step.items() if isinstance(value, list) and len(value) == 1}
    heading = "".join(f"# {line}\n" for line in comment.splitlines() if line.isprintable())
    return heading + yaml.safe_dump({"scenarios": [keys]}, sort_keys=False, allow_unicode=True, width=120)
