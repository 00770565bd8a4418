"""Playing a company's past messages to an agent in the sandbox, where nothing is stored, written or delivered."""

from collections.abc import Iterator, Mapping, Sequence
from hashlib import sha256
from pathlib import Path

import numpy as np

from support_agent.agent import Agent
from support_agent.core.errors import InvalidInput
from support_agent.core.intent import SMALL_TALK
from support_agent.core.model import Model
from support_agent.core.turn import State
from support_agent.insights.exports import PastConversation, plain_name, read_export
from support_agent.insights.figures import NONE, Change, Replay, ReplayResult
from support_agent.insights.fixes import Troubles, ranking
from support_agent.insights.labels import accuracy
from support_agent.insights.masking import masked, shortened
from support_agent.insights.outcomes import ConversationSummary, CustomerMessage, summarise
from support_agent.insights.progress import Progress, quietly
from support_agent.insights.reporting import default_language
from support_agent.insights.stored import stored_conversations
from support_agent.insights.tally import Tally
from support_agent.insights.times import timestamps
from support_agent.interpret.profiles import BUILT_IN
from support_agent.testing.sandbox import AgentSource, Sandbox

_BATCH = 200
_WEAKEST = 0.3
"""A request with no intent of its own often goes to a neighbour, so this share of the matches is grouped too."""


def replay(
    agent: AgentSource,
    file: str | Path,
    *,
    columns: Mapping[str, str] | None = None,
    against: Replay | None = None,
    use_model: bool = False,
    progress: Progress = quietly,
) -> Replay:
    """Nobody is signed in. `against` is a replay of the same file by another version of the agent."""
    pasts, notes = read_export(Path(file), columns or {})
    digest = _digest(pasts)
    if against and against.messages_digest != digest:
        raise InvalidInput("The earlier replay was of other messages. Replay the same file with both agents.")
    with Sandbox(agent) as sandbox:
        zone = sandbox.agent.options.zone
        try:
            times = timestamps([past.time for past in pasts], zone)
        except InvalidInput as error:
            times = [None] * len(pasts)
            notes.append(f"There are no weeks, because {error}. Export dates as YYYY-MM-DD.")
        if isinstance(sandbox.given.interpreter, str | Model) and not use_model:
            notes.append("The local interpreter stood in for the agent's model. To ask the model, pass --use-model.")
        tally, troubles = Tally(zone, default_language(sandbox.agent)), Troubles()
        summaries = list(_played(sandbox, pasts, use_model, progress))
        for past, summary, began in zip(pasts, summaries, times, strict=True):
            summary.id, summary.began, summary.channel = past.id, began, plain_name(past.channel) or NONE
            tally.add(summary)
            troubles.add(summary, past.label)
        for place in _weakest(sandbox.agent, summaries, progress):
            troubles.add_weak_match(summaries[place], pasts[place].label)
        counts = tally.fields(timed=use_model)
        results = [ReplayResult(id=each.id, outcome=each.outcome, intent=each.intent) for each in summaries]
        return Replay(
            **counts,
            **troubles.fields(sandbox.agent, progress, largest_first=True),
            taken_on=counts["confirmed"] + counts["answered"] + counts["recognised"],
            accuracy=accuracy([past.label for past in pasts], summaries, sandbox.agent.seam.intents),
            changes=_changes(sandbox.agent, pasts, against.results, results) if against else None,
            messages_digest=digest,
            results=results,
            notes=notes,
        )


def _played(
    sandbox: Sandbox, pasts: Sequence[PastConversation], use_model: bool, progress: Progress
) -> Iterator[ConversationSummary]:
    """A batch at a time is played, read back as a report would read it, and wiped."""
    for start in range(0, len(pasts), _BATCH):
        sandbox.reset(None, ())
        sandbox.use_own_interpreter(real=use_model)
        for place, past in enumerate(pasts[start : start + _BATCH], start):
            progress("Replaying", place, len(pasts))
            _play(sandbox.agent, f"{place:012}", past)
            sandbox.doubles.calls.clear()
            sandbox.ruled.clear()
        for summary in filter(None, map(summarise, stored_conversations(sandbox.agent.seam.store.database, None))):
            if summary.outcome == "abandoned":  # nobody was there to answer
                summary.outcome = "recognised" if summary.left_at else "not_understood"
            yield summary
    progress("Replaying", len(pasts), len(pasts))


def _play(agent: Agent, key: str, past: PastConversation) -> None:
    """Until the agent hands over or asks for something: the messages after that answered somebody else."""
    agent.start(id=key)
    for message in past.messages:
        last = agent.respond(key, message).parts[-1]
        if last.state is State.ESCALATED or (last.state is State.CLARIFYING and last.intent not in (None, SMALL_TALK)):
            return


def _weakest(agent: Agent, summaries: Sequence[ConversationSummary], progress: Progress) -> list[int]:
    places = [place for place, summary in enumerate(summaries) if summary.intent not in (NONE, *BUILT_IN)]
    scores: dict[CustomerMessage, float] = {}
    for done, place in enumerate(places, 1):
        if (said := summaries[place].opening) not in scores:
            scores[said] = ranking(agent, *said)[0][1]
        progress("Weighing", done, len(places))
    each = [scores[summaries[place].opening] for place in places]
    floor = np.quantile(each, _WEAKEST) if each else 0
    return [place for place, score in zip(places, each, strict=True) if score < floor]


def _digest(pasts: Sequence[PastConversation]) -> str:
    digest = sha256()
    for past in pasts:
        digest.update(ascii([message.split() for message in past.messages]).encode())
    return digest.hexdigest()[:16]


def _changes(
    agent: Agent, pasts: Sequence[PastConversation], before: Sequence[ReplayResult], after: Sequence[ReplayResult]
) -> list[Change]:
    """The file's messages are as they were typed, so they may still hold a card number."""
    return [
        Change(message=masked(agent, shortened(agent.seam.storable(past.messages[0])))[0], before=old, after=new)
        for past, old, new in zip(pasts, before, after, strict=True)
        if (old.outcome, old.intent) != (new.outcome, new.intent)
    ]
