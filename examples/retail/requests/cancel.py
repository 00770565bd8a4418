from support_agent import Context, Decision, Intent, Slot

from ..common import ORDER, STATUS_REPLIES, get_order, must_be_pending, write
from ..records import Order

REASONS = {"no longer needed": ["don't need", "anymore"], "ordered by mistake": ["accident", "accidentally", "error"]}


@write
def cancel(ctx: Context, order_id: str, reason: str) -> Order:
    return ctx.deps.cancel(order_id, reason)


def policy(order: Order, reason: str) -> Decision:
    return Decision.offer("confirm", cancel, done="done", order_id=order.order_id, reason=reason)


INTENT = Intent(
    name="cancel_order",
    title="cancel an order",
    examples=[
        "cancel my order",
        "I want to cancel it, I don't need it",
        "I ordered it by mistake",
        "call off my purchase",
    ],
    slots=[ORDER, Slot("reason", choices=REASONS, ask="Why are you cancelling? I can accept one of these reasons:")],
    plan=[get_order, must_be_pending],
    policy=policy,
    writes=[cancel],
    replies=STATUS_REPLIES
    | {
        "confirm": "I can cancel order {order.order_id} ({order.items:{name}}), with the reason: {reason}.",
        "done": "I've cancelled it. A gift card is refunded at once, and any other method in 5 to 7 business days.",
    },
)
