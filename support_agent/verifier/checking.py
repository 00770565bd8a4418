"""The code's verdict on a reply: each sentence is proven, contradicted or undecided."""

from collections.abc import Mapping
from itertools import accumulate
from typing import Any

from support_agent.core.errors import InvalidInput
from support_agent.core.turn import Claim, ClaimStatus
from support_agent.language.pack import ENGLISH, Pack
from support_agent.language.sentences import sentences
from support_agent.language.text import fold, words
from support_agent.verifier import asserted, lacking, misplaced
from support_agent.verifier.evidence import EvidenceIndex, Focus
from support_agent.verifier.omissions import left_out
from support_agent.verifier.proving import Prover
from support_agent.verifier.reading import CitingSentence, ParsedSentence, cited
from support_agent.verifier.verdict import Verdict

MAX_CHARACTERS = 20_000
DECIDED = "decided reply"
_ECHO_WORDS = 5
_MAX_TOKENS = 200
"""In one sentence. The checks compare its words with each other, so past this only its values are checked."""


def check(
    text: str,
    evidence: Mapping[str, Any],
    citable: Mapping[int, str],
    *,
    decided: str | None = None,
    receipt: bool | None = None,
    instructions: str = "",
    must_cite: bool = False,
    pack: Pack = ENGLISH,
) -> Verdict:
    """`evidence` holds records and passages by name, and `citable` the name behind each citation's number."""
    if len(text) > MAX_CHARACTERS:
        raise InvalidInput(f"The text has {len(text)} characters. The most that can be verified is {MAX_CHARACTERS}.")
    if text == decided and not must_cite:
        return Verdict(claims=[_proven(each, [DECIDED]) for each in sentences(text, pack)])
    index = EvidenceIndex(evidence if decided is None else {DECIDED: decided, **evidence}, pack)
    reply = cited(text, pack)
    if must_cite:
        reply = _sharing_citations(reply)
    secret = _runs(instructions)
    secret = secret and secret.difference(*(_runs(each.sentence.text) for each in index.prose))
    said = {key for each in reply for key in each.sentence.keys}
    prover, claims, focus = Prover(index), [], Focus()
    for written, sentence, numbers in reply:
        sources = [citable.get(number, "") for number in numbers]
        before, focus = focus, index.focus(sentence.tokens, focus)
        if "" in sources:
            fault: str | None = "cites a source that doesn't exist"
        elif must_cite and not sources and sentence.tokens:
            fault = "cites no source"
        elif (names := prover.prove(sentence, before, sources)) or sentence.courtesy:
            claims.append(_proven(written, names))
            continue
        elif secret and not secret.isdisjoint(_runs(sentence.text)):
            fault = "repeats the system prompt"
        elif index.is_native(sentence) and 0 < len(sentence.tokens) <= _MAX_TOKENS:
            fault = _fault(sentence, index, focus, sources) or asserted.without_receipt(sentence, index, receipt, said)
        else:
            fault = lacking.unknown_value(sentence, index, native=index.is_native(sentence))
        claims.append(_failed(written, fault, [source for source in sources if source]))
    missed = [] if decided is None else left_out(decided, [each.sentence for each in reply], index)
    return Verdict(claims=claims, left_out=missed)


def _sharing_citations(reply: list[CitingSentence]) -> list[CitingSentence]:
    """A citation after several sentences stands for each of them."""
    return list(accumulate(reply[::-1], lambda later, own: own._replace(numbers=own.numbers or later.numbers)))[::-1]


def _fault(sentence: ParsedSentence, index: EvidenceIndex, focus: Focus, sources: list[str]) -> str | None:
    return (
        lacking.unknown_value(sentence, index, native=True)
        or lacking.unknown_name(sentence, index)
        or lacking.unknown_rate(sentence, index)
        or misplaced.of_another_source(sentence, index, sources)
        or misplaced.of_another_label(sentence, index, focus)
        or misplaced.of_another_record(sentence, index, focus)
        or asserted.flipped(sentence, index, focus)
        or asserted.not_so(sentence, index, focus)
    )


def _proven(text: str, names: list[str]) -> Claim:
    return Claim(text=text, supported=True, status="proven", evidence=names, reason=None if names else "courtesy")


def _failed(text: str, fault: str | None, sources: list[str]) -> Claim:
    reason = fault or "code can't tell whether the evidence says this"
    status: ClaimStatus = "contradicted" if fault else "undecided"
    return Claim(text=text, supported=False, status=status, evidence=sources, reason=reason)


def _runs(text: str) -> set[tuple[str, ...]]:
    each = words(fold(text))
    return {tuple(each[start : start + _ECHO_WORDS]) for start in range(len(each) - _ECHO_WORDS + 1)}
