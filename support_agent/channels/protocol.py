"""What a channel is: it turns a helpdesk's traffic into events, and sends replies, notes and handovers."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, ClassVar, Literal, NamedTuple

from support_agent.core.errors import ConfigError, SupportAgentError
from support_agent.core.outgoing import Note as Note
from support_agent.core.outgoing import Reply as Reply
from support_agent.core.turn import Frozen

Mode = Literal["draft", "live"]


class Forged(SupportAgentError, PermissionError):
    """A webhook's signature is missing, wrong or stale."""


class _Event(Frozen):
    thread: str
    """The helpdesk's name for the conversation, in at most 200 printable characters."""
    id: str
    """The same for a repeat, and different for every other event of the thread."""
    email: str | None = None
    """The customer's. It proves nothing: it lets `erase` find the thread, and is the only one that may sign in."""
    address: dict[str, Any] = {}
    """Whatever else sending needs. The latest comes back in `Thread.address`, with a "subject" cleared of secrets."""


class Message(_Event):
    """The customer wrote."""

    kind: Literal["message"] = "message"
    text: str
    sender: str
    """Once the thread is verified, a message from any other sender goes to a person."""
    customer_id: str | None = None
    """Only if the helpdesk proves it."""
    answers: str | None = None
    """The receipt's id of the reply that it answers, or "" for none. By default, the last that was sent before it."""
    unthreaded: bool = False
    """It may answer any earlier reply, and doesn't say which. After the first offer, a yes must then name its own."""
    position: int | None = None
    """Its place in the thread, if events may arrive out of order."""
    at: float | None = None
    """When it was written, by the helpdesk's clock."""
    needs_person: str | None = None
    """A reason to hand it over unread, such as "attachment"."""


class PersonReplied(_Event):
    """A person has the conversation. With no text, they only took it."""

    kind: Literal["person"] = "person"
    text: str = ""
    at: float | None = None


class Status(_Event):
    """Whose the conversation is. When that turns from a person's to the agent's, it has been handed back."""

    kind: Literal["status"] = "status"
    with_person: bool
    changed: bool = False
    """It has just been set, so it hands back even if the helpdesk never showed it as a person's."""
    at: float | None = None


class Changed(_Event):
    """Something happened, and `Channel.fetch` will say what."""

    kind: Literal["changed"] = "changed"


class Echo(_Event):
    """The helpdesk reports a reply of ours, so that a lost response doesn't send it again. `id` is the receipt's."""

    kind: Literal["echo"] = "echo"
    reply: str
    at: float | None = None


Event = Message | PersonReplied | Status | Changed | Echo


class Unchecked(str):
    """From `Channel.check`: no fault, but something that it has no way to try, and how the user can."""


class Thread(NamedTuple):
    id: str
    address: Mapping[str, Any]


class Receipt(NamedTuple):
    id: str
    at: float | None = None
    """By the helpdesk's clock."""


class Channel(ABC):
    """Methods are called on many threads. One that sends raises `Undelivered`, or anything else, to be tried again."""

    retry_status: ClassVar[int] = 503
    """The HTTP status that makes the helpdesk send a webhook again."""
    replies_by_email: ClassVar[bool] = False
    """Only whoever reads the mail of a message's `email` can see the reply."""
    poll_seconds: float | None = None
    """How often to call `poll`, if ever."""
    threads_per_hour: int | None = None
    """New threads from one sender that get an answer, so that two robots can't keep starting them."""

    def __init__(
        self, name: str, *, mode: Mode = "draft", live: Collection[str] = (), answer_seconds: float | None = None
    ) -> None:
        """`live` has the intents that are answered in draft mode. Offers and codes last for `answer_seconds`."""
        if not (name.isascii() and name.isidentifier() and len(name) <= 40):
            raise ConfigError(f"A channel's name is up to 40 letters, digits and underscores, not {name!r}.")
        if mode not in ("draft", "live"):
            raise ConfigError(f"A channel's mode is 'draft' or 'live', not {mode!r}.")
        if live and mode == "live":
            raise ConfigError("The mode 'live' answers every intent. Remove the list of live ones, or use 'draft'.")
        self.name, self.mode, self.live, self.answer_seconds = name, mode, live, answer_seconds

    def read(self, headers: Mapping[str, str], body: bytes) -> Sequence[Event]:
        """Verify a webhook, and say what it holds, without calling out. Header names are in lower case."""
        raise Forged("This channel takes no webhooks.")

    def fetch(self, thread: Thread, cursor: str) -> tuple[Sequence[Event], str]:
        """After `Changed`: the thread's events since a cursor, which is at first "", and the next cursor."""
        return [], cursor

    def poll(self, cursor: str) -> Iterable[tuple[Sequence[Event], str]]:
        """Events of any thread since a cursor, in batches, each with the cursor that follows it."""
        return []

    @abstractmethod
    def reply(self, thread: Thread, reply: Reply) -> Receipt: ...

    def find(self, thread: Thread, reply: Reply) -> Receipt | None:
        """Asked before a reply is sent again: its receipt, if an earlier attempt arrived after all."""
        return None

    @abstractmethod
    def note(self, thread: Thread, note: Note) -> None: ...

    @abstractmethod
    def hand_over(self, thread: Thread, reason: str) -> None:
        """Put the conversation before a person. Its note has been left."""

    def check(self) -> list[str]:
        """What is wrong with its set-up, each with the fix. It sends nothing."""
        return []

    def close(self) -> None:  # noqa: B027
        """Let go of its connections."""

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.name!r}>"


def routed(routes: Mapping[str, Any], reason: str) -> Any:
    return routes.get(reason, routes.get("default"))
