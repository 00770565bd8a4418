"""tau2-bench's retail tasks, with a model playing each customer freely from the scenario alone.

    python benchmarks/retail_played.py DATA_FOLDER --customer openai/gpt-4o [--interpreter openai/gpt-4o]

The folder holds db.json and tasks.json. Without --interpreter, the local one reads the customer. `passed` counts the
tasks that end with the reference's database, and `passed_and_told` those where the replies also hold each fact that the
task asks for. A wrong write is one that the reference lacks, in a task that didn't pass.
"""

import argparse
import asyncio
import inspect
import json
import pickle
import sys
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).parents[1]))

from benchmarks.retail import EXCHANGE, ITEMS, RETURN, WRITES, load
from examples.retail import build_agent
from examples.retail.backend import Retailer, Row
from support_agent import Limits, Model
from support_agent.core.model import ChatModel, Prompt
from support_agent.providers.chat import HostedModel

MOST_MESSAGES = 30
STOP = "[END]"
PART = f"""You play a customer who is chatting with a shop's support agent. You are given your scenario and the \
conversation so far. Write your next message, and nothing else.
Follow the scenario closely, in your own words. Say things as they become relevant, not all at once. Invent nothing: \
what the scenario doesn't tell you, you don't know. Read what the agent proposes before you agree to it.
When everything in the scenario has been dealt with, or can't be, write {STOP} alone."""


class Watched(Retailer):
    """Notes each write, in a form that doesn't depend on the order of the items."""

    def __init__(self, data: bytes) -> None:
        super().__init__(pickle.loads(data))
        self.writes: list[str] = []
        for _, write in WRITES.values():
            setattr(self, write.__name__, self._noting(write))

    def _noting(self, write: Callable[..., Row]) -> Callable[..., Row]:
        def noted(*positional: Any, **named: Any) -> Row:
            given = inspect.signature(write).bind(self, *positional, **named).arguments
            items = sorted(zip(*(given.pop(key) for key in ("item_ids", "new_item_ids") if key in given), strict=True))
            self.writes.append(json.dumps([write.__name__, given | {"self": None, "items": items}], sort_keys=True))
            return write(self, *positional, **named)

        return noted


def is_refused(name: str, arguments: Row, shop: Retailer) -> bool:
    """A few references hold a call that tau2-bench's own tools turn down, so that it changes nothing."""
    if (order := shop.orders.get(arguments.get("order_id", ""))) is None:
        return "order_id" in arguments
    if not order["status"].startswith("delivered" if name in (RETURN, EXCHANGE) else "pending"):
        return True
    if name not in (ITEMS, EXCHANGE):
        return False
    prices = {key: variant["price"] for each in shop.products.values() for key, variant in each["variants"].items()}
    paid = {item["item_id"]: item["price"] for item in order["items"]}
    owed = sum(prices[key] for key in arguments["new_item_ids"]) - sum(paid[key] for key in arguments["item_ids"])
    method = shop.users[order["user_id"]]["payment_methods"][arguments["payment_method_id"]]
    return bool(method.get("balance", owed) < owed)


def reference(task: Row, data: bytes) -> Watched:
    shop = Watched(data)
    for action in task["evaluation_criteria"]["actions"]:
        name, arguments = action["name"], action["arguments"]
        if name in WRITES and not is_refused(name, arguments, shop):
            getattr(shop, WRITES[name][1].__name__)(**arguments)
    return shop


async def play(task: Row, data: bytes, customer: ChatModel, options: argparse.Namespace) -> Counter[str]:
    told = task["user_scenario"]["instructions"]
    scenario = "\n".join(f"{key}: {text}" for key, text in told.items() if text and key != "domain")
    shop, transcript, replies, counts = Watched(data), ["AGENT: Hello! How can I help?"], "", Counter[str](tasks=1)
    interpreter = options.interpreter and Model(options.interpreter, base_url=options.interpreter_url)
    limits = Limits(model_seconds=options.seconds, offer_seconds=options.seconds * MOST_MESSAGES)
    with build_agent(deps=shop, interpreter=interpreter, limits=limits) as agent:
        conversation = agent.start().id
        for _ in range(MOST_MESSAGES):
            shown = "\n".join(["SCENARIO", scenario, "", "CONVERSATION", *transcript])
            said = (await customer.complete(Prompt("phrase", PART, {"reply": shown}))).text
            if message := said.replace(STOP, "").strip():
                turn = await agent.arespond(conversation, message)
                transcript += [f"YOU: {message}", f"AGENT: {turn.reply}"]
                replies += f"\n{turn.reply}".casefold().replace(",", "")
                counts.update(messages=1, calls=turn.model_calls, input_tokens=turn.input_tokens)
            if STOP in said:
                break
        counts["fell_back"] = sum("local_because" in exchange.trace[0] for exchange in agent.history(conversation))
    expected = reference(task, data)
    passed = (shop.orders, shop.users) == (expected.orders, expected.users)
    facts = task["evaluation_criteria"]["communicate_info"] or []
    untold = [fact for fact in facts if fact.casefold() not in replies]
    wrong = [] if passed else [write for write in shop.writes if write not in expected.writes]
    counts.update(passed=int(passed), passed_and_told=int(passed and not untold), wrong_writes=len(wrong))
    lines = [f"--- task {task['id']}: {'passed' if passed else 'FAILED'}", *(f"untold: {fact}" for fact in untold)]
    lines += [f"WRONG: {write}" for write in wrong]
    lines += [f"missing: {write}" for write in expected.writes if write not in shop.writes]
    print(*lines, *(transcript if options.show or not passed else ()), sep="\n", flush=True)
    return counts


async def play_all(options: argparse.Namespace) -> dict[str, float]:
    data, tasks = load(options.folder)
    customer = HostedModel(Model(options.customer, base_url=options.customer_url), options.seconds)
    room = asyncio.Semaphore(options.at_once)

    async def in_turn(task: Row) -> Counter[str]:
        async with room:
            return await play(task, data, customer, options)

    total = Counter[str]()
    for counts in await asyncio.gather(*map(in_turn, tasks[options.first :: options.every])):
        total.update(counts)
    return {**total, "pass_rate": round(total["passed"] / total["tasks"], 3)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--customer", required=True, help="a litellm name, or a name on the server at --customer-url")
    parser.add_argument("--customer-url")
    parser.add_argument("--interpreter", help="a litellm name, or a name on the server at --interpreter-url")
    parser.add_argument("--interpreter-url")
    parser.add_argument("--first", type=int, default=1, help="the first task's id (default: 1)")
    parser.add_argument("--every", type=int, default=3, help="the step between tasks (default: 3)")
    parser.add_argument("--at-once", type=int, default=4, help="conversations at a time (default: 4)")
    parser.add_argument("--seconds", type=float, default=120, help="for one call to a model (default: 120)")
    parser.add_argument("--show", action="store_true", help="print every transcript, not only the failures")
    print(json.dumps(asyncio.run(play_all(parser.parse_args()))))


if __name__ == "__main__":
    main()
