"""Reading a message against what is pending: an offer, a slot, a sign-in or a choice between two intents."""

from collections.abc import Callable
from dataclasses import dataclass, field

from support_agent.core.intent import HELP, HUMAN, SMALL_TALK
from support_agent.core.limits import Limits
from support_agent.core.memory import Memory, Request
from support_agent.understanding import choosing, cues
from support_agent.understanding.consent import is_plain_yes
from support_agent.understanding.requests import Finding, RequestFinder
from support_agent.understanding.slots import SlotReader
from support_agent.understanding.text import body, fold, words

_MOST_KEPT = 12


@dataclass(slots=True)
class Reading:
    requests: list[Request] = field(default_factory=list)
    remark: str = ""
    """With no request: the wording to reply with."""
    several: bool = False
    """The message itself held more than one request."""


@dataclass(frozen=True, slots=True)
class Dialogue:
    finder: RequestFinder
    has_docs: Callable[[], bool]
    limits: Limits
    checks_identity: bool

    @property
    def is_slow(self) -> bool:
        return self.finder.is_slow

    def read(self, message: str, memory: Memory, signed_in: bool) -> Reading:
        """What to do about the message. It takes from `memory` whatever that settles."""
        return _Reader(self, body(message), memory, signed_in).read()


class _Reader:
    def __init__(self, dialogue: Dialogue, text: str, memory: Memory, signed_in: bool) -> None:
        self.dialogue, self.finder, self.memory, self.signed_in = dialogue, dialogue.finder, memory, signed_in
        self.text, self.folded = text, fold(text)

    def read(self) -> Reading:
        memory = self.memory
        pending, later, misses = memory.pending, memory.later, memory.misses
        memory.pending, memory.later, memory.misses = None, [], 0
        reading = self._against(pending) if pending else self._fresh(later)
        if reading.remark != "which_intent":
            memory.options = []
        if reading.remark in ("unclear", "which_intent"):
            memory.misses = misses + 1
            if memory.misses >= self.dialogue.limits.tries:
                memory.misses, memory.options, reading.remark = 0, [], "stuck"
        if later and reading.remark == "dropped" and pending:
            later[0].preface = "dropped_one"
        elif not reading.requests:
            memory.later = [] if reading.remark in ("dropped", "stuck") else later
            return reading
        waiting = [old for old in later if not any(_same(old, new) for new in reading.requests)]
        reading.requests = [*reading.requests, *waiting][:_MOST_KEPT]
        return reading

    def _against(self, pending: Request) -> Reading:
        if pending.awaits == "consent" and self._consents(pending):
            pending.confirmed = pending.offer is not None
            pending.preface = None if pending.offer else "offer_lapsed"
            return Reading([pending])
        if cues.declines(self.folded) and not self._names_a_choice(pending):
            return Reading(remark="dropped")
        finding = self._find()
        if finding.requests and finding.requests[0].intent == HUMAN and not self._is_free_answer(pending, finding):
            return Reading(finding.requests)
        if (finding.negated or cues.DROPS.match(self.folded)) and not self._names_a_choice(pending):
            return self._reading(finding) if finding.requests and finding.asks else Reading(remark="dropped")
        if pending.awaits == "consent":
            return self._instead_of_a_yes(pending, finding)
        if pending.awaits == "slot":
            return self._answer_or_aside(pending, finding)
        return self._around_sign_in(pending, finding)

    def _consents(self, pending: Request) -> bool:
        folded = self.folded
        for reader in self.finder.profiles[pending.intent].slots:
            for mention in reader.mentions(folded) if reader.is_reference else ():
                if mention.value == pending.slots.get(reader.slot.name):
                    folded = f"{folded[: mention.start]}it{folded[mention.end :]}"
                    break
        return is_plain_yes(folded, {"the", "my", "to", *pending.restating})

    def _instead_of_a_yes(self, pending: Request, finding: Finding) -> Reading:
        """Anything but a plain yes voids the offer."""
        was_open, pending.offer = pending.offer is not None, None
        others = [request for request in finding.requests if request.intent not in (pending.intent, SMALL_TALK)]
        if not was_open:
            return self._fresh([], finding)
        if others and finding.asks:
            if not (pending.resumed or cues.CORRECTS.search(self.folded) or cues.STARTS_WITH_NO.match(self.folded)):
                self.memory.pending, pending.resumed = pending, True  # a later yes gets the offer again
            return self._reading(finding)
        if self._corrects(pending) or (finding.asks and finding.requests and self._has_new_subject()):
            return Reading([Request(intent=pending.intent, text=self.text, earlier=pending.slots)])
        if cues.STARTS_WITH_NO.match(self.folded):
            return Reading(remark="dropped")
        if (
            finding.asks
            and not finding.requests
            and not cues.STARTS_WITH_YES.match(self.folded)
            and len(self.folded) > 20
        ):
            self.memory.pending, pending.resumed = pending, True
            return self._fresh([], finding)
        pending.tries = pending.tries + 1 if pending.asking is None else 1
        pending.asking, pending.preface = None, "plain_yes"
        return Reading([pending]) if pending.tries < self.dialogue.limits.tries else Reading(remark="stuck")

    def _answer_or_aside(self, pending: Request, finding: Finding) -> Reading:
        others = [request for request in finding.requests if request.intent != pending.intent]
        fits = self._names_a_choice(pending) or self._is_free_answer(pending, finding)
        if not finding.requests and not fits and self._is_docs_question(finding):
            others = [Request(intent=HELP, text=self.text)]
        chatter = others and others[0].intent == SMALL_TALK
        if others and not chatter and (self._asks_outright(finding) or not (fits or self._is_a_name())):
            if pending.resumed or cues.CORRECTS.search(self.folded):
                return Reading(finding.requests or others, several=len(others) > 1)
            pending.resumed, pending.preface = True, "resuming"
            return Reading([*others, pending])
        if self._changes_a_filled_slot(pending) or (not fits and pending.slots and cues.CORRECTS.search(self.folded)):
            return Reading([Request(intent=pending.intent, text=self.text, earlier=pending.slots)])
        pending.answer = self.text
        return Reading([pending])

    def _around_sign_in(self, pending: Request, finding: Finding) -> Reading:
        requests = [request for request in finding.requests if request.intent != SMALL_TALK]
        if not requests and self._is_docs_question(finding):
            requests = [Request(intent=HELP, text=self.text)]
        gives_details = self.dialogue.checks_identity and not self.signed_in and all(r.intent != HELP for r in requests)
        if requests and finding.asks and not gives_details and not (self.signed_in and self._only_signed_in(requests)):
            if not self.signed_in:
                self.memory.pending = pending
            again = not self.signed_in or any(request.intent == pending.intent for request in requests)
            return Reading(requests if again else [*requests, pending], several=len(requests) > 1)
        if not self.signed_in and not self.dialogue.checks_identity:
            pending.tries += 1
            if pending.tries >= self.dialogue.limits.tries:
                return Reading(remark="stuck")
        pending.answer = self.text
        return Reading([pending])

    def _fresh(self, later: list[Request], finding: Finding | None = None) -> Reading:
        memory = self.memory
        if chosen := self._chosen_option():
            return Reading([chosen])
        if is_plain_yes(self.folded) and later:
            return Reading(later[:1])
        if is_plain_yes(self.folded) and not cues.only_pleasantry(self.folded):
            return Reading(remark="nothing_to_confirm")
        if cues.declines(self.folded):
            return Reading(remark="dropped")
        finding = finding or self._find()
        if memory.last and self._continues(memory.last, finding):
            corrects = cues.CORRECTS.search(self.folded)
            return Reading(
                [Request(intent=memory.last.intent, text=self.text, earlier=memory.last.slots if corrects else None)]
            )
        if finding.requests:
            return self._reading(finding)
        if finding.negated and not finding.asks:
            return Reading(remark="dropped")
        if finding.close:
            memory.options = [Request(intent=intent, text=self.text) for intent in finding.close]
            return Reading(remark="which_intent")
        if not finding.foreign and (lookup := self._lookup()):
            return Reading([lookup])
        if self._is_docs_question(finding):
            return Reading([Request(intent=HELP, text=self.text)])
        if self.dialogue.checks_identity and not self.signed_in:
            memory.credentials = self.text
        return Reading(remark="unclear")

    def _find(self) -> Finding:
        return self.finder.find(self.text, self.folded)

    def _reading(self, finding: Finding) -> Reading:
        return Reading(finding.requests, several=len(finding.requests) > 1)

    def _chosen_option(self) -> Request | None:
        options = self.memory.options
        if not options:
            return None
        if places := choosing.places(self.folded, len(options)):
            return options[places[0]]
        best = self.finder.classify(self.text).ranking[0][0]
        chosen = next((option for option in options if option.intent == best), None)
        if chosen is None or is_plain_yes(self.folded) or cues.declines(self.folded):
            return None
        chosen.text = chosen.text if best == HELP else f"{chosen.text} {self.text}"
        return chosen

    def _continues(self, last: Request, finding: Finding) -> bool:
        """ "Sorry, I meant 1001" and "what about the lamp?" repeat the last request for something else."""
        if finding.foreign or (finding.requests and finding.requests[0].intent == HUMAN):
            return False
        if follow_up := cues.FOLLOWS_UP.match(self.folded):
            rest = self.folded[follow_up.end() :]
            return (
                len(words(rest)) <= 4
                and bool(self.finder.referenced(rest) or rest.startswith(("my ", "the ")))
                and not self.finder.has_topic(rest)
            )
        if finding.requests and (self._asks_outright(finding) or self.finder.has_topic(self.folded)):
            return False
        bare = len(words(self.folded)) <= 3 and self.finder.referenced(self.text)
        return bool(cues.CORRECTS.search(self.folded) or (bare and not self.finder.profiles[last.intent].writes))

    def _lookup(self) -> Request | None:
        """A reference with no clear request gets the likeliest intent that only reads it."""
        names = {reader.slot.name for reader in self.finder.referenced(self.text)}
        readers = [
            p.name for p in self.finder.profiles.values() if not p.writes and names & {s.slot.name for s in p.slots}
        ]
        return Request(intent=readers[0], text=self.text) if readers else None

    def _corrects(self, pending: Request) -> bool:
        negative = cues.STARTS_WITH_NO.match(self.folded) and self._has_new_subject() and " keep " not in self.folded
        return bool(cues.CORRECTS.search(self.folded) or negative or self._changes_a_filled_slot(pending))

    def _changes_a_filled_slot(self, pending: Request) -> bool:
        for reader in self.finder.profiles[pending.intent].slots:
            if reader.slot.name in pending.slots and (
                reader.slot.name != pending.asking or pending.awaits == "consent"
            ):
                stated = reader.stated(self.text, answering=False) if reader.is_reference or reader.slot.parse else None
                if stated is None and pending.awaits == "consent" and reader.is_reference:
                    stated = next((mention.value for mention in reader.mentions(self.text)), None)
                if stated not in (None, pending.slots[reader.slot.name]):
                    return True
        return False

    def _has_new_subject(self) -> bool:
        return " the " in self.folded or " my " in self.folded

    def _asked_slot_reader(self, pending: Request) -> SlotReader | None:
        slots = self.finder.profiles[pending.intent].slots if pending.awaits == "slot" else ()
        return next((reader for reader in slots if reader.slot.name == pending.asking), None)

    def _names_a_choice(self, pending: Request) -> bool:
        reader = self._asked_slot_reader(pending)
        if reader is None:
            return False
        stated = reader.mentions(self.text) or reader.stated(self.text, answering=False) is not None
        listed = choosing.places(self.folded, len(pending.shown)) or set(choosing.stems(self.folded)) & {
            *pending.expected
        }
        return bool(stated or listed)

    def _is_free_answer(self, pending: Request, finding: Finding) -> bool:
        reader = self._asked_slot_reader(pending)
        slot = reader and reader.slot
        is_free = slot and not (slot.pattern or slot.parse or slot.choices)
        return bool(is_free and not finding.asks and not cues.needs_person(self.folded))

    def _is_a_name(self) -> bool:
        return len(words(self.folded)) <= 4 and self.folded.startswith(("the ", "my ", "that ", "those "))

    def _asks_outright(self, finding: Finding) -> bool:
        """ "The lamp, please" and "1005?" are answers, for all their politeness."""
        return finding.asks and self.finder.asks(self.folded.replace("please", "").rstrip("?!. "))

    def _only_signed_in(self, requests: list[Request]) -> bool:
        return bool(cues.SIGNED_IN.search(self.folded)) and not self.finder.has_topic(self.folded)

    def _is_docs_question(self, finding: Finding) -> bool:
        return self._asks_outright(finding) and len(words(self.folded)) >= 3 and self.dialogue.has_docs()


def _same(old: Request, new: Request) -> bool:
    return old is new or (old.intent, old.text, old.slots) == (new.intent, new.text, new.slots)
