"""The front door."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from datetime import UTC, datetime
from pathlib import Path
from types import EllipsisType
from typing import TYPE_CHECKING, Any, Self

from support_agent.core.commands import AskDocs, Fill
from support_agent.core.drivers import AsyncDriver, Driver, finish
from support_agent.core.errors import ConfigError, IdentityMismatch, InvalidInput
from support_agent.core.ids import checked_id, optional_id
from support_agent.core.intent import IdentityCheck, Intent
from support_agent.core.limits import Limits
from support_agent.core.records import Conversation, new_id
from support_agent.core.sign_in import SignIn
from support_agent.core.tool import AnyTool
from support_agent.core.turn import Turn
from support_agent.dialogue.state import DialogueState, ForIdentity
from support_agent.language.wording import Wording
from support_agent.machine.incoming import Incoming, checked_incoming
from support_agent.machine.membership import Membership
from support_agent.machine.store import DestinationChoice, OpeningHours
from support_agent.wiring.back_office import BackOffice
from support_agent.wiring.options import Options
from support_agent.wiring.seam import Seam

if TYPE_CHECKING:
    from support_agent.knowledge.ingest import Progress, Summary
    from support_agent.knowledge.sources import CrawlLimits
    from support_agent.machine.docs import DocsChoice
    from support_agent.machine.interpreting import InterpreterChoice
    from support_agent.machine.models import JudgeChoice, ModelChoice, OnRejected
    from support_agent.providers.embedders import EmbedderChoice


class Agent(BackOffice):
    """A support agent. Building one checks all of its wiring; one instance serves any number of threads and tasks."""

    def __init__(
        self,
        *,
        intents: Sequence[Intent],
        store: str,
        deps: Any = None,
        docs: DocsChoice = None,
        examples: Mapping[str, Sequence[str]] | None = None,
        embedder: EmbedderChoice = None,
        interpreter: InterpreterChoice = None,
        identity: IdentityCheck | None = None,
        model: ModelChoice = None,
        judge: JudgeChoice = True,
        tone: str = "warm, plain and brief",
        on_rejected: OnRejected = "escalate",
        destinations: Sequence[DestinationChoice] = (),
        hours: OpeningHours | None = None,
        wording: Wording | None = None,
        languages: Sequence[str] = (),
        translations: str | Path | None = None,
        locale: str = "en_GB",
        timezone: str = "UTC",
        limits: Limits | None = None,
        clock: Callable[[], datetime] = lambda: datetime.now(UTC),
        screening: bool = True,
        stand_ins: Mapping[str, Callable[..., Any]] | None = None,
    ) -> None:
        if isinstance(intents, Intent):
            raise ConfigError("intents= takes a list, even of one.")
        self.options = Options(
            intents=tuple(intents),
            store=store,
            deps=deps,
            docs=docs,
            examples=examples or {},
            embedder=embedder,
            interpreter=interpreter,
            identity=identity,
            model=model,
            judge=judge,
            tone=tone,
            on_rejected=on_rejected,
            destinations=destinations,
            hours=hours,
            wording=wording or Wording(),
            languages=languages or (),
            translations=translations,
            locale=locale,
            timezone=timezone,
            limits=limits or Limits(),
            clock=clock,
            screening=screening,
            stand_ins=stand_ins or {},
        )
        self.seam, self._async = Seam(self.options), AsyncDriver()

    def copy(self, **changes: Any) -> Agent:
        """A new agent with these options changed, such as `store="memory"` for a test."""
        return Agent(**{**vars(self.options), **changes})

    @property
    def tools(self) -> list[AnyTool]:
        return self.seam.registry.tools

    @property
    def deps(self) -> Any:
        return self.options.deps

    def start(
        self,
        customer_id: str | None = None,
        *,
        id: str | None = None,
        channel: str | None = None,
        language: str | EllipsisType | None = ...,
        account_id: str | EllipsisType | None = ...,
        roles: Collection[str] | None = None,
    ) -> Conversation:
        """Begin a conversation, or with `id`, get that one or create it. The host vouches as in `identify`.

        No message changes a `language` that is set here. With None, it is detected again.
        """
        customer_id, membership = optional_id("customer_id", customer_id), Membership.of(account_id, roles)
        if customer_id is None and membership.grants_anything:
            raise InvalidInput("An account and roles belong to a signed-in customer. Pass customer_id too.")
        conversation_id = optional_id("id", id) or new_id("con")
        channel = optional_id("channel", channel)
        language = language if language in (None, ...) else self.seam.languages.checked(language)
        conversation = self._store.conversations.start(conversation_id, customer_id, self.seam.clock(), channel)
        if conversation.customer_id != customer_id:
            raise IdentityMismatch(
                "A conversation with this id exists and isn't that customer's. If it is anonymous, call identify()."
            )
        if language is not ... and language != (conversation.language if conversation.language_is_set else None):
            conversation = self._store.conversations.set_language(conversation_id, language)
        return membership.apply(self._store.conversations, conversation)

    async def astart(self, customer_id: str | None = None, **options: Any) -> Conversation:
        return await self._async.offload(lambda: self.start(customer_id, **options))

    def conversation(self, conversation_id: str) -> Conversation:
        return self._store.conversations.load(checked_id("conversation_id", conversation_id))

    def identify(
        self,
        conversation_id: str,
        customer_id: str,
        *,
        account_id: str | EllipsisType | None = ...,
        roles: Collection[str] | None = None,
    ) -> Conversation:
        """Turn an anonymous conversation into this customer's. It can never become anyone else's.

        Call it again to change their account or roles. What is left out stays, but no role moves to another account.
        """
        customer_id, membership = checked_id("customer_id", customer_id), Membership.of(account_id, roles)
        conversation = self._store.conversations.identify(checked_id("conversation_id", conversation_id), customer_id)
        if conversation.customer_id != customer_id:
            raise IdentityMismatch("This conversation already belongs to another customer. Start a new one.")
        return membership.apply(self._store.conversations, conversation)

    async def aidentify(self, conversation_id: str, customer_id: str, **membership: Any) -> Conversation:
        return await self._async.offload(lambda: self.identify(conversation_id, customer_id, **membership))

    def respond(
        self,
        conversation_id: str,
        message: str,
        *,
        customer_id: str | EllipsisType | None = ...,
        message_id: str | None = None,
        reply_to: int | None = None,
        sign_in: SignIn | None = None,
        draft: bool = False,
        live: Collection[str] = (),
    ) -> Turn:
        """Answer a message. A `message_id` that this conversation has seen returns the first turn again.

        `customer_id`, if given, must be the conversation's: `None` says that the visitor is signed out.
        `reply_to` is the number of the turn that the message answers. A yes to any but the last writes nothing.
        With `sign_in`, an anonymous customer can sign in by typing their address, and then the code that it is sent.
        With `draft`, nothing is said, written or handed over, except for the intents in `live`: see `Turn.draft`.
        """
        answered = self.seam.live_intents(live, draft=draft)
        incoming = checked_incoming(conversation_id, message, customer_id, message_id, reply_to, sign_in, answered)
        return finish(self.seam.take_turn(self.seam.sync_driver, incoming))

    async def arespond(
        self,
        conversation_id: str,
        message: str,
        *,
        customer_id: str | EllipsisType | None = ...,
        message_id: str | None = None,
        reply_to: int | None = None,
        sign_in: SignIn | None = None,
        draft: bool = False,
        live: Collection[str] = (),
    ) -> Turn:
        answered = self.seam.live_intents(live, draft=draft)
        incoming = checked_incoming(conversation_id, message, customer_id, message_id, reply_to, sign_in, answered)
        return await self.seam.take_turn(self._async, incoming)

    def resume(self, conversation_id: str) -> Turn | None:
        """After `identify`, answer the request that was waiting for it, if any. The next message does this too."""
        return finish(self._resume(self.seam.sync_driver, conversation_id))

    async def aresume(self, conversation_id: str) -> Turn | None:
        return await self._resume(self._async, conversation_id)

    def ask(self, question: str, *, id: str | None = None) -> Turn:
        """Answer one question from the docs, in a new anonymous conversation. Asking again with its `id` is free."""
        return finish(self._ask(self.seam.sync_driver, question, id))

    async def aask(self, question: str, *, id: str | None = None) -> Turn:
        return await self._ask(self._async, question, id)

    def ingest(
        self,
        source: str | Path,
        *,
        embedder: EmbedderChoice = "auto",
        rebuild: bool = False,
        base_url: str | None = None,
        crawl: CrawlLimits | None = None,
        prune: bool = False,
        progress: Progress | None = None,
    ) -> Summary:
        """Bring the store's docs up to date with a file, a folder or a site."""
        return self.seam.docs.ingester.ingest(
            source, embedder=embedder, rebuild=rebuild, base_url=base_url, crawl=crawl, prune=prune, progress=progress
        )

    def forget(self, source: str | Path) -> list[str]:
        """Remove the pages that came from a source, and return their names."""
        return self.seam.docs.ingester.forget(source)

    def close(self) -> None:
        self._async.close()
        self.seam.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    async def _resume(self, driver: Driver, conversation_id: str) -> Turn | None:
        conversation = await driver.offload(self.conversation, conversation_id)
        waiting = DialogueState.from_json(conversation.memory).waiting
        if conversation.customer_id is None or not isinstance(waiting, ForIdentity):
            return None
        return await self.seam.take_turn(driver, Incoming(conversation.id, "", given=Fill))

    async def _ask(self, driver: Driver, question: str, conversation_id: str | None) -> Turn:
        await driver.offload(self.seam.docs.require_docs)
        conversation = await driver.offload(lambda: self.start(id=conversation_id))
        incoming = checked_incoming(conversation.id, question, message_id=None if conversation_id is None else "ask")
        return await self.seam.take_turn(driver, incoming._replace(given=AskDocs))
