"""Standing in for an agent's tools: to watch them, to break them, and to keep its writes from happening."""

import inspect
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from typing import Any

from pydantic import ValidationError

from support_agent.core.evidence import Evidence
from support_agent.core.signature import adapter_for, field_types
from support_agent.core.tool import AnyTool, Context
from support_agent.testing.clock import Clock
from support_agent.testing.samples import Samples
from support_agent.testing.scenario_stubs import Result, Stub

PROVOKED = "the scenario made it fail"
_REAL = object()
_MOST_RECORDS = 1_000_000


@dataclass
class ToolRun:
    """One run of a tool, as the tool saw it: before the library has filtered its result."""

    tool: AnyTool
    arguments: dict[str, Any]
    context: Context | None
    result: Any = None
    failed: bool = True
    simulated: bool = False

    @property
    def name(self) -> str:
        return self.tool.name

    @property
    def records(self) -> list[Any]:
        if self.result is None:
            return []
        return list(self.result) if self.tool.signature.many else [self.result]

    @cached_property
    def evidence(self) -> Evidence:
        return Evidence.of(self.result)


@dataclass
class ToolDoubles:
    """Makes the stand-in for each tool, which notes its calls and does what the scenario's stubs say."""

    clock: Clock
    real_writes: bool = False
    before_write: Callable[[ToolRun], None] = lambda _: None
    stubs: dict[str, Stub] = field(default_factory=dict)
    holder: Callable[[AnyTool], str | None] = lambda _: None
    """The customer or account whose records a tool may give."""
    calls: list[ToolRun] = field(default_factory=list)
    unusable: list[str] = field(default_factory=list)
    """Why a stub gave something that the tool's type doesn't allow."""
    has_failed: bool = False
    """A tool has failed, so the registry's breakers are no longer as new."""

    def stand_in(self, tool: AnyTool, function: Callable[..., Any]) -> Callable[..., Any]:
        def watched(**arguments: Any) -> Any:
            call, result = self._begin(tool, arguments)
            return self._end(call, function(**arguments) if result is _REAL else result)

        async def awaited(**arguments: Any) -> Any:
            call, result = self._begin(tool, arguments)
            return self._end(call, await function(**arguments) if result is _REAL else result)

        return awaited if inspect.iscoroutinefunction(function) else watched

    def _begin(self, tool: AnyTool, arguments: Mapping[str, Any]) -> tuple[ToolRun, Any]:
        call = ToolRun(tool, {name: value for name, value in arguments.items() if name != "ctx"}, arguments.get("ctx"))
        self.calls.append(call)
        if tool.writes:
            self.before_write(call)
        match stub := self.stubs.get(tool.name):
            case "fails" | "fails_once" | "hangs" | "garbles":
                if stub == "fails_once":
                    del self.stubs[tool.name]
                return call, misbehave(stub)
            case Result() if "returns" in stub.model_fields_set:
                return call, self._typed(tool, stub.returns)
            case Result() if "records" in stub.model_fields_set:
                found = [row for row in stub.records if _matches(row, call.arguments)]
                return call, self._typed(tool, found if tool.signature.many else next(iter(found), None))
            case Result() if "invents" in stub.model_fields_set:
                return call, self._invented(call, stub.invents)
        call.simulated = tool.writes and not self.real_writes
        return call, self._invented(call, {}) if call.simulated else _REAL

    def _end(self, call: ToolRun, result: Any) -> Any:
        tool = call.tool
        if tool.signature.many and isinstance(result, Iterable) and not isinstance(result, str | Mapping):
            result = list(islice(result, _MOST_RECORDS))
        try:
            call.result = adapter_for(tool.signature.returns).validate_python(result, from_attributes=True)
        except ValidationError:
            return result  # for the registry to refuse
        stub = self.stubs.get(tool.name)
        if isinstance(stub, Result) and stub.changes and call.records:
            changed = [fields_of(record) | stub.changes for record in call.records]
            call.result = None
            result = call.result = self._typed(tool, changed if tool.signature.many else changed[0])
        call.failed = False
        return result

    def _invented(self, call: ToolRun, given: Mapping[str, Any]) -> Any:
        """It repeats the call's arguments and what this turn has read, so a receipt names the right record."""
        tool = call.tool
        known: dict[str, Any] = {}
        if tool.signature.returns is None:
            return None
        for earlier in self.calls:
            if not earlier.tool.signature.many and earlier.result is not None:
                known |= fields_of(earlier.result)
        known |= call.arguments
        if tool.owner:
            known[tool.owner] = call.context.holder(tool.access) if call.context else self.holder(tool)
        record = Samples(tool, self.clock()).record(known)
        record = {**record, **given} if isinstance(record, dict) else record
        return self._typed(tool, [record] if tool.signature.many else record)

    def _typed(self, tool: AnyTool, data: Any) -> Any:
        try:
            return adapter_for(tool.signature.returns).validate_python(data, by_name=True, from_attributes=True)
        except ValidationError as error:
            problem = error.errors()[0]
            self.unusable.append(
                f"the stand-in for {tool.name} doesn't fit its return type "
                f"({'.'.join(map(str, problem['loc'])) or 'result'}: {problem['msg']}). "
                "Give it a stub that does, or give the field examples=[...]"
            )
            raise


def misbehave(fault: str) -> object:
    """A hang is the end of the wait, without the wait."""
    if fault == "garbles":
        return object()
    raise (TimeoutError if fault == "hangs" else RuntimeError)(PROVOKED)


def _matches(row: Mapping[str, Any], arguments: Mapping[str, Any]) -> bool:
    return all(str(row[name]) == str(value) for name, value in arguments.items() if name in row)


def fields_of(record: Any) -> dict[str, Any]:
    if isinstance(record, Mapping):
        return dict(record)
    return {name: getattr(record, name) for name in field_types(type(record)) or ()}
