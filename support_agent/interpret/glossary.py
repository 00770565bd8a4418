"""What a clause's words say for and against each intent: the words of its examples, and those that mean the same."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from support_agent.core.intent import HELP, HUMAN, SMALL_TALK
from support_agent.interpret.classifier.words import Speller, split
from support_agent.interpret.profiles import Lexicon, Profile
from support_agent.language.text import fold
from support_agent.language.thesaurus import TROUBLE, thesaurus
from support_agent.language.vocabulary import Vocabulary

_MOST_WORDS = 60
_FLATTENING = 0.4  # one example in ten with a word says nearly half as much as all ten
_AS_A_CHOICE, _AS_WORDING = 0.15, 0.02

ByIntent = Mapping[str, float]


class Bearing(NamedTuple):
    """One word of a clause. Each mapping says how far it points to an intent rather than to the others."""

    stem: str
    itself: ByIntent
    sense: ByIntent
    field: ByIntent
    share: ByIntent
    """How many of the intent's examples have it."""
    defining: ByIntent
    """Against the intent's most telling word: how telling it is, or anything that means the same."""
    is_small: bool
    is_trouble: bool

    def bears_on(self, intent: str) -> bool:
        return intent in self.itself or intent in self.sense or intent in self.field


class Glossary:
    def __init__(self, profiles: Iterable[Profile], lexicon: Lexicon, speller: Speller) -> None:
        self._lexicon, self._speller, self._thesaurus = lexicon, speller, thesaurus(lexicon.pack)
        self._function_words = frozenset(lexicon.stems(" ".join(lexicon.pack[Vocabulary].function_words)))
        self._shares: dict[str | int, dict[str, float]] = defaultdict(dict)
        for profile in (profile for profile in profiles if profile.examples and profile.name != SMALL_TALK):
            for key, share in self._shares_in(profile).items():
                self._shares[key][profile.name] = share
        self.trouble: ByIntent = self._shares.pop(TROUBLE, {})
        """How many of each intent's examples tell of some."""
        self._pointing = {key: _normalised(shares) for key, shares in self._shares.items()}
        self._most_telling: dict[str, float] = defaultdict(lambda: 0.01)
        for key in (key for key in self._shares if isinstance(key, str) and key not in lexicon.stop_words):
            for intent, telling in self._telling(key).items():
                self._most_telling[intent] = max(self._most_telling[intent], telling)
        self._bearing = lru_cache(maxsize=2048)(self._bearing_of)

    def bearings(self, folded: str) -> list[Bearing]:
        """Of each word once, without the function words. A phrase counts with its first word."""
        stems = [each for word in split(folded, self._lexicon.pack)[:_MOST_WORDS] for each in self.meant(word)]
        groups: dict[str, list[int]] = {each: [] for each in stems if each not in self._function_words}
        for places, lines in self._thesaurus.meanings(stems):
            if len(places) > 1 or stems[places[0]] in groups:
                groups.setdefault(stems[places[0]], []).extend(lines)
        return [self._bearing(each, tuple(lines)) for each, lines in groups.items()]

    def meant(self, word: str) -> list[str]:
        """A word that the thesaurus has is no typo."""
        stems = self._lexicon.stems(word) if word.isalpha() else []
        if all(each in self._thesaurus or each in self._lexicon.known for each in stems):
            return stems
        return self._lexicon.stems(" ".join(self._speller.correct([word])))

    def _shares_in(self, profile: Profile) -> dict[str | int, float]:
        texts = [*profile.examples, *([profile.title] if profile.title and profile.name not in (HELP, HUMAN) else [])]
        counts: Counter[str | int] = Counter()
        for stems in (self._lexicon.stems(fold(text)) for text in texts):
            groups = (group for meant in self._thesaurus.meanings(stems) for group in meant.groups)
            counts.update({*groups, *(each for each in stems if each not in self._function_words)})
        shares = {key: count / len(texts) for key, count in counts.items()}
        choices = (f"{each.label} {each.other_words}" for reader in profile.slots for each in reader.fixed_options)
        wording = "" if profile.name in (HELP, HUMAN) else profile.wording
        for text, least in ((" ".join(choices), _AS_A_CHOICE), (wording, _AS_WORDING)):
            for each in self._lexicon.content(fold(text)):
                shares[each] = max(shares.get(each, 0), least)
        return shares

    def _telling(self, key: str | int) -> dict[str, float]:
        return {intent: share * self._pointing[key][intent] for intent, share in self._shares[key].items()}

    def _bearing_of(self, stem: str, groups: Sequence[int]) -> Bearing:
        known, lexicon = [key for key in (stem, *groups) if key in self._pointing], self._lexicon
        defining = _highest(map(self._telling, known))
        return Bearing(
            stem,
            self._pointing.get(stem, {}),
            _highest(self._pointing[key] for key in known if isinstance(key, int) and key > 0),
            _highest(self._pointing[key] for key in known if isinstance(key, int) and key < 0),
            self._shares.get(stem, {}),
            {intent: min(telling / self._most_telling[intent], 1) for intent, telling in defining.items()},
            stem in lexicon.stop_words or stem in lexicon.negations,
            TROUBLE in groups,
        )


def _normalised(shares: ByIntent) -> dict[str, float]:
    total = sum(share**_FLATTENING for share in shares.values())
    return {intent: share**_FLATTENING / total for intent, share in shares.items()}


def _highest(mappings: Iterable[ByIntent]) -> dict[str, float]:
    highest: dict[str, float] = {}
    for mapping in mappings:
        highest |= {intent: value for intent, value in mapping.items() if value > highest.get(intent, 0)}
    return highest
