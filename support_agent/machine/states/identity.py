"""Establishing who the customer is, and what they may do, before any account tool runs."""

from collections.abc import Sequence
from dataclasses import replace

from support_agent.core.decision import Decision
from support_agent.core.intent import NEEDS_ROLE
from support_agent.core.tool import Access, AnyTool
from support_agent.core.turn import State
from support_agent.dialogue.state import ForIdentity
from support_agent.machine.case import Request
from support_agent.machine.events import Ask, Escalate, Halt


async def require_access(request: Request, tool: AnyTool) -> Halt | None:
    if tool.access is Access.PUBLIC:
        return None
    if request.run.customer_id is None and (halt := await _identify(request)):
        return halt
    if tool.access is Access.ACCOUNT and request.run.conversation.account_id is None:
        return Escalate("no_account", request.run.say("no_account"), ["account_id"])
    return None


async def require_roles(request: Request, needs: Sequence[Sequence[AnyTool]]) -> Decision | Halt | None:
    """A denial, unless the customer may use one tool of each group."""
    for tools in needs:
        if halt := await require_access(request, tools[0]):
            return halt
        if denial := denial_of(request, tools):
            return denial
    return None


def denial_of(request: Request, tools: Sequence[AnyTool]) -> Decision | None:
    run = request.run
    if any(tool.admits(run.conversation.roles) for tool in tools):
        return None
    roles = dict.fromkeys(role.replace("_", " ") for tool in tools for role in tool.roles)
    return Decision.deny(NEEDS_ROLE, role=run.setup.formats.series(list(roles), "or"))


async def _identify(request: Request) -> Halt | None:
    run, identity = request.run, request.run.setup.identity
    waiting = ForIdentity(replace(request.frame, slots=request.slots))
    if identity is None:
        how = run.say("ask_address") if run.incoming.sign_in and not run.drafting else []
        return Ask(request.lead + run.say("sign_in") + how, waiting)
    tries_left = run.setup.limits.tries - run.dialogue.identity_tries
    if tries_left >= 0:
        # Details often come one at a time: a name, and then a postcode.
        said = f"{run.dialogue.credentials}\n{run.message}".strip()
        permit = request.permit(State.GATHERING, {identity.check: None})
        if (found := await run.setup.registry.call(identity.check, {"message": said}, permit)).value:
            run.customer_id = str(found.value)
            return None
        request.rejected_credentials = run.message
    if tries_left <= 0:
        return Escalate("not_identified", run.say("not_identified"))
    answered = request.frame.answer is not None and any(waited is ForIdentity for waited, _ in run.commands or ())
    lead = request.lead + (run.say("not_identified") if answered else [])
    return Ask(lead + request.fill(identity.ask, "identity.ask"), waiting)
