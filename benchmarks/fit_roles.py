"""Fits interpret/role_weights.json and the English pack's cues for roles on benchmarks/businesses/.

    python benchmarks/fit_roles.py

Run it after changing a sign, and after fit_routing.py, whose chances are among the signs.
"""

import tempfile
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from businesses import businesses
from fitting import CueMatrix, Likelihood, common_cues, descend, save_cues, save_networks, telling, without_word_lists
from situations import Situations

from support_agent.interpret.context import Context
from support_agent.interpret.message import Utterance
from support_agent.interpret.roles import CUED, MOVES, WEIGHTS, WITHDRAW, Options, RoleNetwork, options
from support_agent.interpret.routing import Router
from support_agent.interpret.signs import SHORTLIST
from support_agent.language.pack import ENGLISH, Pack

NETWORKS, HIDDEN, STEPS, PENALTY, DIRECT_PENALTY, CUE_PENALTY = 3, 20, 150, 15, 30, 9
MOST_OPTIONS = len(MOVES) + SHORTLIST


class Case(NamedTuple):
    business: str
    labels: list[str]
    clauses: list[Options]


def cases(embedder: str | None, pack: Pack, *, is_plain: bool) -> Iterator[Case]:
    for business in businesses(embedder):
        local, situations = business.agent.seam.local_interpreter, Situations(business, is_plain=is_plain)
        router = Router(list(situations.profiles.values()), local.router.embedder, pack)
        for view, labels, text in situations:
            context = Context(Utterance(text, router, local.pages, view), view.state)
            clauses = [options(clause, context) for clause in context.message.own]
            if len(labels) > len(clauses):  # a request in place of the waiting one has no clause for withdrawing it
                labels = [label for label in labels if label != WITHDRAW]
            yield Case(business.name, labels, clauses)


class Batch:
    def __init__(self, every: list[Case], cues: list[str]) -> None:
        clauses = [each for case in every for each in case.clauses]
        self.signs, self._cues = np.array([each.signs for each in clauses]), CueMatrix([c.cues for c in clauses], cues)
        self.rows = np.array([np.pad(each.rows, ((0, MOST_OPTIONS - len(each.rows)), (0, 0))) for each in clauses])
        self._is_an_option = self.rows.any(axis=2)

    def forward(self, network: RoleNetwork, cues: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        worth = network.worth(self.signs, hidden := network.hidden(self.signs))
        worth[:, :CUED] += self._cues.for_clauses(cues)
        scores = np.where(self._is_an_option, np.einsum("cow,cw->co", self.rows, worth), -np.inf)
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        return hidden, odds / odds.sum(axis=1, keepdims=True)

    def backward(self, network: RoleNetwork, hidden: np.ndarray, by_score: np.ndarray) -> list[np.ndarray]:
        by_worth = np.einsum("co,cow->cw", by_score, self.rows)
        by_hidden = by_worth @ network.out.T * (1 - hidden * hidden)
        of_layers = [self.signs.T @ by_hidden, by_hidden.sum(axis=0), hidden.T @ by_worth, self.signs.T @ by_worth]
        return [*of_layers, self._cues.for_cues(by_worth[:, :CUED])]


def fit(every: list[Case], cues: list[str]) -> tuple[RoleNetwork, np.ndarray]:
    """The mean of several networks, since each has its own quirks."""
    likelihood = Likelihood((case.labels, list(map(_names, case.clauses))) for case in every)
    batch = Batch(every, cues)
    inward, bias, out, direct, of_cues = zip(
        *(_fitted(batch, likelihood, len(cues), s) for s in range(NETWORKS)), strict=True
    )
    network = RoleNetwork(np.hstack(inward), np.hstack(bias), np.vstack(out) / NETWORKS, np.mean(direct, axis=0))
    return network, np.mean(of_cues, axis=0)


def _names(clause: Options) -> list[str]:
    return clause.names + ["-"] * (MOST_OPTIONS - len(clause.names))


def _fitted(batch: Batch, likelihood: Likelihood, cues: int, seed: int) -> list[np.ndarray]:
    chance, signs, width = np.random.default_rng(seed), batch.signs.shape[1], batch.rows.shape[2]
    shapes = [(signs, HIDDEN), HIDDEN, (HIDDEN, width), (signs, width)]
    weights = [*(chance.normal(0, 0.05, shape).astype(np.float32) for shape in shapes), np.zeros((cues, CUED))]

    def gradients() -> list[np.ndarray]:
        network = RoleNetwork(*weights[:-1])
        hidden, chances = batch.forward(network, weights[-1])
        return batch.backward(network, hidden, likelihood.gradient(chances))

    descend(weights, gradients, [PENALTY, 0, PENALTY, DIRECT_PENALTY, CUE_PENALTY], STEPS, 0.04)
    return weights


def main() -> None:
    every = [*cases(None, ENGLISH, is_plain=True), *cases(None, ENGLISH, is_plain=False)]
    every += cases("local", ENGLISH, is_plain=True)
    network, weights = fit(every, cues := common_cues(every))
    with tempfile.TemporaryDirectory() as folder:
        bare = without_word_lists(folder)
        alone = fit([*cases(None, bare, is_plain=True), *cases(None, bare, is_plain=False)], [])[0]
    save_networks(WEIGHTS, {"cues": network, "signs alone": alone})
    save_cues("roles", *telling(cues, weights))


if __name__ == "__main__":
    main()
