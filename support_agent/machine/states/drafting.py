"""A model's part in a reply: it drafts, code checks the draft, and a judge rules on what code couldn't."""

import logging

from support_agent.composing.answering import answering_prompt
from support_agent.composing.phrasing import Outline, phrasing_prompt
from support_agent.core.evidence import joined
from support_agent.core.log import log
from support_agent.core.model import Completion, ModelUnavailable, Prompt
from support_agent.machine.case import Case
from support_agent.machine.events import Composed
from support_agent.machine.models import CALLS_PER_REQUEST, Meter, ModelClient
from support_agent.machine.run import Run
from support_agent.verifier import judge as judging
from support_agent.verifier.checking import DECIDED, MAX_CHARACTERS, check
from support_agent.verifier.verdict import Verdict


async def write_draft(run: Run, case: Case, composed: Composed, model: ModelClient) -> str | None:
    try:
        completion = await _ask_model(run, case, model, _prompt(run, case, composed))
        written = run.setup.storable(completion.text[: MAX_CHARACTERS + 1]).strip()
        draft = Outline(composed.sentences).filled(written)
        if max(len(completion.text), len(draft)) > MAX_CHARACTERS:
            raise ModelUnavailable("the draft was far too long")
        if not draft and not composed.passages:
            raise ModelUnavailable("the draft was empty")
    except ModelUnavailable as error:
        case.trace["template_because"] = str(error)
        return None
    return draft


async def rule_on_draft(run: Run, case: Case, composed: Composed, draft: str) -> tuple[Verdict, list[str]]:
    """The verdict, and what the judge's part in it lacked. Raises ModelUnavailable if the judge can't be reached."""
    passages = {f"[{c.number}] {c.page}": f"{c.heading}\n{c.text}" for c in composed.passages}
    numbers = {citation.number: name for citation, name in zip(composed.passages, passages, strict=True)}
    decided = None if passages else joined(composed.sentences)

    def in_code() -> Verdict:
        evidence = passages or {name: record.value for name, record in case.evidence.items()}
        secret = _prompt(run, case, composed).instructions
        return check(
            draft,
            evidence,
            numbers,
            decided=decided,
            receipt=False,
            instructions=secret,
            must_cite=bool(passages),
            pack=run.pack,
        )

    verdict = await run.driver.offload(in_code)
    judge = run.setup.models.judge
    says_nothing = all(claim.supported and not claim.evidence for claim in verdict.claims)
    if judge is None or verdict.supported or verdict.contradicted or says_nothing:
        return verdict, []
    hearing = judging.DraftToJudge(draft, verdict, passages or {DECIDED: str(decided)}, run.pack)
    outputs, rulings = case.trace.setdefault("judge_output", []), None
    while rulings is None and (not outputs or case.model_calls < CALLS_PER_REQUEST):
        completion = await _ask_model(run, case, judge, hearing.prompt)
        outputs.append(run.setup.storable(completion.text[:MAX_CHARACTERS]))
        rulings = hearing.parse(outputs[-1])
    if rulings is None:
        return verdict, ["a well-formed verdict from the judge on every sentence"]
    if run.setup.models.trust.after(hearing.sound(rulings)):
        return hearing.apply(rulings), []
    log(logging.WARNING, "judge_untrusted", conversation=run.conversation.id)
    return verdict, ["a judge that rejects planted faults"]


def _prompt(run: Run, case: Case, composed: Composed) -> Prompt:
    if composed.passages and case.request:
        return answering_prompt(case.request.frame.text, composed.passages, run.setup.models.tone, run.pack)
    return phrasing_prompt(Outline(composed.sentences).text, run.setup.models.tone, run.pack)


async def _ask_model(run: Run, case: Case, model: ModelClient, prompt: Prompt) -> Completion:
    meter = Meter(run.conversation.id, run.now, case.model_calls)
    try:
        return await run.ask_model(model, prompt, meter, case.trace)
    finally:
        case.model_calls = meter.calls
