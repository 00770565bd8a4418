"""The rule that a reply denies what the evidence denies, and nothing else."""

from support_agent.verifier.deeds import mood_of
from support_agent.verifier.verdict import Fault
from support_agent.verifier.view import View


def polarity_matches(view: View) -> Fault | None:
    clause, topics = view.clause, view.index.topics
    denied, doubt = False, None
    for term in view.claimed:
        mentions = view.found[term.key]
        if not mentions:
            continue
        if term.negated:
            agrees = any(found.negated or (found.subject and where.clause.negative) for found, where in mentions)
            denied |= agrees
            agrees |= term.key in topics and denied
        elif term.subject and clause.negative:
            agrees = any(where.clause.negative or found.negated for found, where in mentions)
            agrees = agrees or any(
                each.key == term.key
                for where in view.index.prose
                if where.clause.negative
                for each in where.clause.about
            )
            denied |= agrees and term.key not in topics
            if not agrees and term.key not in topics and not term.token.kind:
                doubt = Fault(f"the evidence denies nothing about {term.token.text!r}")
            continue
        else:
            agrees = term.key in topics or not all(found.negated for found, _ in mentions)
        if not agrees:
            # Beside a word that code doesn't know, such as "waiting for", the sense may be the same after all.
            understood = all(view.found[other.key] for other in view.claimed) and not view.clause.condition
            bare = not term.negated and not term.mood and not any(other.token.kind for other in view.claimed)
            # "It hasn't been released" and "it will be released" are both true.
            understood &= (
                term.mood != "past" or not any(mood_of(*m) in ("will", "dated") for m in mentions) or not term.negated
            )
            return Fault(
                f"the evidence says the opposite about {term.token.text!r}",
                understood and not bare and term.link != "to",
            )
    if clause.negative and not denied and not _denies_lightly(view):
        return Fault("the evidence has no such denial")
    return doubt or _denied_together(view)


def _denies_lightly(view: View) -> bool:
    return any(found.negated for term in view.clause.terms if term.negated for found, _ in view.found[term.key])


def _denied_together(view: View) -> Fault | None:
    """Each word of "jewellery can be returned" may be affirmed somewhere, while together they are denied."""
    if view.clause.negative:
        return None
    affirmed = {term.key for term in view.claimed if not term.negated}
    for term in view.claimed:
        for found, statement in view.found[term.key]:
            if statement.sentence and statement.clause.negative and (found.negated or found.subject):
                denial = [each for each in statement.clause.terms if each.key in affirmed]
                shared = {each.key for each in denial if each.negated or each.subject} - view.index.topics
                if not any(each.negated and each.key in shared for each in denial):
                    continue
                if not any(
                    shared <= {each.key for each in (*other.clause.terms, *other.clause.about) if not each.negated}
                    and other is not statement
                    for _, other in view.found[next(each.key for each in denial if each.negated and each.key in shared)]
                ):
                    return Fault(f"the evidence denies this about {term.token.text!r}")
    return None
