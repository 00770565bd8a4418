"""Fields that several routes take."""

from typing import Annotated

from fastapi import Query
from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, StrictBool, StringConstraints


def _printable(text: str) -> str:
    if not text.isprintable():
        raise ValueError("it must have only printable characters")
    return text


def _not_blank(text: str) -> str:
    if not text.strip():
        raise ValueError("it must not be blank")
    return text


Id = Annotated[str, StringConstraints(min_length=1, max_length=255), AfterValidator(_printable)]
# Hosts often hold their ids as integers.
BodyId = Annotated[Id, BeforeValidator(lambda value: str(value) if type(value) is int else value)]
After = Annotated[int, Query(ge=0, lt=2**31)]
Number = Annotated[int, Field(ge=0, lt=2**31)]
Text = Annotated[str, AfterValidator(_not_blank)]
Email = Annotated[
    str,
    StringConstraints(strip_whitespace=True, max_length=254, pattern=r'^[^\s@<>,;"]+@[^\s@<>,;"]+$'),
    AfterValidator(_printable),
]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True)


class MessageBody(Body):
    model_config = ConfigDict(json_schema_extra={"examples": [{"message": "What is your returns policy?"}]})

    message: Text
    message_id: BodyId | None = None
    """Sending it again returns the first turn, so a retry is safe."""
    reply_to: Number | None = None
    """The `number` of the turn that this answers. A yes to any but the last writes nothing."""


class Feedback(Body):
    number: Number
    helpful: StrictBool


class Seen(Body):
    seen: Number
    """The `number` of the last turn that the operator has seen."""
