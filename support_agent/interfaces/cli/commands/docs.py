from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from support_agent.core.display import plural
from support_agent.core.errors import InvalidInput, SupportAgentError
from support_agent.interfaces.cli.group import agent_option, json_text, main, printable, progress_bar

if TYPE_CHECKING:
    from support_agent import Agent
    from support_agent.knowledge.ingest import Summary

_SHOWN = 10
_POSITIVE = click.IntRange(min=1)


@main.command()
@click.argument("source", metavar="PATH_OR_URL")
@agent_option("docs")
@click.option("--embedder", help="local, none, a folder or a litellm model.  [default: the store's, or else local]")
@click.option("--rebuild", is_flag=True, help="Read and embed everything again, as when changing the embedder.")
@click.option("--forget", is_flag=True, help="Remove this source's pages from the store instead.")
@click.option("--base-url", metavar="URL", help="Where the folder is published, so that its citations are links.")
@click.option("--prune", is_flag=True, help="Remove the pages that a crawl no longer finds, even if that is most.")
@click.option("--max-pages", "pages", type=_POSITIVE, default=200, show_default=True, help="For a crawl.")
@click.option("--max-depth", "depth", type=click.IntRange(min=0), default=3, show_default=True, help="Links to follow.")
@click.option("--max-page-bytes", "page_bytes", type=_POSITIVE, default=10 << 20, show_default=True)
@click.option(
    "--rate", "per_second", type=click.FloatRange(min=0.01), default=1, help="Requests a second.  [default: 1]"
)
@click.option("--language", metavar="CODES", help="Crawl pages in these, as en,de, or in any.  [default: the agent's]")
@click.option("--below", is_flag=True, help="Crawl only below the URL's path, not its whole host.")
@click.option("--json", "as_json", is_flag=True, help="Write the summary as JSON, with every page in it.")
def ingest(
    source: str,
    spec: str,
    embedder: str | None,
    rebuild: bool,
    forget: bool,
    base_url: str | None,
    prune: bool,
    as_json: bool,
    **limits: Any,
) -> None:
    """Read a file, folder or site into the store, or bring it up to date."""
    from support_agent import CrawlLimits

    with _agent(spec) as agent:
        if forget:
            removed = agent.forget(source)
            click.echo(json_text({"removed": removed}) if as_json else f"Removed {plural(len(removed), 'page')}.")
            return
        with progress_bar() as bar:
            task = bar.add_task("Reading", total=None)
            summary = agent.ingest(
                source,
                embedder=embedder or agent.options.embedder or "auto",
                rebuild=rebuild,
                base_url=base_url,
                crawl=CrawlLimits(**limits),
                prune=prune,
                progress=lambda done, total: bar.update(
                    task, completed=done, total=total, description="Indexing" if done == total else "Reading"
                ),
            )
    click.echo(json_text(summary) if as_json else printable("\n".join(_summary_lines(summary))))


@main.command()
@click.argument("question", nargs=-1, required=True)
@agent_option("docs")
@click.option("--json", "as_json", is_flag=True, help="Write the Turn as JSON.")
def ask(question: tuple[str, ...], spec: str, as_json: bool) -> None:
    """Answer a question from the docs, with its sources, or escalate it."""
    if not "".join(question).strip():
        raise InvalidInput("The question is empty.")
    with _agent(spec) as agent:
        turn = agent.ask(" ".join(question))
    click.echo(json_text(turn) if as_json else printable(turn.reply))
    for page in () if as_json else turn.related:
        click.echo(printable(f"  may help: {page.heading} ({page.url or page.page})"))
    if turn.ticket and not as_json:
        notes = [f"the docs lack {item}" if turn.ticket.reason == "not_in_docs" else item for item in turn.missing]
        for line in [*notes, f"ticket: {turn.ticket.id} ({turn.ticket.reason})"]:
            click.secho(printable(f"  {line}"), dim=True)


@main.command()
@agent_option("docs")
@click.option("--days", type=click.IntRange(1, 10_000), help="Only questions from the last so many days.")
@click.option("--top", type=_POSITIVE, default=20, show_default=True, help="How many groups to show.")
@click.option("--json", "as_json", is_flag=True, help="Write every group as JSON.")
def gaps(spec: str, days: int | None, top: int, as_json: bool) -> None:
    """List the questions that the docs don't answer, grouped and counted."""
    with _agent(spec) as agent:
        found = agent.seam.docs.gaps(datetime.now(UTC) - timedelta(days) if days else None)
    if as_json:
        click.echo(json_text(found))
        return
    for gap in found[:top]:
        nearest = f"  (nearest page: {gap.nearest_page})" if gap.nearest_page else ""
        click.echo(click.style(f"{gap.count:>4}  {printable(gap.topic)}", bold=True) + printable(nearest))
        for question in gap.questions[:3]:
            click.echo(printable(f"        {question[:160]}{'…' * (len(question) > 160)}"))
    if len(found) > top:
        click.echo(f"…and {plural(len(found) - top, 'more group')}. See them with --top {len(found)}.")
    elif not found:
        click.echo("No question has gone unanswered.")


@contextmanager
def _agent(spec: str) -> Iterator["Agent"]:
    """If the command fails, a SQLite store that it made and put nothing in is removed."""
    from support_agent.interfaces.loading import load_agent, missing_store_file

    new, is_stray = missing_store_file(spec), False
    try:
        with load_agent(spec) as agent:
            try:
                yield agent
            except SupportAgentError:
                is_stray = bool(new) and not agent.seam.docs.ingester.sources()
                raise
    finally:
        for suffix in ("", "-wal", "-shm") if is_stray else ():
            Path(f"{new}{suffix}").expanduser().unlink(missing_ok=True)


def _summary_lines(summary: "Summary") -> Iterator[str]:
    from support_agent.knowledge.readers import FORMATS

    kinds = ("added", "changed", "unchanged", "removed", "skipped")
    yield f"{summary.source} (embedder: {summary.embedder})"
    yield ", ".join(f"{len(getattr(summary, kind))} {kind}" for kind in kinds)
    # Faults come before the pictures and scripts that any docs folder holds.
    skipped = sorted(summary.skipped.items(), key=lambda pair: FORMATS in pair[1])
    faults = sum(FORMATS not in reason for _, reason in skipped)
    yield from _some("changed", summary.changed)
    yield from _some("removed", summary.removed)
    yield from _some("skipped", [f"{page}: {reason}" for page, reason in skipped], max(_SHOWN, faults))
    partly = [f"from {page}: {'; '.join(parts[:_SHOWN])}" for page, parts in summary.left_out.items()]
    yield from _some("left out", partly)
    if summary.incomplete:
        yield "Some pages may have been missed, so none was pruned for being absent:"
        yield from (f"  {reason}" for reason in summary.incomplete)


def _some(verb: str, lines: list[str], most: int = _SHOWN) -> Iterator[str]:
    yield from (f"  {verb} {line}" for line in lines[:most])
    if len(lines) > most:
        yield f"  …and {len(lines) - most} more {verb}"
