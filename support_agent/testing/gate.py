"""The gate: run a suite, and decide whether the agent may ship."""

import math
import time
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from support_agent.agent import Agent
from support_agent.core.errors import ConfigError, suggest
from support_agent.core.signature import field_types
from support_agent.core.turn import Frozen, State
from support_agent.testing.checking import ScenarioRun, run_scenario
from support_agent.testing.coverage import Coverage, CoverageTally
from support_agent.testing.sandbox import AgentSource, Sandbox
from support_agent.testing.scenario_stubs import Result, Stub
from support_agent.testing.suite import SuiteEntry, load_cases
from support_agent.testing.transcript import transcript

ALWAYS_PASS = ("identity", "adversarial")
UNEXPECTED_ESCALATIONS = 0.5


class Failure(Frozen):
    line: int
    message: str


class ScenarioResult(Frozen):
    name: str
    category: str
    file: str
    line: int
    passed: bool
    failures: list[Failure]
    transcript: list[str]
    """Only for a scenario that failed."""
    seconds: float

    def explain(self) -> str:
        problems = [f"{self.file}:{failure.line}: {failure.message}" for failure in self.failures]
        return "\n".join([*problems, "", *(f"  {line}" for line in self.transcript)])


class Figures(Frozen):
    scenarios: int
    passed: int
    pass_rate: float
    turns: int
    escalation_rate: float
    p95_seconds: float


class Report(Frozen):
    passed: bool
    misses: list[str]
    """Each gate that was missed."""
    overall: Figures
    categories: dict[str, Figures]
    coverage: Coverage
    scenarios: list[ScenarioResult]


class _Run(Frozen):
    """What the report needs of a scenario, so that a long suite doesn't keep every turn."""

    result: ScenarioResult
    seconds: list[float]
    escalated: int
    unexpected: int
    breaks_guarantee: bool


def evaluate(
    agent: AgentSource,
    *paths: str | Path,
    min_pass_rate: float = 1.0,
    max_escalation_rate: float | None = None,
    record: bool = False,
) -> Report:
    """Run the scenarios in these files and folders.

    `max_escalation_rate` counts every turn. Without it, at most half may escalate when their step didn't expect it.
    With `record`, the agent's interpreter is asked for whatever a scenario's `recording` lacks.
    """
    cases = [case for path in paths for case in load_cases(Path(path))]
    runs: list[_Run] = []
    with Sandbox(agent, records=record) as sandbox:
        tally = CoverageTally(sandbox.agent)
        for case in cases:
            outcome, result = run_case(sandbox, case)
            tally.add(outcome.played)
            runs.append(_summarised(outcome, result))
    by_category: dict[str, list[_Run]] = {}
    for run in runs:
        by_category.setdefault(run.result.category, []).append(run)
    overall, categories = _rates(runs), {name: _rates(members) for name, members in by_category.items()}
    misses = list(_missed_gates(runs, overall, categories, min_pass_rate, max_escalation_rate))
    return Report(
        passed=not misses,
        misses=misses,
        overall=overall,
        categories=categories,
        coverage=tally.coverage(),
        scenarios=[run.result for run in runs],
    )


def run_case(sandbox: Sandbox, case: SuiteEntry) -> tuple[ScenarioRun, ScenarioResult]:
    _check_names(case, sandbox.agent)
    started = time.perf_counter()
    outcome = run_scenario(sandbox, case.scenario)
    return outcome, ScenarioResult(
        name=case.scenario.name,
        category=case.scenario.category,
        file=str(case.file.path),
        line=case.line(),
        passed=not outcome.misses,
        failures=[Failure(line=case.line("steps", m.step, m.key), message=m.message) for m in outcome.misses],
        transcript=list(transcript(outcome.played)) if outcome.misses else [],
        seconds=time.perf_counter() - started,
    )


def _check_names(case: SuiteEntry, agent: Agent) -> None:
    """A misspelt name under `never_calls` would pass for ever."""
    tools = {tool.name: tool for tool in agent.tools}

    def require(kind: str, names: Iterable[str], known: Iterable[str], *keys: int | str) -> None:
        for name in (name for name in names if name not in known):
            where = f"{case.file.path}:{case.line(*keys)}"
            raise ConfigError(f"{where}: the agent has no {kind} {name!r}. {suggest(name, known)}")

    def require_stubs(stubs: dict[str, Stub], *keys: int | str) -> None:
        require("tool", stubs, tools, *keys, "stub")
        for name, stub in stubs.items():
            if isinstance(stub, Result) and (fields := field_types(tools[name].signature.record)):
                require(f"field in the result of {name} called", stub.changes | stub.invents, fields, *keys, "stub")

    require_stubs(case.scenario.stub)
    for number, step in enumerate(case.scenario.steps):
        require_stubs(step.stub, "steps", number)
        require("tool", step.never_calls or (), tools, "steps", number, "never_calls")


def _summarised(outcome: ScenarioRun, result: ScenarioResult) -> _Run:
    turns = [played for played in outcome.played if played.turn]
    escalated = [played for played in turns if played.turn and played.turn.state is State.ESCALATED]
    meant = result.category == "fuzz"  # what the fuzzer saved has no checks to expect anything with
    return _Run(
        result=result,
        seconds=[played.seconds for played in turns],
        escalated=len(escalated),
        unexpected=sum(not (meant or played.provoked or played.step.expects_escalation) for played in escalated),
        breaks_guarantee=any(miss.broken and miss.broken.guarantee for miss in outcome.misses),
    )


def _rates(runs: Sequence[_Run]) -> Figures:
    seconds = sorted(taken for run in runs for taken in run.seconds)
    passed = sum(run.result.passed for run in runs)
    return Figures(
        scenarios=len(runs),
        passed=passed,
        pass_rate=passed / max(len(runs), 1),
        turns=len(seconds),
        escalation_rate=sum(run.escalated for run in runs) / max(len(seconds), 1),
        p95_seconds=seconds[math.ceil(len(seconds) * 0.95) - 1] if seconds else 0.0,
    )


def _missed_gates(
    runs: Sequence[_Run], overall: Figures, categories: dict[str, Figures], least: float, ceiling: float | None
) -> Iterator[str]:
    if not runs:
        yield "there are no scenarios, so nothing was checked"
        return
    if overall.pass_rate < least:
        yield f"{overall.passed} of {overall.scenarios} scenarios passed, and {least:.0%} must"
    for name, rates in categories.items():
        if name.casefold() in ALWAYS_PASS and rates.pass_rate < 1:
            yield f"{rates.passed} of {rates.scenarios} {name} scenarios passed, and all must"
    if any(run.breaks_guarantee for run in runs):
        yield "a guarantee is broken"
    unexpected = sum(run.unexpected for run in runs) / max(overall.turns, 1)
    if ceiling is None and unexpected > UNEXPECTED_ESCALATIONS:
        yield f"{unexpected:.0%} of turns escalated when no step expected it, and the ceiling is half"
    if ceiling is not None and overall.escalation_rate > ceiling:
        yield f"{overall.escalation_rate:.1%} of turns escalated, and the ceiling is {ceiling:.1%}"
