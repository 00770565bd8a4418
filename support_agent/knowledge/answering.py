"""Whether the docs answer a question, and with which words."""

import math

import numpy as np

from support_agent.core.embedder import Embedder
from support_agent.core.turn import Frozen
from support_agent.knowledge.english import SYNONYMS
from support_agent.knowledge.index import Index
from support_agent.knowledge.terms import terms

GROUPS = [terms(line) for line in SYNONYMS.splitlines()]


class Passage(Frozen):
    page: str
    heading: str
    text: str
    score: float


class Findings(Frozen):
    passages: list[Passage]
    lacking: list[str]


ENOUGH = 0.5


def search(index: Index, embedder: Embedder | None, question: str) -> Findings:
    score, cover, total = np.zeros(index.size), np.zeros(index.size), 1e-9
    for term in set(terms(question)):
        best, has = np.zeros(index.size), np.zeros(index.size)
        for other, share in [(o, 0.7) for g in GROUPS if term in g for o in g] + [(term, 1)]:
            rows, weights = index.postings(other)
            best[rows], has[rows] = np.maximum(best[rows], weights * share), share
        idf = math.log(1 + index.size / max(1, has.sum()))
        score += idf * best
        cover += idf * has
        total += idf
    row = int(score.argmax())
    chunk = index.chunk(index.chunk_of[row])
    page = index.pages[index.page_of[row]]
    passage = Passage(page=page, heading=chunk.heading, text=chunk.text, score=float(cover[row] / total))
    return Findings(passages=[passage], lacking=[question])
