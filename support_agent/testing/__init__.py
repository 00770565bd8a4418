"""The test kit: scenarios, the gate, the fuzzer and scripted models."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from support_agent.testing.clock import Clock
    from support_agent.testing.fuzzing import AgentFuzzer, FuzzFailure, fuzz
    from support_agent.testing.gate import Report, evaluate
    from support_agent.testing.scripted import ScriptedModel, approving_judge, lying_model

__all__ = [
    "AgentFuzzer",
    "Clock",
    "FuzzFailure",
    "Report",
    "ScriptedModel",
    "approving_judge",
    "evaluate",
    "fuzz",
    "lying_model",
]

# pytest imports this package in every project that has it installed, so nothing loads until it is used.
_HOMES = {
    "clock": ["Clock"],
    "fuzzing": ["AgentFuzzer", "FuzzFailure", "fuzz"],
    "gate": ["Report", "evaluate"],
    "scripted": ["ScriptedModel", "approving_judge", "lying_model"],
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        for module, names in _HOMES.items():
            if name in names:
                return getattr(import_module(f"{__name__}.{module}"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
