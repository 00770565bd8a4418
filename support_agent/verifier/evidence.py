"""Evidence as statements: one for each field of a record, and one for each clause of prose."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from math import isfinite
from typing import Any

from support_agent.core.evidence import Evidence
from support_agent.verifier.facts import CURRENCIES
from support_agent.verifier.fields import Field, read_field
from support_agent.verifier.lexicon import ENGLISH
from support_agent.verifier.narrowing import Narrowing
from support_agent.verifier.reading import Clause, Sentence, Term, read

Place = tuple[tuple[int, int], ...]
"""Where a record is: for each collection that it lies in, that collection's number and the member's."""
Choice = dict[int, set[int]]
"""The members of each collection that a clause may be about."""

_PROSE_WORDS = 8
_SCALARS = frozenset([str, int, bool, type(None)])


@dataclass(slots=True, eq=False)
class Statement:
    source: str
    """The piece of evidence that it is from."""
    name: str
    clause: Clause
    place: Place
    sentence: Sentence | None = None
    """None for a field."""


Mention = tuple[Term, Statement]


@dataclass(slots=True)
class Index:
    _narrowing: Narrowing
    mentions: dict[str, list[Mention]] = field(default_factory=lambda: defaultdict(list))
    facts: dict[str, list[Mention]] = field(default_factory=lambda: defaultdict(list))
    """By kind."""
    prose: list[Statement] = field(default_factory=list)
    wordings: dict[str, list[tuple[str, Choice, str]]] = field(default_factory=lambda: defaultdict(list))
    """Each sentence of prose: its source, the records that it is about, and the wording before it."""
    topics: set[str] = field(default_factory=set)
    """Terms that say what is being talked about, rather than something about it: "order", "ORD-1", "desk lamp"."""
    names: dict[str, Choice] = field(default_factory=dict)
    """Terms that pick out a record, with the records that each one names."""
    kinds: set[str] = field(default_factory=set)
    """What the records are: "order", if one has an `order_id`."""
    currencies: set[str] = field(default_factory=set)
    statuses: set[str] = field(default_factory=set)
    foreign: set[str] = field(default_factory=set)
    """The names of prose that doesn't seem to be English."""
    collections: int = 0
    _holders: dict[tuple[str, bool], Choice] = field(default_factory=dict)

    @classmethod
    def of(cls, evidence: Mapping[str, Any], reply: str) -> "Index":
        index = cls(Narrowing([reply, *(value for value in evidence.values() if isinstance(value, str))]))
        evidence = {name: _as_json(value) for name, value in evidence.items()}
        for group in _alike([(name, name, value) for name, value in evidence.items() if isinstance(value, dict)]):
            index._add_members(group, (), "", "")
        for name, value in evidence.items():
            if not isinstance(value, dict | str):
                index._add_value(name, name, name if name.isidentifier() else "", value, (), "", "")
        for name, value in evidence.items():
            if isinstance(value, str):
                index._add_prose(name, name, value, None)
        return index

    def named(self, terms: list[Term], earlier: Choice) -> Choice:
        """The records that these terms name. They stay those of `earlier` unless another is named."""
        naming = [term for term in terms if term.key in self.names] if self.collections else []
        return earlier | self.narrowed(naming, {}) if naming else earlier

    def narrowed(self, terms: list[Term], choice: Choice) -> Choice:
        """Of the records in `choice`, those that hold as many of the terms as can be, the most telling first."""
        if not self.collections:
            return choice
        choice = dict(choice)
        if choice and len(choice) == self.collections and all(len(members) == 1 for members in choice.values()):
            return choice
        for term in sorted(terms, key=lambda term: (term.token.kind != "reference", not term.token.kind)):
            for collection, members in self._held_by(term).items():
                if narrowed := choice[collection] & members if collection in choice else members:
                    choice[collection] = narrowed
        return choice

    def _held_by(self, term: Term) -> Choice:
        wanted = term.key, term.negated and term.key not in self.topics
        if wanted not in self._holders:
            holders: Choice = {}
            for found, statement in self.mentions.get(term.key, ()):
                day_of_a_date = found.token.kind == "date" and term.token.kind == "number"  # £30 is not the 30th
                if statement.sentence is None and found.negated == wanted[1] and not day_of_a_date:
                    for collection, member in statement.place:
                        holders.setdefault(collection, set()).add(member)
            self._holders[wanted] = holders
        return self._holders[wanted]

    def _add_members(self, members: list[tuple[str, str, Any]], place: Place, parent: str, currency: str) -> None:
        collection = self.collections
        several = len(members) > 1 or bool(parent)
        self.collections += several
        for position, (source, name, record) in enumerate(self._narrowing.in_question(members)):
            within = (*place, (collection, position)) if several else place
            self._add_record(source, name, record, within, parent, currency)

    def _add_record(
        self, source: str, name: str, record: dict[str, Any], place: Place, parent: str, currency: str
    ) -> None:
        if isinstance(record.get("currency"), str):
            currency = record["currency"].upper()
        identified = False
        for key, value in record.items():
            added = self._add_value(source, f"{name}.{key}", str(key), value, place, parent, currency)
            if added and added.values and (added.naming or (added.identifying and not identified)):
                identified |= added.identifying
                for word in added.values:
                    named = self.names.setdefault(word, {})
                    for collection, member in place:
                        named.setdefault(collection, set()).add(member)

    def _add_value(
        self, source: str, name: str, key: str, value: Any, place: Place, parent: str, currency: str
    ) -> Field | None:
        kind = type(value)
        if kind is dict:
            if len(value) > 1 and all(type(member) is dict for member in value.values()):
                members = [(source, f"{name}.{own}", {"name": own} | member) for own, member in value.items()]
                self._add_members(members, place, key, currency)
            else:
                self._add_record(source, name, value, place, key, currency)
        elif kind is list:
            records = [(source, f"{name}[{n}]", item) for n, item in enumerate(value) if type(item) is dict]
            self._add_members(records, place, key, currency)
            for item in value or [None]:
                if type(item) is not dict:
                    self._add_value(source, name, key, item, place, parent, currency)
        elif kind is str and value.count(" ") >= _PROSE_WORDS:
            self._add_prose(source, name, value, place)
        else:
            added = read_field(parent, key, value, currency)
            self._add(Statement(source, name, added.clause, place))
            if added.status:
                self.statuses.update(added.values)
            elif added.topics:
                self.topics.update(added.topics)
            if added.kind:
                self.topics.add(added.kind)
                self.kinds.add(added.kind)
            return added
        return None

    def _add_prose(self, source: str, name: str, text: str, place: Place | None) -> None:
        choice: Choice = {}
        before = ""
        sentences = read(text)
        terms = [term for sentence in sentences for clause in sentence.clauses for term in clause.terms]
        if len(terms) > 2 and not ENGLISH.search(text) and not any(term.token.tensed for term in terms):
            self.foreign.add(name)
        for sentence in sentences:
            for clause in sentence.clauses:
                choice = self.named(clause.terms, choice)
                about = tuple((collection, min(members)) for collection, members in choice.items() if len(members) == 1)
                statement = Statement(source, name, clause, about if place is None else place, sentence)
                self.prose.append(statement)
                self._add(statement)
            self.wordings[sentence.wording].append((source, choice, before))
            before = sentence.wording

    def _add(self, statement: Statement) -> None:
        mentions = self.mentions
        for term in statement.clause.terms:
            mention, token = (term, statement), term.token
            mentions[term.key].append(mention)
            if token.kind:
                self.facts[token.kind].append(mention)
                if token.unit in CURRENCIES:
                    self.currencies.add(token.unit)
            for alias in token.aliases:
                mentions[alias].append(mention)


def _as_json(value: Any) -> Any:
    """Serializing is what withholds a model's untrusted fields. A flat dict has none, and is most of the evidence."""
    if isinstance(value, str):
        return value
    if type(value) is dict and all(type(v) in _SCALARS or (type(v) is float and isfinite(v)) for v in value.values()):
        return value
    return Evidence.of(value).data


def _alike(records: list[tuple[str, str, Any]]) -> Iterable[list[tuple[str, str, Any]]]:
    """Records of one kind are alternatives: a clause is about one of them. Those of different kinds add up."""
    groups: list[list[tuple[str, str, Any]]] = []
    for entry in records:
        group = next((group for group in groups[-20:] if _same_kind(group[0][2], entry[2])), None)
        if group is None:
            groups.append(group := [])
        group.append(entry)
    return groups


def _same_kind(first: dict[str, Any], second: dict[str, Any]) -> bool:
    shared = first.keys() & second.keys()
    if len(shared) * 2 < min(len(first), len(second)) or not shared:
        return False
    lead = next(iter(first))  # an order and its receipt lead with the same id, and describe one thing
    return first.keys() == second.keys() or first[lead] != second.get(lead)
