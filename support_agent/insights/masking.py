"""Customers' words as a report may show them."""

import re

from support_agent.agent import Agent
from support_agent.language.masking import Mask

_LONGEST = 500
_LAST_WORD_OR_NUMBER = re.compile(r"[\d\s().+-]*\S{0,100}\Z")


def shortened(text: str) -> str:
    """Never in the middle of an email address or a number, since half of one wouldn't be masked."""
    return text if len(text) <= _LONGEST else _LAST_WORD_OR_NUMBER.sub("", text[:_LONGEST])


def masked(agent: Agent, *texts: str) -> list[str]:
    """Texts that belong together, with no records to learn from."""
    mask = Mask(agent.seam.languages.packs.values())
    for text in texts:
        mask.study_text(text)
    return list(map(mask, texts))
