"""The classes of word that every reader shares, and the stemmer."""

import threading
from functools import cached_property, lru_cache

from Stemmer import Stemmer

from support_agent.language.pack import ENGLISH, Pack, Section, Words
from support_agent.language.text import unaccented

_stemming = threading.Lock()  # a stemmer isn't thread-safe
_stemmer = lru_cache(Stemmer)


class Vocabulary(Section):
    file = "words"

    language: str
    """Its ISO 639-1 code."""
    stemmer: str
    function_words: Words
    """They say little even about what a customer wants done."""
    question_words: Words
    fillers: Words
    """They may tell two requests apart, as "not" and "back" do, but name no subject."""
    everyday: Words
    """They name no product. Any other word that an agent doesn't know may name something that it lacks."""
    elided: Words

    @cached_property
    def stop_words(self) -> frozenset[str]:
        """Spelled without apostrophes."""
        return self.function_words | self.question_words | self.fillers

    @cached_property
    def small(self) -> frozenset[str]:
        """The stop words and the everyday ones, spelled without apostrophes."""
        return self.stop_words.union(word.replace("'", "") for word in self.everyday)

    def is_ordinary(self, word: str) -> bool:
        """An everyday word or a stop word. It takes lower case, with straight apostrophes."""
        return word in self.everyday or word.replace("'", "") in self.stop_words


def unelided(word: str, pack: Pack) -> str:
    """Without a word that leans on it, as in the French "l'adresse". A stop word such as "c'est" stays whole."""
    lean, _, rest = word.partition("'")
    return rest if rest and lean in (known := pack[Vocabulary]).elided and lean + rest not in known.stop_words else word


@lru_cache(maxsize=50_000)
def stem(word: str, pack: Pack = ENGLISH) -> str:
    """Without accents, which customers often leave out."""
    with _stemming:
        return unaccented(str(_stemmer(pack[Vocabulary].stemmer).stemWord(unelided(word, pack))))
