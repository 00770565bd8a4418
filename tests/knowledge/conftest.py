import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from support_agent import Agent
from tests.stores import store  # noqa: F401


@pytest.fixture
def agent():
    with Agent(intents=[], store="memory") as agent:
        yield agent


@pytest.fixture
def folder(tmp_path):
    docs = tmp_path / "docs"
    docs.mkdir()
    (docs / "keys.md").write_text("# API keys\n\n## Rotate a key\n\nTo rotate an API key, choose Roll key.\n")
    (docs / "trial.md").write_text("# Free trial\n\nThe free trial lasts 14 days.\n")
    return docs


class Site:
    """A site on loopback. A page is its HTML, or (status, headers, body)."""

    def __init__(self):
        self.pages, self.requests = {}, []
        site = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                site.requests.append(self.path)
                page = site.pages.get(self.path, (404, {}, ""))
                status, headers, body = (200, {}, page) if isinstance(page, str) else page
                body = body.encode() if isinstance(body, str) else body
                self.send_response(status)
                for name, value in ({"Content-Type": "text/html", "Content-Length": len(body)} | headers).items():
                    self.send_header(name, str(value))
                self.end_headers()
                self.wfile.write(body)

            def log_message(self, *_):
                pass

        self.server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server.server_port}"
        threading.Thread(target=self.server.serve_forever, args=(0.01,), daemon=True).start()

    def close(self):
        self.server.shutdown()
        self.server.server_close()


@pytest.fixture
def site():
    started = Site()
    yield started
    started.close()


other_site = pytest.fixture(site.__wrapped__, name="other_site")
