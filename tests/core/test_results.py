"""What the registry lets out of a tool's result, and what that can vouch for."""

from dataclasses import dataclass
from types import SimpleNamespace
from typing import Any

import pytest
from pydantic import BaseModel, ConfigDict, Field, computed_field, field_validator

from support_agent import Access, Context, Decision, Intent, Slot, Untrusted, tool
from tests.core.hire import ASK_LIST, ASK_WHEN, Booking, Receipt, customers_read, customers_write, when

ASK = "show my account"


class Card(BaseModel):
    brand: str


class CardRow(Card):
    token: str = "SECRET"

    @computed_field
    def loud(self) -> str:
        return self.token


class Open(BaseModel):
    model_config = ConfigDict(extra="allow")
    brand: str


@dataclass(frozen=True, slots=True)
class Lock:
    brand: str


@dataclass(frozen=True)
class LockRow(Lock):
    combination: str = "SECRET"


@dataclass
class Wallet:
    card: Card


class Account(BaseModel):
    customer_id: str
    held: Any = None


def account_of(hire, annotation, held):
    """Returns what the policy saw in a field of this type, and all that was stored."""
    seen = []

    class Declared(Account):
        held: annotation

    class Row(Declared):
        password: str = "SECRET"

    @customers_read
    def read(ctx: Context) -> Declared:
        return Row(customer_id="mia", held=held)

    def policy(declared):
        seen.append(declared)
        return Decision.escalate("look")

    chat = hire(Intent(name="account", examples=[ASK], plan=[read], policy=policy, replies={}))
    assert chat(ASK).ticket.reason == "look"
    assert type(seen[0]) is Declared
    return seen[0].held, chat.stored


@pytest.mark.parametrize(
    ("annotation", "held", "expected"),
    [
        (Card | None, CardRow(brand="a"), Card(brand="a")),
        (dict[str, list[Card]], {"k": [CardRow(brand="a")]}, {"k": [Card(brand="a")]}),
        (tuple[Card | Lock, ...], (LockRow("a"), CardRow(brand="b")), (Lock("a"), Card(brand="b"))),
        (Wallet, Wallet(CardRow(brand="a")), Wallet(Card(brand="a"))),
        (Wallet, Wallet({"brand": "a", "token": "SECRET"}), Wallet(Card(brand="a"))),
        (Wallet, Wallet(SimpleNamespace(brand="a", token="SECRET")), Wallet(Card(brand="a"))),
        (Open, Open(brand="a", token="SECRET"), Open(brand="a")),
    ],
)
def test_a_result_is_cut_down_to_its_declared_fields(hire, annotation, held, expected):
    seen, stored = account_of(hire, annotation, held)
    assert seen == expected
    assert "SECRET" not in stored


MINE, THEIRS, NOBODYS = (Account(customer_id="mia"), Account(customer_id="noor"), {"customer_id": None})


@pytest.mark.parametrize(
    ("annotation", "held", "expected"),
    [
        (list[Account], [THEIRS, MINE], [MINE]),
        (dict[str, Account], {"a": MINE, "noor": THEIRS}, {"a": MINE}),
        (Account, THEIRS, None),
        (Account, Account(customer_id="mia", held=[[THEIRS]]), Account(customer_id="mia", held=[[]])),
        (list[dict], [{"customer_id": "noor"}, NOBODYS], [NOBODYS]),
    ],
)
def test_a_nested_record_that_names_another_owner_is_dropped(hire, annotation, held, expected):
    seen, stored = account_of(hire, annotation, held)
    assert seen == expected
    assert "noor" not in stored


def test_a_nested_id_is_not_taken_for_an_owner(hire):
    class Address(BaseModel):
        id: int

    class User(BaseModel):
        id: str
        address: Address

    @tool(access=Access.CUSTOMER, owner="id")
    def read() -> User:
        return {"id": "mia", "address": {"id": 3}}

    replies = {"ok": "It is {user.address.id}."}
    intent = Intent(name="user", examples=[ASK], plan=[read], policy=lambda user: Decision.allow("ok"), replies=replies)
    assert hire(intent)(ASK).reply == "It is 3."


@pytest.mark.parametrize(
    "theirs",
    [
        lambda **_: {"customer_id": "noor", "fee": "SECRET"},
        lambda **_: SimpleNamespace(customer_id="noor", fee="SECRET"),
        lambda **_: Booking(customer_id="noor", note="SECRET"),
    ],
)
def test_someone_elses_invalid_record_looks_like_a_missing_one(hire, theirs):
    chats = [hire(stand_ins={"get_booking": read}) for read in (theirs, lambda **_: None)]
    invalid, missing = (chat(ASK_WHEN).model_dump(exclude={"seconds"}) for chat in chats)
    assert invalid == missing
    assert "SECRET" not in chats[0].stored


def test_it_still_looks_missing_when_the_read_had_to_be_retried(hire):
    attempts = []

    def flaky(**_):
        attempts.append(None)
        if len(attempts) == 1:
            raise ConnectionError
        return Booking(customer_id="noor", note="SECRET")

    theirs, missing = (hire(stand_ins={"get_booking": read})(ASK_WHEN) for read in (flaky, lambda **_: None))
    assert (theirs.state, theirs.reply) == (missing.state, missing.reply)


def test_someone_elses_invalid_record_does_not_spoil_a_list(hire, firm):
    firm.bookings["BK-900"] = {"customer_id": "noor"}
    assert hire()(ASK_LIST).reply == "You have Tandem and Cargo trike."


def test_a_validation_error_names_fields_and_no_values(hire):
    class Booking(BaseModel):
        customer_id: str
        fees: dict[str, int]
        note: Untrusted[str] = Field(max_length=2)
        bike: str

        @field_validator("bike")
        def _known(cls, bike):
            raise ValueError(bike)

    @customers_read
    def read(booking_id: str) -> Booking:
        return {"customer_id": "mia", "fees": {"SECRET": "SECRET"}, "note": "SECRET", "bike": "SECRET"}

    chat = hire(when(plan=[read], replies={"found": "Found."}))
    assert chat(ASK_WHEN).state == "escalated"
    assert "fees.* int_parsing" in chat.stored
    assert "SECRET" not in chat.stored


class Profile(BaseModel):
    customer_id: str
    id: int = 1
    points: int = 2
    invoice_id: int = 3
    last_rental_id: int = 4
    rental_ids: list[int] = [5]
    rentals: list[dict[str, int]] = [{"id": 6, "days": 7}]
    rental_id: Untrusted[int] = 8


@pytest.mark.parametrize("number", range(1, 10))
def test_a_reference_must_be_a_records_own_id_or_in_a_field_of_its_kind(hire, number):
    @customers_read
    def read() -> Profile:
        return Profile(customer_id="mia")

    @customers_write
    def end(rental_id: int) -> Receipt:
        return Receipt(customer_id="mia", booking_id="")

    def policy(profile: Profile, rental_id: int):
        return Decision.offer("confirm", end, done="done", rental_id=rental_id)

    intent = Intent(
        name="end",
        examples=["end my rental"],
        slots=[Slot("rental_id", pattern=r"\d+", ask="Which?")],
        plan=[read],
        policy=policy,
        writes=[end],
        replies={"confirm": "I can end it.", "done": "Ended."},
    )
    chat = hire(intent)
    chat(f"end rental {number}")
    assert (chat("yes").reply == "Ended.") == (number in (4, 5, 6))
