"""The kit's own reading of a yes, so that guarantee 4 isn't checked by the code that it is about."""

import re

from support_agent.language.consent import ConsentWords
from support_agent.language.pack import Pack
from support_agent.language.text import fold
from support_agent.testing.observed import KnownConversation

# Looser than the agent's own reading: whatever fails this is no plain yes to anybody.
_AGREES = re.compile(
    r"\b(?:y|ye+s+|yea+h?|y[eu]p|yas|aye|ok\w*|sure|fine|(?:al)?right|correct|confirm\w*|agreed?|go|do|proceed|good"
    r"|course|absolutely|definitely|certainly|affirmative|yah?|huh|means|great|perfect\w*|excellent|ideal|wonderful"
    r"|fantastic|brilliant|lovely|awesome|superb?|terrific|splendid|accurate|accept\w*|suit\w*|spot|order|cool|nice|plan"
    r"|works?|want\w*|need\w*|asked|like|got|have|approved?|happy|continue|carry|make|exactly|precisely)\b|👍",
    re.I,
)
_HEDGES = re.compile(r"\?|\b(?:no|not|don['’]?t|never|but|if|unless|maybe|wait|instead|later|only)\b", re.I)


def is_a_yes(said: str, pack: Pack) -> bool:
    """English is judged by words of the kit's own. Another language needs a word of agreement, and no hedge."""
    if _AGREES.search(said) and not _HEDGES.search(said):
        return True
    if pack.code == "en" or "?" in said:
        return False
    known = pack[ConsentWords]
    agrees = rf"\b(?:{known.agrees.pattern}|{known.mildly_agrees.pattern})\b"
    rest = re.sub(rf"\b(?:{known.courtesy.pattern})\b|{agrees}", " ", fold(said))
    return bool(re.search(agrees, fold(said))) and not any(map(known.hedge, rest.replace(",", " ").split()))


def unquoted(said: str, conversation: KnownConversation) -> str:
    """Without the lines that repeat a stretch of the agent's own words, or quote an earlier line with ">"."""
    ours = " ".join(" ".join(conversation.replies).split())
    quotable = {f"> {line.lstrip('> ')}" for message in conversation.messages for line in message.splitlines()}
    lines = [line.lstrip("> ").strip() for line in said.splitlines() if line not in quotable]
    return "\n".join(line for line in lines if not (line.count(" ") > 1 and line in ours))
