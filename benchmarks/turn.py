"""A stored turn of the demo, sync and async, against a bare commit to the same kind of store.

python benchmarks/turn.py
"""

import asyncio
import sqlite3
import tempfile
from collections.abc import Callable
from itertools import cycle, islice

import sqlalchemy as sa
from timing import race, report

from support_agent import Agent, demo

TALKS = {
    "order status": ["Where is my order ORD-1005?", "When will ORD-1005 arrive?", "Has ORD-1005 been sent yet?"],
    "order named by item": ["where are my running shoes", "has the coffee grinder shipped"],
    "help question": ["What is your returns policy?", "How much is express shipping?"],
    "offer, then no": ["Please cancel ORD-1004", "no thanks"],
}
DURABLE = "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; CREATE TABLE IF NOT EXISTS turns (turn TEXT)"
ROW = "x" * 1500  # about the size of a stored turn


def bare_driver(path: str) -> Callable[[int], None]:
    connection = sqlite3.connect(path)
    connection.executescript(DURABLE)

    def commit(times: int) -> None:
        for _ in range(times):
            with connection:
                connection.execute("INSERT INTO turns VALUES (?)", [ROW])

    return commit


def bare_sqlalchemy(path: str) -> Callable[[int], None]:
    engine = sa.create_engine(f"sqlite:///{path}")
    sa.event.listen(engine, "connect", lambda connection, _: connection.executescript(DURABLE))
    insert = sa.table("turns", sa.column("turn")).insert()

    def commit(times: int) -> None:
        for _ in range(times):
            with engine.begin() as connection:
                connection.execute(insert, {"turn": ROW})

    return commit


def sync(agent: Agent, messages: list[str]) -> Callable[[int], None]:
    def converse(turns: int) -> None:
        conversation = agent.start("cus_ada").id
        for message in islice(cycle(messages), turns):
            assert agent.respond(conversation, message).ticket is None

    return converse


def in_a_loop(agent: Agent, messages: list[str], runner: asyncio.Runner) -> Callable[[int], None]:
    async def converse(turns: int) -> None:
        conversation = (await agent.astart("cus_ada")).id
        for message in islice(cycle(messages), turns):
            assert (await agent.arespond(conversation, message)).ticket is None

    return lambda turns: runner.run(converse(turns))


def main() -> None:
    with tempfile.TemporaryDirectory(dir=".") as scratch, asyncio.Runner() as runner:
        agent = demo.build_agent(store=f"sqlite:///{scratch}/agent.db")
        contenders = {
            "bare commit, SQLAlchemy Core": bare_sqlalchemy(f"{scratch}/core.db"),
            "bare commit, sqlite3": bare_driver(f"{scratch}/driver.db"),
        }
        for name, messages in TALKS.items():
            contenders[f"respond: {name}"] = sync(agent, messages)
            contenders[f"arespond: {name}"] = in_a_loop(agent, messages, runner)
        report(race(contenders, rounds=30, batch=30), base="bare commit, SQLAlchemy Core")
        agent.close()


if __name__ == "__main__":
    main()
