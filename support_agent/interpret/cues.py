"""What a clause's small words and their order say about its purpose, whatever the business."""

from collections.abc import Iterator
from functools import cached_property
from itertools import groupby

import numpy as np

from support_agent.core.embedder import Vectors
from support_agent.interpret.classifier.words import split
from support_agent.interpret.profiles import Lexicon
from support_agent.language.pack import Section, Words
from support_agent.language.vocabulary import Vocabulary, stem

PURPOSES = ("change", "see", "report", "docs", "elsewhere", "nothing")
_MOST_WORDS = 30


class Cues(Section):
    file = "cues"

    endings: Words
    weights: str
    roles: str

    @cached_property
    def _of_purposes(self) -> dict[str, str]:
        return _table(self.weights)

    @cached_property
    def _of_roles(self) -> dict[str, str]:
        return _table(self.roles)

    def purposes(self, cues: list[str]) -> Vectors:
        """How much they speak for each of `PURPOSES`."""
        return _total(self._of_purposes, cues, len(PURPOSES))

    def for_roles(self, cues: list[str], count: int) -> Vectors:
        """How much they speak for each role that a clause can have in mid-conversation."""
        return _total(self._of_roles, cues, count)


def _table(text: str) -> dict[str, str]:
    return dict(line.split(" = ") for line in text.splitlines())


def _total(table: dict[str, str], cues: list[str], width: int) -> Vectors:
    rows = [table[cue].split() for cue in cues if cue in table]
    total: Vectors = np.array(rows, np.float32).reshape(-1, width).sum(axis=0)
    return total


def cues_in(folded: str, verb: str, lexicon: Lexicon) -> list[str]:
    """Each run of up to three words of its shape."""
    shape = ["^", *(word for word, _ in groupby(_shape(folded, verb, lexicon))), "$"]
    return list(dict.fromkeys(" ".join(shape[at : at + size]) for size in (1, 2, 3) for at in range(len(shape))))


def _shape(folded: str, verb: str, lexicon: Lexicon) -> Iterator[str]:
    pack, small = lexicon.pack, lexicon.pack[Vocabulary].small
    for word in split(folded, pack)[:_MOST_WORDS]:
        if word in small:
            yield word
        elif word.isdigit():
            yield "NUMBER"
        elif word == verb:
            yield "VERB"
        elif stem(word, pack) in lexicon.record_nouns:
            yield "RECORD"
        else:
            ending = max((each.upper() for each in pack[Cues].endings if word.endswith(each)), default="")
            yield ending or ("KNOWN" if stem(word, pack) in lexicon.known else "NEW")
