"""Conversations, for the host's backend. An id may hold slashes, hence `:path`."""

from contextlib import suppress
from typing import Annotated, Any, Self

from fastapi import APIRouter, Response
from pydantic import BaseModel, ConfigDict, Field, model_validator
from starlette.datastructures import MutableHeaders

from support_agent.core.errors import IdentityMismatch
from support_agent.core.records import Conversation
from support_agent.core.turn import Turn
from support_agent.interfaces.http.bodies import Body, BodyId, Email, Feedback, Id, MessageBody
from support_agent.interfaces.http.problems import Problem
from support_agent.interfaces.http.routing import Call, KeyRoute
from support_agent.machine.signing_in import SignInUnavailable
from support_agent.storage.bindings import bind, is_bound_to

router = APIRouter(prefix="/v1/conversations", tags=["conversations"], route_class=KeyRoute)


class MembershipBody(Body):
    """What is left out stays as it is, but no role moves to another account."""

    account_id: BodyId | None = None
    """The account that the customer acts for."""
    roles: Annotated[list[BodyId], Field(max_length=100)] | None = None
    """Their roles in it."""

    @property
    def membership(self) -> dict[str, Any]:
        return self.model_dump(include={"account_id", "roles"}, exclude_unset=True)


class StartBody(MembershipBody):
    model_config = ConfigDict(json_schema_extra={"examples": [{"customer_email": "ada@example.com"}]})

    customer_id: BodyId | None = None
    """The host vouches for this customer."""
    customer_email: Email | None = None
    """Binds the conversation to this address, and verifies nothing."""
    conversation_id: BodyId | None = None
    """The host's own thread id, to get or create."""
    language: Id | None = None
    """One of the agent's languages, which no message then changes. Without it, the agent detects one."""

    @model_validator(mode="after")
    def _one_at_most(self) -> Self:
        if self.customer_id and self.customer_email:
            raise ValueError("send customer_id or customer_email, not both")
        if (self.account_id or self.roles) and not self.customer_id:
            raise ValueError("account_id and roles need a customer_id")
        return self


class CustomerMessage(MessageBody):
    customer_id: BodyId | None = None
    """If given, it must be the conversation's customer. Null says that nobody is signed in."""


class VerifyBody(MembershipBody):
    model_config = ConfigDict(json_schema_extra={"examples": [{"email": "ada@example.com"}]})

    email: Email | None = None
    customer_id: BodyId | None = None

    @model_validator(mode="after")
    def _exactly_one(self) -> Self:
        if bool(self.email) == bool(self.customer_id):
            raise ValueError("send either email or customer_id")
        return self


class ConversationStatus(BaseModel):
    conversation_id: str
    customer_id: str | None
    account_id: str | None
    roles: list[str]
    account_since: int
    verified: bool
    taken_over: bool
    operator: str | None
    turns: int
    ticket_id: str | None
    language: str | None

    @classmethod
    def of(cls, conversation: Conversation, **more: object) -> Self:
        known = {"conversation_id": conversation.id, "verified": conversation.customer_id is not None}
        return cls.model_validate(conversation._asdict() | known | more)


class VerifiedStatus(ConversationStatus):
    turn: Turn | None


@router.post("", status_code=201)
async def start_conversation(call: Call, body: StartBody | None = None) -> ConversationStatus:
    """With neither a customer nor an address, it is anonymous."""
    service, wanted = call.service, body or StartBody()
    holder = None
    if wanted.customer_email:
        with suppress(Problem, SignInUnavailable):  # only erasure needs it, so a conversation starts without it
            holder = await service.find_customer(wanted.customer_email)

    def start() -> Conversation:
        email, own_id = wanted.customer_email, wanted.conversation_id
        if email and own_id and is_bound_to(service.database, own_id, email):
            return service.agent.conversation(own_id)  # which may be verified by now
        conversation = service.agent.start(
            wanted.customer_id, **wanted.membership, id=own_id, language=wanted.language or ...
        )
        if email:
            bind(service.database, conversation.id, email, holder)
            if not is_bound_to(service.database, conversation.id, email):
                raise IdentityMismatch
        return conversation

    return ConversationStatus.of(await service.offload(start))


@router.post("/{conversation_id:path}/messages", response_model=Turn)
async def send_message(call: Call, conversation_id: Id, body: CustomerMessage) -> Response:
    """Answer the customer's message. An escalation is a 200."""
    customer_id = body.customer_id if "customer_id" in body.model_fields_set else ...
    headers = MutableHeaders()
    turn = await call.service.respond(conversation_id, body, headers, customer_id)
    return Response(turn.model_dump_json(), headers=headers, media_type="application/json")


@router.post("/{conversation_id:path}/verify")
async def verify(call: Call, conversation_id: Id, body: VerifyBody) -> VerifiedStatus:
    """The host vouches for who is in this conversation, or changes their account or roles.

    `turn` answers the request that was waiting, if any.
    """
    service, customer_id = call.service, body.customer_id
    await service.offload(service.agent.conversation, conversation_id)
    if body.email:
        if await service.offload(is_bound_to, service.database, conversation_id, body.email) is False:
            raise Problem("identity-mismatch", "This conversation is bound to another address. Start a new one.")
        customer_id = await service.find_customer(body.email)
    if customer_id is None:
        raise Problem("unknown-customer", "No customer has this email address.")
    turn = await service.identify(conversation_id, customer_id, **body.membership)
    return VerifiedStatus.of(await service.offload(service.agent.conversation, conversation_id), turn=turn)


@router.post("/{conversation_id:path}/feedback", status_code=204)
async def feedback(call: Call, conversation_id: Id, body: Feedback) -> None:
    """Store with a turn whether its answer helped."""
    await call.service.offload(call.service.agent.feedback, conversation_id, body.number, helpful=body.helpful)
