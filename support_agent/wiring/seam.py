"""The one way into a built agent: what the interfaces may read of it, and what the test kit may swap."""

from __future__ import annotations

from collections.abc import Callable, Collection, Coroutine, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import replace
from datetime import datetime
from functools import cached_property
from typing import TYPE_CHECKING, Any

from support_agent.core.drivers import Driver, SyncDriver
from support_agent.core.errors import ConfigError, suggest
from support_agent.core.turn import Turn
from support_agent.machine.incoming import Incoming
from support_agent.machine.store import Store
from support_agent.tools.registry import Registry
from support_agent.wiring.options import Options

if TYPE_CHECKING:
    from support_agent.dialogue.interpreter import Interpreter
    from support_agent.interpret.local import LocalInterpreter
    from support_agent.machine.catalogue import ToolEntry
    from support_agent.machine.docs import Docs
    from support_agent.machine.interpreting import InterpreterChoice
    from support_agent.machine.languages import Languages, Localized
    from support_agent.machine.models import JudgeChoice, ModelChoice, ModelClient
    from support_agent.machine.plan import WiredIntent
    from support_agent.machine.run import Setup

_UNOPENED = ContextVar("unopened", default=False)


@contextmanager
def unopened() -> Iterator[None]:
    """An Agent that is built in here opens its store when that is first used, and the rest of itself likewise."""
    token = _UNOPENED.set(True)
    try:
        yield
    finally:
        _UNOPENED.reset(token)


class Seam:
    """`agent.seam`. What the agent was given, such as its limits and wording, is in `agent.options`."""

    def __init__(self, options: Options) -> None:
        self._options = options
        self.sync_driver = SyncDriver()
        if not _UNOPENED.get():
            self._setup = self._assemble(None)

    @cached_property
    def _setup(self) -> Setup:
        return self._assemble(vars(self).get("store"))

    def _assemble(self, store: Store | None) -> Setup:
        # A turn's machinery is a third of start-up, so it is imported only by an agent that needs it.
        from support_agent.wiring.assembly import assemble

        return assemble(self._options, store)

    @property
    def is_open(self) -> bool:
        return "_setup" in vars(self)

    @cached_property
    def store(self) -> Store:
        return self._setup.store if self.is_open else self._options.open_store()

    @property
    def docs(self) -> Docs:
        return self._setup.docs

    @property
    def registry(self) -> Registry:
        return self._setup.registry

    @property
    def intents(self) -> Mapping[str, WiredIntent]:
        return self._setup.intents

    @property
    def local_interpreter(self) -> LocalInterpreter:
        return self._setup.interpreters.local

    @property
    def interpreter(self) -> Interpreter | ModelClient | None:
        """The one that is asked before the local one, if any."""
        return self._setup.interpreter

    @property
    def languages(self) -> Languages:
        return self._setup.languages

    def speaking(self, language: str | None) -> Localized:
        """The properties above are for the agent's first language."""
        return self._setup.speaking(language).localized

    @property
    def deps(self) -> Any:
        return self._setup.deps

    def clock(self) -> datetime:
        """Now, in the agent's time zone."""
        return self._options.now()

    def storable(self, text: str) -> str:
        return self._setup.storable(text)

    def live_intents(self, names: Collection[str], *, draft: bool) -> frozenset[str] | None:
        """Those that are answered in draft mode. None outside it, where all are."""
        if names and not draft:
            raise ConfigError("live= needs draft=True. Without that, the agent answers every intent.")
        wanted = frozenset([names] if isinstance(names, str) else names)
        for name in sorted(wanted - self.intents.keys()):
            raise ConfigError(f"The agent has no intent called {name!r}. {suggest(name, self.intents)}")
        return wanted if draft else None

    def catalogue(self) -> list[ToolEntry]:
        from support_agent.machine.catalogue import catalogue

        return catalogue(self._setup)

    def take_turn(self, driver: Driver, incoming: Incoming) -> Coroutine[Any, Any, Turn]:
        from support_agent.machine.runner import take_turn

        return take_turn(self._setup, driver, incoming)

    def close(self) -> None:
        self.sync_driver.close()
        if self.is_open:
            self.registry.close()
        if self.is_open or "store" in vars(self):
            self.store.close()

    # For the test kit, between turns.

    def use_deps(self, deps: Any) -> None:
        self._setup = replace(self._setup, deps=deps)

    def change_intents(self, change: Callable[[WiredIntent], WiredIntent]) -> None:
        """In every language."""
        self._setup = replace(self._setup, languages=self.languages.with_intents(change)).speaking(None)

    def use_tools(self, stand_ins: Mapping[str, Callable[..., Any]]) -> None:
        """Their breakers start afresh."""
        self.registry.close()
        self._setup = replace(self._setup, registry=Registry(self.registry.tools, self._options.limits, stand_ins))

    def use_models(self, model: ModelChoice, judge: JudgeChoice) -> None:
        from support_agent.machine.models import Models

        options = self._options
        models = Models(model, judge, options.tone, options.on_rejected, options.limits)
        self._setup = replace(self._setup, models=models)

    def use_interpreter(self, interpreter: InterpreterChoice | ModelClient) -> None:
        from support_agent.wiring.assembly import load_interpreter

        other = load_interpreter(interpreter, self._options.limits)
        self._setup = replace(self._setup, interpreter=other)

    def restart(self) -> None:
        """Build the intents, tools and docs again. What lies outside a process stays: store, data and models."""
        old = self._setup
        old.registry.close()
        self._setup = replace(self._assemble(old.store), deps=old.deps, models=old.models, interpreter=old.interpreter)
