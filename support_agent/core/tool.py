"""Declaring a tool. Only the registry calls one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import Any, Generic, ParamSpec, TypeVar

from support_agent.core.errors import WiringError
from support_agent.core.signature import Signature, field_types

P = ParamSpec("P")
R = TypeVar("R")


class Access(StrEnum):
    PUBLIC = "public"
    CUSTOMER = "customer"


@dataclass(frozen=True, slots=True)
class Context:
    """What a tool may trust. None of it comes from a message."""

    customer_id: str | None
    conversation_id: str
    now: datetime
    deps: Any = None
    idempotency_key: str | None = None
    """Set for a write, and stable for its offer."""


@dataclass(frozen=True, eq=False)
class Tool(Generic[P, R]):
    function: Callable[P, R]
    signature: Signature
    name: str
    access: Access
    owner: str | None
    writes: bool
    timeout: float | None
    new: tuple[str, ...]

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> R:
        """The plain function, for your own code and unit tests."""
        return self.function(*args, **kwargs)


AnyTool = Tool[..., Any]


def tool(
    *,
    access: Access,
    owner: str | None = None,
    writes: bool = False,
    timeout: float | None = None,
    new: Sequence[str] = (),
) -> Callable[[Callable[P, R]], Tool[P, R]]:
    """Declare a sync or async function as a tool.

    `owner` names the field of its result that holds the customer's id. `timeout` replaces the default limit,
    and makes `respond` run a sync tool on another thread. A write's identifiers must come from records that
    were read; `new` names the arguments that only look like one, such as a new `vat_number`.
    """

    def declare(function: Callable[P, R]) -> Tool[P, R]:
        signature = Signature.of(function)
        declared = Tool(function, signature, signature.name, Access(access), owner, writes, timeout, tuple(new))
        if problem := _problem(declared):
            raise WiringError(f"Tool {declared.name!r} {problem}")
        return declared

    return declare


def _problem(tool: AnyTool) -> str | None:
    fields = field_types(tool.signature.record)
    if tool.signature.returns is Any:
        return "needs a return annotation, such as `-> Order | None`, so that its results can be validated."
    if tool.timeout is not None and tool.timeout <= 0:
        return "needs a timeout above 0 seconds."
    if unknown := set(tool.new) - {parameter.name for parameter in tool.signature.parameters}:
        return f"lists {sorted(unknown)} in new=[...], but has no such argument."
    if tool.access is Access.PUBLIC:
        return "has an owner, so it needs access=Access.CUSTOMER." if tool.owner else None
    if not tool.owner:
        return "has CUSTOMER access, so it must name the field that holds the customer's id: owner='customer_id'."
    if fields is None or tool.owner not in fields:
        return f"must return a pydantic model or dataclass, or a list of them, with the owner field {tool.owner!r}."
    return None
