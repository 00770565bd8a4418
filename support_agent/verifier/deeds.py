"""The rule that what is only possible isn't said to be done, and that the agent claims no deed without a receipt."""

import re

from support_agent.verifier.evidence import Mention, Statement
from support_agent.verifier.reading import Term
from support_agent.verifier.verdict import Fault
from support_agent.verifier.view import View

# The moods of evidence that bear out each mood of a reply. "present" is prose with no auxiliary.
_BORNE_OUT_BY = {
    "past": {"past"},
    "state": {"past", "state", "present", "field", "dated"},
    "ongoing": {"ongoing", "state", "present", "field"},
    "will": {"will", "state", "present", "dated"},
    "can": {"can", "will", "state", "present", "must", "dated", "deadline"},
    "must": {"must", "if", "deadline"},
}
_ANNOUNCES = re.compile(r"\b(?:ha(?:s|ve) been|i've|we've)\b")


def deeds_are_done(view: View) -> Fault | None:
    """Something is said to be done, promised or possible only where the evidence says just that."""
    doubt = None
    if view.clause.mood == "will" and not any(term.mood and not term.token.kind for term in view.claimed):
        prose = [where for term in view.claimed for _, where in view.found[term.key] if where.sentence]
        if prose and all(where.clause.mood == "past" for where in prose):
            doubt = Fault("the evidence has this in the past")
    for term in view.claimed:
        if term.present and not (term.negated or view.clause.condition or view.is_topic(term)):
            doubt = doubt or _only_to_come(view, term)
        if not term.mood or view.clause.condition:
            continue
        mentions = [m for m in view.found[term.key] if m[0].negated == term.negated or m[0].subject]
        moods = {mood_of(*mention) for mention in mentions}
        if term.party in ("I", "we") and term.mood in ("past", "will") and not term.negated:
            doubt = _own_action(view, term, mentions) or doubt
        wanted = _BORNE_OUT_BY[term.mood]
        if term.mood == "state" and any(clause.condition for clause in view.sentence.clauses):
            wanted = _BORNE_OUT_BY["will"]
        if term.negated and term.mood not in ("can", "must"):
            wanted = wanted | {"field", "state", "present", "dated"}
        if mentions and not moods & wanted and not (view.is_topic(term) or term.token.kind):
            certain = term.mood == "past" and moods <= {"can", "will", "deadline"} and not term.negated
            doubt = doubt or Fault(f"the evidence doesn't put {term.token.text!r} that way", certain)
        if doubt and doubt.certain:
            break
    return doubt


def _only_to_come(view: View, term: Term) -> Fault | None:
    """ "It is ready" isn't borne out by "it will be ready", unless it says when."""
    moods = {mood_of(*mention) for mention in view.found[term.key]}
    timed = any(other.token.kind for other in view.claimed if other.key not in view.index.topics)
    if "will" in moods and moods <= {"will", "dated"} and not timed:
        return Fault(f"the evidence has {term.token.text!r} only as something to come")
    return None


def _own_action(view: View, term: Term, mentions: list[Mention]) -> Fault | None:
    """ "I've cancelled it" claims more than "it is cancelled": that it was done just now, by the agent."""
    receipt, reason = view.reply.receipt, f"no receipt or ticket shows {term.token.text!r}"
    if term.party == "we":
        return None if mentions else Fault(reason, "we've" in view.sentence.wording and not receipt)
    if any(found.party in ("I", "we") and found.mood == term.mood for found, _ in mentions):
        return None
    if term.mood == "past" and acted(view, [where for found, where in mentions if found.mood == "past"]):
        return None
    return Fault(reason, not _speaks_of_acting(view, term.mood))


def acted(view: View, statements: list[Statement]) -> bool:
    """Whether there is a receipt or, where the caller can't say, prose that announces a deed as news."""
    if view.reply.receipt is not None:
        return view.reply.receipt
    wordings = [
        statement.sentence.wording for statement in statements if statement.sentence and not statement.clause.negative
    ]
    return any(_ANNOUNCES.search(wording) and "already" not in wording for wording in wordings)


def _speaks_of_acting(view: View, mood: str) -> bool:
    return any(
        term.party in ("I", "we") and term.mood == mood
        for statement in view.index.prose
        for term in statement.clause.terms
    )


def mood_of(term: Term, statement: Statement) -> str:
    clause = statement.clause
    if statement.sentence is None:
        return term.mood or ("dated" if clause.terms[-1].token.kind == "date" else "field")
    if clause.condition:
        return "if"
    mood = "will" if term.token.qualifier else term.mood or clause.mood or "present"
    if mood == "can" and any(each.key == "limit" for each in clause.terms):
        return "deadline"
    return "will" if mood == "state" and any(other.condition for other in statement.sentence.clauses) else mood
