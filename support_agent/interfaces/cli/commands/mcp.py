import sys
from io import TextIOWrapper

import click

from support_agent.interfaces.cli.group import agent_option, main


class _PrintsToStderr(TextIOWrapper):
    """The SDK speaks through the buffer, and guards it only while it runs, but a print() may come at any time."""

    def write(self, text: str, /) -> int:
        return sys.stderr.write(text)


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
    sys.stdout = _PrintsToStderr(sys.stdout.buffer)
    with load_agent(spec) as agent:
        check_production(settings, vars(agent.options), needs_key=False)
        create_server(agent, allowed).run()
