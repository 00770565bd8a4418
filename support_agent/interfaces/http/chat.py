"""What a customer's browser calls. Its token opens one conversation, and it sees no trace, tool or decision."""

import ipaddress
from contextlib import suppress
from datetime import datetime
from typing import Annotated, Literal, Self, TypeVar

from fastapi import APIRouter, Response
from pydantic import BaseModel, StringConstraints

from support_agent.core.intent import SMALL_TALK
from support_agent.core.records import Exchange
from support_agent.core.turn import Button, Citation, RelatedPage, State, Turn
from support_agent.dialogue.state import DialogueState, ForIdentity
from support_agent.interfaces.http.bodies import After, Body, Feedback, Id, MessageBody
from support_agent.interfaces.http.pages import address_of
from support_agent.interfaces.http.problems import unauthorized
from support_agent.interfaces.http.routing import Call, OpenRoute
from support_agent.storage.codes import Codes

ENDED = "This conversation has ended. Start a new one."
Source = TypeVar("Source", Citation, RelatedPage)


class BrowserRoute(OpenRoute):
    async def admit(self, call: Call) -> None:
        if call.method == "POST":
            limit = call.service.settings.address_messages_per_minute
            await call.service.per_minute.hit(network_of(call), limit, "messages a minute from an address")


class TokenRoute(BrowserRoute):
    scheme = "chatToken"

    async def admit(self, call: Call) -> None:
        await super().admit(call)
        service, conversation_id = call.service, call.path_params["conversation_id"]
        lapsed_will_do = call.method == "DELETE"  # because the host could renew it
        if not conversation_id.isprintable() or not await service.offload(
            service.tokens.opens, conversation_id, call.bearer, even_expired=lapsed_will_do
        ):
            raise unauthorized(ENDED)


opening = APIRouter(prefix="/chat/conversations", tags=["chat page"], route_class=BrowserRoute)
router = APIRouter(prefix="/chat/conversations/{conversation_id}", tags=["chat page"], route_class=TokenRoute)


class ChatSession(BaseModel):
    conversation_id: str
    token: str


class NextToken(Body):
    next_token: Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_-]{32,128}$")] | None = None
    """Random. It replaces the token if this signs the customer in, so a lost response doesn't lose the conversation."""


class ChatMessage(MessageBody, NextToken):
    pass


class CustomerTurn(BaseModel):
    state: State
    reply: str
    number: int
    language: str | None
    choices: list[Button]
    citations: list[Citation]
    related: list[RelatedPage]

    @classmethod
    def of(cls, turn: Turn, call: Call) -> Self:
        def linked(sources: list[Source]) -> list[Source]:
            agent = call.service.agent
            return [each.model_copy(update={"url": each.url or address_of(each.page, agent)}) for each in sources]

        return cls.model_validate(dict(turn) | {"citations": linked(turn.citations), "related": linked(turn.related)})


class TranscriptLine(BaseModel):
    number: int
    at: datetime
    author: Literal["agent", "operator"]
    message: str
    message_id: str | None
    turn: CustomerTurn
    asks_feedback: bool
    helpful: bool | None

    @classmethod
    def of(cls, exchange: Exchange, call: Call) -> Self:
        turn = exchange.turn
        is_answer = turn.state is State.ANSWERED and turn.intent not in (None, SMALL_TALK) and bool(turn.reply)
        return cls.model_validate(dict(exchange) | {"turn": CustomerTurn.of(turn, call), "asks_feedback": is_answer})


class Transcript(BaseModel):
    signed_in: bool
    awaits_sign_in: bool
    awaits_code: bool
    has_ticket: bool
    taken_over: bool
    since: int
    """The lines up to this number were for another account, and are no longer shown."""
    lines: list[TranscriptLine]


@opening.post("", status_code=201)
async def open_chat(call: Call) -> ChatSession:
    """An anonymous conversation, and the token that opens it."""
    service = call.service
    conversation = await service.agent.astart()
    token = await service.offload(service.tokens.issue, conversation.id, service.settings.token_seconds)
    return ChatSession(conversation_id=conversation.id, token=token)


@router.post("/messages")
async def chat_message(call: Call, conversation_id: Id, body: ChatMessage, response: Response) -> CustomerTurn:
    service, settings = call.service, call.service.settings

    async def is_anonymous() -> bool:
        return (await service.offload(service.agent.conversation, conversation_id)).customer_id is None

    was_anonymous = await is_anonymous()
    turn = await service.respond(conversation_id, body, response.headers)
    if was_anonymous and not await is_anonymous():
        token = body.next_token or call.bearer
        await service.offload(service.tokens.renew, conversation_id, call.bearer, token, settings.token_seconds)
        response.headers["Signed-In"] = "true"
    elif was_anonymous and turn.ticket:  # the browser may be their only way to the answer
        await service.offload(service.tokens.renew, conversation_id, call.bearer, call.bearer, settings.waiting_seconds)
    return CustomerTurn.of(turn, call)


@router.get("/messages")
async def chat_transcript(call: Call, conversation_id: Id, after: After = 0) -> Transcript:
    """The page polls this, which is how a person's replies reach it."""
    service, sign_in = call.service, call.service.code_sign_in()

    def read() -> Transcript:
        conversation = service.agent.conversation(conversation_id)
        anonymous, seen = conversation.customer_id is None, max(after, conversation.account_since)
        exchanges = service.agent.history(conversation_id, after=seen) if conversation.turns > seen else []
        code = Codes(service.database, sign_in).last(conversation_id) if sign_in and anonymous else None
        return Transcript(
            signed_in=not anonymous,
            awaits_sign_in=anonymous and isinstance(DialogueState.from_json(conversation.memory).waiting, ForIdentity),
            awaits_code=code is not None and code.is_live,
            has_ticket=conversation.ticket_id is not None,
            taken_over=conversation.taken_over,
            since=conversation.account_since,
            lines=[TranscriptLine.of(exchange, call) for exchange in exchanges],
        )

    return await service.offload(read)


@router.post("/feedback", status_code=204)
async def chat_feedback(call: Call, conversation_id: Id, body: Feedback) -> None:
    await call.service.offload(call.service.agent.feedback, conversation_id, body.number, helpful=body.helpful)


@router.delete("/token", status_code=204)
async def sign_out(call: Call, conversation_id: Id) -> None:
    """No browser can open this conversation again."""
    await call.service.offload(call.service.tokens.end, conversation_id)


def network_of(call: Call) -> str:
    """An IPv6 client has a whole /64 to pick addresses from."""
    host = call.client.host if call.client else ""
    with suppress(ValueError):
        address = ipaddress.IPv6Address(host)
        return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
    return host
