"""One pass through the table: what it has learned, and the request that it runs."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from support_agent.composing.templates import template
from support_agent.core.decision import Decision
from support_agent.core.evidence import Evidence, Sentence
from support_agent.core.intent import NEEDS_ROLE
from support_agent.core.tool import AnyTool, Context
from support_agent.core.turn import State
from support_agent.dialogue.interpreter import Option
from support_agent.dialogue.state import Frame
from support_agent.machine.plan import WiredIntent
from support_agent.machine.run import Run
from support_agent.machine.table import START
from support_agent.tools.registry import Permit
from support_agent.tools.targets import Reference


@dataclass(slots=True)
class Case:
    """What the turn, its trace and a ticket show of a pass, however it ends."""

    path: list[State] = field(default_factory=lambda: [START])
    request: "Request | None" = None
    decision: Decision | None = None
    evidence: dict[str, Evidence] = field(default_factory=dict)
    trace: dict[str, Any] = field(default_factory=dict)
    model_calls: int = 0

    @property
    def intent(self) -> str | None:
        return self.request.frame.intent if self.request else None


@dataclass(slots=True)
class Request:
    """A frame while it runs."""

    run: Run
    frame: Frame
    wired: WiredIntent
    evidence: dict[str, Evidence]
    slots: dict[str, Any]
    values: dict[str, Any]
    """What parameters and templates bind to: slots, results and facts."""
    lead: list[Sentence]
    """Said before whatever it comes to."""
    read: list[Evidence] = field(default_factory=list)
    options: dict[tuple[str, int], tuple[list[Option], dict[str, Any]]] = field(default_factory=dict)
    """The choices that were read for each slot and position, with any record that the question names."""
    settled: bool = False
    discussed: dict[str, Any] = field(default_factory=dict)
    more: tuple[Frame, ...] = ()
    rejected_credentials: str | None = None

    def learn(self, name: str, evidence: Evidence) -> None:
        self.values[name] = evidence.value
        self.evidence[name] = evidence

    def fill(self, text: str, source: str, more: Mapping[str, Any] | None = None) -> list[Sentence]:
        return template(text, self.run.pack).fill(
            {**self.values, **more} if more else self.values, self.run.setup.formats, source
        )

    def reply_for(self, reason: str) -> list[Sentence]:
        if reason == NEEDS_ROLE and reason not in self.wired.intent.replies:
            return self.run.say(reason, role=self.values["role"])
        return self.fill(self.wired.intent.replies[reason], f"{self.frame.intent}.{reason}")

    def context(self, idempotency_key: str | None = None) -> Context:
        run = self.run
        held = run.conversation
        return Context(
            run.customer_id,
            held.id,
            run.now,
            run.setup.deps,
            idempotency_key,
            held.account_id,
            held.roles,
            run.language,
        )

    def permit(self, state: State, declared: Mapping[AnyTool, None], idempotency_key: str | None = None) -> Permit:
        references = () if state is State.GATHERING else self._references()  # only a write is checked against them
        context = self.context(idempotency_key)
        return Permit(state, declared, context, self.read, references, self.run.driver, self.run.calls)

    def _references(self) -> list[Reference]:
        slots = self.wired.slots
        found = [step for step in self.wired.steps if step.tool and self.values.get(step.signature.gives)]
        looked_up = {parameter.name for step in found for parameter in step.signature.parameters}
        return [
            Reference(name, value, name in looked_up or bool(slots[name].choices and not slots[name].looked_up))
            for name, value in self.slots.items()
            if slots[name].reader.names_a_record
        ]
