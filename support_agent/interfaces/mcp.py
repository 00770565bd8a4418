"""The MCP server: `ask`, and `ingest` for the sources that the operator allowed."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path

from support_agent.agent import Agent
from support_agent.core.errors import ConfigError, InvalidInput, SupportAgentError, needs_extra
from support_agent.core.turn import Turn
from support_agent.knowledge.ingest import Summary

with needs_extra("mcp", "The MCP server"):
    from mcp.server.mcpserver import MCPServer
    from mcp.server.mcpserver.exceptions import ToolError
    from mcp.types import ToolAnnotations


class Allowed:
    """Each of these URLs as it stands, and whatever is inside these paths."""

    def __init__(self, sources: Sequence[str]) -> None:
        self._urls = {source.rstrip("/"): source for source in sources if "://" in source}
        self._paths = [Path(source).expanduser().resolve() for source in sources if "://" not in source]
        for path in self._paths:
            if not path.exists():
                raise ConfigError(f"--allow names {path}, which doesn't exist.")

    def __str__(self) -> str:
        return ", ".join([*map(str, self._paths), *self._urls.values()]) or "none"

    def admit(self, source: str) -> str | Path:
        if url := self._urls.get(source.rstrip("/")):
            return url
        if source.strip() and source.isprintable() and "://" not in source:
            path = Path(os.path.realpath(os.path.expanduser(source)))  # noqa: PTH111 (Path's raises for ~nobody)
            inside = [path.relative_to(allowed).parts for allowed in self._paths if path.is_relative_to(allowed)]
            if any(not any(part.startswith(".") for part in parts) for parts in inside):
                return path
        raise InvalidInput(f"This source is not allowed. The operator allows sources with --allow. Allowed: {self}.")


def create_server(agent: Agent, allowed: Allowed) -> MCPServer:
    server = MCPServer("support-agent", version=version("support-agent"), log_level="WARNING")

    @server.tool(annotations=ToolAnnotations(destructive_hint=False, open_world_hint=False))
    async def ask(question: str) -> Turn:
        """Answer a question from the company's docs, with citations.

        If the docs don't say, `state` is "escalated", `missing` says what they lack, and a person gets a ticket.
        """
        with _explained():
            if not question.strip():
                raise InvalidInput("The question is blank.")
            return await agent.aask(question)

    @server.tool(
        description=f"Bring the docs up to date with a file, folder or site. Allowed sources: {allowed}.",
        annotations=ToolAnnotations(idempotent_hint=True),
    )
    def ingest(source: str) -> Summary:
        with _explained():
            return agent.ingest(allowed.admit(source), embedder=agent.options.embedder or "auto")

    return server


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except SupportAgentError as error:
        raise ToolError(str(error)) from None
