"""VERIFYING: nothing is sent before the verdict."""

from collections.abc import Sequence

from support_agent.composing.quoting import sources
from support_agent.core.evidence import joined
from support_agent.core.model import ModelUnavailable
from support_agent.core.turn import Button, Citation
from support_agent.machine.case import Case
from support_agent.machine.events import Ask, Composed, Escalate, Verified
from support_agent.machine.run import Run
from support_agent.machine.states.answering import fallback_notice, not_in_docs
from support_agent.verifier.decided import check_decided
from support_agent.verifier.verdict import Verdict

UNVERIFIED_DRAFT = "unverified_draft"


async def verify(run: Run, case: Case, composed: Composed) -> Verified | Ask | Escalate:
    claims = check_decided(composed.sentences, case.evidence.values())
    if failed := [str(claim.reason) for claim in claims if not claim.supported]:
        return Escalate("unverified_reply", run.say("fault"), failed)
    if composed.proposal:
        run.offer = composed.proposal.offer
        answers = (run.setup.wording.button_yes, run.setup.wording.button_no)
        return Ask(composed.sentences, composed.proposal.waiting, [Button(label=a, message=a) for a in answers])
    if composed.draft is not None and (settled := await _settle_draft(run, case, composed, composed.draft)):
        return settled
    if composed.passages and not composed.citations:
        return not_in_docs(run, case)
    run.citations += composed.citations
    return Verified(joined(composed.sentences), claims)


async def _settle_draft(run: Run, case: Case, composed: Composed, draft: str) -> Verified | Escalate | None:
    """None means that the plain reply is sent instead."""
    from support_agent.machine.states.drafting import rule_on_draft

    try:
        verdict, missing = await rule_on_draft(run, case, composed, draft)
    except ModelUnavailable as error:
        case.trace |= {"rejected_draft": draft, "template_because": f"no judge: {error}"}
        return None
    if verdict.supported and (accepted := _accepted(run, draft, verdict, composed.passages)):
        return accepted
    failed = [claim for claim in verdict.claims if not claim.supported]
    case.trace |= {"rejected_draft": draft, "rejected_claims": failed, "left_out": verdict.left_out}
    if run.setup.models.on_rejected == "template":
        case.trace["template_because"] = "the draft was rejected"
        return None
    # A claim's reason quotes the draft, which stays in the trace, so `missing` only points to the sentence.
    missing += [
        f"evidence for sentence {number} of the model's draft ({claim.status})"
        for number, claim in enumerate(verdict.claims, 1)
        if not claim.supported
    ]
    missing += ["the decision, which the draft left out"] if verdict.left_out else []
    return Escalate(UNVERIFIED_DRAFT, run.say("fault"), missing or ["any claim that answers the question"])


def _accepted(run: Run, draft: str, verdict: Verdict, citations: Sequence[Citation]) -> Verified | None:
    if not citations:
        return Verified(draft, verdict.claims)
    used = {name for claim in verdict.claims for name in claim.evidence}
    if not (cited := [citation for citation in citations if f"[{citation.number}] {citation.page}" in used]):
        return None
    run.citations += cited
    notice, listed = fallback_notice(run, cited), sources(cited)
    reply = "\n\n".join(filter(None, [joined(notice), draft, joined(listed)]))
    return Verified(reply, check_decided(notice, ()) + verdict.claims + check_decided(listed, ()))
