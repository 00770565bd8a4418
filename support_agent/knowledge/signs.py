"""The signs of whether the closest page answers a question."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from support_agent.knowledge.index import Index
from support_agent.knowledge.question import Asked, Query
from support_agent.knowledge.ranking import RankedPage, Ranking
from support_agent.knowledge.statements import said_in, terms_of
from support_agent.knowledge.text import Chunk
from support_agent.language.thesaurus import thesaurus

_CANDIDATES = 2
_SMALL_PAGES = 3
_CLEAR_MARGIN, _CLEAR_GIST_LEAD = 0.2, 0.1


class Signs(NamedTuple):
    """Each is a share or a similarity, so that it means the same in docs of any size."""

    margin: float
    """By how much the page stands above the best other one."""
    gist_lead: float
    """The same for the page as a whole, by which near twins differ most."""
    page_meaning: float
    stands_out: float
    """How much closer in meaning the passage is than the crowd of others on its subject."""
    opening_words: float
    """The start of a page says what the page is about."""
    title: float
    heading: float
    one_sentence: float
    """How much of the question one sentence holds, with its headings."""
    matched_weight: float
    missing_name: float
    """The question names something that the page never does."""
    missing_word: float
    """The weight of the rarest word of a bare question that the passage lacks."""
    missing_idea: float
    """The stress on the main word for which the passage has nothing even close in meaning."""
    missing_action: float
    """The weight of what the customer wants to do, if the passage lacks it."""
    opposite: float
    """The passage is about the reverse of it: enabling, where disabling is asked."""
    is_bare: float
    no_amount: float
    other_amount: float
    """An amount is asked for, and the passage has none of that kind, or only one about something else."""
    signposts: float
    """The passage is a list of links to other pages."""
    # The rest count only in small docs.
    words: float = 0
    lead: float = 0
    """By how much the passage stands above the best other one."""
    held: float = 0
    """How much of the question it holds."""
    elsewhere: float = 0
    """How much of the rest other passages hold."""
    related: float = 0
    """How much of the rest is at least about the same thing as some word of it."""
    unknown: float = 0
    """The weight of the rarest word that is nowhere in the docs, and is related to nothing in the passage."""
    unknown_share: float = 0
    matched_words: float = 0
    is_all_held: float = 0
    name_held: float = 0
    amount: float = 0


class Candidate(NamedTuple):
    row: int
    hits: list[tuple[int, float]]
    """The best rows of its page, and the relevance of each."""
    signs: Signs
    absent: list[Asked]
    """The question's words that its page lacks."""


def candidates(index: Index, question: Query, ranking: Ranking) -> list[Candidate]:
    """The best passages of the best page. Only in small docs are those of a lesser page trusted to answer."""
    pages = ranking.pages[: _SMALL_PAGES if index.is_small else 1]
    return [candidate for page in pages for candidate in _of_page(page, index, question, ranking)]


def _of_page(page: RankedPage, index: Index, question: Query, ranking: Ranking) -> Iterator[Candidate]:
    others, span = [other for other in ranking.pages if other is not page], index.rows_of(page.number)
    absent = [one for one, rows in zip(question.asked, ranking.matched[:, span], strict=True) if not rows.any()]
    meaning = [0.0] * (span.stop - span.start)
    if question.meaning:
        meaning = index.similarity(index.vectors[span], question.meaning.whole).tolist()
    margin = page.standing - max([ranking.rival, *(other.standing for other in others)])
    of_page = {
        "margin": max(-_CLEAR_MARGIN, min(margin, _CLEAR_MARGIN)),
        "gist_lead": min(page.gist - max((other.gist for other in others), default=0), _CLEAR_GIST_LEAD),
        "page_meaning": max(meaning),
        "opening_words": float(ranking.bm25[span.start]),
        "missing_name": any(one.is_name for one in absent),
    }
    for row, relevance in page.hits[:_CANDIDATES]:
        rivals = (hit[1] for each in ranking.pages[:2] for hit in each.hits[:2] if hit[0] != row)
        signs = Signs(
            stands_out=meaning[row - span.start] - ranking.crowd,
            words=float(ranking.bm25[row]),
            lead=min(relevance - max(rivals, default=0), _CLEAR_MARGIN),
            **of_page,
            **_in_passage(index.chunk(row), question, index),
        )
        yield Candidate(row, page.hits, signs, absent)


def _in_passage(chunk: Chunk, question: Query, index: Index) -> dict[str, float]:
    headings = [terms_of(heading, index.pack) for heading in chunk.headings]
    above = terms_of(chunk.keywords, index.pack).union(*headings)
    parts = list(said_in(chunk.blocks, index.pack))
    asked_above = question.forms & above
    said = [(sentence, question.coverage(question.forms & found | asked_above)) for sentence, found in parts]
    said.sort(key=lambda pair: -pair[1])
    held = above.union(*(found for _, found in parts))
    matches = question.matches(held)
    lacking = [one.weight * (1 - match) for one, match in zip(question.asked, matches, strict=True)]
    amount = next((coverage for sentence, coverage in said if question.amount and question.amount(sentence)), None)
    asked_of_heading = len(question.forms & headings[-1])
    unmet = np.zeros(1)
    if question.meaning:
        nearest = index.similarity(question.meaning.words, index.term_vectors(held)).max(axis=1, initial=0)
        unmet = question.meaning.stress * (1 - np.maximum(matches, ((nearest - 0.4) / 0.45).clip(0, 1)))
    return {
        "missing_idea": float(unmet.max()),
        "title": question.coverage(headings[0]),
        "heading": question.coverage(headings[-1]) * asked_of_heading / max(len(headings[-1]), 1),
        "one_sentence": max((coverage for _, coverage in said), default=0) ** 2,
        "matched_weight": math.log1p(max(question.weight - sum(lacking), 0)),
        "missing_word": question.is_bare * max(lacking),
        "missing_action": next((lack for one, lack in zip(question.asked, lacking, strict=True) if one.is_action), 0),
        "opposite": question.is_reversed(above, held),
        "is_bare": question.is_bare,
        "no_amount": bool(question.amount) and amount is None,
        "other_amount": bool(question.amount) * (1 - (amount or 0)),
        "signposts": any(block.kind == "links" for block in chunk.blocks),
        "amount": amount is not None,
    } | (_in_small_docs(question, held, matches) if index.is_small else {})


def _in_small_docs(question: Query, held: frozenset[str], matches: list[float]) -> dict[str, float]:
    about = thesaurus(question.pack).about
    groups = frozenset().union(*map(about, held))
    lacking = [one for one, match in zip(question.asked, matches, strict=True) if not match]
    unrelated = [one for one in lacking if groups.isdisjoint(about(one.term))]
    return {
        "held": question.coverage(held),
        "elsewhere": sum(one.weight for one in lacking if one.forms) / question.weight,
        "related": sum(one.weight for one in lacking if one not in unrelated) / question.weight,
        "unknown": max((one.weight for one in unrelated if not one.forms), default=0),
        "unknown_share": sum(one.weight for one in unrelated if not one.forms) / question.weight,
        "name_held": any(one.is_name and one.term in held for one in question.asked),
        "is_all_held": not lacking,
        "matched_words": math.log1p(sum(matches)),
    }
