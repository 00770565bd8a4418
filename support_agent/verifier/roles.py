"""Rules for what a value stands for, and for the qualifiers and conditions that go with it."""

from support_agent.verifier.evidence import Mention, Statement
from support_agent.verifier.facts import CURRENCIES
from support_agent.verifier.reading import Clause, Term
from support_agent.verifier.view import Fault, View


def _sort(term: Term) -> str:
    """Values of one sort can be mistaken for each other."""
    unit = term.token.unit
    if term.token.kind != "number" or not unit or unit == "ordinal":
        return term.token.kind
    return "money" if unit in CURRENCIES else unit.removeprefix("business ")


def _surroundings(clause: Clause, fact: Term) -> tuple[list[Term], list[Term]]:
    """The words of a fact's own phrase, and those of its clause that no other fact of its sort is nearer to."""
    sort = _sort(fact)
    near: list[Term] = []
    wide: list[Term] = []
    for phrase in clause.phrases:
        words, own, other = [], False, False
        for term in phrase:
            if term is fact:
                own = True
            elif not term.token.kind:
                words.append(term)
            elif term is not fact.partner and _sort(term) == sort:
                other = True
        if own:
            near = words
            wide += words
        elif not other:
            wide += words
        elif near:
            break
        else:
            wide = [term for term in wide + words if term.subject and len(clause.phrases[0]) < 0]
    return near, wide + clause.about


def _roles(mentions: list[Mention]) -> tuple[set[str], set[str]]:
    near: set[str] = set()
    wide: set[str] = set()
    for found, statement in mentions:
        if statement.sentence is None:
            near.update([term.key for term in statement.clause.terms if term is not found])
        else:
            close, far = _surroundings(statement.clause, found)
            near.update([term.key for term in close])
            wide.update([term.key for term in far])
    return near, wide | near


def values_keep_their_roles(view: View) -> Fault | None:
    doubt = None
    topics = view.index.topics
    for fact in view.claimed:
        if not fact.token.kind or not (mentions := view.support(fact)):
            continue
        near, wide = _surroundings(view.clause, fact)
        said = [term for term in near if term.key not in topics and not term.token.light]
        if fact.token.kind == "reference" and fact.key in view.index.names:
            continue
        own_near, own_wide = _roles(mentions)
        sort, same = _sort(mentions[0][0]), {found.key for found, _ in mentions}
        same |= {found.partner.key for found, _ in mentions if found.partner}
        rivals = [m for m in view.visible(view.index.facts[mentions[0][0].token.kind]) if m[0].key not in same]
        their_near, their_wide = _roles([m for m in rivals if _sort(m[0]) == sort])
        words = [term for term in (near if said else wide) if not term.token.light]
        for_it = [term for term in words if term.key in own_wide and term.key not in their_near]
        against = [term for term in words if term.key in their_wide and term.key not in own_wide]
        against = against or [t for t in said if t.key in their_near and t.key not in own_near and t.mood]
        text = fact.token.text
        if against:
            fault = Fault(f"{against[0].token.text!r} goes with another value than {text!r}", not for_it)
            if fault.certain:
                return fault
            doubt = fault
        elif fact.token.kind == "reference":
            continue
        elif their_near - own_wide and own_wide - their_wide - topics and not _told_apart(view, wide, own_wide, their_near):
            doubt = Fault(f"nothing says which value {text!r} is")
        elif stray := _stray(view, fact, said, own_near - topics, own_wide):
            doubt = Fault(f"the evidence doesn't connect {stray.token.text!r} with {text!r}")
    return doubt


def _told_apart(view: View, words: list[Term], own: set[str], theirs: set[str]) -> bool:
    return not view.clause.has_verb or any(term.key in own and term.key not in theirs for term in words)


def _stray(view: View, fact: Term, said: list[Term], near: set[str], wide: set[str]) -> Term | None:
    """A word that gives the value a role which the evidence doesn't: "shipped on" before the date that it is due."""
    said = [term for term in said if term in view.claimed and view.found[term.key]]
    for term in said:
        if term.token.qualifier and term.key not in wide:
            return term
        if term.mood and fact.token.kind in ("date", "time") and term.key not in (near or wide):
            return term
    if said and not any(term.key in wide for term in said):
        return said[0]
    return None


def names_keep_their_roles(view: View) -> Fault | None:
    """ "Pick up at Porto" needs Porto to be the value of the pick-up field, not of another."""
    for phrase in view.clause.phrases:
        label = None
        for term in phrase:
            if term.key not in view.index.topics or term.token.kind:
                label = label if term.token.light else term
                continue
            if label and (mentions := view.found[term.key]):
                beside = {each.key for _, where in mentions for each in _phrase_of(where, term.key)}
                fields = [where for _, where in view.found[label.key] if where.sentence is None]
                values = [where.clause.terms[-1] for where in fields]
                if (
                    label.key not in beside
                    and values
                    and all(v.key in view.index.topics and not v.token.kind and v.key not in view.keys for v in values)
                ):
                    return Fault(f"{label.token.text!r} goes with another value than {term.token.text!r}")
            label = None
    return None


def _phrase_of(statement: Statement, key: str) -> list[Term]:
    return [term for phrase in statement.clause.phrases if any(t.key == key for t in phrase) for term in phrase]


def nothing_dropped(view: View) -> Fault | None:
    """A clause that repeats a claim keeps what narrows it: "up to", "most", the other end of a range, an "if"."""
    topics = view.index.topics
    said = {key for clause in view.sentence.clauses for term in clause.terms for key in (term.key, *term.token.aliases)}
    overlaps: dict[int, tuple[Statement, dict[int, Term]]] = {}
    wanted = [term for term in view.claimed if term.key not in topics and not term.token.qualifier]
    for term in wanted:
        for found, statement in view.support(term):
            if statement.sentence:
                overlaps.setdefault(id(statement), (statement, {}))[1][id(term)] = found
    for term in wanted:
        candidates = [(where, shared) for where, shared in overlaps.values() if id(term) in shared]
        most = max((len(shared) for _, shared in candidates), default=0)
        on_record = any(where.sentence is None and not found.negated for found, where in view.found[term.key])
        if not candidates or (most == 1 and not term.token.kind and not term.mood and (on_record or len(wanted) > 1)):
            continue
        lacks = [_lacking(view, where, shared, id(term), said) for where, shared in candidates if len(shared) == most]
        if all(lacks):
            return Fault(f"drops {lacks[0]!r}, which the evidence attaches to {term.token.text!r}")
    return None


def _lacking(view: View, statement: Statement, shared: dict[int, Term], term: int, said: set[str]) -> str:
    assert statement.sentence
    found, clause, topics = shared[term], statement.clause, view.index.topics
    phrase = next(phrase for phrase in clause.phrases if any(each is found for each in phrase))
    needed = [found.partner] if found.partner else []
    for position, each in enumerate(phrase):
        if each.token.qualifier:
            # A bound that stands beside a value may be left out together with that value, if it is only a detail.
            value = next((t for t in phrase[position:] if t.token.kind), None)
            detail = value is not None and value.token.kind == "date" and not _is_said(value, said)
            needed += [] if detail else [each]
    if found.subject and found.token.text.endswith("s"):  # "unopened items" is narrower than "items"
        needed += [each for each in phrase if each.subject and each.key not in topics and not each.token.light]
    if not clause.condition:
        conditions = [other for other in statement.sentence.clauses if other.condition]
        if conditions and not any(other.condition for other in view.sentence.clauses):
            return " ".join(each.token.text for each in conditions[0].terms)
        needed += [t for other in conditions for t in other.terms if not (t.token.light or t.key in view.index.names)]
    return next((each.token.text for each in needed if not _is_said(each, said)), "")


def _is_said(term: Term, said: set[str]) -> bool:
    return term.key in said or any(alias in said for alias in term.token.aliases[:3])
