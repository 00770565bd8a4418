"""Rules against the evidence's own words in a pairing that it doesn't have."""

from collections.abc import Iterator

from support_agent.verifier.evidence import Statement
from support_agent.verifier.reading import Clause, Term
from support_agent.verifier.tokens import READERS
from support_agent.verifier.verdict import Fault
from support_agent.verifier.view import View, keys_of


def amounts_keep_their_terms(view: View) -> Fault | None:
    """An amount keeps its "a day" and its "plus tax", and gains no rate."""
    for term in view.claimed:
        if term.token.kind != "number" or not term.token.unit:
            continue
        mentions, text = view.support(term), term.token.text
        rate = _rate(view.clause, term)
        if rate and rate.key not in view.index.topics:
            around = {each.key for _, where in mentions for each in where.clause.terms}
            if mentions and rate.key not in around:
                return Fault(f"the evidence doesn't have {text!r} per {rate.token.text!r}")
        prose = [(found, where.clause) for found, where in mentions if where.sentence]
        if not prose:
            continue
        said = keys_of(view.sentence) | {each.key for each in view.clause.about}
        rates = {each.key for clause in view.sentence.clauses for each in clause.terms if _is_a_rate(each)}
        dropped = [_dropped(clause, found, said, rates) for found, clause in prose]
        if all(dropped):
            return Fault(f"drops {dropped[0]!r}, which the evidence attaches to {text!r}")
    return None


def _is_a_rate(term: Term) -> bool:
    return term.link == "per" or term.token.text.lower().endswith(("ly", "annual"))


def _following(clause: Clause, term: Term) -> list[Term]:
    position = clause.terms.index(term)
    return clause.terms[position + 1 : position + 3]


def _rate(clause: Clause, amount: Term) -> Term | None:
    return next((term for term in _following(clause, amount)[:1] if term.link == "per"), None)


def _dropped(clause: Clause, amount: Term, said: set[str], rates: set[str]) -> str:
    if (rate := _rate(clause, amount)) and rate.key not in rates:
        return f"per {rate.token.text}"
    added = [term for term in _following(clause, amount) if term.link == "plus" and term.key not in said]
    return f"plus {added[0].token.text}" if added else ""


def subjects_stay(view: View) -> Fault | None:
    """What prose says of one subject doesn't hold for another: "the seller has 5 days" is not "you have 5 days"."""
    subject = [term for term in view.claimed if term.subject]
    told = [term for term in view.claimed if not term.subject and not term.token.qualifier]
    in_prose = any(where.sentence for term in subject for _, where in view.found[term.key])
    if not told or not (view.clause.party or in_prose) or view.clause.condition:
        return None
    places = [{where for found, where in view.found[term.key] if found.negated == term.negated} for term in told]
    sources = [where for _, where in view.found[told[0].key] if all(where in each for each in places)]
    others = [_other_subject(view, where, subject, told) for where in sources]
    if others and all(others):
        return Fault(f"the evidence says this of {others[0]!r}")
    return None


def _other_subject(view: View, statement: Statement, subject: list[Term], told: list[Term]) -> str:
    clause, index = statement.clause, view.index
    keys = {key for term in (*clause.terms, *clause.about) for key in (term.key, *term.token.aliases)}
    if not statement.sentence or clause.party or any(term.key in keys for term in subject):
        return ""
    theirs = [term for term in clause.terms if term.subject]
    verb = next(term for term in clause.terms if told[0].key in (term.key, *term.token.aliases))
    if not theirs and verb.token.text.endswith("s") and verb in clause.phrases[0]:  # a verb that isn't a common one
        theirs = clause.terms[: clause.terms.index(verb)]
    theirs = [term for term in theirs if not (term.token.light or term.token.qualifier)]
    if view.clause.party and not view.clause.mood and {term.key for term in told} == {term.key for term in theirs}:
        return "" if theirs[-1].key in index.topics or len(theirs) < 2 else theirs[0].token.text
    said = keys_of(view.sentence)
    for term in theirs:
        named = (term.token.kind and term.token.unit != "ordinal") or term.key in index.names or term.key in index.kinds
        if named or not said.isdisjoint((term.key, *term.token.aliases)):
            return ""
    return " ".join(term.token.text for term in theirs if term.key not in READERS)


def words_keep_their_places(view: View) -> Fault | None:
    """A sentence of the evidence with one word exchanged for another, from elsewhere in the evidence."""
    terms = view.clause.terms
    for position, term in enumerate(terms):
        if term.token.kind or term not in view.claimed:
            continue
        own = [where for _, where in view.found[term.key] if where.sentence]
        for rival, where in _in_its_place(view, position) if own else ():
            if _traded(view, term, rival, where) or _replaced(view, position, rival, where, own):
                return Fault(f"the evidence has {rival.token.text!r} where this has {term.token.text!r}")
    return None


def _in_its_place(view: View, position: int) -> Iterator[tuple[Term, Statement]]:
    """The other words that prose has after this one's left neighbour, or before its right one."""
    terms = view.clause.terms
    for step in (-1, 1):
        if 0 <= position + step < len(terms):
            for found, where in view.found[terms[position + step].key]:
                theirs = where.clause.terms
                if where.sentence and 0 <= (at := theirs.index(found) - step) < len(theirs):
                    rival = theirs[at]
                    if rival.key != terms[position].key and not (rival.token.kind or rival.token.light):
                        yield rival, where


def _traded(view: View, name: Term, rival: Term, where: Statement) -> bool:
    """Two names have changed places: "leaves Oslo for Rome"."""
    ours, theirs = ([term.key for term in clause.terms] for clause in (view.clause, where.clause))
    if not all(t.token.text.istitle() and ours.count(t.key) == theirs.count(t.key) == 1 for t in (name, rival)):
        return False
    here, there = ours.index(name.key), theirs.index(rival.key)
    crossed = here < ours.index(rival.key) and there < theirs.index(name.key)
    listed = where.clause.terms[theirs.index(name.key)].link in ("and", "or", ",")
    led_alike = here > 0 and there > 0 and ours[here - 1] == theirs[there - 1] and name.link == rival.link
    return crossed and led_alike and not listed


def _replaced(view: View, position: int, rival: Term, where: Statement, own: list[Statement]) -> bool:
    """The clause says of one sort ("debit card") what the evidence says of another ("credit card")."""
    ours, theirs = view.clause.terms[position + 1 :], where.clause.terms
    heads = [term.key for term in theirs[theirs.index(rival) + 1 :][:1]]
    if where in own or rival.key in view.keys or not ours or heads != [ours[0].key] or ours[0].link:
        return False
    key = view.clause.terms[position].key
    contrasted = any(
        (first.key, second.key) == (key, heads[0])
        for statement in own
        for first, second in zip(statement.clause.terms, statement.clause.terms[1:], strict=False)
    )
    return contrasted and _shared(view, where, key) > max(_shared(view, statement, key) for statement in own)


def _shared(view: View, statement: Statement, other_than: str) -> int:
    return len({term.key for term in statement.clause.terms if not term.token.light} & view.keys - {other_than})
