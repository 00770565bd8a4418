"""Finding the requests in a message that stands on its own."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from support_agent.core.embedder import Embedder
from support_agent.core.intent import HELP, HUMAN, SMALL_TALK
from support_agent.core.memory import Request
from support_agent.understanding import cues
from support_agent.understanding.classifier import Classifier, Match
from support_agent.understanding.everyday import EVERYDAY
from support_agent.understanding.slots import SlotReader
from support_agent.understanding.text import fold, words

_MOST_CLAUSES = 12


@dataclass(frozen=True, slots=True)
class Profile:
    """What understanding needs to know of an intent."""

    name: str
    examples: tuple[str, ...]
    slots: tuple[SlotReader, ...]
    writes: bool
    personal: bool


@dataclass(slots=True)
class Finding:
    requests: list[Request] = field(default_factory=list)
    close: tuple[str, ...] = ()
    asks: bool = False
    """It is worded as a question or a request, rather than a remark or an answer."""
    negated: bool = False
    foreign: bool = False


@dataclass(slots=True)
class _Clause:
    text: str
    folded: str
    asks: bool


class RequestFinder:
    def __init__(self, profiles: Sequence[Profile], embedder: Embedder | None) -> None:
        self.profiles = {profile.name: profile for profile in profiles}
        self.is_slow = embedder is not None
        self._references = list({r.slot.pattern: r for p in profiles for r in p.slots if r.is_reference}.values())
        self.embedder = embedder
        self.examples = examples = {p.name: [self._masked(text) for text in p.examples] for p in profiles if p.examples}
        self._classifier = Classifier(examples, embedder)
        self.vocabulary = EVERYDAY.union(
            word for texts in examples.values() for text in texts for word in words(fold(text))
        )
        named = {word for p in profiles if p.name not in (HELP, SMALL_TALK) for word in re.findall("[a-z]{3,}", p.name)}
        named -= {word for p in profiles for reader in p.slots if reader.is_reference for word in reader.noun.split()}
        self._verbs = frozenset(p.name.split("_")[0] for p in profiles if p.writes) | {"refund", "track", "update"}
        self._topic = re.compile(rf"\b(?:{'|'.join(sorted(named | self._verbs))}|{cues.PERSON}|money back)")
        starts = "|".join(sorted(self._verbs))
        opening = rf"(?:what|where|when|why|how|which|can|could|do|does|did|is|has|will|i|i'd|i'm|please|tell|check|just|{starts})\b"
        self._breaks = re.compile(
            rf"(?<=[?!;])\s+|(?<!\bno)(?<!\bnr)\.+\s+|\n| - |(?:,| and| but|, and|, but) (?:(?:also|then) )?(?={opening})"
            r"|,? (?:and )?(?:also|plus),? (?=\w+ \w+ )(?<!\bi also )(?<!\byou also )",
            re.I,
        )

    def find(self, text: str, folded: str) -> Finding:
        if cues.only_pleasantry(folded):
            return Finding([Request(intent=SMALL_TALK, text=text)])
        if self._is_foreign(folded):
            return Finding(foreign=True)
        clauses = self._clauses(text, folded)
        wanted = [clause for clause in clauses if not self._is_negated(clause.folded)]
        if len(wanted) < len(clauses):
            text = " ".join(clause.text for clause in wanted) + self._references_in(text, wanted)
        finding = Finding(asks=any(clause.asks for clause in wanted), negated=len(wanted) < len(clauses))
        if any(cues.needs_person(clause.folded) for clause in wanted):
            finding.requests = [Request(intent=HUMAN, text=text)]
        elif wanted:
            finding.requests = self._several(wanted) or self._single(text, wanted, finding)
        return finding

    def classify(self, text: str) -> Match:
        return self._classifier.classify(self._masked(text))

    def referenced(self, text: str) -> list[SlotReader]:
        return [reader for reader in self._references if reader.mentions(text)]

    def _clauses(self, text: str, folded: str) -> list[_Clause]:
        pieces = self._breaks.split(text, maxsplit=_MOST_CLAUSES)
        if len(pieces) == 1:
            return [_Clause(text, folded, self.asks(folded))]
        parts = [(piece, fold(piece)) for piece in pieces if piece.strip()]
        meant = [(piece, f) for piece, f in parts if not (cues.only_pleasantry(f) or cues.declines(f))] or parts
        return [_Clause(piece, f, self.asks(f)) for piece, f in meant]

    def has_topic(self, folded: str) -> bool:
        """It has a word that names one of the things that the agent does."""
        return bool(self._topic.search(folded))

    def asks(self, folded: str) -> bool:
        first = cues.FIRST_WORD.match(folded)
        return bool(cues.REQUEST.search(folded) or (first and first[1] in self._verbs))

    def _is_negated(self, folded: str) -> bool:
        negation = cues.NEGATED.search(folded)
        if not negation or re.match(r" (?:know|understand|see|think|have|remember)", folded[negation.end() :]):
            return False
        return bool(self._topic.search(" ".join(folded[negation.end() :].split()[:5])))

    def _references_in(self, text: str, wanted: list[_Clause]) -> str:
        """In "don't cancel 1004, just tell me where it is", the clause that is dropped still says what "it" is."""
        if any(self.referenced(clause.text) for clause in wanted):
            return ""
        named = [mention.value for reader in self._references for mention in reader.mentions(text)]
        return "".join(f" ({thing})" for thing in named or re.findall(r"\b(?:my|the) \w+(?: \w+)?", text, re.I)[:1])

    def _is_foreign(self, folded: str) -> bool:
        spoken = [word for word in words(folded[:1000]) if word.isalpha()]
        unknown = [word for word in spoken if word not in self.vocabulary]
        if len(unknown) * 3 < len(spoken) * 2:
            return False
        return any(word in cues.FOREIGN or max(word) > "ɏ" for word in unknown)

    def _several(self, clauses: list[_Clause]) -> list[Request]:
        """Each clause that clearly asks for something is a request. The rest is context for the nearest one."""
        if sum(clause.asks for clause in clauses) < 2:
            return []
        requests: list[Request] = []
        context = ""
        for clause in clauses:
            intent = self._intent(clause.text, clause.folded, self.classify(clause.text)) if clause.asks else None
            if intent in (None, SMALL_TALK):
                context += f" {clause.text}"
            elif requests and self._repeats(requests[-1], intent, clause):
                requests[-1].text += f"{context} {clause.text}"
                context = ""
            else:
                requests.append(Request(intent=str(intent), text=f"{context} {clause.text}".strip()))
                context = ""
        if len(requests) < 2:
            return []
        requests[-1].text += context
        return [request for request in requests if request.intent == HUMAN][:1] or requests

    def _repeats(self, previous: Request, intent: str | None, clause: _Clause) -> bool:
        if intent != previous.intent or intent == HELP:
            return False
        names_its_own = self.referenced(clause.text) or re.search(r"\b(?:my|the) \w", clause.folded)
        return not (names_its_own and self.referenced(previous.text) and self.referenced(clause.text))

    def _single(self, text: str, clauses: list[_Clause], finding: Finding) -> list[Request]:
        match = self.classify(text if len(clauses) == 1 else " ".join(clause.text for clause in clauses))
        if len(clauses) > 1:
            # A long story can drown its one request, so each clause gets a hearing too.
            heard = [(self.classify(clause.text), 0.15 if clause.asks else -0.1) for clause in clauses]
            sure = [(m, bonus) for m, bonus in [(match, 0.0), *heard] if m.intent not in (None, SMALL_TALK)]
            match = max(sure, key=lambda pair: pair[0].ranking[0][1] + pair[1], default=(match, 0))[0]
        intent = self._intent(text, fold(text) if len(clauses) > 1 else clauses[0].folded, match)
        if intent is None:
            finding.close = () if SMALL_TALK in match.close else match.close
            return []
        return self._one_per_reference(Request(intent=intent, text=text))

    def _intent(self, text: str, folded: str, match: Match) -> str | None:
        """The classifier's answer, corrected for whether the message is about a policy or about a record."""
        if match.intent == HELP or HELP in match.close:
            if readers := [r for r in self._references if any(m.certain for m in r.mentions(text))]:
                fitting = (
                    n
                    for n, _ in match.ranking
                    if any(s.slot.name == readers[0].slot.name for s in self.profiles[n].slots)
                )
                return next(fitting, match.intent)
        elif cues.ABOUT_POLICY.search(folded) and not (cues.ABOUT_MINE.search(folded) or self.referenced(text)):
            return (
                HELP
                if match.intent and self.profiles[match.intent].personal and not self._topic_is_policy
                else match.intent
            )
        return match.intent

    @property
    def _topic_is_policy(self) -> bool:
        """For an insurer a policy is the record itself."""
        return any(
            "polic" in profile.name or any("polic" in s.noun for s in profile.slots)
            for profile in self.profiles.values()
        )

    def _one_per_reference(self, request: Request) -> list[Request]:
        for reader in self.profiles[request.intent].slots:
            mentions = reader.mentions(request.text) if reader.is_reference and not reader.slot.many else []
            if len(mentions) > 1 and not cues.CORRECTS.search(fold(request.text)):
                slots = [{reader.slot.name: mention.value} for mention in mentions[:_MOST_CLAUSES]]
                return [Request(intent=request.intent, text=request.text, slots=own) for own in slots]
        return [request]

    def _masked(self, text: str) -> str:
        """Which record is meant says nothing about what is wanted, so references become their noun."""
        for reader in self._references:
            for mention in reversed(reader.mentions(text)[:_MOST_CLAUSES]):
                before = text[: mention.start]
                noun = "" if before.lower().rstrip().endswith(reader.noun) else reader.noun
                text = f"{before}{noun}{text[mention.end :]}"
        return text
