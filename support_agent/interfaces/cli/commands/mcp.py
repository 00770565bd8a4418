import sys
from contextlib import redirect_stdout
from io import TextIOWrapper

import click

from support_agent.interfaces.cli.group import agent_option, main


@main.command()
@agent_option("docs")
@click.option("--allow", multiple=True, metavar="PATH_OR_URL", help="A source that `ingest` may read. Repeat for more.")
def mcp(spec: str, allow: tuple[str, ...]) -> None:
    """Serve `ask` and `ingest` to an MCP client, over stdio."""
    from support_agent.interfaces.loading import load_agent
    from support_agent.interfaces.logs import log_to_stderr
    from support_agent.interfaces.mcp import Allowed, create_server
    from support_agent.interfaces.production import check_production
    from support_agent.interfaces.settings import load_settings

    settings = load_settings()
    allowed = Allowed(allow or settings.mcp.allow)
    log_to_stderr(settings)
    # The SDK diverts stdout only while it runs. These keep a print() in the user's own code off the wire.
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(line_buffering=True)
    with redirect_stdout(sys.stderr):
        agent = load_agent(spec)
    with agent:
        check_production(settings, vars(agent.options), needs_key=False)
        create_server(agent, allowed).run()
