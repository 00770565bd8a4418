"""The reads, slots and rules that several requests share."""

import re

from support_agent import Access, Context, Decision, Slot, tool

from .records import Address, Item, Order, PaymentMethod, User

read = tool(access=Access.CUSTOMER, owner="user_id")
write = tool(access=Access.CUSTOMER, owner="user_id", writes=True)


@read
def get_user(ctx: Context) -> User | None:
    return ctx.deps.users.get(ctx.customer_id)


@read
def get_order(ctx: Context, order_id: str) -> Order | None:
    return ctx.deps.orders.get(order_id)


@read
def list_orders(ctx: Context) -> list[Order]:
    return [ctx.deps.orders[order_id] for order_id in ctx.deps.users[ctx.customer_id]["orders"]]


def items_in(order: Order) -> list[Item]:
    return order.items


def payment_methods_of(user: User) -> list[PaymentMethod]:
    return list(user.payment_methods.values())


def us_address(message: str) -> Address | None:
    street = r"\b(\d+ [a-z][^,\n]{1,40}), (?:([^,\n]{0,20}\d[^,\n]{0,5}), )?"
    found = re.findall(street + r"([a-z .'-]{2,40}), ([a-z]{2}),? (\d{5})\b", message, re.I)
    if not found:
        return None
    address1, address2, city, state, zip_code = found[-1]
    return Address(address1=address1, address2=address2, city=city, state=state.upper(), zip=zip_code, country="USA")


ORDER = Slot("order_id", pattern=r"#W\d{7}", choices=list_orders, label="{items:{name}}", ask="Which order is it?")
ITEMS = Slot(
    "item_ids",
    choices=items_in,
    value="item_id",
    label="{name} ({options})",
    many=True,
    ask="Which items? Please name them all, because this can be done only once for an order.",
)
PAYMENT = Slot(
    "payment_method_id",
    choices=payment_methods_of,
    value="id",
    label="{name}",
    remember=False,
    ask="Which payment method should I use?",
)
ADDRESS = Slot("address", parse=us_address, ask="What's the new address?", hint="Write it as: street, city, state zip.")

STATUS_REPLIES = {
    "not_pending": "I can only do that for a pending order, and the status of {order.order_id} is: {order.status}.",
    "not_delivered": "I can only do that for a delivered order, and the status of {order.order_id} is: {order.status}.",
}


def must_be_pending(order: Order) -> Decision | None:
    return None if order.status == "pending" else Decision.deny("not_pending")


def must_be_delivered(order: Order) -> Decision | None:
    return None if order.status == "delivered" else Decision.deny("not_delivered")
