from collections.abc import Sequence
from typing import Protocol, runtime_checkable

import numpy as np
from numpy.typing import NDArray

from support_agent.core.errors import SupportAgentError

Vectors = NDArray[np.float32]


@runtime_checkable
class Embedder(Protocol):
    @property
    def name(self) -> str:
        """What `embedder=` takes to load this one again."""

    def __hash__(self) -> int: ...

    def embed(self, texts: Sequence[str]) -> Vectors:
        """One row of length 1 for each text."""


@runtime_checkable
class KeepsExamples(Protocol):
    def embed_examples(self, texts: Sequence[str]) -> Vectors:
        """As `embed`, for texts that come again at every start. Never for a customer's words."""


class EmbedderUnavailable(SupportAgentError):
    """The chosen embedder can't be loaded or reached. Nothing else is used in its place."""


def unit_rows(vectors: Vectors) -> Vectors:
    lengths: Vectors = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return np.divide(vectors, np.maximum(lengths, 1e-12), dtype=np.float32)
