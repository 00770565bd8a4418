"""An event as it may be stored: without cards, secrets and sign-in codes, and within the limit on a message."""

from support_agent.agent import Agent
from support_agent.channels.protocol import Channel, Event, Message, PersonReplied
from support_agent.channels.stray_codes import without_stray_codes
from support_agent.core.records import Conversation
from support_agent.core.sign_in import SignIn
from support_agent.dialogue.state import DialogueState, ForSlot
from support_agent.language.contact import digits_of
from support_agent.language.mail import read_letter
from support_agent.machine.signing_in import SEALED, sealed
from support_agent.storage.codes import Codes
from support_agent.storage.counters import counter_key

_SUBJECT_CHARACTERS = 200
_LONGEST_HISTORY = 25
"""In messages of the longest kind."""


def sender_digest(channel: Channel, event: Event) -> str | None:
    return counter_key(f"{channel.name} {event.sender}", "a sender") if isinstance(event, Message) else None


class Clearing:
    def __init__(self, agent: Agent, channel: Channel, sign_in: SignIn | None) -> None:
        self._agent, self._channel, self._sign_in = agent, channel, sign_in
        self._limit, self._removed = agent.options.limits.message_characters, agent.options.wording.code_removed

    def cleared(self, conversation: Conversation, event: Event) -> Event:
        change: dict[str, object] = {}
        if isinstance(event, Message) and (shorter := self._without_old_history(event.text)):
            event = event.model_copy(update={"text": shorter, "answers": ""})  # a yes must be read whole
        if subject := event.address.get("subject"):
            subject = self._text(conversation, event, subject)[:_SUBJECT_CHARACTERS]
            change["address"] = event.address | {"subject": subject}
        if isinstance(event, Message | PersonReplied):  # a person may quote the customer's code
            text = self._text(conversation, event, event.text, may_sign_in=isinstance(event, Message))
            change["text"] = text[: self._limit]
            if isinstance(event, Message) and max(len(text), len(event.text)) > self._limit:
                change["needs_person"] = event.needs_person or "too_long"
        return event.model_copy(update=change)

    def _without_old_history(self, text: str) -> str | None:
        """The top of a mail that is too long only by what it quotes."""
        if not self._limit < len(text) <= _LONGEST_HISTORY * self._limit:
            return None
        top = text[: self._limit // 2].rpartition("\n")[0]
        packs = self._agent.seam.languages.packs.values()
        has_it_all = any(read_letter(top, pack=pack).body == read_letter(text, pack=pack).body for pack in packs)
        return top if has_it_all else None

    def _text(self, conversation: Conversation, event: Event, text: str, *, may_sign_in: bool = False) -> str:
        text = text[: 2 * self._limit]  # cut to the limit only afterwards, so that no secret is cut in two
        if self._sign_in and digits_of(text):
            database = self._agent.seam.store.database
            text, codes = sealed(database, self._sign_in, conversation, text), Codes(database, self._sign_in)
            if issued := codes.latest_for(event.email, sender_digest(self._channel, event)):
                asked = isinstance(DialogueState.from_json(conversation.memory).waiting, ForSlot)
                private = self._channel.replies_by_email
                text = without_stray_codes(codes, issued, text, self._removed, is_private=private, may_be_a_value=asked)
        # A seal stays out of redaction, which would take some of its random digits for a card.
        guess, text = SEALED.search(text), self._agent.seam.storable(SEALED.sub(lambda _: self._removed, text))
        if not (guess and may_sign_in):
            return text
        return text.replace(self._removed, guess[0], 1) if self._removed in text else f"{text} {guess[0]}"
