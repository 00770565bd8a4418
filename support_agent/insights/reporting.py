"""The report on what an agent's store holds."""

import heapq
from collections.abc import Iterator
from datetime import date, datetime, time, timedelta

from support_agent.agent import Agent
from support_agent.core.errors import InvalidInput, NotFound
from support_agent.insights.drafts import compared
from support_agent.insights.figures import ComparedDraft, OutcomeReport
from support_agent.insights.fixes import Troubles
from support_agent.insights.masking import masked
from support_agent.insights.outcomes import summarise, with_returns
from support_agent.insights.progress import Progress, quietly
from support_agent.insights.stored import stored_conversations
from support_agent.insights.tally import Tally
from support_agent.language.pack import ENGLISH, code_of

_MOST_DRAFTED = 500


def report(
    agent: Agent, *, since: date | None = None, until: date | None = None, progress: Progress = quietly
) -> OutcomeReport:
    """On the conversations that began on these days or between them, in the agent's time zone. Nothing is kept."""
    if since and until and until < since:
        raise InvalidInput(f"The period ends on {until}, before it begins on {since}.")
    zone = agent.options.zone
    start = datetime.combine(since, time.min, zone).timestamp() if since else None
    end = datetime.combine(until, time.max, zone).timestamp() if until else None
    tally, troubles = Tally(zone, default_language(agent)), Troubles()
    drafted: list[tuple[float, str]] = []
    stored = stored_conversations(agent.seam.store.database, start, progress)
    for summary in with_returns(filter(None, map(summarise, stored))):
        began = summary.began or 0
        if (start is None or start <= began) and (end is None or began <= end):
            tally.add(summary)
            troubles.add(summary)
            drafted += [(summary.ended, summary.id)] if summary.has_drafts else []
    shown = heapq.nlargest(_MOST_DRAFTED, drafted)
    more = f"The drafts are those of the latest {len(shown)} of {len(drafted):,} conversations. Shorten the period."
    return OutcomeReport(
        **tally.fields(),
        **troubles.fields(agent, progress),
        drafts=[draft for _, key in shown for draft in _drafts(agent, key)],
        notes=[more] if len(drafted) > len(shown) else [],
    )


def days_back(agent: Agent, days: int) -> date:
    """The first of that many days, of which today is the last."""
    return agent.options.now().date() - timedelta(days - 1)


def default_language(agent: Agent) -> str:
    return code_of(next(iter(agent.options.languages), ENGLISH.code))


def _drafts(agent: Agent, conversation_id: str) -> Iterator[ComparedDraft]:
    try:
        history = agent.history(conversation_id)
    except NotFound:  # erased since it was counted
        return
    for each in compared(history):
        texts = (each.message, each.draft.reply, each.draft.offer or "", each.sent or "")
        message, reply, offer, sent = masked(agent, *texts)
        draft = each.draft.model_copy(update={"reply": reply, "offer": offer or None})
        shown = {"message": message, "draft": draft, "sent": sent or None}
        yield ComparedDraft.model_validate(dict(each) | shown | {"conversation_id": conversation_id})
