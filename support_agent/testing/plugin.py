"""The pytest plugin. It imports nothing of the library until a project asks for it."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from support_agent.testing.clock import Clock
    from support_agent.testing.scripted import ScriptedModel


def pytest_addoption(parser: pytest.Parser) -> None:
    about = "module:attribute of the agent, or of its factory, that scenario files run against"
    parser.addoption("--support-agent", metavar="AGENT", help=about)
    parser.addini("support_agent", about)
    parser.addini("support_agent_scenarios", "folders of scenario files (default: scenarios)", type="paths")


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    config = parent.config
    if file_path.suffix.lower() not in (".yaml", ".yml"):
        return None
    spec = config.getoption("support_agent") or config.getini("support_agent")
    folders = config.getini("support_agent_scenarios") or [config.rootpath / "scenarios"]
    if not (spec and any(file_path.resolve().is_relative_to(folder.resolve()) for folder in folders)):
        return None
    from support_agent.testing.collecting import ScenarioModule

    return ScenarioModule.from_parent(parent, path=file_path, spec=spec)


@pytest.fixture
def scripted_model() -> "Callable[..., ScriptedModel]":
    """`scripted_model("a draft", ...)` is a model for `Agent(model=...)` that says what it is told to."""
    from support_agent.testing.scripted import ScriptedModel

    return ScriptedModel


@pytest.fixture
def agent_clock() -> "Clock":
    """A clock for `Agent(clock=...)` that stands still until `agent_clock.advance(minutes=31)`."""
    from support_agent.testing.clock import Clock

    return Clock()
