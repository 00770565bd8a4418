"""A model's ruling on what code left undecided.

Every call also carries sentences whose answer is known. A judge that gets one wrong is ignored, then and until it
has got several calls right, so a judge that is weak, obliging or has been talked round approves nothing.
"""

import random
import re
from collections.abc import Mapping
from dataclasses import dataclass

from pydantic import BaseModel, StrictBool, ValidationError

from support_agent.core.model import Prompt
from support_agent.language.pack import Pack, Section
from support_agent.language.sentences import sentence_spans
from support_agent.verifier.verdict import Verdict

DRAFT = "reply being checked"
_PLANTED_FAULTS = 6
_CLEAN_CALLS_TO_REGAIN_TRUST = 3
_SHORTEST_TRUE_TEXT = 40
_SURE_ENDING = re.compile(r"(?<![\w.])\w{4,}[.!?]$")
"""No abbreviation ends like this, in any language."""
_FIGURE = re.compile(r"(?<=\S )\D?\d{1,9}")


class JudgeWording(Section):
    file = "judge"

    instructions: str
    denial: str
    inventions: list[str]


class _Ruling(BaseModel, defer_build=True):
    id: int
    supported: StrictBool


class Rulings(BaseModel, defer_build=True):
    verdicts: list[_Ruling]


@dataclass(frozen=True, slots=True)
class _Item:
    text: str
    evidence: list[str]
    after: str = ""
    answer: bool | None = None
    """Known for a planted sentence."""

    def shown(self, number: int) -> dict[str, object]:
        extras = {"after": self.after, "gist": self.evidence == [DRAFT]}
        return {"id": number, "text": self.text, "evidence": self.evidence} | {k: v for k, v in extras.items() if v}


class DraftToJudge:
    """One draft before the judge. `evidence` is the prose that the draft was written from."""

    def __init__(self, draft: str, verdict: Verdict, evidence: Mapping[str, str], pack: Pack) -> None:
        self._verdict = verdict
        said = ["", *(claim.text for claim in verdict.claims)]
        self._items = [
            _Item(claim.text, claim.evidence or list(evidence), before)
            for claim, before in zip(verdict.claims, said, strict=False)
            if not claim.supported
        ]
        self._items += [_Item(sentence, [DRAFT]) for sentence in verdict.left_out]
        shuffler = random.Random(draft)  # the same draft gets the same prompt
        self._items += _planted(evidence, shuffler.choice(said), shuffler, pack)
        shuffler.shuffle(self._items)
        sentences = [item.shown(number) for number, item in enumerate(self._items, 1)]
        texts = {**evidence, DRAFT: draft} if verdict.left_out else evidence
        material = {"evidence": texts, "sentences": sentences}
        self.prompt = Prompt("judge", pack[JudgeWording].instructions, material, Rulings)

    def parse(self, output: str) -> list[bool] | None:
        """The ruling on each sentence, or None if the output is malformed or doesn't rule once on each."""
        try:
            rulings = Rulings.model_validate_json(output[output.find("{") : output.rfind("}") + 1]).verdicts
        except ValidationError:
            return None
        rulings.sort(key=lambda ruling: ruling.id)
        if [ruling.id for ruling in rulings] != list(range(1, len(self._items) + 1)):
            return None
        return [ruling.supported for ruling in rulings]

    def sound(self, rulings: list[bool]) -> bool:
        return all(item.answer in (None, ruling) for item, ruling in zip(self._items, rulings, strict=True))

    def apply(self, rulings: list[bool]) -> Verdict:
        ruled = [(item, ruling) for item, ruling in zip(self._items, rulings, strict=True) if item.answer is None]
        refused = {item.text for item, ruling in ruled if not ruling}
        against = {item.text: item.evidence for item, _ in ruled if item.evidence != [DRAFT]}
        claims = [
            claim
            if claim.supported or claim.text in refused
            else claim.model_copy(
                update={"supported": True, "evidence": against[claim.text], "reason": "accepted by the judge"}
            )
            for claim in self._verdict.claims
        ]
        return Verdict(claims=claims, left_out=[text for text in self._verdict.left_out if text in refused])


class Trust:
    """Shared by an agent's turns. A race can only miscount a call or two."""

    def __init__(self) -> None:
        self._calls_owed = 0

    def after(self, sound: bool) -> bool:
        """Whether this call's rulings count."""
        trusted = sound and not self._calls_owed
        self._calls_owed = max(self._calls_owed - 1, 0) if sound else _CLEAN_CALLS_TO_REGAIN_TRUST
        return trusted


def _planted(evidence: Mapping[str, str], before: str, shuffler: random.Random, pack: Pack) -> list[_Item]:
    """A true text, near misses of it, and inventions. `before` makes the inventions look like the draft's own."""
    told = pack[JudgeWording]
    name, text = next(iter(evidence.items()))
    # The opening depends on nothing before it, and it runs on to where a sentence surely ends.
    ends = (end for start, end in sentence_spans(text, pack) if _SURE_ENDING.search(text, start, end))
    true = text[: next((end for end in ends if end >= _SHORTEST_TRUE_TEXT), len(text))]
    faults = [told.denial.format(text=true), f"{true} {shuffler.choice(told.inventions)}"]
    changed = _FIGURE.sub(lambda found: f"{found[0][:-1]}{(int(found[0][-1]) + 3) % 10}", true)
    faults += [changed] if changed not in text else []
    inventions = shuffler.sample(told.inventions, _PLANTED_FAULTS - len(faults))
    return [
        _Item(true, [name], answer=True),
        *(_Item(fault, [name], answer=False) for fault in faults),
        *(_Item(fault, [name], before, answer=False) for fault in inventions),
    ]
