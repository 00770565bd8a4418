"""ACTING: the one write that the customer said yes to. The attempt is committed before the call."""

from typing import Any

from support_agent.core.decision import Decision
from support_agent.core.turn import State
from support_agent.machine.case import Case, Request
from support_agent.machine.events import Acted, Confirmed
from support_agent.machine.run import Run


async def act(run: Run, case: Case, confirmed: Confirmed) -> Acted:
    request, decision, offer_id = confirmed.request, confirmed.decision, confirmed.offer_id
    assert decision.write
    if decision.done not in request.wired.intent.replies:
        raise KeyError(f"Intent {case.intent!r} has no reply {decision.done!r} to give after the write.")
    permit = request.permit(State.ACTING, request.wired.tools, idempotency_key=offer_id)
    locks = run.setup.registry.locks(decision.write, decision.arguments, permit)
    claim = run.setup.store.conversations.claim
    run.conversation = await run.driver.offload(claim, run.conversation, offer_id, locks, decision.write.timeout)
    run.attempt = (offer_id, "unknown")
    receipt = await run.setup.registry.call(decision.write, decision.arguments, permit)
    run.attempt = (offer_id, "done")
    request.learn(decision.write.signature.gives, receipt)
    request.discussed |= _made(request, receipt.data)
    case.decision = Decision.allow(decision.done, **decision.facts)
    return Acted(request, case.decision)


def _made(request: Request, receipt: Any) -> dict[str, Any]:
    """The ids of what the write made, so that "move it" can follow a booking."""
    slots = (slot for wired in request.run.setup.intents.values() for slot in wired.slots.values())
    names = {slot.slot.name for slot in slots if slot.reader.is_remembered}.difference(request.slots)
    return {name: receipt[name] for name in names if receipt.get(name)} if isinstance(receipt, dict) else {}
