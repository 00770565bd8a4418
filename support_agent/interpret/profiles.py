"""What the interpreter knows of an agent's intents, and what their examples say about its vocabulary."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain

from support_agent.core.intent import HELP, HUMAN, SMALL_TALK
from support_agent.interpret.grammar import Grammar
from support_agent.interpret.slots import SlotReader
from support_agent.language.negation import negates
from support_agent.language.pack import Pack, Section
from support_agent.language.text import fold, spoken_words, words
from support_agent.language.vocabulary import Vocabulary, stem, unelided

BUILT_IN = (HELP, HUMAN, SMALL_TALK)


class BuiltInExamples(Section):
    file = "intents"

    human: list[str]
    small_talk: list[str]


@dataclass(frozen=True, slots=True)
class Shown:
    """A field of a record that an intent's replies show, so its author has declared it fit to tell."""

    name: str
    kind: str
    """money, date, count, label or text."""


@dataclass(frozen=True, slots=True)
class Profile:
    name: str
    examples: tuple[str, ...]
    slots: tuple[SlotReader, ...]
    writes: bool
    personal: bool
    shows: tuple[Shown, ...] = ()
    title: str = ""
    wording: str = ""
    """The fixed words of its replies and questions."""
    placeholders: frozenset[str] = frozenset()
    """The names in their braces, and in those of its labels."""

    @property
    def record_slot(self) -> SlotReader | None:
        return next((reader for reader in self.slots if reader.is_remembered), None)

    def reader(self, slot: str) -> SlotReader:
        return next(reader for reader in self.slots if reader.slot.name == slot)


class Lexicon:
    """Words are kept as stems. An intent's name plays no part."""

    def __init__(self, profiles: Sequence[Profile], pack: Pack) -> None:
        self.pack, self._grammar, known = pack, pack[Grammar], pack[Vocabulary]
        own = [profile for profile in profiles if profile.name not in BUILT_IN]
        readers = [reader for profile in profiles for reader in profile.slots]
        labels = " ".join(f"{option.label} {option.other_words}" for r in readers for option in r.fixed_options)
        counts = {p.name: Counter(s for text in p.examples for s in set(self.stems(fold(text)))) for p in profiles}

        self.everyday = frozenset(self.stems(" ".join(known.everyday | known.stop_words)))
        self.negations = frozenset(self.stems(" ".join(word for word in known.stop_words if negates(word, pack))))
        self.stop_words = frozenset(self.stems(" ".join(known.stop_words))) - self.negations
        self.nouns = frozenset(s for reader in readers if reader.names_a_record for s in self.stems(reader.noun))
        self.choices = frozenset(self.content(fold(labels)))
        self.of_intent = {name: frozenset(count) for name, count in counts.items()}
        self.known = self.everyday.union(*self.of_intent.values(), self.nouns, self.choices)
        examples = " ".join(text for profile in profiles for text in profile.examples)
        self.is_mixed = len(self._grammar.foreign.intersection(examples.casefold().split())) > 1
        """Some examples are in another language than the pack."""
        everything = [*known.everyday, *known.stop_words, "" if self.is_mixed else examples]
        self.spelled = frozenset(spoken_words(" ".join(everything)))
        """Whole words of this language, without accents."""
        self.shares = {p.name: {s: n / len(p.examples) for s, n in counts[p.name].items()} for p in own}
        """How many of each intent's examples have each word."""
        self.orders_of = {p.name: frozenset(self._orders(p, counts[p.name])) for p in own}
        self.orders = frozenset().union(*self.orders_of.values())
        """The words with which examples give an order: "cancel it", "move me to Team". Not stemmed."""
        self.verbs = frozenset(stem(word, pack) for word in self.orders)
        self.keys = self._keys(counts)
        """The words that most mark each intent."""
        self.all_keys = frozenset().union(*self.keys.values())
        negated = (self._grammar.declining.split(fold(text))[1:] for profile in own for text in profile.examples)
        self.asked_by_denying = frozenset(s for rest in negated if rest for s in self.stems(rest[-1])[:1])
        """The words after "don't" in examples such as "don't renew my plan", which take nothing back."""
        self.record_words = self._record_words(own)
        """A slot, and a word by which the examples of several intents call its record: "my parcel"."""
        self.record_nouns = self.nouns.union(word for _, word in self.record_words)
        self.about = {profile.name: self._about(profile) for profile in own}
        """The nouns for what each intent is about."""

    def _about(self, profile: Profile) -> set[str]:
        """Its own name, its record's noun, and the last word of its title."""
        noun = self.stems(profile.record_slot.noun) if profile.record_slot else []
        return {
            profile.name,
            *noun[-1:],
            *(word for word in self.stems(fold(profile.title))[1:][-1:] if word not in self.stop_words),
        }

    def _orders(self, profile: Profile, counts: Counter[str]) -> Iterator[str]:
        stop_words = self.pack[Vocabulary].stop_words
        for text in profile.examples:
            first, second, *_ = *words(opening := self._grammar.opening(fold(text))), "", ""
            is_a_verb = first not in stop_words and "'" not in first and second in stop_words
            if last := self._grammar.closing_verb(opening):
                first, second, is_a_verb = last, "", last not in stop_words
            is_usual = profile.writes or counts[stem(first, self.pack)] >= 0.15 * len(profile.examples)
            if is_a_verb and is_usual and not self._grammar.enquires.match(second):
                yield first

    def _keys(self, counts: Mapping[str, Counter[str]]) -> dict[str, frozenset[str]]:
        total: dict[str, float] = defaultdict(float)
        for word, share in chain.from_iterable(each.items() for each in self.shares.values()):
            total[word] += share
        unremarkable = self.nouns.union(
            self.stems(" ".join(self.pack[Vocabulary].stop_words | self._grammar.any_thing))
        )
        return {
            name: frozenset(
                word
                for word, share in each.items()
                if share >= max(0.15, 0.3 * total[word]) and (counts[name][word] > 1 or word in self.verbs)
            )
            - unremarkable
            for name, each in self.shares.items()
        }

    def _record_words(self, own: Sequence[Profile]) -> set[tuple[str, str]]:
        users: dict[tuple[str, str], set[str]] = defaultdict(set)
        owned = set()
        for profile, slot in ((p, p.record_slot.slot.name) for p in own if p.record_slot):
            for thing in (thing for text in profile.examples for thing in self._grammar.things(fold(text))):
                is_owned = thing.determiner in self._grammar.possessives
                pair = (slot, stem(thing.name[0 if is_owned else -1], self.pack))
                users[pair].add(profile.name)
                owned |= {pair} if is_owned else set()
        return {pair for pair in owned if len(users[pair]) > 1 and pair[1] not in self.everyday}

    def stems(self, folded: str) -> list[str]:
        return [stem(self._bare(word) if "'" in word else word, self.pack) for word in words(folded)]

    def _bare(self, word: str) -> str:
        return unelided(word, self.pack).removesuffix("'s").replace("'", "")

    def marks(self, intent: str | None, stems: Iterable[str]) -> bool:
        return not self.keys.get(intent or "", frozenset()).isdisjoint(stems)

    def gives_an_order(self, opening: str) -> bool:
        return self.opens_with_an_order(opening) or self.closes_with_an_order(opening)

    def closes_with_an_order(self, opening: str) -> bool:
        return " " in opening and self._grammar.closing_verb(opening) in self.orders

    def opens_with_an_order(self, opening: str) -> bool:
        first = words(opening[:30])
        return len(first) > 1 and first[0] in self.orders and not self._grammar.auxiliary.fullmatch(first[1])

    def content(self, folded: str) -> list[str]:
        return [each for each in self.stems(folded) if each not in self.everyday]
