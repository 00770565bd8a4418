"""What a record can be told by."""

import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from datetime import date, time
from enum import Enum
from functools import cache
from typing import Any

from support_agent.core.evidence import is_untrusted
from support_agent.core.intent import Slot
from support_agent.core.signature import field_types
from support_agent.interpret.places import ChoosingWords
from support_agent.language.pack import Pack

_LONGEST_TEXT, _DEEPEST = 60, 3
_DAY_OR_TIME = re.compile(r"(\d{4}-\d\d-\d\d)|\d\d:\d\d")


class KnownFields:
    """Those that a customer may know. If any other could choose a record, its value could be guessed."""

    def __init__(self, slot: Slot, shown: Collection[str], pack: Pack) -> None:
        """`shown` are the names that the agent's labels and replies use."""
        self.aliases, self._usual = slot.aliases, pack[ChoosingWords].known_fields.union(slot.noun.split())
        self._declared = {*shown, *slot.aliases, *slot.tells, slot.default, (slot.order_by or "").removeprefix("-")}
        self._is_known = cache(lambda name: name in self._declared or self._usual.issuperset(name.split("_")))

    def of(self, record: Any) -> dict[str, Any]:
        fields = ((name, _typed(getattr(record, name))) for name in _trusted_fields(record.__class__))
        return {name: value for name, value in fields if self._is_known(name) or self._is_open(value)}

    def texts_in(self, value: Any, depth: int = _DEEPEST) -> Iterator[str]:
        """Its short texts, and those of any lines or parts that it has. Prose describes nothing."""
        if isinstance(value, str):
            yield from [value] * (len(value) <= _LONGEST_TEXT)
        elif depth:
            for part in value if isinstance(value, list | tuple | set | frozenset) else self.of(value).values():
                yield from self.texts_in(_typed(part), depth - 1)

    def _is_open(self, value: Any) -> bool:
        return isinstance(value, date | time) or (isinstance(value, str) and value in self.aliases)


@cache
def _trusted_fields(kind: type) -> list[str]:
    """What someone else wrote never chooses a record, nor does what its model keeps to itself."""
    hidden = {name for name, field in getattr(kind, "model_fields", {}).items() if field.exclude}
    types = field_types(kind) or {}
    return [name for name in types if not (is_untrusted(types[name]) or name in hidden or name.startswith("_"))]


def _typed(value: Any) -> Any:
    value = value.value if isinstance(value, Enum) else value
    if isinstance(value, str) and (found := _DAY_OR_TIME.fullmatch(value)):
        with suppress(ValueError):
            return (date if found[1] else time).fromisoformat(value)
    return value
