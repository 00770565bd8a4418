"""Checking a reply against its evidence, sentence by sentence. It knows nothing of the composer."""

from collections.abc import Iterable, Mapping
from typing import Any

from pydantic import BaseModel

from support_agent.core.errors import InvalidInput
from support_agent.verifier.verdict import Verdict

__all__ = ["Verdict", "verify"]


def verify(
    text: str,
    evidence: Iterable[Any],
    *,
    decided: str | None = None,
    receipt: bool | None = None,
    instructions: str = "",
) -> Verdict:
    """Find each sentence of `text` proven, contradicted or undecided, in code alone.

    `evidence` holds records (dicts, pydantic models, dataclasses) and passages; "[2]" in the text cites the second.
    `decided` is a reply whose decision the text must convey. `receipt` says whether a write has just succeeded.
    Text that repeats `instructions`, a system prompt, is contradicted.
    """
    from support_agent.verifier.checking import check  # the package is imported on every turn, and this is not

    if not isinstance(text, str):
        raise InvalidInput(f"The text to verify must be a string, not {type(text).__name__}.")
    if isinstance(evidence, str | bytes | Mapping | BaseModel) or not isinstance(evidence, Iterable):
        raise InvalidInput(f"evidence must be a list of records and passages, not {type(evidence).__name__}.")
    named = {f"evidence[{n}]": item for n, item in enumerate(evidence)}
    return check(text, named, dict(enumerate(named, 1)), decided=decided, receipt=receipt, instructions=instructions)
