"""Reading a message in mid-conversation: the roles of its clauses become commands."""

from support_agent.core.commands import AskDocs, Command, Correct, Fill, Start, Unclear, Withdraw
from support_agent.core.intent import HELP, HUMAN
from support_agent.interpret.clauses import Clause
from support_agent.interpret.context import Context
from support_agent.interpret.following import about_a_record, field_kinds, with_its_subject
from support_agent.interpret.matters import reason_for_person
from support_agent.interpret.moving import Moves, afterwards, at_a_question, at_an_offer
from support_agent.interpret.opening import bare_move, without_a_request
from support_agent.interpret.requests import FoundRequest
from support_agent.interpret.roles import ABOUT, AGAIN, ANSWER, CHANGE, MORE_HELP, UNSURE, WAIT, WITHDRAW, roles
from support_agent.interpret.routing import NEAR
from support_agent.interpret.siblings import for_its_pronoun, sibling
from support_agent.interpret.weighing import ELSEWHERE, NOTHING
from support_agent.language.negation import affirmed
from support_agent.language.text import fold

_SURE = 0.9
_NO_OTHER_REQUEST = (ANSWER, CHANGE, AGAIN, WITHDRAW, WAIT, UNSURE, NOTHING)


def read_midway(context: Context) -> list[Command]:
    message = context.message
    if plain := _plain(context):
        return plain
    found = {clause: _for_the_thing_meant(role, clause, context) for clause, role in roles(context).items()}
    found = dict.fromkeys(message.own, NOTHING) | found | _made_anew(found, context)
    own = {clause: role for clause, role in found.items() if role in _NO_OTHER_REQUEST}
    asides = _asides({clause: role for clause, role in found.items() if clause not in own}, context)
    moves = Moves(own, " ".join(clause.text for clause in own) if asides else message.text, bool(asides))
    command = (at_a_question if context.question else at_an_offer if context.consent else afterwards)(moves, context)
    is_instead = message.corrects or "withdrawal" in message.kinds
    if command is None and context.is_waiting and is_instead and any(isinstance(each, Start) for each in asides):
        command = Withdraw()
    if context.consent and isinstance(command, Unclear) and asides and Start not in map(type, asides):
        return [*asides, command]  # a question voids the offer, even after a yes
    return [command, *asides] if command else asides


def _plain(context: Context) -> list[Command]:
    """What needs no weighing: a place in the list, a call for a person, an outright answer, or a whole request."""
    message = context.message
    may_be_a_place = not (context.consent or message.says_yes or message.says_no or "stall" in message.kinds)
    if may_be_a_place and context.is_a_place(message.folded):
        return [Fill(message.text) if context.question else Correct(message.text)]
    if calls := [each for each in message.requests if each.intent == HUMAN and _is_meant(each.clause, context)]:
        return message.commands(calls)
    if context.is_all_an_answer:
        return [Fill(message.text)]
    if context.asked and context.asked.takes_yes_or_no and (message.says_yes or message.says_no):
        return [] if "?" in message.text else [Fill(message.text)]
    if not message.content:
        return [_bare(context)]
    if context.is_waiting or len(message.own) > 1 or not (message.requests and _stands_alone(context)):
        return []
    clause = message.content[0]
    leans = clause.has_pronoun or message.corrects or message.says_no or message.grammar.continues.match(clause.folded)
    return [] if leans else message.commands(message.requests)


def _stands_alone(context: Context) -> bool:
    """It is all but an example, or is surely a request and names its own record. Weighing it would search the docs."""
    message = context.message
    if message.finder.is_plain:
        return True
    intent, _, clause, chance = message.requests[0]
    is_sure = chance >= _SURE and intent != HELP and message.router.profiles[intent].record_slot
    return bool(is_sure and clause.subjects and clause.asks and not field_kinds(clause, message))


def _is_meant(call: Clause, context: Context) -> bool:
    """An answer may only sound like a call for a person: "for one person"."""
    may_answer = context.asked and (
        context.asked.is_free_text or context.gives_a_value(call) or context.expected_in(call)
    )
    return not may_answer or reason_for_person(call.folded, pack=context.message.router.pack) is not None


def _bare(context: Context) -> Command:
    """For a message that has only the pack's own phrases."""
    message, asked, latest = context.message, context.asked, context.state.latest
    if message.kinds == {"greeting"} and context.is_waiting:  # "afternoon" may be an answer
        return Unclear(message.text, "remark") if asked else Correct(message.text)
    answers = any(context.expected_in(clause) or context.gives_a_value(clause) for clause in message.own)
    if asked and (message.kinds == {"agreement"} or (answers and message.kinds.isdisjoint(["stall", "unsure"]))):
        return Fill(message.text)
    if context.consent and not context.consent.offer and "agreement" in message.kinds and not message.says_no:
        return Correct()
    if context.is_waiting:
        return bare_move(message)
    is_just_told = context.frame and latest and (latest.intent, latest.ended) == (context.frame.intent, "")
    if is_just_told and message.kinds == {"unsure"} and message.own[0].has_pronoun:
        return Correct(message.text)  # with no question to be unsure of, "I don't have it" tells of the record
    return Correct() if "why" in message.kinds and is_just_told else without_a_request(message, context.state)


def _for_the_thing_meant(role: str, clause: Clause, context: Context) -> str:
    """The role, unless a pronoun keeps the thing in hand ("cancel it") or a correction the verb ("no, my call")."""
    message, in_hand, router = context.message, context.profile, context.message.router
    if not in_hand or context.is_after_help:
        return role
    if not (role in (CHANGE, AGAIN) and in_hand.writes and clause.things and (message.corrects or message.says_no)):
        return for_its_pronoun(role, clause, message.own, context.nouns, router)
    named = {*router.lexicon.stems(affirmed(clause.folded, router.pack))}
    if named & context.nouns or context.changed_slot(clause.text) or context.other_choice(clause.folded):
        return role
    verb = "".join(router.lexicon.stems(fold(in_hand.title or in_hand.examples[0]))[:1])
    return sibling(in_hand.name, verb, named, router) or role


def _made_anew(found: dict[Clause, str], context: Context) -> dict[Clause, str]:
    """A whole request stands by itself, and keeps no value of the last one."""
    message, in_hand = context.message, context.frame.intent if context.frame else ""
    if context.question or (context.consent and not context.consent.follow_on):
        return {}
    is_slotless = context.frame and not context.frame.slots
    if not (found or context.consent):
        unfilled = context.profile.slots if context.profile and is_slotless else ()  # "only those since May"
        narrowing = {clause: in_hand for clause in message.content if any(map(clause.states, unfilled))}
        return narrowing | {r.clause: r.intent for r in message.requests if r.intent != HELP and r.score >= NEAR}
    whole = [each.clause for each in message.requests if each.intent == in_hand]
    whole = [clause for clause in whole if clause.kind != "repetition" and not clause.is_only_a_name]
    again = (clause for clause, role in found.items() if role in (AGAIN, CHANGE))
    return {c: in_hand for c in again if is_slotless or (c in whole and (c.asks or not message.corrects))}


def _asides(found: dict[Clause, str], context: Context) -> list[Command]:
    """The commands for whatever isn't a move on the request in hand."""
    message, commands, requests = context.message, list[Command](), []
    for clause, role in found.items():
        if role == ABOUT and (asking := about_a_record(clause, context, message.chances.get(clause, {}))):
            commands.append(asking)
        elif role in (ABOUT, MORE_HELP):
            commands.append(AskDocs(with_its_subject(clause, context)))
        else:
            requests.append(FoundRequest(HELP if role == ELSEWHERE else role, 1, clause))
    return commands + message.commands(message.finder.distinct(requests) if requests else [])
