"""Changing one part of an email address, a phone number or a name: "Smyth, not Smith", "it ends in 646"."""

import re
from difflib import SequenceMatcher
from typing import Any

from support_agent.core.values import EmailAddress, PhoneNumber
from support_agent.interpret.places import ChoosingWords
from support_agent.language.negation import affirmed, negations
from support_agent.language.pack import Pack
from support_agent.language.text import Span, fold
from support_agent.language.values import Setting, find
from support_agent.language.vocabulary import Vocabulary

_PIECE = re.compile(r"(?<![\w.@])[@.]?\w+(?:[.'’+-]\w+)*(?![\w@])")
_PART = re.compile(r"[^\W_]+")
_LONGEST, _ALIKE = 200, 0.7


def respelled(kind: Any, old: str, text: str, setting: Setting, *, beside_a_name: bool) -> tuple[str, ...]:
    """The whole value with that part changed, if only one part can be meant."""
    pack = setting.pack
    if len(text) > _LONGEST:
        return ()
    denied = [piece for each in negations(text, pack) for piece in _pieces(text[slice(*each.scope)], pack)]
    given = _pieces(affirmed(text, pack), pack)
    if kind is EmailAddress and beside_a_name:  # then a plain word is more likely the name's
        given = [piece for piece in given if "." in piece]
    edits = _of_digits(old, given, denied, fold(text), pack) if kind is PhoneNumber else _of_words(old, given, denied)
    if len(edits) != 1:
        return ()
    (start, end), piece = edits[0]
    new = old[:start] + (piece.capitalize() if piece.islower() and old[start:end].istitle() else piece) + old[end:]
    whole = (one for one in find(kind, new, setting._replace(expected=True)) if one[:2] == (0, len(new)))
    return next((one.candidates for one in whole if one.candidates != (old,)), ())


def _pieces(text: str, pack: Pack) -> list[str]:
    ordinary = pack[Vocabulary].everyday | pack[Vocabulary].stop_words
    return [piece for piece in _PIECE.findall(text) if fold(piece) not in ordinary and not fold(piece).endswith("'s")]


def _of_digits(old: str, given: list[str], denied: list[str], folded: str, pack: Pack) -> list[tuple[Span, str]]:
    if ending := pack[ChoosingWords].ending.search(affirmed(folded, pack)):
        return [((len(old) - len(ending[1]), len(old)), ending[1])]
    places = [(at, at + len(each)) for each in denied for at in range(len(old)) if old.startswith(each, at)]
    return [(place, piece) for place in places for piece in given if piece.isdigit()]


def _of_words(old: str, given: list[str], denied: list[str]) -> list[tuple[Span, str]]:
    """A new piece takes the place of the one that is denied, or else of the one that it is most like."""
    if "@" in old and (ends := [piece for piece in given if piece[0] in "@."]):
        return [((old.index(piece[0], old.index("@")), len(old)), piece) for piece in ends]
    parts = [part.span() for part in _PART.finditer(old)]
    runs = {(start, end): old[start:end].casefold() for start, _ in parts for _, end in parts if start < end}
    wrong = {span: run for span, run in runs.items() if run in map(str.casefold, denied)}
    new = [piece for piece in given if piece.casefold() not in runs.values() and "@" not in piece]
    likeness = {
        (span, piece): SequenceMatcher(None, run, piece.casefold()).ratio()
        for span, run in (wrong or runs).items()
        for piece in new
    }
    least = max([*likeness.values(), 0 if wrong and len(new) == 1 else _ALIKE])
    return [edit for edit, ratio in likeness.items() if ratio >= least]
