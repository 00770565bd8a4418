"""From finished passes to the Turn and the rows that store it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import Any

from pydantic_core import to_json

from support_agent.core.evidence import Sentence, joined
from support_agent.core.records import Escalation, TurnRecord, new_id
from support_agent.core.turn import MOST_RELATED, Button, Claim, Part, RelatedPage, Ruling, State, TicketStatus, Turn
from support_agent.machine.case import Case
from support_agent.machine.contact import CONTACT_GIVEN, contact, needs_contact
from support_agent.machine.events import Ask, Ending, Escalate, Verified
from support_agent.machine.run import Run
from support_agent.verifier.decided import check_decided

_GRAVEST_FIRST = (State.ESCALATED, State.CLARIFYING, State.REFUSED, State.ANSWERED)
_TRACED_CHARACTERS = 200


@dataclass(frozen=True, slots=True)
class Pass:
    """A finished one."""

    case: Case
    reply: str
    claims: list[Claim]
    escalation: Escalation | None = None
    choices: Sequence[Button] = ()

    @property
    def state(self) -> State:
        return self.case.path[-1]


def close_pass(run: Run, case: Case, ending: Ending) -> Pass:
    """Questions, refusals and notices don't visit VERIFYING, but get the same check. What fails it is left out."""
    if isinstance(ending, Verified):
        return Pass(case, ending.reply, ending.claims)
    claims = check_decided(ending.sentences, case.evidence.values())
    reply = joined([s for s, claim in zip(ending.sentences, claims, strict=True) if claim.supported])
    escalation = None
    if isinstance(ending, Escalate):
        run.silent |= ending.reason is None
        escalation = None if ending.reason is None else _escalation(run, case, ending)
    choices = ending.choices if isinstance(ending, Ask) else ()
    return Pass(case, reply, [claim for claim in claims if claim.supported], escalation, choices)


def record_of(run: Run, passes: list[Pass], message_id: str | None, seconds: float) -> TurnRecord:
    escalations = [each.escalation for each in passes if each.escalation]
    passes[0].case.trace["commands"] = [_traced(waited, command) for waited, command in run.commands or ()]
    return TurnRecord(
        conversation=run.conversation,
        customer_id=run.customer_id,
        memory=run.dialogue.to_json(),
        at=run.now,
        message=run.message,
        message_id=message_id,
        turn=_turn(run, passes, escalations, seconds),
        trace=(b"[" + b",".join([_trace(each.case) for each in passes]) + b"]").decode(),
        escalations=escalations,
        offer=run.offer,
        attempt=run.attempt,
        language=run.detected.language,
    )


def _turn(run: Run, passes: list[Pass], escalations: list[Escalation], seconds: float) -> Turn:
    parts = [
        Part(
            state=current.state,
            intent=current.case.intent,
            decision=Ruling(outcome=made.outcome, reason=made.reason) if (made := current.case.decision) else None,
            path=current.case.path,
        )
        for current in passes
    ]
    replies, claims = [], []
    for current, notes in zip(passes, _notes(run, passes), strict=True):
        gap = "\n" if "\n" in current.reply else " "  # or a note would run on from the last line of a list
        if not run.silent and (reply := f"{current.reply}{gap}{joined(notes)}".strip() if notes else current.reply):
            replies.append(reply)
            claims += current.claims + (check_decided(notes, ()) if notes else [])
        if len(passes) > 1:  # so that each sentence can be set beside its own request's evidence
            current.case.trace["claims_until"] = len(claims)
    ticket = None
    if escalations:
        reason = escalations[0].reason
        ticket_id = run.conversation.ticket_id or new_id("tkt")
        ticket = TicketStatus(id=ticket_id, reason=reason, delivery=run.setup.store.delivery(reason))
    states = [part.state for part in parts]
    return Turn(
        state=State.ESCALATED if run.silent else min(states, key=_GRAVEST_FIRST.index),
        reply="\n\n".join(replies),
        number=run.conversation.turns + 1,
        language=run.language,
        choices=[] if run.silent else list(passes[-1].choices),
        intent=parts[0].intent,
        decision=parts[0].decision,
        parts=parts,
        path=[state for part in parts for state in part.path],
        tools=run.calls,
        claims=claims,
        citations=[] if run.silent else run.citations,
        related=_related(passes) if escalations and not run.silent else [],
        missing=[item for escalation in escalations for item in escalation.missing],
        ticket=ticket,
        model_calls=run.spent.calls,
        input_tokens=run.spent.input_tokens,
        output_tokens=run.spent.output_tokens,
        cost=run.spent.cost,
        seconds=seconds,
    )


def _related(passes: list[Pass]) -> list[RelatedPage]:
    """Where several questions went unanswered, the nearest page of each comes first."""
    offered = [one.case.decision.related for one in passes if one.escalation and one.case.decision]
    pages = {found.page: found for rank in zip_longest(*offered) for found in rank if found}
    return list(pages.values())[:MOST_RELATED]


def _notes(run: Run, passes: list[Pass]) -> list[list[Sentence]]:
    """What is said once a turn, after the pass that it belongs to: the handoff, and that more is to come."""
    notes: list[list[Sentence]] = [[] for _ in passes]
    if escalated := [position for position, current in enumerate(passes) if _hands_over(current)]:
        handoff = notes[escalated[-1]]
        handoff += run.say("handoff_again" if run.conversation.ticket_id else "handoff")
        handoff += _when_back(run)
        unreachable = needs_contact(run) and not contact(run)
        if unreachable and not run.conversation.ticket_id and passes[-1].state is not State.CLARIFYING:
            handoff += run.say("ask_contact")
    elif any(each.case.request and each.case.request.values["_kind"] == "waiting" for each in passes):
        notes[-1] += _when_back(run)
    if run.several:
        notes[-1] += run.say("later")
    return notes


def _hands_over(current: Pass) -> bool:
    return current.escalation is not None and current.escalation.reason != CONTACT_GIVEN


def _when_back(run: Run) -> list[Sentence]:
    reopens = run.setup.store.reopens(run.now)
    return run.say("out_of_hours", day=reopens.date(), time=reopens.time()) if reopens else []


def _escalation(run: Run, case: Case, ending: Escalate) -> Escalation:
    evidence = {name: record.data for name, record in case.evidence.items()}
    if case.request and case.request.slots:
        evidence["from_customer"] = case.request.slots
    if run.conversation.account_id or run.conversation.roles:
        evidence["from_host"] = {"account_id": run.conversation.account_id, "roles": list(run.conversation.roles)}
    reason, missing = str(ending.reason), list(ending.missing)
    return Escalation(
        reason=reason,
        intent=case.intent,
        evidence=evidence,
        missing=missing,
        contact=contact(run),
        language=run.language,
    )


def _traced(waited: type, command: Any) -> dict[str, Any]:
    traced = {"command": type(command).__name__, "waiting": waited.__name__}
    for name in command.__match_args__:
        if (value := getattr(command, name)) and name != "focus":
            traced[name] = value[:_TRACED_CHARACTERS] if isinstance(value, str) else value
    return traced


def _trace(case: Case) -> bytes:
    """Evidence is already JSON, so it is spliced in rather than parsed and written again."""
    evidence = b",".join([to_json(name) + b":" + record.json for name, record in case.evidence.items()])
    calls = {"model_calls": case.model_calls} if case.model_calls else {}
    return to_json({"intent": case.intent, **case.trace, **calls})[:-1] + b',"evidence":{' + evidence + b"}}"
