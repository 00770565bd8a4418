"""The rule that a reply keeps whatever narrows a claim: "up to", "most", the other end of a range, an "if"."""

from support_agent.verifier.evidence import Statement
from support_agent.verifier.lexicon import OF_THE_WHOLE
from support_agent.verifier.reading import Term
from support_agent.verifier.tokens import RESTRICTIONS
from support_agent.verifier.verdict import Fault
from support_agent.verifier.view import View, keys_of


def nothing_dropped(view: View) -> Fault | None:
    wanted = [term for term in view.claimed if term.key not in view.index.topics and not term.token.qualifier]
    repeated: dict[Statement, dict[Term, Term]] = {}
    for term in wanted:
        for found, statement in view.support(term):
            as_subject = term.subject or (found.subject and (statement.clause.negative or not term.negated))
            if statement.sentence and (found.negated == term.negated or as_subject):
                repeated.setdefault(statement, {})[term] = found
    for term in wanted:
        # A term is taken from the statements that the clause repeats most of. One that it repeats whole is enough.
        candidates = [(statement, shared) for statement, shared in repeated.items() if term in shared]
        most = max((len(shared) for _, shared in candidates), default=0)
        if most == 0 or (most == 1 and not term.token.kind and not term.mood and _in_passing(view, term, wanted)):
            continue
        lacks = [_lacking(view, term, shared[term], where) for where, shared in candidates if len(shared) == most]
        if all(lacks):
            return Fault(f"drops {lacks[0]!r}, which the evidence attaches to {term.token.text!r}")
    return None


def _in_passing(view: View, term: Term, wanted: list[Term]) -> bool:
    if term.negated:
        return False
    return len(wanted) > 1 or any(where.sentence is None and not found.negated for found, where in view.found[term.key])


def _lacking(view: View, term: Term, found: Term, statement: Statement) -> str:
    assert statement.sentence
    clause = statement.clause
    phrase = next(phrase for phrase in clause.phrases if found in phrase)
    said = keys_of(view.sentence)
    needed = [found.partner] if found.partner and found.token.kind == "number" and found.token.unit else []
    for each in clause.terms:
        applies = each in phrase or (each.subject and each.key in OF_THE_WHOLE)
        if (
            applies
            and each.token.qualifier
            and _narrows(each, found, statement, said, view.clause.mood == "will" or term.link == "from")
        ):
            if each.bound is not found:
                needed.append(each)
            elif not _keeps_bound(view, term, each.key, each.token.aliases):
                return each.token.text
    needed += [each for each in phrase if each.key in RESTRICTIONS]
    if found.token.qualifier and "limit" not in said:  # "it is due" says that it will arrive, but not for certain
        needed.append(found)
    lacking = [each for each in needed if each.key not in said]
    if not clause.condition:
        terms = [each for other in statement.sentence.clauses if other.condition for each in other.terms]
        essential = [each for each in terms if not each.token.light and each.key not in view.index.names]
        lacking += [each for each in essential if not _is_said(each, view.reply.said)]
    return lacking[0].token.text if lacking else ""


def _is_said(term: Term, said: set[str]) -> bool:
    return term.key in said or (
        term.token.kind == "date" and any(way in said for way in term.token.aliases if "/" in way)
    )


def _narrows(qualifier: Term, found: Term, statement: Statement, said: set[str], promised: bool) -> bool:
    value = qualifier.bound
    if qualifier.key in OF_THE_WHOLE:
        return True
    if value is None:
        return qualifier.key != "limit"
    if statement.clause.mood == "past" and not statement.clause.negative and value.key not in said:
        return False  # "it was held until May" does say that it was held
    # "You can return it within 30 days" is "you have 30 days". "It takes up to 30 days" is not "it takes 30".
    allowance = qualifier.key == "limit" and statement.clause.mood in ("can", "must") and not promised
    allowance &= not any(each.key == "take" for each in statement.clause.terms)
    if value is found or value is found.partner:
        return not (allowance and value.token.unit.endswith(("days", "months")))
    if found.token.kind or qualifier.key == "expected" or value.token.kind == "date":
        return False
    return not (allowance and value.key in said)


def _keeps_bound(view: View, fact: Term, meaning: str, aliases: tuple[str, ...]) -> bool:
    """One "up to" doesn't do for two values, unless it leads them, as in "the top speeds are"."""
    for clause in view.sentence.clauses:
        for position, each in enumerate(clause.terms):
            if meaning == each.key or meaning in each.token.aliases or (each.token.qualifier and each.key in aliases):
                leads = each.subject or each.bound not in clause.terms[position : position + 2]
                if leads or each.bound in (fact, fact.partner):
                    return True
    return False
