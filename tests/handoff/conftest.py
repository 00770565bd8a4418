import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pytest

from tests.storage.conftest import till, worker  # noqa: F401
from tests.stores import store  # noqa: F401


@pytest.fixture(autouse=True)
def quick_retries(monkeypatch):
    monkeypatch.setattr("support_agent.handoff.courier.POLL_SECONDS", 0.01)
    monkeypatch.setattr("support_agent.handoff.courier.FIRST_WAIT_SECONDS", 0.005)
    monkeypatch.setenv("no_proxy", "*")


@pytest.fixture
def web():
    """A real server. It gives each of `answers` once, and then 200. None drops the connection."""
    site = SimpleNamespace(requests=[], answers=[], headers={})

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["Content-Length"]))
            site.requests.append(
                SimpleNamespace(path=self.path, headers=self.headers, body=body, json=json.loads(body))
            )
            if status := site.answers.pop(0) if site.answers else 200:
                self.send_response(status)
                for name, value in site.headers.items():
                    self.send_header(name, value)
                self.end_headers()

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        site.url = f"http://127.0.0.1:{server.server_port}/hooks/T0PSECRET"
        yield site
        server.shutdown()
