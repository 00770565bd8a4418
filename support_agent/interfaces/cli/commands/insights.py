import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from support_agent.core.errors import InvalidInput
from support_agent.core.files import writing
from support_agent.interfaces.cli.group import agent_option, console, json_text, main, printable, progress_bar

if TYPE_CHECKING:
    from support_agent.insights import OutcomeReport, Replay
    from support_agent.insights.progress import Progress

_DAY = click.DateTime(["%Y-%m-%d"])
_FILE = click.Path(dir_okay=False, path_type=Path)
_SECONDS_BETWEEN_LINES = 5
_WORTH_A_LINE = 100


def _output_options(command: Callable[..., Any]) -> Callable[..., Any]:
    options = [
        click.option("--json", "as_json", is_flag=True, help="Print JSON."),
        click.option("--html", type=_FILE, metavar="FILE", callback=_writable, help="Also write a page with charts."),
        click.option("--top", type=click.IntRange(1), default=10, show_default=True, metavar="N", help="Of each list."),
        click.option("--teach", type=click.IntRange(1), metavar="NUMBER", help="Print that group's example phrases."),
        click.option("--intent", metavar="NAME", help="With --teach: the intent that they are for."),
        click.option("--as-scenario", is_flag=True, help="With --teach: print scenarios instead."),
    ]
    for option in reversed(options):
        command = option(command)
    return command


def _writable(_: click.Context, __: click.Parameter, path: Path | None) -> Path | None:
    if path and not path.parent.is_dir():
        raise click.BadParameter(f"there is no folder {path.parent}.")
    return path


@main.command()
@agent_option()
@click.option("--days", type=click.IntRange(1, 36_500), metavar="N", help="The last N days.  [default: all]")
@click.option("--since", type=_DAY, metavar="YYYY-MM-DD", help="The first day.")
@click.option("--until", type=_DAY, metavar="YYYY-MM-DD", help="The last day.")
@_output_options
def report(spec: str, days: int | None, since: datetime | None, until: datetime | None, **output: Any) -> None:
    """Show how much the agent resolves, and what to fix first."""
    from support_agent.insights import reporting
    from support_agent.interfaces.loading import quiet_agent

    if days and since:
        raise click.UsageError("Choose one of --days and --since.")
    _check(**output)
    agent = quiet_agent(spec)
    first = reporting.days_back(agent, days) if days else since and since.date()
    with agent, _progress() as progress:
        found = reporting.report(agent, since=first, until=until and until.date(), progress=progress)
    if not found.conversations:
        click.echo("The store has no conversations in this period. Check --agent, and which store it uses.", err=True)
    _show(found, **output)


@main.command()
@click.argument("file", type=_FILE)
@agent_option()
@click.option("--column", "columns", metavar="KIND=NAME", multiple=True, help="The file's own name for a column.")
@click.option("--against", metavar="AGENT|JSON", help="List what changed from this agent, or this earlier --json.")
@click.option("--use-model", is_flag=True, help="Ask the agent's interpreting model, which costs its calls.")
@_output_options
def replay(
    file: Path, spec: str, columns: tuple[str, ...], against: str | None, use_model: bool, **output: Any
) -> None:
    """Run past messages through an agent. Nothing is stored, written or delivered.

    FILE is CSV or JSON lines, with a `message` column. It may also have label, conversation, author, channel and time.
    """
    from support_agent import insights
    from support_agent.interfaces.loading import unopened_source

    _check(**output)
    if not all("=" in column for column in columns):
        raise click.UsageError("--column takes a kind and a name, such as --column message=Body.")
    names = dict(column.split("=", 1) for column in columns)
    before = _earlier(Path(against)) if against and against.lower().endswith(".json") else None
    source, other = unopened_source(spec), unopened_source(against) if against and not before else None
    with _progress() as progress:
        if other:
            before = insights.replay(other, file, columns=names, use_model=use_model, progress=progress)
        found = insights.replay(source, file, columns=names, against=before, use_model=use_model, progress=progress)
    _show(found, **output)


def _earlier(path: Path) -> "Replay":
    from support_agent.insights import Replay

    try:
        return Replay.model_validate_json(path.read_bytes())
    except (OSError, ValueError):
        raise InvalidInput(f"{path} can't be read as a replay. Make it with `replay FILE --json`.") from None


def _check(*, as_json: bool, teach: int | None, intent: str | None, as_scenario: bool, **_: Any) -> None:
    if (intent or as_scenario) and not teach:
        raise click.UsageError("--intent and --as-scenario go with --teach NUMBER.")
    if teach and as_json:
        raise click.UsageError("Choose one of --json and --teach.")


def _show(
    found: "OutcomeReport",
    as_json: bool,
    html: Path | None,
    top: int,
    teach: int | None,
    intent: str | None,
    as_scenario: bool,
) -> None:
    if html:
        from support_agent.insights.page import FIXES_SHOWN, to_html

        with writing(html):
            html.write_text(to_html(found, top=max(top, FIXES_SHOWN)), "utf-8", "replace")
    if teach:
        from support_agent.insights import teaching

        if teach > len(found.fixes):
            raise InvalidInput(f"There is no number {teach}: the list has {len(found.fixes)}.")
        text = (teaching.scenarios if as_scenario else teaching.phrases)(found.fixes[teach - 1], intent)
        click.echo(printable(text).encode(), nl=False)  # YAML is UTF-8, whatever the terminal is
    elif as_json:
        click.echo(json_text(found))
    else:
        from support_agent.interfaces.cli.report_text import rendered

        terminal = console()
        for piece in rendered(found, top):
            terminal.print(piece)


@contextmanager
def _progress() -> Iterator["Progress"]:
    """A bar in a terminal, and now and then a line in a log."""
    due = 0.0
    with progress_bar() as bar:
        task = bar.add_task("Starting", total=None)

        def show(stage: str, done: int, total: int) -> None:
            nonlocal due
            due = due or time.monotonic() + _SECONDS_BETWEEN_LINES
            if not bar.disable:
                bar.update(task, description=stage, completed=done, total=total)
            elif total >= _WORTH_A_LINE and time.monotonic() > due:
                due = time.monotonic() + _SECONDS_BETWEEN_LINES
                click.echo(f"{stage}: {done:,} of {total:,}", err=True)

        yield show
