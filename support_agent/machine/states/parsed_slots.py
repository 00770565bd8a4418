"""Helping a slot's own parser with words that it wasn't written for: "make it the 23rd", "Monday, sorry, Friday".

The reader of the value's type works out what is meant. The parser still has to accept that, written out in full.
"""

from collections.abc import Callable
from typing import Any

from pydantic_core import to_jsonable_python

from support_agent.interpret.typed import TypedReader
from support_agent.language.values import find, kind_of
from support_agent.machine.case import Request
from support_agent.machine.plan import WiredSlot


def as_meant(request: Request, wired: WiredSlot, said: str, parsed: Any, parse: Callable[[str], Any]) -> Any:
    """`parsed` is what the parser made of the words, and stands unless they clearly mean something else."""
    old, setting = (request.frame.earlier or {}).get(wired.slot.name), request.run.setting
    others = [other for other in request.wired.slots.values() if other is not wired]
    if any(other.slot.parse and other.annotation == wired.annotation for other in others):
        return parsed  # only the parsers know which value is whose
    if not (kind := kind_of(parsed if old is None else old, setting)):
        return parsed
    is_one_of_several = len(find(kind, said, setting)) > 1
    if not (is_one_of_several or (old is not None and parsed in (None, old))):
        return parsed
    reader = TypedReader(wired.slot, kind, [(other.slot, None) for other in others])
    meant = (reader.mention(said, setting) if old is None else reader.correction(said, old, setting)).candidates
    if len(meant) != 1:
        return parsed
    for value in map(parse, (request.run.setup.formats.value(meant[0]), str(meant[0]))):
        if value is not None and (isinstance(meant[0], str) or value == to_jsonable_python(meant[0])):
            return value
    return parsed
