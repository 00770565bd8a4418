"""COMPOSING and VERIFYING."""

from support_agent.composing.quoting import quotations, sources
from support_agent.core.evidence import joined
from support_agent.machine.run import Pass
from support_agent.verifier.decided import check_decided


async def compose(current: Pass) -> str:
    decision = current.decision
    assert decision
    if decision.citations:
        first = len(current.run.citations) + 1
        current.citations = [c.model_copy(update={"number": n}) for n, c in enumerate(decision.citations, first)]
        current.say("quoting")
        current.sentences += quotations(current.citations) + sources(current.citations)
        current.say("after_quote")
    elif current.intent:
        current.sentences += current.reply_for(decision.reason)
    if current.offer:
        current.say("confirm")
    return "composed"


async def verify(current: Pass) -> str:
    claims = check_decided(current.sentences, current.evidence.values())
    if failed := [claim for claim in claims if not claim.supported]:
        current.missing += [str(claim.reason) for claim in failed]
        return current.escalate("unverified_reply", "fault")
    current.reply, current.claims = joined(current.sentences), claims
    run = current.run
    run.citations += current.citations
    if not current.offer:
        return "verified"
    current.request.awaits = "consent"
    run.offer, run.memory.pending = current.offer, current.request
    return "ask"
