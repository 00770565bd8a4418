"""Choosing a record by what is said of it, on an agent whose labels say little."""

from dataclasses import replace
from datetime import UTC, date, datetime
from decimal import Decimal

import pytest
from pydantic import BaseModel, Field

from support_agent import Access, Agent, Context, Decision, Intent, Slot, Untrusted, tool


class Extra(BaseModel):
    name: str
    remark: Untrusted[str] = ""


class Lesson(BaseModel):
    lesson_id: str
    subject: str
    tutor: str
    contact: str
    day: date | None
    starts: str
    fee: Decimal
    status: str
    extras: list[Extra] = []
    note: Untrusted[str] = ""
    flag: str = Field("", exclude=True)
    review_status: str = "clear"
    watched: bool = False
    cost_price: Decimal = Decimal(5)


def lesson(*values, **more):
    return Lesson(**dict(zip(Lesson.model_fields, values, strict=False)), **more)


LESSONS = [
    lesson("LS-101", "Piano", "Ms Adeyemi", "ade@school.example", "2030-04-26", "09:15", 30, "paid", note="Zanzibar"),
    lesson("LS-102", "Cello", "Mr Kowalski", "01632 960777", "2030-06-11", "16:30", 45, "unpaid", flag="Quixote"),
    lesson(
        *("LS-103", "Flute", "Ingrid", "ing@school.example", "2030-06-20", "11:00", 38, "paid"),
        extras=[Extra(name="room hire", remark="Marzipan")],
    ),
]


@tool(access=Access.PUBLIC)
def lessons(ctx: Context) -> list[Lesson]:
    return ctx.deps


@tool(access=Access.PUBLIC, writes=True)
def save(lesson_id: str) -> str:
    return lesson_id


def offer(lesson: Lesson):
    return Decision.offer("confirm", save, done="done", lesson_id=lesson.lesson_id)


def offer_a_day(lesson: Lesson, day: date):
    return offer(lesson)


def offer_a_limit(lesson: Lesson, limit: Decimal):
    return offer(lesson)


LESSON = Slot("lesson_id", pattern=r"LS-\d+", choices=lessons, label="{subject}", ask="Which lesson?")
CANCEL = Intent(
    name="cancel",
    examples=["cancel my lesson", "cancel a lesson", "call off the lesson"],
    slots=[LESSON],
    policy=offer,
    writes=[save],
    replies={"confirm": "<{lesson.lesson_id}>", "done": "Done."},
)
MOVE = replace(
    CANCEL,
    name="move",
    examples=["move my lesson", "move the lesson to Friday"],
    slots=[LESSON, Slot("day", ask="Which day?")],
    policy=offer_a_day,
)
LIMIT = replace(
    CANCEL,
    name="limit",
    examples=["set my fee limit", "make my fee limit lower"],
    slots=[LESSON, Slot("limit", ask="How much?")],
    policy=offer_a_limit,
)
SHOW = Intent(
    name="show",
    examples=["show my lesson", "is my lesson paid", "have I paid for my lesson", "when is my lesson"],
    slots=[LESSON],
    policy=lambda lesson: Decision.allow("ok"),
    replies={"ok": "<{lesson.lesson_id}>", "full": "{lesson.tutor}, {lesson.contact}: {lesson.extras:{name}}"},
)


def reply_to(script, records=LESSONS, label="{subject}"):
    """Messages are parted by bars. Today is Monday 10 June 2030."""
    intents = [replace(i, slots=[replace(LESSON, label=label), *i.slots[1:]]) for i in (CANCEL, MOVE, LIMIT, SHOW)]
    with Agent(intents=intents, store="memory", deps=records, clock=lambda: datetime(2030, 6, 10, tzinfo=UTC)) as agent:
        conversation = agent.start("c1").id
        return [agent.respond(conversation, message).reply for message in script.split(" | ")][-1]


@pytest.mark.parametrize(
    ("script", "chosen"),
    [
        # By a field that the label leaves out.
        ("cancel the lesson with kowalski", 102),
        ("cancel my lesson | the one with room hire", 103),
        ("when is Ingrid teaching my lesson", 103),
        ("cancel the lesson, contact ing@school.example", 103),
        ("cancel my lesson | 01632960777", 102),
        ("cancel my 16:30 lesson", 102),
        # By its owner.
        ("cancel Ingrid's lesson", 103),
        ("cancel tomorrows lesson", 102),
        ("cancel next week's lesson", 103),
        # By comparison.
        ("cancel the dearest of my lessons", 102),
        ("show the lesson from more than three weeks ago", 101),
        ("show the lesson after 15 June", 103),
        # By other words for its status.
        ("cancel my lesson | the one I still owe for", 102),
        # What is asked of it, or wanted for it, doesn't name it.
        ("is my cheapest lesson unpaid?", 101),
        ("is my payment in for my cello?", 102),
        ("move the lesson with Ingrid to tomorrow", 103),
    ],
)
def test_one_record_fits(script, chosen):
    assert f"<LS-{chosen}>" in reply_to(script)


@pytest.mark.parametrize(
    "script",
    [
        "cancel my lesson, not the one with Mr Kowalski",
        "cancel my lesson, not tomorrow's lesson",
        "cancel my lesson | not the afternoon one",
        "cancel my lesson | anything but the most expensive",
        "cancel the lesson that isn't on 11 June",
        "cancel the cello | no, keep the cello, I meant the flute",
    ],
)
def test_a_record_that_is_ruled_out_by_description_is_neither_chosen_nor_listed(script):
    reply = reply_to(script, LESSONS[1:])
    assert "LS-103" in reply
    assert "LS-102" not in reply


@pytest.mark.parametrize("word", ["Zanzibar", "Quixote", "Marzipan"])
def test_an_untrusted_or_excluded_field_chooses_nothing(word):
    assert reply_to(f"cancel the lesson with {word}") == reply_to("cancel the lesson with Nobody")


@pytest.mark.parametrize("guess", ["the suspicious one", "the watched one", "the £12 one"])
def test_a_field_that_the_agent_never_shows_cannot_be_guessed(guess):
    internal = {"review_status": "suspicious", "watched": True, "cost_price": Decimal(12)}
    marked = [LESSONS[0].model_copy(update=internal), *LESSONS[1:]]
    assert reply_to(f"cancel my lesson | {guess}", marked) == reply_to(f"cancel my lesson | {guess}")


def test_the_remembered_record_is_not_offered_for_a_description_that_fits_none():
    assert reply_to("show LS-102 | cancel my lesson in Perth").startswith("Which lesson?")
    assert reply_to("show LS-102 | cancel the lesson on 3 July").startswith("Which lesson?")


def test_a_word_that_names_a_thing_outweighs_a_loose_one():
    assert "<LS-102>" in reply_to("have I paid for the cello", LESSONS[:2], "{subject}, {status}")


@pytest.mark.parametrize(
    ("message", "month", "chosen"),
    [("show last month's lesson", "May", 102), ("show the lesson before June", "June", 101)],
)
def test_a_month_in_the_label_outweighs_the_date_but_not_as_a_bound(message, month, chosen):
    billed = [LESSONS[0], LESSONS[1].model_copy(update={"subject": month})]
    assert f"<LS-{chosen}>" in reply_to(message, billed)


def test_the_previous_month_counts_from_the_record_under_discussion():
    assert "<LS-101>" in reply_to("show LS-102 | what about the previous month")


def test_a_value_or_a_day_is_no_unknown_record():
    assert "<LS-102>" in reply_to("make my fee limit £60", LESSONS[1:2])
    assert "<LS-102>" in reply_to("Nobody is free this evening, please cancel", LESSONS[1:2])


def test_the_earlier_of_two_with_no_days_is_the_other():
    undated = [each.model_copy(update={"day": None}) for each in LESSONS[:2]]
    assert "<LS-101>" in reply_to("show LS-102 | what about the earlier one?", undated)
