"""A bike-hire firm, small enough to read at once. Tests swap its parts for faulty ones."""

from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal

from pydantic import BaseModel

from support_agent import Access, Context, Decision, Intent, Slot, Untrusted, tool


class Booking(BaseModel):
    booking_id: str
    customer_id: str | None
    bike: str = "Tandem"
    fee: Decimal = Decimal("12.50")
    starts: date = date(2031, 3, 9)
    cancelled: bool = False
    note: Untrusted[str | None] = None


class Receipt(BaseModel):
    customer_id: str
    booking_id: str


class Firm:
    def __init__(self):
        self.bookings = {
            "BK-101": Booking(booking_id="BK-101", customer_id="mia"),
            "BK-102": Booking(booking_id="BK-102", customer_id="mia", bike="Cargo trike"),
            "BK-900": Booking(booking_id="BK-900", customer_id="noor", bike="Unicycle"),
        }
        self.cancelled = []


class Clock:
    def __init__(self, now=datetime(2031, 3, 4, 12, tzinfo=UTC)):
        self.now, self.readings = now, 0

    def __call__(self):
        self.readings += 1
        return self.now

    def advance(self, **span):
        self.now += timedelta(**span)


customers_read = tool(access=Access.CUSTOMER, owner="customer_id")
customers_write = tool(access=Access.CUSTOMER, owner="customer_id", writes=True)


@customers_read
def get_booking(ctx: Context, booking_id: str) -> Booking | None:
    return ctx.deps.bookings.get(booking_id)


@customers_read
def list_bookings(ctx: Context) -> list[Booking]:
    """Everyone's, so that only the registry stands between them and the customer."""
    return list(ctx.deps.bookings.values())


@customers_write
def cancel_booking(ctx: Context, booking_id: str) -> Receipt:
    ctx.deps.cancelled.append(booking_id)
    ctx.deps.bookings[booking_id].cancelled = True
    return Receipt(customer_id=ctx.deps.bookings[booking_id].customer_id, booking_id=booking_id)


def show(booking: Booking) -> Decision:
    return Decision.allow("found")


def show_all(bookings: list[Booking]) -> Decision:
    return Decision.allow("found" if bookings else "none")


def may_cancel(booking: Booking) -> Decision:
    if booking.cancelled:
        return Decision.deny("already")
    return Decision.offer("confirm", cancel_booking, done="done", booking_id=booking.booking_id)


BOOKING = Slot("booking_id", pattern=r"BK-\d+", ask="Which booking is it?")
WHEN = Intent(
    name="start_date",
    examples=["when does my booking start", "what day is my booking", "when do I pick up the bike"],
    slots=[BOOKING],
    plan=[get_booking],
    policy=show,
    replies={"found": "Your {booking.bike} is ready on {booking.starts}."},
)
LIST = Intent(
    name="my_bikes",
    examples=["list all my bikes", "show me everything I have hired", "which bikes have I hired"],
    plan=[list_bookings],
    policy=show_all,
    replies={"found": "You have {bookings:{bike}}.", "none": "You have no bookings."},
)
CANCEL = Intent(
    name="cancel_booking",
    examples=["cancel my booking", "please cancel the hire", "I want to call off my booking"],
    slots=[BOOKING],
    plan=[get_booking],
    policy=may_cancel,
    writes=[cancel_booking],
    replies={
        "already": "Booking {booking.booking_id} is already cancelled.",
        "confirm": "I can cancel booking {booking.booking_id} for a fee of {booking.fee:GBP}.",
        "done": "Booking {booking.booking_id} is cancelled.",
    },
)
ASK_WHEN = "When does my booking BK-101 start?"
ASK_LIST = "List all my bikes"
ASK_CANCEL = "Cancel my booking BK-101"


def when(**changes):
    return replace(WHEN, **changes)


def cancel(**changes):
    return replace(CANCEL, **changes)


def raising(error):
    """A stand-in for any tool, which counts its calls."""

    def stand_in(**_):
        stand_in.calls += 1
        raise error

    stand_in.calls = 0
    return stand_in


def calls(turn):
    return [(call.name, call.outcome) for call in turn.tools]


class Chat:
    """One conversation. Call it with a message."""

    def __init__(self, agent, customer_id):
        self.agent, self.id = agent, agent.start(customer_id).id

    def __call__(self, message, **options):
        return self.agent.respond(self.id, message, **options)

    @property
    def stored(self):
        """All that an operator could read afterwards."""
        return "".join(row.model_dump_json() for row in [*self.agent.history(self.id), *self.agent.tickets()])
