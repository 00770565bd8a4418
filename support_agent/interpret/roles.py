"""What each clause does in mid-conversation: one of `MOVES`, or a request for another intent.

The weights are the same for every agent. `benchmarks/fit_roles.py` fits them on many businesses at once.
"""

import json
import math
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from support_agent.core.embedder import Vectors
from support_agent.core.intent import HELP
from support_agent.interpret import role_signs
from support_agent.interpret.clauses import Clause
from support_agent.interpret.context import Context
from support_agent.interpret.cues import Cues, cues_in
from support_agent.interpret.following import readers, with_its_subject
from support_agent.interpret.routing import CLEARLY, NEAR
from support_agent.interpret.weighing import ELSEWHERE, NOTHING
from support_agent.language.negation import NegationWords

WEIGHTS = Path(__file__).with_name("role_weights.json")
ANSWER, CHANGE, AGAIN, WITHDRAW, WAIT, UNSURE = "(answer)", "(change)", "(again)", "(withdraw)", "(wait)", "(unsure)"
ABOUT, MORE_HELP = "(about)", "(more help)"
"""A question about a record, and one about the rules that leans on what went before."""
MOVES = (ANSWER, CHANGE, AGAIN, WITHDRAW, WAIT, UNSURE, ABOUT, MORE_HELP, HELP, ELSEWHERE, NOTHING)
CUED = len(MOVES) + 1
"""Cues speak for each move, and for there being an intent."""
_FOR_THE_DOCS = (MORE_HELP, HELP, ELSEWHERE)
_FAMILIES = ((CHANGE, AGAIN), _FOR_THE_DOCS)
_LIKELY, _HARDLY, _COSTLY = 0.5, 0.05, 0.3


class Options(NamedTuple):
    """What one clause could be doing."""

    names: list[str]
    rows: Vectors
    """For each: which move it is, or else the signs of its intent."""
    signs: Vectors
    cues: list[str]


class RoleNetwork(NamedTuple):
    """From a clause's signs it works out what each move, and each sign of an intent, is worth."""

    inward: Vectors
    bias: Vectors
    out: Vectors
    direct: Vectors

    def hidden(self, signs: Vectors) -> Vectors:
        hidden: Vectors = np.tanh(signs @ self.inward + self.bias)
        return hidden

    def worth(self, signs: Vectors, hidden: Vectors) -> Vectors:
        return hidden @ self.out + signs @ self.direct


def roles(context: Context) -> dict[Clause, str]:
    """Those of the clauses that do anything. Clauses that each half make a move make it together."""
    weighed = {clause: _chances(options(clause, context), context) for clause in context.message.own}
    together = {clause: _by_family(_with_costs(each, clause, context)) for clause, each in weighed.items()}
    likeliest = {clause: max(each, key=each.__getitem__) for clause, each in together.items()}
    doing = {c: name for c, name in likeliest.items() if name != NOTHING}
    if found := {c: n for c, n in doing.items() if together[c][n] >= _LIKELY or together[c][NOTHING] < _HARDLY}:
        return found
    names = dict.fromkeys(name for each in together.values() for name in each)
    overall = {name: 1 - math.prod(1 - each.get(name, 0) for each in together.values()) for name in names}
    overall[NOTHING] = math.prod(each[NOTHING] for each in together.values())
    best = max(overall, key=overall.__getitem__)
    return {} if best == NOTHING else {max(together, key=lambda clause: together[clause].get(best, 0)): best}


def _with_costs(chances: dict[str, float], clause: Clause, context: Context) -> dict[str, float]:
    odds = {name: chance * _worth(name, clause, context) for name, chance in chances.items()}
    return {name: each / sum(odds.values()) for name, each in odds.items()}


def _worth(role: str, clause: Clause, context: Context) -> float:
    """What a reading's chance counts for. It is less where a wrong one would cost the customer more."""
    message = context.message
    if role in MOVES and role not in (ABOUT, *_FOR_THE_DOCS):
        return _as_a_move(role, clause, context)
    is_agreeing = context.consent and (message.says_yes or message.own[0].kind == "agreement")
    if is_agreeing and not ("?" in clause.folded or clause.subjects or clause.route.score >= CLEARLY):
        return 0  # "yes, lock it in" only sounds like something else
    if role == ABOUT:  # one that is clearly like another request's examples is that request
        route, reads = clause.route, [each.name for each in readers(clause, context)]
        is_another = route.is_own and route.score >= CLEARLY and route.intent not in reads
        return _COSTLY if is_another and not clause.has_pronoun else 1
    return (_as_a_question if role in _FOR_THE_DOCS else _as_a_request)(role, clause, context)


def _as_a_move(role: str, clause: Clause, context: Context) -> float:
    message = context.message
    if role in (CHANGE, AGAIN):
        if context.is_done and clause.enquires and clause.has_pronoun and not (clause.things or clause.subjects):
            return 0  # a question about what was just done doesn't ask for it again
        # Words that are all new may be nonsense.
        is_known = any(word in message.lexicon.known or word.isdigit() for c in message.own for word in c.stems)
        return 1 if is_known or context.is_waiting else _COSTLY
    if role == ANSWER:  # "first, is there a fee?" picks nothing
        return bool(clause.opening or len(message.own) == 1 or message.says_yes or message.says_no)
    if role == WITHDRAW and context.is_waiting and not clause.has_pronoun:  # "Friday is no good" wants another day
        return not message.router.pack[NegationWords].turns_down.search(clause.folded, 1)
    return not (role == NOTHING and _wishes_for_a_value(clause, context))


def _as_a_question(role: str, clause: Clause, context: Context) -> float:
    """What no page answers is handed to a person."""
    wordings = [clause.question, *([with_its_subject(clause, context)] if role == MORE_HELP else [])]
    if any(map(context.message.pages.answers, wordings)):
        return 1
    asks = clause.asks or clause.mood.asks or "?" in clause.folded
    is_an_edit = context.is_waiting and clause.has_pronoun and clause.mood.is_imperative  # "push it back a bit"
    return _COSTLY if asks and not (is_an_edit or _wishes_for_a_value(clause, context)) else 0


def _as_a_request(intent: str, clause: Clause, context: Context) -> float:
    message = context.message
    is_unlike = dict(clause.route.ranking).get(intent, 0) < NEAR
    # A correction starts nothing else without some word of it. The "make" of "make it 12" is none.
    telling = message.lexicon.stems(message.grammar.corrects.sub(" ", clause.folded))
    has_its_words = any(w.bears_on(intent) and w.stem in telling for w in clause.bearings if not w.is_small)
    acts_on_what_was_told = not context.is_waiting and message.lexicon.about[intent] & context.nouns
    if message.is_a_remark or (message.corrects and is_unlike and not (has_its_words or acts_on_what_was_told)):
        return 0
    is_faint = is_unlike and not (clause.enquires or clause.mood.verb)
    has_a_value = _wishes_for_a_value(clause, context) or (context.consent and context.changed_slot(clause.text))
    may_answer = has_a_value and not message.lexicon.marks(intent, clause.stems)
    return _COSTLY if may_answer or (is_faint and context.is_waiting) else 1


def _wishes_for_a_value(clause: Clause, context: Context) -> bool:
    """Of the slot that was asked for: "I'd like to come on Friday"."""
    return clause.asks and not clause.enquires and context.gives_a_value(clause)


def _by_family(chances: dict[str, float]) -> dict[str, float]:
    """Of roles that come to much the same, the likeliest stands for all."""
    for family in _FAMILIES:
        if members := {name: chances.pop(name) for name in family if name in chances}:
            chances[max(members, key=members.__getitem__)] = sum(members.values())
    return chances


def options(clause: Clause, context: Context) -> Options:
    message, in_hand = context.message, context.profile.name if context.profile else ""
    is_new = context.is_after_help
    intents = [name for name in message.chances.get(clause, ()) if name != HELP and (name != in_hand or is_new)]
    moves = _possible_moves(clause, context)
    of_intents = [role_signs.of_intent(name, clause, context) for name in intents]
    rows = np.zeros((len(moves) + len(intents), len(MOVES) + role_signs.OF_AN_INTENT), np.float32)
    rows[range(len(moves)), [MOVES.index(move) for move in moves]] = 1
    for row, each in zip(rows[len(moves) :], of_intents, strict=True):
        row[len(MOVES) :] = list(each.values())
    signs = np.array(list(role_signs.of_clause(clause, context).values()), np.float32)
    return Options([*moves, *intents], rows, signs, cues_in(clause.folded, clause.mood.verb, message.lexicon))


def _possible_moves(clause: Clause, context: Context) -> list[str]:
    """What asks nothing can't go to the help pages, since they hand what they can't answer to a person."""
    asks, in_hand = role_signs.may_be_a_question(clause, context), context.frame and not context.is_after_help
    possible = {
        ANSWER: context.question,
        CHANGE: in_hand and (context.filled or context.consent),
        AGAIN: in_hand,
        UNSURE: context.is_waiting,
        ABOUT: context.frame and (readers(clause, context) or context.reads_all),
        **dict.fromkeys(_FOR_THE_DOCS, asks),
    }
    return [move for move in MOVES if possible.get(move, True)]


def _chances(each: Options, context: Context) -> dict[str, float]:
    cues = context.message.router.pack[Cues]
    network = _networks()["cues" if cues.roles else "signs alone"]
    worth = network.worth(each.signs, network.hidden(each.signs))
    worth[:CUED] += cues.for_roles(each.cues, CUED)
    odds = np.exp((scores := each.rows @ worth) - scores.max())
    return dict(zip(each.names, (odds / odds.sum()).tolist(), strict=True))


@cache
def _networks() -> dict[str, RoleNetwork]:
    stored = json.loads(WEIGHTS.read_text("utf-8"))
    return {name: RoleNetwork(*(np.array(layer, np.float32) for layer in layers)) for name, layers in stored.items()}
