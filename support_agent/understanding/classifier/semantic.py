"""How alike two texts are by their meaning, under any embedder."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from support_agent.core.embedder import Embedder, KeepsExamples, Vectors, unit_rows
from support_agent.core.errors import ConfigError

# Some models put any two texts at a cosine of 0.7, and others at 0. These show where "unrelated" lies.
_UNRELATED = (
    "the heron stood still in the shallows",
    "who painted that ceiling?",
    "I think my uncle plays the trombone",
    "granite weathers slowly",
    "can you whistle through a blade of grass",
    "we climbed the ridge before dawn",
    "why do onions sting",
    "her second novel was shorter",
    "please stop tickling the goalkeeper",
    "comets",
    "it is a prime number",
    "how did the siege end?",
    "they knit on Thursdays",
    "I would love to see a volcano",
    "the jury could not agree",
    "fold the egg whites in gently",
    "is chess older than the printing press",
    "a rusty tractor",
    "my knee clicks",
    "what a strange dream that was!",
    "bees dance",
    "where do glaciers come from",
    "nobody laughed at the mayor",
    "latin verbs are hard",
)


class MeaningIndex:
    def __init__(self, embedder: Embedder, examples: Sequence[str], labels: NDArray[np.intp]) -> None:
        self._embedder = embedder
        vectors = embed_examples(embedder, [*examples, *_UNRELATED])
        own, unrelated = vectors[: len(examples)], vectors[len(examples) :]
        # What every intent shares tells none of them apart, so the origin moves towards it.
        centres = [own[labels == label].mean(axis=0) for label in range(labels.max() + 1)]
        self._origin = np.vstack([unrelated, *centres]).mean(axis=0)
        self._vectors = unit_rows(own - self._origin)

    def likeness(self, text: str) -> Vectors:
        """To each example, from 0 to 1."""
        vector = unit_rows(np.asarray(self._embedder.embed([text]), np.float32))[0]
        return _sharpened(self._vectors @ unit_rows(vector - self._origin))

    def among(self, rows: NDArray[np.intp]) -> Vectors:
        vectors = self._vectors[rows]
        return _sharpened(vectors @ vectors.T)


def embed_examples(embedder: Embedder, texts: Sequence[str]) -> Vectors:
    embed = embedder.embed_examples if isinstance(embedder, KeepsExamples) else embedder.embed
    vectors = np.asarray(embed(texts), np.float32)
    if vectors.ndim != 2 or len(vectors) != len(texts) or not np.isfinite(vectors).all():
        raise ConfigError(f"The embedder {embedder.name!r} must return one row of finite numbers for each text.")
    return unit_rows(vectors)


def _sharpened(cosines: Vectors) -> Vectors:
    """A faint likeness is mostly noise."""
    return np.power(np.maximum(cosines, 0), 2.5, dtype=np.float32)
