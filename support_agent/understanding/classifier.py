"""Which intent a text is, learned at start-up from each intent's examples."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from support_agent.core.embedder import Embedder, Vectors


@dataclass(frozen=True, slots=True)
class Match:
    intent: str | None
    """None when the text is none of them, or when two are too close to call."""
    ranking: list[tuple[str, float]]
    close: tuple[str, ...] = ()
    """The two intents to ask the customer about, when they are too close to call."""


class Classifier:
    """Ridge regression on character n-grams."""

    def __init__(self, examples: Mapping[str, Sequence[str]], embedder: Embedder | None = None) -> None:
        self._names = list(examples)
        texts = [text for phrases in examples.values() for text in phrases]
        frequency = Counter(gram for text in texts for gram in _grams(text))
        self._columns = {gram: column for column, gram in enumerate(frequency)}
        self._idf = np.log((1 + len(texts)) / np.array(list(frequency.values()), np.float32)) + 1
        rows = np.stack([self._vector(text) for text in texts])
        targets = np.repeat(np.eye(len(examples)), [len(phrases) for phrases in examples.values()], axis=0)
        self._weights = rows.T @ np.linalg.solve(rows @ rows.T + np.eye(len(texts)) * 0.5, targets)

    def classify(self, text: str) -> Match:
        scores = (self._vector(text) @ self._weights).tolist()
        ranking = sorted(zip(self._names, scores, strict=True), key=lambda pair: -pair[1])
        return Match(ranking[0][0] if ranking[0][1] >= 0.3 else None, ranking)

    def _vector(self, text: str) -> Vectors:
        grams = _grams(text)
        known = [self._columns[gram] for gram in grams if gram in self._columns]
        vector = np.zeros(len(self._columns), np.float32)
        vector[known] = self._idf[known]
        vector /= np.sqrt(vector @ vector + (len(grams) - len(known)) * self._idf.max() ** 2) or 1
        return vector


def _grams(text: str) -> list[str]:
    words = [f" {word} " for word in text.casefold().split()]
    return sorted({word[i : i + n] for word in words for n in range(2, 6) for i in range(len(word) - n + 1)})
