"""A docs answer with no model: quotations, then their numbered sources."""

from collections.abc import Sequence

from support_agent.core.evidence import Sentence
from support_agent.core.turn import Citation


def quotations(citations: Sequence[Citation]) -> list[Sentence]:
    return [Sentence(f"“{c.text}” [{c.number}]", "\n\n", [f"[{c.number}] {c.page}"], []) for c in citations]


def sources(citations: Sequence[Citation]) -> list[Sentence]:
    return [Sentence(f"[{c.number}] {c.heading} ({c.page})", "\n", [f"[{c.number}] {c.page}"], []) for c in citations]
