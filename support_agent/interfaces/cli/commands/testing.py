import json
import shlex
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from support_agent.core.errors import ConfigError
from support_agent.interfaces.cli.group import agent_option, main, printable

if TYPE_CHECKING:
    from support_agent.testing.sandbox import AgentSource

_SHARE = click.FloatRange(0, 1)
_PATH = click.Path(path_type=Path)
_COLOURS = {"FAILED": "red", "Gate failed": "red", "Gate passed": "green"}


@main.command()
@click.argument("paths", metavar="[PATH]...", nargs=-1, type=_PATH)
@agent_option()
@click.option("--min-pass-rate", type=_SHARE, default=1.0, show_default=True, help="Of all scenarios.")
@click.option("--max-escalation-rate", type=_SHARE, help="Of all turns. Without it, half may escalate unexpectedly.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@click.option("--junit", type=_PATH, metavar="FILE", help="Also write JUnit XML.")
@click.pass_context
def evaluate(
    ctx: click.Context,
    paths: tuple[Path, ...],
    spec: str,
    min_pass_rate: float,
    max_escalation_rate: float | None,
    as_json: bool,
    junit: Path | None,
) -> None:
    """Run scenarios, and exit 1 on a miss.

    PATH is a file or folder. It defaults to the demo's own suite for the demo, and to scenarios/ for your agent.
    """
    from support_agent.testing import gate
    from support_agent.testing.reports import junit_xml, report_lines

    report = gate.evaluate(
        _source(spec), *paths or [_suite(spec)], min_pass_rate=min_pass_rate, max_escalation_rate=max_escalation_rate
    )
    _print([report.model_dump_json(indent=2, ensure_ascii=True)] if as_json else report_lines(report))
    if junit:
        _write(junit, junit_xml(report))
    ctx.exit(0 if report.passed else 1)


@main.command()
@agent_option()
@click.option("--as", "customers", metavar="CUSTOMER_ID", multiple=True, help="A customer with records. Repeat it.")
@click.option("--scenarios", type=_PATH, help="A suite to borrow customers and messages from.  [default: scenarios/]")
@click.option(
    "--turns", type=click.IntRange(0), default=2_000, show_default=True, help="Random turns, after the survey."
)
@click.option("--seed", type=int, default=0, show_default=True, help="Another seed plays other conversations.")
@click.option("--real-writes", is_flag=True, help="Run the real write tools. It needs a factory with fresh data.")
@click.option("--generate-records/--no-generate-records", default=True, help="Vary records as their types allow.")
@click.option("--failures", type=_PATH, default="fuzz-failures", show_default=True, help="Where a failure is saved.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@click.pass_context
def fuzz(
    ctx: click.Context, spec: str, scenarios: Path | None, real_writes: bool, as_json: bool, **options: Any
) -> None:
    """Search for a conversation that breaks a guarantee, and exit 1 if there is one."""
    from support_agent.testing import fuzzing
    from support_agent.testing.reports import coverage_lines

    scenarios = scenarios or (_suite(spec) if _suite(spec).exists() else None)
    try:
        report = fuzzing.fuzz(_source(spec), scenarios=scenarios, real_writes=real_writes or spec == "demo", **options)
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


def _source(spec: str) -> "AgentSource":
    from support_agent.interfaces.loading import agent_source
    from support_agent.testing.sandbox import unopened

    with unopened():
        return agent_source(spec)


def _suite(spec: str) -> Path:
    from support_agent import demo

    return demo.SCENARIOS if spec == "demo" else Path("scenarios")


def _print(lines: Iterable[str]) -> None:
    for line in lines:
        colour = next((colour for start, colour in _COLOURS.items() if line.startswith(start)), None)
        click.secho(printable(line), fg=colour)


def _write(path: Path, text: str) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")
    except OSError as error:
        raise ConfigError(f"{path} can't be written: {error.strerror}.") from None
