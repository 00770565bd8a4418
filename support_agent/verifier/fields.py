"""A record's field as a clause: its name gives the role, and its value the fact. A null field is a denial."""

import re
from dataclasses import replace
from decimal import Decimal
from functools import lru_cache
from typing import Any, NamedTuple

from support_agent.verifier.facts import CURRENCIES, UNITS, number, reference
from support_agent.verifier.reading import Clause, Term
from support_agent.verifier.tokens import LIMIT, PRICE_WORDS, fact_token, meaning, plain, tokenize

_NAMING_KEYS = frozenset("name title item product plan type label description".split())
_STATUS_KEYS = frozenset("status state stage result outcome decision action".split())
_MONEY = PRICE_WORDS | {meaning(word) for word in "balance refund deposit paid credit premium fare tax due".split()}
_TIMESTAMP = re.compile(r"(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d)[\d:.]*(?:Z|[+-][\d:]+)?")
_DECIMAL = re.compile(r"-?\d+\.\d+")
_PLAIN_ID = re.compile(r"#?[A-Z]{1,4}-?\d{4,}")


class Field(NamedTuple):
    clause: Clause
    values: list[str]
    """The keys of its value's terms."""
    topics: list[str]
    kind: str
    """What it is the id of: "order", for `order_id`."""
    status: bool
    naming: bool
    identifying: bool


class _Key(NamedTuple):
    terms: list[Term]
    negated: list[Term]
    unit: str
    size: Decimal
    money: bool
    status: bool
    naming: bool
    identifying: bool


@lru_cache(maxsize=4096, typed=True)  # most fields recur: a status, a currency, a null
def read_field(parent: str, key: str, value: str | float | None, currency: str) -> Field:
    label = _key(key)
    absent = value is None or value is False or value in ("", "no", "none")
    values = [] if absent or value is True or value == "yes" else _values(value, label, currency)
    terms = _key(parent).terms + (label.negated if absent else label.terms) + values
    named = isinstance(value, str) and not label.status
    topics = [term.key for term in values if term.token.kind in ("", "reference", "link")] if named else []
    kind = label.terms[0].key if label.identifying and values and len(label.terms) == 2 else ""
    identifying = label.identifying or (len(values) == 1 and values[0].token.kind == "link")
    keys = [term.key for term in values]
    return Field(Clause([terms], terms, absent), keys, topics, kind, label.status, label.naming, identifying)


@lru_cache(maxsize=4096)
def _key(key: str) -> _Key:
    words = re.sub(r"(?<=[a-z])(?=[A-Z])|[_-]|(?<=[a-z]{3})\d$", " ", key).lower().split() or [""]
    spelled = " ".join(words)
    terms = _terms(re.sub(r"(\w+) free$", r"\1-free", spelled)) + (
        [Term(LIMIT.key, LIMIT)] if words[-1] == "by" else []
    )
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


def _terms(text: str) -> list[Term]:
    terms, negated = [], False
    for token in tokenize(plain(text)):
        negated |= token.part == "not"
        if token.part == "term":
            terms.append(Term(token.key, token, negated != token.negated, "past" if token.past else ""))
    return terms


def _values(value: Any, label: _Key, currency: str) -> list[Term]:
    if isinstance(value, str) and not _DECIMAL.fullmatch(value):
        return _text_values(value)
    money = label.money or not isinstance(value, int)
    unit = label.unit or ((currency or "money") if money else "")
    digits = f"{value:.14g}" if isinstance(value, float) else str(value)  # 22.009999999999998 is 22.01
    token = fact_token(number(Decimal(digits) * label.size, unit), digits)
    return [Term(token.key, token)]


def _text_values(text: str) -> list[Term]:
    if _PLAIN_ID.fullmatch(text) and text[:3] not in CURRENCIES:  # as the tokenizer would read it, but sooner
        token = fact_token(reference(text), text)
        return [Term(token.key, token)]
    if timestamp := _TIMESTAMP.fullmatch(text):
        text = f"{timestamp[1]} {timestamp[2]}"
    terms = _terms(text if any(map(str.isdigit, text)) else text.replace("_", " "))
    # "gift_card_17" is a reference, and also says what it is a reference to.
    if len(terms) == 1 and terms[0].token.kind == "reference" and "_" in text:
        terms += _text_values(" ".join(filter(str.isalpha, text.split("_"))))
    return terms
