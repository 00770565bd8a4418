"""Fits interpret/weights.json and the English pack's cues on benchmarks/businesses/. Run it after changing a sign.

python benchmarks/fit_routing.py
"""

import random
import tempfile
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from businesses import Business, businesses
from fitting import CueMatrix, Likelihood, common_cues, descend, save_cues, save_networks, telling, without_word_lists

from support_agent.core.intent import HELP
from support_agent.dialogue.interpreter import DialogueView
from support_agent.dialogue.state import DialogueState
from support_agent.interpret.cues import PURPOSES
from support_agent.interpret.message import Utterance
from support_agent.interpret.profiles import BUILT_IN
from support_agent.interpret.routing import Router
from support_agent.interpret.signs import SHORTLIST, ClauseSigns, SignReader
from support_agent.interpret.weighing import ELSEWHERE, OTHERS, WEIGHTS, Network, arrays, level
from support_agent.language.pack import ENGLISH, Pack

NETWORKS, HIDDEN, STEPS, PENALTY, CUE_PENALTY = 4, 12, 220, 22, 6
OPENING = DialogueView(DialogueState(), signed_in=True, checks_identity=False)


class Case(NamedTuple):
    business: str
    labels: list[str]
    clauses: list[ClauseSigns]


def cases(embedder: str | None, pack: Pack) -> Iterator[Case]:
    for whole in businesses(embedder):
        local = whole.agent.seam.local_interpreter
        for business in (whole, _just_begun(whole)):
            router = Router(business.profiles, local.router.embedder, pack)
            for labels, text in business.messages:
                message = Utterance(text, router, local.pages, OPENING)
                if said := message.content:
                    signs = SignReader(said, router, message.pages.score)
                    names = {HELP if label.startswith("help:") else label for label in labels} & {HELP, *router.own}
                    if not names and any(clause.mood.asks for clause in said):
                        names = {ELSEWHERE}
                    yield Case(business.name, sorted(names), [signs.of(at) for at in range(len(said))])


def _just_begun(business: Business) -> Business:
    """With a few of its intents, so that some messages ask for what it doesn't do."""
    chance = random.Random(business.name)
    own = [profile.name for profile in business.profiles if profile.examples and profile.name not in BUILT_IN]
    kept = {*chance.sample(own, chance.choice([1, 2, 3, 5])), *BUILT_IN}
    messages = [pair for pair in business.messages if pair[0][0] in kept or chance.random() < 0.1]
    return business._replace(profiles=[each for each in business.profiles if each.name in kept], messages=messages)


class Batch:
    def __init__(self, every: list[Case], cues: list[str]) -> None:
        clauses = [each for case in every for each in case.clauses]
        options, signs, purposes = zip(*map(arrays, clauses), strict=True)
        self.signs = np.array(signs)
        self.options = np.zeros((len(clauses), SHORTLIST + len(OTHERS), options[0].shape[1]), np.float32)
        self.purposes = np.zeros((*self.options.shape[:2], len(PURPOSES)), np.float32)
        for at, (rows, kinds) in enumerate(zip(options, purposes, strict=True)):
            places = [*range(len(rows) - len(OTHERS)), *range(-len(OTHERS), 0)]
            self.options[at, places], self.purposes[at, places, kinds] = rows, 1
        self._cues = CueMatrix([each.cues for each in clauses], cues)

    def forward(self, network: Network, cues: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        hidden = network.hidden(self.options, self.signs)
        cued = self._cues.for_clauses(cues)
        scores = network.scores(self.options, hidden) + np.einsum("cop,cp->co", self.purposes, cued)
        odds = np.exp(scores - scores.max(axis=1, keepdims=True)) * self.purposes.any(axis=2)
        return hidden, odds / odds.sum(axis=1, keepdims=True)

    def backward(self, network: Network, hidden: np.ndarray, by_score: np.ndarray) -> list[np.ndarray]:
        by_hidden = by_score[:, :, None] * network.out * (1 - hidden * hidden)
        by_clause, options = by_hidden.sum(axis=1), self.options.reshape(by_score.size, -1)
        return [
            options.T @ by_hidden.reshape(-1, HIDDEN),
            self.signs.T @ by_clause,
            by_clause.sum(axis=0),
            by_score.ravel() @ hidden.reshape(-1, HIDDEN),
            by_score.ravel() @ options,
            self._cues.for_cues(np.einsum("co,cop->cp", by_score, self.purposes)),
        ]


def fit(every: list[Case], cues: list[str], given: np.ndarray | None = None) -> tuple[Network, np.ndarray]:
    """The mean of several networks, since each has its own quirks. `given` are weights for the cues, to keep."""
    batch, likelihood = Batch(every, cues), Likelihood((c.labels, list(map(_names, c.clauses))) for c in every)
    start = np.zeros((len(cues), len(PURPOSES))) if given is None else given
    fitted = [_by_adam(batch, likelihood, start.copy(), seed, fixed=given is not None) for seed in range(NETWORKS)]
    *joined, out, direct, of_cues = zip(*fitted, strict=True)
    layers = [np.concatenate(each, axis=-1) for each in joined]
    return Network(*layers, np.concatenate(out) / NETWORKS, np.mean(direct, axis=0)), np.mean(of_cues, axis=0)


def _names(clause: ClauseSigns) -> list[str]:
    return [*clause.intents, *["-"] * (SHORTLIST - len(clause.intents)), *OTHERS]


def _by_adam(batch: Batch, likelihood: Likelihood, cues: np.ndarray, seed: int, *, fixed: bool) -> list[np.ndarray]:
    chance = np.random.default_rng(seed)
    width = batch.options.shape[2]
    shapes = [(width, HIDDEN), (batch.signs.shape[1], HIDDEN), HIDDEN, HIDDEN, width]
    weights = [chance.normal(0, 0.1, shape).astype(np.float32) for shape in shapes]
    weights.append(cues)
    penalties = [PENALTY, PENALTY, 0, PENALTY, PENALTY] + [CUE_PENALTY] * (not fixed)

    def gradients() -> list[np.ndarray]:
        network = Network(*weights[:-1])
        hidden, chances = batch.forward(network, weights[-1])
        return batch.backward(network, hidden, likelihood.gradient(chances))

    descend(weights, gradients, penalties, STEPS, 0.06)
    return weights


def main() -> None:
    every = list(cases(None, ENGLISH))
    network, weights = fit(every, cues := common_cues(every))
    cues, weights = telling(cues, weights)
    networks = {level(has_meaning=False, has_cues=True): network}
    networks[level(has_meaning=True, has_cues=True)] = fit(list(cases("local", ENGLISH)), cues, weights)[0]
    with tempfile.TemporaryDirectory() as folder:
        bare = without_word_lists(folder)
        for embedder in (None, "local"):
            networks[level(has_meaning=bool(embedder), has_cues=False)] = fit(list(cases(embedder, bare)), [])[0]
    save_networks(WEIGHTS, networks)
    save_cues("weights", cues, weights)


if __name__ == "__main__":
    main()
