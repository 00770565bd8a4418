"""What a record can be told by."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, time
from enum import Enum
from functools import cache
from typing import Any

from support_agent.core.evidence import is_untrusted
from support_agent.core.signature import field_types

_LONGEST_TEXT, _DEEPEST = 60, 3
_DAY_OR_TIME = re.compile(r"(\d{4}-\d\d-\d\d)|\d\d:\d\d")


def fields_of(record: Any) -> dict[str, Any]:
    return {name: _typed(getattr(record, name)) for name in _open_fields(record.__class__)}


def texts_in(value: Any, depth: int = _DEEPEST) -> Iterator[str]:
    """Its short texts, and those of any lines or parts that it has. Prose describes nothing."""
    value = value.value if isinstance(value, Enum) else value
    if isinstance(value, str):
        yield from [value] * (len(value) <= _LONGEST_TEXT)
    elif depth:
        for part in value if isinstance(value, list | tuple | set | frozenset) else fields_of(value).values():
            yield from texts_in(part, depth - 1)


@cache
def _open_fields(kind: type) -> list[str]:
    """What someone else wrote never chooses a record, nor does what its model keeps to itself."""
    hidden = {name for name, field in getattr(kind, "model_fields", {}).items() if field.exclude}
    types = field_types(kind) or {}
    return [name for name in types if not (is_untrusted(types[name]) or name in hidden or name.startswith("_"))]


def _typed(value: Any) -> Any:
    if isinstance(value, str) and (found := _DAY_OR_TIME.fullmatch(value)):
        with suppress(ValueError):
            return (date if found[1] else time).fromisoformat(value)
    return value
