from support_agent import Context, Decision, Intent

from ..common import ADDRESS, ORDER, STATUS_REPLIES, get_order, must_be_pending, write
from ..records import Address, Order


@write
def set_order_address(ctx: Context, order_id: str, address: Address) -> Order:
    return ctx.deps.set_order_address(order_id, **address.model_dump())


def policy(order: Order, address: Address) -> Decision:
    return Decision.offer("confirm", set_order_address, done="done", order_id=order.order_id, address=address)


INTENT = Intent(
    name="change_order_address",
    title="change where an order ships",
    examples=[
        "change the shipping address on my order",
        "send my order somewhere else",
        "my order is going to the wrong address",
        "ship it to another address",
        "update the delivery address for this order",
    ],
    slots=[ORDER, ADDRESS],
    plan=[get_order, must_be_pending],
    policy=policy,
    writes=[set_order_address],
    replies=STATUS_REPLIES
    | {
        "confirm": "I can send order {order.order_id} to {address.line} instead.",
        "done": "Order {order.order_id} will now go to {order.address.line}.",
    },
)
