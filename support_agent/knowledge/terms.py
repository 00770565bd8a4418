"""The words that a search compares."""

import re
from functools import cached_property, lru_cache

from support_agent.language.pack import Pack, Pattern, Section
from support_agent.language.text import plain, unaccented, words
from support_agent.language.vocabulary import Vocabulary, stem, unelided

_LONGEST_WORD = 40


class Terms(Section):
    file = "terms"

    phrases: dict[str, Pattern]
    padding: Pattern
    respellings: dict[str, Pattern]
    stop_ending: str

    @cached_property
    def any_phrase(self) -> re.Pattern[str]:
        """The number of the group that matches tells which."""
        patterns = [*self.phrases.values(), self.padding]
        return re.compile(r"\b(?:" + "|".join(f"(?:{one.pattern})()" for one in patterns) + r")\b")

    def joined(self, phrase: re.Match[str]) -> str:
        return [*self.phrases, ""][(phrase.lastindex or 1) - 1]


def search_words(text: str, pack: Pack) -> list[str]:
    """A phrase such as "log in" is one."""
    known = pack[Terms]
    return words(known.any_phrase.sub(known.joined, unaccented(plain(text).casefold())))


@lru_cache(maxsize=50_000)
def term(word: str, pack: Pack) -> str:
    """Its stem, or nothing for a word that carries no subject."""
    short, known = unelided(word, pack).partition("'")[0], pack[Terms]
    if short in pack[Vocabulary].stop_words or word.endswith(known.stop_ending) or len(word) > _LONGEST_WORD:
        return ""
    for usual, variant in known.respellings.items():
        short = variant.sub(usual, short)
    return stem(short, pack)


def terms(text: str, pack: Pack) -> list[str]:
    return [found for word in search_words(text, pack) if (found := term(word, pack))]
