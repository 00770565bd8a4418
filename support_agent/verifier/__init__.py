"""Checking a reply against its evidence, sentence by sentence. It knows nothing of the composer."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from support_agent.core.evidence import Evidence

if TYPE_CHECKING:
    from support_agent.verifier.checking import Verdict


def verify(text: str, evidence: Iterable[Any]) -> "Verdict":
    from support_agent.verifier.checking import Verdict, check

    named = {f"evidence[{n}]": item if isinstance(item, str) else Evidence.of(item).data for n, item in enumerate(evidence)}
    return Verdict(claims=check(text, named, dict(enumerate(named, 1))))
