"""What several benchmarks share: the command, servers on loopback, and a client that costs them little CPU."""

import asyncio
import gc
import json
import os
import shutil
import socket
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

KEY = "benchmark-key"
COMMAND = str(Path(sys.executable).with_name("support-agent"))


def environment(**settings):
    outside = {name: value for name, value in os.environ.items() if not name.startswith("SUPPORT_AGENT_")}
    return outside | {f"SUPPORT_AGENT_{name.upper()}": str(value) for name, value in settings.items()}


@contextmanager
def started(command, folder, **settings):
    """The port of a server whose first line ends with it."""
    options = {"cwd": folder, "env": environment(api_key=KEY, **settings), "stdout": subprocess.PIPE, "text": True}
    with (
        Path(folder, "server.log").open("a") as log,
        subprocess.Popen(command, stderr=log, **options) as process,
    ):
        try:
            yield int((process.stdout.readline() or sys.exit(Path(log.name).read_text())).rpartition(":")[2])
        finally:
            process.terminate()


def serving(folder, *arguments, **settings):
    return started([COMMAND, "serve", "--port", "0", *arguments], folder, **settings)


@contextmanager
def postgres():
    """Its URL, and a function that crashes it and starts it again."""
    pg_ctl = shutil.which("pg_ctl") or max(Path("/usr/lib/postgresql").glob("*/bin/pg_ctl"), default=None)
    if not pg_ctl:
        sys.exit("PostgreSQL's pg_ctl wasn't found. Install the server: apt-get install postgresql")
    user = "postgres" if os.getuid() == 0 else None  # it refuses to run as root
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with tempfile.TemporaryDirectory() as folder:
        if user:
            shutil.chown(folder, user)

        def control(*arguments):
            command = [pg_ctl, *arguments, "--silent", "-D", "data", "-l", "log"]
            subprocess.run(command, cwd=folder, user=user, check=True, stdout=subprocess.DEVNULL)

        control("initdb", "-o", "--auth=trust --username=benchmark --encoding=UTF8 --no-sync")
        control("start", "-o", f"-h 127.0.0.1 -p {port} -k {folder}")
        try:
            yield f"postgresql://benchmark@127.0.0.1:{port}/postgres", lambda: control("restart", "-m", "immediate")
        finally:
            control("stop", "-m", "immediate")


def run_app(app):
    """With the same uvicorn and garbage collection as `serve`, for a process that `started` launches."""
    import uvicorn

    listener = socket.create_server(("127.0.0.1", 0), backlog=2048)
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    print(f":{listener.getsockname()[1]}", flush=True)
    config = uvicorn.Config(app, log_level="warning", access_log=False, proxy_headers=False, timeout_keep_alive=600)
    gc.freeze()
    gc.set_threshold(20_000)
    uvicorn.Server(config).run([listener])


class Connection:
    def __init__(self, port):
        self._port = port

    async def __aenter__(self):
        self._reader, self._writer = await asyncio.open_connection("127.0.0.1", self._port)
        return self

    async def __aexit__(self, *_):
        self._writer.close()

    async def call(self, method, path, body=None, headers=None):
        data = b"" if body is None else json.dumps(body).encode()
        head = f"{method} {path} HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {KEY}\r\nContent-Type: application/json"
        head += "".join(f"\r\n{name}: {value}" for name, value in (headers or {}).items() if name != "Content-Type")
        self._writer.write(f"{head}\r\nContent-Length: {len(data)}\r\n\r\n".encode() + data)
        headers = (await self._reader.readuntil(b"\r\n\r\n")).lower()
        answer = await self._reader.readexactly(int(headers.partition(b"content-length:")[2].split()[0]))
        assert headers.startswith(b"http/1.1 2"), answer
        return json.loads(answer)

    async def begin(self):
        """Where to send the messages of a new conversation of Ada's."""
        conversation = await self.call("POST", "/v1/conversations", {"customer_id": "cus_ada"})
        return f"/v1/conversations/{conversation['conversation_id']}/messages"
