"""What a user declares. `Agent(...)` checks that the declarations fit together."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Literal

from support_agent.core.decision import Decision
from support_agent.core.tool import AnyTool

HELP = "help_question"
HUMAN = "human"
SMALL_TALK = "small_talk"
FIRST = "first"
NEEDS_ROLE = "needs_role"
NOT_RECORDED = "not_recorded"
"""The reason when a follow-up asks for a field that is empty, which some records never have."""


@dataclass(frozen=True, eq=False)
class Slot:
    """Something that the customer has to tell us.

    With no pattern, parser or choices, the annotation of the parameter that takes it says what to read.
    """

    name: str
    _: KW_ONLY
    ask: str = ""
    """With none, it is never asked: it is filled only if the customer says one of its choices' phrases."""
    hint: str = ""
    """Said after an answer that couldn't be used."""
    pattern: str | None = None
    """A regular expression. One with a literal prefix, like `ORD-\\d+`, is also found as `ord 12` or `#12`."""
    parse: Callable[..., Any] | None = None
    """Finds the value in a message, or returns None. Its parameters after the first bind by name."""
    prefer: Literal["past", "future", "daytime"] | None = None
    """Which "Tuesday" or "3 March" is meant. By default the past if `ask` is in the past tense, else the future.

    With "daytime", a time such as "9:30" is the one between 7:00 and 19:00.
    """
    choices: Callable[..., Any] | Sequence[str | int] | Mapping[str, Sequence[str]] | None = None
    """A tool or pure function that lists them, fixed values, or fixed values with other words for each."""
    label: str | None = None
    """How a customer would name a choice, as a template over its fields: `"{item}"`."""
    value: str | None = None
    """The field of a choice that fills the slot. It defaults to the slot's name."""
    listed: str | None = None
    """A true-or-false field of a choice. One where it is false is understood if named, but never suggested."""
    remember: bool = True
    """A reference or a record that was discussed last is what "it" means in the next request."""
    many: bool = False
    """The value is a list of one or more choices."""
    each: str | None = None
    """The name of a `many` slot. This one is asked once for each of its values, and is a list in the same order."""
    aliases: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """Other words for a value that its records hold, or for a field's name: `{"shipped": ["on its way"]}`."""
    tells: Mapping[str, str] = field(default_factory=dict)
    """The fields of its record that are fit to tell, each with the reply to a question about it."""
    only_when_asked: bool = False
    """Only the answer to its own question fills it: not the request, another answer or what was discussed."""
    order_by: str | None = None
    """The field by which its choices are listed. `"-issued_on"` puts the latest first."""
    default: str | None = None
    """The choice to take when the customer names none: `"first"`, or the first where this field of it is true."""

    @property
    def noun(self) -> str:
        """What a reply calls it: "order" for `order_id`."""
        return re.sub(r"_(?:ids?|number|ref|reference|code)$", "", self.name).replace("_", " ")


@dataclass(init=False)
class When:
    """A branch of a plan: its steps run only if `condition`, a pure function, returns something true."""

    condition: Callable[..., Any]
    steps: tuple[Callable[..., Any], ...]

    def __init__(self, condition: Callable[..., Any], *steps: Callable[..., Any]) -> None:
        self.condition, self.steps = condition, steps


@dataclass(frozen=True, eq=False, kw_only=True)
class Intent:
    """One kind of request: how it sounds, what to read, what to decide and what to say."""

    name: str
    examples: Sequence[str] = ()
    """They may be left to `Agent(examples=)`."""
    policy: Callable[..., Decision]
    replies: Mapping[str, str] = field(default_factory=dict)
    slots: Sequence[Slot] = ()
    plan: Sequence[Callable[..., Any] | When] = ()
    """Read tools and pure functions, in order. A function that returns `Decision | None` can decide early."""
    writes: Sequence[AnyTool] = ()
    """The only tools that its policy may offer."""
    title: str = ""
    """The request in a customer's words, to finish "Would you like to …": `"track an order"`."""


@dataclass(frozen=True, kw_only=True)
class IdentityCheck:
    """Establishes identity inside the chat, for a business that doesn't use the host's sign-in."""

    ask: str
    check: AnyTool
    """A PUBLIC tool that takes `message` and returns the customer's id, or None."""


def about(slot: str) -> str:
    """The name of the intent that answers from a slot's `tells`."""
    return f"about_{slot}"
