"""Real servers on loopback: in a thread of the test's process, or as the `support-agent` command."""

import os
import socket
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from pathlib import Path

import httpx2
import uvicorn

KEY = "test-key"
COMMAND = str(Path(sys.executable).with_name("support-agent"))


def eventually(check, seconds=30):
    deadline = time.monotonic() + seconds
    while not (result := check()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return result


def client_for(url, key=KEY):
    return httpx2.Client(base_url=url, headers={"Authorization": f"Bearer {key}"}, timeout=60, trust_env=False)


@contextmanager
def in_thread(app):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        server = uvicorn.Server(uvicorn.Config(app, log_config=None, ws="none"))
        thread = threading.Thread(target=server.run, args=[[listener]])
        thread.start()
        try:
            eventually(lambda: server.started)
            yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            server.should_exit = True
            thread.join()


def environment(**settings):
    return os.environ | {f"SUPPORT_AGENT_{name.upper()}": str(value) for name, value in settings.items()}


@contextmanager
def serving(*arguments, **settings):
    """The process, with its `url`. Its log goes to serve.log."""
    with (
        Path("serve.log").open("a") as log,
        subprocess.Popen(
            [COMMAND, "serve", "--port", "0", *arguments],
            env=environment(**settings),
            stdout=subprocess.PIPE,
            stderr=log,
            text=True,
        ) as process,
    ):
        try:
            first = process.stdout.readline()
            assert first, Path("serve.log").read_text()
            process.url = first.split()[-1]
            yield process
        finally:
            process.terminate()


def begin(api, **body):
    """The path of a new conversation."""
    response = api.post("/v1/conversations", json=body)
    assert response.status_code == 201, response.text
    return f"/v1/conversations/{response.json()['conversation_id']}"


def say(api, conversation, message, **more):
    return api.post(f"{conversation}/messages", json={"message": message, **more})


def answer(api, job_id, **query):
    def answered():
        response = api.get(f"/v1/result/{job_id}", params=query)
        return response if response.status_code != 202 else None

    return eventually(answered)


def problem(response):
    """Its status and kind, once it is seen to be problem details."""
    body = response.json()
    assert response.headers["content-type"] == "application/problem+json"
    assert body.keys() == {"type", "title", "status", "detail"}
    assert body["status"] == response.status_code
    return response.status_code, body["type"].removeprefix("urn:support-agent:problem:")
