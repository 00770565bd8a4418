"""From text to sentences, their clauses, and tokens: words by their spelling, and values by their value."""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from support_agent.language.negation import affirmed, negations
from support_agent.language.pack import Pack
from support_agent.language.sentences import sentences
from support_agent.language.text import WORD, fold, plain
from support_agent.language.vocabulary import Vocabulary, stem
from support_agent.verifier.grammar import VerifierGrammar
from support_agent.verifier.values import Token, values

_CITATION = re.compile(r" ?\[(\d{1,4}(?:, ?\d{1,4})*)\]")
_OPENING_CITATIONS = re.compile(rf"(?:{_CITATION.pattern})+\.?")
_BULLET = re.compile(r"(?:[-*•]|\d\d?[.)]) ")
_PIECE = re.compile(rf"{WORD.pattern}|(?<!\S)-|[^\s.!*_`\"()-]")
"""A word, or a mark that may change the sense, such as "?", "~" or an emoji."""
_PAUSES = frozenset(",;:-")
_LONGEST_CACHED = 2000


class ParsedClause(NamedTuple):
    joiner: str
    tokens: list[Token]


class ParsedSentence:
    """Shared through a cache, so never changed."""

    def __init__(self, text: str, pack: Pack) -> None:
        self.pack, self.grammar = pack, pack[VerifierGrammar]
        text = " ".join(plain(text).replace("**", "").split())
        bullet = _BULLET.match(text)
        self.listed = bool(bullet)
        self.text = _without_courtesy(text[bullet.end() :] if bullet else text, self.grammar)
        self.courtesy = bool(text) and not self.text
        self.tokens = tokens(self.text, pack)
        self.keys = {token.key for token in self.tokens}
        self.values = [token for token in self.tokens if token.kind]

    @cached_property
    def clauses(self) -> list[ParsedClause]:
        """Parts that each say something, cut only where that is sure. One that shares its subject is given "it"."""
        known, found = self.grammar, [ParsedClause("", [])]
        whole = self.keys.isdisjoint(known.joiners) or not self.keys.isdisjoint(known.limiters)
        for at, token in enumerate([] if whole else self.tokens):
            if token.key in known.joiners and any(each.key in known.auxiliaries for each in found[-1].tokens):
                ahead = [each.key for each in self.tokens[at + 1 : at + 6]]
                if ahead and ahead[0] in known.auxiliaries:
                    found.append(ParsedClause(token.key, [Token(known.it, known.it)]))
                    continue
                if ahead and ahead[0] in known.subjects and not known.auxiliaries.isdisjoint(ahead):
                    found.append(ParsedClause(token.key, []))
                    continue
            found[-1].tokens.append(token)
        return [ParsedClause("", self.tokens)] if whole else found

    @cached_property
    def phrases(self) -> list[list[Token]]:
        """The stretches between any pauses and conjunctions."""
        found: list[list[Token]] = [[]]
        for token in self.tokens:
            if token.key in self.grammar.joiners or (token.key in _PAUSES and token.key != ":"):
                found.append([])
            else:
                found[-1].append(token)
        return [phrase for phrase in found if phrase]

    @cached_property
    def stems(self) -> set[str]:
        return content(self.tokens, self.pack)

    @cached_property
    def affirmed(self) -> set[str]:
        """The stems that no negation covers."""
        return content(tokens(affirmed(self.text, self.pack), self.pack), self.pack) if self.negative else self.stems

    @cached_property
    def negative(self) -> bool:
        return bool(negations(self.text, self.pack))

    @cached_property
    def plain_phrases(self) -> list[list[Token]]:
        """Those that say outright that something is so, or isn't."""
        if "?" in self.keys or not self.keys.isdisjoint(self.grammar.conditions):
            return []
        return [each for each in self.phrases if self.grammar.hedges.isdisjoint(token.key for token in each)]

    @cached_property
    def folded(self) -> str:
        return fold(self.text)


class CitingSentence(NamedTuple):
    written: str
    sentence: ParsedSentence
    numbers: list[int]


def read(text: str, pack: Pack) -> list[ParsedSentence]:
    return [sentence(each, pack) for each in sentences(text, pack)]


def sentence(text: str, pack: Pack) -> ParsedSentence:
    return ParsedSentence(text, pack) if len(text) > _LONGEST_CACHED else _cached(text, pack)


_cached = lru_cache(maxsize=2048)(ParsedSentence)


def cited(text: str, pack: Pack) -> list[CitingSentence]:
    """Each sentence with the numbers that it cites, before its full stop or after."""
    written: list[str] = []
    for each in sentences(text, pack):
        if written and (opening := _OPENING_CITATIONS.match(each)):
            written[-1] += f" {opening[0]}"
            each = each[opening.end() :].strip()
        written += [each] if each else []
    return [
        CitingSentence(
            each,
            ParsedSentence(_CITATION.sub("", each), pack),
            [int(n) for c in _CITATION.findall(each) for n in c.split(",")],
        )
        for each in written
    ]


def tokens(text: str, pack: Pack) -> list[Token]:
    found: list[Token] = []
    position = 0
    for start, end, value in [*values(text, pack), (len(text), len(text), None)]:
        found += _stretch(text[position:start], pack)
        found += [value] if value else []
        position = end
    return found


@lru_cache(maxsize=4096)  # the wording between values recurs
def _stretch(text: str, pack: Pack) -> tuple[Token, ...]:
    known, found = pack[VerifierGrammar], []
    for piece in _PIECE.findall(text):
        word = piece.casefold()
        if word in known.spellings:
            word = known.spellings[word]
        elif ending := next(filter(word.endswith, known.endings), None):
            base = word.removesuffix(ending)
            word = f"{known.spellings.get(base, base)} {known.endings[ending]}"
        found += [Token(key, piece) for key in word.split()]
    return tuple(found)


def content(among: Iterable[Token], pack: Pack) -> set[str]:
    """The stems of the words that name something."""
    stop = pack[Vocabulary].stop_words
    return {stem(each.key, pack) for each in among if not each.kind and each.key.isalpha() and each.key not in stop}


def unpaused(among: Sequence[Token]) -> list[Token]:
    return [token for token in among if token.key not in _PAUSES]


def _without_courtesy(text: str, known: VerifierGrammar) -> str:
    while text and (opening := known.courtesy.match(text)):
        text = text[opening.end() :]
    rest, comma, last = text.rpartition(", ")
    return rest if comma and known.courtesy.fullmatch(last) else text
