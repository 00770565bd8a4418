"""Matching a customer's words to the labels of a slot's choices."""

import re
from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

from babel import Locale
from rapidfuzz import process
from rapidfuzz.distance import OSA, Postfix, Prefix

from support_agent.core.values import DateRange
from support_agent.dialogue.interpreter import Option
from support_agent.interpret.grammar import Grammar
from support_agent.interpret.places import ChoosingWords
from support_agent.language.pack import ENGLISH, Pack
from support_agent.language.text import fold, unaccented, words
from support_agent.language.thesaurus import thesaurus
from support_agent.language.vocabulary import Vocabulary, stem

_ARTICLE = re.compile(r"(?<![\w-])\w (?=\w)")
_MOST_NAMED, _MOST_COMPARED = 20, 200


class Label(NamedTuple):
    words: tuple[str, ...]
    name: frozenset[str]
    """Its words outside brackets."""
    nouns: frozenset[str]
    """The last word of each thing that it names."""


def stems(text: str, pack: Pack = ENGLISH) -> tuple[str, ...]:
    """A word of one letter is dropped where it may be an article, but "brand A" and "USB-A" keep theirs."""
    filler, stop_words = pack[ChoosingWords].filler, pack[Vocabulary].function_words
    folded = _ARTICLE.sub(lambda letter: "" if letter[0][0] in stop_words else letter[0], unaccented(fold(text)))
    return tuple(stem(word.removesuffix("'s"), pack) for word in words(folded) if word not in filler)


def label_of(option: Option, pack: Pack = ENGLISH) -> Label:
    return _label(option.label, option.other_words, pack)


@lru_cache(maxsize=16384)
def _label(label: str, other_words: str, pack: Pack) -> Label:
    name = f"{label.partition('(')[0]}, {other_words}"
    breaks = "|".join(pack[ChoosingWords].filler)
    parts = [stems(part, pack) for part in re.split(rf",| (?:{breaks}) ", name)]
    last_words = [[word for word in part if not word.isdigit()][-1:] or part[-1:] for part in parts]
    nouns = frozenset(word for last in last_words for word in last)
    return Label(stems(f"{label}, {other_words}", pack), frozenset(stems(name, pack)), nouns)


def best_by_label(
    folded: str,
    options: Sequence[Option],
    pack: Pack,
    *,
    answering: bool,
    ignored: Collection[str] = (),
    familiar: Collection[str] | None = None,
) -> list[Option]:
    """Those that share the most with it. Unprompted, a lone word counts only where it names a thing.

    Given the agent's `familiar` words, any other may stand for one that means the same.
    """
    tokens = tuple(_months(pack).get(word, word) for word in stems(folded, pack))
    named = tokens if answering else stems(" ".join(" ".join(t.name) for t in pack[Grammar].things(folded)), pack)
    tokens, named = (tuple(word for word in each if word not in ignored) for each in (tokens, named))

    if best := _top(tokens, options, pack, set(named)):
        return best
    if not answering and (best := _top(tokens, options, pack, _names(tokens, options, pack))):
        return best
    strange = [word for word in named if familiar is not None and word not in familiar]
    misspelt = [word for word in tokens if familiar and word not in familiar and _is_no_word(word, pack)]
    near = _near([*named, *misspelt], options, pack) or _alike(strange, options, pack)
    return _top(near, options, pack, set(near))


def said_outright(folded: str, options: Sequence[Option]) -> list[Option]:
    """Those with a phrase that it has word for word. Even an article may tell them apart: "a month"."""
    said = f" {' '.join(words(folded))} "
    phrases = ((option, phrase) for option in options for phrase in (option.label, *option.other_words.split(",")))
    found = {id(option): option for option, phrase in phrases if f" {' '.join(words(fold(phrase)))} " in said}
    return list(found.values())


def _alike(tokens: Sequence[str], options: Sequence[Option], pack: Pack) -> list[str]:
    """The nouns of labels that mean the same as these: "coat" for a jacket."""
    if not (tokens := [token for token in tokens[:20] if token not in pack[Vocabulary].small]):
        return []
    senses = thesaurus(pack).senses_in(tokens)
    labels = [label_of(option, pack) for option in options[:_MOST_COMPARED]] if senses else []
    return [
        noun for label in labels if senses & thesaurus(pack).senses_in(label.words, label.nouns) for noun in label.nouns
    ]


def _names(tokens: Sequence[str], options: Sequence[Option], pack: Pack) -> set[str]:
    """A month, or a word that isn't of the language, names a thing wherever it stands."""
    shared = {word for option in options for word in label_of(option, pack).words}.intersection(tokens)
    shared = {word for word in shared if word.isalpha() and word not in pack[Vocabulary].small}
    return {word for word in shared if word in calendar_words(pack) or _is_no_word(word, pack)}


def _is_no_word(word: str, pack: Pack) -> bool:
    return bool(thesaurus(pack)) and word not in thesaurus(pack)


@lru_cache
def _months(pack: Pack) -> dict[str, str]:
    """By their short forms."""
    names = Locale(pack[Vocabulary].language).months["format"]
    pairs = ((stems(names["abbreviated"][month], pack), stems(name, pack)) for month, name in names["wide"].items())
    return {short[0]: name[0] for short, name in pairs if short and name}


def month_of(span: DateRange, pack: Pack) -> str:
    """Its word in a label, if the span is one whole month."""
    name = Locale(pack[Vocabulary].language).months["format"]["wide"][span.start.month]
    return "".join(stems(name, pack)) if span.start.day == 1 and 27 <= (span.end - span.start).days <= 30 else ""


@lru_cache
def calendar_words(pack: Pack) -> frozenset[str]:
    locale = Locale(pack[Vocabulary].language)
    names = [*locale.months["format"]["wide"].values(), *locale.days["format"]["wide"].values()]
    return frozenset(stems(" ".join(names), pack))


def bounds_in(folded: str, pack: Pack) -> frozenset[str]:
    """The months and weekdays that only bound a time: the bill "before June" isn't June's."""
    bounds = [*pack[ChoosingWords].earlier_than.findall(folded), *pack[ChoosingWords].later_than.findall(folded)]
    return calendar_words(pack).intersection(stems(" ".join(bounds), pack))


def with_initials(folded: str, options: Sequence[Option], pack: Pack) -> str:
    """With a label's short form in place of the words that it stands for, as "XL" does for "extra large"."""
    known = {word for option in options for word in label_of(option, pack).words}
    if not any(len(word) <= 3 and word.isalpha() for word in known):
        return folded
    everyday, initials = pack[Vocabulary].everyday | pack[Vocabulary].stop_words, pack[ChoosingWords].initials
    for is_strange, group in groupby(words(folded[:300]), lambda w: w not in everyday and stem(w, pack) not in known):
        run = list(group)
        if is_strange and (short := "".join(initials.get(word, word[0]) for word in run)) in known and short.isalpha():
            folded = re.sub(r"\b" + r"\W+".join(map(re.escape, run)) + r"\b", short, folded)
    return folded


def _top(tokens: Sequence[str], options: Sequence[Option], pack: Pack, named: set[str]) -> list[Option]:
    pairs = set(pairwise(tokens))
    said = {*tokens, *map("".join, pairs)}
    best: list[Option] = []
    most = (0, False, 0, False)
    for option in options if said else ():
        label = label_of(option, pack)
        shared = said.intersection(label.words)
        # "Running late" isn't the running shoes.
        if shared and (shared & named or shared & label.nouns or len(shared & label.name) > 1):
            in_order = len(pairs.intersection(pairwise(label.words)))
            score = (len(shared), bool(shared & named), in_order, shared.issuperset(label.words))
            if score > most:
                best, most = [], score
            if score == most:
                best.append(option)
    return best


def _near(tokens: Sequence[str], options: Sequence[Option], pack: Pack) -> list[str]:
    """The label words that are one slip of the fingers from these, or a compound with the same half."""
    everyday = pack[Vocabulary].everyday
    long_enough = [token for token in tokens[:50] if len(token) >= 4 and token.isalpha() and token not in everyday]
    known = sorted({word for o in options for word in label_of(o, pack).words if len(word) >= 4}) if long_enough else []
    near = []
    for token in long_enough:
        slip = process.extractOne(token, known, scorer=OSA.distance, score_cutoff=1)
        if slip and max(len(token), len(slip[0])) >= 5:
            near.append(slip[0])
        else:
            near += [word for word in known if _shares_a_half(token, word)]
    return near


def _shares_a_half(said: str, known: str) -> bool:
    shared = max(Prefix.similarity(said, known), Postfix.similarity(said, known))
    return len(known) >= 7 and shared >= 4 and 2 * shared >= len(said) and shared >= 0.44 * len(known)


def replacement(text: str, subject: Option, subjects: Sequence[Option], options: Sequence[Option], pack: Pack) -> str:
    """What "swap the shirt for a blue one and the mug for a red one" says about the subject's replacement."""
    known, nouns_of = pack[ChoosingWords], [_label(option.label, "", pack).nouns for option in subjects]
    own, nouns = _label(subject.label, "", pack).nouns, frozenset().union(*nouns_of)
    if sum(bool(own & each) for each in nouns_of) > 1:
        return ""
    about_it = len(subjects) == 1
    said: list[str] = []
    for piece in known.list_break.split(fold(text), maxsplit=_MOST_NAMED):
        if named := nouns.intersection(stems(piece, pack)):
            about_it, noun = bool(named & own), min(named, key=lambda each: piece.find(each[:-1]))
            piece = piece[max(0, piece.find(noun[:-1])) :]
        if about_it and (named or not said):
            said += known.replaced_by.split(piece, maxsplit=1)[1:]
        elif about_it and any(
            set(stems(with_initials(piece, options, pack), pack)) & {*label_of(o, pack).words} for o in options
        ):
            said.append(piece)
    return ",".join(said)
