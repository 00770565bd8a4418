"""A customer-support agent that is bounded by construction."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from support_agent.core.decision import Decision
from support_agent.core.errors import (
    ConfigError,
    IdentityMismatch,
    InvalidInput,
    NotFound,
    StoreUnavailable,
    SupportAgentError,
)
from support_agent.core.evidence import Untrusted
from support_agent.core.intent import IdentityCheck, Intent, Slot
from support_agent.core.limits import Limits
from support_agent.core.model import Model
from support_agent.core.tool import Access, Context, tool
from support_agent.core.turn import State, Turn
from support_agent.core.wording import Wording

if TYPE_CHECKING:
    from support_agent.agent import Agent
    from support_agent.core.yaml_file import load_yaml
    from support_agent.knowledge.sources import CrawlLimits
    from support_agent.machine.classifier import IntentClassifier
    from support_agent.verifier import verify

__all__ = [
    "Access",
    "Agent",
    "ConfigError",
    "Context",
    "CrawlLimits",
    "Decision",
    "IdentityCheck",
    "IdentityMismatch",
    "Intent",
    "IntentClassifier",
    "InvalidInput",
    "Limits",
    "Model",
    "NotFound",
    "Slot",
    "State",
    "StoreUnavailable",
    "SupportAgentError",
    "Turn",
    "Untrusted",
    "Wording",
    "load_yaml",
    "tool",
    "verify",
]

# These bring in SQLAlchemy, NumPy and the like, so they load on first use.
_HEAVY = {
    "Agent": "agent",
    "CrawlLimits": "knowledge.sources",
    "IntentClassifier": "machine.classifier",
    "load_yaml": "core.yaml_file",
    "verify": "verifier",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        if name not in _HEAVY:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_HEAVY[name]}"), name)
