"""The businesses' labelled messages from mid-conversation, each with the state that it was sent in.

All are model-written and model-labelled, without sight of the code. Under `# later`, a line that starts with ">" says
what the agent has just done, and the lines after it are messages. The record in hand is the first of its kind under
`# records`. `# extras` gives some intents another slot, with fixed choices or ("-") free text. In the demo's and the
subscription example's files, some labels are the reading that met a model-written expectation of the reply.
"""

import random
import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, datetime
from typing import NamedTuple

from businesses import FOLDER, Business, subscriptions

from support_agent import Slot, demo
from support_agent.core.intent import HELP, about
from support_agent.dialogue.interpreter import DialogueView
from support_agent.dialogue.state import (
    DialogueState,
    ForConsent,
    ForIdentity,
    ForIntent,
    ForSlot,
    Frame,
    Latest,
    OpenOffer,
    Question,
)
from support_agent.interpret import roles
from support_agent.interpret.labels import stems
from support_agent.interpret.profiles import Profile, Shown
from support_agent.interpret.slots import SlotReader
from support_agent.interpret.weighing import ELSEWHERE

_BORROWED, _OFF_THE_SUBJECT = 0.15, 0.15
REMARKS = (FOLDER / "remarks.list").read_text("utf-8").splitlines()
NOW = datetime(2027, 5, 3, 9, tzinfo=UTC)
VALUES = {
    "date": "2027-05-14",
    "time": "10:00:00",
    "amount": "40",
    "count": 2,
    "email": "sam@example.com",
    "address": "12 High Street, Leeds LS1 4AB",
}
ROLES = {
    "answer": roles.ANSWER,
    "change": roles.CHANGE,
    "again": roles.AGAIN,
    "withdraw": roles.WITHDRAW,
    "wait": roles.WAIT,
    "unsure": roles.UNSURE,
    "about": roles.ABOUT,
    "help": HELP,
    "help+": roles.MORE_HELP,
    "none": ELSEWHERE,
}


class Later(NamedTuple):
    view: DialogueView
    labels: list[str]
    text: str


class Records(NamedTuple):
    prefix: str
    fields: list[Shown]
    labels: list[str]


class Situations:
    def __init__(self, business: Business, *, is_plain: bool) -> None:
        """A plain agent declares no fields to tell, and some of its reads list records and take none."""
        self._business, self._chance, self._is_plain = business, random.Random(f"{business.name} {is_plain}"), is_plain
        self._records = {
            f"{noun.replace(' ', '_')}_id": Records(
                prefix, [Shown(*field.split(": ")) for field in fields.split(", ")], labels.split("; ")
            )
            for noun, prefix, fields, labels in _rows(business.sections.get("records", ""))
        }
        self._extras = _rows(business.sections.get("extras", ""))
        self.profiles = {each.name: self._in_full(each) for each in business.profiles}
        for name, records in {} if is_plain else self._records.items():
            declared = Profile(about(name), (), (self._record_reader(name),), False, True, tuple(records.fields))
            self.profiles[declared.name] = declared
        for intent in re.findall(r"^> listed (\w+)", business.sections.get("later", ""), flags=re.M):
            self.profiles[self._listing(intent).name] = self._listing(intent)

    def __iter__(self) -> Iterator[Later]:
        for line in filter(None, self._business.sections.get("later", "").splitlines()):
            if line.startswith(">"):
                state = self._state(*line[2:].split(" ", 1))
                continue
            labels, text = line.split(" | ", 1)
            view = DialogueView(state, signed_in=True, checks_identity=False, now=NOW)
            if not isinstance(state.waiting, ForIdentity | ForIntent):
                yield Later(view, _roles(labels.split(" + "), state), text.replace("\\n", "\n"))
                if self._chance.random() < _BORROWED and not self._takes_anything(state):
                    yield self._a_first_message(view)

    def _takes_anything(self, state: DialogueState) -> bool:
        frame = state.pending
        return bool(frame and frame.question and self.profiles[frame.intent].reader(frame.question.slot).is_free_text)

    def _a_first_message(self, view: DialogueView) -> Later:
        """Any first message may also come later, and most often one that makes the same request again."""
        if self._chance.random() < _OFF_THE_SUBJECT:
            return Later(view, [], self._chance.choice(REMARKS))
        frame = view.state.pending or view.state.last
        requests = [(labels, text) for labels, text in self._business.messages if len(labels) == 1 and len(text) < 100]
        same = [pair for pair in requests if frame and pair[0] == [frame.intent]]
        (label,), text = self._chance.choice(same if same and self._chance.random() < 0.4 else requests)
        return Later(view, _roles([label.partition(":")[0]], view.state), text)

    def _listing(self, intent: str) -> Profile:
        """An intent that lists the records of which this one reads one."""
        record = next(profile for profile in self._business.profiles if profile.name == intent).record_slot
        noun = record.noun if record else intent
        examples = (f"list my {noun}s", f"show all my {noun}s", f"what {noun}s do I have")
        return Profile(f"list {noun}", examples, (), False, True, title=f"list your {noun}s")

    def _record_reader(self, name: str) -> SlotReader:
        prefix = self._records[name].prefix
        return SlotReader(
            Slot(name, choices=list, label="{name}", ask="?", pattern=rf"{prefix}-\d+" if prefix != "-" else None)
        )

    def _in_full(self, profile: Profile) -> Profile:
        if not (record := profile.record_slot) or record.slot.name not in self._records:
            slots, shows = list(profile.slots), []
        else:
            slots = [self._record_reader(record.slot.name), *profile.slots[1:]]
            shows = [field for field in self._records[record.slot.name].fields if self._chance.random() < 0.7]
        for intent, name, choices in self._extras:
            if intent == profile.name:
                listed = choices.split("; ") if choices != "-" else None
                slots.append(SlotReader(Slot(name.replace(" ", "_").replace("-", "_"), choices=listed, ask="?")))
        if self._is_plain and shows and not profile.writes and self._chance.random() < 0.35:
            slots = []
        return replace(profile, slots=tuple(slots), shows=tuple(shows))

    def _state(self, done: str, rest: str) -> DialogueState:
        if done == "explained":
            return DialogueState(latest=Latest(HELP, rest))
        if done == "said":
            return self._after(rest.replace("\\n", "\n").split(" || "))
        if done == "listed":
            listing = self._listing(rest)
            return DialogueState(latest=Latest(listing.name), last=Frame(listing.name, listing.examples[0]))
        intent, _, asked = rest.partition(" ")
        readers = self.profiles[intent].slots
        names = [reader.slot.name for reader in readers]
        asked = asked.replace(" ", "_").replace("-", "_")
        known = names.index(asked) if asked in names else 0 if asked else len(names)
        opening = [text for labels, text in self._business.messages if labels == [intent]] or [""]
        frame = Frame(
            intent, self._chance.choice(opening), slots={r.slot.name: self._value(r) for r in readers[:known]}
        )
        discussed = {name: value for name, value in frame.slots.items() if name in self._records}
        state = DialogueState(latest=Latest(intent, ended="wrote" * (done == "did")), last=frame, discussed=discussed)
        if asked and names:
            labels = self._labels(readers[known])
            question = Question(names[known], tuple(labels), stems(", ".join(labels)))
            return state.but(last=None, waiting=ForSlot(replace(frame, question=question)))
        if done == "offered":
            labels = {reader.slot.name: each for reader in readers if (each := self._labels(reader))}
            others = {name: tuple({*stems(", ".join(each[1:]))} - {*stems(each[0])}) for name, each in labels.items()}
            return state.but(waiting=ForConsent(frame, OpenOffer("", "", NOW), others=others))
        if discussed and self._chance.random() < 0.4:  # it was picked from a list
            labels = self._labels(readers[0])
            return state.but(listed=Question(names[0], tuple(labels), stems(", ".join(labels))))
        return state

    def _after(self, messages: list[str]) -> DialogueState:
        """The demo and the subscription example really run."""
        is_demo, user = self._business.name == "demo", "usr_ana"
        if messages[0].startswith("usr_"):
            user, messages[0] = messages[0].split(": ", 1)
        with demo.build_agent(languages=()) if is_demo else subscriptions.build_agent(clock=lambda: NOW) as agent:
            conversation = (agent.start("cus_ada") if is_demo else agent.start(**subscriptions.signed_in(user))).id
            for message in messages:
                agent.respond(conversation, message)
            return DialogueState.from_json(agent.conversation(conversation).memory)

    def _labels(self, reader: SlotReader) -> list[str]:
        records = self._records.get(reader.slot.name)
        return records.labels if records else [option.label for option in reader.fixed_options]

    def _value(self, reader: SlotReader) -> object:
        if records := self._records.get(reader.slot.name):
            return f"{records.prefix}-101"
        return VALUES.get(reader.slot.name) or next(iter(self._labels(reader)), "")


def _rows(section: str) -> list[list[str]]:
    return [[cell.strip() for cell in line.split(" | ")] for line in section.splitlines() if line.strip()]


def _roles(labels: list[str], state: DialogueState) -> list[str]:
    in_hand = state.pending or state.latest
    is_after_help = not in_hand or in_hand.intent == HELP
    same = dict.fromkeys(("again", "change"), roles.MORE_HELP) if is_after_help else {in_hand.intent: roles.AGAIN}
    return list(dict.fromkeys((ROLES | same).get(label, label) for label in labels if label != "remark"))
