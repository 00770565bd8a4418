"""Cutting a result down to what its tool declared. Pydantic lets an instance of a subclass through whole."""

from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import fields, is_dataclass
from datetime import date, datetime
from decimal import Decimal
from functools import cache
from typing import Any, NamedTuple, get_args, get_origin, get_type_hints, is_typeddict

from pydantic import BaseModel

from support_agent.core.signature import adapter_for, field_types, unwrap

_PLAIN = frozenset({str, int, float, bool, type(None), Decimal, date, datetime, bytes})
_COLLECTIONS = (list, tuple, set, frozenset, deque)

Unwanted = Callable[[Any], bool]


class Shape(NamedTuple):
    """What an annotation declares."""

    records: frozenset[type]
    """Every model and dataclass that it names, in any union or container."""
    only: Any
    """The record, if it is just one record or a list of them."""

    @classmethod
    def of(cls, annotation: Any) -> "Shape":
        record = unwrap(annotation)[0]
        records = frozenset(_records_in(annotation, []))
        return cls(records, record if isinstance(record, type) and record in records else None)


def trimmed(value: Any, shape: Shape, unwanted: Unwanted) -> Any:
    """The value as its declared types, with no unwanted record inside it. The tool's own objects aren't changed."""
    kind = type(value)
    if kind in _PLAIN:
        return value
    if isinstance(value, _COLLECTIONS):
        if hasattr(value, "_make"):  # a named tuple keeps its length
            return value._make(_field(item, shape, unwanted) for item in value)
        plain: Any = next(each for each in _COLLECTIONS if isinstance(value, each))
        return plain(trimmed(item, shape, unwanted) for item in value if type(item) in _PLAIN or not unwanted(item))
    declared = kind if kind in shape.records else next((base for base in kind.__mro__ if base in shape.records), None)
    if declared is None and shape.only:  # a dataclass or a table's row holds whatever it was given
        row = {name: getattr(value, name) for name in _shapes(shape.only) if hasattr(value, name)}
        checked = adapter_for(shape.only).validate_python(value if isinstance(value, Mapping) else row)
        return _record(checked, shape.only, unwanted)
    if declared or isinstance(value, BaseModel) or is_dataclass(kind):
        return _record(value, declared or kind, unwanted)
    if isinstance(value, Mapping):
        return {key: trimmed(item, shape, unwanted) for key, item in value.items() if not unwanted(item)}
    return value


def _field(value: Any, shape: Shape, unwanted: Unwanted) -> Any:
    return None if unwanted(value) else trimmed(value, shape, unwanted)


def _record(value: Any, declared: Any, unwanted: Unwanted) -> Any:
    values, changed = {}, type(value) is not declared
    for name, shape in _shapes(declared).items():
        values[name] = held = getattr(value, name)
        if type(held) not in _PLAIN:
            values[name] = _field(held, shape, unwanted)
            changed = changed or values[name] is not held
    if not (changed or getattr(value, "__pydantic_extra__", None)):
        return value
    # Built without validators or __post_init__, which have run once and may not bear running twice.
    if is_dataclass(declared):
        copy = object.__new__(declared)  # type: ignore[arg-type]
        derived = getattr(value, "__dict__", {}) if type(value) is declared else {}
        for name, held in (derived | values).items():
            object.__setattr__(copy, name, held)
        return copy
    if declared.model_config.get("table"):  # SQLModel's rows need their constructor, which doesn't validate
        return declared(**values)
    model = declared.model_construct(**values)
    for name in declared.__private_attributes__.keys() & (getattr(value, "__pydantic_private__", None) or {}).keys():
        model.__pydantic_private__[name] = value.__pydantic_private__[name]
    return model


@cache
def _shapes(record: type) -> dict[str, Shape]:
    annotations = field_types(record) or {}
    names = [field.name for field in fields(record)] if is_dataclass(record) else annotations
    return {name: Shape.of(annotations[name]) for name in names}


def _records_in(annotation: Any, seen: list[Any]) -> list[type]:
    if any(annotation is each for each in seen):
        return []
    seen.append(annotation)
    kind, inner = get_origin(annotation) or annotation, list(get_args(annotation))
    if is_typeddict(kind) or (isinstance(kind, type) and issubclass(kind, tuple)):
        inner += get_type_hints(kind).values()
    inner += [getattr(kind, name) for name in ("__value__", "__supertype__", "__bound__") if hasattr(kind, name)]
    found = [kind] if kind is not BaseModel and field_types(kind) is not None else []
    return found + [record for each in inner for record in _records_in(each, seen)]


def field_names(shape: Shape) -> set[str]:
    """The name of every field that is declared, at any depth."""
    records = list(shape.records)
    for record in records:
        records += {each for inner in _shapes(record).values() for each in inner.records}.difference(records)
    return {name for record in records for name in _shapes(record)}
