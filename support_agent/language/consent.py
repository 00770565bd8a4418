"""Reading a yes or a no. It is a closed grammar: anything outside it means that the answer is qualified."""

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile

from rapidfuzz.distance import OSA, Prefix

from support_agent.language.pack import ENGLISH, Pack, Pattern, Section, Words
from support_agent.language.text import fold, unaccented, words

_LONGEST = 300
_DECORATION = re.compile(":-?\\)|[🙂😊😀😁❤✅✔👌\ufe0f\U0001f3fb-\U0001f3ff*\"]|(?<!\\w)'|'(?!\\w)")
_PAUSE = re.compile(r"[.,!;:\n]|(?<!\w)-|-(?!\w)")
_GESTURE = re.compile("[👍🙏]")


class ConsentWords(Section):
    file = "consent"

    agrees: Pattern
    mildly_agrees: Pattern
    parting: Pattern
    no_yes: Pattern
    courtesy: Pattern
    often_mistyped: Words
    objects: Words
    determiners: Words
    pronoun: str
    stand_in: str = ""
    links: Words = frozenset()
    carries_out: Words = frozenset()
    noun_endings: Words = frozenset()
    undertaking: Pattern
    inflects: bool = False
    refuses: Pattern
    softens: Pattern
    contented: Words
    insists: Pattern
    hedges: Words

    @cached_property
    def phrases(self) -> dict[str, re.Pattern[str]]:
        return {"yes": self.agrees, "mild": self.mildly_agrees, "courtesy": self.courtesy}

    @cached_property
    def phrases_of_a_no(self) -> dict[str, re.Pattern[str]]:
        return {"no": self.refuses, "courtesy": self.courtesy, "softens": self.softens, "insists": self.insists}

    def spelled(self, word: str) -> str:
        slips = (known for known in self.often_mistyped if word[:2] == known[:2] and OSA.distance(word, known) == 1)
        return word if len(word) < 6 or self.hedge(word) else next(slips, word)

    def hedge(self, word: str) -> bool:
        return word in self.hedges or word.endswith("n't")


@dataclass(frozen=True, slots=True)
class Restating:
    """The words with which a yes may say the open offer again, as in "yes, cancel the kettle"."""

    actions: tuple[str, ...] = ()
    things: tuple[str, ...] = ()

    @classmethod
    def of(cls, write: str, wording: str, things: Iterable[str], pack: Pack = ENGLISH) -> "Restating":
        """`wording` is the offer without its values, which may name what the customer is turning away from."""
        consent = pack[ConsentWords]
        named = {word for thing in things for word in words(fold(thing)) if not consent.hedge(word)}
        records, actions = set(named), set(words(write.casefold()))
        # With two, as in "I can cancel it, or I can pause it", the wording doesn't say which a yes would do.
        if len(undertakings := consent.undertaking.findall(fold(wording))) == 1:
            verb, *rest = words(undertakings[0]) or [""]
            actions.add(verb)
            named.update(takewhile(lambda word: not consent.hedge(word), rest))
        return cls(tuple(sorted(actions - records)), tuple(sorted(named)))

    def also_by(self, verbs: Iterable[str], pack: Pack) -> "Restating":
        """With other words for its action. One that may as well call it off, such as "scrap", doesn't count."""
        more = {verb for verb in verbs if not pack[ConsentWords].hedge(verb)}.difference(self.things)
        return Restating(tuple(sorted(more.union(self.actions))), self.things)

    def uninflected(self, word: str) -> str:
        """The action of which it is another form, as "cancélalo" is of "cancelar", or else itself."""
        if word in self.things:
            return word
        for action in self.actions:
            shared = Prefix.similarity(unaccented(word), unaccented(action))
            if shared >= max(4, len(action) - 2) and len(word) <= len(action) + 3:
                return action
        return word


def is_plain_yes(text: str, restating: Restating = Restating(), pack: Pack = ENGLISH) -> bool:
    """In the pack's language or in English, and not in a mixture. An English yes may mean something else there."""
    consent = pack[ConsentWords]
    if consent.no_yes.search(fold(text[: _LONGEST + 1])):
        return False
    return _is_yes(text, restating, consent) or (pack.code != "en" and is_plain_yes(text))


def _is_yes(text: str, restating: Restating, consent: ConsentWords) -> bool:
    kinds = _kinds(text, consent.phrases, consent, restating)
    return "yes" in kinds or ("mild" in kinds and ("restated" in kinds or not consent.parting.search(fold(text))))


def is_plain_no(text: str, follows: Restating = Restating(), pack: Pack = ENGLISH) -> bool:
    """It turns an offer down, or asks for what `follows` one, as in "just cancel it"."""
    consent = pack[ConsentWords]
    kinds = _kinds(text, consent.phrases_of_a_no, consent, follows)
    if "restated" in kinds:  # a thing alone, as in "no, the other plan", is a correction
        return not set(follows.actions).isdisjoint(words(fold(text)))
    return ("no" in kinds and "insists" not in kinds) or (not kinds and pack.code != "en" and is_plain_no(text))


def is_no_with_a_reason(text: str, actions: Collection[str], pack: Pack = ENGLISH) -> bool:
    """It opens with a plain no, and nothing after that hints at taking the request back: "no, it's too dear"."""
    consent, (opening, *rest) = pack[ConsentWords], _PAUSE.split(fold(text[:_LONGEST]), maxsplit=1)
    hints = (consent.hedge(word) or word in consent.contented for word in words(" ".join(rest)) if word not in actions)
    return len(text) <= _LONGEST and "?" not in text and is_plain_no(opening, pack=pack) and not any(hints)


def _kinds(text: str, phrases: Mapping[str, re.Pattern[str]], consent: ConsentWords, restating: Restating) -> set[str]:
    """Empty unless the whole text consists of these phrases."""
    if len(text) > _LONGEST:
        return set()
    folded = _GESTURE.sub(r" \g<0> ", _DECORATION.sub(" ", "\n".join(map(fold, text.splitlines()))))
    kinds: set[str] = set()
    for piece in _PAUSE.split(folded):
        if (found := _phrases([*map(consent.spelled, piece.split())], phrases, consent, restating)) is None:
            return set()
        kinds |= found
    return kinds


def _phrases(
    said: list[str], phrases: Mapping[str, re.Pattern[str]], consent: ConsentWords, restating: Restating
) -> set[str] | None:
    """The kinds of phrase that these words consist of, each as long as it can be, or None if any is left over."""
    kinds, start = set(), 0
    while start < len(said):
        for end in range(min(len(said), start + 10), start, -1):
            phrase = " ".join(said[start:end])
            kind = next((kind for kind, pattern in phrases.items() if pattern.fullmatch(phrase)), None)
            if kind := kind or _kind_by_the_offer(phrase, consent, restating):
                break
        else:
            return None
        kinds.add(kind)
        start = end
    return kinds


def _kind_by_the_offer(phrase: str, consent: ConsentWords, restating: Restating) -> str | None:
    """The kind of a phrase that uses the offer's own words."""
    if not re.fullmatch(r"[\w #'-]+", phrase) or not (said := words(phrase)):
        return None
    if said[-1] in restating.things and consent.agrees.fullmatch(" ".join([*said[:-1], consent.stand_in])):
        return "yes"
    if _names_the_action(said, consent, restating) or _agrees_to_it(said, consent, restating):
        return "restated"
    said = said[1:] if said[0] in consent.links and said[1:] else said
    return "restated" if _restates(said, consent, restating) else None


def _names_the_action(said: list[str], consent: ConsentWords, restating: Restating) -> bool:
    """As a noun: "send the invite", "to the move", "to cancelling"."""
    lead, *between, noun = said if said[1:] else ("", "")
    is_led = lead in consent.links | consent.carries_out and consent.determiners.issuperset(between)
    stems = {noun, *(noun.removesuffix(ending) for ending in consent.noun_endings)}
    return is_led and any(action in stems or action.removesuffix("e") in stems - {noun} for action in restating.actions)


def _agrees_to_it(said: list[str], consent: ConsentWords, restating: Restating) -> bool:
    """With its name where a pronoun could stand: "I'll take the discount"."""
    at = next((at for at, word in enumerate(said[:-1]) if word in consent.determiners), 0)
    is_named = at and {*restating.actions, *restating.things}.issuperset(said[at + 1 :])
    return bool(is_named and consent.agrees.fullmatch(" ".join([*said[:at], consent.pronoun])))


def _restates(said: list[str], consent: ConsentWords, restating: Restating) -> bool:
    first, *rest = map(restating.uninflected, said) if consent.inflects else said
    if first in restating.actions:
        return consent.objects.union(restating.actions, restating.things).issuperset(rest)
    named = rest if first in consent.determiners else said
    end = len(list(takewhile(restating.things.__contains__, rest))) if first in consent.determiners else 0
    if end and consent.agrees.fullmatch(" ".join([consent.pronoun, *rest[end:]])):  # "that address is right"
        return True
    return bool(named) and set(restating.things).issuperset(named) and named[-1] not in consent.objects
