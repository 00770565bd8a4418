"""What each sign counts for, and the bias.

Fitted by `benchmarks/docs_answers.py --fit`, on several companies' docs at once. Each bias is then lowered, because a
wrong answer costs more than a handoff.
"""

from support_agent.knowledge.signs import Signs

# The columns: any docs with an embedder, any docs by words alone, and the same two for small docs.
_WEIGHTS = {
    "margin": (3.1, 7.6, -0.3, 3.7),
    "gist_lead": (3.9, 0.0, 1.3, 0.0),
    "page_meaning": (1.9, 0.0, 2.5, 0.0),
    "stands_out": (4.1, 0.0, 8.7, 0.0),
    "opening_words": (1.5, 1.7, 0.1, -0.8),
    "title": (-1.6, -0.8, -2.4, -0.8),
    "heading": (0.3, 1.5, 1.6, 2.1),
    "one_sentence": (1.4, 1.9, 2.2, 0.8),
    "matched_weight": (0.1, 2.0, -0.2, 1.2),
    "missing_name": (-2.1, -2.1, -0.8, -1.1),
    "missing_word": (-0.7, -0.6, 0.4, -0.1),
    "missing_idea": (-3.0, 0.0, -2.6, 0.0),
    "missing_action": (-2.1, -1.3, -2.0, -3.0),
    "opposite": (-0.8, 0.0, -2.6, -3.3),
    "is_bare": (-0.7, -0.8, -0.6, -0.1),
    "no_amount": (-2.0, -1.9, -0.4, -0.6),
    "other_amount": (-2.0, -1.6, -0.7, -0.8),
    "signposts": (-3.2, -2.6, 0.0, 0.0),
    "words": (0.0, 0.0, -0.1, 2.2),
    "lead": (0.0, 0.0, 5.5, 5.5),
    "held": (0.0, 0.0, -1.6, -1.9),
    "elsewhere": (0.0, 0.0, -0.6, -0.7),
    "related": (0.0, 0.0, 2.6, 2.9),
    "unknown": (0.0, 0.0, -0.5, -0.6),
    "unknown_share": (0.0, 0.0, -0.1, -0.6),
    "matched_words": (0.0, 0.0, 1.5, 2.6),
    "is_all_held": (0.0, 0.0, -0.1, 0.1),
    "name_held": (0.0, 0.0, 0.7, 1.0),
    "amount": (0.0, 0.0, 0.7, 1.4),
}
_BIASES = (-1.3, -3.1, -4.4, -3.0)


def _column(number: int) -> tuple[Signs, float]:
    return Signs(**{sign: row[number] for sign, row in _WEIGHTS.items()}), _BIASES[number]


# By whether there is an embedder.
FOR_ANY_DOCS = {True: _column(0), False: _column(1)}
FOR_SMALL_DOCS = {True: _column(2), False: _column(3)}
