"""Signing in by typing an address, and then the code that was sent to it. No interpreter sees either message.

Mail is sent and guesses are spent once for a message, so this comes before the turn, which may run more than once.
"""

import asyncio
import inspect
import logging
import math
import re
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from contextvars import copy_context
from dataclasses import dataclass, field
from typing import Any

from support_agent.core.commands import Fill
from support_agent.core.drivers import Driver
from support_agent.core.errors import ConfigError
from support_agent.core.forking import ThreadPool
from support_agent.core.log import log
from support_agent.core.records import Conversation
from support_agent.core.sign_in import SignIn
from support_agent.dialogue.state import DialogueState, ForIdentity, ForSlot
from support_agent.language.contact import NUMBER, digits_of, email_in
from support_agent.language.mail import read_letter
from support_agent.machine.membership import Membership
from support_agent.machine.run import Run, Setup
from support_agent.storage.bindings import is_bound_to
from support_agent.storage.codes import Codes
from support_agent.storage.database import Database

SEALED = re.compile(r"\[code ([0-9a-f]{64})\]")
_MOST_WORDS = 12
# Not the loop's own pool, which a mail server that hangs would fill.
_POOL = ThreadPool(32, "support-agent-sign-in")
_sending: set[asyncio.Task[None]] = set()


class SignInUnavailable(Exception):
    """One of the host's functions failed, which has been logged."""


@dataclass(frozen=True, slots=True)
class SignInStep:
    """What a message did towards signing in: the wording that says so, and its values."""

    wording: str
    values: dict[str, Any] = field(default_factory=dict)


def sealed(database: Database, sign_in: SignIn, conversation: Conversation, message: str) -> str:
    """With any code in a form that only this conversation can use. A queue may keep that until the turn."""
    if not NUMBER.search(message):
        return message
    codes = Codes(database, sign_in)
    issued, anonymous = codes.last(conversation.id), conversation.customer_id is None
    waiting = DialogueState.from_json(conversation.memory).waiting
    live = anonymous and issued is not None and issued.is_live
    expected = anonymous and (isinstance(waiting, ForIdentity) or (issued and not isinstance(waiting, ForSlot)))

    def hidden(number: re.Match[str]) -> str:
        digits = digits_of(number[0])
        seal = codes.seal(conversation.id, digits)
        fits = min(abs(len(digits) - length) for length in (sign_in.code_digits, sign_in.shared_digits)) <= 1
        is_guess = fits and (live or (expected and number[0] == message.strip()))
        return f"[code {seal}]" if is_guess or (issued and issued.matches(seal)) else number[0]

    return NUMBER.sub(hidden, message)


async def without_code(
    setup: Setup, driver: Driver, sign_in: SignIn, conversation: Conversation, message: str
) -> tuple[str, str | None]:
    """The message as it may be stored, and the first code that it held, sealed."""
    if not (sign_in.send_code and sign_in.secret):
        raise ConfigError("sign_in= takes SignIn(find_customer=..., send_code=..., secret=...), with a long secret.")
    if NUMBER.search(message):
        message = await driver.offload(sealed, setup.store.database, sign_in, conversation, message)
    guess = SEALED.search(message)
    return SEALED.sub(lambda _: setup.wording.code_removed, message), guess[1] if guess else None


async def take_step(
    setup: Setup, driver: Driver, sign_in: SignIn, conversation: Conversation, message: str, guess: str | None
) -> SignInStep | None:
    """None if the message is no part of signing in."""
    if conversation.customer_id is not None and not guess:
        return None
    database, limit = setup.store.database, setup.limits.read_seconds
    codes = Codes(database, sign_in)
    waits = isinstance(waiting := DialogueState.from_json(conversation.memory).waiting, ForIdentity)
    if conversation.customer_id is not None:  # a code again, perhaps because the turn that took it was never stored
        is_only_a_code = message.strip() == setup.speaking(None).wording.code_removed
        return SignInStep("signed_in") if waits or is_only_a_code else None
    if guess or (waits and message.strip().isdecimal() and not setup.identity):
        if customer_id := guess and await driver.offload(codes.redeem, conversation.id, guess):
            await driver.offload(setup.store.conversations.identify, conversation.id, customer_id)
            return SignInStep("signed_in")
        issued = await driver.offload(codes.last, conversation.id)
        return SignInStep("code_wrong" if issued and issued.is_live else "code_spent")
    letter = read_letter(message, pack=setup.pack)
    if not (email := email_in(letter.body)) or setup.interpreters.local.matter_for_a_person(letter):
        return None
    alone = letter.body.strip(" .") == email and not conversation.ticket_id and not isinstance(waiting, ForSlot)
    if setup.identity or not (alone or (waits and len(letter.body.split()) <= _MOST_WORDS)):
        return None
    if await driver.offload(is_bound_to, database, conversation.id, email) is False:
        return SignInStep("other_address")
    if seconds := await driver.offload(codes.seconds_to_wait, conversation.id):
        return SignInStep("code_limit", {"minutes": max(2, math.ceil(seconds / 60))})
    try:
        customer_id = await driver.wait(lambda: find_customer(sign_in, email, limit), limit + 1)
    except SignInUnavailable:
        return SignInStep("sign_in_unavailable")
    again = await driver.offload(codes.last, conversation.id)
    code = await driver.offload(codes.issue, conversation.id, email, customer_id, conversation.id)
    if customer_id is not None and code.needs_mail:
        await driver.wait(lambda: _send_later(sign_in, email, code.digits, setup.limits.write_seconds), limit)
    return SignInStep("code_sent_again" if again else "code_sent")


def follow_step(run: Run, step: SignInStep) -> None:
    """The request that waited for a sign-in goes on. Otherwise the step's wording is the whole reply."""
    if run.customer_id is not None and isinstance(run.dialogue.waiting, ForIdentity):
        run.given = Fill()
    else:
        run.note, run.drafting = run.say(step.wording, **step.values), False


async def find_customer(sign_in: SignIn, email: str, seconds: float) -> str | None:
    found = await _result(sign_in.find_customer, _start(sign_in.find_customer, email), seconds)
    return None if found is None or found is False or found == "" else str(found)


async def find_account(sign_in: SignIn, customer_id: str, seconds: float) -> dict[str, Any]:
    """As `identify` takes it."""
    assert sign_in.find_account
    match await _result(sign_in.find_account, _start(sign_in.find_account, customer_id), seconds) or (None, ()):
        case (account_id, roles):
            return {"account_id": account_id, "roles": roles or ()}
    raise ConfigError("SignIn's find_account must return (account_id, roles), or None.")


async def with_account(setup: Setup, driver: Driver, sign_in: SignIn, conversation: Conversation) -> Conversation:
    limit, customer_id = setup.limits.read_seconds, str(conversation.customer_id)
    found = await driver.wait(lambda: find_account(sign_in, customer_id, limit), limit + 1)
    return await driver.offload(Membership.of(**found).apply, setup.store.conversations, conversation)


async def send_code(sign_in: SignIn, email: str, code: str, seconds: float) -> None:
    await (await _send_later(sign_in, email, code, seconds))


async def _send_later(sign_in: SignIn, email: str, code: str, seconds: float) -> asyncio.Task[None]:
    """The reply doesn't wait for it, or its timing would tell that the address is known."""
    send = sign_in.send_code
    assert send
    started = _start(send, email, code)

    async def finish() -> None:
        with suppress(SignInUnavailable):
            await _result(send, started, seconds)

    _sending.add(task := asyncio.create_task(finish()))
    task.add_done_callback(_sending.discard)
    return task


def _start(function: Callable[..., Any], *arguments: str) -> Future[Any]:
    return _POOL.submit(copy_context().run, function, *arguments)


async def _result(function: Callable[..., Any], started: Future[Any], seconds: float) -> Any:
    try:
        async with asyncio.timeout(seconds):
            result = await asyncio.wrap_future(started)
            return await result if inspect.isawaitable(result) else result
    except Exception as error:
        log(logging.ERROR, "sign_in_failed", function=getattr(function, "__name__", None), error=type(error).__name__)
        raise SignInUnavailable from None
