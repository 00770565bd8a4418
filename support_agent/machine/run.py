"""The agent's parts, and one message on its way from load to commit."""

import logging
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any

from support_agent.composing.formats import Formats
from support_agent.composing.templates import template
from support_agent.core.commands import Command
from support_agent.core.drivers import Driver
from support_agent.core.evidence import Sentence
from support_agent.core.intent import IdentityCheck
from support_agent.core.limits import Limits
from support_agent.core.log import log
from support_agent.core.model import Completion, ModelUnavailable, Prompt
from support_agent.core.records import Conversation, Offer, OfferStatus
from support_agent.core.turn import Citation, ToolCall
from support_agent.dialogue.events import Outcome
from support_agent.dialogue.interpreter import Interpreter
from support_agent.dialogue.moves import Event
from support_agent.dialogue.state import DialogueState, Situation
from support_agent.dialogue.table import advance
from support_agent.language.pack import Pack
from support_agent.language.redaction import storable
from support_agent.language.values import Setting
from support_agent.language.wording import Wording
from support_agent.machine.docs import Docs
from support_agent.machine.incoming import Incoming
from support_agent.machine.interpreting import Interpreters, Interpreting
from support_agent.machine.languages import Detected, Languages, Localized
from support_agent.machine.models import Meter, ModelClient, Models, Spent
from support_agent.machine.plan import WiredIntent
from support_agent.machine.store import Store
from support_agent.tools.registry import Registry


@dataclass(frozen=True, slots=True)
class Setup:
    localized: Localized
    """For the language of the turn."""
    languages: Languages
    registry: Registry
    interpreter: Interpreter | ModelClient | None
    """The one that is asked before the local one."""
    store: Store
    docs: Docs
    models: Models
    limits: Limits
    clock: Callable[[], datetime]
    deps: Any
    screening: bool
    prefixes: tuple[str, ...]
    """How the slots' references start, so that none is removed as a card number."""

    def speaking(self, language: str | None) -> "Setup":
        localized = self.languages[self.languages.or_first(language)]
        return self if localized is self.localized else replace(self, localized=localized)

    def storable(self, text: str) -> str:
        return storable(text, self.prefixes, self.languages.packs.values())

    @property
    def pack(self) -> Pack:
        return self.localized.pack

    @property
    def intents(self) -> dict[str, WiredIntent]:
        return self.localized.intents

    @property
    def interpreters(self) -> Interpreters:
        return self.localized.interpreters

    @property
    def identity(self) -> IdentityCheck | None:
        return self.localized.identity

    @property
    def wording(self) -> Wording:
        return self.localized.wording

    @property
    def formats(self) -> Formats:
        return self.localized.formats


@dataclass(slots=True)
class Run:
    setup: Setup
    driver: Driver
    incoming: Incoming
    conversation: Conversation
    message: str
    """As it may be read and stored."""
    detected: Detected
    too_long: bool
    customer_id: str | None = field(init=False)
    dialogue: DialogueState = field(init=False)
    situation: Situation = field(init=False)
    now: datetime = field(init=False)
    pack: Pack = field(init=False)
    language: str | None = field(init=False)
    """None unless the agent names its languages."""
    given: Command | None = field(init=False)
    """What the message is, if it needn't be interpreted."""
    drafting: bool = field(init=False)
    """The reply will be a draft, so nothing may be written, sent or handed over."""
    overtaken: bool = False
    """Another turn was stored after this message arrived, so the customer may not have seen the open offer."""
    cites_offer: bool = False
    """It gives the open offer's reference."""
    note: list[Sentence] | None = None
    """The whole reply, for a message that was a step in signing in."""
    commands: list[tuple[type, Event]] | None = None
    """Each with what was waited for when it came. None until the message has been read."""
    several: bool = False
    """The message held more than one request."""
    calls: list[ToolCall] = field(default_factory=list)
    citations: list[Citation] = field(default_factory=list)
    offer: Offer | None = None
    attempt: tuple[str, OfferStatus] | None = None
    interpreting: Interpreting | None = None
    """None when the local interpreter is the only one."""
    spent: Spent = field(default_factory=Spent)
    silent: bool = False

    def __post_init__(self) -> None:
        setup, incoming = self.setup, self.incoming
        self.customer_id, self.now = self.conversation.customer_id, setup.clock()
        self.pack = setup.localized.pack
        self.language = self.pack.code if setup.languages.are_named else None
        self.dialogue = DialogueState.from_json(self.conversation.memory)
        self.situation = Situation(self.customer_id is not None, bool(setup.identity), setup.limits.tries)
        self.given = incoming.given(self.message) if incoming.given else None
        self.drafting = incoming.live is not None

    @property
    def is_stale(self) -> bool:
        """The caller says that the message answers an older reply than the last."""
        return self.incoming.reply_to not in (None, self.conversation.turns)

    @property
    def setting(self) -> Setting:
        return Setting(self.now, self.setup.formats.locale, self.pack)

    def advance(self, event: Event | Outcome) -> None:
        self.dialogue = advance(self.dialogue, event, self.situation)

    async def ask_model(self, model: ModelClient, prompt: Prompt, meter: Meter, trace: dict[str, Any]) -> Completion:
        """Adds what it spends to the turn. Raises ModelUnavailable."""
        before = meter.calls
        try:
            completion = await model.ask(prompt, self.driver, meter)
        finally:
            self.spent.calls += meter.calls - before
        self.spent.add(completion)
        usage = {name: getattr(completion, name) for name in ("input_tokens", "output_tokens", "cost")}
        trace.setdefault("model_usage", []).append({"job": prompt.job, **usage})
        if completion.cut_off:  # asking again would end the same way
            fix = "Raise the Model's max_tokens, which reasoning also uses up, or check the provider's content filter."
            log(logging.ERROR, "model_cut_off", conversation=self.conversation.id, job=prompt.job, fix=fix)
            raise ModelUnavailable("the model's output was cut off")
        return completion

    def say(self, name: str, **values: Any) -> list[Sentence]:
        """Some of the fixed wording."""
        text = getattr(self.setup.wording, name)
        return template(text, self.pack).fill(values, self.setup.formats, f"wording.{name}")
