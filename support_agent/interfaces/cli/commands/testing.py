import json
import shlex
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import click

from support_agent.core.files import writing
from support_agent.interfaces.cli.group import agent_option, main, printable

_SHARE = click.FloatRange(0, 1)
_PATH = click.Path(path_type=Path)
_COLOURS = {"FAILED": "red", "Gate failed": "red", "Gate passed": "green"}


@main.command()
@click.argument("paths", metavar="[PATH]...", nargs=-1, type=_PATH)
@agent_option()
@click.option("--min-pass-rate", type=_SHARE, default=1.0, show_default=True, help="Of all scenarios.")
@click.option("--max-escalation-rate", type=_SHARE, help="Of all turns. Without it, half may escalate unexpectedly.")
@click.option("--min-resolved", type=_SHARE, default=0.8, show_default=True, help="Of answerable docs questions.")
@click.option("--docs", type=_PATH, help="Put docs questions to this file or folder, instead of what was ingested.")
@click.option("--record", is_flag=True, help="Ask the agent's interpreter for whatever a scenario's recording lacks.")
@click.option("--unreached", is_flag=True, help="List the transitions, intents and reasons that no scenario reached.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@click.option("--junit", type=_PATH, metavar="FILE", help="Also write JUnit XML.")
@click.pass_context
def evaluate(
    ctx: click.Context,
    /,
    paths: tuple[Path, ...],
    spec: str,
    min_resolved: float,
    docs: Path | None,
    unreached: bool,
    as_json: bool,
    junit: Path | None,
    **gates: Any,
) -> None:
    """Run scenarios or docs questions, and exit 1 on a miss.

    PATH is a scenario file or a folder of them: by default the demo's own suite, or scenarios/ for your agent.
    A .jsonl file holds docs questions, and for those --agent defaults to docs.
    """
    from support_agent.interfaces.loading import unopened_source
    from support_agent.testing import gate
    from support_agent.testing.reports import junit_xml, report_lines

    are_questions = [path.suffix.lower() == ".jsonl" for path in paths]
    if (docs or any(are_questions)) and not (paths and all(are_questions)):
        raise click.UsageError("Run scenarios and .jsonl docs questions apart. --docs is for the questions.")
    if any(are_questions):
        is_default = ctx.get_parameter_source("spec") is click.core.ParameterSource.DEFAULT
        results, misses = [], _ask_questions("docs" if is_default else spec, paths, docs, min_resolved, as_json)
    else:
        report = gate.evaluate(unopened_source(spec), *paths or [_suite(spec)], **gates)
        text = report_lines(report, list_unreached=unreached)
        _print([json.dumps(report.model_dump(), indent=2)] if as_json else text)
        results, misses = report.scenarios, report.misses
    if junit:
        with writing(junit):
            junit.write_text(junit_xml(results, misses), "utf-8")
    ctx.exit(1 if misses else 0)


def _ask_questions(spec: str, paths: Iterable[Path], docs: Path | None, least: float, as_json: bool) -> list[str]:
    from support_agent.interfaces.loading import unopened_agent
    from support_agent.testing.questions import evaluate_questions, load_questions
    from support_agent.testing.reports import verdict_lines

    questions = [question for path in paths for question in load_questions(path)]
    with unopened_agent(spec).copy(destinations=(), **{"docs": docs, "store": "memory"} if docs else {}) as agent:
        report = evaluate_questions(agent, questions)
    misses = report.failures(least)
    as_data = {"passed": not misses, "misses": misses, **report.figures, "missed_questions": report.misses}
    _print([json.dumps(as_data, indent=2)] if as_json else [*report.lines(), "", *verdict_lines(misses)])
    return misses


@main.command()
@agent_option()
@click.option("--as", "customers", metavar="CUSTOMER_ID", multiple=True, help="A customer with records. Repeat it.")
@click.option("--account", "accounts", metavar="ACCOUNT_ID", multiple=True, help="An account with records. Repeat it.")
@click.option("--scenarios", type=_PATH, help="A suite to borrow customers and messages from.  [default: scenarios/]")
@click.option("--language", metavar="CODE", help="One of the agent's languages, to write in.  [default: its first]")
@click.option("--turns", type=int, help="How many to play in all.  [default: the whole survey, then 2,000 at random]")
@click.option("--seed", type=int, default=0, show_default=True, help="Another seed plays other conversations.")
@click.option("--real-writes", is_flag=True, help="Run the real write tools. It needs a factory with fresh data.")
@click.option("--generate-records/--no-generate-records", default=True, help="Vary records as their types allow.")
@click.option("--failures", type=_PATH, default="fuzz-failures", show_default=True, help="Where a failure is saved.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@click.pass_context
def fuzz(
    ctx: click.Context, /, spec: str, scenarios: Path | None, real_writes: bool, as_json: bool, **options: Any
) -> None:
    """Search for a conversation that breaks a guarantee, and exit 1 if there is one."""
    from support_agent.interfaces.loading import unopened_source
    from support_agent.testing import fuzzing
    from support_agent.testing.reports import coverage_lines

    scenarios = scenarios or (_suite(spec) if _suite(spec).exists() else None)
    options["progress"] = lambda line: click.secho(line, dim=True, err=True)
    try:
        report = fuzzing.fuzz(
            unopened_source(spec), scenarios=scenarios, real_writes=real_writes or spec == "demo", **options
        )
    except fuzzing.FuzzFailure as failure:
        found = {"passed": False, "problem": failure.problem, "transcript": failure.transcript}
        replay = shlex.join(["support-agent", "evaluate", "--agent", spec, str(failure.path)])
        text = [f"FAILED {failure}", f"Replay it with: {replay}"]
        _print([json.dumps(found | {"scenario": str(failure.path)}, indent=2)] if as_json else text)
        ctx.exit(1)
    kinds = f"{report.survey_turns:,} in the survey, then {report.turns - report.survey_turns:,} at random"
    text = [
        *coverage_lines(report.coverage),
        "",
        f"Nothing broke in {report.turns:,} turns: {kinds}, seed {report.seed}.",
        *([] if report.survey_finished else ["The survey was cut short. Leave out --turns to finish it."]),
    ]
    _print([json.dumps({"passed": True, **report.model_dump()}, indent=2)] if as_json else text)


@main.command()
@click.argument("folder", type=_PATH)
def init(folder: Path) -> None:
    """Start a project: an agent, its policies, scenarios, a fuzz test and CI."""
    from support_agent.testing.scaffold import create_project

    _print(
        f"wrote {path}" if is_new else f"kept  {path}, which was already there"
        for path, is_new in create_project(folder)
    )
    _print(
        [
            "\nIn that folder, try:",
            "  support-agent chat --agent agent:agent --as cus_1",
            "  support-agent evaluate --agent agent:agent scenarios",
            "  support-agent fuzz --agent agent:agent",
            "  pytest",
        ]
    )


@main.command()
def schema() -> None:
    """Print the JSON Schema of a scenario file."""
    from support_agent.testing.scenario import json_schema

    click.echo(json.dumps(json_schema(), indent=2))


def _suite(spec: str) -> Path:
    from support_agent import demo

    return demo.SCENARIOS if spec == "demo" else Path("scenarios")


def _print(lines: Iterable[str]) -> None:
    for line in lines:
        colour = next((colour for start, colour in _COLOURS.items() if line.startswith(start)), None)
        click.secho(printable(line), fg=colour)
