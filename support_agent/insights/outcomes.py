"""What one conversation came to. Turns are read as plain JSON: older ones lack fields, and a model costs too much."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby
from sys import intern
from typing import Any, NamedTuple

from pydantic_core import from_json

from support_agent.core.intent import HELP, HUMAN, SMALL_TALK
from support_agent.insights.figures import NONE, Outcome
from support_agent.insights.masking import shortened
from support_agent.insights.stored import StoredConversation

COMES_BACK_WITHIN = 7 * 24 * 3600
_ANY_RECORD, _NO_RECORD = object(), object()


class CustomerMessage(NamedTuple):
    text: str
    language: str | None
    """That of its turn. A conversation may change its own."""


_NOTHING_SAID = CustomerMessage("", None)


@dataclass(slots=True)
class ConversationSummary:
    id: str
    customer_id: str | None
    channel: str
    began: float | None = None
    ended: float = 0.0
    outcome: Outcome = "no_request"
    intent: str = NONE
    language: str | None = None
    handoff_reason: str | None = None
    subjects: tuple[str, ...] = ()
    """The intents that it asked for, and the pages that it was quoted."""
    records: tuple[str, ...] = ()
    unclear: tuple[CustomerMessage, ...] = ()
    not_in_docs: tuple[CustomerMessage, ...] = ()
    opening: CustomerMessage = _NOTHING_SAID
    """The message that set `intent`."""
    left_at: tuple[str, str] | None = None
    """The intent, and the question of it, that got no usable answer."""
    failed_tools: tuple[str, ...] = ()
    seconds: tuple[float, ...] = ()
    model_calls: int = 0
    cost: float = 0.0
    unpriced_turns: int = 0
    has_drafts: bool = False
    chatted: bool = False


def summarise(stored: StoredConversation) -> ConversationSummary | None:
    """None if the customer hasn't written."""
    summary = ConversationSummary(stored.id, stored.customer_id, stored.channel or NONE)
    with_person, wrote, helped = stored.was_taken_over, False, None
    last: dict[str, Any] | None = None
    for at, author, message, text, trace, helpful in stored.turns:
        summary.ended = at
        if author != "agent":
            with_person = True
            continue
        summary.began = at if summary.began is None else summary.began
        turn = from_json(text)
        _add_costs(summary, turn)
        wrote |= any(call["writes"] and call["outcome"] == "ok" for call in turn["tools"])
        helped = helped if helpful is None else helpful
        if _add_requests(summary, turn, message, trace):
            last = turn
    if summary.began is None:
        return None

    memory = from_json(stored.memory)
    summary.records = tuple(map(str, memory.get("discussed", {}).items()))
    is_waiting = last is not None and last["parts"][-1]["state"] == "clarifying"
    if stored.ticket_reason or (with_person and not summary.has_drafts):
        summary.outcome, summary.handoff_reason = "handed_over", stored.ticket_reason or "taken_over"
    elif summary.has_drafts:
        summary.outcome = "drafted"
    elif helped is not None and not helped:
        summary.outcome = "unhelpful"
    elif wrote or helped:
        summary.outcome = "confirmed"
    elif last and is_waiting and not _declined(last, memory):
        summary.outcome = "abandoned"
        if intent := last["parts"][-1]["intent"]:
            summary.left_at = (intent, _question(memory.get("waiting", {})))
    elif last:
        summary.outcome = "answered"
    return summary


def with_returns(summaries: Iterable[ConversationSummary]) -> Iterator[ConversationSummary]:
    """Marks those whose customer came back about the same thing. Each customer's must come together."""
    for customer_id, theirs in groupby(summaries, key=lambda summary: summary.customer_id):
        yield from (iter if customer_id is None else _with_returns)(theirs)


def _with_returns(theirs: Iterable[ConversationSummary]) -> Iterator[ConversationSummary]:
    raised_again: dict[tuple[str, object], float] = {}
    for summary in sorted(theirs, key=lambda summary: (summary.began, summary.id), reverse=True):
        # Two that name different records, such as two orders, are about different things.
        same = [*summary.records, _NO_RECORD] if summary.records else [_ANY_RECORD]
        returns = [raised_again.get((subject, record)) for subject in summary.subjects for record in same]
        came_back = any(at is not None and at - summary.ended <= COMES_BACK_WITHIN for at in returns)
        if came_back and summary.outcome not in ("handed_over", "drafted"):
            summary.outcome = "came_back"
        for subject in summary.subjects:
            for record in (_ANY_RECORD, *(summary.records or [_NO_RECORD])):
                raised_again[subject, record] = summary.began or 0
        yield summary


def _add_costs(summary: ConversationSummary, turn: dict[str, Any]) -> None:
    summary.seconds += (turn["seconds"],)
    summary.model_calls += turn["model_calls"]
    summary.cost += turn["cost"] or 0
    summary.unpriced_turns += turn["cost"] is None
    summary.language = turn.get("language") or summary.language
    summary.has_drafts |= bool(turn.get("draft"))
    summary.failed_tools += tuple(call["name"] for call in turn["tools"] if call["outcome"] in ("failed", "unknown"))


def _add_requests(summary: ConversationSummary, turn: dict[str, Any], message: str, trace: str) -> bool:
    """Whether it held any. Small talk, "never mind" and a refused message are none."""
    parts = [part for part in turn["parts"] if part["intent"] not in (None, SMALL_TALK)]
    summary.chatted |= turn["intent"] == SMALL_TALK
    if not parts:
        if is_unclear := _is_unclear(turn, trace):
            summary.unclear += (_said(message, turn),)
        return is_unclear
    for position, part in enumerate(parts):
        intent = intern(part["intent"])
        if summary.intent == NONE or (summary.intent == HUMAN and intent != HUMAN):
            summary.intent, summary.opening = intent, _said(message, turn)
        subjects = [f"{HELP} {cited['page']}" for cited in turn["citations"][:1]] if intent == HELP else [intent]
        summary.subjects += tuple(new for new in subjects if new not in (HUMAN, *summary.subjects))
        if part["decision"] and part["decision"]["reason"] == "not_in_docs":
            entry = from_json(trace)[0] if len(parts) > 1 else {}
            questions = [command["question"] for command in entry.get("commands", ()) if "question" in command]
            earlier = sum(other["intent"] == HELP for other in parts[:position])
            summary.not_in_docs += (_said(next(iter(questions[earlier:]), message), turn),)
    if (turn["ticket"] or {}).get("reason") == "not_understood" and turn["missing"]:
        summary.left_at = (parts[-1]["intent"], turn["missing"][-1])
    return True


def _said(text: str, turn: dict[str, Any]) -> CustomerMessage:
    return CustomerMessage(shortened(text), turn.get("language"))


def _is_unclear(turn: dict[str, Any], trace: str) -> bool:
    if not turn["parts"] or turn["parts"][0]["intent"] or "classifying" not in turn["path"]:
        return False
    commands = (from_json(trace) or [{}])[0].get("commands")
    if commands is None:  # stored by 0.1.0
        return turn["state"] == "clarifying" or (turn["ticket"] or {}).get("reason") == "not_understood"
    read_as = [command["command"] for command in commands if command.get("kind") != "nothing_to_confirm"]
    return any(name not in ("Wait", "Withdraw", "Consent", "Decline") for name in read_as)


def _declined(last: dict[str, Any], memory: dict[str, Any]) -> bool:
    """A no to an offer answers it."""
    return (last["parts"][-1]["decision"] or {}).get("outcome") == "offer" and "waiting" not in memory


def _question(waiting: dict[str, Any]) -> str:
    if waiting.get("on") == "slot":
        return str(waiting["frame"].get("question", {}).get("slot", "a detail"))
    return {"identity": "sign-in", "consent": "a yes or no"}.get(waiting.get("on", ""), "a detail")
