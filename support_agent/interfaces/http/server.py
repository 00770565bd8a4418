"""`support-agent serve`: uvicorn, with one worker or several on one socket."""

import asyncio
import gc
import os
import signal
import socket
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import ExitStack, asynccontextmanager
from functools import partial
from tempfile import TemporaryDirectory

import uvicorn
from fastapi import FastAPI
from uvicorn.supervisors import Multiprocess

from support_agent.agent import Agent
from support_agent.core.errors import ConfigError, SupportAgentError
from support_agent.core.importing import import_named
from support_agent.core.showcase import Showcase
from support_agent.core.sign_in import SignIn
from support_agent.interfaces.http.app import create_app
from support_agent.interfaces.http.metrics import SHARED_FOLDER
from support_agent.interfaces.http.shown_sign_in import ShownSignIn
from support_agent.interfaces.loading import load_agent
from support_agent.interfaces.logs import log_to_stderr
from support_agent.interfaces.settings import Settings
from support_agent.storage.showcase_changes import keep_changes


def serve(spec: str, settings: Settings, announce: Callable[[Agent, str], None]) -> None:
    """Runs until SIGTERM or Ctrl-C, then finishes the turns in flight. `announce` is given the address."""
    http = settings.http
    with ExitStack() as stack:
        listener = stack.enter_context(_listen(http.host, http.port))
        # Built here for any number of workers, so that a mistake is reported once.
        agent = stack.enter_context(load_agent(spec))
        app = _app(agent, settings)
        if http.workers > 1 and agent.options.store == "memory":
            raise ConfigError("Workers can't share the store 'memory'. Use PostgreSQL, or a SQLite file.")
        config = uvicorn.Config(
            app if http.workers == 1 else partial(_worker_app, spec, settings),
            factory=http.workers > 1,
            workers=http.workers,
            log_level="warning",
            access_log=False,
            server_header=False,
            ws="none",
            proxy_headers=bool(http.trusted_proxies),
            forwarded_allow_ips=list(map(str, http.trusted_proxies)),
            timeout_graceful_shutdown=http.shutdown_seconds,
            timeout_worker_healthcheck=30,
        )
        announce(agent, http.url(listener.getsockname()[1]))
        if http.workers == 1:
            # Once it has drained, uvicorn raises the signal again, and the default action would skip our clean-up.
            for number in (signal.SIGTERM, signal.SIGINT):
                signal.signal(number, lambda *_: sys.exit(0))
            _collect_less()
            uvicorn.Server(config).run([listener])
        else:
            agent.close()
            os.environ.setdefault(SHARED_FOLDER, stack.enter_context(TemporaryDirectory(prefix="support-agent-")))
            Multiprocess(config, [listener]).run()


def _collect_less() -> None:
    """What start-up built lasts for good, and a request's objects are freed by their counts, so scans find little."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(20_000)


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "Unknown host"
        raise ConfigError(f"Can't listen on {host} port {port}: {cause}. Choose another --port or --host.") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _app(agent: Agent, settings: Settings) -> FastAPI:
    log_to_stderr(settings)
    sign_in: SignIn | None = None
    if isinstance(showcase := agent.deps, Showcase):
        keep_changes(showcase, agent.seam.store.database)
        sign_in = ShownSignIn(find_customer=showcase.customer_with_email, send_code=lambda email, code: None)
    if settings.sign_in:
        found = import_named(settings.sign_in, SignIn)
        if not isinstance(sign_in := found() if callable(found) else found, SignIn):
            raise ConfigError(f"--sign-in {settings.sign_in} returned {type(sign_in).__name__}, not a SignIn.")
    return create_app(agent, sign_in=sign_in, settings=settings)


def _worker_app(spec: str, settings: Settings) -> FastAPI:
    try:
        agent = load_agent(spec)
    except SupportAgentError as error:  # such as a store that is restarting: the parent starts another worker
        sys.exit(str(error))
    app = _app(agent, settings)
    running = app.router.lifespan_context

    @asynccontextmanager
    async def then_close(_: FastAPI) -> AsyncIterator[None]:
        async with running(app):
            yield
        await asyncio.to_thread(agent.close)

    app.router.lifespan_context = then_close
    _collect_less()
    return app
