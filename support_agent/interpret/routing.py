"""Which intent one piece of text sounds like, and what else is known of an agent's intents from their examples."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from support_agent.core.caching import cached_property
from support_agent.core.embedder import Embedder
from support_agent.core.intent import HUMAN
from support_agent.interpret.classifier import Classifier, Match
from support_agent.interpret.glossary import Glossary
from support_agent.interpret.grammar import Grammar
from support_agent.interpret.masking import Masker
from support_agent.interpret.matters import Matters, reason_for_person, reason_in_another_language
from support_agent.interpret.mood import mood_of
from support_agent.interpret.profiles import BUILT_IN, Lexicon, Profile
from support_agent.interpret.slots import SlotReader
from support_agent.language.pack import ENGLISH, Pack
from support_agent.language.text import fold

NEAR, CLEARLY, ALL_BUT_AN_EXAMPLE = 0.42, 0.6, 0.8
_MOODS = ("question", "order", "statement", "fragment")


class Route(NamedTuple):
    intent: str | None
    score: float = 0.0
    ranking: Sequence[tuple[str, float]] = ()
    close: tuple[str, ...] = ()
    """The best two, if they are too close to call."""

    @property
    def is_own(self) -> bool:
        return self.intent is not None and self.intent not in BUILT_IN


class Router:
    def __init__(self, profiles: Sequence[Profile], embedder: Embedder | None, pack: Pack = ENGLISH) -> None:
        self.pack, self.grammar, self.embedder = pack, pack[Grammar], embedder
        self.profiles = {profile.name: profile for profile in profiles}
        self.lexicon = Lexicon(profiles, pack)
        self._masker = Masker([reader for profile in profiles for reader in profile.slots], self.lexicon)
        self.references = self._masker.references
        self.examples = {p.name: [self._masker.masked(text) for text in p.examples] for p in profiles if p.examples}
        self._classifier = Classifier(self.examples, embedder, pack)
        self.own = [name for name in self.examples if name not in BUILT_IN]
        own = [text for name in self.own for text in self.profiles[name].examples]
        self.own_examples, self.usual_examples = frozenset(map(fold, own)), len(own) / max(len(self.own), 1)
        self.kinds_of_record = len({p.record_slot.slot.name for p in profiles if p.record_slot})
        self.handled = {reason_for_person(fold(text), pack=pack) for text in own} - {"asked_for_person"}
        """The matters for a person that it has intents of its own for."""
        if self.lexicon.is_mixed:
            self.handled |= {reason_in_another_language(fold(text), self.lexicon.spelled, (), pack, ()) for text in own}

    @cached_property
    def glossary(self) -> Glossary:
        return Glossary(self.profiles.values(), self.lexicon, self._classifier.speller)

    @cached_property
    def shown(self) -> frozenset[str]:
        return frozenset().union(*(profile.placeholders for profile in self.profiles.values()))

    @cached_property
    def moods(self) -> dict[str, Mapping[str, float]]:
        """How many of each intent's examples are in each mood, with one more example spread over all."""
        moods = {}
        for name in self.own:
            counts = Counter[str](mood_of(fold(text), self.lexicon).name for text in self.profiles[name].examples)
            moods[name] = {mood: (counts[mood] + 1 / len(_MOODS)) / (counts.total() + 1) for mood in _MOODS}
        return dict(moods)

    def route(self, text: str) -> Route:
        masked = self._masker.masked(text)
        if self.referenced(text) and self._masker.is_only_a_reference(masked):
            return Route(None)
        match = self._classifier.classify(masked)
        if match.intent == HUMAN and self.pack[Matters].their_own.search(fold(text)):
            return Route(None, ranking=match.ranking[1:])
        if match.intent is None or match.ranking[0][1] < CLEARLY:
            match = self._with_things_named(masked, match)
        return Route(match.intent or next(iter(match.close), None), match.ranking[0][1], match.ranking, match.close)

    def ranking(self, text: str) -> list[tuple[str, float]]:
        return self._classifier.classify(self._masker.masked(text)).ranking

    def referenced(self, text: str) -> list[SlotReader]:
        return [reader for reader in self.references if reader.mentions(text)]

    def takers(self, text: str) -> set[str]:
        """The intents that have a slot for a value in it that can't be mistaken: a reference or an address."""
        stated = [reader for reader in self._masker.unmistakable if reader.stated(text, answering=False) is not None]
        slots = {reader.slot.name for reader in (*self.referenced(text), *stated)}
        return {name for name in self.own if slots and any(r.slot.name in slots for r in self.profiles[name].slots)}

    def _with_things_named(self, masked: str, first: Match) -> Match:
        best, (first_name, _) = first, first.ranking[0]
        # What is left out may be the very thing that another intent is about.
        is_marked = first.intent and self.lexicon.marks(first_name, self.lexicon.stems(masked))
        for renamed in self._masker.renamings(masked):
            second = self._classifier.classify(renamed)
            name, score = second.ranking[0]
            least = best.ranking[0][1] + 0.1 * (name != best.ranking[0][0])
            if self.profiles[name].record_slot and score > (0.9 if is_marked and name != first_name else least):
                best = second
        return best
