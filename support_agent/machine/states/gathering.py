"""GATHERING: the intent's plan, in order. It stops to ask when a step first needs identity or a slot."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from support_agent.core.decision import Decision
from support_agent.core.evidence import Evidence
from support_agent.core.turn import State
from support_agent.dialogue.state import ForConsent
from support_agent.machine.case import Case, Request
from support_agent.machine.events import Ask, Escalate, Gathered, Halt, Understood
from support_agent.machine.plan import PlanStep
from support_agent.machine.run import Run
from support_agent.machine.states.asking import ask_again
from support_agent.machine.states.filling import Filler
from support_agent.machine.states.identity import require_access, require_roles


async def gather(run: Run, case: Case, understood: Understood) -> Gathered | Halt:
    request = understood.request
    frame, wired = request.frame, request.wired
    asked = wired.slots.get(frame.question.slot) if frame.question and frame.answer else None
    if asked and not (asked.reader.is_free_text or run.interpreting):
        for other in wired.slots.values():
            await Filler(request, other, run_step).keep_what_was_volunteered()
    gathered = await _run_plan(request)
    named = {name: value for name, value in request.slots.items() if wired.slots[name].reader.is_remembered}
    request.discussed = named | request.discussed
    if not isinstance(gathered, Gathered):
        return gathered
    if frame.rejects and request.slots == frame.earlier:  # an objection, without what to put instead
        if (slot := wired.slots.get(frame.disputed)) is None or not slot.slot.ask:
            unoffered = replace(frame, slots=request.slots, earlier=None, rejects=False)
            return Ask(run.say("what_to_change"), ForConsent(unoffered) if wired.intent.writes else None)
        return await Filler(request, slot, run_step).read_options() or ask_again(request, slot)
    request.settled = True
    return gathered


async def _run_plan(request: Request) -> Gathered | Halt:
    wired = request.wired
    if barred := await _barred(request, None):
        return barred
    if wired.writes_blind and (halt := await require_access(request, wired.writes_blind)):
        return halt
    condition, holds, skipped = None, True, set()
    for step in wired.steps:
        if step.condition is not condition:
            condition = step.condition
            if isinstance(held := await run_step(request, condition) if condition else None, Halt):
                return held
            holds = held is None or bool(held.value)
            if condition and holds and (barred := await _barred(request, condition)):
                return barred
        if not holds:
            skipped.add(step.signature.gives)
            continue
        if isinstance(result := await run_step(request, step), Halt):
            return result
        if not step.is_guard:
            request.learn(step.signature.gives, result)
        elif result.value:
            return Gathered(request, early=result.value)
    if isinstance(arguments := await _bind(request, wired.policy), Halt):
        return arguments
    for name in wired.only_shown:
        if name not in skipped and request.values[name] is None:
            return await _not_found(request, wired.results[name])
    return Gathered(request, arguments)


async def _barred(request: Request, condition: PlanStep | None) -> Gathered | Halt | None:
    """A customer who lacks a role hears so before the plan, or this branch of it, asks anything."""
    needs = request.wired.role_needs[id(condition)]
    verdict = await require_roles(request, needs) if needs else None
    return Gathered(request, early=verdict) if isinstance(verdict, Decision) else verdict


async def run_step(request: Request, step: PlanStep, extra: Mapping[str, Any] | None = None) -> Evidence | Halt:
    if step.tool and (halt := await require_access(request, step.tool)):
        return halt
    if isinstance(arguments := await _bind(request, step, extra), Halt):
        return arguments
    if step.tool is None:
        result = step.function(**arguments)
        return Evidence(result, b"null", []) if step.is_guard else Evidence.of(result)
    permit = request.permit(State.GATHERING, request.wired.tools)
    return await request.run.setup.registry.call(step.tool, arguments, permit)


async def _bind(request: Request, step: PlanStep, extra: Mapping[str, Any] | None = None) -> dict[str, Any] | Halt:
    arguments, wired = {}, request.wired
    for parameter in step.signature.parameters:
        name = parameter.name
        if name == "ctx" and step.tool:  # the registry gives a tool its own
            continue
        if extra and name in extra:
            arguments[name] = extra[name]
            continue
        slot = (wired.slots.get(name) or wired.chosen.get(name)) if request.values.get(name) is None else None
        if slot and (halt := await Filler(request, slot, run_step).fill(required=not parameter.optional)):
            return halt
        value = request.context() if name == "ctx" else request.values.get(name)
        if value is None and not parameter.optional:
            return await _not_found(request, wired.results[name])
        arguments[name] = parameter.default if value is None else value
    return arguments


async def _not_found(request: Request, step: PlanStep) -> Ask | Escalate:
    """Someone else's record and a missing one both end here, with the same words."""
    run = request.run
    for parameter in step.signature.parameters:
        if slot := request.wired.slots.get(parameter.name):
            request.lead += run.say("not_found" if step.tool and step.tool.owner else "unknown", noun=slot.reader.noun)
            halt = await Filler(request, slot, run_step).read_options()
            return halt or ask_again(request, slot, listing=False, hint=False)
    return Escalate("record_missing", run.say("fault"), [step.signature.gives])
