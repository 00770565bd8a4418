"""Checking an intent's branches."""

from collections.abc import Iterable

from support_agent.machine.plan import WiredIntent


def branch_problems(wired: WiredIntent) -> Iterable[str]:
    for condition in wired.conditions:
        if condition.tool or condition.is_guard:
            yield (
                f"the condition {condition.signature.name!r} must be a pure function that returns true or false. "
                "Put a tool or a guard earlier in the plan."
            )
    for step in [*wired.steps, *wired.conditions, wired.policy]:
        for parameter in step.signature.parameters:
            source = wired.results.get(parameter.name)
            if source and source.condition and source.condition is not step.condition and not parameter.optional:
                yield (
                    f"{step.signature.name!r} needs {parameter.name!r}, which is read only when "
                    f"{source.condition.signature.name!r} holds. Let it be None, or move it into that When(...)."
                )
