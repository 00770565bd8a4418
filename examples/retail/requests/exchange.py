from support_agent import Context, Intent

from .. import swapping
from ..common import get_order, get_user, must_be_delivered, write
from ..records import Order


@write
def exchange(
    ctx: Context, order_id: str, item_ids: list[str], new_item_ids: list[str], payment_method_id: str
) -> Order:
    return ctx.deps.request_exchange(order_id, item_ids, new_item_ids, payment_method_id)


INTENT = Intent(
    name="exchange_items",
    title="exchange delivered items",
    examples=[
        "I want to exchange an item I received",
        "exchange it for a different size",
        "can I trade what was delivered for another color",
        "I'd like to make an exchange on my order",
        "it arrived, but I need to swap it for another model",
    ],
    slots=swapping.SLOTS,
    plan=[get_order, must_be_delivered, get_user, swapping.in_stock],
    policy=swapping.policy_for(exchange),
    writes=[exchange],
    replies=swapping.REPLIES
    | {"done": "I've requested the exchange. You'll get an email on how to send the items back."},
)
