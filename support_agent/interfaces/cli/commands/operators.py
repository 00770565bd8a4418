import click

from support_agent.interfaces.cli.group import agent_option, json_text, main, printable


@main.group()
def operators() -> None:
    """Give people their own keys to the console, and take them away."""


@operators.command()
@click.argument("name")
@agent_option()
def add(name: str, spec: str) -> None:
    """Print a key for this person. It is shown only once."""
    from support_agent.interfaces.loading import unopened_agent

    with unopened_agent(spec, destinations=()) as agent:
        click.echo(agent.seam.store.operators.add(name))
    click.echo(printable(f"That is {name.strip()}'s key for /console. It can't be shown again."), err=True)


@operators.command()
@click.argument("name")
@agent_option()
def revoke(name: str, spec: str) -> None:
    """End this person's key at once."""
    from support_agent.interfaces.loading import unopened_agent

    with unopened_agent(spec, destinations=()) as agent:
        agent.seam.store.operators.revoke(name)
    click.echo(printable(f"{name.strip()}'s key no longer works."))


@operators.command("list")
@agent_option()
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def list_names(spec: str, as_json: bool) -> None:
    """Name those who have a key."""
    from support_agent.interfaces.loading import unopened_agent

    with unopened_agent(spec, destinations=()) as agent:
        names = agent.seam.store.operators.names()
    none = "No operators. Add one with: support-agent operators add NAME"
    click.echo(json_text(names) if as_json else printable("\n".join(names) or none))
