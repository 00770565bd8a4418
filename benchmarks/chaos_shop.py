"""The agent that chaos.py serves. Its write isn't idempotent, and every call of it leaves a line in a file."""

import os
import time
from pathlib import Path

from pydantic import BaseModel

from support_agent import Access, Agent, Context, Decision, Intent, Limits, tool

ASK, BALANCE, PERSON = "send me a voucher", "what is my balance", "I want to talk to a human"


class Account(BaseModel):
    customer_id: str
    has_voucher: bool


class Voucher(BaseModel):
    customer_id: str


def note(path, line):
    with Path(path).open("a") as file:
        file.write(f"{line}\n")


@tool(access=Access.CUSTOMER, owner="customer_id")
def get_account(ctx: Context) -> Account:
    return Account(customer_id=ctx.customer_id, has_voucher=Path("writes", ctx.customer_id).exists())


@tool(access=Access.CUSTOMER, owner="customer_id", writes=True)
def send_voucher(ctx: Context) -> Voucher:
    time.sleep(0.05)  # so that kills and rival requests land on both sides of the effect
    note(Path("writes", ctx.customer_id), ctx.idempotency_key)
    time.sleep(0.05)
    return Voucher(customer_id=ctx.customer_id)


def voucher_policy(account: Account) -> Decision:
    return Decision.deny("had_one") if account.has_voucher else Decision.offer("confirm", send_voucher, done="sent")


def balance_policy(account: Account) -> Decision:
    return Decision.allow("balance")


def helpdesk(notice):
    note("delivered", notice.id)
    time.sleep(0.01)


def build():
    voucher = Intent(
        name="voucher",
        examples=[ASK, "I would like a voucher"],
        plan=[get_account],
        policy=voucher_policy,
        writes=[send_voucher],
        replies={"confirm": "I can send you a voucher.", "sent": "It is on its way.", "had_one": "You have had one."},
    )
    balance = Intent(
        name="balance",
        examples=[BALANCE, "show my balance"],
        plan=[get_account],
        policy=balance_policy,
        replies={"balance": "You owe nothing."},
    )
    # Shorter than the defaults, so that what a killed worker held is taken up before the run ends.
    limits = Limits(write_seconds=5, delivery_seconds=5)
    return Agent(intents=[voucher, balance], store=os.environ["CHAOS_STORE"], destinations=[helpdesk], limits=limits)
