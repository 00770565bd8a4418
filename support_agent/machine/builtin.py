"""The intents that every agent has. An intent of the same name replaces one."""

from support_agent.core.decision import Decision
from support_agent.core.intent import HUMAN, SMALL_TALK, Intent
from support_agent.core.wording import Wording
from support_agent.understanding import cues, phrases
from support_agent.understanding.text import fold


def builtin_intents(wording: Wording) -> list[Intent]:
    small_talk = {kind: getattr(wording, kind) for kind in ("greeting", "thanks", "goodbye", "about")}
    return [
        Intent(name=HUMAN, examples=phrases.HUMAN, policy=_hand_over, title="talk to a person"),
        Intent(name=SMALL_TALK, examples=phrases.SMALL_TALK, policy=_chat, replies=small_talk),
    ]


def _hand_over(message: str) -> Decision:
    return Decision.escalate(cues.needs_person(fold(message)) or "asked_for_person")


def _chat(message: str) -> Decision:
    return Decision.allow(cues.pleasantry(fold(message)) or "greeting")
