"""CLASSIFYING: the message becomes commands, the dialogue table makes an agenda of them, and its first request runs."""

from collections.abc import Sequence

from support_agent.core.commands import Command, Handoff, Withdraw
from support_agent.core.decision import Decision
from support_agent.core.intent import SMALL_TALK
from support_agent.core.records import Exchange
from support_agent.dialogue.events import Consent, Decline, Noted, Overtaken, Read
from support_agent.dialogue.interpreter import DialogueView
from support_agent.dialogue.state import DialogueState, FollowOn, ForConsent, ForIntent, ForSlot, Frame, Nothing
from support_agent.interpret.places import places
from support_agent.language.consent import is_no_with_a_reason, is_plain_no, is_plain_yes
from support_agent.language.mail import Said, is_a_letter, read_letter
from support_agent.language.pack import Pack
from support_agent.language.text import fold
from support_agent.machine import interpreting
from support_agent.machine.case import Case, Request
from support_agent.machine.contact import CONTACT_GIVEN, gives_contact
from support_agent.machine.draft_mode import goes_live
from support_agent.machine.events import Acknowledge, Ask, Escalate, Screened, Understood
from support_agent.machine.plan import abilities
from support_agent.machine.restating import restating
from support_agent.machine.run import Run
from support_agent.machine.unthreaded import without_reference

OTHER_LANGUAGE = "other_language"
_RECENT_TURNS = 20
_LONGEST_LIST = 20


async def classify(run: Run, case: Case, screened: Screened) -> Understood | Acknowledge | Ask | Escalate:
    if run.commands is None:
        if run.note or gives_contact(run):
            run.advance(Noted())
            return Ask(run.note) if run.note else Escalate(CONTACT_GIVEN, run.say("contact_noted"))
        if run.detected.is_other and not run.setup.interpreters.local.matter_for_a_person(read_letter(run.message)):
            return await _in_another_language(run, case)
        run.commands, pending = [], run.dialogue.pending
        if other := run.setup.interpreter:
            run.interpreting = interpreting.Interpreting(run, other, case.trace)
        for command in await _commands(run, case):
            run.commands.append((type(run.dialogue.waiting), command))
            run.advance(command)
        run.several = len(run.dialogue.agenda) > 1
        intents = (run.setup.intents[frame.intent].intent for frame in run.dialogue.agenda)
        run.advance(Read(frozenset(intent.name for intent in intents if not intent.writes)))
        run.drafting = run.drafting and not goes_live(run, pending)
    if not run.dialogue.agenda:
        return _remark(run, case)
    frame = run.dialogue.agenda[0]
    values = {"today": run.now.date(), "now": run.now, "message": frame.text, "_kind": _kind(run, frame)}
    lead = run.say(frame.preface) if frame.preface and not (run.drafting and frame.preface == "offer_lapsed") else []
    case.request = Request(run, frame, run.setup.intents[frame.intent], case.evidence, dict(frame.slots), values, lead)
    return Understood(case.request)


def _kind(run: Run, frame: Frame) -> str:
    """While a ticket is open, "hello?" asks whether anyone is there. Once it is closed, either is a greeting."""
    if frame.intent != SMALL_TALK or frame.kind not in ("greeting", "waiting"):
        return frame.kind
    return "waiting" if run.conversation.ticket_id else "greeting"


async def _in_another_language(run: Run, case: Case) -> Ask | Escalate:
    """The customer is told once, and then a person takes it."""
    run.advance(Noted())
    case.trace[OTHER_LANGUAGE] = True
    if any(OTHER_LANGUAGE in entry for exchange in await _recent(run) for entry in exchange.trace):
        return Escalate(OTHER_LANGUAGE)
    formats = run.setup.formats
    spoken = formats.series([formats.language(code) for code in run.setup.languages.packs], "or")
    return Ask(run.say("other_language", languages=spoken))


async def _recent(run: Run) -> list[Exchange]:
    history = run.setup.store.conversations.history
    return await run.driver.offload(history, run.conversation.id, run.conversation.turns - _RECENT_TURNS)


async def _commands(run: Run, case: Case) -> Sequence[Command | Consent | Decline]:
    """A matter for a person, and then a plain yes or no, are read by code before any interpreter sees the message."""
    if run.given:
        return [run.given]
    earlier = []
    if is_a_letter(run.message):
        earlier = [Said(exchange.message, exchange.reply) for exchange in await _recent(run)]
    letter, interpreters = read_letter(run.message, earlier, run.pack), run.setup.interpreters
    question = (run.dialogue.pending and run.dialogue.pending.question) or run.dialogue.listed
    if reason := interpreters.local.matter_for_a_person(letter, question.expected if question else ()):
        return [Handoff(letter.typed, reason)]
    answer = without_reference(run, letter.answer or "")
    if run.is_stale and isinstance(run.dialogue.waiting, ForSlot | ForConsent):
        run.advance(Overtaken(bare := _is_bare(run.dialogue, answer, run.pack)))
        if bare:
            return []
    if _consents(run.dialogue, answer, run.pack):
        return [Consent()]
    if _declines(run.dialogue, answer, run.pack):
        return [Decline()]
    situation, locale = run.situation, run.setup.formats.locale
    view = DialogueView(
        run.dialogue, situation.signed_in, situation.checks_identity, quoted=letter.quoted, now=run.now, locale=locale
    )
    commands = await interpreting.read(run, letter.body, view)
    follow_on = _follow_on(run.dialogue)
    if follow_on and commands == [Withdraw()] and is_no_with_a_reason(letter.answer or "", follow_on.actions, run.pack):
        return [Decline()]
    return commands


def _is_bare(state: DialogueState, answer: str, pack: Pack) -> bool:
    is_place = bool(places(fold(answer), _LONGEST_LIST, pack))
    return (
        is_place or is_plain_yes(answer, pack=pack) or is_plain_no(answer, pack=pack) or _consents(state, answer, pack)
    )


def _consents(state: DialogueState, answer: str, pack: Pack) -> bool:
    match state.waiting:
        case ForConsent(offer=offer):
            return is_plain_yes(answer, restating(offer), pack)
        case Nothing() | ForIntent() if state.later:
            return is_plain_yes(answer, pack=pack)
    return False


def _follow_on(state: DialogueState) -> FollowOn | None:
    return state.waiting.follow_on if isinstance(state.waiting, ForConsent) else None


def _declines(state: DialogueState, answer: str, pack: Pack) -> bool:
    follow_on = _follow_on(state)
    return follow_on is not None and is_plain_no(answer, restating(follow_on), pack)


def _remark(run: Run, case: Case) -> Acknowledge | Ask | Escalate:
    state = run.dialogue
    match state.remark, state.waiting:
        case "dropped" | "dropped_unchanged", _:
            case.decision = Decision.allow("dropped")
            return Acknowledge(run.say(state.remark))
        case "stuck", _:
            return Escalate("not_understood", run.say("stuck"))
        case "which_intent", ForIntent(options):
            first, second = (_title(run, option.intent) for option in options)
            return Ask(run.say("which_intent", first=first, second=second))
        case "nothing_to_confirm", _:
            return Ask(run.say("nothing_to_confirm") + run.say("what_next"))
    if state.remark == "beyond_me" or state.misses > 1:
        titles = abilities((wired.intent for wired in run.setup.intents.values()), run.setup.wording)
        return Ask(run.say(state.remark) + run.say("abilities", titles=titles))
    return Ask(run.say(state.remark))


def _title(run: Run, name: str) -> str:
    intent = run.setup.intents[name].intent
    return intent.title or run.setup.wording.ask_example.format(example=run.setup.interpreters.local.example(name))
