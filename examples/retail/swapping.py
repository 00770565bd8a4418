"""Swapping items for other variants: the same dialogue and rules, whether the order is pending or delivered."""

from collections.abc import Callable
from decimal import Decimal

from support_agent import Access, Context, Decision, Slot, tool

from .common import ITEMS, ORDER, PAYMENT, STATUS_REPLIES
from .records import Item, Order, PaymentMethod, Variant


@tool(access=Access.PUBLIC)
def variants_of(ctx: Context, item: Item) -> list[Variant]:
    variants = ctx.deps.products[item.product_id]["variants"].values()
    return [variant for variant in variants if variant["item_id"] != item.item_id]


NEW_ITEMS = Slot(
    "new_item_ids",
    each="item_ids",
    choices=variants_of,
    value="item_id",
    label="{options} ({price:USD})",
    listed="available",
    ask="Which would you like instead of the {item.name} ({item.options})?",
)
SLOTS = [ORDER, ITEMS, NEW_ITEMS, PAYMENT]

_SUMMARY = "In order {order.order_id}, I can swap:\n{swaps:- {old.name} ({old.options}) for ({new.options})}\n"
_ONCE = " This can be done only once, so check that nothing is missing."
REPLIES = STATUS_REPLIES | {
    "confirm_charge": _SUMMARY + "Your {payment_method.name} pays the difference of {difference:USD}." + _ONCE,
    "confirm_refund": _SUMMARY + "The difference of {difference:USD} goes back to your {payment_method.name}." + _ONCE,
    "unavailable": "I'm sorry, that one is out of stock.",
    "gift_card_too_small": "Your gift card holds {payment_method.balance:USD}, and the difference is {difference:USD}.",
}


def in_stock(variants: list[Variant]) -> Decision | None:
    for position, variant in enumerate(variants):
        if not variant.available:
            return Decision.ask("new_item_ids", "unavailable", position=position)
    return None


def policy_for(write: Callable[..., Order]) -> Callable[..., Decision]:
    def swap(order: Order, items: list[Item], variants: list[Variant], payment_method: PaymentMethod) -> Decision:
        swaps = [{"old": old, "new": new} for old, new in zip(items, variants, strict=True)]
        difference = Decimal(sum(variant.price for variant in variants) - sum(item.price for item in items))
        if not payment_method.covers(difference):
            return Decision.ask("payment_method_id", "gift_card_too_small", difference=difference)
        return Decision.offer(
            "confirm_charge" if difference > 0 else "confirm_refund",
            write,
            done="done",
            facts={"swaps": swaps, "difference": abs(difference)},
            order_id=order.order_id,
            item_ids=[item.item_id for item in items],
            new_item_ids=[variant.item_id for variant in variants],
            payment_method_id=payment_method.id,
        )

    return swap
