"""A copy of the user's agent that can't reach their store, destinations, model or write tools."""

import copy
import inspect
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import Any, Self

from support_agent.agent import Agent
from support_agent.core.drivers import SyncDriver
from support_agent.core.errors import ConfigError
from support_agent.core.importing import import_named
from support_agent.core.log import LOGGER
from support_agent.core.model import Model
from support_agent.machine.plan import PlanStep, WiredIntent
from support_agent.storage.pages import StoredPages
from support_agent.storage.statements import Statement
from support_agent.storage.tables.conversations import conversations
from support_agent.testing.clock import Clock
from support_agent.testing.ingested import ingested_index
from support_agent.testing.recording import Recording
from support_agent.testing.scenario import Real
from support_agent.testing.stubs import PROVOKED, ToolDoubles
from support_agent.wiring.options import Options
from support_agent.wiring.seam import unopened

AgentSource = Agent | Callable[..., Agent] | str
"""An agent, a function that builds a fresh one, or `module:attribute`. A function may take the scenario's `clock`."""

_EMPTY_STORE = Statement(conversations.delete())
_SWAPPED = ("intents", "deps", "clock", "stand_ins", "store", "destinations", "model", "judge", "interpreter")


@dataclass(frozen=True, slots=True)
class PolicyRun:
    """One run of a policy."""

    wired: WiredIntent
    arguments: dict[str, Any]
    decision: Any


class _Impatient(SyncDriver):
    async def sleep(self, seconds: float) -> None:
        """Retries don't wait."""


class _Replies(dict[str, str]):
    def __init__(self, replies: Mapping[str, str], sandbox: "Sandbox") -> None:
        super().__init__(replies)
        self._sandbox = sandbox

    def __getitem__(self, reason: str) -> str:
        if self._sandbox.template_fails:
            raise RuntimeError(PROVOKED)
        return super().__getitem__(reason)


class Sandbox:
    """Building an agent costs ten turns, so one is kept, and each scenario gets it empty and with fresh data."""

    def __init__(self, source: AgentSource, *, records: bool = False, folder: Path | None = None) -> None:
        self._records = records
        with unopened():
            self._source: Agent | Callable[..., Agent] = (
                import_named(source, Agent, folder) if isinstance(source, str) else source
            )
        self.is_factory = not isinstance(self._source, Agent)
        takes = inspect.signature(self._source).parameters if callable(self._source) else {}
        needs = [
            p.name for p in takes.values() if p.default is p.empty and p.kind not in (p.VAR_KEYWORD, p.VAR_POSITIONAL)
        ]
        if unknown := [name for name in needs if name != "clock"]:
            raise ConfigError(
                f"The agent's factory needs {unknown[0]!r}, and only 'clock' is passed. Give it a default."
            )
        self._takes_clock = "clock" in takes
        self.clock = Clock()
        self.doubles = ToolDoubles(self.clock)
        self.ruled: list[PolicyRun] = []
        self.policy_fails = self.template_fails = False
        self._first = self._original = self._fresh(clock=partial(datetime.now, UTC)) if needs else self._fresh()
        self._index = ingested_index(self._first)
        self._real: frozenset[Real] = frozenset()
        self.agent = self._built()

    def reset(self, now: datetime | None, real: Collection[Real]) -> None:
        self.set_clock(now or self.source_time())
        self.began = self.clock()
        before, opened = self._original, frozenset(real) & {"store", "destinations"}
        self._original = self._fresh(clock=self.clock) if self._takes_clock else self._fresh()
        if opened or self._real or _shape(before) != _shape(self._original):
            self.agent.close()
            self._real = opened
            self.agent = self._built()
        else:
            with self.agent.seam.store.database.write() as session:
                session.change(_EMPTY_STORE)
        if before not in (self._first, self._original):
            before.close()
        options = self._original.options
        self.agent.seam.use_deps(options.deps)
        if self.doubles.has_failed or options.stand_ins != before.options.stand_ins:
            self._equip(self.agent)

    def restart(self) -> None:
        self.agent.seam.restart()
        self._watch(self.agent)

    @property
    def given(self) -> Options:
        """What the user's own agent was built with."""
        return self._original.options

    def source_time(self) -> datetime:
        return self._first.options.clock()

    def set_clock(self, now: datetime) -> None:
        self.clock.now = (now if now.tzinfo else now.replace(tzinfo=self._zone)).astimezone(UTC)

    def use_model(self, model: Any) -> None:
        """A scripted model is its own judge, unless the agent has none."""
        self.agent.seam.use_models(model, model is not None and self._original.options.judge is not False)

    def use_real_model(self) -> None:
        self.agent.seam.use_models(self._original.options.model, self._original.options.judge)

    def use_own_interpreter(self, *, real: bool) -> None:
        """A provider's model is asked only if `real`. An object of the user's is part of their agent."""
        choice = self._original.options.interpreter
        self.agent.seam.use_interpreter(None if isinstance(choice, str | Model) and not real else choice)

    def recording(self, path: str) -> Recording:
        return Recording(Path(path), self._original.options, self.source_time(), record=self._records)

    def close(self) -> None:
        self.agent.close()

    def __enter__(self) -> Self:
        # Faults are provoked on purpose here, and the report has them, so they stay out of the log.
        self._was_quiet, LOGGER.disabled = LOGGER.disabled, True
        return self

    def __exit__(self, *_: object) -> None:
        LOGGER.disabled = self._was_quiet
        self.close()

    def _fresh(self, **arguments: Any) -> Agent:
        with unopened():
            agent = self._source if isinstance(self._source, Agent) else self._source(**arguments)
        if not isinstance(agent, Agent):
            raise ConfigError(f"The agent's factory returned {type(agent).__name__}, not an Agent.")
        return agent

    def _built(self) -> Agent:
        options = self._original.options
        agent = self._original.copy(
            store=options.store if "store" in self._real else "memory",
            destinations=options.destinations if "destinations" in self._real else (),
            clock=self.clock,
            model=None,
            interpreter=None,
            judge=False,
        )
        agent.seam.sync_driver = _Impatient()
        if self._index and agent.options.store == "memory":
            StoredPages(agent.seam.store.database).publish("borrowed", self._index)
        self._zone = agent.seam.clock().tzinfo
        self._watch(agent)
        return agent

    def _watch(self, agent: Agent) -> None:
        agent.seam.change_intents(self._watched)
        self._equip(agent)

    def _watched(self, wired: WiredIntent) -> WiredIntent:
        def noting(step: PlanStep) -> PlanStep:
            def rule(**arguments: Any) -> Any:
                if self.policy_fails:
                    raise RuntimeError(PROVOKED)
                if (decision := step.function(**arguments)) is not None:
                    self.ruled.append(PolicyRun(wired, arguments, decision))
                return decision

            return replace(step, function=rule)

        watched = copy.copy(wired)
        watched.intent = replace(wired.intent, replies=_Replies(wired.intent.replies, self))
        watched.policy = noting(wired.policy)
        watched.steps = [noting(step) if step.is_guard else step for step in wired.steps]
        return watched

    def _equip(self, agent: Agent) -> None:
        given = self._original.options.stand_ins
        agent.seam.use_tools({t.name: self.doubles.stand_in(t, given.get(t.name, t.function)) for t in agent.tools})
        self.doubles.has_failed = False


def _shape(agent: Agent) -> list[Any]:
    """What can't be swapped in a built agent. A factory's intents may be new objects that say the same thing."""
    intents = [{**vars(intent), "slots": list(map(vars, intent.slots))} for intent in agent.options.intents]
    return [intents, *(value for name, value in vars(agent.options).items() if name not in _SWAPPED)]
