"""Each draft beside what the person really sent."""

from collections.abc import Iterable
from datetime import datetime

from support_agent.core.records import Exchange
from support_agent.core.turn import Draft, Frozen


class Comparison(Frozen):
    number: int
    """Of the drafted turn."""
    at: datetime
    message: str
    intent: str | None
    draft: Draft
    sent: str | None
    """None until a person has replied."""


def compared(history: Iterable[Exchange]) -> list[Comparison]:
    """What a person sent before the customer wrote again stands beside every draft since their previous reply."""
    drafts: list[tuple[Exchange, Draft, list[str]]] = []
    sent: list[str] = []
    for exchange in history:
        if exchange.author == "operator":
            sent.append(exchange.reply)
            continue
        if sent:  # until then, the drafts share one list
            sent = []
        if exchange.turn.draft:
            drafts.append((exchange, exchange.turn.draft, sent))
    return [
        Comparison(
            number=each.number,
            at=each.at,
            message=each.message,
            intent=each.turn.intent,
            draft=draft,
            sent="\n\n".join(replies) or None,
        )
        for each, draft, replies in drafts
    ]
