"""Rules for what a value stands for: a real date in the wrong role is as false as an invented one."""

from support_agent.verifier.evidence import Mention
from support_agent.verifier.reading import Clause, Term
from support_agent.verifier.tokens import PRICE_WORDS
from support_agent.verifier.verdict import Fault
from support_agent.verifier.view import View, sort_of

Role = dict[str, int]
"""The words around a value, each with how closely it is tied to it."""
_IN_CLAUSE, _IN_PHRASE, _NEXT_TO_IT = 1, 2, 3


def _surroundings(clause: Clause, fact: Term, in_evidence: bool = False) -> list[tuple[Term, int]]:
    """The words of a clause that no other value of the fact's sort has a better claim to, loosest first."""
    wide: list[Term] = []
    after: list[Term] = []
    first = in_evidence
    near: list[tuple[Term, int]] | None = None
    for phrase in clause.phrases:
        place, others = -1, []
        for position, term in enumerate(phrase):
            if term is fact:
                place = position
            elif term.token.kind and term is not fact.partner and _confusable(fact, term):
                others.append(position)
        if place >= 0:
            near = [
                (term, _NEXT_TO_IT if others and abs(position - place) == 1 else _IN_PHRASE)
                for position, term in enumerate(phrase)
                if not term.token.kind and (term.bound is None or term.bound is fact or term.bound is fact.partner)
            ]
        elif not others:
            (wide if near is None else after).extend(phrase)
        elif near is not None:
            after = []
            break
        else:
            wide, first = [term for term in wide + phrase if term.subject], False
    loose = [term for term in (*clause.about, *wide, *after) if not term.token.kind]
    # A clause's subject is most closely tied to its first value, whatever stands between them.
    return [(term, _IN_PHRASE if first and term.subject else _IN_CLAUSE) for term in loose] + (near or [])


def _confusable(one: Term, other: Term) -> bool:
    sorts = {"date" if term.token.unit == "ordinal" else sort_of(term) for term in (one, other)}
    return len(sorts) == 1 or sort_of(one) == sort_of(other)


def _role(mentions: list[Mention]) -> Role:
    role: Role = {}
    for found, statement in mentions:
        if statement.sentence is None:
            terms = statement.clause.terms  # "roaming_charge" is first of all about roaming
            words = [
                (t, _IN_CLAUSE if t.key in PRICE_WORDS and len(terms) > 2 else _IN_PHRASE)
                for t in terms
                if t is not found
            ]
        else:
            words = _surroundings(statement.clause, found, in_evidence=True)
            role.update(
                {
                    alias: _IN_CLAUSE
                    for term in statement.clause.terms
                    for alias in term.token.aliases
                    if alias not in role
                }
            )
        for term, tie in words:
            if tie > role.get(term.key, 0):
                role[term.key] = tie
                for alias in term.token.aliases:
                    role[alias] = max(tie, role.get(alias, 0))
    return role


def values_keep_their_roles(view: View) -> Fault | None:
    doubt = None
    for fact in view.claimed:
        if fact.token.kind and fact.key not in view.index.names and (mentions := view.support(fact)):
            words = _surroundings(view.clause, fact)
            own = _role(mentions)
            for rival in _rivals(view, mentions):
                fault = _fits_better(view, fact, words, (mentions, own), (rival, _role(rival)))
                if fault and fault.certain:
                    return fault
                doubt = doubt or fault
            doubt = doubt or _stray(view, fact, words, own)
    return doubt


def _rivals(view: View, mentions: list[Mention]) -> list[list[Mention]]:
    """The mentions of each other value of the same sort."""
    own = mentions[0][0]
    sort = sort_of(own)
    same = {found.key for found, _ in mentions}
    rivals: dict[str, list[Mention]] = {}
    for mention in view.visible(view.index.facts[own.token.kind]):
        found = mention[0]
        if found.key not in same and found.key not in view.index.names and sort_of(found) == sort:
            rivals.setdefault(found.key, []).append(mention)
    return list(rivals.values())


def _fits_better(
    view: View,
    fact: Term,
    words: list[tuple[Term, int]],
    ours: tuple[list[Mention], Role],
    theirs: tuple[list[Mention], Role],
) -> Fault | None:
    """The words around a value must fit it better than they fit another value of its sort."""
    (mentions, own), (rival, other), topics, text = ours, theirs, view.index.topics, fact.token.text
    naming = {term.key for term, _ in words if term.key in view.index.names or term.key in view.index.kinds}
    phrase = _phrase_of(view.clause, fact)
    beside = [term for term in phrase if term is not fact and any(m[0] is rival[0][0] for m in view.found[term.key])]
    # With both values in one phrase, only the nearest words tell which is which.
    for level in (_NEXT_TO_IT,) if beside else (_NEXT_TO_IT, _IN_PHRASE, _IN_CLAUSE):
        said = [term for term, tie in words if tie == level and term.key not in naming]
        for_it = [term for term in said if own.get(term.key, 0) > other.get(term.key, 0)]
        against = [term for term in said if own.get(term.key, 0) < other.get(term.key, 0)]
        plainly = [
            term
            for term in against
            if term.key not in topics and (term.token.past or not (term.key in own or term.token.light))
        ]
        if plainly:
            certain = not (for_it or plainly[0].token.qualifier) and all(view.found[t.key] for t in view.claimed)
            return Fault(f"{plainly[0].token.text!r} goes with another value than {text!r}", certain)
        if for_it:
            return None
        if against and level > _IN_CLAUSE:
            return Fault(f"{against[0].token.text!r} goes with another value than {text!r}")
    if (closer := _closeness(view, rival) - _closeness(view, mentions)) > 0:
        return Fault(f"the record that is named has another value than {text!r}", True)
    if closer or fact.token.kind == "reference" or not (view.clause.has_verb or beside or fact.link):
        return None
    if beside and (order := _order(mentions, rival)):
        first = phrase.index(fact) < phrase.index(beside[0])
        return None if first == (order < 0) else Fault(f"{text!r} has changed places with another value")
    decided = any(where.sentence for _, where in mentions) and not any(where.sentence for _, where in rival)
    denied = not view.clause.negative and any(where.clause.negative for _, where in rival)
    named = any(own.get(key, 0) > other.get(key, 0) for key in naming) and not any(t.token.past for t, _ in words)
    plain = not any(term.token.leans or term.token.past for term, _ in words)
    if (
        decided
        or denied
        or named
        or (plain and not beside and rival[0][0].key in view.reply.said)
        or any(found.link == fact.link != "" for found, _ in mentions)
    ):
        return None
    return Fault(f"nothing says which value {text!r} is")


def _order(mentions: list[Mention], rival: list[Mention]) -> int:
    """Negative if the evidence has the value before its rival in one clause, positive if after, and otherwise 0."""
    for found, statement in mentions:
        for other, where in rival:
            if where is statement:
                return statement.clause.terms.index(found) - statement.clause.terms.index(other)
    return 0


def _closeness(view: View, mentions: list[Mention]) -> int:
    """How many of the records that the clause names hold this value."""
    named = view.named
    return max(sum(member in named.get(collection, ()) for collection, member in at.place) for _, at in mentions)


def _stray(view: View, fact: Term, words: list[tuple[Term, int]], own: Role) -> Fault | None:
    """A word that gives the value a role which the evidence doesn't: "shipped on" before the date that it is due."""
    topics = view.index.topics
    said = [
        t for t, tie in words if tie > _IN_CLAUSE and t in view.claimed and t.key not in topics and view.found[t.key]
    ]
    describes = fact.subject and any(t.subject for t in view.clause.terms[view.clause.terms.index(fact) + 1 :])
    stray = next((term for term in said if term.bound and term.key not in own and term.key != "expected"), None)
    if fact.token.kind == "date" and (verbs := [n for n, term in enumerate(said) if term.mood]):
        closest = _IN_PHRASE if any(tie > _IN_CLAUSE and key not in topics for key, tie in own.items()) else _IN_CLAUSE
        if not any(own.get(term.key, 0) >= closest for term in said[verbs[-1] :]):
            stray = said[verbs[-1]]
    if said and not describes and fact.token.kind != "reference" and not any(term.key in own for term in said):
        of_it = any(each.key == fact.key for t in said for _, at in view.found[t.key] for each in at.clause.about)
        stray = stray or next((term for term in said if term.bound in (None, fact) and not of_it), None)
    if stray is None:
        return None
    return Fault(f"the evidence doesn't connect {stray.token.text!r} with {fact.token.text!r}")


def _phrase_of(clause: Clause, term: Term) -> list[Term]:
    return next(phrase for phrase in clause.phrases if term in phrase)


def names_keep_their_roles(view: View) -> Fault | None:
    """ "Pick up at Porto" needs Porto to be the value of the pick-up field, not of another."""
    topics, kinds = view.index.topics, view.index.kinds
    for phrase in view.clause.phrases:
        label = None
        for term in phrase:
            if term.key not in topics or term.key in kinds:
                label = label if term.token.light and not _labels_a_name(view, term) else term
                continue
            if label and _labels_another(view, label, term):
                return Fault(f"{label.token.text!r} goes with another value than {term.token.text!r}")
            label = None
    return None


def _labels_a_name(view: View, term: Term) -> bool:
    """A frame such as "original" counts where a field has it, unless it only ends the field's name."""
    return any(where.sentence is None and where.clause.terms[0] is found for found, where in view.found[term.key])


def _labels_another(view: View, label: Term, name: Term) -> bool:
    values = [where.clause.terms[-1] for _, where in view.found[label.key] if where.sentence is None]
    if not values or not view.found[name.key]:
        return False
    if not all(
        v.key in view.index.topics and v.token.kind == name.token.kind and v.key not in view.keys for v in values
    ):
        return False
    return not any(label.key == each.key for found, at in view.found[name.key] for each in _phrase_of(at.clause, found))
