"""Which of some phrases a text says, in any inflection: "not arrive" is in "it still hasn't even arrived"."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from support_agent.language.negation import negates, negations
from support_agent.language.pack import AnyCase, Pack, Section, Words
from support_agent.language.text import WORD, fold
from support_agent.language.vocabulary import Vocabulary, stem

_NOT = "¬"
_MOST_SKIPPED = 2


class PhraseWords(Section):
    file = "stating"

    supposing: AnyCase
    taken_as_given: Words


class _Token(NamedTuple):
    stem: str
    is_cue: bool
    is_slight: bool
    """It may stand between two words of a phrase."""
    is_stated: bool
    """It is neither denied nor merely supposed."""
    is_given: bool
    """It is under a negation that doesn't deny it."""

    def fits(self, word: str) -> bool:
        return self.is_cue if word == _NOT else self.stem == word


class Phrases:
    def __init__(self, phrases: Mapping[str, Sequence[str]], pack: Pack) -> None:
        """Any negation in a phrase stands for any other."""
        self._pack = pack
        self._by_first_word: dict[str, list[tuple[str, list[str]]]] = {}
        for name, texts in phrases.items():
            for said in filter(None, (WORD.findall(fold(text)) for text in texts)):
                first, *rest = (_NOT if len(said) > 1 and negates(word, pack) else stem(word, pack) for word in said)
                self._by_first_word.setdefault(first, []).append((name, rest))
        self._rests = {first: {frozenset(rest) for _, rest in found} for first, found in self._by_first_word.items()}

    def said_in(self, text: str) -> list[str]:
        """The names of the phrases, in the order that they were said. Where two overlap, the longer counts."""
        folded, names = fold(text), dict[str, None]()
        if not self._may_be_in(folded):
            return []
        tokens, position = list(self._tokens(folded)), 0
        while position < len(tokens):
            position, name = max(self._matches(tokens, position), default=(position + 1, ""))
            names[name] = None
        return list(filter(None, names))

    def _may_be_in(self, folded: str) -> bool:
        said = {stem(word, self._pack) for word in WORD.findall(folded)}
        return self._has_the_words({*said, _NOT}) and (self._has_the_words(said) or bool(negations(folded, self._pack)))

    def _has_the_words(self, said: set[str]) -> bool:
        return any(any(map(said.issuperset, self._rests[first])) for first in said & self._rests.keys())

    def _tokens(self, folded: str) -> Iterator[_Token]:
        pack, known, vocabulary = self._pack, self._pack[PhraseWords], self._pack[Vocabulary]
        denials = negations(folded, pack)
        cues = {start for (start, _), _ in denials}
        denied = {at for _, scope in denials for at in range(*scope)}
        supposed = {at for match in known.supposing.finditer(folded) for at in range(*match.span())}
        previous = ""
        for match in WORD.finditer(folded):
            word, at = match[0], match.start()
            is_slight = vocabulary.is_ordinary(word) and at not in cues
            is_stated = at not in supposed and at not in denied
            is_given = at in denied and previous in known.taken_as_given
            yield _Token(stem(word, pack), at in cues, is_slight, is_stated, is_given)
            previous = word

    def _matches(self, tokens: list[_Token], start: int) -> Iterator[tuple[int, str]]:
        first = tokens[start]
        denies = first.is_cue and any(not token.is_stated for token in tokens[start + 1 : start + 2])
        for word in ([first.stem, _NOT] if denies else [first.stem]) if first.is_stated or first.is_given else ():
            for name, rest in self._by_first_word.get(word, ()):
                if end := _end_of(rest, tokens, start + 1):
                    yield end, name


def _end_of(words: list[str], tokens: list[_Token], position: int) -> int | None:
    for word in words:
        for at, token in enumerate(tokens[position : position + _MOST_SKIPPED + 1], position):
            if token.fits(word):
                position = at + 1
                break
            if not token.is_slight:
                return None
        else:
            return None
    return position
