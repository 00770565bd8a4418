"""What a function's annotations say: the names it binds and the name its result takes."""

import dataclasses
import inspect
import types
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, lru_cache
from typing import Annotated, Any, Self, Union, get_args, get_origin, get_type_hints

from pydantic import BaseModel, PydanticSchemaGenerationError, TypeAdapter
from pydantic.alias_generators import to_snake

from support_agent.core.errors import WiringError


@dataclasses.dataclass(frozen=True, slots=True)
class Parameter:
    name: str
    annotation: Any
    optional: bool
    """It accepts None or has a default, so the turn doesn't stop to get it."""
    default: Any


@dataclasses.dataclass(frozen=True, slots=True)
class Signature:
    name: str
    parameters: tuple[Parameter, ...]
    returns: Any
    record: Any
    """The type of the result, or of each item when it is a list."""
    many: bool
    gives: str
    """The name that its result takes: `Order` is `order`, `list[Order]` is `orders`, anything else the function's."""

    @classmethod
    def of(cls, function: Callable[..., Any]) -> Self:
        name = getattr(getattr(function, "func", function), "__name__", type(function).__name__)
        try:
            signature = inspect.signature(function, eval_str=True)
        except NameError as error:
            raise WiringError(f"An annotation of {name!r} can't be read: {error}. Define it at module level.") from None
        returns = Any if signature.return_annotation is signature.empty else signature.return_annotation
        record, many = unwrap(returns)
        named = [p for p in signature.parameters.values() if p.kind not in (p.VAR_KEYWORD, p.VAR_POSITIONAL)]
        gives = name if field_types(record) is None else record_name(record, many=many)
        return cls(name, tuple(map(_parameter, named)), returns, record, many, gives)


def _parameter(parameter: inspect.Parameter) -> Parameter:
    annotation = Any if parameter.annotation is parameter.empty else parameter.annotation
    has_default = parameter.default is not parameter.empty
    optional = has_default or type(None) in get_args(annotation)
    return Parameter(parameter.name, annotation, optional, parameter.default if has_default else None)


def record_name(record: type, *, many: bool = False) -> str:
    name = to_snake(record.__name__)
    if not many:
        return name
    if name.endswith("y") and name[-2:-1] not in "aeiou":
        return name[:-1] + "ies"
    return name + ("es" if name.endswith(("s", "x", "ch", "sh")) else "s")


def unwrap(annotation: Any) -> tuple[Any, bool]:
    """The type inside `X | None` or `list[X]`, and whether it was a list."""
    origin, arguments = get_origin(annotation), [a for a in get_args(annotation) if a is not type(None)]
    if origin is Annotated or (origin in (Union, types.UnionType) and len(arguments) == 1):
        return unwrap(arguments[0])
    if origin in (list, tuple, Sequence, Iterable, Iterator) and arguments:
        return unwrap(arguments[0])[0], True
    return annotation, False


def field_types(record: Any) -> dict[str, Any] | None:
    """The annotated fields of a model or dataclass, or None for any other type."""
    return _field_types(record) if isinstance(record, type) else None


@cache
def _field_types(record: type) -> dict[str, Any] | None:
    if issubclass(record, BaseModel):
        return {name: field.rebuild_annotation() for name, field in record.model_fields.items()}
    return get_type_hints(record, include_extras=True) if dataclasses.is_dataclass(record) else None


def adapter_for(annotation: Any) -> TypeAdapter[Any]:
    try:
        return _adapter_for(annotation)
    except PydanticSchemaGenerationError:
        raise WiringError(f"pydantic can't validate {annotation!r}. Use a pydantic model or a dataclass.") from None
    except TypeError:  # it holds something that can't be hashed
        return TypeAdapter(annotation)


_adapter_for = lru_cache(maxsize=1024)(TypeAdapter)
