from support_agent import Context, Decision, Intent

from ..common import ITEMS, ORDER, PAYMENT, STATUS_REPLIES, get_order, get_user, must_be_delivered, write
from ..records import Item, Order, PaymentMethod


@write
def request_return(ctx: Context, order_id: str, item_ids: list[str], payment_method_id: str) -> Order:
    return ctx.deps.request_return(order_id, item_ids, payment_method_id)


def policy(order: Order, items: list[Item], payment_method: PaymentMethod) -> Decision:
    if payment_method.source != "gift_card" and payment_method.id != order.payment_history[0].payment_method_id:
        return Decision.ask("payment_method_id", "method_not_allowed")
    return Decision.offer(
        "confirm",
        request_return,
        done="done",
        facts={"refund": sum(item.price for item in items)},
        order_id=order.order_id,
        item_ids=[item.item_id for item in items],
        payment_method_id=payment_method.id,
    )


INTENT = Intent(
    name="return_items",
    title="return delivered items",
    examples=[
        "I want to return some items",
        "return it and refund me",
        "can I send this back",
        "I'd like my money back",
    ],
    slots=[ORDER, ITEMS, PAYMENT],
    plan=[get_order, must_be_delivered, get_user],
    policy=policy,
    writes=[request_return],
    replies=STATUS_REPLIES
    | {
        "method_not_allowed": "A refund can only go to the method that paid for the order, or to a gift card.",
        "confirm": "From order {order.order_id}, I can return:\n{items:- {name} ({options})}\n"
        "The refund of {refund:USD} goes to your {payment_method.name}.",
        "done": "I've requested the return. You'll get an email on how to send the items back.",
    },
)
