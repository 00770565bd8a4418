"""What a turn costs as its input grows tenfold, and how quickly each limit refuses, under a 2 GB memory cap.

python benchmarks/sizes.py
"""

import logging
import os
import random
import resource
import time
from collections.abc import Callable
from itertools import repeat

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # its threads reserve address space, which the cap would count

from timing import timed

from support_agent import Agent, Decision, Intent, Turn, demo

MESSAGES = {
    "one letter": "a",
    "spaces between letters": "a ",
    "digits": "4111 ",
    "references": "ORD-1005, ",
    "prose": "I ordered some shoes a while ago and I wonder where they have got to. ",
    "lines": "Thanks,\n> On Monday we wrote:\n",
    "addresses": "send it to 1 High Street, ",
    "punctuation": "?! - ,",
    "accents and emoji": "é😀 я",
}


def milliseconds(agent: Agent, message: str, first: str = "") -> tuple[float, Turn]:
    times = []
    for _ in range(5):
        conversation = agent.start("cus_ada").id
        if first:
            agent.respond(conversation, first)
        started = time.process_time()
        turn = agent.respond(conversation, message)
        times.append(time.process_time() - started)
    return min(times) * 1000, turn


def compare(name: str, size: int, measure: Callable[[int], float]) -> None:
    small, large = measure(size // 10), measure(size)
    print(f"{name:58}{small:9.1f}{large:9.1f}{large / small:7.1f}")


def shop_with(orders: int) -> Agent:
    agent = demo.build_agent()
    for number in range(orders):
        agent.deps.add(agent.deps.customers["cus_ada"], f"ORD-{10_000 + number}", f"Gadget {number}", "5", "processing")
    return agent


def agent_with(intents: int) -> tuple[Agent, str]:
    chance = random.Random(0)
    words = ["".join(chance.choices("abcdefghiklmnoprstu", k=6)) for _ in range(intents * 8)]

    def intent(number: int) -> Intent:
        examples = [f"how do I {' '.join(chance.sample(words[number * 8 :][:8], 3))}" for _ in range(10)]
        return Intent(
            name=f"topic{number}", examples=examples, policy=lambda: Decision.allow("ok"), replies={"ok": "Ok."}
        )

    return Agent(intents=[intent(number) for number in range(intents)], store="memory"), f"can I {words[0]} {words[1]}"


def main() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30))
    logging.disable()
    shop = demo.build_agent()
    print(f"{'ms of CPU':58}{'a tenth':>9}{'whole':>9}{'ratio':>7}")
    for name, unit in MESSAGES.items():
        for when, first in {"": "", ", as an answer": "change the address on ORD-1004"}.items():
            compare(
                f"20,000 characters: {name}{when}",
                20_000,
                lambda size, unit=unit, first=first: milliseconds(shop, (unit * size)[:size], first)[0],
            )
    for message in (
        "Where is ORD-1005?",
        "Where are my running shoes?",
        "Where is my order?",
        "Where is last week's order?",
        "List my orders",
    ):
        compare(f"5,000 orders: {message}", 5_000, lambda size, say=message: milliseconds(shop_with(size), say)[0])
    compare("150 intents: building the agent", 150, lambda size: timed(agent_with, size)[1] * 1000)
    compare("150 intents: a turn", 150, lambda size: milliseconds(*agent_with(size))[0])

    order = shop.deps.orders["ORD-1005"]
    endless = demo.build_agent(stand_ins={"list_orders": lambda ctx: repeat(order)})
    huge = order.model_copy(update={"item": "x" * 50_000_000})
    heavy = demo.build_agent(stand_ins={"get_order": lambda ctx, order_id: huge})
    for name, (taken, turn) in {
        "a 100 MB message": milliseconds(shop, "a" * 100_000_000),
        "a tool that returns records for ever": milliseconds(endless, "Where is my order?"),
        "a tool that returns 50 MB": milliseconds(heavy, "Where is ORD-1005?"),
    }.items():
        print(f"{name + ': ' + turn.state:67}{taken:9.1f}")


if __name__ == "__main__":
    main()
