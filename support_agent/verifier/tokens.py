"""From text to tokens: facts by their value, words by their meaning, and the grammar that joins them."""

import re
import threading
import unicodedata
from dataclasses import dataclass
from functools import lru_cache

from Stemmer import Stemmer
from text_to_num import alpha2digit

from support_agent.verifier import lexicon
from support_agent.verifier.facts import CALENDAR_WORDS, FACT, MONTH, Fact, read_fact


@dataclass(slots=True)
class Token:
    """Shared through a cache, so never changed."""

    part: str
    """term, auxiliary, not, pause, stop, if, unless, subject or link."""
    key: str
    text: str = ""
    kind: str = ""
    """The kind of fact, if it is one."""
    unit: str = ""
    aliases: tuple[str, ...] = ()
    past: bool = False
    negated: bool = False
    """By a prefix, as in "unpaid"."""
    light: bool = False
    qualifier: bool = False


def fact_token(fact: Fact, text: str) -> Token:
    return Token("term", fact.key, text, fact.kind, fact.unit, fact.aliases)


_stemmer, _stemming = Stemmer("english"), threading.Lock()  # a stemmer isn't thread-safe


def _stem(word: str) -> str:
    if " " in word or word in CALENDAR_WORDS:
        return word
    with _stemming:
        return str(_stemmer.stemWord(lexicon.PAST_FORMS.get(word, word)))


_MEANINGS = {_stem(word): _stem(group[0]) for group in lexicon.SYNONYMS for word in group}
_QUALIFIERS = {word: meaning for meaning, words in lexicon.QUALIFIERS.items() for word in words}


def meaning(word: str) -> str:
    stem = _stem(word)
    return _MEANINGS.get(stem, stem)


_LIGHT = frozenset(map(_stem, lexicon.LIGHT))
PRICE_WORDS = frozenset(map(meaning, lexicon.PRICE_WORDS))
STATUSES = frozenset(map(meaning, lexicon.STATUSES))
LIMIT = Token("term", "limit", "by", qualifier=True)

_GRAMMAR: dict[str, tuple[Token, ...]] = {
    **dict.fromkeys([*lexicon.GRAMMAR, *"'\"*_`•#😊🙂👋🎉"], ()),
    **{word: (Token("subject", party, word),) for word, party in lexicon.SUBJECTS.items()},
    **{word: (Token("auxiliary", mood, word),) for mood, words in lexicon.AUXILIARIES.items() for word in words},
    **{word: (Token("not", word, word),) for word in lexicon.NEGATIONS},
    **{word: (Token("pause", word, word),) for word in lexicon.PAUSES},
    **{word: (Token("stop", word, word),) for word in lexicon.STOPS},
    **{word: (Token("if", word, word),) for word in lexicon.CONDITIONS},
    **{word: (Token("unless", word, word),) for word in lexicon.EXCEPTIONS},
    **{word: (Token("link", word, word),) for word in ("from", "to", "by", "between", "under", "about")},
    "so": (Token("stop", "so"), Token("term", meaning("because"), "so", light=True)),
    "because": (Token("stop", "because"), Token("term", meaning("because"), "because")),
    **{
        word: (Token("auxiliary", mood, word), Token("term", _QUALIFIERS[word], word, qualifier=True))
        for word, mood in [("may", "can"), ("might", "can"), ("should", "will")]
    },
}
_SHORTENED = {"n't": "not", "'ll": "will", "'ve": "have", "'re": "are", "'m": "am", "'d": "would", "'s": "is"}
_PREFIXED = re.compile(r"un(?!der|it|i[fqv])(\w{2,}(?:ed|able|aid|orn|ent|old|own))")

_SEVERAL_WORDS: dict[str, list[list[str]]] = {}
for _entry in sorted({*_GRAMMAR, *_QUALIFIERS, *_MEANINGS, *_LIGHT}, key=lambda entry: (-len(entry), entry)):
    if " " in _entry:
        _SEVERAL_WORDS.setdefault(_entry.split()[0], []).append(_entry.split())

_PLAIN = str.maketrans({"’": "'", "‘": "'", "“": '"', "”": '"', "‐": "-", "–": "-", "−": "-", "—": " - ", "\ufe0f": ""})
# A plain word comes first and alone, because trying every kind of fact on each word would take most of the time.
_PIECE = re.compile(
    rf"(?!{MONTH}|\w{{3,6}}day|noon|midnight)[a-z]++(?:'[a-z]+)?(?=[ ,](?![\d£€$])|\.?$)|,|{FACT}|[^\W_]+(?:'[a-z]+)?|\S",
    re.IGNORECASE,
)
_DAY_RANGE = re.compile(rf"\b(\d\d?(?:st|nd|rd|th)?) ?(?:-|to) ?(\d\d?(?:st|nd|rd|th)?)((?: of)? {MONTH})", re.I)
_ONE = re.compile(r"\b(?:(?<=within )|(?<=after )|(?<=up to )|(?<=takes ))an? (?=day|week|month|year|hour)|\ba (?=1000?\b)")


def plain(text: str) -> str:
    """Without typography or Markdown's emphasis."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).translate(_PLAIN)
    return " ".join(text.replace("**", "").split())


def tokenize(text: str) -> list[Token]:
    """`text` is `plain`."""
    text = alpha2digit(text, "en", 0)
    if "-" in text or " to " in text:
        text = _DAY_RANGE.sub(r"\1\3 to \2\3", text)
    if " a" in text:
        text = _ONE.sub(lambda found: "" if text[found.end()] == "1" else "1 ", text)
    pieces: list[str] = _PIECE.findall(text)
    tokens: list[Token] = []
    skip = 0
    for position, piece in enumerate(pieces):
        if skip:
            skip -= 1
            continue
        for words in _SEVERAL_WORDS.get(piece.lower(), ()):
            if [following.lower() for following in pieces[position : position + len(words)]] == words:
                piece, skip = " ".join(words), len(words) - 1
                break
        tokens += _tokens(piece)
    return tokens


@lru_cache(maxsize=16384)
def _tokens(piece: str) -> tuple[Token, ...]:
    word = piece.lower()
    if piece == "May":
        return (Token("term", "may", piece),)
    if word in _GRAMMAR:
        return _GRAMMAR[word]
    if word in _QUALIFIERS:
        return (Token("term", _QUALIFIERS[word], piece, qualifier=True),)
    if fact := read_fact(piece):
        return (fact_token(fact, piece),)
    if (spelled := lexicon.NEGATIVES.get(word, "")).startswith("not "):
        return (_word(spelled[4:], piece, negated=True),)
    if spelled:
        return tuple(token for part in spelled.split() for token in _tokens(part))
    for ending, full in _SHORTENED.items():
        if word.endswith(ending) and word != ending:
            possessive = ending == "'s" and word[:-2] not in (*lexicon.SUBJECTS, "here")
            return _tokens(piece[: -len(ending)]) + (() if possessive else _tokens(full))
    if prefixed := _PREFIXED.fullmatch(word):
        return (_word(prefixed[1], piece, negated=True),)
    return (_word(word, piece),)


def _word(word: str, text: str, negated: bool = False) -> Token:
    past = word in lexicon.PAST_FORMS or (len(word) > 4 and word.endswith("ed") and not word.endswith("eed"))
    return Token("term", meaning(word), text, past=past, negated=negated, light=_stem(word) in _LIGHT)
