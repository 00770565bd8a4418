"""Turns a second through one `serve` worker with no model, against a bare FastAPI route that commits one row.

The service runs the demo shop with its default settings, so each turn is also rate-limited and counted in the metrics.
"""

import argparse
import asyncio
import sqlite3
import statistics
import sys
import threading
import time
from tempfile import TemporaryDirectory

from service_rig import Connection, run_app, serving, started

MESSAGES = [
    "Where is my order ORD-1005?",
    "Has the refund for the water bottle gone through?",
    "Can I return ORD-1002?",
    "What is your returns policy?",
    "What address do you have for me?",
]
TURNS = 50  # in each conversation, which keeps it under the rate limit


def bare_app():
    from fastapi import FastAPI
    from pydantic import BaseModel

    class Message(BaseModel):
        message: str

    app, lock, database = FastAPI(), threading.Lock(), sqlite3.connect("bare.db", check_same_thread=False)
    database.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; CREATE TABLE rows (message TEXT)")

    @app.post("/thread")
    def in_a_thread(body: Message) -> dict[str, str]:
        with lock, database:
            database.execute("INSERT INTO rows VALUES (?)", [body.message])
        return {"state": "answered"}

    @app.post("/loop")
    async def on_the_loop(body: Message) -> dict[str, str]:
        return in_a_thread(body)

    return app


async def rate(port, paths):
    async def converse(path):
        async with Connection(port) as connection:
            for number in range(TURNS):
                turn = await connection.call("POST", path, {"message": MESSAGES[number % len(MESSAGES)]})
                assert turn["state"] == "answered", turn

    began = time.perf_counter()
    await asyncio.gather(*map(converse, paths))
    return len(paths) * TURNS / (time.perf_counter() - began)


async def one_round(service, bare, clients):
    async with Connection(service) as connection:
        conversations = [await connection.begin() for _ in range(clients)]
    return [await rate(service, conversations), *[await rate(bare, [path] * clients) for path in ("/thread", "/loop")]]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clients", type=int, default=32)
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--order-status", action="store_true", help="only that request, instead of the mix")
    options = parser.parse_args()
    if options.order_status:
        MESSAGES[:] = ["Where is my order ORD-1005?", "Where is my order ORD-1004?"]
    with (
        TemporaryDirectory() as folder,
        serving(folder) as service,
        started([sys.executable, __file__, "bare"], folder) as bare,
    ):
        _, *rounds = [asyncio.run(one_round(service, bare, options.clients)) for _ in range(options.rounds + 1)]
    print(f"serve: {statistics.median(each[0] for each in rounds):,.0f} turns a second")
    for column, name in ((1, "bare `def` route"), (2, "bare `async def` route, which blocks its loop to commit")):
        shares = sorted(each[0] / each[column] for each in rounds)
        print(
            f"{name}: {statistics.median(each[column] for each in rounds):,.0f} a second; "
            f"serve is {statistics.median(shares):.0%} of it ({shares[0]:.0%} to {shares[-1]:.0%})"
        )


if __name__ == "__main__":
    run_app(bare_app()) if sys.argv[1:] == ["bare"] else main()
