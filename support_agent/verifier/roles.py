"""Rules for what a value stands for: a real date in the wrong role is as false as an invented one."""

from collections.abc import Iterator

from support_agent.verifier.evidence import Mention
from support_agent.verifier.reading import Clause, Term
from support_agent.verifier.tokens import PRICE_WORDS
from support_agent.verifier.verdict import Fault
from support_agent.verifier.view import View, sort_of

Role = dict[str, int]
"""The words around a value, each with how closely it is tied to it."""
Words = list[tuple[Term, int]]
_IN_CLAUSE, _IN_PHRASE, _NEXT_TO_IT, _ITS_FIELD = 1, 2, 3, 4


def _surroundings(clause: Clause, fact: Term, in_evidence: bool = False) -> Words:
    """The words of a clause that no other value of the fact's sort has a better claim to, loosest first."""
    wide: list[Term] = []
    after: list[Term] = []
    first = in_evidence
    near: Words | None = None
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


def _tie_to_field(term: Term, terms: list[Term]) -> int:
    if term.key in PRICE_WORDS and len(terms) > 2:  # "roaming_charge" is first of all about roaming
        return _IN_CLAUSE
    return _ITS_FIELD if term.token.leans else _IN_PHRASE  # in prose, a word like "left" may stand anywhere


def _role(mentions: list[Mention]) -> Role:
    role: Role = {}
    for found, statement in mentions:
        if statement.sentence is None:
            terms = statement.clause.terms
            words = [(term, _tie_to_field(term, terms)) for term in terms if term is not found]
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


class _Value:
    """A value of the evidence, with every place that mentions it."""

    def __init__(self, mentions: list[Mention]) -> None:
        self.mentions, self.key, self.role = mentions, mentions[0][0].key, _role(mentions)
        self.prose = [(found, where) for found, where in mentions if where.sentence]

    def tie(self, key: str) -> int:
        return self.role.get(key, 0)

    def closeness(self, view: View) -> int:
        """How many of the records that the clause names hold it."""
        named = view.named
        return max(sum(member in named.get(group, ()) for group, member in at.place) for _, at in self.mentions)


def values_keep_their_roles(view: View) -> Fault | None:
    doubt = None
    for fact in view.claimed:
        if fact.token.kind and not _is_a_name(view, fact) and (mentions := view.support(fact)):
            words, own = _surroundings(view.clause, fact), _Value(mentions)
            for rival in _rivals(view, mentions):
                fault = _fits_better(view, fact, words, own, rival)
                if fault and fault.certain:
                    return fault
                doubt = doubt or fault
            doubt = doubt or _stray(view, fact, words, own.role)
    return doubt


def _is_a_name(view: View, term: Term) -> bool:
    return term.key in view.index.names and not (term.token.unit and view.index.prose)


def _rivals(view: View, mentions: list[Mention]) -> Iterator[_Value]:
    """Each other value of the same sort."""
    # Prose shows its unit, while a field's is a guess: `sessions_total` looks like money.
    own = next((found for found, where in mentions if where.sentence), mentions[0][0])
    sort = sort_of(own)
    same = {found.key for found, _ in mentions}
    rivals: dict[str, list[Mention]] = {}
    for mention in view.visible(view.index.facts[own.token.kind]):
        found = mention[0]
        if found.key not in same and not _is_a_name(view, found) and sort_of(found) == sort:
            rivals.setdefault(found.key, []).append(mention)
    return map(_Value, rivals.values())


def _fits_better(view: View, fact: Term, words: Words, own: _Value, rival: _Value) -> Fault | None:
    """The words around a value must fit it better than they fit a rival. The closest that favour either settle it."""
    index, text = view.index, fact.token.text
    beside = any(_says(term, rival) for term in _phrase_of(view.clause, fact) if term is not fact)
    # With both values in one phrase, only the nearest words tell which is which.
    for level in (_NEXT_TO_IT,) if beside else (_NEXT_TO_IT, _IN_PHRASE, _IN_CLAUSE):
        said = [t for t, tie in words if tie == level and t.key not in index.names and t.key not in index.kinds]
        for_it = [term for term in said if own.tie(term.key) > rival.tie(term.key)]
        against = [term for term in said if own.tie(term.key) < rival.tie(term.key)]
        for term in against:
            if term.key not in index.topics and (term.token.past or not (own.tie(term.key) or term.token.light)):
                certain = not (for_it or term.token.qualifier or own.tie(term.key) > _IN_CLAUSE) and all(
                    view.found[t.key] for t in view.claimed
                )
                return Fault(f"{term.token.text!r} goes with another value than {text!r}", certain)
        if for_it:
            return None
        if against and level > _IN_CLAUSE:
            return Fault(f"{against[0].token.text!r} goes with another value than {text!r}")
    if (closer := rival.closeness(view) - own.closeness(view)) > 0:
        return Fault(f"the record that is named has another value than {text!r}", True)
    if closer or fact.token.kind == "reference" or not (view.clause.has_verb or beside or fact.link):
        return None
    if _clear_without_a_label(view, fact, [term for term, _ in words], own, rival, beside):
        return None
    return Fault(f"nothing says which value {text!r} is")


def _clear_without_a_label(view: View, fact: Term, words: list[Term], own: _Value, rival: _Value, beside: bool) -> bool:
    deed = any(term.token.past for term in words)
    if beside or not (deed or any(term.token.leans for term in words)):
        # Both are said, in the order that the evidence has them: "3 of the 5 items".
        said = [term for sentence in view.reply.sentences for clause in sentence.clauses for term in clause.terms]
        others = [position for position, term in enumerate(said) if _says(term, rival)]
        order = _order(own, rival)
        if others and order and (said.index(fact) < others[0]) == (order < 0):
            return True
        if beside and order:
            return False
    return bool(
        (own.prose and not rival.prose)
        or (not view.clause.negative and any(where.clause.negative for _, where in rival.mentions))
        or (not deed and any(own.tie(term.key) > rival.tie(term.key) for term in words))
        or (fact.link in ("from", "to") and any(found.link == fact.link for found, _ in own.prose))
    )


def _says(term: Term, value: _Value) -> bool:
    return bool(term.token.kind) and (term.key == value.key or term.key in value.mentions[0][0].token.aliases)


def _order(own: _Value, rival: _Value) -> int:
    """Negative if one sentence of the evidence has the value before its rival, positive if after, and otherwise 0."""
    for found, statement in own.prose:
        for other, where in rival.prose:
            if statement.sentence and where.sentence is statement.sentence:
                terms = [term for clause in statement.sentence.clauses for term in clause.terms]
                return terms.index(found) - terms.index(other)
    return 0


def _stray(view: View, fact: Term, words: Words, own: Role) -> Fault | None:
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
    if fact.token.kind == "time":  # "around" fits any time
        said = [term for term in said if not term.token.qualifier]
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
