import json

import click

from support_agent.interfaces.cli.group import agent_option, console, main


@main.command()
def diagram() -> None:
    """Print the transition table as Mermaid."""
    from support_agent.machine.table import diagram

    click.echo(diagram())


@main.command()
@agent_option()
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def tools(spec: str, as_json: bool) -> None:
    """List the tools, as the registry enforces them."""
    from rich.table import Table

    from support_agent.interfaces.loading import load_agent
    from support_agent.machine.catalogue import catalogue

    with load_agent(spec, store="memory") as agent:
        entries = catalogue(agent.setup)
    if as_json:
        click.echo(json.dumps([entry.model_dump() for entry in entries], indent=2))
        return
    table = Table("tool", "access", "owner", "kind", "timeout", "intents", box=None, pad_edge=False)
    table.columns[0].no_wrap = True
    for entry in entries:
        kind, timeout = "write" if entry.writes else "read", f"{entry.timeout:g} s"
        table.add_row(entry.name, entry.access, entry.owner or "", kind, timeout, ", ".join(entry.intents))
    console().print(table)
