import json
from collections.abc import Iterator
from typing import TYPE_CHECKING

import click

from support_agent.core.errors import NotFound
from support_agent.interfaces.cli.group import agent_option, main, printable

if TYPE_CHECKING:
    from support_agent import Agent
    from support_agent.core.records import Conversation, Exchange

_SHOWN_APART = ("intent", "evidence", "commands")


@main.command()
@click.argument("id")
@agent_option()
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@click.option("--as-scenario", is_flag=True, help="Print a scenario file, with personal details masked.")
def trace(id: str, spec: str, as_json: bool, as_scenario: bool) -> None:
    """Show how each turn of a conversation came about. ID is the conversation's, or its ticket's."""
    from support_agent.interfaces.loading import quiet_agent

    if as_json and as_scenario:
        raise click.UsageError("Choose one of --json and --as-scenario.")
    with quiet_agent(spec) as agent:
        conversation = _find(agent, id)
        if as_scenario:
            _print_scenario(agent, conversation)
            return
        history = agent.history(conversation.id)
    if as_json:
        about = {name: getattr(conversation, name) for name in ("id", "customer_id", "taken_over", "ticket_id")}
        click.echo(json.dumps(about | {"turns": [e.model_dump(mode="json") for e in history]}, indent=2))
        return
    notes = [
        conversation.customer_id or "anonymous",
        conversation.ticket_id and f"open ticket {conversation.ticket_id}",
        "taken over by a person" if conversation.taken_over else None,
    ]
    click.secho(printable(f"{conversation.id}: {', '.join(filter(None, notes))}"), bold=True)
    for exchange in history:
        _print_exchange(exchange)


def _find(agent: "Agent", id: str) -> "Conversation":
    try:
        return agent.conversation(id)
    except NotFound:
        try:
            return agent.conversation(agent.ticket(id).conversation_id)
        except NotFound:
            raise NotFound(
                f"No conversation or ticket has the id {id!r}. Check --agent, and which store it uses."
            ) from None


def _print_scenario(agent: "Agent", conversation: "Conversation") -> None:
    from support_agent.testing.from_trace import recorded_scenario

    text, replays = recorded_scenario(agent, conversation.id)
    click.echo(printable(text).encode(), nl=False)  # a scenario file is UTF-8, whatever the terminal is
    if not replays:
        click.echo("This doesn't replay as it was recorded. `support-agent evaluate` shows where it differs.", err=True)


def _print_exchange(exchange: "Exchange") -> None:
    from support_agent.core.display import spoken

    click.secho(f"\n#{exchange.number}  {exchange.at:%Y-%m-%d %H:%M:%S} UTC", bold=True)
    said = list(spoken("customer", exchange.message)) if exchange.message else []
    for line in [*said, *spoken(exchange.author, exchange.reply or "(says nothing)")]:
        click.echo(printable(line))
    for detail in _details(exchange):
        for line in spoken("", detail):
            click.secho(printable(line), dim=True)


def _details(exchange: "Exchange") -> Iterator[str]:
    turn = exchange.turn
    yield from exchange.details()
    yield from (f"cites: {citation.page} ({citation.heading})" for citation in turn.citations)
    if turn.missing:
        yield f"missing: {'; '.join(turn.missing)}"
    if turn.model_calls:
        yield f"model calls: {turn.model_calls}" + (f", costing ${turn.cost:.4f}" if turn.cost else "")
    for entry in exchange.trace:
        notes = {name.replace("_", " "): value for name, value in entry.items() if name not in _SHOWN_APART}
        for name, value in (notes | {f"evidence {name}": value for name, value in entry["evidence"].items()}).items():
            text = json.dumps(value, ensure_ascii=False)
            yield f"{name}: {text if len(text) <= 600 else f'{text[:600]}… (--json has all of it)'}"
