"""A pass through the table for each request of a message."""

import logging
import traceback
from collections.abc import Awaitable, Callable
from typing import Any
from zlib import crc32

from support_agent.core.errors import Conflict, StoreUnavailable, described
from support_agent.core.intent import HELP, SMALL_TALK
from support_agent.core.log import log
from support_agent.core.turn import State
from support_agent.dialogue.events import Ran, Replied
from support_agent.dialogue.state import NOTHING, DialogueState, Frame, Latest
from support_agent.language.mail import is_automatic
from support_agent.machine.case import Case, Request
from support_agent.machine.events import Arrived, Ask, Ending, Escalate, Event
from support_agent.machine.outcome import Pass, close_pass
from support_agent.machine.run import Run
from support_agent.machine.spans import in_span
from support_agent.machine.states.acting import act
from support_agent.machine.states.classifying import classify
from support_agent.machine.states.composing import compose
from support_agent.machine.states.deciding import decide
from support_agent.machine.states.gathering import gather
from support_agent.machine.states.screening import give_up, screen
from support_agent.machine.states.verifying import UNVERIFIED_DRAFT, verify
from support_agent.machine.table import FINAL, move
from support_agent.tools.registry import ToolFault

_SUBJECT_CHARACTERS = 300

HANDLERS: dict[State, Callable[[Run, Case, Any], Awaitable[Event]]] = {
    State.SCREENING: screen,
    State.CLASSIFYING: classify,
    State.GATHERING: gather,
    State.DECIDING: decide,
    State.ACTING: act,
    State.COMPOSING: compose,
    State.VERIFYING: verify,
}


async def run_requests(run: Run) -> list[Pass]:
    before = run.dialogue
    passes = [await _walk(run)]
    while run.dialogue.agenda and passes[-1].state is not State.CLARIFYING:
        if len(passes) == run.setup.limits.requests_per_turn:
            break
        passes.append(await _walk(run))
    if run.silent:
        return passes
    run.several &= bool(run.dialogue.agenda)
    run.advance(_replied(run, passes, before))
    idle, limit = run.dialogue.pace.idle, run.setup.limits.repeats
    if idle <= limit or idle == before.pace.idle:
        return passes
    run.offer, run.several, run.citations = None, False, []
    ending = give_up(run, "repeated_message", "stuck", told=idle > limit + 1)
    unsent = [Pass(each.case, "", []) for each in passes]  # their tools did run, so the record keeps them
    return [*unsent, close_pass(run, Case([State.SCREENING, State.ESCALATED]), ending)]


async def _walk(run: Run) -> Pass:
    case = Case()
    event: Event = Arrived()
    while (state := case.path[-1]) not in FINAL:
        try:
            event = await in_span(state, HANDLERS[state](run, case, event))
            following = move(state, type(event).__name__.lower())
        except (Conflict, StoreUnavailable):
            raise
        except Exception as error:
            event, following = _fault(run, case, error), move(state, "escalate")
        case.path.append(following)
    assert isinstance(event, Ending)
    if case.request:
        run.several |= bool(case.request.more)
        run.advance(_ran(case.request, event))
    elif run.dialogue.agenda:  # it failed before it had begun
        run.advance(Ran())
    return close_pass(run, case, event)


def _ran(request: Request, ending: Ending) -> Ran:
    run = request.run
    is_remembered = request.settled and request.slots
    return Ran(
        waiting=(ending.waiting if isinstance(ending, Ask) else None) or NOTHING,
        settled=Frame(request.frame.intent, slots=request.slots, kind=request.frame.kind) if is_remembered else None,
        discussed=request.discussed,
        more=request.more,
        latest=_latest(request, ending),
        identified=run.customer_id != run.conversation.customer_id,
        rejected_credentials=request.rejected_credentials,
    )


def _latest(request: Request, ending: Ending) -> Latest | None:
    frame, wrote = request.frame, request.frame.accepted and request.run.attempt
    if frame.intent == SMALL_TALK:
        return None
    text = frame.text[:_SUBJECT_CHARACTERS] if frame.intent == HELP else ""
    # How a model phrased this reply mustn't change how the next message is read.
    escalated = isinstance(ending, Escalate) and ending.reason != UNVERIFIED_DRAFT
    return Latest(frame.intent, text, "escalated" if escalated else "wrote" if wrote else "")


def _replied(run: Run, passes: list[Pass], before: DialogueState) -> Replied:
    was, now = before.pending, run.dialogue.pending
    filled = bool(was and now and _values(now) > _values(was))
    progressed = bool(run.attempt) or filled
    answered = [p for p in passes if p.state is State.ANSWERED and p.case.intent not in (None, SMALL_TALK)]
    if run.attempt or ((filled or answered) and not is_automatic(run.message, run.pack)):
        return Replied(0, progressed, helped=True)
    said = "".join(f"{p.escalation and p.escalation.reason}{p.reply}" for p in passes)
    return Replied(crc32(said.encode()), progressed, helped=False)


def _values(frame: Frame) -> int:
    return sum(len(value) if isinstance(value, list) else 1 for value in frame.slots.values())


def _fault(run: Run, case: Case, error: Exception) -> Escalate:
    state = case.path[-1]
    log(logging.ERROR, "fault", conversation=run.conversation.id, state=state, error=type(error).__name__)
    frame = traceback.extract_tb((error.__cause__ or error).__traceback__)[-1]
    detail = run.setup.storable(described(error)[:2000])
    case.trace["fault"] = {"state": state, "error": detail, "at": f"{frame.filename}:{frame.lineno}"}
    if state is State.ACTING and run.attempt:
        return Escalate("write_unknown", run.say("write_unknown"))
    return Escalate("tool_failed" if isinstance(error, ToolFault) else "internal_error", run.say("fault"))
