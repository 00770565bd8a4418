"""The local interpreter's mechanisms, on agents with a few examples each."""

import re
from dataclasses import replace
from datetime import UTC, date, datetime
from decimal import Decimal

import pytest
from pydantic import BaseModel

from support_agent import Access, Agent, ConfigError, Context, Decision, Intent, Slot, demo, tool
from tests.conversation.talk import conversations


class Bill(BaseModel):
    bill_id: str
    month: str
    issued: date
    total: Decimal


BILLS = [
    Bill(bill_id=f"BL-{100 + n}", month=f"{name} 2030", issued=date(2030, n, 1), total=10 * n)
    for n, name in ((9, "September"), (10, "October"), (11, "November"))
]


def bills(ctx: Context) -> list[Bill]:
    return ctx.deps


@tool(access=Access.PUBLIC, writes=True)
def save(value: str) -> str:
    return value


BILL = Slot("bill_id", pattern=r"BL-\d+", choices=bills, label="{month}", ask="Which bill?")
EXPLAIN = Intent(
    name="explain",
    examples=["explain my bill", "what is this bill for"],
    slots=[BILL],
    policy=lambda bill: Decision.allow("ok"),
    replies={"ok": "Explaining {bill.bill_id}."},
)
RESEND = replace(
    EXPLAIN, name="resend", examples=["resend my bill", "email me a copy"], replies={"ok": "Sent {bill.bill_id}."}
)


def asking(*slots, examples=("change my booking", "amend the reservation"), name="change"):
    """An intent that says its slots' values."""
    scope = {"Decision": Decision}
    exec(f"def policy({', '.join(slot.name for slot in slots)}): return Decision.allow('ok')", scope)
    reply = "Got " + " and ".join(f"<{{{slot.name}}}>" for slot in slots) + "."
    return Intent(name=name, examples=examples, slots=slots, policy=scope["policy"], replies={"ok": reply})


def last_reply(intents, *messages, deps=BILLS):
    with Agent(intents=intents, store="memory", deps=deps) as agent:
        conversation = agent.start("c1").id
        return [agent.respond(conversation, message).reply for message in messages][-1]


@pytest.mark.parametrize(
    ("messages", "reply"),
    [
        (["explain my November bill"], "Explaining BL-111."),
        (["explain the latest bill"], "Explaining BL-111."),
        (["explain the oldest bill"], "Explaining BL-109."),
        (["explain the £100 bill"], "Explaining BL-110."),
        (["explain BL-111", "and the one before?"], "Explaining BL-110."),
        (["explain BL-109", "resend it"], "Sent BL-109."),
        (["explain BL-109", "resend my October bill"], "Sent BL-110."),
        (["explain BL-109", "resend my March bill"], "Which bill?"),
        (["explain my bill", "all of them"], "Explaining BL-109.\n\nExplaining BL-110.\n\nExplaining BL-111."),
    ],
)
def test_a_record_is_chosen_by_what_is_said_of_it(messages, reply):
    assert last_reply([EXPLAIN, RESEND], *messages).startswith(reply)


def test_only_the_fields_that_are_declared_are_told():
    telling = replace(EXPLAIN, slots=[replace(BILL, tells={"total": "It is {bill.total:GBP}."})])
    assert last_reply([telling], "explain BL-110", "how much was it?") == "It is £100.00."
    assert "100" not in last_reply([EXPLAIN], "explain BL-110", "how much was it?")
    with pytest.raises(ConfigError, match=r"'totl'.*Did you mean 'total'"):
        Agent(intents=[replace(EXPLAIN, slots=[replace(BILL, tells={"totl": "x"})])], store="memory")


FIXED = Slot("fixed", choices={"yes": ["fixed"], "no": ["still broken"]}, ask="Is it fixed?")
PLAN = Slot("plan", choices=["Solo", "Team", "Business"], ask="Which plan?")
CITY = {"choices": ["Derby", "Hull", "Ely"]}


@pytest.mark.parametrize(
    ("slots", "messages", "reply"),
    [
        ([FIXED], ["change my booking", "it's not fixed"], "Got <no>."),
        ([FIXED], ["change my booking", "nope"], "Got <no>."),
        ([FIXED], ["change my booking", "yep"], "Got <yes>."),
        ([PLAN], ["change my booking, I don't want Business any more"], "Which plan?\n1. Solo\n2. Team"),
        ([PLAN], ["Hi team, please change my booking"], "Which plan?"),
        ([PLAN], ["change my booking", "Team"], "Got <Team>."),
        ([Slot("size", choices=["2", "4", "6", "8"], ask="Size?")], ["change my booking", "4"], "Got <4>."),
        ([Slot("a", ask="From?", **CITY), Slot("b", ask="To?", **CITY)], ["change my booking to Hull"], "From?"),
        ([Slot("name", ask="Name?")], ["change my booking", "why do you ask?"], "Sorry"),
        ([Slot("name", ask="Name?")], ["change my booking", "just a sec"], "No rush"),
        ([Slot("to", pattern=r"\S+@\S+", ask="To?")], ["change my booking", "lawyer@firm.example"], "Got <lawyer@"),
        (
            [Slot("a_id", pattern=r"AB-\d+", ask="First?"), Slot("c_id", pattern=r"CD-\d+", ask="Second?")],
            ["change my booking AB-1234"],
            "Second?",
        ),
    ],
)
def test_a_slot_gets_the_value_that_was_meant_or_a_question(slots, messages, reply):
    assert last_reply([asking(*slots)], *messages).startswith(reply)


def test_an_answer_that_sounds_like_a_request_is_still_the_answer():
    report = asking(
        Slot("steps", ask="What steps lead to it?"), examples=["report a bug", "I found a glitch"], name="bug"
    )
    reply = last_reply([report, asking(PLAN)], "report a bug", "I try to change my booking, so I press Save")
    assert reply == "Got <I try to change my booking, so I press Save>."


def test_a_bare_value_after_a_denial_repeats_that_request():
    def fewer(guests: int):
        return Decision.allow("ok") if guests < 3 else Decision.deny("too_many")

    slots, replies = [Slot("guests", ask="How many?")], {"ok": "{guests} taken off.", "too_many": "No."}
    remove = Intent(
        name="remove", examples=["take 2 guests off my booking"], slots=slots, policy=fewer, replies=replies
    )
    add = replace(remove, name="add", examples=["add 2 guests to my booking"], replies=replies | {"ok": "Added."})
    assert last_reply([remove, add], "take 5 guests off my booking", "2 then") == "2 taken off."


@pytest.mark.parametrize(
    ("correction", "offered"),
    [("I've changed my mind, only the lamp", "lamp"), ("not the rug", "lamp"), ("the vase too", "lamp, rug and vase")],
)
def test_a_correction_edits_a_list_at_the_offer(correction, offered):
    items = Slot("items", many=True, choices=["lamp", "rug", "vase"], ask="Which?")
    intent = Intent(
        name="send_back",
        examples=["return some items", "send these back"],
        slots=[items],
        policy=lambda items: Decision.offer("confirm", save, done="done", value=" ".join(items)),
        writes=[save],
        replies={"confirm": "I can take <{items}>.", "done": "Done."},
    )
    assert f"<{offered}>" in last_reply([intent], "return some items", "the lamp and the rug", correction)


def test_renaming_intents_changes_no_reply():
    with demo.build_agent(languages=()) as agent:
        own = {intent.name: f"intent_{number}" for number, intent in enumerate(agent.options.intents)}
        intents = [replace(intent, name=own[intent.name]) for intent in agent.options.intents]
        examples = {own.get(name, name): phrases for name, phrases in agent.options.examples.items()}
        with agent.copy(intents=intents, examples=examples) as renamed:
            for script in conversations():
                message = script[0].rpartition(" => ")[0]
                replies = {each.respond(each.start("cus_ada").id, message).reply for each in (agent, renamed)}
                assert len(replies) == 1, message


class Tent(BaseModel):
    tent_id: str
    name: str
    in_stock: bool = True


def tents() -> list[Tent]:
    return [
        Tent(tent_id="a", name="green, nylon, 2 berth, waterproof"),
        Tent(tent_id="b", name="green, nylon, 2 berth, not waterproof"),
        Tent(tent_id="c", name="blue, nylon, 3 berth, waterproof"),
        Tent(tent_id="d", name="blue, canvas, 3 berth, waterproof", in_stock=False),
    ]


@pytest.mark.parametrize(
    ("answer", "chosen"), [("blue, canvas, 3 berth, waterproof", "d"), ("green, 2 berth, not waterproof", "b")]
)
def test_a_near_choice_does_not_stand_in_for_the_one_that_was_named(answer, chosen):
    listing = tool(access=Access.PUBLIC)(tents)
    slot = Slot("tent_id", choices=listing, label="{name}", listed="in_stock", remember=False, ask="Which tent?")
    hire = Intent(
        name="hire",
        examples=["I want to hire a tent", "rent me a tent"],
        slots=[slot],
        policy=lambda tent: Decision.allow("ok"),
        replies={"ok": "Tent {tent.tent_id}."},
    )
    with Agent(intents=[hire], store="memory") as agent:
        conversation = agent.start().id
        agent.respond(conversation, "I want to hire a tent")
        assert agent.respond(conversation, answer).reply == f"Tent {chosen}."


@pytest.mark.parametrize(
    "message", ["change my booking to a week", "change my booking to two weeks, no sorry, one week"]
)
def test_a_fixed_choice_is_told_by_its_whole_phrase_and_by_second_thoughts(message):
    stay = Slot("stay", choices={"one week": ["a week"], "two weeks": []}, ask="How long?")
    assert last_reply([asking(stay)], message) == "Got <one week>."


def first_day(text: str) -> date | None:
    """It reads only whole dates in June."""
    found = re.search(r"(\d+) June", text)
    return date(2030, 6, int(found[1])) if found else None


def mailbox(text: str) -> str | None:
    found = re.search(r"\S+@\S+", text)
    return found[0] if found else None


@pytest.mark.parametrize(
    ("parse", "messages", "value"),
    [
        (first_day, ["change my booking to 11 June", "sorry, the 14th"], "14 June 2030"),
        (first_day, ["change my booking to 11 June, sorry I mean 12 June"], "12 June 2030"),
        (first_day, ["change my booking from 11 June to 18 June"], "18 June 2030"),
        (mailbox, ["change my booking to jon@inn.example", "sorry, john, not jon"], "john@inn.example"),
    ],
)
def test_a_slots_own_parser_is_given_the_value_that_was_meant(parse, messages, value):
    assert after_messages(Slot("wanted", parse=parse, ask="Which?"), messages) == f"Got <{value}>."


def test_a_correction_that_the_slots_own_parser_refuses_is_not_taken():
    messages = ["change my booking to 11 June", "no, July not June"]
    assert "July" not in after_messages(Slot("wanted", parse=first_day, ask="Which?"), messages)


def after_messages(slot, messages):
    with Agent(intents=[asking(slot)], store="memory", clock=lambda: datetime(2030, 6, 1, tzinfo=UTC)) as agent:
        conversation = agent.start("c1").id
        return [agent.respond(conversation, message).reply for message in messages][-1]
