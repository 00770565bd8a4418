"""GATHERING: the intent's plan, in order. It stops to ask when a step first needs identity or a slot."""

from collections.abc import Mapping
from typing import Any

from support_agent.core.evidence import Evidence
from support_agent.core.memory import Request
from support_agent.core.signature import Parameter
from support_agent.core.tool import Access
from support_agent.machine.asking import ask_again
from support_agent.machine.filling import Filler
from support_agent.machine.identity import require_identity
from support_agent.machine.run import Pass, Stop
from support_agent.machine.wiring import Step


async def gather(current: Pass) -> str:
    run, request = current.run, current.request
    current.values |= {"today": run.now.date(), "now": run.now, "message": request.text}
    if request.preface:
        current.say(request.preface)
    if current.wired.writes_blind:
        await require_identity(current)
    for step in current.wired.steps:
        if not step.is_guard:
            current.learn(step.signature.gives, await run_step(current, step))
        elif early := step.function(**await bind(current, step)):
            current.decision = early
            break
    else:
        current.arguments = await bind(current, current.wired.policy)
        for name in current.wired.only_shown:
            if current.values[name] is None:
                return await _not_found(current, current.wired.results[name])
    if request.rejects and request.slots and request.slots == request.earlier:  # "not that one", without saying which
        slot = next(slot for name, slot in current.wired.slots.items() if name in request.slots)
        await Filler(current, slot, run_step).options()
        return ask_again(current, slot)
    _remember(current)
    return "gathered"


def _remember(current: Pass) -> None:
    """So that "it" and "I meant the other one" make sense in the next message."""
    memory, request = current.run.memory, current.request
    request.earlier = None
    for name, value in request.slots.items():
        if current.wired.slots[name].reader.is_remembered:
            memory.discussed[name] = value
    if request.slots:
        memory.last = Request(intent=request.intent, text="", slots=request.slots)


async def run_step(current: Pass, step: Step, extra: Mapping[str, Any] | None = None) -> Evidence:
    if step.tool is None:
        return Evidence.of(step.function(**await bind(current, step, extra)))
    if step.tool.access is Access.CUSTOMER:
        await require_identity(current)
    arguments = await bind(current, step, extra)
    arguments.pop("ctx", None)
    return await current.run.setup.registry.call(step.tool, arguments, current.permit(current.wired.tools))


async def bind(current: Pass, step: Step, extra: Mapping[str, Any] | None = None) -> dict[str, Any]:
    return {
        parameter.name: extra[parameter.name] if extra and parameter.name in extra else await _value(current, parameter)
        for parameter in step.signature.parameters
    }


async def _value(current: Pass, parameter: Parameter) -> Any:
    name, wired = parameter.name, current.wired
    if name == "ctx":
        return current.context()
    if current.values.get(name) is None and (slot := wired.slots.get(name) or wired.chosen.get(name)):
        await Filler(current, slot, run_step).fill(required=not parameter.optional)
    if (value := current.values.get(name)) is not None:
        return value
    if parameter.optional:
        return parameter.default
    raise Stop(await _not_found(current, wired.results[name]))


async def _not_found(current: Pass, step: Step) -> str:
    """Someone else's record and a missing one both end here, with the same words."""
    for parameter in step.signature.parameters:
        if slot := current.wired.slots.get(parameter.name):
            current.say("not_found" if step.tool and step.tool.owner else "unknown", noun=slot.reader.noun)
            await Filler(current, slot, run_step).options()
            return ask_again(current, slot, listing=False, hint=False)
    current.missing.append(step.signature.gives)
    return current.escalate("record_missing", "fault")
