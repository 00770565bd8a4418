"""The command itself, in processes of its own."""

import json
import re
import shutil
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from click.testing import CliRunner

from support_agent.interfaces.cli import main
from tests.service.servers import KEY, answer, begin, client_for, eventually, say, serving

HELD_SHOP = """
import asyncio, os
from pathlib import Path
from support_agent import demo
from support_agent.interfaces.http import SignIn
from support_agent.testing.scripted import ScriptedModel

class Held(ScriptedModel):
    async def complete(self, prompt):
        Path("began").touch()
        while not Path("go").exists():
            await asyncio.sleep(0.01)
        return await super().complete(prompt)

def agent():
    return demo.build_agent(store=os.environ["SUPPORT_AGENT_STORE"], model=Held())

sign_in = SignIn(find_customer={"own@example.com": "cus_ada"}.get)
"""


@pytest.mark.skipif(not shutil.which("curl"), reason="curl is not installed")
def test_the_walk_through_in_the_docs_works_by_curl_with_the_printed_key():
    page = (Path(__file__).parents[2] / "docs/api.md").read_text()
    script = next(block for block in re.findall(r"```sh\n(.*?)```", page, re.S) if "/verify" in block)
    with serving(log_level="info") as server:
        printed = next(line for line in server.stdout if "curl" in line)
        assert "conversation_id" in subprocess.check_output(["sh", "-c", f"{printed.strip()} -s"], text=True)
        key = re.search(r"Bearer (\w+)", printed)[1]
        script = f"KEY={key}\n" + script.replace("http://127.0.0.1:8000", server.url)
        policy, asked, verified = map(json.loads, subprocess.check_output(["sh", "-ec", script]).splitlines())
        assert server.url.startswith("http://127.0.0.1:")
        assert CliRunner().invoke(main, ["healthcheck", "--url", server.url]).exit_code == 0
        assert CliRunner().invoke(main, ["healthcheck", "--url", f"{server.url}/elsewhere"]).exit_code == 1
    assert "30 days" in policy["reply"]
    assert "sign in" in asked["reply"]
    assert "EVR2233445566" in verified["turn"]["reply"]
    log = Path("serve.log").read_text()
    assert [json.loads(line)["event"] for line in log.splitlines()] == ["turn"] * 3
    assert not re.search(f"{key}|ORD-1005|ada@", log)


@pytest.mark.parametrize("workers", ["1", "2"])
def test_sigterm_finishes_the_turn_in_flight(workers):
    Path("shop.py").write_text(HELD_SHOP)
    arguments = ["--agent", "shop:agent", "--sign-in", "shop:sign_in", "--workers", workers]
    with (
        serving(*arguments, api_key=KEY, store="sqlite:///store.db") as server,
        client_for(server.url) as api,
        ThreadPoolExecutor() as pool,
    ):
        chat = begin(api)
        assert api.post(f"{chat}/verify", json={"email": "own@example.com"}).json()["verified"]
        for _ in range(4):  # a new connection each time, so that either worker may answer
            assert 'route="verify",status="200"} 1.0' in api.get("/metrics", headers={"Connection": "close"}).text
        turn = pool.submit(say, api, chat, "Where is ORD-1005?")
        eventually(Path("began").exists)
        server.send_signal(signal.SIGTERM)
        with pytest.raises(subprocess.TimeoutExpired):
            server.wait(1)
        Path("go").touch()
        assert "EVR2233445566" in turn.result().json()["reply"]
        assert server.wait(30) == 0
        assert KEY not in server.stdout.read()


def test_a_job_survives_its_server_being_killed():
    Path("shop.py").write_text(HELD_SHOP)
    settings = {"api_key": KEY, "store": "sqlite:///store.db"}
    with serving("--agent", "shop:agent", **settings) as server, client_for(server.url) as api:
        job = api.post("/v1/ask", json={"question": "What is your returns policy?"}).json()["id"]
        eventually(Path("began").exists)
        server.kill()
    with serving(**settings) as server, client_for(server.url) as api:
        assert "30 days" in answer(api, job).json()["reply"]


@pytest.mark.parametrize(("proxies", "statuses"), [("", [201, 429, 429, 429]), ("127.0.0.1", [201, 201, 201, 429])])
def test_a_forwarded_address_counts_only_from_a_trusted_proxy(proxies, statuses):
    settings = {"store": "memory", "http__address_messages_per_minute": 1, "http__trusted_proxies": proxies}
    with serving(**settings) as server, client_for(server.url) as api:
        forwarded = [{"X-Forwarded-For": each} for each in ("192.0.2.1", "192.0.2.2", "2001:db8::1", "2001:db8::2")]
        assert [api.post("/chat/conversations", headers=each).status_code for each in forwarded] == statuses


def test_what_cannot_be_served_is_refused_with_the_fix(monkeypatch):
    monkeypatch.setenv("SUPPORT_AGENT_STORE", "memory")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        assert "Choose another --port" in CliRunner().invoke(main, ["serve", "--port", port]).output
    assert "can't share" in CliRunner().invoke(main, ["serve", "--port", "0", "--workers", "2"]).output
    assert "module:attribute" in CliRunner().invoke(main, ["serve", "--port", "0", "--sign-in", "shop"]).output


def test_spans_follow_the_path_and_cost_no_import_without_an_sdk():
    script = """
import sys
from support_agent import demo
agent = demo.build_agent()
chat = agent.start("cus_ada").id
agent.respond(chat, "hello")
assert not [name for name in sys.modules if name.startswith(("opentelemetry", "fastapi"))]

from opentelemetry import trace
from opentelemetry.sdk.trace import TracerProvider, export
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter
exporter, provider = InMemorySpanExporter(), TracerProvider()
provider.add_span_processor(export.SimpleSpanProcessor(exporter))
trace.set_tracer_provider(provider)
with trace.get_tracer("host").start_as_current_span("request") as request:
    turn = agent.respond(chat, "Where are my running shoes?")
*spans, _ = exporter.get_finished_spans()
assert [span.name for span in spans] == [f"support_agent.{state}" for state in turn.path[:-1]]
assert all(span.parent.span_id == request.context.span_id and "shoes" not in span.to_json() for span in spans)
"""
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
