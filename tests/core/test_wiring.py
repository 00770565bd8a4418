import pytest
from pydantic import BaseModel

from support_agent import Access, Agent, Context, Decision, IdentityCheck, InvalidInput, Slot, tool
from support_agent.core.errors import ConfigError, WiringError
from tests.core.hire import (
    BOOKING,
    WHEN,
    Booking,
    cancel,
    cancel_booking,
    get_booking,
    list_bookings,
    when,
)


def misspelt(bookng: Booking):
    return Decision.allow("found")


def unanswered(booking: Booking):
    return Decision.deny("too_late")


async def waits(booking: Booking):
    return Decision.allow("found")


def asks_for_a_stranger(booking: Booking):
    return Decision.ask("colour")


def offers_the_wrong_argument(booking: Booking):
    return Decision.offer("confirm", cancel_booking, done="done", reference=booking.booking_id)


def says(text):
    return when(replies={"found": text})


def chooses(**options):
    return when(slots=[Slot("booking_id", ask="Which?", **options)])


MISTAKES = {
    "Did you mean 'booking'": when(policy=misspelt),
    "'too_late', which has no reply": when(policy=unanswered),
    "is async": when(policy=waits),
    "'colour'": when(policy=asks_for_a_stranger),
    "'reference'": cancel(policy=offers_the_wrong_argument),
    "must be a pure function": when(policy=get_booking),
    "takes 'booking_id', which is not a slot": when(slots=[]),
    "same name": when(slots=[BOOKING, BOOKING]),
    "can't be called 'customer_id'": when(slots=[BOOKING, Slot("customer_id", ask="Who are you?")]),
    "'size'": when(slots=[BOOKING, Slot("size", ask="Which size?")], replies={"found": "It is a {size}."}),
    "writes, so it can't be read from": when(plan=[get_booking, cancel_booking]),
    r"Add writes=\[cancel_booking\]": cancel(writes=[]),
    "writes=True": when(writes=[get_booking]),
    "not one string": when(examples="when is it"),
    "no examples": when(examples=[]),
    "Did you mean 'starts'": says("On {booking.start}."),
    "nothing provides": says("On {order.starts}."),
    "untrusted": says("You wrote {booking.note}."),
    "the whole of": says("It is {booking}."),
    "no currency": says("It costs {booking.fee:money}."),
    "reply 'found'": says("It is {booking.bike"),
    "booking.fee": says("It costs {booking.fee:gbp}."),
    "not a regular expression": chooses(pattern="BK-("),
    "return a list": chooses(choices=get_booking),
    "Did you mean 'bike'": chooses(choices=list_bookings, label="{bikes}"),
    "needs choices": chooses(many=True),
    "thing": when(slots=[Slot("booking_id", pattern=r"BK-\d+", ask="Which {thing}?")]),
    "empty": says(""),
    "'get_booking'.*@tool": when(plan=[get_booking.function]),
    "'list_bookings'.*@tool": chooses(choices=list_bookings.function, label="{bike}"),
}


@pytest.mark.parametrize("fix", MISTAKES)
def test_a_wiring_mistake_names_the_intent_and_the_fix(fix):
    with pytest.raises(WiringError, match=fix) as raised:
        Agent(intents=[MISTAKES[fix]], store="memory")
    assert MISTAKES[fix].name in str(raised.value)


def test_all_mistakes_are_reported_at_once_and_leave_no_store_behind(tmp_path):
    with pytest.raises(WiringError, match=r"(?s)bookng.*cancel_booking"):
        Agent(intents=[when(policy=misspelt), cancel(writes=[])], store=f"sqlite:///{tmp_path}/s.db")
    assert list(tmp_path.iterdir()) == []


def plain_check(message: str) -> str | None:
    return None


@pytest.mark.parametrize(
    ("options", "fix"),
    [
        ({"intents": [WHEN, WHEN]}, "used twice"),
        ({"intents": [get_booking]}, "Intent"),
        ({"examples": {"start_dat": ["when"]}}, "Did you mean 'start_date'"),
        ({"stand_ins": {"get_bookin": print}}, "Did you mean 'get_booking'"),
        ({"identity": IdentityCheck(ask="Email?", check=plain_check)}, "@tool"),
        ({"identity": IdentityCheck(ask="Email?", check=get_booking)}, "PUBLIC"),
        ({"limits": {"tries": 2}}, "Limits"),
        ({"timezone": "London"}, "Europe/London"),
        ({"timezone": "Europe"}, "Europe/London"),
        ({"timezone": None}, "Europe/London"),
        ({"locale": "english"}, "en_GB"),
        ({"locale": None}, "en_GB"),
        ({"intents": WHEN}, "a list, even of one"),
        ({"examples": ["when"]}, "by intent name"),
        ({"examples": {"start_date": "when"}}, "lists of phrases"),
        ({"stand_ins": [print]}, "by tool name"),
        ({"store": "support.db"}, "sqlite:///"),
    ],
    ids=lambda value: value if isinstance(value, str) else next(iter(value)),
)
def test_a_bad_option_names_the_fix(options, fix):
    with pytest.raises(ConfigError, match=fix):
        Agent(**{"intents": [WHEN], "store": "memory"} | options)


def test_a_bad_argument_for_the_back_office_names_the_fix(hire):
    chat = hire()
    with pytest.raises(InvalidInput, match="timedelta"):
        chat.agent.purge(30)
    with pytest.raises(InvalidInput, match="must be text"):
        chat.agent.reply(chat.id, None)


def test_access_and_store_have_no_default():
    with pytest.raises(TypeError, match="access"):
        tool()
    with pytest.raises(TypeError, match="store"):
        Agent(intents=[])


def unannotated(ctx: Context): ...


def gives_a_dict(ctx: Context) -> dict: ...


@pytest.mark.parametrize(
    ("function", "options", "fix"),
    [
        (get_booking.function, {"access": Access.CUSTOMER}, "owner='customer_id'"),
        (get_booking.function, {"access": Access.CUSTOMER, "owner": "user_id"}, "owner field 'user_id'"),
        (get_booking.function, {"access": Access.PUBLIC, "owner": "customer_id"}, "Access.CUSTOMER"),
        (get_booking.function, {"access": Access.PUBLIC, "timeout": 0}, "above 0"),
        (gives_a_dict, {"access": Access.CUSTOMER, "owner": "customer_id"}, "pydantic model or dataclass"),
        (unannotated, {"access": Access.PUBLIC}, "return annotation"),
    ],
)
def test_a_bad_tool_is_refused_where_it_is_declared(function, options, fix):
    with pytest.raises(WiringError, match=fix):
        tool(**options)(function)


class DailyRate(BaseModel):
    pounds: int


def test_parameters_bind_to_slots_the_clock_and_earlier_results(hire):
    def rate(booking: Booking) -> DailyRate:
        return DailyRate(pounds=len(booking.bike))

    def days_left(booking: Booking, today) -> int:
        return (booking.starts - today).days

    def policy(daily_rate, days_left, booking_id, ctx):
        return Decision.allow("found", total=daily_rate.pounds * days_left, who=ctx.customer_id)

    intent = when(plan=[get_booking, rate, days_left], policy=policy, replies={"found": "{who} {booking_id} {total}"})
    assert hire(intent)("when does my booking bk 101 start").reply == "mia BK-101 30"
