"""Which offer a yes is to, where a message may answer any earlier reply and doesn't say which.

Only a conversation's first offer takes a bare yes. Each later one has a reference, which the yes must give.
"""

import re

from support_agent.dialogue.state import ForConsent
from support_agent.machine.run import Run

OFFERED = "offered"


def without_reference(run: Run, answer: str) -> str:
    """Without that of the open offer, which is always the last turn's."""
    if not (run.incoming.unthreaded and isinstance(run.dialogue.waiting, ForConsent)):
        return answer
    rest, found = re.subn(rf"(?i),? ?\b{_reference(run.conversation.turns)}\b", "", answer)
    run.cites_offer = bool(found)
    return rest.strip(' ,"“”„«»') if found else answer


async def may_answer_another(run: Run) -> bool:
    return run.incoming.unthreaded and not run.cites_offer and await _has_offered_before(run, run.conversation.turns)


async def reference_for_offer(run: Run) -> str | None:
    number = run.conversation.turns + 1
    needs_one = run.incoming.unthreaded and not run.drafting and await _has_offered_before(run, number)
    return _reference(number) if needs_one else None


async def _has_offered_before(run: Run, number: int) -> bool:
    """A person may have offered anything."""
    history = await run.driver.offload(run.setup.store.conversations.history, run.conversation.id, 0)
    sent = (exchange for exchange in history if exchange.reply and exchange.turn.number < number)
    return any(each.author == "operator" or any(OFFERED in trace for trace in each.trace) for each in sent)


def _reference(turn: int) -> str:
    return f"R{turn}"
