"""What a clause must satisfy to be proven. Each rule returns the fault that it finds, or None."""

import re

from support_agent.verifier import lexicon
from support_agent.verifier.deeds import acted
from support_agent.verifier.evidence import Mention, Statement
from support_agent.verifier.reading import Term
from support_agent.verifier.tokens import PRICE_WORDS, STATUSES, TRANSFERS
from support_agent.verifier.verdict import Fault
from support_agent.verifier.view import View, sort_of

_SOURCE = re.compile("from|origin|source|sender|pickup|depart")
_OPPOSITE_LINKS = {"from": "to", "to": "from", "and": "or", "or": "and"}
# These are often not numbers at all: "the one you ordered", "just a second".
_LOOSE_NUMBERS = ("1", "1st", "2nd", *lexicon.COUNTS)


def facts_exist(view: View) -> Fault | None:
    doubt = None
    for term in view.claimed:
        token = term.token
        if token.kind == "reference" and term.key in view.index.names and _names_another(view, term):
            return _elsewhere(view, term)
        if not token.kind or view.support(term):
            continue
        if token.text in _LOOSE_NUMBERS or token.kind == "vague date" or f"#-{term.key[1:]}" in view.index.mentions:
            doubt = Fault(f"{token.text!r} is not in the evidence")
        elif view.found[term.key]:
            return Fault(f"{token.text!r} has another unit in the evidence", True)
        elif term.key in view.index.mentions:
            return _elsewhere(view, term)
        else:
            # "Your 2 orders" and "3 days later" may follow from the evidence without being in it.
            counted = sort_of(term) == "number" and not any(
                sort_of(found) == "number" for found, _ in view.index.facts["number"]
            )
            relative = (
                bool(token.unit) and not view.keys.isdisjoint(("later", "earlier", "ago")) and view.index.facts["date"]
            )
            hour = token.text.isdecimal() and any(
                f.key.startswith(f"{token.text}:") for f, _ in view.index.facts["time"]
            )
            doubt = Fault(f"{token.text!r} is not in the evidence", not (counted or relative or hour))
            if doubt.certain:
                break
    return doubt


def _names_another(view: View, term: Term) -> bool:
    """Whether the term names a record other than the one that the clause is about, and isn't in that one too."""
    for collection, members in view.index.names.get(term.key, {}).items():
        if not members & view.named.get(collection, members):
            return not any(collection in dict(where.place) for _, where in view.found[term.key] if not where.sentence)
    return False


def words_exist(view: View) -> Fault | None:
    unknown = [term for term in view.claimed if not term.token.kind and not view.found[term.key]]
    if unknown and unknown[0].key == "yes" and view.index.prose and not view.index.prose[0].clause.negative:
        del unknown[0]
    if any(term.key == "done" for term in unknown) and acted(view, view.index.prose):
        unknown = [term for term in unknown if term.key != "done"]
    for term in view.claimed:
        if term.key in view.index.names and not term.token.kind and _names_another(view, term):
            return _elsewhere(view, term)
    if not unknown:
        return _says_too_little(view)
    for term in unknown:
        text, asserted = term.token.text, not (term.negated or view.clause.condition)
        if term.key in view.index.mentions and (term.key in STATUSES or term.key in view.index.topics):
            return _elsewhere(view, term)
        if asserted and text.lower() in lexicon.STATUSES and view.index.statuses and _said_as_status(term):
            return Fault(f"the status {text!r} is not in the evidence", True)
        if text[0].isupper() and not view.sentence.wording.startswith(text.lower()) and _in_running_text(view, text):
            return Fault(f"the name {text!r} is not in the evidence", True)
    return Fault(f"the evidence doesn't account for {', '.join(repr(term.token.text) for term in unknown[:5])}")


def _says_too_little(view: View) -> Fault | None:
    """Small words carry the whole claim in "it's on us", "your order is here" and "you can keep the lamp"."""
    clause, topics = view.clause, view.index.topics
    words = [term for term in view.claimed if not term.token.kind and term.key not in topics]
    if words and not clause.has_verb and len(clause.terms) == 1 and _only_implied(view, words[0]):
        return Fault(f"the evidence doesn't account for {words[0].token.text!r}")  # a price is no sign of a payment
    if words:
        return _says_nothing_of_it(view)
    valued = any(term.token.kind for term in view.claimed)
    measured = any(term.token.kind not in ("", "reference") or term.token.unit for term in view.claimed)
    leaning = [term for term in clause.terms if term.token.leans and not view.found[term.key]]
    unsupported = any(term.key in TRANSFERS or not measured for term in leaning)
    if (unsupported or (clause.mood in ("will", "can", "must") and not measured)) and not view.keys & PRICE_WORDS:
        return Fault("the evidence doesn't account for what is said to happen")
    labelled = any(view.found[term.key] for term in clause.terms if term.token.light)
    if (clause.has_verb or any(term.token.leans for term in clause.terms)) and not valued and not labelled:
        return Fault("the evidence doesn't account for what is said about it")
    return None


def _says_nothing_of_it(view: View) -> Fault | None:
    """In "roaming is on" and "your refund is in", all that is left to check is the subject."""
    clause = view.clause
    if len(view.sentence.clauses) == 1 and not clause.negative and all(term.subject for term in clause.terms):
        return Fault("the evidence doesn't account for what is said about it")
    return None


def _only_implied(view: View, term: Term) -> bool:
    return bool(view.found[term.key]) and all(found.key != term.key for found, _ in view.found[term.key])


def _said_as_status(term: Term) -> bool:
    return term.mood in ("past", "state") or term.token.text.lower() in ("pending", "active", "overdue", "processing")


def _in_running_text(view: View, text: str) -> bool:
    """A capital after a colon or a dash only starts a phrase."""
    before = view.sentence.text.partition(text)[0].rstrip("* ")
    return before[-1:].islower()


def _elsewhere(view: View, term: Term) -> Fault:
    # A clause that names several records may be right about each of them.
    several = view.clause.has_verb and any(_names_another(view, each) for each in view.claimed)
    where = "a source that isn't cited" if view.sentence.cites else "another record"
    return Fault(f"{term.token.text!r} belongs to {where}", not several)


def evidence_is_english(view: View) -> Fault | None:
    """In another language, a dropped "not" would go unnoticed."""
    for term in view.claimed if view.index.foreign else ():
        if (mentions := view.found[term.key]) and all(where.name in view.index.foreign for _, where in mentions):
            return Fault("only English can be checked when it is reworded")
    return None


def conditions_stay_conditions(view: View) -> Fault | None:
    if view.clause.mood == "must":
        return None
    for term in view.claimed:
        mentions = view.found[term.key]
        # "with annual billing" keeps a condition, while "it is billed annually" states a fact.
        aside = not view.clause.condition and (not term.mood or len(view.clause.phrases) > 1) and term.link != ""
        if not mentions or term.key in view.index.topics or aside or term.token.kind:
            continue
        if not any(statement.clause.condition == view.clause.condition for _, statement in mentions):
            how = "isn't a condition" if view.clause.condition else "is only a condition"
            return Fault(f"{term.token.text!r} {how} in the evidence")
    return None


def parties_and_directions_match(view: View) -> Fault | None:
    previous = ""
    for term in view.claimed:
        if term.link or term.party:
            prose = [(found, where) for found, where in view.found[term.key] if where.sentence]
            if fault := _direction(view, term, prose) or _joining(term, previous, prose) or _party(term, prose):
                return fault
        previous = term.key
    return None


def _direction(view: View, term: Term, prose: list[Mention]) -> Fault | None:
    if term.link not in ("from", "to"):
        return None
    links = {found.link for found, _ in prose}
    if links == {_OPPOSITE_LINKS[term.link]}:
        return Fault(f"the evidence has {term.token.text!r} in the other direction", not term.mood)
    named_place = term.key in view.index.topics and term.token.text.istitle() and term.key not in view.index.names
    if named_place and term.link not in links and view.clause.mood and (prose or term.link == "from"):
        sent_from = any(_SOURCE.search(where.name) for _, where in view.found[term.key])
        return None if sent_from else Fault(f"the evidence doesn't say {term.link!r} {term.token.text!r}")
    return None


def _joining(term: Term, previous: str, prose: list[Mention]) -> Fault | None:
    if term.link == "plus" and any(each.key == "includ" for _, where in prose for each in where.clause.terms):
        return Fault(f"the evidence has {term.token.text!r} as included, not added") if term.token.kind else None
    if term.link in ("and", "or") and not term.negated:
        for found, where in prose:
            if found.link == _OPPOSITE_LINKS[term.link] and any(each.key == previous for each in where.clause.terms):
                return Fault(f"the evidence says {found.link!r} before {term.token.text!r}")
    return None


def _party(term: Term, prose: list[Mention]) -> Fault | None:
    parties = [found.party for found, _ in prose if found.key == term.key]
    swapped = all(party and (party == "you") != (term.party == "you") for party in parties)
    if parties and term.party and term.mood != "can" and swapped:
        return Fault(f"the evidence has someone else {term.token.text!r}")
    return None


def said_together(view: View) -> Fault | None:
    """Words that only prose supplies must come from one sentence of it, and not in reverse."""
    common: dict[int, Statement] | None = None
    # "It" stands for an earlier subject, so the evidence has to say this of that subject too.
    about = [term for term in view.clause.about if term.subject and not term.token.light]
    for term in view.claimed + about:
        mentions = view.mentions(term.key)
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
