"""Intents that do the same to different things, as "cancel a call" and "cancel the plan" do."""

from collections.abc import Set

from support_agent.interpret.clauses import Clause
from support_agent.interpret.context import Context
from support_agent.interpret.roles import AGAIN, CHANGE
from support_agent.language.negation import affirmed
from support_agent.language.text import fold


def for_the_thing_meant(role: str, clause: Clause, context: Context) -> str:
    """The role, unless a pronoun keeps the thing in hand ("cancel it") or a correction the verb ("no, my call")."""
    message, in_hand = context.message, context.profile
    if not in_hand or context.is_after_help:
        return role
    lexicon = message.lexicon
    if role in message.router.own and clause.has_pronoun and not (clause.things or clause.subjects):
        is_named = any(lexicon.about[role].intersection(each.stems) for each in message.own)
        verb = "".join(lexicon.stems(clause.mood.verb))
        return role if is_named else _sibling(role, verb, context.nouns, context) or role
    if role in (CHANGE, AGAIN) and clause.things and (message.corrects or message.says_no):
        named = {*lexicon.stems(affirmed(clause.folded, message.router.pack))}
        is_an_edit = context.changed_slot(clause.text) or context.other_choice(clause.folded)
        if in_hand.writes and named.isdisjoint(context.nouns) and not is_an_edit:
            verb = "".join(lexicon.stems(fold(in_hand.title or in_hand.examples[0]))[:1])
            return _sibling(in_hand.name, verb, named, context) or role
    return role


def _sibling(intent: str, verb: str, nouns: Set[str], context: Context) -> str | None:
    """The only other write that has this verb and is about one of the nouns."""
    lexicon, profiles = context.message.lexicon, context.message.router.profiles
    if verb not in lexicon.verbs or lexicon.about[intent] & nouns:
        return None
    found = [name for name in lexicon.about if lexicon.about[name] & nouns and verb in lexicon.shares[name]]
    found = [name for name in found if profiles[name].writes]
    return found[0] if len(found) == 1 else None
