"""From finished passes to the Turn and the rows that store it."""

from pydantic_core import to_json

from support_agent.core.evidence import Sentence, joined
from support_agent.core.records import Escalation, TurnRecord, new_id
from support_agent.core.turn import Part, Ruling, State, TicketStatus, Turn
from support_agent.machine.run import Pass, Run
from support_agent.verifier.decided import check_decided

_GRAVEST_FIRST = (State.ESCALATED, State.CLARIFYING, State.REFUSED, State.ANSWERED)


def close_pass(current: Pass) -> None:
    """Questions, refusals and notices don't visit VERIFYING, but get the same check. What fails it is left out."""
    if current.path[-2] is State.VERIFYING and current.path[-1] is not State.ESCALATED:
        return
    claims = check_decided(current.sentences, current.evidence.values())
    current.reply = joined([s for s, claim in zip(current.sentences, claims, strict=True) if claim.supported])
    current.claims = [claim for claim in claims if claim.supported]


def record_of(run: Run, passes: list[Pass], message_id: str | None, seconds: float) -> TurnRecord:
    escalations = [_escalation(current) for current in passes if current.escalation]
    if run.requests:  # a request that was set aside is dropped once the customer is deep in another
        run.memory.later = tuple(request for request in run.requests if not request.resumed)
    turn = _turn(run, passes, escalations, seconds)
    return TurnRecord(
        conversation=run.conversation,
        customer_id=run.customer_id,
        memory=run.memory.to_json(),
        at=run.now,
        message=run.message,
        message_id=message_id,
        turn=turn,
        trace=(b"[" + b",".join(map(_trace, passes)) + b"]").decode(),
        escalations=escalations,
        offer=run.offer,
        attempt=run.attempt,
    )


def _turn(run: Run, passes: list[Pass], escalations: list[Escalation], seconds: float) -> Turn:
    parts = [
        Part(
            state=current.path[-1],
            intent=current.intent,
            decision=Ruling(outcome=made.outcome, reason=made.reason) if (made := current.decision) else None,
            path=current.path,
        )
        for current in passes
    ]
    replies, claims = [], []
    for current, notes in zip(passes, _notes(run, passes), strict=True):
        if not run.silent and (reply := f"{current.reply} {joined(notes)}".strip()):
            replies.append(reply)
            claims += current.claims + (check_decided(notes, ()) if notes else [])
    ticket = None
    if escalations:
        reason = escalations[0].reason
        ticket_id = run.conversation.ticket_id or new_id("tkt")
        ticket = TicketStatus(id=ticket_id, reason=reason, delivery=run.setup.desk.delivery(reason))
    states = [part.state for part in parts]
    return Turn(
        state=State.ESCALATED if run.silent else min(states, key=_GRAVEST_FIRST.index),
        reply="\n\n".join(replies),
        intent=parts[0].intent,
        decision=parts[0].decision,
        parts=parts,
        path=[state for part in parts for state in part.path],
        tools=run.calls,
        claims=claims,
        citations=[] if run.silent else run.citations,
        missing=[item for escalation in escalations for item in escalation.missing],
        ticket=ticket,
        model_calls=run.model_calls,
        cost=run.cost,
        seconds=seconds,
    )


def _notes(run: Run, passes: list[Pass]) -> list[list[Sentence]]:
    """What is said once a turn, after the pass that it belongs to: the handoff, and that more is to come."""
    notes: list[list[Sentence]] = [[] for _ in passes]
    if escalated := [position for position, current in enumerate(passes) if current.escalation]:
        handoff, wording = notes[escalated[-1]], passes[-1].wording
        handoff += wording("handoff_again" if run.conversation.ticket_id else "handoff")
        if reopens := run.setup.desk.reopens(run.now):
            handoff += wording("out_of_hours", day=reopens.date(), time=reopens.time())
    if run.requests and run.announce_later:
        notes[-1] += passes[-1].wording("later")
    return notes


def _escalation(current: Pass) -> Escalation:
    evidence = {name: record.data for name, record in current.evidence.items()}
    if current.intent and current.request.slots:
        evidence["from_customer"] = current.request.slots
    return Escalation(reason=str(current.escalation), intent=current.intent, evidence=evidence, missing=current.missing)


def _trace(current: Pass) -> bytes:
    """Evidence is already JSON, so it is spliced in rather than parsed and written again."""
    evidence = b",".join([to_json(name) + b":" + record.json for name, record in current.evidence.items()])
    return to_json({"intent": current.intent, **current.trace})[:-1] + b',"evidence":{' + evidence + b"}}"
