"""Draft mode: the turn is worked out as usual, and its reply is kept for a person instead of being sent."""

from collections.abc import Collection
from dataclasses import replace

from support_agent.core.records import Conversation, TurnRecord
from support_agent.core.turn import Draft
from support_agent.dialogue.events import Drafted
from support_agent.dialogue.state import DialogueState, Frame
from support_agent.machine.run import Run


def goes_live(run: Run, pending: Frame | None) -> bool:
    """Once the message has been read: whether all of it is for live intents. A bare "no" is for the pending one."""
    frames = run.dialogue.agenda or ([pending] if pending else [])
    live = run.incoming.live or ()
    return bool(frames) and not run.conversation.taken_over and all(frame.intent in live for frame in frames)


def may_sign_in(conversation: Conversation, live: Collection[str] | None, has_a_code: bool) -> bool:
    """Sending a code is speaking to the customer, so in draft mode a live intent must be waiting for it."""
    if live is None:
        return has_a_code or not conversation.taken_over  # the person who took over may have asked for the code
    if conversation.taken_over:
        return False
    pending = DialogueState.from_json(conversation.memory).pending
    return pending is not None and pending.intent in live


def as_draft(run: Run, record: TurnRecord) -> TurnRecord:
    """With no reply, offer or ticket."""
    run.advance(Drafted())
    turn, offer = record.turn, record.offer
    draft = Draft(
        reply=turn.reply,
        handoff=turn.ticket.reason if turn.ticket else None,
        offer=f"{offer.tool} {offer.arguments}" if offer else None,
    )
    turn = turn.model_copy(update={"reply": "", "choices": [], "ticket": None, "draft": draft})
    return replace(record, turn=turn, memory=run.dialogue.to_json(), offer=None, escalations=[])
