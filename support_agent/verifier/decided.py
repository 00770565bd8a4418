"""Checking wording that code decided. Its words are trusted; its values have to come from evidence."""

from collections.abc import Iterable

from support_agent.core.evidence import Evidence, Sentence
from support_agent.core.turn import Claim

# A shorter untrusted value, such as "gift", could turn up in honest wording by chance.
_DISTINCTIVE_LENGTH = 20


def check_decided(sentences: Iterable[Sentence], evidence: Iterable[Evidence]) -> list[Claim]:
    untrusted = [
        value
        for record in evidence
        for value in record.withheld
        if isinstance(value, str) and len(value) >= _DISTINCTIVE_LENGTH
    ]
    return [_claim(sentence, untrusted) for sentence in sentences]


def _claim(sentence: Sentence, untrusted: list[str]) -> Claim:
    if sentence.missing:
        reason = f"no value for {', '.join(sentence.missing)}"
    elif any(value in sentence.text for value in untrusted):
        reason = "repeats an untrusted field"
    else:
        return Claim(text=sentence.text, supported=True, status="proven", evidence=sentence.sources)
    return Claim(text=sentence.text, supported=False, status="undecided", reason=reason)
