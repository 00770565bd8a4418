"""Everything that the agent can do to the shop. There is no tool that refunds."""

from pydantic import BaseModel

from support_agent import Access, Context, tool
from support_agent.demo.shop import Customer, Order, Shop


class Receipt(BaseModel):
    customer_id: str
    order_id: str
    action: str


def _shop(ctx: Context) -> Shop:
    shop: Shop = ctx.deps
    return shop


def _change(ctx: Context, order_id: str, action: str, **changes: object) -> Receipt:
    order = _shop(ctx).update(order_id, **changes)
    return Receipt(customer_id=order.customer_id, order_id=order_id, action=action)


@tool(access=Access.CUSTOMER, owner="customer_id")
def get_order(ctx: Context, order_id: str) -> Order | None:
    """Look up one order."""
    return _shop(ctx).orders.get(order_id)


@tool(access=Access.CUSTOMER, owner="customer_id")
def list_orders(ctx: Context) -> list[Order]:
    """List the customer's orders."""
    return [order for order in _shop(ctx).orders.values() if order.customer_id == ctx.customer_id]


@tool(access=Access.CUSTOMER, owner="customer_id")
def get_customer(ctx: Context) -> Customer | None:
    """Look up the customer's name, email and address."""
    return _shop(ctx).customers.get(str(ctx.customer_id))


@tool(access=Access.CUSTOMER, owner="customer_id", writes=True)
def cancel_order(ctx: Context, order_id: str) -> Receipt:
    """Cancel an order that hasn't shipped."""
    return _change(ctx, order_id, "cancelled", status="cancelled")


@tool(access=Access.CUSTOMER, owner="customer_id", writes=True)
def start_return(ctx: Context, order_id: str) -> Receipt:
    """Start the return of a delivered order."""
    return _change(ctx, order_id, "return started", return_started=True)


@tool(access=Access.CUSTOMER, owner="customer_id", writes=True)
def change_address(ctx: Context, order_id: str, new_address: str) -> Receipt:
    """Change where an order that hasn't shipped is going."""
    return _change(ctx, order_id, "address changed", address=new_address)
