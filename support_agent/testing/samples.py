"""Values made up from a tool's types: a plain record, and the edges of each field."""

import math
from collections.abc import Iterator, Mapping
from datetime import datetime, timedelta
from functools import cache
from typing import Any

from pydantic import PydanticInvalidForJsonSchema

from support_agent.core.signature import adapter_for
from support_agent.core.tool import AnyTool

Schema = Mapping[str, Any]

_FORMATS = {
    "uuid": "00000000-0000-4000-8000-000000000001",
    "uuid4": "00000000-0000-4000-8000-000000000001",
    "email": "someone@example.com",
    "uri": "https://example.com/",
    "time": "09:00:00",
    "duration": "PT1H",
}


class Samples:
    """It reads the record's JSON Schema, which describes models and dataclasses alike, and gives JSON values."""

    def __init__(self, tool: AnyTool, now: datetime) -> None:
        self._schema = _schema(tool)
        self._now = now

    def record(self, known: Mapping[str, Any]) -> Any:
        """A field takes the value of the same name in `known`, if there is one."""
        return self._plain(self._schema, "result", known, 0)

    def edges(self) -> dict[str, list[Any]]:
        """For each field, the values that its type allows and that code tends to forget."""
        fields = self._resolved(self._schema).get("properties", {})
        return {name: list(self._edges(schema, name, 0)) for name, schema in fields.items()}

    def _resolved(self, schema: Schema) -> Schema:
        return self._schema["$defs"][schema["$ref"].rpartition("/")[2]] if "$ref" in schema else schema

    def _plain(self, schema: Schema, name: str, known: Mapping[str, Any], depth: int) -> Any:
        schema = self._resolved(schema)
        if depth > 8:  # a type that contains itself
            return [] if schema.get("type") == "array" else None
        if members := schema.get("anyOf") or schema.get("oneOf"):
            return self._plain(members[0], name, known, depth + 1)
        if values := _listed(schema):
            return known[name] if known.get(name) in values else values[0]
        if known.get(name) is not None:
            return known[name]
        if schema.get("examples"):
            return schema["examples"][0]
        match schema.get("type"):
            case "object":
                fields = schema.get("properties", {})
                return {field: self._plain(kind, field, known, depth + 1) for field, kind in fields.items()}
            case "array":
                items = schema.get("prefixItems") or [schema.get("items", {})] * schema.get("minItems", 1)
                return [self._plain(item, name, known, depth + 1) for item in items]
            case "integer" | "number":
                return _within_bounds(1, schema)
            case "boolean":
                return schema.get("default", False)
            case "null":
                return None
        return self._text(schema, name)

    def _text(self, schema: Schema, name: str, days: int = 0) -> str:
        moment = self._now + timedelta(days=days)
        formats = _FORMATS | {"date": moment.date().isoformat(), "date-time": moment.isoformat()}
        text = formats.get(schema.get("format", ""), "USD" if name == "currency" else f"sample {name}")
        return text.ljust(schema.get("minLength", 0), "x")[: schema.get("maxLength")]

    def _edges(self, schema: Schema, name: str, depth: int) -> Iterator[Any]:
        schema = self._resolved(schema)
        kind = schema.get("type")
        if members := schema.get("anyOf") or schema.get("oneOf"):
            yield from (value for member in members for value in self._edges(member, name, depth))
        elif values := _listed(schema):
            yield from values
        elif kind in ("integer", "number"):
            largest = schema.get("maximum", schema.get("exclusiveMaximum", 10**6))
            yield from dict.fromkeys(_within_bounds(number, schema) for number in (0, -1, largest))
        elif kind == "boolean":
            yield from (True, False)
        elif schema.get("format") in ("date", "date-time"):
            yield from (self._text(schema, name, days) for days in (0, -1, -400, 400))
        elif kind == "array":
            yield []
            items = self._edges(schema.get("items", {}), name, depth + 1) if depth == 0 else ()
            yield from ([item] for item in items)
        elif kind == "object" and "properties" not in schema:
            yield {}
        elif kind == "object" and depth < 2:
            plain = self._plain(schema, name, {}, 0)
            for field, inner in schema["properties"].items():
                yield from (plain | {field: value} for value in self._edges(inner, field, 2) if value != plain[field])
        else:
            yield self._plain(schema, name, {}, 0)


def _listed(schema: Schema) -> list[Any]:
    return [schema["const"]] if "const" in schema else list(schema.get("enum", ()))


def _within_bounds(number: float, schema: Schema) -> Any:
    step = 1 if schema["type"] == "integer" else 0.01
    least = schema.get("minimum", round(schema.get("exclusiveMinimum", -math.inf) + step, 10))
    most = schema.get("maximum", round(schema.get("exclusiveMaximum", math.inf) - step, 10))
    return min(max(number, least), most)


@cache
def _schema(tool: AnyTool) -> Schema:
    try:
        return adapter_for(tool.signature.record).json_schema(by_alias=False)
    except PydanticInvalidForJsonSchema:
        return {}
