"""The only caller of a tool. What `support-agent tools` prints is what is enforced here."""

import inspect
import logging
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import Any

from pydantic import TypeAdapter, ValidationError

from support_agent.core.drivers import Driver
from support_agent.core.errors import WiringError, described, suggest
from support_agent.core.evidence import Evidence
from support_agent.core.forking import ThreadPool
from support_agent.core.limits import Limits
from support_agent.core.log import log
from support_agent.core.records import Locks
from support_agent.core.signature import adapter_for
from support_agent.core.tool import Access, AnyTool, Context
from support_agent.core.turn import State, ToolCall, ToolOutcome
from support_agent.tools.breaker import Breaker
from support_agent.tools.ownership import Strangers, owned
from support_agent.tools.targets import Reference, Targets
from support_agent.tools.trimming import Shape, field_names, trimmed


class ToolFault(Exception):
    """A call was denied or went wrong. The message is for operators."""

    def __init__(self, outcome: ToolOutcome, detail: str) -> None:
        super().__init__(detail)
        self.outcome = outcome


@dataclass(slots=True)
class Permit:
    """Who is calling, from where, and what their intent declared."""

    state: State
    declared: Collection[AnyTool]
    context: Context
    read: list[Evidence]
    """What the registry has returned for this request. A write may only name records from here."""
    references: Collection[Reference]
    """The references that the customer typed."""
    driver: Driver
    calls: list[ToolCall]

    @property
    def caller(self) -> str:
        return self.context.customer_id or self.context.conversation_id


@dataclass(frozen=True, slots=True)
class _Entry:
    tool: AnyTool
    function: Callable[..., Any]
    is_async: bool
    arguments: dict[str, TypeAdapter[Any]]
    required: frozenset[str]
    takes_context: bool
    result: TypeAdapter[Any]
    shape: Shape
    breaker: Breaker
    pool: ThreadPool
    """Each tool has its own, so one that hangs can't starve the others."""


class Registry:
    def __init__(self, tools: Iterable[AnyTool], limits: Limits, stand_ins: Mapping[str, Callable[..., Any]]) -> None:
        self._limits = limits
        self._entries = {tool: self._enter(tool, stand_ins.get(tool.name, tool.function)) for tool in tools}
        self._owners: dict[Any, dict[Access, str]] = {}
        for tool in self._entries:
            if tool.owner:
                self._owners.setdefault(tool.signature.record, {})[tool.access] = tool.owner
        self._owner_fields = {tool.owner for tool in self._entries if tool.owner}
        names = [tool.name for tool in self._entries]
        for name in stand_ins.keys() - names:
            raise WiringError(f"stand_ins= names {name!r}, which is no tool of this agent. {suggest(name, names)}")

    @property
    def tools(self) -> list[AnyTool]:
        return list(self._entries)

    def timeout(self, tool: AnyTool) -> float:
        return tool.timeout or (self._limits.write_seconds if tool.writes else self._limits.read_seconds)

    def locks(self, tool: AnyTool, arguments: Mapping[str, Any], permit: Permit) -> Locks:
        """What no other write may touch while this one is running or in doubt."""
        return self._targets(tool, arguments, permit).locks(permit.context)

    def authorize(self, tool: AnyTool, arguments: Mapping[str, Any], permit: Permit) -> dict[str, Any]:
        """The validated arguments, if this caller may use the tool at all."""
        if tool not in permit.declared:
            problem = f"is not declared by this intent. Add it to {'writes' if tool.writes else 'plan'}=[...]"
        elif tool.access is not Access.PUBLIC and not permit.context.customer_id:
            problem = "needs a signed-in customer"
        elif tool.access is Access.ACCOUNT and not permit.context.account_id:
            problem = "needs an account. Pass account_id= to start() or identify()"
        elif not tool.admits(permit.context.roles):
            problem = f"needs the role {' or '.join(map(repr, tool.roles))}"
        elif tool.writes and (target := self._targets(tool, arguments, permit).unproven()):
            problem = (
                f"was given {target!r}, which no read returned as a record's id or in a field of that name. "
                "Read its record in the plan, or list it in new="
            )
        elif not self._entries[tool].breaker.allows(permit.caller, permit.context.now):
            raise self._fault(tool, permit, "failed", "keeps failing, so its breaker is open")
        else:
            try:
                return _validated(self._entries[tool], arguments)
            except (TypeError, ValidationError) as error:
                problem = f"was given invalid arguments: {described(error)}"
        raise self._fault(tool, permit, "denied", problem)

    async def call(self, tool: AnyTool, arguments: Mapping[str, Any], permit: Permit) -> Evidence:
        """The result, holding only this customer's records. Its value is None when nothing was found."""
        if permit.state is not (State.ACTING if tool.writes else State.GATHERING):
            raise self._fault(tool, permit, "denied", f"may not run in {permit.state.name}")
        checked = self.authorize(tool, arguments, permit)
        entry = self._entries[tool]
        if entry.takes_context:
            checked["ctx"] = permit.context
        # Whatever a write raised or returned, it may still have happened.
        went_wrong: ToolOutcome = "unknown" if tool.writes else "failed"
        try:
            result = await self._run(entry, checked, permit)
        except Exception as error:
            entry.breaker.failed(permit.caller, permit.context.now)
            raise self._fault(
                tool, permit, went_wrong, f"raised {described(error, field_names(entry.shape))}"
            ) from error
        entry.breaker.succeeded()
        evidence = Evidence.of(owned(result, tool.owner, permit.context.holder(tool.access)) if tool.owner else result)
        if len(evidence.json) > self._limits.result_bytes:
            problem = f"returned more than the limit of {self._limits.result_bytes} bytes (result_bytes)"
            raise self._fault(tool, permit, went_wrong, problem)
        found = evidence.value is not None or tool.signature.returns is None
        if tool.writes and not found:
            raise self._fault(tool, permit, "unknown", f"returned no receipt that belongs to this {tool.access}")
        permit.calls.append(ToolCall(name=tool.name, writes=tool.writes, outcome="ok" if found else "not_found"))
        permit.read.append(evidence)
        return evidence

    def close(self) -> None:
        for entry in self._entries.values():
            entry.pool.shutdown(wait=False, cancel_futures=True)

    def _targets(self, tool: AnyTool, arguments: Mapping[str, Any], permit: Permit) -> Targets:
        return Targets(tool, arguments, permit.read, permit.references, self._owner_fields)

    async def _run(self, entry: _Entry, arguments: dict[str, Any], permit: Permit) -> Any:
        try:
            return await self._attempt(entry, arguments, permit)
        except Exception as error:
            if entry.tool.writes or not _worth_retrying(error) or self._limits.read_attempts == 1:
                raise
        from tenacity import AsyncRetrying, retry_if_exception, stop_after_attempt, wait_random_exponential

        retrying = AsyncRetrying(
            sleep=permit.driver.sleep,
            retry=retry_if_exception(_worth_retrying),
            stop=stop_after_attempt(self._limits.read_attempts - 1),
            wait=wait_random_exponential(multiplier=0.05, max=1),
            reraise=True,
        )
        return await retrying(self._attempt, entry, arguments, permit)

    async def _attempt(self, entry: _Entry, arguments: dict[str, Any], permit: Permit) -> Any:
        tool, driver = entry.tool, permit.driver
        strangers = Strangers(permit.context, tool, self._owners) if tool.owner else None
        call, timeout, inline = partial(entry.function, **arguments), self.timeout(tool), tool.timeout is None
        try:
            if entry.is_async:
                return self._accept(entry, await driver.wait(call, timeout), strangers)
            # Validated on the tool's own thread, where a lazy ORM result may still query.
            return await driver.call(lambda: self._accept(entry, call(), strangers), entry.pool, timeout, inline=inline)
        except ValidationError as error:
            if strangers and strangers.own_what_failed(error):
                return None
            raise

    def _accept(self, entry: _Entry, result: Any, strangers: Strangers | None) -> Any:
        if entry.tool.signature.many and isinstance(result, Iterable) and not isinstance(result, str | Mapping):
            result = list(islice(result, self._limits.result_records + 1))
            if len(result) > self._limits.result_records:
                raise _TooLarge(f"more than the limit of {self._limits.result_records} records (result_records)")
        validate = partial(entry.result.validate_python, from_attributes=True)
        if strangers is None:
            return trimmed(validate(result), entry.shape, lambda _: False)
        many = entry.tool.signature.many
        try:
            valid = validate(result)
        except ValidationError:  # someone else's record is missing, whatever is wrong with it
            if many and isinstance(result, list):
                valid = validate([strangers.left_out_of(each) for each in result if not strangers.own_raw(each)])
            elif not many and (result is None or strangers.own_raw(result)):
                return None
            else:
                valid = validate(strangers.left_out_of(result))
        if many and valid is not None:
            return [trimmed(each, entry.shape, strangers.own_nested) for each in valid]
        return trimmed(valid, entry.shape, strangers.own_nested)

    def _enter(self, tool: AnyTool, function: Callable[..., Any]) -> _Entry:
        annotations = {parameter.name: parameter.annotation for parameter in tool.signature.parameters}
        return _Entry(
            tool=tool,
            function=function,
            is_async=any(map(inspect.iscoroutinefunction, (function, inspect.unwrap(function)))),
            arguments={name: adapter_for(kind) for name, kind in annotations.items() if name != "ctx"},
            required=frozenset(p.name for p in tool.signature.parameters if not p.optional) - {"ctx"},
            takes_context="ctx" in annotations,
            result=adapter_for(tool.signature.returns),
            shape=Shape.of(tool.signature.returns),
            breaker=Breaker(self._limits.breaker_failures, self._limits.breaker_seconds),
            pool=ThreadPool(self._limits.threads_per_tool, f"support-agent-{tool.name}"),
        )

    def _fault(self, tool: AnyTool, permit: Permit, outcome: ToolOutcome, problem: str) -> ToolFault:
        permit.calls.append(ToolCall(name=tool.name, writes=tool.writes, outcome=outcome))
        log(logging.WARNING, "tool_fault", tool=tool.name, outcome=outcome, conversation=permit.context.conversation_id)
        return ToolFault(outcome, f"Tool {tool.name!r} {problem}.")


class _TooLarge(Exception):
    pass


def _validated(entry: _Entry, arguments: Mapping[str, Any]) -> dict[str, Any]:
    if wrong := (arguments.keys() - entry.arguments.keys()) | (entry.required - arguments.keys()):
        raise TypeError(f"unknown or missing {', '.join(sorted(wrong))}")
    return {name: entry.arguments[name].validate_python(value) for name, value in arguments.items()}


def _worth_retrying(error: BaseException) -> bool:
    """Not a timeout, which has used up the customer's patience and may still be running, nor a bad result."""
    return isinstance(error, Exception) and not isinstance(error, TimeoutError | ValidationError | _TooLarge)
