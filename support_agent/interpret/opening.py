"""Reading a message that has nothing to lean on: a first one, or one that comes before a sign-in."""

from support_agent.core.commands import AskDocs, Clarify, Command, Fill, SmallTalk, Start, Unclear, Wait, Withdraw
from support_agent.core.intent import HELP
from support_agent.dialogue.state import DialogueState, ForIntent
from support_agent.interpret.clauses import Clause
from support_agent.interpret.context import Context
from support_agent.interpret.following import about_a_record, fields_asked
from support_agent.interpret.message import Utterance
from support_agent.interpret.places import places
from support_agent.interpret.requests import FoundRequest
from support_agent.interpret.routing import ALL_BUT_AN_EXAMPLE, NEAR
from support_agent.language.consent import is_plain_yes
from support_agent.language.text import words


def read_opening(message: Utterance, state: DialogueState) -> list[Command]:
    requests = message.requests
    if not any(each.score >= NEAR for each in requests) and is_a_stray_yes(message):
        return [Unclear(message.text, "nothing_to_confirm")]
    clear = [each.clause for each in requests if each.score >= ALL_BUT_AN_EXAMPLE]
    questions = (clause for clause in message.content if clause.mood.name == "question" and clause not in clear)
    fields = {clause: asking for clause in questions if (asking := _for_a_field(clause, Context(message, state)))}
    others = message.commands([each for each in requests if each.clause not in fields])
    return [*fields.values(), *others] or [without_a_request(message, state)]


def read_at_sign_in(message: Utterance, state: DialogueState) -> list[Command]:
    if not message.content and message.kinds & {"stall", "withdrawal", "refusal"}:
        return [bare_move(message)]
    asides = message.commands([each for each in message.requests if _is_no_credential(each)])
    if "withdrawal" in message.kinds:
        return [Withdraw(), *asides]
    return asides or [Unclear(message.text, "remark") if message.is_a_remark else Fill(message.text)]


def picked(message: Utterance, waiting: ForIntent) -> Start | None:
    """The answer to "would you like to do this, or that?"."""
    if chosen := places(message.folded, len(waiting.options), message.router.pack):
        return Start(waiting.options[chosen[0]].intent)
    best, score = message.router.ranking(message.text)[0]
    is_listed = message.content and score > 0.1 and any(option.intent == best for option in waiting.options)
    return Start(best, message.text) if is_listed else None


def bare_move(message: Utterance) -> Command:
    """For a message that has no content, while something is waited for."""
    if "withdrawal" in message.kinds:
        return Withdraw()
    is_a_pause = any(clause.kind == "stall" and len(clause.stems) < 3 for clause in message.clauses)
    if "stall" in message.kinds and (is_a_pause or not message.says_no):  # "no, wait"
        return Wait()
    if message.says_no:
        return Withdraw()
    return (None if "unsure" in message.kinds else message.chat()) or Unclear(message.text)


def without_a_request(message: Utterance, state: DialogueState) -> Command:
    kinds, is_asked = message.kinds, any(clause.asks for clause in message.content)
    if is_a_stray_yes(message):
        return Unclear(message.text, "nothing_to_confirm")
    if ("withdrawal" in kinds and not is_asked) or (kinds == {"refusal"}):
        return Withdraw()
    if lookup := _only_a_record(message):
        return lookup
    if (state.latest is None or is_asked) and (guess := _between_two(message) or _for_the_docs(message)):
        return guess
    if "stall" in kinds:
        return Wait()
    has_subject = any(len(clause.content) > 1 or clause.subjects for clause in message.content)
    if kinds & {"waiting", "appeal"}:
        return Unclear(message.text) if has_subject else SmallTalk("greeting", message.text)
    is_in_passing = message.is_a_remark or (state.latest is not None and has_subject and not is_asked)
    if (chat := message.chat()) and (is_in_passing or not has_subject or chat.kind == "goodbye"):
        return chat
    if "refusal" in kinds and not message.content:
        return Withdraw()
    is_a_request = is_asked and len(message.folded.split()) > 3
    return Unclear(message.text, "beyond_me" if is_a_request else "remark" if is_in_passing else "unclear")


def is_a_stray_yes(message: Utterance) -> bool:
    """A bare "ok" or "perfect" is only a way of saying thanks."""
    is_thanks = message.kinds <= {"thanks", "goodbye"} and (len(message.folded.split()) == 1 or not message.says_yes)
    return not is_thanks and is_plain_yes(message.text, pack=message.router.pack)


def _is_no_credential(request: FoundRequest) -> bool:
    clause = request.clause
    return not clause.is_only_a_name and (clause.asks or (request.intent != HELP and request.score >= NEAR))


def _for_a_field(clause: Clause, context: Context) -> Command | None:
    """As "how much did I pay for the lamp?" is: it names a record, and asks for nothing but a field of it."""
    message = context.message
    is_own = message.grammar.own.search(clause.folded) or message.grammar.past.search(clause.folded)
    is_named = clause.subjects or (clause.things and is_own)
    if not is_named or clause.is_general or all(each.left_over for each in fields_asked(clause, context)):
        return None
    requested = next((each.intent for each in message.requests if each.clause is clause), HELP)
    takes_none = not message.router.profiles[requested].record_slot and (requested != HELP or not is_own)
    is_another = takes_none or message.lexicon.marks(requested, clause.stems)
    return None if is_another else about_a_record(clause, context, message.chances[clause])


def _between_two(message: Utterance) -> Clarify | None:
    possible = [each.intent for each in message.weighed.possible]
    return Clarify((possible[0], possible[1]), message.text) if len(possible) > 1 and HELP not in possible[:2] else None


def _for_the_docs(message: Utterance) -> AskDocs | None:
    """What fits no intent, and has a subject. One that tells of the customer's own trouble needs an answer too."""
    asked = [clause for clause in message.content if clause.asks]
    if not any(clause.content for clause in message.content) or not message.pages.has_docs():
        return None
    telling = asked if sum(len(clause.content) for clause in asked) > 1 else message.content
    question = " ".join(clause.question for clause in telling)
    if any(clause.content or clause.enquires for clause in asked):
        return AskDocs(question)
    is_own = any(len(c.content) > 1 and message.grammar.own.search(c.folded) for c in message.content)
    is_a_report = is_own and not message.is_a_remark and "stall" not in message.kinds
    is_a_topic = sum(map(str.isalpha, words(question))) > 1 and message.pages.answers(question)
    return AskDocs(question) if is_a_report or is_a_topic else None


def _only_a_record(message: Utterance) -> Start | None:
    """A record with no request gets the first intent that only reads it."""
    names = message.content
    if not all(_only_names_a_record(clause, message) for clause in names):
        return None
    slots = {reader.slot.name for reader in message.router.referenced(message.text)}
    is_a_subject = any(clause.subjects for clause in names)
    said, is_the_only_kind = {each for clause in names for each in clause.stems}, message.router.kinds_of_record == 1
    for profile in message.router.profiles.values():
        if not (reader := profile.record_slot) or profile.writes:
            continue
        is_of_its_kind = is_the_only_kind or not said.isdisjoint(message.lexicon.stems(reader.noun))
        if reader.slot.name in slots or (is_a_subject and reader.slot.label and is_of_its_kind):
            return Start(profile.name, message.text)
    return None


def _only_names_a_record(clause: Clause, message: Utterance) -> bool:
    """It is a bare name, asks to be told about a thing, or tells of a reference with no wish and no trouble."""
    if clause.is_only_a_name and not (clause.enquires and clause.route.intent == HELP):
        return True
    if any(message.grammar.tell_of.search(clause.folded, 0, thing.start) for thing in clause.things):
        return not clause.is_general
    is_calm = not (clause.asks or clause.is_negated or clause.tells_of_trouble)
    return is_calm and any(m.certain for reader in message.router.references for m in reader.mentions(clause.text))
