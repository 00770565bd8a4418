"""How a fuzz run ends: with what it covered, or with a scenario file that shows what it found."""

import re
from pathlib import Path
from zlib import crc32

from support_agent.core.files import writing
from support_agent.core.turn import Frozen
from support_agent.testing.checking import run_scenario
from support_agent.testing.coverage import Coverage
from support_agent.testing.scenario import Scenario, to_yaml
from support_agent.testing.transcript import transcript
from support_agent.testing.trial import BreakFound, Trials

_UNCHECKED = "As it stands the saved scenario passes. Add a check to its last step that says what should happen."
_ODD_RECORD = "If no real record can look like that, say so in its type, and the fuzzer won't make one."


class FuzzReport(Frozen):
    seed: int
    turns: int
    survey_turns: int
    """How many of them went on finding each decision and trying it with odd records and faults."""
    survey_finished: bool
    """False if `turns` cut it short."""
    coverage: Coverage


class FuzzFailure(AssertionError):
    def __init__(self, problem: str, lines: list[str], path: Path) -> None:
        super().__init__("\n".join([problem, "", *(f"  {line}" for line in lines), "", f"Saved as {path}"]))
        self.problem, self.transcript, self.path = problem, lines, path


def failure_of(trials: Trials, found: BreakFound, folder: Path) -> FuzzFailure:
    broken = found.broken
    scenario = trials.scenario(broken.rule, found.steps, **({"twice": True} if broken.needs_repeat else {}))
    replay = run_scenario(trials.sandbox, scenario)
    lines = list(transcript(replay.played))
    if not replay.misses:
        lines.append(_UNCHECKED)
    if not broken.guarantee and any(not isinstance(s, str) for step in scenario.steps for s in step.stub.values()):
        lines.append(_ODD_RECORD)
    return FuzzFailure(str(broken), lines, _save(scenario, f"Found by the fuzzer. {broken}", folder))


def user_failure(trials: Trials, error: AssertionError, folder: Path) -> FuzzFailure:
    """Hypothesis plays the smallest failure last, so those are the steps in hand."""
    problem = f"An assertion failed: {str(error).partition(chr(10))[0]}".removesuffix(": ")
    steps = trials.steps if any("say" in keys for keys in trials.steps) else [*trials.steps, {"say": ""}]
    comment = f"Found by the fuzzer. {problem}\n{_UNCHECKED}"
    path = _save(trials.scenario("an assertion failed", steps), comment, folder)
    return FuzzFailure(problem, list(transcript(trials.player.played)), path)


def _save(scenario: Scenario, comment: str, folder: Path) -> Path:
    text = to_yaml(scenario, comment)
    name = re.sub("[^a-z0-9]+", "-", scenario.name.lower())[:60].strip("-")
    path = folder / f"{name}-{crc32(text.encode()):08x}.yaml"
    with writing(path, f"Save this yourself:\n{text}"):
        path.write_text(text, "utf-8")
    return path
