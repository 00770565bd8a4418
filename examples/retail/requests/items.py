from support_agent import Context, Intent

from .. import swapping
from ..common import get_order, get_user, must_be_pending, write
from ..records import Order


@write
def set_items(
    ctx: Context, order_id: str, item_ids: list[str], new_item_ids: list[str], payment_method_id: str
) -> Order:
    return ctx.deps.set_items(order_id, item_ids, new_item_ids, payment_method_id)


INTENT = Intent(
    name="modify_items",
    title="change the items in a pending order",
    examples=[
        "modify the items in my pending order",
        "change an item in my order before it ships",
        "I picked the wrong size, can you change it",
        "switch an item on my order to a different color",
        "I'd like to modify an item",
    ],
    slots=swapping.SLOTS,
    plan=[get_order, must_be_pending, get_user, swapping.in_stock],
    policy=swapping.policy_for(set_items),
    writes=[set_items],
    replies=swapping.REPLIES | {"done": "I've changed the items. The order can't be changed again or cancelled now."},
)
