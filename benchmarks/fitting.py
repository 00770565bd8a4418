"""What the two fits share.

A message is labelled and its clauses aren't, so a fit raises the chance that each label is some clause's and that
every other clause does nothing.
"""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import combinations
from pathlib import Path

import numpy as np

from support_agent.interpret.weighing import NOTHING
from support_agent.language.pack import ENGLISH, Pack

CUES = ENGLISH.folders[0] / "cues.yaml"
FEWEST_BUSINESSES, FAINTEST_CUE = 10, 0.08


class Likelihood:
    """Of the labels, by inclusion and exclusion: a signed sum of products, with one factor for each clause."""

    def __init__(self, cases: Iterable[tuple[list[str], list[list[str]]]]) -> None:
        """A case is a message's labels, and the names of each clause's options."""
        factors, terms, first = [], [], 0
        for number, (given, names) in enumerate(cases):
            labels = [label for label in given if any(label in each for each in names)][: len(names)]
            subsets = [some for size in range(len(labels) + 1) for some in combinations(labels, size)]
            for some in subsets if labels else [] if given else [()]:
                factors += [
                    ([n in (*some, NOTHING) for n in each], first + at, len(terms)) for at, each in enumerate(names)
                ]
                terms.append(((-1) ** max(len(labels) - len(some), 0), number))
            first += len(names)
        self._allowed, self._clause, self._term = map(np.array, zip(*factors, strict=True))
        self._sign, self._case = map(np.array, zip(*terms, strict=True))

    def gradient(self, chances: np.ndarray) -> np.ndarray:
        """Of its negative logarithm, by each option's score."""
        own = chances[self._clause]
        factors = (own * self._allowed).sum(axis=1)
        terms = self._sign * np.exp(np.bincount(self._term, np.log(factors)))
        shares = terms / (np.bincount(self._case, terms) + 1e-4)[self._case]
        gradient = np.zeros_like(chances)
        np.add.at(gradient, self._clause, shares[self._term, None] * (own - own * self._allowed / factors[:, None]))
        return gradient.astype(np.float32)


class CueMatrix:
    """Which of the cues each clause has."""

    def __init__(self, of_clauses: Sequence[list[str]], cues: list[str]) -> None:
        place, self._shape = {cue: at for at, cue in enumerate(cues)}, (len(of_clauses), len(cues))
        pairs = [(at, place[cue]) for at, each in enumerate(of_clauses) for cue in each if cue in place]
        self._clause, self._cue = np.array(pairs, int).reshape(-1, 2).T

    def for_clauses(self, by_cue: np.ndarray) -> np.ndarray:
        return _sums(by_cue[self._cue], self._clause, self._shape[0])

    def for_cues(self, by_clause: np.ndarray) -> np.ndarray:
        return _sums(by_clause[self._clause], self._cue, self._shape[1])


def _sums(rows: np.ndarray, groups: np.ndarray, count: int) -> np.ndarray:
    return np.stack([np.bincount(groups, column, count) for column in rows.T], axis=1)


def descend(
    weights: list[np.ndarray],
    gradients: Callable[[], list[np.ndarray]],
    penalties: list[float],
    steps: int,
    rate: float,
) -> None:
    """By Adam, in place. Weights past the last penalty stay as they are."""
    means, squares = [0.0] * len(weights), [0.0] * len(weights)
    for step in range(1, steps + 1):
        for at, (slope, penalty) in enumerate(zip(gradients(), penalties, strict=False)):
            gradient = slope + penalty * weights[at]
            means[at], squares[at] = 0.9 * means[at] + 0.1 * gradient, 0.99 * squares[at] + 0.01 * gradient**2
            direction = means[at] / (1 - 0.9**step) / (np.sqrt(squares[at] / (1 - 0.99**step)) + 1e-6)
            weights[at] -= rate * min(1, 2.1 - 2 * step / steps) * direction


def common_cues(every: list) -> list[str]:
    users = Counter(cue for _, cue in {(c.business, cue) for c in every for each in c.clauses for cue in each.cues})
    return sorted(cue for cue, count in users.items() if count >= FEWEST_BUSINESSES)


def telling(cues: list[str], weights: np.ndarray) -> tuple[list[str], np.ndarray]:
    is_kept = np.abs(weights).max(axis=1) > FAINTEST_CUE
    return np.array(cues)[is_kept].tolist(), weights[is_kept].round(2)


def without_word_lists(folder: str) -> Pack:
    """English without them stands in for other languages."""
    Path(folder, "thesaurus.yaml").write_text("{trouble: '', senses: '', fields: ''}")
    Path(folder, "verbs.yaml").write_text("{changes: '', sees: ''}")
    Path(folder, "cues.yaml").write_text("{weights: '', roles: ''}")
    return Pack("en", *ENGLISH.folders, Path(folder))


def save_networks(path: Path, networks: Mapping[str, Iterable[np.ndarray]]) -> None:
    rounded = {name: [layer.astype(float).round(3).tolist() for layer in each] for name, each in networks.items()}
    path.write_text(json.dumps(rounded, separators=(",", ":")) + "\n", "utf-8")


def save_cues(key: str, cues: list[str], weights: np.ndarray) -> None:
    lines = (f"  {cue} = {' '.join(f'{x + 0:g}' for x in row)}\n" for cue, row in zip(cues, weights, strict=True))
    before, after = re.split(rf"^{key}:.*\n(?:  .*\n)*", CUES.read_text("utf-8"), flags=re.M)
    CUES.write_text(f"{before}{key}: |\n{''.join(lines)}{after}", "utf-8")
