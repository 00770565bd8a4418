"""What a clause must satisfy to be proven. Each rule returns the fault that it finds, or None."""

from support_agent.verifier.evidence import Statement
from support_agent.verifier.reading import Term
from support_agent.verifier.tokens import STATUSES
from support_agent.verifier.view import Fault, View

# The moods of evidence that bear out each mood of a reply. "present" is prose with no auxiliary.
_BORNE_OUT_BY = {
    "past": {"past"},
    "state": {"past", "state", "present", "field", "dated"},
    "ongoing": {"ongoing", "state", "present", "field"},
    "will": {"will", "state", "present", "dated"},
    "can": {"can", "will", "state", "present", "must", "dated"},
    "must": {"must"},
}
_OPPOSITE_LINKS = {"from": "to", "to": "from", "and": "or", "or": "and"}
# These are often not numbers at all: "the one you ordered", "just a second".
_LOOSE_NUMBERS = ("1", "1st", "2nd")


def facts_exist(view: View) -> Fault | None:
    doubt = None
    for term in view.claimed:
        token = term.token
        if not token.kind or view.support(term):
            continue
        if token.text in _LOOSE_NUMBERS or token.kind == "ambiguous date":
            doubt = Fault(f"{token.text!r} is not in the evidence")
        elif view.found[term.key]:
            return Fault(f"{token.text!r} has another unit in the evidence", True)
        elif term.key in view.index.mentions:
            return _elsewhere(view, term)
        else:
            return Fault(f"{token.text!r} is not in the evidence", True)
    return doubt


def words_exist(view: View) -> Fault | None:
    unknown = [term for term in view.claimed if not term.token.kind and not view.found[term.key]]
    if not unknown:
        return Fault("promises something without saying what") if view.clause.empty_promise else None
    for term in unknown:
        text, asserted = term.token.text, not (term.negated or view.clause.condition)
        if term.key in view.index.mentions and (term.key in STATUSES or term.key in view.index.topics):
            return _elsewhere(view, term)
        if asserted and term.key in STATUSES and view.index.has_status and _said_as_status(term):
            return Fault(f"the status {text!r} is not in the evidence", True)
        if text[0].isupper() and not view.sentence.wording.startswith(text.lower()) and _in_running_text(view, text):
            return Fault(f"the name {text!r} is not in the evidence", True)
    return Fault(f"the evidence doesn't account for {', '.join(repr(term.token.text) for term in unknown[:5])}")


def _said_as_status(term: Term) -> bool:
    return term.mood in ("past", "state") or term.token.text.lower() in ("pending", "active", "overdue", "processing")


def _in_running_text(view: View, text: str) -> bool:
    """A capital after a colon or a dash only starts a phrase."""
    before = view.sentence.text.partition(text)[0].rstrip("* ")
    return before[-1:].islower()


def _elsewhere(view: View, term: Term) -> Fault:
    several = term.key in view.index.names and term.link in ("and", "or", ",")  # a list of records, perhaps
    where = "a source that isn't cited" if view.sentence.cites else "another record"
    return Fault(f"{term.token.text!r} belongs to {where}", not several)


def actions_happened(view: View) -> Fault | None:
    """Something is said to be done, promised or possible only where the evidence says just that."""
    doubt = None
    for term in view.claimed:
        if not term.mood or term.negated or view.clause.condition:
            continue
        mentions = [mention for mention in view.found[term.key] if not mention[0].negated]
        moods = {_mood(*mention) for mention in mentions}
        text = term.token.text
        if term.party == "I" and term.mood in ("past", "will") and not (view.receipt and term.mood == "past"):
            if not any(found.party in ("I", "we") and found.mood == term.mood for found, _ in mentions):
                return Fault(f"no receipt or ticket shows {text!r}", not _speaks_of_acting(view, term.mood))
        elif term.party == "we" and term.mood in ("past", "will") and not mentions and not view.receipt:
            return Fault(f"no receipt or ticket shows {text!r}", "we'" in view.sentence.wording)
        if mentions and not moods & _BORNE_OUT_BY[term.mood] and not (term.key in view.index.topics or term.token.kind):
            fault = Fault(f"the evidence doesn't put {text!r} that way", term.mood == "past" and moods <= {"can", "if"})
            if fault.certain:
                return fault
            doubt = fault
    return doubt


def _speaks_of_acting(view: View, mood: str) -> bool:
    return any(
        term.party in ("I", "we") and term.mood == mood
        for statement in view.index.prose
        for term in statement.clause.terms
    )


def _mood(term: Term, statement: Statement) -> str:
    clause = statement.clause
    if statement.sentence is None:
        return term.mood or ("dated" if clause.terms[-1].token.kind == "date" else "field")
    if clause.condition:
        return "if"
    mood = term.mood or clause.mood or "present"
    return "will" if mood == "state" and any(other.condition for other in statement.sentence.clauses) else mood


def conditions_stay_conditions(view: View) -> Fault | None:
    for term in view.claimed:
        mentions = view.found[term.key]
        if mentions and term.key not in view.index.topics:
            if not any(statement.clause.condition == view.clause.condition for _, statement in mentions):
                how = "isn't a condition" if view.clause.condition else "is only a condition"
                return Fault(f"{term.token.text!r} {how} in the evidence")
    return None


def polarity_matches(view: View) -> Fault | None:
    clause, topics = view.clause, view.index.topics
    denied = False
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
            denied |= agrees and term.key not in topics
            if not agrees and term.key not in topics:
                return Fault(f"the evidence denies nothing about {term.token.text!r}")
            continue
        else:
            agrees = term.key in topics or not all(found.negated for found, _ in mentions)
        if not agrees:
            # Beside a word that code doesn't know, such as "waiting for", the sense may be the same after all.
            understood = all(view.found[other.key] for other in view.claimed)
            bare = not term.negated and not term.mood and not any(other.token.kind for other in view.claimed)
            return Fault(f"the evidence says the opposite about {term.token.text!r}", understood and not bare)
    if clause.negative and not denied and not _denies_lightly(view):
        return Fault("the evidence has no such denial")
    return _denied_together(view)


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
                    shared <= {each.key for each in other.clause.terms + other.clause.about if not each.negated}
                    and other is not statement
                    for _, other in view.found[min(shared)]
                ):
                    return Fault(f"the evidence denies this about {term.token.text!r}")
    return None


def parties_and_directions_match(view: View) -> Fault | None:
    previous = ""
    for term in view.claimed:
        prose = [(found, where) for found, where in view.found[term.key] if where.sentence]
        text = term.token.text
        if prose and term.link in ("from", "to") and all(f.link == _OPPOSITE_LINKS[term.link] for f, _ in prose):
            return Fault(f"the evidence has {text!r} in the other direction", bool(term.token.kind))
        if term.link in ("and", "or") and not term.negated:
            for found, where in prose:
                if found.link == _OPPOSITE_LINKS[term.link] and any(t.key == previous for t in where.clause.terms):
                    return Fault(f"the evidence says {found.link!r} before {text!r}")
        if prose and term.party and term.mood != "can":
            if all(found.party and (found.party == "you") != (term.party == "you") for found, _ in prose):
                return Fault(f"the evidence has someone else {text!r}")
        previous = term.key
    return None


def said_together(view: View) -> Fault | None:
    """Words that only prose supplies must come from one sentence of it, and not in reverse."""
    common: dict[int, Statement] | None = None
    for term in view.claimed:
        mentions = view.found[term.key]
        if not mentions or any(statement.sentence is None for _, statement in mentions):
            continue
        sentences = {id(statement.sentence): statement for _, statement in mentions}
        if common is None:
            common = sentences
            first = term
            continue
        common = {key: where for key, where in common.items() if key in sentences or _is_about(where, term)} | {
            key: where for key, where in sentences.items() if _is_about(where, first)
        }
        if not common:
            return Fault(f"the evidence doesn't connect {first.token.text!r} with {term.token.text!r}")
    return _reversed(view, common) if common else None


def _is_about(statement: Statement, term: Term) -> bool:
    return any(each.key == term.key for each in statement.clause.about)


def _reversed(view: View, statements: dict[int, Statement]) -> Fault | None:
    """ "Express is faster than standard" has the words of its opposite."""
    for statement in statements.values():
        keys = [term.key for term in statement.clause.terms]
        order = [keys.index(term.key) for term in view.claimed if keys.count(term.key) == 1]
        starts = [place for n, place in enumerate(order) if n == 0 or place < order[n - 1]]
        if len(starts) < 3 or view.clause.mood != statement.clause.mood or starts != sorted(starts, reverse=True):
            return None
    return Fault("the evidence has these words the other way round")
