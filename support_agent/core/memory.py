"""What a conversation remembers between turns. It is stored as JSON, and doesn't grow with their number."""

from datetime import datetime
from typing import Any, Literal

from pydantic import BaseModel, Field


class OpenOffer(BaseModel):
    id: str
    terms: str
    """A digest of the write, its arguments and the words that the customer saw."""
    expires: datetime


class Request(BaseModel):
    intent: str
    text: str
    slots: dict[str, Any] = {}
    earlier: dict[str, Any] | None = None
    """For a correction: the slots of the request that it corrects."""
    awaits: Literal["identity", "slot", "consent"] | None = None
    asking: str | None = None
    """The slot that the last question was about."""
    shown: list[Any] = []
    """The choices that the question listed, in order."""
    expected: list[str] = []
    """Words that would name one of the choices."""
    tries: int = 0
    offer: OpenOffer | None = None
    restating: list[str] = []
    """Words that a yes may repeat from the offer: "yes, cancel it"."""
    resumed: bool = False
    """It has been brought up again after a side question, which happens once."""

    # These describe the message in hand, and are never stored.
    answer: str | None = Field(default=None, exclude=True)
    confirmed: bool = Field(default=False, exclude=True)
    preface: str | None = Field(default=None, exclude=True)


class Memory(BaseModel):
    pending: Request | None = None
    later: list[Request] = []
    options: list[Request] = []
    """The readings of an unclear message that the customer was asked to choose between."""
    last: Request | None = None
    discussed: dict[str, Any] = {}
    misses: int = 0
    credentials: str = ""
    """The last thing said that an identity check may need again."""
    identity_tries: int = 0
    last_message: int = 0
    """A checksum, for counting repeats."""
    repeats: int = 0
