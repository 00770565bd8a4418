"""Slots that are read by their annotation, through whole conversations. Today is Wednesday 6 January 2027."""

import inspect
from dataclasses import dataclass
from datetime import UTC, date, datetime, time
from decimal import Decimal
from enum import Enum
from typing import Annotated, Literal

import pytest
from pydantic import BaseModel, Field

from support_agent import (
    Access,
    Agent,
    ConfigError,
    Context,
    DateRange,
    Decision,
    EmailAddress,
    Intent,
    PersonName,
    PhoneNumber,
    PostalAddress,
    Slot,
    demo,
    tool,
)

OPENING = "I want to make a booking"


class Booked(BaseModel):
    booked: bool = True


@tool(access=Access.PUBLIC, writes=True)
def book() -> Booked:
    return Booked()


def agent_for(kinds, *, offer=False, plan=(), **options):
    """Each slot asks "<name>?", and the reply lists their values."""

    def policy(**values):
        return Decision.offer("noted", book, done="done") if offer else Decision.allow("noted")

    parameters = [inspect.Parameter(n, inspect.Parameter.KEYWORD_ONLY, annotation=kind) for n, kind in kinds.items()]
    policy.__signature__ = inspect.Signature(parameters)
    intent = Intent(
        name="booking",
        examples=[OPENING, "book a table", "move my booking", "pause my booking"],
        slots=[Slot(name, **{"ask": f"{name}?"} | options.get(name, {})) for name in kinds],
        plan=plan,
        policy=policy,
        writes=[book],
        replies={"noted": "Got " + " / ".join(f"{{{name}}}" for name in kinds) + ".", "done": "Done."},
    )
    return Agent(intents=[intent], store="memory", clock=lambda: datetime(2027, 1, 6, 9, tzinfo=UTC))


def last_reply(agent, *messages):
    conversation = agent.start("cus_ada").id
    replies = [agent.respond(conversation, message).reply for message in messages]
    return replies[-1].removesuffix(" Shall I go ahead? Please reply yes or no.")


class Plan(Enum):
    BASIC = "basic"
    TEAM_PLUS = "team_plus"


class Priority(Enum):
    LOW = 1
    URGENT = 2


@pytest.mark.parametrize(
    ("kind", "answers", "expected"),
    [
        (date, ["10 April 2027"], "10 April 2027"),
        (date, ["10-Apr-27"], "10 April 2027"),
        (date, ["0", "10/04/2027"], "10 April 2027"),
        (date, ["not Thursday, Friday"], "8 January 2027"),
        (date, ["I can't do Thursday but Friday works"], "8 January 2027"),
        (date, ["can we do Friday?"], "8 January 2027"),
        (date, ["next Friday", "the 15th"], "15 January 2027"),
        (date, ["next Friday", "the first one"], "8 January 2027"),
        (date, ["Friday or Monday", "Monday"], "11 January 2027"),
        (date, ["next Friday", "actually 2 March"], "2 March 2027"),
        (time, ["6:30", "pm"], "18:30"),
        (time, ["half six", "in the morning"], "06:30"),
        (time, ["half six", "2"], "18:30"),
        (datetime, ["Friday", "4pm"], "8 January 2027, 16:00"),
        (datetime, ["4pm", "the 20th"], "20 January 2027, 16:00"),
        (datetime, ["Friday afternoon", "4"], "8 January 2027, 16:00"),
        (datetime, ["Friday", "4", "pm"], "8 January 2027, 16:00"),
        (DateRange, ["from 3 March", "until the 9th"], "3 March 2027 to 9 March 2027"),
        (int, ["only 1 person is coming"], "1"),
        (Annotated[int, Field(le=8)], ["twelve", "eight then"], "8"),
        (Decimal, ["£5,000"], "5,000"),
        (Decimal, ["GBP 24.50"], "24.5"),
        (float, ["about 2.5"], "2.5"),
        (bool, ["no"], "no"),
        (bool, ["yes"], "yes"),
        (bool, ["not sure", "it did"], "yes"),
        (Plan, ["team plus please"], "team plus"),
        (Literal["monthly", "yearly"], ["2"], "yearly"),
        (EmailAddress, ["use ada@example.com, not bob@example.com"], "ada@example.com"),
        (PhoneNumber, ["it's 020 7946 0123"], "+442079460123"),
        (PersonName, ["I'm Priya Nair"], "Priya Nair"),
        (PostalAddress, ["5 Mill Lane", "York, YO1 7HH"], "5 Mill Lane, York, YO1 7HH"),
        (str, ["Sure, the value is next Tuesday"], "next Tuesday"),
        (str, ["My screen is blank"], "My screen is blank"),
        (str, ["It's been crashing"], "It's been crashing"),
    ],
)
def test_answers_fill_a_slot(kind, answers, expected):
    assert last_reply(agent_for({"value": kind}), OPENING, *answers) == f"Got {expected}."


def test_free_text_drops_its_lead_in():
    assert last_reply(agent_for({"name": str}), OPENING, "My name is Priya Nair") == "Got Priya Nair."


def test_an_enum_is_listed_in_words():
    assert last_reply(agent_for({"priority": Priority}), OPENING) == "priority?\n1. low\n2. urgent"


def test_a_value_that_could_be_two_things_is_asked_about():
    reply = last_reply(agent_for({"day": date}), f"{OPENING} for next Friday")
    assert reply == "Which of these do you mean?\n1. 8 January 2027\n2. 15 January 2027"


def test_unclear_answers_end_with_a_person():
    assert "passed this to our team" in last_reply(agent_for({"at": time}), OPENING, "6:30", "7:30", "8:30", "9:30")


@pytest.mark.parametrize("options", [{"prefer": "past"}, {"ask": "When did you pay?"}])
def test_a_slot_can_be_about_the_past(options):
    assert last_reply(agent_for({"day": date}, day=options), OPENING, "Monday") == "Got 4 January 2027."


TABLE = {"people": int, "day": date, "at": time}
STAY = {"check_in": date, "check_out": date}


@pytest.mark.parametrize(
    ("kinds", "messages", "expected"),
    [
        ({"until": date}, ["pause my booking until 3 March"], "Got 3 March 2027."),
        ({"until": date}, ["I leave on Friday so pause my booking"], "until?"),
        ({"day": date}, ["I called yesterday. I want to make a booking"], "day?"),
        ({"day": date}, ["I rang on Monday. I want to make a booking"], "day?"),
        ({"day": date}, ["move my Friday booking"], "day?"),
        ({"day": date}, ["move my booking on Friday"], "day?"),
        ({"day": date}, ["move my booking from Friday to Monday"], "Got 11 January 2027."),
        ({"day": date}, ["book a table, but not on Friday"], "day?"),
        (TABLE, ["book a table for 4 people on 3 March at 7pm"], "Got 4 / 3 March 2027 / 19:00."),
        (TABLE, ["book a table on 3 March at 7pm"], "people?"),
        (TABLE, [OPENING, "2, on Friday at 8pm"], "Got 2 / 8 January 2027 / 20:00."),
        (TABLE, [OPENING, "2", "the 9th", "8pm"], "Got 2 / 9 January 2027 / 20:00."),
        ({"note": str, "day": date}, [OPENING, "a cake for Friday"], "day?"),
        ({"place": PostalAddress, "day": date}, [f"{OPENING} at 3 May Road, York"], "day?"),
        (STAY, [f"{OPENING} from 3 to 9 March"], "Got 3 March 2027 / 9 March 2027."),
        (STAY, [f"{OPENING} until 9 March", "3 March"], "Got 3 March 2027 / 9 March 2027."),
        (STAY, [f"{OPENING} on 3 March"], "check_in?"),
        (STAY, [OPENING, "3 March"], "check_out?"),
        (STAY, [OPENING, "3 March to 9 March"], "Got 3 March 2027 / 9 March 2027."),
        (STAY, [OPENING, "3 March", "9 March"], "Got 3 March 2027 / 9 March 2027."),
        (STAY, [OPENING, "3 March", "the 9th"], "Got 3 March 2027 / 9 March 2027."),
        ({"adults": int, "children": int}, [f"{OPENING} for 3 children and 2 adults"], "Got 2 / 3."),
        ({"adults": int, "children": int}, [OPENING, "2 adults, 3 children"], "Got 2 / 3."),
        ({"adults": int, "children": int}, [OPENING, "2 or 3", "3"], "children?"),
        ({"old_day": date, "new_day": date}, [f"{OPENING} on 9 May instead of 2 May"], "Got 2 May 2027 / 9 May 2027."),
    ],
)
def test_a_value_goes_only_to_the_slot_that_it_is_for(kinds, messages, expected):
    assert last_reply(agent_for(kinds), *messages) == expected


def test_no_value_is_taken_out_of_a_reference():
    agent = agent_for({"seat_id": str, "seats": int}, seat_id={"pattern": r"SEAT-\d+"})
    assert last_reply(agent, f"{OPENING} for seat 1004") == "seats?"


@pytest.mark.parametrize(
    ("kinds", "first", "correction", "expected"),
    [
        ({"at": datetime}, "3 March at 2pm", "make it 4pm", "Got 3 March 2027, 16:00."),
        ({"at": datetime}, "3 March at 2pm", "no make it 4pm", "Got 3 March 2027, 16:00."),
        ({"at": datetime}, "3 March at 2pm", "the 5th instead", "Got 5 March 2027, 14:00."),
        ({"at": datetime}, "3 March at 2pm", "4pm not 2pm", "Got 3 March 2027, 16:00."),
        ({"at": datetime}, "3 March at 2pm", "that's the wrong time", "at?"),
        ({"at": datetime}, "3 March at 2pm", "not 2pm", "at?"),
        ({"at": datetime}, "3 March at 2pm", "can you make it later in the evening", "at?"),
        ({"away": DateRange}, "3 to 9 March", "sorry, until the 12th", "Got 3 March 2027 to 12 March 2027."),
        ({"seats": int}, "5", "actually 6", "Got 6."),
        (TABLE, "4 people on 3 March at 7pm", "make it 6 people", "Got 6 / 3 March 2027 / 19:00."),
        (TABLE, "4 people on 3 March at 7pm", "make it 8pm", "Got 4 / 3 March 2027 / 20:00."),
        (TABLE, "4 people on 3 March at 7pm", "make it 6", "people?"),
        (STAY, "3 to 9 March", "10 March instead of 9 March", "Got 3 March 2027 / 10 March 2027."),
        (STAY, "3 to 9 March", "actually until 12 March", "Got 3 March 2027 / 12 March 2027."),
        (STAY, "3 to 9 March", "make it 5 March", "check_in?"),
        ({"email": EmailAddress}, "ada@example.com", "it's org, not com", "Got ada@example.org."),
        ({"email": EmailAddress}, "ada@exmaple.com", "sorry, it's example.com", "Got ada@example.com."),
        ({"email": EmailAddress}, "ada@example.com", "no, @example.net", "Got ada@example.net."),
        ({"email": EmailAddress}, "ann@ann.example", "anna, not ann", "email?"),
        ({"phone": PhoneNumber}, "020 7946 0321", "the last digit is 9, not 1", "Got +442079460329."),
        ({"phone": PhoneNumber}, "020 7946 0321", "no, it ends in 777", "Got +442079460777."),
        ({"phone": PhoneNumber}, "020 7946 0321", "0312, not 0321", "Got +442079460312."),
        ({"phone": PhoneNumber}, "020 7946 0321", "5, not 4", "phone?"),
        (
            {"name": PersonName, "email": EmailAddress},
            "Jon Byron, jon@example.com",
            "sorry, my name is John Byron",
            "Got John Byron / jon@example.com.",
        ),
        ({"name": PersonName}, "Ada Byron", "King, not Byron", "Got Ada King."),
        ({"name": PersonName}, "Ada Lovelance", "oops, it's lovelace", "Got Ada Lovelace."),
        ({"name": PersonName}, "Ada Byron", "actually my name is Ida King", "Got Ida King."),
    ],
)
def test_a_correction_amends_the_value_or_asks_for_it(kinds, first, correction, expected):
    assert last_reply(agent_for(kinds, offer=True), OPENING, first, correction) == expected


@pytest.mark.parametrize(
    ("correction", "expected"),
    [
        ("The postcode is LS2 9JT", "to Flat 2a, 5 Mill Lane, York LS2 9JT."),
        ("actually number 9", "to Flat 2a, 9 Mill Lane, York YO1 7HH."),
        ("flat 2b not 2a", "to Flat 2b, 5 Mill Lane, York YO1 7HH."),
        ("no, 7 Oak Road, Leeds LS2 9JT", "to 7 Oak Road, Leeds LS2 9JT."),
        ("that's the wrong postcode", "What's the new address?"),
        ("no, the street is wrong", "What's the new address?"),
    ],
)
def test_the_demo_amends_an_address(correction, expected):
    opening = "change the address on ORD-1004 to Flat 2a, 5 Mill Lane, York YO1 7HH"
    assert last_reply(demo.build_agent(), opening, correction).endswith(expected)


def test_a_parser_binds_its_other_parameters_by_name():
    def days_ahead(message: str, today: date, ctx: Context, nights: int) -> str | None:
        return f"{today.day + nights} {ctx.customer_id}" if "soon" in message else None

    agent = agent_for({"when": str, "nights": int}, when={"parse": days_ahead})
    assert last_reply(agent, OPENING, "2", "soon") == "Got 8 cus_ada / 2."


@dataclass
class Point:
    x: int


def takes_a_number(day: int) -> None: ...


def needs_a_moon(message: str, moon: str) -> str: ...


@pytest.mark.parametrize(
    ("kind", "options", "plan", "fix"),
    [
        (int, {"prefer": "past"}, [], "prefer=, which is for dates"),
        (date, {"prefer": "later"}, [], "Use 'past' or 'future'"),
        (Point, {}, [], "Give the slot choices= or parse="),
        (list[date], {}, [], "reads one value"),
        (date, {}, [takes_a_number], "Annotate it the same way"),
        (str, {"parse": needs_a_moon}, [], "takes 'moon', which is not a slot"),
        (str, {"parse": lambda: None}, [], "first parameter is the message"),
        (str, {"ask": "", "choices": ["a"]}, [], "Give it ask="),
    ],
)
def test_wrong_wiring_names_the_fix(kind, options, plan, fix):
    with pytest.raises(ConfigError, match=fix):
        agent_for({"day": kind}, plan=plan, day=options)
