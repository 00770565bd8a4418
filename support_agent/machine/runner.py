"""One turn from top to bottom: load, a pass through the table for each request, commit."""

import logging
import time
from contextlib import suppress

from support_agent.core.drivers import Driver
from support_agent.core.errors import Conflict, IdentityMismatch, MessageIdReused, NotFound, StoreUnavailable
from support_agent.core.log import log
from support_agent.core.records import Conversation
from support_agent.core.turn import Turn
from support_agent.dialogue.events import GaveUp
from support_agent.machine.draft_mode import as_draft, may_sign_in
from support_agent.machine.incoming import Incoming
from support_agent.machine.outcome import Pass, record_of
from support_agent.machine.run import Run, Setup
from support_agent.machine.signing_in import SignInStep, follow_step, take_step, with_account, without_code
from support_agent.machine.walking import run_requests


async def take_turn(setup: Setup, driver: Driver, incoming: Incoming) -> Turn:
    started = time.perf_counter()
    message, sign_in, customer_id = incoming.text, incoming.sign_in, incoming.customer_id
    too_long = len(message) > setup.limits.message_characters
    conversation = on_arrival = await _load(setup, driver, incoming.conversation_id)
    guess: str | None = None
    step: SignInStep | None = None
    if sign_in and not too_long:
        message, guess = await without_code(setup, driver, sign_in, conversation, message)
    message = f"[{len(message)} characters, over the limit]" if too_long else setup.storable(message)
    while True:  # a Conflict means that another turn has committed, so this can't spin
        if conversation.writing_since is not None:
            conversation = await _after_write(setup, driver, conversation)
        if customer_id is not ... and customer_id != conversation.customer_id:
            raise IdentityMismatch(
                "This conversation isn't that customer's. Start another, or call identify() if it is anonymous."
            )
        if sign_in and sign_in.find_account and conversation.customer_id is not None:
            conversation = await with_account(setup, driver, sign_in, conversation)
        if incoming.message_id and (turn := await _answered(setup, driver, conversation, incoming.message_id, message)):
            return turn
        detected = await setup.languages.of_turn(driver, conversation, "" if too_long or guess else message)
        setup = setup.speaking(detected.language)
        if sign_in and not (step or incoming.given) and may_sign_in(conversation, incoming.live, bool(guess)):
            step = await take_step(setup, driver, sign_in, conversation, message, guess)
            if step:  # it may have identified the customer
                conversation, customer_id = await _load(setup, driver, conversation.id), ...
                continue
        run = Run(setup, driver, incoming, conversation, message, detected, too_long)
        run.overtaken = run.is_stale or conversation.turns != on_arrival.turns
        if step:
            follow_step(run, step)
        try:
            return await _commit(run, await run_requests(run), started)
        except Conflict:
            conversation = await _load(setup, driver, conversation.id)
        except BaseException:
            if run.attempt:  # cancelled or interrupted around a write
                _abandon_write(run)
            raise


async def _answered(
    setup: Setup, driver: Driver, conversation: Conversation, message_id: str, message: str
) -> Turn | None:
    """The turn that this message got when it first came, if it has come before."""
    if not (seen := await driver.offload(setup.store.conversations.find_turn, conversation.id, message_id)):
        return None
    text, turn, number = seen
    if text != message:
        raise MessageIdReused(f"The message id {message_id!r} came before with other text. Use a new id.")
    if number <= conversation.account_since:
        raise IdentityMismatch(f"The message id {message_id!r} was answered for another account. Use a new id.")
    return turn


async def _load(setup: Setup, driver: Driver, conversation_id: str) -> Conversation:
    store = setup.store.conversations
    return store.load_if_quick(conversation_id) or await driver.batched(store.load_each, conversation_id)


async def _after_write(setup: Setup, driver: Driver, conversation: Conversation) -> Conversation:
    """A message that arrives during a write waits its turn. If the write never reports back, a person checks it."""
    while conversation.writing_since is not None:
        if not await driver.offload(setup.store.conversations.overdue, conversation, setup.limits):
            await driver.sleep(0.02)
        else:
            with suppress(Conflict):
                await driver.offload(setup.store.conversations.abandon_write, conversation, setup.clock())
                setup.store.escalated()
        conversation = await _load(setup, driver, conversation.id)
    return conversation


async def _commit(run: Run, passes: list[Pass], started: float) -> Turn:
    store, message_id = run.setup.store, run.incoming.message_id
    while True:
        record = record_of(run, passes, message_id, time.perf_counter() - started)
        record = as_draft(run, record) if run.drafting else record
        try:
            await run.driver.batched(store.conversations.commit, record)
            break
        except Conflict:
            if not run.attempt:
                raise
        # The write has happened, so this turn can't be run again. It is stored after whatever came in between.
        before = run.conversation
        run.conversation = await run.driver.offload(store.conversations.load, before.id)
        if message_id is not None:
            answered = await run.driver.offload(store.conversations.find_turn, run.conversation.id, message_id)
            message_id = None if answered else message_id
        if run.conversation.taken_over or before.account_id not in (None, run.conversation.account_id):
            run.silent, run.offer = True, None  # nobody is there to hear it: a person has taken over, or they have left
            run.advance(GaveUp())
    if record.escalations:
        store.escalated()
    turn = record.turn
    log(logging.INFO, "turn", conversation=run.conversation.id, state=turn.state, intent=turn.intent)
    return turn


def _abandon_write(run: Run) -> None:
    store = run.setup.store
    with suppress(Conflict, NotFound, StoreUnavailable):  # the next message, or the sweep, does it instead
        conversation = store.conversations.load(run.conversation.id)
        if conversation.writing_since is not None:
            store.conversations.abandon_write(conversation, run.now)
            store.escalated()
