from contextlib import ExitStack

import pytest
from fastapi.testclient import TestClient

from support_agent import demo
from support_agent.interfaces.http import SignIn, create_app
from support_agent.interfaces.settings import Settings
from tests.service.servers import KEY, client_for, in_thread
from tests.stores import postgres_store, store  # noqa: F401


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def outbox():
    """The (address, code) of each sign-in code that was sent."""
    return []


@pytest.fixture
def over_a_socket():
    """A module overrides this if something other than the test's client calls the app."""
    return False


@pytest.fixture
def serve(outbox, over_a_socket):
    """Starts a worker for the demo shop, and returns a client that has the key, and the worker's `agent` and `app`."""
    with ExitStack() as stack:

        def start(store="memory", *, http=None, agent=None, sign_in="shop", **options):
            agent = stack.enter_context(agent or demo.build_agent(store=store, **options))
            if sign_in == "shop":
                sign_in = SignIn(
                    find_customer=lambda email: agent.deps.customer_with_email(email),
                    send_code=lambda *sent: outbox.append(sent),
                )
            app = create_app(agent, api_key=KEY, sign_in=sign_in, settings=Settings(http=http or {}))
            if over_a_socket:
                client = stack.enter_context(client_for(stack.enter_context(in_thread(app))))
            else:
                options = {"headers": {"Authorization": f"Bearer {KEY}"}, "client": ("127.0.0.1", 1)}
                client = stack.enter_context(TestClient(app, **options))
            client.agent, client.app = agent, app
            return client

        yield start


@pytest.fixture
def api(serve):
    return serve()
