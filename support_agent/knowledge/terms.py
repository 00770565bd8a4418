"""The words that a search compares."""

import re
import threading
import unicodedata
from functools import lru_cache

from Stemmer import Stemmer

from support_agent.knowledge.english import FILLER, PHRASES, SPELLINGS

_WORD = re.compile(r"[\u3040-\u30ff\u4e00-\u9fff]|[^\W_]+(?:'[a-z]+)?")
_PHRASE = re.compile(r"\b(?:" + "|".join(f"{pattern}()" for pattern in PHRASES) + r")\b")
_JOINED = list(PHRASES.values())
_STEMMER, _STEMMING = Stemmer("english"), threading.Lock()


def words(text: str) -> list[str]:
    text = text.casefold()
    if not text.isascii():
        text = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.replace("’", "'")))
    return _WORD.findall(_PHRASE.sub(lambda match: _JOINED[(match.lastindex or 1) - 1], text))


@lru_cache(maxsize=50_000)
def term(word: str) -> str:
    """Its stem, or nothing for a word that carries no subject."""
    short = word.partition("'")[0]
    if short in FILLER or word.endswith("n't") or len(word) > 40:
        return ""
    with _STEMMING:
        return str(_STEMMER.stemWord(SPELLINGS.sub("iz", short)))


def terms(text: str) -> list[str]:
    return [stem for word in words(text) if (stem := term(word))]
