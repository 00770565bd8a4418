import asyncio
import json
import subprocess
from pathlib import Path

import pytest
from mcp import Client, StdioServerParameters

from support_agent import Turn
from support_agent.core.errors import ConfigError, InvalidInput
from support_agent.interfaces.mcp import Allowed
from tests.service.servers import COMMAND, environment

NOISY = """
from support_agent import Agent
print("noise on import")

def agent():
    return Agent(intents=[], store="memory", docs={"a.md": "# Parking\\n\\nParking is free."}, destinations=[print])
"""


@pytest.fixture
def docs():
    Path("docs/.drafts").mkdir(parents=True)
    Path("docs/parking.md").write_text("# Parking\n\nParking is free for visitors on Sundays.\n")
    Path("docs-private").mkdir()
    Path("docs-private/pay.md").write_text("# Pay\n\nThe manager earns a lot.\n")
    Path("docs/link").symlink_to("../docs-private")


def test_the_real_client_ingests_and_asks(docs):
    async def talk():
        server = StdioServerParameters(
            command=COMMAND, args=["mcp", "--allow", "docs"], env=environment(embedder="none")
        )
        question = {"question": "Is parking free for visitors?"}
        async with Client(server) as client:
            assert {tool.name for tool in (await client.list_tools()).tools} == {"ask", "ingest"}
            early = await client.call_tool("ask", question)
            assert early.is_error and "ingest" in early.content[0].text
            refused = await client.call_tool("ingest", {"source": "docs-private"})
            assert refused.is_error and "--allow" in refused.content[0].text
            summary = (await client.call_tool("ingest", {"source": "docs"})).structured_content
            assert (summary["added"], summary["embedder"]) == (["parking.md"], "none")
            turn = Turn.model_validate((await client.call_tool("ask", question)).structured_content)
            assert (turn.state, turn.citations[0].page) == ("answered", "parking.md")
            unknown = await client.call_tool("ask", {"question": "What does the manager earn?"})
            assert (unknown.is_error, unknown.structured_content["state"]) == (False, "escalated")

    asyncio.run(talk())


def test_only_what_the_operator_allowed_is_admitted(docs):
    allowed = Allowed(["docs", "https://help.example/en/"])
    assert allowed.admit("./docs/parking.md") == Path("docs/parking.md").resolve()
    assert allowed.admit("https://help.example/en") == "https://help.example/en/"
    paths = [".", "", "docs-private", "docs/../docs-private", "docs/link/pay.md", "docs/.drafts", "docs/\0", "~nobody9"]
    for source in [*paths, "https://help.example/en/../x", "https://help.example.org/en/", "file://docs"]:
        with pytest.raises(InvalidInput, match="not allowed"):
            allowed.admit(source)
    with pytest.raises(InvalidInput, match="Allowed: none"):
        Allowed([]).admit("docs")
    with pytest.raises(ConfigError, match="doesn't exist"):
        Allowed(["dcos"])


def test_stdout_carries_nothing_but_protocol():
    Path("noisy.py").write_text(NOISY)
    hello = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}}
    requests = [
        {"id": 1, "method": "initialize", "params": hello},
        {"method": "notifications/initialized"},
        {"id": 2, "method": "tools/call", "params": {"name": "ask", "arguments": {"question": "Do you sell kites?"}}},
    ]
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([COMMAND, "mcp", "--agent", "noisy:agent"], text=True, **pipes) as server:
        server.stdin.writelines(json.dumps({"jsonrpc": "2.0", **request}) + "\n" for request in requests)
        server.stdin.flush()
        lines = [server.stdout.readline(), server.stdout.readline()]
        rest, log = server.communicate(timeout=30)
    assert ([json.loads(line)["id"] for line in lines], rest) == ([1, 2], "")
    assert "noise on import" in log
    assert "kites" in log
