"""Signing a browser in: by a code in a form, or by the token that the widget's host signed."""

import time
from typing import Annotated

import jwt
from fastapi import APIRouter, BackgroundTasks
from pydantic import BaseModel, Field, StringConstraints, ValidationError

from support_agent.core.sign_in import SignIn
from support_agent.interfaces.http.bodies import Body, BodyId, Email, Id
from support_agent.interfaces.http.chat import (
    ENDED,
    BrowserRoute,
    ChatSession,
    CustomerTurn,
    NextToken,
    TokenRoute,
    network_of,
)
from support_agent.interfaces.http.problems import Problem, rate_limited, unauthorized
from support_agent.interfaces.http.routing import Call
from support_agent.interfaces.http.shown_sign_in import ShownSignIn
from support_agent.language.contact import digits_of
from support_agent.machine.signing_in import send_code
from support_agent.storage.codes import Codes

_LEEWAY_SECONDS = 5


class LapsedTokenRoute(BrowserRoute):
    """The route checks the token itself."""

    scheme = "chatToken"


_PREFIX = "/chat/conversations/{conversation_id}"
router = APIRouter(prefix=_PREFIX, tags=["chat page"], route_class=TokenRoute)
vouching = APIRouter(prefix=_PREFIX, tags=["chat page"], route_class=LapsedTokenRoute)


class CodeRequest(Body):
    email: Email


class CodeSent(BaseModel):
    expires_in: float
    demo_code: str | None = None


class Guess(NextToken):
    code: Annotated[str, StringConstraints(max_length=64)]


class Vouched(NextToken):
    host_token: Annotated[str, StringConstraints(max_length=8192)]


class HostClaims(BaseModel):
    sub: BodyId
    exp: float
    account_id: BodyId | None = None
    roles: Annotated[list[BodyId], Field(max_length=100)] = []


class SignedIn(ChatSession):
    turn: CustomerTurn | None


@router.post("/code", status_code=202, response_model_exclude_none=True)
async def request_code(call: Call, conversation_id: Id, body: CodeRequest, later: BackgroundTasks) -> CodeSent:
    """Send a one-time code. The response is the same whether or not the address is a customer's."""
    service, sign_in = call.service, _sign_in(call)
    codes = Codes(service.database, sign_in)
    if (await service.offload(service.agent.conversation, conversation_id)).customer_id is not None:
        raise Problem("identity-mismatch", "You are already signed in. Start a new conversation to change account.")
    if seconds := await service.offload(codes.seconds_to_wait, conversation_id):
        raise rate_limited(f"{sign_in.codes_per_hour} codes an hour in a conversation", seconds)
    customer_id = await service.find_customer(body.email)
    code, needs_mail = await service.offload(codes.issue, conversation_id, body.email, customer_id, network_of(call))
    if customer_id is not None and needs_mail:  # after the response, whose timing would tell that the address is known
        later.add_task(send_code, sign_in, body.email, code, service.agent.options.limits.write_seconds)
    return CodeSent(expires_in=sign_in.code_seconds, demo_code=code if isinstance(sign_in, ShownSignIn) else None)


@router.post("/sign-in")
async def sign_in_with_code(call: Call, conversation_id: Id, body: Guess) -> SignedIn:
    """The new token replaces the old one. `turn` answers the request that was waiting, if any."""
    service, settings = call.service, call.service.settings
    codes = Codes(service.database, _sign_in(call))
    guess = codes.seal(conversation_id, digits_of(body.code))
    if (customer_id := await service.offload(codes.redeem, conversation_id, guess)) is None:
        tries = settings.code_guesses
        raise Problem("wrong-code", f"That code is wrong or has expired. After {tries} tries, ask for a new one.")
    token = await _renewed(call, conversation_id, body.next_token, settings.token_seconds)
    turn = await service.identify(conversation_id, customer_id)
    return SignedIn(conversation_id=conversation_id, token=token, turn=CustomerTurn.of(turn, call) if turn else None)


@vouching.post("/vouch")
async def sign_in_with_host_token(call: Call, conversation_id: Id, body: Vouched) -> SignedIn:
    """The host says who is there. It renews the browser's token for the same customer, even one that has expired."""
    service = call.service
    if not await service.offload(service.tokens.opens, conversation_id, call.bearer, even_expired=True):
        raise unauthorized(ENDED)
    claims = _claims(call, body.host_token)
    owner = (await service.offload(service.agent.conversation, conversation_id)).customer_id
    if owner is None and not await service.offload(service.tokens.opens, conversation_id, call.bearer):
        raise unauthorized(ENDED)
    if owner not in (None, claims.sub):
        raise Problem("identity-mismatch", "This conversation is another customer's. Start a new one.")
    token = call.bearer if owner else body.next_token
    token = await _renewed(call, conversation_id, token, service.settings.widget_seconds)
    # The host's lookup is asked at every message, so it has the last word.
    looked_up = service.sign_in and service.sign_in.find_account
    membership = {} if looked_up else {"account_id": claims.account_id, "roles": claims.roles}
    turn = await service.identify(conversation_id, claims.sub, **membership)
    return SignedIn(conversation_id=conversation_id, token=token, turn=CustomerTurn.of(turn, call) if turn else None)


async def _renewed(call: Call, conversation_id: str, token: str | None, seconds: float) -> str:
    if renewed := await call.service.offload(call.service.tokens.renew, conversation_id, call.bearer, token, seconds):
        return renewed
    raise unauthorized(ENDED)


def _claims(call: Call, token: str) -> HostClaims:
    settings = call.service.settings
    if settings.widget_secret is None:
        raise Problem("not-configured", "To take a host's token, set SUPPORT_AGENT_HTTP__WIDGET_SECRET.")
    try:
        key = jwt.Key.from_secret(settings.widget_secret.get_secret_value(), "HS256")
        encoded = token.encode(errors="replace")
        # An id may be a number, which the standard doesn't allow.
        claims = HostClaims(**jwt.decode(encoded, key, ["HS256"], {"verify_sub": False}, leeway=_LEEWAY_SECONDS))
    except jwt.InvalidTokenError as error:
        raise Problem("wrong-host-token", f"The host's token was refused: {type(error).__name__}.") from None
    except ValidationError as error:
        raise Problem("wrong-host-token", f"The host's token needs a valid `{error.errors()[0]['loc'][0]}`.") from None
    if claims.exp > time.time() + settings.widget_seconds + _LEEWAY_SECONDS:
        raise Problem("wrong-host-token", f"The host's token may last {settings.widget_seconds:g} seconds at most.")
    return claims


def _sign_in(call: Call) -> SignIn:
    if sign_in := call.service.code_sign_in():
        return sign_in
    raise Problem("not-configured", "Sign-in by code isn't set up here.")
