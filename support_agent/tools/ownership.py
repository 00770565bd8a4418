"""Keeping the records of one customer, or of one account, away from another."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel, ValidationError

from support_agent.core.tool import Access, AnyTool, Context

_ANY_RECORDS_ID = ("id", "pk", "uuid")


def owned(result: Any, owner: str, holder_id: str | None) -> Any:
    """The result without anyone else's records. A record with no owner belongs to nobody."""

    def theirs(record: Any) -> bool:
        holder = getattr(record, owner, None)
        return holder is not None and bool(holder_id) and str(holder) == holder_id

    if not hasattr(result, owner) and isinstance(result, Iterable):
        return list(filter(theirs, result))
    return result if theirs(result) else None


@dataclass(frozen=True, slots=True)
class Strangers:
    """Recognises the records in one tool's result that name another customer or account as their owner."""

    context: Context
    tool: AnyTool
    owners: Mapping[Any, Mapping[Access, str]]
    """The owner fields of each type that any of the agent's tools returns."""

    def own_nested(self, value: Any) -> bool:
        access, owner = self.tool.access, str(self.tool.owner)
        if declared := self.owners.get(type(value)):
            # A type may have both owners, as a member of a team does. It is then held to this tool's kind.
            access = access if access in declared else next(iter(declared))
            return self._named_in(value, declared[access], access)
        # Where the owner field is called `id`, a nested record's `id` is its own and names no customer.
        return owner not in _ANY_RECORDS_ID and self._named_in(value, owner, access)

    def own_raw(self, value: Any) -> bool:
        """For one of the tool's records as it was returned, which may hold its owner under an alias."""
        record, owner = self.tool.signature.record, str(self.tool.owner)
        alias = record.model_fields[owner].validation_alias if issubclass(record, BaseModel) else None
        return self._named_in(value, alias if isinstance(alias, str) else owner, self.tool.access)

    def own_what_failed(self, error: ValidationError) -> bool:
        """The tool failed to build its one record itself, and the error shows that the record is someone else's."""
        inputs = (each["input"] for each in error.errors() if len(each["loc"]) < 2)
        return not self.tool.signature.many and any(map(self.own_raw, inputs))

    def left_out_of(self, raw: Any) -> Any:
        """Plain data without the records of theirs that are nested in it."""
        if isinstance(raw, list | tuple):
            return [self.left_out_of(item) for item in raw if not self.own_nested(item)]
        if isinstance(raw, Mapping):
            return {key: self.left_out_of(item) for key, item in raw.items() if not self.own_nested(item)}
        return raw

    def _named_in(self, value: Any, field: str, access: Access) -> bool:
        holder = value.get(field) if isinstance(value, Mapping) else getattr(value, field, None)
        return holder is not None and not callable(holder) and str(holder) != self.context.holder(access)
