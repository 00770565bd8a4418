"""An async FastAPI app with its own sign-in, and the agent as one of its routes.

Run `uvicorn examples.fastapi_app:app` (it needs the http extra), open /docs and sign in as sam, password "demo".
"""

import hashlib
import secrets
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Annotated

from fastapi import Body, Cookie, Depends, FastAPI, HTTPException, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel

from support_agent import Access, Agent, Context, Decision, Intent, Turn, tool


class Subscription(BaseModel):
    username: str
    plan: str
    paid_until: date
    renews: bool = True


def hashed(username: str, password: str) -> bytes:
    return hashlib.scrypt(password.encode(), salt=username.encode(), n=2**14, r=8, p=1)


# These stand in for your database.
PASSWORDS = {name: hashed(name, "demo") for name in ("sam", "kim")}
SUBSCRIPTIONS = {
    "sam": Subscription(username="sam", plan="Team", paid_until=date.today() + timedelta(days=12)),
    "kim": Subscription(username="kim", plan="Solo", paid_until=date.today() + timedelta(days=3)),
}


@tool(access=Access.CUSTOMER, owner="username")
async def get_subscription(ctx: Context) -> Subscription | None:
    return SUBSCRIPTIONS.get(ctx.customer_id)


@tool(access=Access.CUSTOMER, owner="username", writes=True)
async def stop_renewal(ctx: Context) -> Subscription:
    SUBSCRIPTIONS[ctx.customer_id].renews = False
    return SUBSCRIPTIONS[ctx.customer_id]


def may_cancel(subscription: Subscription) -> Decision:
    if not subscription.renews:
        return Decision.deny("already")
    return Decision.offer("confirm", stop_renewal, done="done")


cancel = Intent(
    name="cancel_subscription",
    examples=["cancel my subscription", "stop my plan from renewing", "I don't want to pay any more"],
    plan=[get_subscription],
    policy=may_cancel,
    writes=[stop_renewal],
    replies={
        "confirm": "I can cancel your {subscription.plan} plan. You would keep it until {subscription.paid_until}.",
        "done": "Your {subscription.plan} plan is cancelled, and ends on {subscription.paid_until}.",
        "already": "Your {subscription.plan} plan is already cancelled.",
    },
)

agent = Agent(intents=[cancel], store="memory")
app = FastAPI()


@dataclass
class Session:
    conversation_id: str
    username: str | None = None


SESSIONS: dict[str, Session] = {}
Token = Annotated[str, Cookie(include_in_schema=False)]
Text = Annotated[str, Body(embed=True)]


def remember(session: Session, response: Response) -> Session:
    token = secrets.token_urlsafe()
    SESSIONS[token] = session
    response.set_cookie("token", token, httponly=True, samesite="strict")
    return session


def current_session(response: Response, token: Token = "") -> Session:
    """The browser holds only a token, so it can choose neither its conversation nor its customer."""
    return SESSIONS.get(token) or remember(Session(agent.start().id), response)


def for_browser(turn: Turn | None) -> dict[str, object] | None:
    """The rest of a Turn is for operators."""
    return turn.model_dump(include={"state", "reply", "citations"}) if turn else None


@app.post("/chat")
async def chat(message: Text, session: Annotated[Session, Depends(current_session)]):
    return for_browser(await agent.arespond(session.conversation_id, message, customer_id=session.username))


@app.post("/sign-in")
async def sign_in(username: Text, password: Text, response: Response, token: Token = ""):
    """Returns the answer to any request that was waiting for sign-in."""
    if not secrets.compare_digest(await run_in_threadpool(hashed, username, password), PASSWORDS.get(username, b"")):
        raise HTTPException(401, "Wrong username or password.")
    before = SESSIONS.pop(token, None)  # the token from before sign-in stops working
    if before and before.username in (None, username):
        conversation = await agent.aidentify(before.conversation_id, username)
    else:
        conversation = await agent.astart(username)
    remember(Session(conversation.id, username), response)
    return for_browser(await agent.aresume(conversation.id))
