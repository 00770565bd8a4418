"""Whether the docs answer a question, with which words, and if not, what they lack."""

import math
from operator import itemgetter, mul
from typing import Any

from support_agent.core.embedder import Embedder
from support_agent.core.turn import MOST_RELATED, Frozen, RelatedPage
from support_agent.knowledge.excerpt import excerpt, excerpts
from support_agent.knowledge.index import Index
from support_agent.knowledge.question import Query, read_question
from support_agent.knowledge.ranking import Ranking, ranked
from support_agent.knowledge.signs import Candidate, Signs, candidates
from support_agent.knowledge.text import Chunk, DocsWording
from support_agent.knowledge.weights import FOR_ANY_DOCS, FOR_SMALL_DOCS
from support_agent.language.pack import Pack

ENOUGH = 0.5
"""The score from which a passage is taken to answer."""
_NEAR_BY_MEANING, _NEAR_BY_WORDS = 0.24, 0.08
_FOR_A_MODEL = 8
_CROWDING = 0.02


class Passage(Frozen):
    page: str
    heading: str
    text: str
    score: float
    url: str | None = None
    language: str | None = None


class Findings(Frozen):
    quotations: list[Passage] = []
    """None unless they surely answer."""
    passages: list[Passage] = []
    """For a model: the closest from any pages, whether or not they answer."""
    nearest: list[RelatedPage] = []
    lacking: list[str]
    score: float = 0

    def marked(self, language: str) -> "Findings":
        """As being from pages in another language than the customer's."""
        mark = {"language": language}
        quotations, passages = (
            [one.model_copy(update=mark) for one in each] for each in (self.quotations, self.passages)
        )
        return self.model_copy(update={"quotations": quotations, "passages": passages})

    def or_else(self, other: "Findings") -> "Findings":
        """A model gets the closest passages of both, these first."""
        own = self.passages[: _FOR_A_MODEL - min(len(other.passages), _FOR_A_MODEL // 2)]
        passages = [*own, *other.passages][:_FOR_A_MODEL]
        return (other if other.quotations else self).model_copy(update={"passages": passages})


def search(
    index: Index, embedder: Embedder | None, text: str, *, for_model: bool = False, team: Pack | None = None
) -> Findings:
    """What is lacking goes into a ticket, so it is worded in the `team`'s language if that isn't the pages'."""
    question = read_question(text, index, embedder)
    wording = (team or index.pack)[DocsWording]
    lacking = [wording.lacks_answer.format(question=" ".join(text.split()))]
    if not question.asked:
        return Findings(lacking=lacking)
    ranking = ranked(index, question)
    score, best = best_candidate(index, question, ranking)
    page = int(index.page_of[best.row])
    if unknown := [one.word for one in question.asked if not one.forms and one.weight > 0.5]:
        lacking.append(wording.lacks_words.format(words=", ".join(unknown)))
    elif best.signs.no_amount:
        lacking.append(wording.lacks_amount.format(page=index.pages[page]))
    hits = [hit for hit in best.hits if hit[0] == best.row] if index.is_small else best.hits
    quoted = excerpts(index, hits, question) if score >= ENOUGH else []
    return Findings(
        quotations=[Passage(**_place(index, page, one.chunk), text=one.text, score=score) for one in quoted],
        passages=_passages(index, question, ranking) if for_model else [],
        nearest=_nearest(index, question, ranking) if for_model or not quoted else [],
        lacking=lacking if for_model or not quoted else [],
        score=score,
    )


def best_candidate(index: Index, question: Query, ranking: Ranking) -> tuple[float, Candidate]:
    found, has_meaning = candidates(index, question, ranking), question.meaning is not None
    of_best_page = [one for one in found if one.hits is ranking.pages[0].hits]
    best = _likeliest(of_best_page, *FOR_ANY_DOCS[has_meaning])
    # What would answer in large docs does in small ones, and more besides.
    if index.is_small and (open_ones := [one for one in found if not _is_ruled_out(one)]):
        best = max(_likeliest(open_ones, *FOR_SMALL_DOCS[has_meaning]), best, key=itemgetter(0))
    return best


def _likeliest(found: list[Candidate], weights: Signs, bias: float) -> tuple[float, Candidate]:
    scored = [(math.exp(sum(map(mul, weights, one.signs)) + bias), one) for one in found]
    odds, best = max(scored, key=itemgetter(0))
    rivals = sum(each for each, one in scored if one.hits is not best.hits)
    return 0.0 if _is_ruled_out(best) else round(odds / (1 + odds + rivals), 3), best


def _is_ruled_out(candidate: Candidate) -> bool:
    """However close the subject, a passage without the amount that was asked for is no answer. Nor is the reverse."""
    return bool(candidate.signs.no_amount or candidate.signs.opposite)


def _nearest(index: Index, question: Query, ranking: Ranking) -> list[RelatedPage]:
    floor = _NEAR_BY_MEANING if question.meaning else _NEAR_BY_WORDS
    near = [page for page in ranking.pages[:MOST_RELATED] if page.hits[0][1] > floor]
    return [RelatedPage(**_place(index, page.number, index.chunk(page.hits[0][0]))) for page in near]


def _passages(index: Index, question: Query, ranking: Ranking) -> list[Passage]:
    """Each further passage of one page counts for less, so that a long page leaves room for others."""
    hits = [
        (page.standing - page.hits[0][1] + relevance - _CROWDING * place, page.number, row, relevance)
        for page in ranking.pages
        for place, (row, relevance) in enumerate(page.hits)
    ]
    passages: list[Passage] = []
    covered: set[int] = set()
    for _, page, row, relevance in sorted(hits, key=lambda hit: -hit[0]):
        if index.number_of(row) not in covered and len(passages) < _FOR_A_MODEL:
            found = excerpt(index, row, question, with_summary=True)
            covered.update(found.numbers)
            score = round(min(max(relevance, 0), 1), 3)
            passages.append(Passage(**_place(index, page, found.chunk), text=found.text, score=score))
    return passages


def _place(index: Index, page: int, chunk: Chunk) -> dict[str, Any]:
    name, heading = index.pages[page], chunk.heading
    if chunk.anchor.startswith("#page="):
        heading = index.pack[DocsWording].on_page.format(heading=heading, number=chunk.anchor.removeprefix("#page="))
    return {"page": name, "heading": heading, "url": chunk.url or (name if "://" in name else None)}
