"""Intents that do the same to different things, as "cancel a call" and "cancel the plan" do."""

from collections.abc import Sequence, Set

from support_agent.interpret.clauses import Clause
from support_agent.interpret.routing import Router


def for_its_pronoun(intent: str, clause: Clause, said: Sequence[Clause], nouns: Set[str], router: Router) -> str:
    """The intent that "cancel it" means after these nouns, unless the message names this one's own."""
    lexicon = router.lexicon
    if intent not in router.own or not clause.has_pronoun or clause.things or clause.subjects:
        return intent
    if any(lexicon.about[intent].intersection(each.stems) for each in said):
        return intent
    return sibling(intent, "".join(lexicon.stems(clause.mood.verb)), nouns, router) or intent


def sibling(intent: str, verb: str, nouns: Set[str], router: Router) -> str | None:
    """Of the writes about one of the nouns, the one whose examples have this verb most often."""
    lexicon = router.lexicon
    if verb not in lexicon.verbs or lexicon.about[intent] & nouns:
        return None
    writes = (name for name in router.own if router.profiles[name].writes and lexicon.about[name] & nouns)
    shares = {name: lexicon.shares[name][verb] for name in writes if verb in lexicon.shares[name]}
    return max(shares, key=shares.__getitem__, default=None)
