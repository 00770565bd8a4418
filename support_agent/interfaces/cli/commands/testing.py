import json
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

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
@click.argument("folder", type=_PATH)
def init(folder: Path) -> None:
    """Start a project: an agent, its policies, scenarios, a fuzz test and CI."""
    from support_agent.testing.scaffold import create_project

    _print(f"wrote {path}" for path in create_project(folder))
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
