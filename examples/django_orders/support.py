"""The agent. `respond` runs these tools on the request's thread, so they share its database connection."""

from decimal import Decimal

from django.conf import settings
from pydantic import BaseModel

from support_agent import Access, Agent, Context, Decision, Intent, Slot, tool

from . import models


class Order(BaseModel):
    """The fields that the agent may see. A tool returns ORM objects, and only these are copied from them."""

    user_id: int
    reference: str
    item: str
    total: Decimal
    status: str


@tool(access=Access.CUSTOMER, owner="user_id")
def my_orders(ctx: Context) -> list[Order]:
    return models.Order.objects.filter(user_id=ctx.customer_id).order_by("-id")


@tool(access=Access.CUSTOMER, owner="user_id", writes=True)
def cancel_order(ctx: Context, reference: str) -> Order:
    orders = models.Order.objects.filter(user_id=ctx.customer_id, reference=reference)
    orders.filter(status="processing").update(status="cancelled")
    return orders.get(status="cancelled")  # if it shipped a moment ago, this raises and a person is called


def report(order: Order) -> Decision:
    return Decision.allow("status")


def may_cancel(order: Order) -> Decision:
    if order.status != "processing":
        return Decision.deny("too_late")
    return Decision.offer("confirm", cancel_order, done="done", reference=order.reference)


ORDER = Slot("order_id", pattern=r"ORD-\d+", choices=my_orders, value="reference", label="{item}", ask="Which order?")

agent = Agent(
    store=settings.SUPPORT_STORE,
    intents=[
        Intent(
            name="order_status",
            examples=["where is my order", "has it shipped yet", "what is the status of my order"],
            slots=[ORDER],
            policy=report,
            replies={"status": "Order {order.reference} ({order.item}) is {order.status}."},
        ),
        Intent(
            name="cancel_order",
            examples=["cancel my order", "please cancel it", "I ordered it by mistake"],
            slots=[ORDER],
            policy=may_cancel,
            writes=[cancel_order],
            replies={
                "confirm": "I can cancel order {order.reference} ({order.item}, {order.total:GBP}).",
                "done": "Order {order.reference} is cancelled.",
                "too_late": "Order {order.reference} is already {order.status}, so it can't be cancelled.",
            },
        ),
    ],
)
