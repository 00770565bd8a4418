"""COMPOSING and VERIFYING."""

from support_agent.composing.quoting import quotations, sources
from support_agent.core.evidence import joined
from support_agent.core.intent import SMALL_TALK
from support_agent.core.model import ModelUnavailable
from support_agent.machine.run import Pass
from support_agent.verifier.decided import check_decided
from support_agent.verifier.verdict import Verdict

_LONGEST_PHRASED = 4000


async def compose(current: Pass) -> str:
    decision = current.decision
    assert decision
    if decision.citations:
        first = max([citation.number for citation in current.run.citations], default=0) + 1
        current.citations = [c.model_copy(update={"number": n}) for n, c in enumerate(decision.citations, first)]
        current.say("quoting")
        current.sentences += quotations(current.citations) + sources(current.citations)
        current.say("after_quote")
    elif current.intent:
        current.sentences += current.reply_for(decision.reason)
    if current.offer:
        current.say("confirm")
    if (model := current.run.setup.voice.model) and _may_be_phrased(current):
        from support_agent.machine.drafting import write_draft  # an agent with no model never loads the verifier

        await write_draft(current, model)
    return "composed"


def _may_be_phrased(current: Pass) -> bool:
    if current.offer:
        why = "an offer is never rephrased"
    elif current.run.attempt:
        # Until this turn commits, nothing records that the write succeeded, and other messages wait for it.
        why = "the result of a write is sent at once"
    elif current.intent in (None, SMALL_TALK) or not current.sentences:
        why = "fixed wording"
    elif sum(len(sentence.text) for sentence in current.sentences) > _LONGEST_PHRASED:
        why = "too long to phrase"
    else:
        return all(claim.supported for claim in check_decided(current.sentences, current.evidence.values()))
    current.trace["template_because"] = why
    return False


async def verify(current: Pass) -> str:
    claims = check_decided(current.sentences, current.evidence.values())
    if failed := [claim for claim in claims if not claim.supported]:
        current.missing += [str(claim.reason) for claim in failed]
        return current.escalate("unverified_reply", "fault")
    current.reply, current.claims = joined(current.sentences), claims
    if current.draft is not None and not await _settle_draft(current, current.draft):
        return current.escalate("unverified_draft", "fault")
    run = current.run
    run.citations += current.citations
    if not current.offer:
        return "verified"
    current.request.awaits = "consent"
    run.offer, run.memory.pending = current.offer, current.request
    return "ask"


async def _settle_draft(current: Pass, draft: str) -> bool:
    """Put the draft in the plain reply's place if it is verified. False means that neither may be sent."""
    from support_agent.machine.drafting import rule_on_draft

    try:
        verdict = await rule_on_draft(current, draft)
    except ModelUnavailable as error:
        current.trace |= {"rejected_draft": draft, "template_because": f"no judge: {error}"}
        return True
    if verdict.supported and _accept(current, draft, verdict):
        return True
    failed = [claim for claim in verdict.claims if not claim.supported]
    current.trace |= {"rejected_draft": draft, "rejected_claims": failed, "left_out": verdict.left_out}
    if current.run.setup.voice.on_rejected == "template":
        current.trace["template_because"] = "the draft was rejected"
        current.missing.clear()
        return True
    # A claim's reason quotes the draft, which stays in the trace, so `missing` only points to the sentence.
    current.missing += [
        f"evidence for sentence {number} of the model's draft ({claim.status})"
        for number, claim in enumerate(verdict.claims, 1)
        if not claim.supported
    ]
    current.missing += ["the decision, which the draft left out"] if verdict.left_out else []
    current.missing = current.missing or ["any claim that answers the question"]
    return False


def _accept(current: Pass, draft: str, verdict: Verdict) -> bool:
    if not current.citations:
        current.reply, current.claims = draft, verdict.claims
        return True
    used = {name for claim in verdict.claims for name in claim.evidence}
    cited = [citation for citation in current.citations if f"[{citation.number}] {citation.page}" in used]
    if cited:
        listed = sources(cited)
        current.reply, current.citations = f"{draft}\n\n{joined(listed)}", cited
        current.claims = verdict.claims + check_decided(listed, ())
    return bool(cited)
