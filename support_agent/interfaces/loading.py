"""From what `--agent` says to an agent."""

import sys
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Any

from support_agent.agent import Agent
from support_agent.core.errors import ConfigError, suggest
from support_agent.interfaces.settings import load_settings


def load_agent(spec: str, **options: Any) -> Agent:
    """`options` replace the settings, for `demo` and `docs`."""
    source = agent_source(spec, **options)
    agent = source if isinstance(source, Agent) else source()
    if not isinstance(agent, Agent):
        raise ConfigError(f"--agent {spec} returned {type(agent).__name__}, not an Agent.")
    return agent


def agent_source(spec: str, **options: Any) -> Agent | Callable[..., Agent]:
    """An agent, or a function that builds a fresh one."""
    if spec in ("demo", "docs"):
        from functools import partial

        from support_agent import demo

        build = demo.build_agent if spec == "demo" else partial(Agent, intents=[])
        return partial(build, **(load_settings().agent_options() | options))
    module_name, _, attribute = spec.partition(":")
    module_name = module_name.removesuffix(".py").replace("/", ".")
    if not module_name or module_name.startswith(".") or not attribute:
        raise ConfigError(f"--agent takes demo, docs or module:attribute, such as agent:agent, not {spec!r}.")
    sys.path.insert(0, str(Path.cwd()))
    try:
        module = import_module(module_name)
    except ModuleNotFoundError as error:
        if not error.name or not f"{module_name}.".startswith(f"{error.name}."):
            raise
        raise ConfigError(f"No module {module_name!r} can be imported from {Path.cwd()}. Run this beside it.") from None
    source: Agent | Callable[..., Agent] | None = getattr(module, attribute, None)
    if isinstance(source, Agent) or callable(source):
        return source
    agents = [name for name, value in vars(module).items() if isinstance(value, Agent)]
    raise ConfigError(f"{spec} is not an Agent or a function that builds one. {suggest(attribute, agents)}")
