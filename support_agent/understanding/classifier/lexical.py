"""How alike two texts are by their words: TF-IDF over pieces of words and pairs of words."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import chain, pairwise

import numpy as np

from support_agent.core.embedder import Vectors
from support_agent.understanding.classifier.words import FUNCTION_WORDS, QUESTION_WORDS, Speller

Term = str | tuple[str, str] | tuple[str, str, None]
"""A word, two words side by side, or two content words near each other in either order."""

_NEARBY_WEIGHT = 1.4
_REACH = 3
_STEM = 5
_PIECES = (3, 4, 5)
_FADING = 0.9  # a word's start says more than its ending
_USUAL_SQUARE = 12
_CURVE = 0.4
_MEMO_BYTES = 8_000_000


class Lexicon:
    """What each word and pair weighs, learned from all the examples."""

    def __init__(self, examples: Sequence[Sequence[str]]) -> None:
        self.speller = Speller(chain.from_iterable(examples))
        # Many examples show by themselves that "when" is common. A handful can't, so it is discounted for them.
        trust = (len(examples) + 25) / (len(examples) + 75)
        self._commonplace = dict.fromkeys(QUESTION_WORDS, trust) | dict.fromkeys(FUNCTION_WORDS, trust / 2)
        terms = [terms_of(words) for words in examples]
        features = {term: self._features(term) for term in dict.fromkeys(chain.from_iterable(terms))}
        counts = Counter(chain.from_iterable({f: None for term in own for f in features[term]} for own in terms))
        self.columns = {feature: column for column, feature in enumerate(counts)}
        self._unseen = math.log(1 + len(examples)) + 1
        self._rarity = {feature: self._unseen - math.log(1 + count) for feature, count in counts.items()}
        self._known = {term: self._weigh(own) for term, own in features.items()}

    def vector(self, term: Term) -> tuple[list[int], list[float], float]:
        """Its columns, their values, and its squared length, in which what no example has counts too."""
        if known := self._known.get(term):
            return known
        return self._weigh(self._features(term))

    def _features(self, term: Term) -> dict[Term, float]:
        if isinstance(term, str):
            return _pieces(term, self._commonplace.get(term, 1))
        if len(term) == 3:
            return {term: _NEARBY_WEIGHT}
        return {term: math.sqrt(self._commonplace.get(term[0], 1) * self._commonplace.get(term[1], 1))}

    def _weigh(self, features: dict[Term, float]) -> tuple[list[int], list[float], float]:
        columns, values, square = [], [], 0.0
        for feature, weight in features.items():
            value = weight * self._rarity.get(feature, self._unseen)
            square += value * value
            if feature in self.columns:
                columns.append(self.columns[feature])
                values.append(value)
        return columns, values, square


class WordIndex:
    """An inverted index, so that memory follows the examples' length and not the size of the vocabulary."""

    def __init__(self, lexicon: Lexicon, examples: Sequence[Sequence[str]]) -> None:
        self._lexicon = lexicon
        self._size = len(examples)
        columns: list[int] = []
        values: list[float] = []
        sizes, lengths = [], []
        for words in examples:
            before, total = len(columns), 0.0
            for term in terms_of(words):
                own_columns, own_values, square = lexicon.vector(term)
                columns += own_columns
                values += own_values
                total += square
            sizes.append(len(columns) - before)
            lengths.append(math.sqrt(total))
        by_column = np.array(columns, np.intp)
        order = by_column.argsort(kind="stable")
        self._rows = np.repeat(np.arange(self._size), sizes)[order]
        self._values = np.array(values)[order] / np.array(lengths)[self._rows]
        self._starts = np.searchsorted(by_column[order], np.arange(len(lexicon.columns) + 1)).tolist()
        self._memo: dict[Term, tuple[Vectors | None, float]] = {}

    def likeness(self, words: Sequence[str]) -> Vectors:
        """To each example, from 0 to about 1."""
        cosines, total = np.zeros(self._size, np.float32), 0.0
        for term in terms_of(words):
            if type(term) is tuple and term not in self._lexicon.columns:
                continue  # most pairs are new, even in a familiar message
            products, square = self._memo.get(term) or self._products(term)
            total += square
            if products is not None:
                cosines += products
        cosines *= 1 / math.sqrt(total or 1)
        # The curve lets one close example count for more than many distant ones.
        return cosines * (cosines * _CURVE + (1 - _CURVE))

    def _products(self, term: Term) -> tuple[Vectors | None, float]:
        columns, values, square = self._lexicon.vector(term)
        products = None
        if type(term) is tuple:  # a pair is at most once in an example
            span = slice(self._starts[columns[0]], self._starts[columns[0] + 1])
            products = np.zeros(self._size, np.float32)
            products[self._rows[span]] = self._values[span] * values[0]
        elif columns:
            spans = [slice(self._starts[column], self._starts[column + 1]) for column in columns]
            rows = np.concatenate([self._rows[span] for span in spans])
            weights = np.concatenate([self._values[span] for span in spans])
            weights *= np.array(values).repeat([span.stop - span.start for span in spans])
            products = np.bincount(rows, weights, self._size).astype(np.float32)
        if len(self._memo) * (4 * self._size + 300) > _MEMO_BYTES:
            self._memo.clear()
        self._memo[term] = products, square
        return products, square


def terms_of(words: Sequence[str]) -> dict[Term, None]:
    """Each once, in an order that is the same in every process."""
    stems = [word if word in FUNCTION_WORDS else word[:_STEM] for word in words]
    terms: dict[Term, None] = dict.fromkeys(chain(words, pairwise(stems)))
    content = [stem for stem in stems if stem not in FUNCTION_WORDS]
    for position, first in enumerate(content, 1):
        for second in content[position : position + _REACH]:
            terms[(first, second, None) if first < second else (second, first, None)] = None
    return terms


def _pieces(word: str, weight: float) -> dict[Term, float]:
    marked = f" {word} "
    pieces = {marked[at : at + size]: _FADING**at for size in _PIECES for at in range(len(marked) - size + 1)}
    # A long word has more pieces, and would drown the short ones.
    scale = weight * (_USUAL_SQUARE / sum(share * share for share in pieces.values())) ** 0.25
    return {piece: share * scale for piece, share in pieces.items()}
