"""The rule that a reply denies what the evidence denies, and nothing else."""

from support_agent.verifier.deeds import mood_of
from support_agent.verifier.reading import Clause, Term
from support_agent.verifier.verdict import Fault
from support_agent.verifier.view import View


def polarity_matches(view: View) -> Fault | None:
    clause, topics = view.clause, view.index.topics
    denied, doubt = False, None
    for term in view.claimed:
        mentions = view.found[term.key]
        if clause.condition:  # "if you pay" is measured against the evidence's own condition
            mentions = [mention for mention in mentions if mention[1].clause.condition] or mentions
        if not mentions:
            continue
        if term.negated:
            agrees = any(found.negated or (found.subject and where.clause.negative) for found, where in mentions)
            denied |= agrees
            if not (
                agrees or (denied and term.key in topics) or (_on_record(view, term) and _follows_a_denial(view, term))
            ):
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
        return _denied_together(view) or _frame_denied(view)
    if denied or any(found.negated for term in clause.terms if term.negated for found, _ in view.found[term.key]):
        return doubt
    return Fault("the evidence has no such denial")


def _follows_a_denial(view: View, term: Term) -> bool:
    """In "roaming isn't enabled on Lite 10", the "not" is spent before it gets to the 10."""
    terms = view.clause.terms
    return any(each.negated and not each.token.kind for each in terms[: terms.index(term)])


def _on_record(view: View, term: Term) -> bool:
    return bool(term.token.kind) and any(where.sentence is None for _, where in view.found[term.key])


def _opposite(view: View, term: Term) -> Fault:
    """It is certain only when the whole clause is understood and really asserts something."""
    understood = all(view.found[other.key] for other in view.claimed) and not view.clause.condition
    asserted = term.link != "to" and (term.negated or term.mood or any(other.token.kind for other in view.claimed))
    certain = understood and asserted and not _may_agree(view, term)
    return Fault(f"the evidence says the opposite about {term.token.text!r}", bool(certain))


def _may_agree(view: View, term: Term) -> bool:
    mentions = view.found[term.key]
    if not term.negated:  # "it must be verified" and "it isn't verified"
        return term.mood == "must" and all(found.mood != "must" for found, _ in mentions)
    if term.mood == "past" and any(mood_of(*mention) in ("will", "dated") for mention in mentions):
        return True  # "it hasn't been released" and "it will be released"
    return _follows_a_denial(view, term) and term.link not in ("or", "and", ",")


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
                others = [where for each, where in mentions if where is not denial and not (term.mood and each.subject)]
                if term.mood and term.mood == found.mood:  # a field named "fee" doesn't undo "won't be charged"
                    others = [where for where in others if where.sentence]
                if not any(shared <= _affirmed(where.clause) for where in others):
                    certain = len(shared) > 1 and shared == affirmed and view.clause.mood == denial.clause.mood
                    return Fault(f"the evidence denies this about {term.token.text!r}", certain)
    return None


def _frame_denied(view: View) -> Fault | None:
    """A word that only frames a value matters once it is what the evidence denies: "lunch is not included"."""
    for term in view.clause.terms:
        if term.token.light and not term.negated:
            about = [
                found.negated
                for found, where in view.found[term.key]
                if any(each.key in view.keys and not each.token.light for each in where.clause.terms if each.subject)
            ]
            if about and all(about):
                return Fault(f"the evidence says the opposite about {term.token.text!r}")
    return None


def _affirmed(clause: Clause) -> set[str]:
    return {term.key for term in (*clause.terms, *clause.about) if not term.negated}
