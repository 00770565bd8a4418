"""Trusted wording whose values come from evidence.

`{order.total:GBP}` is money, and so is `{order.total:money}` when the record has a `currency` field.
`{orders:{item} ({status})}` formats each record of a list; when that format starts with "- ", each gets a line.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache
from itertools import zip_longest
from math import isfinite
from string import Formatter
from typing import Any

from support_agent.composing.formats import Formats
from support_agent.core.evidence import Sentence, is_untrusted, joined
from support_agent.core.signature import field_types
from support_agent.core.values import DateRange
from support_agent.language.pack import ENGLISH, Pack
from support_agent.language.sentences import sentence_spans

_VALUE = "#"
"""Stands for a field while sentences are found, so that "No. {number}" stays whole."""


@dataclass(frozen=True, slots=True)
class Placeholder:
    name: str
    path: tuple[str, ...]
    spec: str


class _Absent(Exception):
    """The evidence has nothing to put here."""


class Template:
    def __init__(self, text: str, pack: Pack = ENGLISH) -> None:
        outline, fields = "", {}
        for literal, name, spec, _ in Formatter().parse(text.strip()):
            outline += literal
            if name is not None:
                fields[len(outline)] = Placeholder(name, tuple(name.split(".")), spec or "")
                outline += _VALUE
        spans = list(sentence_spans(outline, pack))
        self._sentences: list[tuple[list[str | Placeholder], str]] = []
        for (start, end), following in zip_longest(spans, spans[1:]):
            pieces: list[str | Placeholder] = []
            for at in filter(fields.__contains__, range(start, end)):
                pieces += [outline[start:at], fields[at]]
                start = at + 1
            gap = outline[end : following[0]] if following else " "
            self._sentences.append(([*pieces, outline[start:end]], gap))

    @property
    def fields(self) -> Iterator[Placeholder]:
        return (piece for pieces, _ in self._sentences for piece in pieces if isinstance(piece, Placeholder))

    def fill(self, values: Any, formats: Formats, source: str) -> list[Sentence]:
        sentences = []
        for pieces, gap in self._sentences:
            text, sources, missing, shown = "", [source], [], []
            for piece in pieces:
                if isinstance(piece, str):
                    text += piece
                    continue
                try:
                    start = len(text)
                    text += _show(piece, values, formats)
                    shown.append((piece.name, start, len(text)))
                    sources.append(piece.name)
                except _Absent:
                    missing.append(piece.name)
            sentences.append(Sentence(text, gap, sources, missing, shown))
        return sentences

    def text(self, record: Any, formats: Formats) -> str:
        """The template over one record's fields, leaving out any that are null."""
        return joined(self.fill(record, formats, ""))


template = lru_cache(maxsize=4096)(Template)


def _show(field: Placeholder, values: Any, formats: Formats) -> str:
    parent, value = None, values
    for name in field.path:
        parent, value = value, _step(value, name)
    if type(value) is str and not field.spec:
        return formats.name(value)
    spec = str(_step(parent, "currency")).upper() if field.spec == "money" else field.spec
    if isinstance(value, set | frozenset):
        value = sorted(value)
    if not isinstance(value, list | tuple | Mapping):
        return _scalar(value, spec, formats)
    if not value:
        raise _Absent
    if isinstance(value, Mapping) and "{" not in spec:
        return ", ".join(f"{key}: {_scalar(item, spec, formats)}" for key, item in value.items())
    items = value.values() if isinstance(value, Mapping) else value
    shown = [_item(item, spec, formats) if "{" in spec else _scalar(item, spec, formats) for item in items]
    return "\n".join(shown) if spec.startswith("- ") else formats.series(shown)


def _item(record: Any, spec: str, formats: Formats) -> str:
    sentences = template(spec).fill(record, formats, "")
    if any(sentence.missing for sentence in sentences):
        raise _Absent
    return joined(sentences)


def _scalar(value: Any, spec: str, formats: Formats) -> str:
    kind: type = type(value)
    if not _has_text(kind) or (isinstance(value, float | Decimal) and not isfinite(value)):
        raise _Absent
    return formats.value(value, spec)


@lru_cache(maxsize=1024)
def _has_text(kind: type) -> bool:
    """A whole record would print its internal names, and perhaps an untrusted field."""
    if field_types(kind) is not None:
        return issubclass(kind, DateRange)
    return issubclass(kind, int | float) or any("__str__" in vars(base) for base in kind.__mro__[:-1])


def _step(record: Any, name: str) -> Any:
    kind: type = type(record)
    hidden = _untrusted_fields(kind)
    value = record.get(name) if hidden is None else None if name in hidden else getattr(record, name, None)
    if value is None or (isinstance(value, str) and not value):
        raise _Absent
    return value


@lru_cache(maxsize=1024)
def _untrusted_fields(record: type) -> frozenset[str] | None:
    """None for a mapping, which has keys instead."""
    if issubclass(record, Mapping):
        return None
    return frozenset(name for name, kind in (field_types(record) or {}).items() if is_untrusted(kind))
