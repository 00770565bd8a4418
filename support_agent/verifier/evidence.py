"""Evidence as statements: one for each field of a record, and one for each clause of prose."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from decimal import Decimal
from functools import lru_cache
from typing import Any, NamedTuple

from support_agent.verifier.facts import CURRENCIES, UNITS, number
from support_agent.verifier.reading import Clause, Sentence, Term, read
from support_agent.verifier.tokens import LIMIT, PRICE_WORDS, fact_token, meaning, plain, tokenize

Place = tuple[tuple[int, int], ...]
"""Where a record is: for each collection that it lies in, that collection's number and the member's."""
Choice = dict[int, set[int]]
"""The members of each collection that a clause may be about."""

_NAMING_KEYS = frozenset("name title item product plan type label description".split())
_STATUS_KEYS = frozenset("status state stage result outcome decision action".split())
_MONEY = PRICE_WORDS | {meaning(word) for word in "balance refund deposit paid credit premium fare tax due".split()}
_TIMESTAMP = re.compile(r"(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d)[\d:.]*(?:Z|[+-][\d:]+)?")
_DECIMAL = re.compile(r"-?\d+\.\d+")
_PROSE_WORDS = 8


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


class _Key(NamedTuple):
    terms: list[Term]
    negated: list[Term]
    unit: str
    size: Decimal
    money: bool
    status: bool
    naming: bool
    identifying: bool


@dataclass(slots=True)
class Index:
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
    collections: int = 0
    _holders: dict[tuple[str, bool], Choice] = field(default_factory=dict)

    @classmethod
    def of(cls, evidence: Mapping[str, Any]) -> "Index":
        """`evidence` holds JSON values by name."""
        index = cls()
        records = [(name, name, value) for name, value in evidence.items() if isinstance(value, dict)]
        for group in _alike(records):
            index._add_members(group, (), [], "")
        for name, value in evidence.items():
            if not isinstance(value, dict | str):
                index._add_value(name, name, name, value, (), [], "")
        for name, value in evidence.items():
            if isinstance(value, str):
                index._add_prose(name, name, value, None)
        return index

    def named(self, terms: list[Term], earlier: Choice) -> Choice:
        """The records that these terms name. They stay those of `earlier` unless another is named."""
        if not self.collections:
            return earlier
        return earlier | self.narrowed([term for term in terms if term.key in self.names], {})

    def named_by(self, term: Term) -> Choice:
        return self.names.get(term.key, {})

    def narrowed(self, terms: list[Term], choice: Choice) -> Choice:
        """Of the records in `choice`, those that hold as many of the terms as can be, the most telling first."""
        if not self.collections:
            return choice
        choice = dict(choice)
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
                if statement.sentence is None and found.negated == wanted[1]:
                    for collection, member in statement.place:
                        holders.setdefault(collection, set()).add(member)
            self._holders[wanted] = holders
        return self._holders[wanted]

    def _add_members(self, members: list[tuple[str, str, Any]], place: Place, above: list[Term], currency: str) -> None:
        collection = self.collections
        several = len(members) > 1 or bool(above)
        self.collections += several
        for position, (source, name, record) in enumerate(members):
            within = (*place, (collection, position)) if several else place
            self._add_record(source, name, record, within, above, currency)

    def _add_record(
        self, source: str, name: str, record: dict[str, Any], place: Place, above: list[Term], currency: str
    ) -> None:
        if isinstance(record.get("currency"), str):
            currency = record["currency"].upper()
        identified = False
        for key, value in record.items():
            terms = self._add_value(source, f"{name}.{key}", key, value, place, above, currency)
            if terms and (_key(key).naming or (_key(key).identifying and not identified)):
                identified |= _key(key).identifying
                for term in terms:
                    named = self.names.setdefault(term.key, {})
                    for collection, member in place:
                        named.setdefault(collection, set()).add(member)

    def _add_value(
        self, source: str, name: str, key: str, value: Any, place: Place, above: list[Term], currency: str
    ) -> list[Term]:
        label = _key(key)
        if isinstance(value, dict):
            if len(value) > 1 and all(isinstance(member, dict) for member in value.values()):
                members = [(source, f"{name}.{own}", {"name": own} | member) for own, member in value.items()]
                self._add_members(members, place, label.terms, currency)
            else:
                self._add_record(source, name, value, place, label.terms, currency)
            return []
        if isinstance(value, list) and value:
            records = [(source, f"{name}[{n}]", item) for n, item in enumerate(value) if isinstance(item, dict)]
            self._add_members(records, place, label.terms, currency)
            for item in value:
                if not isinstance(item, dict):
                    self._add_value(source, name, key, item, place, above, currency)
            return []
        if isinstance(value, str) and value.count(" ") >= _PROSE_WORDS:
            self._add_prose(source, name, value, place)
            return []
        absent = value is None or value is False or value in ("", "no", "none", [])
        values = [] if absent or value is True or value == "yes" else _values(value, label, currency)
        terms = above + (label.negated if absent else label.terms) + values
        self._add(Statement(source, name, Clause([terms], terms, absent), place))
        if label.status:
            self.statuses.update([term.key for term in values])
        elif isinstance(value, str):
            self.topics.update([term.key for term in values if term.token.kind in ("", "reference")])
        if label.identifying and values and len(label.terms) == 2:
            self.topics.add(label.terms[0].key)
            self.kinds.add(label.terms[0].key)
        return values

    def _add_prose(self, source: str, name: str, text: str, place: Place | None) -> None:
        choice: Choice = {}
        before = ""
        for sentence in read(text):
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


@lru_cache(maxsize=4096)
def _key(key: str) -> _Key:
    words = re.sub(r"(?<=[a-z])(?=[A-Z])|[_-]|(?<=[a-z]{3})\d$", " ", key).lower().split() or [""]
    spelled = " ".join(words)
    tokens = [token for token in tokenize(plain(spelled)) if token.part == "term"]
    tokens += [LIMIT] if words[-1] == "by" else []
    terms = [Term(token.key, token, token.negated, "past" if token.past else "") for token in tokens]
    units = [unit for unit in UNITS if re.search(rf"(?<!per )\b{unit}s\b|(?<!per )\b{unit}$", spelled)]
    unit, size = UNITS[max(units, key=len)] if units else ("", Decimal(1))
    return _Key(
        terms=terms,
        negated=[replace(term, negated=not term.negated) for term in terms],
        unit=unit,
        size=Decimal("0.01") if "cents" in words else size,
        money=any(term.key in _MONEY for term in terms),
        status=words[-1] in _STATUS_KEYS,
        naming=words[-1] in _NAMING_KEYS,
        identifying=words[-1] in ("id", "ref", "reference", "number", "code", "sku") and "tracking" not in words,
    )


def _values(value: Any, label: _Key, currency: str) -> list[Term]:
    if isinstance(value, str) and not _DECIMAL.fullmatch(value):
        return _text_values(value)
    money = label.money or not isinstance(value, int)
    unit = label.unit or ((currency or "money") if money else "")
    token = fact_token(number(Decimal(str(value)) * label.size, unit), str(value))
    return [Term(token.key, token)]


@lru_cache(maxsize=4096)
def _text_values(text: str) -> list[Term]:
    if timestamp := _TIMESTAMP.fullmatch(text):
        text = f"{timestamp[1]} {timestamp[2]}"
    terms, negated = [], False
    for token in tokenize(plain(text if any(map(str.isdigit, text)) else text.replace("_", " "))):
        negated |= token.part == "not"
        if token.part == "term":
            terms.append(Term(token.key, token, negated != token.negated, "past" if token.past else ""))
    # "gift_card_17" is a reference, and also says what it is a reference to.
    if len(terms) == 1 and terms[0].token.kind == "reference" and "_" in text:
        terms += _text_values(" ".join(filter(str.isalpha, text.split("_"))))
    return terms
