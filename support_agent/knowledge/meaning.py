"""What lets vectors from any embedder be searched quickly and judged on one scale."""

import numpy as np

from support_agent.core.embedder import Embedder, Vectors

_SKETCH_WIDTH = 64
_SAMPLE_ROWS = 5_000

_PAIRS = {
    "When does the library close on Sundays?": "Visiting\nOn Sundays the reading rooms are open from noon until five.",
    "Can I bring my dog on the train?": "Travelling with animals\nUp to two pets ride free if they are on a lead.",
    "my oven wont heat up": "Troubleshooting\nIf the oven stays cold, check that the timer isn't set to automatic.",
    "How do I renew my passport?": "Passports\nApply online with a recent photo, and post us your expired document.",
    "Is the gym included in the room rate?": "Facilities\nHotel guests use the fitness centre at no extra cost.",
    "How often should I water a cactus?": "Plant care\nSucculents need a soak only when the soil is completely dry.",
    "Can I take the exam again if I fail?": "Resits\nStudents who miss the pass mark get one more attempt in August.",
    "Where do I put old batteries?": "Recycling\nTake batteries and light bulbs to the hazardous waste point.",
}
# The local encoder's mean similarity for the unrelated and the related pairs above.
_UNRELATED, _RELATED = 0.04, 0.52


def scale_of(embedder: Embedder | None) -> tuple[float, float]:
    """The slope and offset that bring its similarities to the local encoder's. Some rate everything above 0.7."""
    if embedder is None or embedder.name == "local":
        return 1.0, 0.0
    questions, passages = np.split(embedder.embed([*_PAIRS, *_PAIRS.values()]), 2)
    similarity = questions @ passages.T
    related, unrelated = float(similarity.diagonal().mean()), float(similarity[~np.eye(len(_PAIRS), dtype=bool)].mean())
    slope = (_RELATED - _UNRELATED) / max(related - unrelated, 0.05)
    return slope, _UNRELATED - slope * unrelated


def main_axes(vectors: Vectors) -> Vectors:
    """The directions in which the passages differ most. A first pass along these alone reads a sixth as much."""
    sample = vectors[:: 1 + len(vectors) // _SAMPLE_ROWS]
    axes: Vectors = np.linalg.svd(sample - sample.mean(axis=0), full_matrices=False)[2][:_SKETCH_WIDTH]
    return axes
