"""Slots whose values aren't references: numbers, addresses, dates and fixed choices."""

import re
from datetime import date

import pytest

from support_agent import Access, Context, Decision, Intent, Slot, tool
from tests.core.hire import LIST, Receipt, customers_write, list_bookings

ASK = "change my setting"
NUMBER = {"pattern": r"\d+"}
EMAIL = {"pattern": r"[\w.+-]+@[\w-]+(\.[\w-]+)+"}
PLAN = {"choices": ["Solo", "Team", "Enterprise"]}


def iso_date(message):
    found = re.search(r"\d{4}-\d\d-\d\d", message)
    return date.fromisoformat(found[0]) if found else None


@customers_write
def save(ctx: Context, setting: str | int | date) -> Receipt:
    return Receipt(customer_id=ctx.customer_id, booking_id="")


@pytest.fixture
def setting(hire):
    def talk(slot, *messages):
        kind = date if "parse" in slot else str | int

        def policy(setting: kind):
            return Decision.offer("confirm", save, done="done", setting=setting)

        intent = Intent(
            name="change_setting",
            examples=[ASK, "change my setting from one thing to another"],
            slots=[Slot("setting", ask="To what?", **slot)],
            policy=policy,
            writes=[save],
            replies={"confirm": "I can make it <{setting}>.", "done": "It is {setting}."},
        )
        chat = hire(intent)
        return [chat(message) for message in messages][-1].reply

    return talk


@pytest.mark.parametrize(
    ("slot", "messages", "value"),
    [
        (NUMBER, [f"{ASK} to 12"], "12"),
        (NUMBER, [ASK, "12."], "12"),
        (NUMBER, [f"{ASK} from 5 to 20"], "20"),
        (NUMBER, [f"{ASK} to 12", "make it 15"], "15"),
        (NUMBER, [f"{ASK} to 12", "no, 14"], "14"),
        (EMAIL, [f"{ASK} from old@example.com to new@example.com"], "new@example.com"),
        (EMAIL, [ASK, "bob@example.com.", "no, rob@example.com"], "rob@example.com"),
        (PLAN, [ASK, "2"], "Team"),
        ({"choices": [10, 25, 50]}, [ASK, "25"], "25"),
        (PLAN, [f"{ASK} from Team to Enterprise"], "Enterprise"),
        (PLAN, [f"{ASK} to Team", "actually Solo"], "Solo"),
        ({"parse": iso_date}, [ASK, "2031-03-01"], "1 March 2031"),
        ({}, [ASK, "Leave it by the shed"], "Leave it by the shed"),
    ],
    ids=lambda part: " / ".join(part) if isinstance(part, list) else "",
)
def test_the_offer_has_the_value_that_the_customer_meant(setting, slot, messages, value):
    assert f"<{value}>" in setting(slot, *messages)


@pytest.mark.parametrize(
    ("slot", "answer"),
    [
        (NUMBER, "2.5"),
        (NUMBER, "1,000"),
        (NUMBER, "-4"),
        (NUMBER, "5 or 6"),
        (PLAN, "not Solo"),
        ({"parse": iso_date}, "2031-02-31"),
    ],
    ids=lambda part: part if isinstance(part, str) else "",
)
def test_an_answer_that_gives_no_one_value_is_asked_again(setting, slot, answer):
    assert "To what?" in setting(slot, ASK, answer)


def test_a_parsed_value_keeps_its_type_until_the_yes(setting):
    assert setting({"parse": iso_date}, ASK, "2031-03-01", "yes") == "It is 1 March 2031."


@pytest.mark.parametrize("follow_up", ["and the cargo trike?", "what about cargo trike"])
def test_a_follow_up_repeats_the_request_for_another_choice(hire, follow_up):
    intent = Intent(
        name="start_date",
        examples=["when does my booking start", "when do I pick up the bike"],
        slots=[Slot("booking_id", choices=list_bookings, label="{bike}", ask="Which?")],
        policy=lambda booking: Decision.allow("found"),
        replies={"found": "It is {booking.booking_id}."},
    )
    chat = hire(intent, LIST)
    assert chat("when do I pick up the tandem").reply == "It is BK-101."
    assert chat(follow_up).reply == "It is BK-102."


@pytest.mark.parametrize(("new", "state"), [(["vat_number"], "clarifying"), ([], "escalated")])
def test_a_write_takes_an_unread_number_only_if_it_is_declared_new(hire, new, state):
    @tool(access=Access.CUSTOMER, owner="customer_id", writes=True, new=new)
    def set_vat(ctx: Context, vat_number: str) -> Receipt: ...

    intent = Intent(
        name="set_vat",
        examples=["update our VAT number"],
        slots=[Slot("vat_number", pattern=r"GB\d{9}", ask="What is it?")],
        policy=lambda vat_number: Decision.offer("confirm", set_vat, done="done", vat_number=vat_number),
        writes=[set_vat],
        replies={"confirm": "I can use {vat_number}.", "done": "Done."},
    )
    chat = hire(intent)
    assert chat("update our VAT number to GB123456789").state == state
    assert new or "new=" in chat.stored
