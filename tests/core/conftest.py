import asyncio
from contextlib import ExitStack

import pytest

from support_agent import Agent, demo
from tests.core.hire import CANCEL, LIST, WHEN, Chat, Clock, Firm


@pytest.fixture
def firm():
    return Firm()


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def closing():
    with ExitStack() as stack:
        yield stack.enter_context


@pytest.fixture
def hire(firm, clock, closing):
    """Opens a chat with the bike-hire firm."""

    def build(*intents, customer="mia", **options):
        options = {"store": "memory", "deps": firm, "clock": clock} | options
        return Chat(closing(Agent(intents=intents or [WHEN, LIST, CANCEL], **options)), customer)

    return build


@pytest.fixture
def shop(clock, closing):
    """Opens a chat with the demo shop."""

    def build(customer="cus_ada", **options):
        return Chat(closing(demo.build_agent(**{"store": "memory", "clock": clock} | options)), customer)

    return build


@pytest.fixture(params=["respond", "arespond"])
def send(request):
    if request.param == "respond":
        return lambda chat, message: chat(message)
    return lambda chat, message: asyncio.run(chat.agent.arespond(chat.id, message))
