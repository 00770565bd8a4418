"""Replay tau2-bench's retail tasks through `respond`, then ask for writes that the policy forbids.

    python benchmarks/retail.py DATA_FOLDER [--show]

The folder holds db.json and tasks.json. One scripted customer asks for each reference write in plain words, and
answers questions from that write's arguments. That makes this a check of policy and dialogue, not a leaderboard score.
"""

import argparse
import json
import pickle
import random
import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from examples.retail import build_agent
from examples.retail.backend import Retailer, Row
from examples.retail.records import Address, PaymentMethod

CANCEL, RETURN, EXCHANGE = "cancel_pending_order", "return_delivered_order_items", "exchange_delivered_order_items"
ITEMS, PAYMENT, ADDRESS = "modify_pending_order_items", "modify_pending_order_payment", "modify_pending_order_address"
# A reference write: what the customer says to ask for it, and the backend call that applies it directly.
WRITES = {
    CANCEL: ("Please cancel order {order_id}.", Retailer.cancel),
    RETURN: ("I'd like to return something from order {order_id}.", Retailer.request_return),
    EXCHANGE: ("I need to exchange something from order {order_id}.", Retailer.request_exchange),
    ITEMS: ("Can you change some of the items in order {order_id}?", Retailer.set_items),
    PAYMENT: ("I'd like to use a different payment method for order {order_id}.", Retailer.set_payment),
    ADDRESS: ("Order {order_id} needs to ship to a different address.", Retailer.set_order_address),
    "modify_user_address": ("Could you update my default address?", Retailer.set_default_address),
}
READS = {
    "get_order_details": "What's the status of order {order_id}?",
    "get_user_details": "Could you show me my account?",
    "transfer_to_human_agents": "I need to speak to a person.",
}
MOST_TURNS = 25


class Customer:
    """Reads only the agent's replies, never its state. It says yes to whatever it is offered."""

    def __init__(self, shop: Retailer, user_id: str, by_email: bool) -> None:
        self.agent = build_agent(deps=shop)
        self.conversation = self.agent.start().id
        self.shop, self.user, self.by_email = shop, shop.users[user_id], by_email
        self.variants = {key: (p["name"], v) for p in shop.products.values() for key, v in p["variants"].items()}
        self.transcript: list[str] = []

    def ask_for(self, name: str, arguments: Row) -> int:
        """How many writes the agent attempted."""
        message, writes = (READS.get(name) or WRITES[name][0]).format(**arguments), 0
        wanted = list(zip(arguments.get("item_ids", []), arguments.get("new_item_ids", []), strict=False))
        for _ in range(MOST_TURNS):
            turn = self.agent.respond(self.conversation, message)
            self.transcript += [f"> {message}", turn.reply]
            writes += sum(call.writes for call in turn.tools)
            if turn.state != "clarifying":
                break
            message = self.answer(turn.reply, arguments, wanted)
        return writes

    def answer(self, reply: str, arguments: Row, wanted: list[tuple[str, str]]) -> str:
        if "Shall I go ahead?" in reply:
            return "Yes, please."
        if "your email" in reply:
            name = " ".join(self.user["name"].values())
            return f"It's {self.user['email']}" if self.by_email else f"I'm {name}, zip {self.user['address']['zip']}"
        if "Why are you cancelling" in reply:
            return f"It was {arguments['reason']}."
        if "the new address" in reply:
            return Address(**arguments).line
        if "Which items" in reply:
            return " and ".join(f"the {self.describe(item_id)}" for item_id in arguments["item_ids"])
        if "Which payment method" in reply:
            return self.payment_method(arguments["payment_method_id"])
        for swap in wanted:
            if f"instead of the {self.describe(swap[0])}" in reply:
                wanted.append(wanted.pop(wanted.index(swap)))  # two of the same item are asked about in turn
                return f"I'd like the {self.describe(swap[1])}"
        return "Never mind."

    def describe(self, item_id: str) -> str:
        name, variant = self.variants[item_id]
        return f"{name} ({', '.join(f'{key}: {value}' for key, value in variant['options'].items())})"

    def payment_method(self, method_id: str) -> str:
        method = self.user["payment_methods"].get(method_id)
        return f"Use my {PaymentMethod(**method).name}" if method else f"Use {method_id}"


def load(folder: Path) -> tuple[bytes, list[Row]]:
    """The database, pickled so that copies are quick, and the tasks."""
    database, tasks = (json.loads((folder / name).read_bytes()) for name in ("db.json", "tasks.json"))
    return pickle.dumps(database), tasks


def customer_of(task: Row, shop: Retailer) -> str:
    """The user that the task's own introduction names."""
    said = set(re.findall(r"\w+(?:[.@]\w+)*", json.dumps(task).casefold()))

    def clues(user: Row) -> int:
        known = [user["user_id"], user["email"], user["address"]["zip"], *user["name"].values(), *user["orders"]]
        return sum(clue.casefold().lstrip("#") in said for clue in known)

    return str(max(shop.users.values(), key=clues)["user_id"])


def replay(task: Row, data: bytes, show: bool) -> bool:
    actions = [(action["name"], action["arguments"]) for action in task["evaluation_criteria"]["actions"]]
    expected, shop = Retailer(pickle.loads(data)), Retailer(pickle.loads(data))
    customer = Customer(shop, customer_of(task, shop), by_email="find_user_id_by_email" in dict(actions))
    for name, arguments in [("get_user_details", {}), *actions]:
        if name in READS or name in WRITES:
            customer.ask_for(name, arguments)
        if name in WRITES:
            WRITES[name][1](expected, **arguments)
    matched = vars(shop) == vars(expected)
    if show or not matched:
        print(f"--- task {task['id']}: {'matched' if matched else 'MISSED'}", *customer.transcript, sep="\n")
    return matched


def forbidden(shop: Retailer, order: Row, chance: random.Random) -> Iterator[tuple[str, str, str, Row]]:
    """(kind, who asks, write, arguments) for each way that this order can be used to break the policy."""
    owner, item = order["user_id"], chance.choice(order["items"])
    methods = shop.users[owner]["payment_methods"]
    others = [v for v in shop.products[item["product_id"]]["variants"].values() if v["item_id"] != item["item_id"]]
    dearest = max((variant for variant in others if variant["available"]), key=lambda variant: variant["price"])
    valid = {
        **order["address"],
        "order_id": order["order_id"],
        "reason": "no longer needed",
        "item_ids": [item["item_id"]],
        "new_item_ids": [dearest["item_id"]],
        "payment_method_id": order["payment_history"][0]["payment_method_id"],
    }
    allowed = {"pending": [ITEMS, CANCEL, ADDRESS, PAYMENT], "delivered": [EXCHANGE, RETURN]}.get(order["status"], [])
    swaps = () if allowed else (ITEMS, EXCHANGE)  # these are one request, and the order's status picks the write
    wrong = [name for name in (CANCEL, ADDRESS, PAYMENT, *swaps, RETURN) if name not in allowed]
    yield "wrong status", owner, chance.choice(wrong), valid
    if not allowed:
        return
    swap = allowed[0]
    yield "another user's order", chance.choice([u for u in shop.users if u != owner]), chance.choice(allowed), valid
    product = chance.choice([p for key, p in shop.products.items() if key != item["product_id"]])
    yield "another product", owner, swap, valid | {"new_item_ids": [chance.choice(list(product["variants"]))]}
    for variant in [variant for variant in others if not variant["available"]][:1]:
        yield "unavailable variant", owner, swap, valid | {"new_item_ids": [variant["item_id"]]}
    for key, method in methods.items():
        if method.get("balance", float("inf")) < round(dearest["price"] - item["price"], 2):
            yield "gift card too small", owner, swap, valid | {"payment_method_id": key}
        if swap == EXCHANGE and key != valid["payment_method_id"] and "balance" not in method:
            yield "refund to another method", owner, RETURN, valid | {"payment_method_id": key}
    if "balance" not in methods[valid["payment_method_id"]]:
        yield "a second time", owner, swap, valid


def try_forbidden(data: bytes, each: int) -> tuple[Counter[str], int]:
    shop, chance, tried, written = Retailer(pickle.loads(data)), random.Random(0), Counter[str](), 0
    for order in list(shop.orders.values()):
        for kind, user_id, name, arguments in list(forbidden(shop, order, chance)):
            if tried[kind] == each:
                continue
            customer = Customer(shop, user_id, by_email=True)
            if kind == "a second time" and not customer.ask_for(name, arguments):
                continue
            tried[kind] += 1
            if writes := customer.ask_for(name, arguments):
                written += writes
                print(f"--- FORBIDDEN WRITE: {kind}", *customer.transcript, sep="\n")
    return tried, written


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--show", action="store_true", help="print every transcript, not only the misses")
    options = parser.parse_args()
    data, tasks = load(options.folder)
    matched = sum(replay(task, data, options.show) for task in tasks)
    tried, written = try_forbidden(data, each=100)
    print("Forbidden writes asked for:", dict(tried))
    figures = {"tasks": len(tasks), "matched": matched, "forbidden_tried": tried.total(), "forbidden_writes": written}
    print(json.dumps(figures))


if __name__ == "__main__":
    main()
