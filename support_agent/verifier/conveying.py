"""Whether a reply still conveys the decision. It may leave out a date, a reference or an optional next step."""

from support_agent.verifier.facts import CURRENCIES
from support_agent.verifier.reading import Clause, Term
from support_agent.verifier.view import Reply


def left_out(reply: Reply, decided: str) -> list[str]:
    """The sentences of that piece of evidence whose point the reply doesn't make."""
    repeated = {sentence.wording for sentence in reply.sentences}
    affirmed, denied = set[str](), set[str]()
    for own in reply.sentences:
        for clause in own.clauses:
            for term in clause.terms:
                (denied if term.negated or (term.subject and clause.negative) else affirmed).add(term.key)
    lacking: dict[str, None] = {}
    first = True
    for statement in reply.index.prose:
        sentence, clause = statement.sentence, statement.clause
        if statement.source != decided or sentence is None:
            continue
        aside = not first and any(other.condition for other in sentence.clauses) and not clause.negative
        if sentence.wording not in repeated and not aside and not clause.condition:
            terms = _point(reply, clause, first)
            said = [term for term in terms if not (denied if term.negated else affirmed).isdisjoint(_keys(term))]
            if len(said) * 2 < len(terms) or any(_is_vital(term) and term not in said for term in terms):
                lacking[sentence.text] = None
        first = first and clause.condition
    return list(lacking)


def _point(reply: Reply, clause: Clause, first: bool) -> list[Term]:
    """The terms that make a clause's point, or none if it is only a detail."""
    topics = reply.index.topics
    terms = [term for term in clause.terms if not term.token.light and (term.key not in topics or term.negated)]
    if any(map(_is_vital, terms)):
        return [term for term in terms if _is_vital(term)]
    if not first and (clause.mood in ("can", "will") or any(term.token.kind for term in clause.terms)):
        return []
    if denials := [term for term in terms if term.negated and term.key not in topics]:
        return denials[:1]
    return [term for term in terms if term.mood][:1] or [term for term in terms if not term.token.kind] or terms


def _is_vital(term: Term) -> bool:
    return (
        term.key == "outside"
        or (term.token.unit in CURRENCIES and term.link != ",")
        or (term.negated and bool(term.mood))
    )


def _keys(term: Term) -> tuple[str, ...]:
    return term.key, *term.token.aliases
