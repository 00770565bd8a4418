"""What a report holds. Its JSON is these models."""

from datetime import datetime
from typing import Literal

from support_agent.core.turn import Frozen
from support_agent.insights.drafts import Comparison

Outcome = Literal[
    "confirmed",
    "answered",
    "recognised",
    "handed_over",
    "came_back",
    "unhelpful",
    "abandoned",
    "not_understood",
    "drafted",
    "no_request",
]
FixKind = Literal["no_intent", "docs_gap", "weak_match", "question", "tool"]

NONE = "none"
"""The intent or the channel of a conversation that has none."""


class Counts(Frozen):
    """Each conversation has one outcome, so they add up to `conversations`."""

    conversations: int = 0
    confirmed: int = 0
    answered: int = 0
    recognised: int = 0
    handed_over: int = 0
    came_back: int = 0
    unhelpful: int = 0
    abandoned: int = 0
    not_understood: int = 0
    drafted: int = 0
    no_request: int = 0
    turns: int = 0
    model_calls: int = 0
    cost: float = 0.0
    """In US dollars, without `unpriced_turns`."""
    unpriced_turns: int = 0
    median_seconds: float | None = None
    p95_seconds: float | None = None


class Fix(Frozen):
    number: int = 0
    """Its place in the list, from 1."""
    kind: FixKind
    title: str
    would_save: int
    """Those of its conversations that ended badly."""
    conversations: int
    conversation_ids: list[str]
    """Up to 1,000, beginning with those that ended badly."""
    examples: list[str] = []
    """Masked wordings, the most typical first."""
    nearest_intent: str | None = None
    nearness: float | None = None
    """The classifier's mean score for that intent."""
    nearest_page: str | None = None
    taken_for: dict[str, int] = {}
    """In a replay: the intents that some of its messages went to, perhaps wrongly."""
    labels: dict[str, int] = {}
    """In a replay: the file's commonest labels for them."""


class ComparedDraft(Comparison):
    conversation_id: str


class Confusion(Frozen):
    label: str
    intent: str
    conversations: int


class Accuracy(Frozen):
    labelled: int
    """Conversations whose label names one of the agent's intents."""
    right: int
    accuracy: float | None
    other_labels: int
    """Conversations with any other label."""
    other_labels_taken: int
    """Those of them that went to an intent all the same."""
    confusions: list[Confusion]


class ReplayResult(Frozen):
    id: str
    outcome: Outcome
    intent: str


class Change(Frozen):
    message: str
    before: ReplayResult
    after: ReplayResult


class OutcomeReport(Counts):
    source: Literal["store", "replay"] = "store"
    first: datetime | None
    last: datetime | None
    """When the first and the last of its conversations began."""
    by_intent: dict[str, Counts]
    by_channel: dict[str, Counts]
    by_language: dict[str, Counts]
    by_week: dict[str, Counts]
    """By the date of each week's Monday."""
    handoff_reasons: dict[str, int]
    fixes: list[Fix]
    grouped_by: Literal["meaning", "words"] | None
    """None if there was nothing to group."""
    drafts: list[ComparedDraft] = []
    notes: list[str] = []


class Replay(OutcomeReport):
    source: Literal["store", "replay"] = "replay"
    taken_on: int
    """Confirmed, answered or recognised."""
    accuracy: Accuracy | None
    changes: list[Change] | None
    messages_digest: str
    results: list[ReplayResult]
    """With the digest, what a later replay of the same file is compared with."""
