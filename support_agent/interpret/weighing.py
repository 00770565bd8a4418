"""From a clause's signs to the chance that it asks for each intent, for the help pages, or for nothing.

The weights are the same for every agent. `benchmarks/fit_routing.py` fits them on many businesses at once.
"""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from support_agent.core.embedder import Vectors
from support_agent.core.intent import HELP
from support_agent.interpret.cues import PURPOSES, Cues
from support_agent.interpret.signs import ClauseSigns
from support_agent.language.pack import Pack

WEIGHTS = Path(__file__).with_name("weights.json")
ELSEWHERE, NOTHING = "(elsewhere)", "(nothing)"
"""A request that no intent or page covers, and a clause that asks for nothing."""
OTHERS = (HELP, ELSEWHERE, NOTHING)


class Network(NamedTuple):
    """It has one hidden layer, and scores each option of a clause in the same way."""

    of_option: Vectors
    of_clause: Vectors
    bias: Vectors
    out: Vectors
    direct: Vectors

    def hidden(self, options: Vectors, clause: Vectors) -> Vectors:
        hidden: Vectors = np.tanh(options @ self.of_option + (clause @ self.of_clause + self.bias)[..., None, :])
        return hidden

    def scores(self, options: Vectors, hidden: Vectors) -> Vectors:
        return hidden @ self.out + options @ self.direct


def arrays(signs: ClauseSigns) -> tuple[Vectors, Vectors, list[int]]:
    """A row for each intent and each of `OTHERS`; the clause's own signs; and each row's purpose."""
    others = len(OTHERS)
    options = np.zeros((len(signs.intents) + others, len(signs.for_each[0]) + others), np.float32)
    options[:-others, :-others] = [list(each.values()) for each in signs.for_each]
    options[-others:, -others:] = np.eye(others)
    purposes = [PURPOSES.index(purpose) for purpose in (*signs.purposes, *PURPOSES[-others:])]
    return options, np.array(list(signs.of_clause.values()), np.float32), purposes


def level(*, has_meaning: bool, has_cues: bool) -> str:
    return ("meaning" if has_meaning else "words") + (" and cues" if has_cues else "")


def chances(signs: ClauseSigns, pack: Pack, *, has_meaning: bool, favoured: Mapping[str, float]) -> dict[str, float]:
    """What they leave short of 1 is the chance of nothing. `favoured` adds to an intent's log odds."""
    cues, names = pack[Cues], [*signs.intents, HELP, ELSEWHERE]
    network = _networks()[level(has_meaning=has_meaning, has_cues=bool(cues.weights))]
    options, clause, purposes = arrays(signs)
    scores = network.scores(options, network.hidden(options, clause)) + cues.purposes(signs.cues)[purposes]
    scores[:-1] += [favoured.get(name, 0) for name in names]
    odds = np.exp(scores - scores.max())
    return dict(zip(names, (odds / odds.sum()).tolist(), strict=False))


@cache
def _networks() -> dict[str, Network]:
    stored: dict[str, Sequence[object]] = json.loads(WEIGHTS.read_text("utf-8"))
    return {name: Network(*(np.array(layer, np.float32) for layer in layers)) for name, layers in stored.items()}
