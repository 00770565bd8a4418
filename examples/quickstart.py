"""The smallest useful agent: one read, one policy and two replies. Run: python examples/quickstart.py"""

from datetime import date, timedelta

from pydantic import BaseModel

from support_agent import Access, Agent, Context, Decision, Intent, Slot, tool


class Warranty(BaseModel):
    customer_id: str
    order_id: str
    ends: date


WARRANTIES = {
    "ORD-1005": Warranty(customer_id="cus_1", order_id="ORD-1005", ends=date.today() + timedelta(days=200)),
    "ORD-1006": Warranty(customer_id="cus_1", order_id="ORD-1006", ends=date.today() - timedelta(days=30)),
    "ORD-2001": Warranty(customer_id="cus_2", order_id="ORD-2001", ends=date.today() + timedelta(days=90)),
}


@tool(access=Access.CUSTOMER, owner="customer_id")
def find_warranty(ctx: Context, order_id: str) -> Warranty | None:
    return WARRANTIES.get(order_id)  # another customer's record counts as not found


def warranty_policy(warranty: Warranty, today: date) -> Decision:
    return Decision.allow("covered") if today <= warranty.ends else Decision.deny("expired")


warranty = Intent(
    name="warranty",
    examples=["is my order still under warranty", "when does the guarantee run out"],
    slots=[Slot("order_id", pattern=r"ORD-\d+", ask="Which order is it?")],
    plan=[find_warranty],
    policy=warranty_policy,
    replies={
        "covered": "Order {warranty.order_id} is covered until {warranty.ends}.",
        "expired": "The warranty on order {warranty.order_id} ended on {warranty.ends}.",
    },
)

agent = Agent(intents=[warranty], store="memory")

if __name__ == "__main__":
    conversation = agent.start(customer_id="cus_1")
    for message in ["Is ORD-1005 under warranty?", "What about 1006?", "Is ORD-2001 under warranty?"]:
        turn = agent.respond(conversation.id, message)
        print(f"> {message}\n{turn.reply}\n")
