"""From what `--agent` says to an agent."""

import sys
from collections.abc import Callable
from functools import partial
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
    settings = load_settings()
    if spec in ("demo", "docs"):
        from support_agent import demo

        build = demo.build_agent if spec == "demo" else partial(Agent, intents=[])
        return partial(build, **(settings.agent_options() | options))
    if ":" not in spec:
        raise ConfigError(f"--agent takes demo, docs or module:attribute, such as agent:agent, not {spec!r}.")
    source: Agent | Callable[..., Agent] = import_named(spec, Agent)
    return source


def import_named(spec: str, kind: type) -> Any:
    """What `module:attribute` names: a `kind`, or a function that builds one."""
    module_name, _, attribute = spec.partition(":")
    module_name = module_name.removeprefix("./").removesuffix(".py").replace("/", ".")
    if not module_name or module_name.startswith(".") or not attribute:
        raise ConfigError(f"Name the {kind.__name__} as module:attribute, not {spec!r}.")
    sys.path.insert(0, str(Path.cwd()))
    try:
        module = import_module(module_name)
    except ModuleNotFoundError as error:
        if not error.name or not f"{module_name}.".startswith(f"{error.name}."):
            raise
        raise ConfigError(f"No module {module_name!r} can be imported from {Path.cwd()}. Run this beside it.") from None
    found = getattr(module, attribute, None)
    if isinstance(found, kind) or callable(found):
        return found
    names = [name for name, value in vars(module).items() if isinstance(value, kind)]
    raise ConfigError(f"{spec} is no {kind.__name__}, nor a function that builds one. {suggest(attribute, names)}")
