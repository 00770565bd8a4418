"""The rule that a reply denies what the evidence denies, and nothing else."""

from support_agent.verifier.deeds import mood_of
from support_agent.verifier.reading import Clause, Term
from support_agent.verifier.verdict import Fault
from support_agent.verifier.view import View


def polarity_matches(view: View) -> Fault | None:
    clause, topics = view.clause, view.index.topics
    denied, doubt = False, None
    for term in view.claimed:
        if not (mentions := view.found[term.key]):
            continue
        if term.negated:
            agrees = any(found.negated or (found.subject and where.clause.negative) for found, where in mentions)
            denied |= agrees
            if not (agrees or (term.key in topics and denied)):
                return _opposite(view, term)
        elif view.is_topic(term):
            continue
        elif term.subject and clause.negative:
            if _is_subject_of_a_denial(view, term):
                denied = True
            elif not term.token.kind:
                doubt = Fault(f"the evidence denies nothing about {term.token.text!r}")
        elif all(found.negated for found, _ in mentions):
            return _opposite(view, term)
    if not clause.negative:
        return _denied_together(view)
    if denied or any(found.negated for term in clause.terms if term.negated for found, _ in view.found[term.key]):
        return doubt
    return Fault("the evidence has no such denial")


def _opposite(view: View, term: Term) -> Fault:
    """It is certain only when the whole clause is understood and really asserts something."""
    understood = all(view.found[other.key] for other in view.claimed) and not view.clause.condition
    asserted = term.link != "to" and (term.negated or term.mood or any(other.token.kind for other in view.claimed))
    # "It hasn't been released" and "it will be released" are both true.
    not_yet = (
        term.negated and term.mood == "past" and any(mood_of(*m) in ("will", "dated") for m in view.found[term.key])
    )
    not_yet |= term.mood == "must" and not term.negated and all(f.mood != "must" for f, _ in view.found[term.key])
    return Fault(
        f"the evidence says the opposite about {term.token.text!r}", bool(understood and asserted and not not_yet)
    )


def _is_subject_of_a_denial(view: View, term: Term) -> bool:
    if any(where.clause.negative or found.negated for found, where in view.found[term.key]):
        return True
    return any(each.key == term.key for at in view.index.prose if at.clause.negative for each in at.clause.about)


def _denied_together(view: View) -> Fault | None:
    """Each word of "ladders can be delivered" may be affirmed somewhere, while together they are denied."""
    affirmed = {term.key for term in view.claimed if not term.negated} - view.index.topics
    for term in view.claimed:
        mentions = view.found[term.key] if term.key in affirmed else []
        for found, denial in mentions:
            if denial.sentence and denial.clause.negative and found.negated:
                shared = affirmed & {each.key for each in denial.clause.terms if each.negated or each.subject}
                if not any(where is not denial and shared <= _affirmed(where.clause) for _, where in mentions):
                    certain = len(shared) > 1 and shared == affirmed and view.clause.mood == denial.clause.mood
                    return Fault(f"the evidence denies this about {term.token.text!r}", certain)
    return None


def _affirmed(clause: Clause) -> set[str]:
    return {term.key for term in (*clause.terms, *clause.about) if not term.negated}
