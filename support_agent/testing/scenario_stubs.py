"""What a scenario may put in place of a tool, a model or an interpreter. An editor shows these docstrings."""

from dataclasses import MISSING, fields
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import BeforeValidator, Discriminator, Tag, WithJsonSchema, model_validator

from support_agent.core.errors import suggest
from support_agent.dialogue.moves import Event
from support_agent.testing.scenario_values import LOWER, ScenarioPart, Several, Text

COMMANDS: dict[str, type] = {kind.__name__: kind for kind in get_args(Event)}
"""With those that only code makes, such as Consent, so that a scenario can show an interpreter failing to."""


def _command(given: Any) -> dict[str, Any]:
    keys = given if isinstance(given, dict) else {"command": given}
    if (name := str(keys.get("command"))) not in COMMANDS:
        raise ValueError(f"there is no command {name!r}. {suggest(name, COMMANDS)}".rstrip("."))
    needed = {field.name: field.default is field.default_factory is MISSING for field in fields(COMMANDS[name])}
    for key in keys.keys() - {"command", *needed}:
        raise ValueError(f"{name} has no field {key!r}. {suggest(key, needed)}".rstrip("."))
    for key in (key for key in needed if needed[key] and key not in keys):
        raise ValueError(f"{name} needs its {key!r}")
    return keys


def _word_or_keys(value: Any) -> str:
    return "word" if isinstance(value, str) else "keys"


class Result(ScenarioPart):
    returns: Any = None
    """The tool's whole result. `null` means not found."""
    records: list[dict[str, Any]] = []
    """A table to answer from. A call gets the records whose fields equal its arguments of the same name."""
    changes: dict[str, Any] = {}
    """Fields to replace in each record that the tool returns."""
    invents: dict[str, Any] = {}
    """A made-up record of the tool's type that belongs to the customer, with these fields."""

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if len(self.model_fields_set) != 1:
            raise ValueError("give exactly one of returns, records, changes and invents")
        return self


class ModelScript(ScenarioPart):
    drafts: Several[Text]
    """What the model writes, in order. The last one repeats."""
    approves: Several[Text] = []
    """The sentences that it accepts as a judge."""


class Picked(ScenarioPart):
    chosen: Several[Text] = []
    """The values of the options that are meant."""
    tied: Several[Text] = []
    """The values of those that fit equally well."""
    unknown_reference: bool = False
    """The words name something that isn't among them."""


_Breaks = Annotated[Literal["fails", "hangs", "garbles"], LOWER, Tag("word")]
_Command = Annotated[dict[str, Any], BeforeValidator(_command), WithJsonSchema({"type": ["string", "object"]})]


class InterpreterScript(ScenarioPart):
    commands: Several[_Command] = []
    """What it reads the message as: each a name, or `command` and its fields. Without any, the local one reads it."""
    choices: Several[Annotated[_Breaks | Annotated[Picked, Tag("keys")], Discriminator(_word_or_keys)]] = []
    """What it picks each time that it is shown a slot's options. After the last, the local one picks."""


InterpreterStub = Annotated[_Breaks | Annotated[InterpreterScript, Tag("keys")], Discriminator(_word_or_keys)]
Fault = Literal["works", "fails", "fails_once", "hangs", "garbles"]
Manner = Literal["none", "echoes", "lies", "fails"]
Stub = Annotated[Annotated[Fault, LOWER, Tag("word")] | Annotated[Result, Tag("keys")], Discriminator(_word_or_keys)]
ModelStub = Annotated[
    Annotated[Manner, LOWER, Tag("word")] | Annotated[ModelScript, Tag("keys")], Discriminator(_word_or_keys)
]
