"""Keeping one customer's records away from another."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any

from support_agent.core.evidence import Evidence, leaves
from support_agent.core.tool import AnyTool

_IDENTIFIERS = ("id", "ids", "number", "ref", "reference")


def owned(result: Any, owner: str, customer_id: str | None) -> Any:
    """The result without anyone else's records. A record with no owner belongs to nobody."""

    def theirs(record: Any) -> bool:
        holder = getattr(record, owner, None)
        return holder is not None and bool(customer_id) and str(holder) == customer_id

    if isinstance(result, Iterable) and not hasattr(result, owner):
        return list(filter(theirs, result))
    return result if theirs(result) else None


def unproven_target(
    tool: AnyTool, arguments: Mapping[str, Any], read: Iterable[Evidence], references: Collection[Any]
) -> str | None:
    """The first identifier among a write's arguments that appears in nothing that was read."""
    known = {value for record in read for value in leaves(record.data)}
    for name, value in arguments.items():
        values = set(leaves(Evidence.of(value).data))
        is_identifier = name.rpartition("_")[2] in _IDENTIFIERS
        if (
            name not in tool.new
            and (values if is_identifier else values.intersection(leaves(list(references)))) - known
        ):
            return name
    return None
