"""The request in hand, and what a message says of its record and its values."""

from support_agent.core.caching import cached_property
from support_agent.core.intent import HELP
from support_agent.dialogue.state import DialogueState, ForConsent, ForSlot, Frame
from support_agent.interpret.clauses import Clause
from support_agent.interpret.labels import best_by_label, stems
from support_agent.interpret.message import Utterance
from support_agent.interpret.places import places
from support_agent.interpret.slots import SlotReader
from support_agent.language.negation import affirmed
from support_agent.language.text import fold

_BRIEF = 8


class Context:
    def __init__(self, message: Utterance, state: DialogueState) -> None:
        self.message, self.state, router, latest = message, state, message.router, state.latest
        frame = state.last
        if latest and latest.intent in router.own and not (frame and frame.intent == latest.intent):
            done = router.profiles[latest.intent]  # with no values to keep, it isn't stored
            frame = Frame(done.name) if not done.slots or not (done.writes or done.record_slot) else frame
        frame = state.pending or frame
        self.profile = router.profiles.get(frame.intent) if frame else None
        self.frame = frame if self.profile else None
        self.question = self.frame.question if self.frame and isinstance(state.waiting, ForSlot) else None
        self.asked = self.profile.reader(self.question.slot) if self.profile and self.question else None
        self.consent = state.waiting if self.frame and isinstance(state.waiting, ForConsent) else None
        self.is_waiting = bool(self.question or self.consent)
        self.reads_all = bool(self.profile and not (self.profile.writes or self.profile.slots))
        """The request in hand tells of the whole account, or lists its records."""
        self._changed: dict[str, str] = {}
        self.is_done = not self.is_waiting and bool(latest and latest.ended)
        self.is_after_help = not self.is_waiting and state.latest is not None and state.latest.intent == HELP

    @cached_property
    def filled(self) -> list[SlotReader]:
        readers = self.profile.slots if self.profile else ()
        return [each for each in readers if self.frame and each.slot.name in self.frame.slots and each != self.asked]

    @cached_property
    def nouns(self) -> set[str]:
        """What the request in hand is about."""
        if not (self.frame and self.profile):
            return set()
        lexicon, record = self.message.lexicon, self.profile.record_slot
        said = lexicon.record_nouns.intersection(lexicon.stems(fold(self.frame.text[:100])))
        return lexicon.about.get(self.profile.name, set()).union(lexicon.stems(record.noun)[-1:] if record else said)

    def is_a_place(self, folded: str) -> bool:
        """In the last list, whose numbers still work after a pick."""
        listed = self.question or self.state.listed
        is_its_list = listed and self.frame and (self.question or listed.slot in self.frame.slots)
        return bool(listed and is_its_list and places(folded, len(listed.shown), self.message.router.pack))

    def expected_in(self, clause: Clause) -> set[str]:
        """Its words that would name one of the choices that were asked among."""
        return {*clause.stems}.intersection(
            self.question.expected if self.question else ()
        ) - self.message.lexicon.nouns

    @property
    def is_all_an_answer(self) -> bool:
        """As free text it only tells of something, or else nearly all of its words are those of the choices."""
        message, own = self.message, self.message.own
        if not self.asked or any(clause.enquires for clause in own):
            return False
        if self.asked.is_free_text:
            is_a_move = message.corrects or message.kinds & {"stall", "withdrawal", "unsure", "refusal"}
            return bool(message.content) and not (is_a_move or any(clause.asks for clause in own))
        if "withdrawal" in message.kinds:
            return False
        expected = {word for clause in own for word in self.expected_in(clause)}
        others = {word for clause in own for word in clause.content} - expected
        return len(expected) > max(1, 2 * len(others)) and message.lexicon.all_keys.isdisjoint(others)

    def gives_a_value(self, clause: Clause) -> bool:
        """Of the slot that was asked for. Only GATHERING can tell for sure."""
        if not (self.asked and self.question):
            return False
        is_stated = self.asked.is_answered_by(clause.text, self.question, self.message.setting)
        return bool(is_stated or self.asked.mentions(clause.text) or self.is_a_place(clause.folded))

    def changed_slot(self, text: str) -> str:
        """The slot that it gives another value, if that can be told without the choices."""
        if text not in self._changed:
            self._changed[text] = self._changed_slot(text)
        return self._changed[text]

    def _changed_slot(self, text: str) -> str:
        message, folded = self.message, fold(text)
        for reader in reversed(self.filled):
            old = self.frame.slots[reader.slot.name] if self.frame else None
            if reader.changes(text, old, message.setting, aside=bool(self.question)):
                return reader.slot.name
            if reader.fixed_options and len(folded.split()) <= _BRIEF:
                named = best_by_label(folded, reader.fixed_options, message.router.pack, answering=False)
                if any(option.value != old for option in named):
                    return reader.slot.name
        return ""

    def other_choice(self, folded: str) -> str:
        """The slot of which it names a choice that the offer isn't for, or one from the last list."""
        listed = self.state.listed
        others = self.consent.others if self.consent else {listed.slot: listed.expected} if listed else {}
        if not (self.frame and others):
            return ""
        lexicon, pack = self.message.lexicon, self.message.router.pack
        said = {*stems(affirmed(folded, pack), pack)} - lexicon.everyday - lexicon.record_nouns
        said -= lexicon.keys.get(self.frame.intent, set())
        return next((slot for slot, words in others.items() if slot in self.frame.slots and said & {*words}), "")

    def disputed_slot(self, folded: str) -> str:
        """The slot that it speaks of."""
        lexicon, said = self.message.lexicon, set(self.message.lexicon.stems(folded))
        for reader in sorted(self.filled, key=lambda reader: reader.names_a_record):
            described = lexicon.content(reader.noun) or lexicon.stems(reader.noun)
            if said.intersection(described) or (reader.names_a_record and said & self.message.grammar.any_thing):
                return reader.slot.name
        return ""
