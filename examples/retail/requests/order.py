from support_agent import Decision, Intent

from ..common import ORDER, get_order
from ..records import Order

_DETAILS = (
    "The status of order {order.order_id} is: {order.status}. Its address is {order.address.line}. It holds:\n"
    "{order.items:- {name} ({options}), {price:USD}}"
)


def policy(order: Order) -> Decision:
    tracking = [number for parcel in order.fulfillments for number in parcel.tracking_id]
    return Decision.allow("tracked" if tracking else "details", tracking=tracking)


INTENT = Intent(
    name="order_details",
    title="check on an order",
    examples=[
        "where is my order",
        "what's in my order",
        "what is the tracking number",
        "has it shipped",
        "order status",
    ],
    slots=[ORDER],
    plan=[get_order],
    policy=policy,
    replies={"details": _DETAILS, "tracked": _DETAILS + "\nThe tracking number is {tracking}."},
)
