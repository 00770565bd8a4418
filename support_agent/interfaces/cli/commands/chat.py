import shlex
import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING

import click

from support_agent.core.errors import InvalidInput, SupportAgentError
from support_agent.core.showcase import Showcase
from support_agent.interfaces.cli.group import agent_option, json_text, main, printable

if TYPE_CHECKING:
    from support_agent import Agent, Turn

_COLOURS = {"answered": "green", "clarifying": "yellow", "escalated": "magenta", "refused": "red"}


@main.command()
@agent_option()
@click.option("--as", "customer_id", metavar="CUSTOMER_ID", help="Start signed in as this customer.")
@click.option("--account", "account_id", metavar="ACCOUNT_ID", help="The account that they act for.")
@click.option("--role", "roles", metavar="ROLE", multiple=True, help="A role that they have. Repeat it for more.")
@click.option("--json", "as_json", is_flag=True, help="Read a message a line, and write a Turn a line.")
def chat(spec: str, customer_id: str | None, account_id: str | None, roles: tuple[str, ...], as_json: bool) -> None:
    """Talk to an agent."""
    from support_agent.interfaces.loading import load_agent

    with load_agent(spec) as agent:
        _check_customer(agent, customer_id)
        conversation_id = agent.start(customer_id, account_id=account_id, roles=roles).id
        if as_json:
            for line in _lines():
                click.echo(json_text(agent.respond(conversation_id, line)))
        else:
            _welcome(agent, spec, customer_id)
            _converse(agent, spec, conversation_id)


def _check_customer(agent: "Agent", customer_id: str | None) -> None:
    """Only a showcase can say who its customers are."""
    if (
        customer_id
        and isinstance(agent.deps, Showcase)
        and customer_id not in (known := agent.deps.addresses().values())
    ):
        raise InvalidInput(f"The demo has no customer {customer_id!r}. It has {', '.join(known)}.")


def _lines() -> Iterator[str]:
    stream = click.open_file("-", encoding="utf-8-sig", errors="replace")
    return (line.strip() for line in stream if line.strip())


def _welcome(agent: "Agent", spec: str, customer_id: str | None) -> None:
    from support_agent import demo

    given = [wired.intent.examples or agent.options.examples.get(name) for name, wired in agent.seam.intents.items()]
    examples = [phrases[0] for phrases in given if phrases]
    click.secho(f"You are {printable(customer_id or 'not signed in')}. Things to try:", bold=True)
    for suggestion in demo.TOUR if spec == "demo" else examples[:5]:
        if not (customer_id and suggestion.startswith("/")):
            click.echo(printable(f"  {suggestion}"))
    click.secho("/signin CUSTOMER_ID signs you in, /new starts again and /quit leaves.", dim=True)


def _converse(agent: "Agent", spec: str, conversation_id: str) -> None:
    lines = _lines()
    while True:
        click.secho("\nyou> ", nl=False, bold=True)
        line = next(lines, "/quit")
        if not sys.stdin.isatty():
            click.echo(printable(line))
        try:
            match line.split():
                case ["/quit" | "/exit"]:
                    if agent.options.store != "memory":
                        option = "" if spec == "demo" else f" --agent {shlex.quote(spec)}"
                        click.secho(f"See it again with: support-agent trace {conversation_id}{option}", dim=True)
                    return
                case ["/new"]:
                    conversation_id = agent.start().id
                    click.echo("This is a new conversation, and you are not signed in.")
                case ["/signin", customer_id, *more]:
                    _check_customer(agent, customer_id)
                    agent.identify(conversation_id, customer_id, account_id=more[0] if more else None, roles=more[1:])
                    click.echo(f"Signed in as {printable(customer_id)}.")
                    if turn := agent.resume(conversation_id):
                        _show(agent, conversation_id, turn)
                case [command, *_] if command.startswith("/"):
                    click.echo("The commands are /signin CUSTOMER_ID [ACCOUNT_ID ROLE...], /new and /quit.")
                case _:
                    _show(agent, conversation_id, agent.respond(conversation_id, line))
        except SupportAgentError as error:
            click.secho(printable(str(error)), fg="red")


def _show(agent: "Agent", conversation_id: str, turn: "Turn") -> None:
    click.echo(click.style("agent> ", bold=True, fg=_COLOURS[turn.state]) + printable(turn.reply))
    exchange = agent.history(conversation_id, after=turn.number - 1)[0]
    for line in exchange.details():
        click.secho(printable(f"  {line}"), dim=True)
    for request in exchange.trace:
        if fault := request.get("fault"):
            click.secho(printable(f"  {fault['error']} ({fault['at']})"), fg="red")
