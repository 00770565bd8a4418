"""What a command can do to a conversation. The table says which applies."""

from dataclasses import replace

from support_agent.core.commands import (
    AskAbout,
    AskDocs,
    Clarify,
    Command,
    Correct,
    Fill,
    Handoff,
    SmallTalk,
    Start,
    Unclear,
)
from support_agent.core.intent import HELP, HUMAN, SMALL_TALK, about
from support_agent.dialogue.events import Consent, Decline
from support_agent.dialogue.state import (
    NOTHING,
    DialogueState,
    ForConsent,
    ForIdentity,
    ForIntent,
    ForSlot,
    Frame,
    Situation,
)

Event = Command | Consent | Decline


def start(state: DialogueState, command: Event, situation: Situation) -> DialogueState:
    """Runs it as a new request."""
    frame, refused = _frame(state, command), state.turned_down
    if frame and refused and frame.intent == refused.intent:
        frame = replace(frame, earlier=refused.slots, declined=refused.declined)
    return _run(state, frame) if frame else miss(state, command, situation)


def pick(state: DialogueState, command: Event, situation: Situation) -> DialogueState:
    """Runs the intent that was chosen, on the message that was unclear."""
    assert isinstance(state.waiting, ForIntent)
    frame = _frame(state, command)
    for option in state.waiting.options:
        if frame and frame.intent == option.intent:
            return _run(state, option if frame.intent == HELP else replace(frame, text=f"{option.text} {frame.text}"))
    return start(state, command, situation)


def digress(state: DialogueState, command: Event, situation: Situation) -> DialogueState:
    """Runs it, and then asks the waiting question once more. An open offer is void."""
    waiting, frame = state.waiting, _frame(state, command)
    assert isinstance(waiting, ForSlot | ForConsent | ForIdentity)
    if frame is None:
        return (insist if isinstance(waiting, ForConsent) else fill)(state, command, situation)
    if isinstance(waiting, ForIdentity):
        if not situation.signed_in:
            return _run(state.but(aside=waiting), frame)
        again = frame.intent == waiting.frame.intent
        return _run(state if again else state.but(later=(waiting.frame, *state.later)), frame)
    if isinstance(waiting, ForConsent) and frame.intent == waiting.frame.intent:
        return start(state.but(turned_down=_turned_down(waiting)), command, situation)
    if frame.intent == waiting.frame.intent:
        return _run(state, frame)
    if waiting.frame.resumed and not isinstance(waiting, ForConsent):
        return _run(state if isinstance(command, Start) else state.but(aside=waiting), frame)
    if waiting.frame.resumed and isinstance(command, Start):
        return _run(state, frame)
    if isinstance(waiting, ForConsent):
        void = replace(waiting, frame=replace(waiting.frame, resumed=True), offer=None)
        return _run(state.but(aside=void), frame)
    back = replace(waiting.frame, resumed=True, preface="resuming")
    return _run(state.but(later=(back, *state.later)), frame)


def fill(state: DialogueState, command: Event, situation: Situation) -> DialogueState:
    """Runs the waiting request again, with this as its answer."""
    frame = state.pending
    assert frame
    tries, in_passing = frame.tries, _is_a_remark(command)
    if isinstance(state.waiting, ForIdentity) and not (situation.signed_in or situation.checks_identity or in_passing):
        tries += 1
        if tries >= situation.tries:
            return _remark(state, "stuck")
    phrases, answer = frame.phrases, ""
    if isinstance(command, Fill | Correct):
        phrases, answer = {**phrases, **command.values}, command.text
    elif isinstance(command, Unclear) and in_passing:
        answer = command.text
    return _run(state, replace(frame, answer=answer, in_passing=in_passing, phrases=phrases, tries=tries))


def correct(state: DialogueState, command: Event, situation: Situation) -> DialogueState:
    """Runs the waiting request, or else the last one, with the new values in place of the old."""
    assert isinstance(command, Fill | Correct)
    if (old := state.pending or state.last) is None:
        return miss(state, command, situation)
    frame = Frame(old.intent, command.text, command.values, earlier={**(old.earlier or {}), **old.slots}, kind=old.kind)
    if isinstance(command, Correct):
        frame = replace(frame, rejects=command.rejects, disputed=command.slot)
    return _run(state, frame)


def repeat(state: DialogueState, command: Event, situation: Situation) -> DialogueState:
    """Asks the waiting question again. That doesn't count as a try."""
    assert state.pending
    return _run(state, state.pending)


def confirm(state: DialogueState, command: Event, situation: Situation) -> DialogueState:
    """Runs the request again. It writes only if that makes the very offer that is open."""
    assert isinstance(state.waiting, ForConsent)
    offer = state.waiting.offer
    return _run(state, replace(state.waiting.frame, accepted=offer, preface=None if offer else "offer_lapsed"))


def decline(state: DialogueState, command: Event, situation: Situation) -> DialogueState:
    """Runs the request again, for what its policy says follows a no. Another offer needs its own yes."""
    assert isinstance(state.waiting, ForConsent)
    frame = state.waiting.follow_on and _turned_down(state.waiting)
    return _run(state, frame) if frame else drop(state, command, situation)


def insist(state: DialogueState, command: Event, situation: Situation) -> DialogueState:
    """Makes the offer afresh and asks for a plain yes or no, a few times."""
    assert isinstance(state.waiting, ForConsent)
    frame = state.waiting.frame
    if state.waiting.offer is None:
        return start(state, command, situation)
    tries = (frame.tries if frame.question is None else 0) + (not _is_a_remark(command))
    if tries >= situation.tries:
        return _remark(state, "stuck")
    return _run(state, replace(frame, tries=tries, question=None, preface="plain_yes"))


def go_on(state: DialogueState, command: Event, situation: Situation) -> DialogueState:
    """Runs the requests that were kept for later."""
    return _run(state, state.later[0]) if state.later else _remark(state, "nothing_to_confirm")


def hold(state: DialogueState, command: Event, situation: Situation) -> DialogueState:
    """Says that there is no rush, and goes on waiting. An open offer is made afresh."""
    if isinstance(state.waiting, ForConsent):
        return _run(state, replace(state.waiting.frame, preface="take_your_time"))
    return state.but(remark="take_your_time")


def drop(state: DialogueState, command: Event, situation: Situation) -> DialogueState:
    """Drops the waiting request, or else all that were kept for later."""
    if isinstance(state.waiting, ForConsent):
        state = state.but(turned_down=_turned_down(state.waiting))
    if state.pending and state.later:
        return _remark(state, "dropped_one")
    return _remark(state.but(later=()), "dropped_unchanged" if state.turned_down else "dropped")


def clarify(state: DialogueState, command: Event, situation: Situation) -> DialogueState:
    """Asks which of two intents is meant."""
    assert isinstance(command, Clarify)
    if state.agenda:
        return state
    options = tuple(Frame(intent, command.text) for intent in command.intents)
    return state.but(waiting=ForIntent(options), remark="which_intent")


def hand_over(state: DialogueState, command: Event, situation: Situation) -> DialogueState:
    """Drops everything else, and calls a person."""
    assert isinstance(command, Handoff)
    frame = Frame(HUMAN, command.text, kind=command.reason)
    return state.but(waiting=NOTHING, aside=None, later=(), agenda=(frame,))


def miss(state: DialogueState, command: Event, situation: Situation) -> DialogueState:
    """Says that it didn't follow, and calls a person after a few of those."""
    kind = command.kind if isinstance(command, Unclear) else "unclear"
    if kind == "nothing_to_confirm" and isinstance(state.aside, ForConsent):  # a yes with a question voids the offer
        return state.but(agenda=(replace(state.agenda[0], preface="not_yet"), *state.agenda[1:]))
    if kind == "nothing_to_confirm":
        return _remark(state, "unclear" if isinstance(state.waiting, ForIntent) else kind)
    if situation.checks_identity and not situation.signed_in:
        state = state.but(credentials=getattr(command, "text", ""))
    return _remark(state, "what_next" if kind == "remark" else kind)


def _is_a_remark(command: Event) -> bool:
    return isinstance(command, SmallTalk) or (isinstance(command, Unclear) and command.kind == "remark")


def _frame(state: DialogueState, command: Event) -> Frame | None:
    match command:
        case Start():
            return Frame(command.intent, command.text, command.values, focus=command.focus)
        case AskDocs():
            return Frame(HELP, command.question)
        case SmallTalk():
            return Frame(SMALL_TALK, command.text, kind=command.kind)
        case AskAbout() if command.slot:
            return Frame(
                about(command.slot), command.text, command.values, focus=command.focus, kind=" ".join(command.fields)
            )
        case AskAbout() if state.last:
            return Frame(state.last.intent, command.text)
    return None


def _turned_down(waiting: ForConsent) -> Frame | None:
    """The request as it stands after a no, if anything follows one."""
    frame, follow_on = waiting.frame, waiting.follow_on
    if follow_on is None:
        return frame if frame.declined else None
    return replace(frame, declined=(*frame.declined, follow_on.after), question=None, tries=0)


def _run(state: DialogueState, frame: Frame) -> DialogueState:
    return state.but(waiting=NOTHING, agenda=(*state.agenda, frame))


def _remark(state: DialogueState, name: str) -> DialogueState:
    return state.but(waiting=NOTHING, remark=name)
