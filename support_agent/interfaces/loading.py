"""From what `--agent` says to an agent."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from support_agent.agent import Agent
from support_agent.core.errors import ConfigError
from support_agent.core.importing import import_named
from support_agent.interfaces.settings import load_settings
from support_agent.storage.database import parse_url
from support_agent.wiring.seam import unopened


def load_agent(spec: str, **options: Any) -> Agent:
    """`options` replace the settings, for `demo` and `docs`."""
    source = agent_source(spec, **options)
    agent = source if isinstance(source, Agent) else source()
    if not isinstance(agent, Agent):
        raise ConfigError(f"--agent {spec} returned {type(agent).__name__}, not an Agent.")
    return agent


def unopened_agent(spec: str, **options: Any) -> Agent:
    """It builds only what is used of it: for a command on the store, the store."""
    with unopened():
        return load_agent(spec, **options)


def quiet_agent(spec: str) -> Agent:
    """An unopened agent for looking at the store: it delivers nothing, and asks no model."""
    with unopened():
        return load_agent(spec).copy(destinations=(), model=None, interpreter=None, judge=False)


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


def unopened_source(spec: str) -> Agent | Callable[..., Agent]:
    """For the test kit, which plays on a copy: importing the user's agent must not open their store."""
    with unopened():
        return agent_source(spec)


def missing_store_file(spec: str) -> str | None:
    """The SQLite file that opening `demo` or `docs` would create."""
    url = parse_url(load_settings().store)
    is_file = spec in ("demo", "docs") and url.get_backend_name() == "sqlite" and url.database
    return url.database if is_file and not Path(str(url.database)).expanduser().exists() else None
