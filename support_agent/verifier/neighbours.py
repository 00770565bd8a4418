"""Two rules against a false sentence made of true words: no word loses its neighbour, and none gains a new one."""

import re
from collections.abc import Iterable
from itertools import pairwise

from support_agent.verifier.evidence import Mention, Statement
from support_agent.verifier.lexicon import RELATIVES
from support_agent.verifier.reading import Term
from support_agent.verifier.tokens import PRICE_WORDS
from support_agent.verifier.verdict import Fault
from support_agent.verifier.view import View, sort_of

_PAYING = PRICE_WORDS | {"pay"}
_IS_A = re.compile(r"(?<!there) is an? ")


def nothing_skipped(view: View) -> Fault | None:
    """A word taken from prose keeps what governs it and what completes it: "asked for a plan", "2 hours of payment"."""
    for term in _content(view.claimed):
        if _names_a_record(view, term) or not (mentions := view.support(term)):
            continue
        shared = [_closeness(view, where) for _, where in mentions]
        most = max(shared)
        closest = (mention for mention, count in zip(mentions, shared, strict=True) if count == most)
        skipped = [_skipped(view, found, where) for found, where in closest]
        if all(skipped):
            return Fault(f"drops {skipped[0]!r}, which the evidence has next to {term.token.text!r}")
    return None


def _content(terms: list[Term]) -> list[Term]:
    return [term for term in terms if not (term.token.light or term.token.qualifier or term.token.text == "because")]


def _keys(terms: Iterable[Term]) -> set[str]:
    return {key for term in terms for key in (term.key, *term.token.aliases)}


def _names_a_record(view: View, term: Term) -> bool:
    return term.key in view.index.names or (term.key in view.index.kinds and view.is_topic(term))


def _closeness(view: View, statement: Statement) -> tuple[int, bool]:
    """A lone word may come from a field, but a run of words that prose has too is held to the prose."""
    shared = len(view.keys & _keys(statement.clause.terms))
    return shared, shared > 1 and statement.sentence is not None


def _skipped(view: View, found: Term, statement: Statement) -> str:
    if not statement.sentence:
        return ""
    phrase = next(phrase for phrase in statement.clause.phrases if found in phrase)
    at = phrase.index(found)
    before, after = _content(phrase[:at])[-1:], _content(phrase[at + 1 :])[:1]
    needed = [term for term in before if _governs(view, term, found) and not _is_the_whole(term, statement)]
    if at and phrase[at - 1].token.leans and (found.token.lead == "for" or found.link == "to") and not found.token.kind:
        needed.append(phrase[at - 1])  # to apply for something is not to have it
    needed += [term for term in after if _completes(view, term, found, statement)]
    priced = any(sort_of(term) == "money" for term in view.claimed)  # "it is £5" for "it costs £5"
    for term in needed:
        understood = term.key in view.index.topics or (term.key in _PAYING and priced)
        if not understood and view.reply.said.isdisjoint(_keys([term])):
            return term.token.text
    return ""


def _governs(view: View, word: Term, found: Term) -> bool:
    if found.token.lead in RELATIVES or found.token.kind in ("date", "time"):
        return False
    attached = not (found.token.lead or found.link or found.token.kind)
    if word.token.kind:  # the whole can't stand for a part: "2 of them expire"
        part = _is_a_count(word) and not any(map(_is_a_count, view.claimed))
        return attached and (part or (word.token.unit == "ordinal" and found.subject))
    if word.subject and not found.subject:  # a pronoun may stand for it
        return False
    if word.mood or word.party:
        return found.link != "by"
    return attached and not found.mood and (found.subject or any(term.subject for term in view.clause.terms))


def _is_a_count(term: Term) -> bool:
    return term.token.kind == "number" and not term.token.unit and term.key != "#1"


def _is_the_whole(count: Term, statement: Statement) -> bool:
    """ "Your 2 seats" and "of 8 visits" count them all, while "2 seats" may be a part."""
    if count.token.kind != "number" or not statement.sentence:
        return False
    return bool(re.search(rf"\b(?:your|the|all|of) {re.escape(count.token.text)}\b", statement.sentence.wording))


def _completes(view: View, word: Term, found: Term, statement: Statement) -> bool:
    clause = statement.clause
    attached = not (word.token.lead or word.link)
    if (
        word.token.lead in RELATIVES
        or (word.mood and not (word.token.lead or word.link == "from"))
        or (found.subject and not word.subject)
    ):
        return False
    if found.key in view.index.topics or (found.token.kind and word.token.kind) or word.key == "#1":
        return False
    if attached and _labels_a_value(view, word, clause.terms):
        return False
    if found.token.kind and not word.token.lead and any(not at.sentence for _, at in view.found.get(found.key, ())):
        return False
    if word.token.lead == "of" or (found.mood and (word.token.lead == "as" or (attached and not word.token.kind))):
        return True
    # What happened somewhere did happen. What is allowed or promised somewhere needn't be so anywhere else.
    happened = clause.mood == "past" and all(t.mood in ("", "past") and not t.token.tensed for t in clause.terms)
    return clause.negative or not (happened or _classifies(statement, found))


def _labels_a_value(view: View, word: Term, terms: list[Term]) -> bool:
    """ "To a 10" will do for "to size 10", and "on 3 May" for "effective 3 May"."""
    for value in terms[terms.index(word) + 1 :][:1]:
        direct = (
            value.link if _is_a_count(value) else value.token.kind == "date" and not (value.link or value.token.lead)
        )
        return bool(direct) and not view.keys.isdisjoint(_keys([value]))
    return False


def _classifies(statement: Statement, found: Term) -> bool:
    """ "Flex is a plan for students" does say that Flex is a plan."""
    if found.subject or found.mood or found.token.kind or statement.clause.mood in ("can", "will", "must"):
        return False
    return bool(statement.sentence and _IS_A.search(statement.sentence.wording))


def neighbours_are_bound(view: View) -> Fault | None:
    """Words that stand side by side must share a field or a clause of the evidence, or be parts of one record."""
    for phrase in view.clause.phrases:
        for left, right in pairwise(_content([term for term in phrase if term in view.claimed])):
            if not _bound(view, left, right):
                return Fault(f"the evidence doesn't have {left.token.text!r} next to {right.token.text!r}")
    return None


def _bound(view: View, left: Term, right: Term) -> bool:
    lefts, rights = view.found[left.key], view.found[right.key]
    if not lefts or not rights or _names_a_record(view, left) or _names_a_record(view, right):
        return True
    recorded = all(any(where.sentence is None for _, where in mentions) for mentions in (lefts, rights))
    # "£5 is due on 4 May" and "the total is due on 4 May" say something of one field, not of the record.
    amount = left.token.kind == "number" or (right.token.kind != "number" and all(map(_labels_an_amount, lefts)))
    predicated = amount and left.subject and not right.subject
    if (recorded or (left.token.kind and right.token.kind)) and not predicated:
        return True
    if right.token.lead or right.link or left.token.lead or left.link:  # it may hang on any earlier word
        earlier = view.clause.terms[: view.clause.terms.index(right)]
        return any(_together(view, term, right) for term in _content(earlier))
    return _together(view, left, right)


def _labels_an_amount(mention: Mention) -> bool:
    terms = mention[1].clause.terms
    return mention[1].sentence is None and len(terms) == 2 and sort_of(terms[1]) == "money"


def _scope(statement: Statement) -> list[Term]:
    """A clause with no subject of its own goes on from the rest of its sentence."""
    clause = statement.clause
    leans = statement.sentence and not any(term.subject for term in clause.terms) and not clause.party
    clauses = statement.sentence.clauses if statement.sentence and leans else [clause]
    return [*clause.about, *(term for each in clauses for term in each.terms)]


def _together(view: View, left: Term, right: Term) -> bool:
    return any(
        other.key in _keys(_scope(where))
        for one, other in ((left, right), (right, left))
        for _, where in view.found[one.key]
    )
