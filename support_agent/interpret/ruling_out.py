"""The choices that a customer turns down: "not the boots", "anything but Team"."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from support_agent.dialogue.interpreter import Option, SlotView
from support_agent.dialogue.resolving import with_values
from support_agent.interpret.grammar import Grammar, Thing
from support_agent.interpret.labels import best_by_label, stems
from support_agent.interpret.places import ChoosingWords
from support_agent.interpret.slots import SlotReader
from support_agent.language.negation import Negation, NegationWords, affirmed, negations, second_thought
from support_agent.language.pack import Pack
from support_agent.language.text import WORD, Span, blanked, fold, words

_MOST, _BRIEF = 20, 3
_CLAUSE_END = re.compile("[,;.!?]")
_ARTICLE = re.compile(r"^\w (?=\w\w)")

Described = Callable[[str, Sequence[Option], bool], list[Option] | None]


def on_second_thoughts(folded: str, options: Sequence[Option], reader: SlotReader, pack: Pack) -> str | None:
    """The words that name a choice in place of the one before them: "the lamp, no sorry, the mat"."""
    if reader.slot.many or not (cue := second_thought(folded, pack)):
        return None
    instead = _CLAUSE_END.split(affirmed(folded[cue[1] :], pack))[0]
    names_one = reader.mentions(instead) or best_by_label(instead, options, pack, answering=True)
    return instead if names_one and len(words(instead)) <= _BRIEF else None


def ruling_out(
    folded: str,
    options: Sequence[Option],
    reader: SlotReader,
    view: SlotView,
    pack: Pack,
    described: Described,
    *,
    keeping: bool,
) -> tuple[str, Sequence[Option]]:
    """The words and the choices that are left. With `keeping`, a record that is to be kept is turned down."""
    spans = list(_set_aside(folded, reader, view, pack, keeping=keeping))
    spans += filter(None, (_turned_down(folded, one, options, reader, pack) for one in negations(folded, pack)[:_MOST]))
    ruled_out: set[int] = set()
    for start, end in [part for span in spans[:_MOST] for part in _alternatives(folded, span, pack)][:_MOST]:
        named = best_by_label(text := folded[start:end], options, pack, answering=True)
        named = named or [option for option in options if str(option.value).casefold() in text.split()]
        named = named or (_denied(text, options, described, pack) if reader.names_a_record else [])
        if not named and reader.names_a_record and pack[Grammar].pronoun.search(text):
            named = with_values(options, view.current)
        ruled_out.update(map(id, named))
        folded = f"{folded[:start]}{' ' * (end - start)}{folded[end:]}" if named else folded
    return folded, [option for option in options if id(option) not in ruled_out] if ruled_out else options


def _set_aside(folded: str, reader: SlotReader, view: SlotView, pack: Pack, *, keeping: bool) -> Iterator[Span]:
    """What is turned down with no negation before it."""
    known, grammar = pack[ChoosingWords], pack[Grammar]
    if not (reader.is_remembered and reader.is_reference):
        yield from (found.span() for found in known.left_behind.finditer(folded))
    if not reader.is_remembered:
        if reader.names_a_record:  # "Team is no good". A fixed choice may be the very thing that doesn't work.
            cues = pack[NegationWords].turns_down.finditer(folded)
            yield from ((folded.rfind(",", 0, cue.start()) + 1, cue.start()) for cue in cues)
        return
    if keeping:
        yield from (found.span() for found in known.kept.finditer(affirmed(folded, pack)))
    if view.correcting:  # "no, leave the rug"
        things = grammar.things(folded)
        yield from ((t.start, t.end) for t in things if grammar.keeping.intersection(folded[: t.start].split()[-1:]))
    other = known.other.search(folded)  # "I like the rug, it's the other one"
    if other and grammar.any_thing.intersection(words(folded[other.end() :])[:1]):
        yield from ((thing.start, thing.end) for thing in grammar.things(folded[: other.start()])[:1] if not thing.tail)


def _alternatives(folded: str, span: Span, pack: Pack) -> list[Span]:
    cuts = [word.start() for word in WORD.finditer(folded, *span) if word[0] in pack[ChoosingWords].either]
    return list(pairwise([span[0], *cuts, span[1]]))


def _denied(text: str, options: Sequence[Option], described: Described, pack: Pack) -> list[Option]:
    """Those that fit what it denies. A denied status is left to be read as one: "hasn't shipped" may be an alias."""
    what = blanked(text, [negation.cue for negation in negations(text, pack)[:1]], " ")
    fitting = described(what, options, True) or []
    is_a_status = fitting and not pack[Grammar].things(text) and described(text, fitting[:1], True) == []
    return [] if is_a_status else fitting


def _turned_down(
    folded: str, negation: Negation, options: Sequence[Option], reader: SlotReader, pack: Pack
) -> Span | None:
    """Not every negation does that: "I haven't had my boots" and "it won't sync" only tell of something."""
    (start, cue_end), (scope_start, end) = negation
    scope, grammar = folded[scope_start:end], pack[Grammar]
    if negation.looks_back:
        return negation.span
    if not reader.is_remembered and _is_a_choice_itself(scope, options, pack):
        return None
    is_unwanted = any(found.start() <= start < found.end() for found in grammar.declining.finditer(folded[: end + 1]))
    if reader.takes_yes_or_no or (is_unwanted and not reader.is_remembered):
        return start, end
    things, first = (
        grammar.things(scope),
        "".join(words(scope if reader.is_remembered else _ARTICLE.sub("", scope))[:1]),
    )
    describes = reader.is_remembered and any(thing.tail and thing.end <= start for thing in grammar.things(folded))
    if describes and not things:  # "the one that I haven't paid"
        return start, end if first in pack[ChoosingWords].filler else scope_start + len(first)
    if grammar.negated_verb.search(folded[max(0, start - 6) : cue_end]) and not grammar.means.match(scope):
        return None
    if things and grammar.means.match(scope):
        return start, scope_start + things[0].end
    if things and scope[: things[0].start].strip() in ("", *pack[ChoosingWords].filler):
        return start, end if things[0].tail and reader.names_a_record else scope_start + _joined(scope, things, pack)
    if reader.is_remembered and grammar.lacking.search(folded[max(0, start - 12) : cue_end]):
        return None
    is_a_verb = grammar.describes.match(first) and all(fold(option.label) != first for option in options)
    is_a_reference = reader.is_reference and any(map(str.isdigit, scope[:12]))
    is_owned = reader.is_remembered and pack[ChoosingWords].owned.match(scope)
    is_named = is_a_reference or is_owned or (not is_a_verb and best_by_label(first, options, pack, answering=True))
    return (start, end) if is_named or first in grammar.demonstratives else None


def _joined(scope: str, things: list[Thing], pack: Pack) -> int:
    """Where a run of things ends, since "not the lamp or the mat" denies both."""
    end = things[0].end
    for thing in things[1:]:
        if scope[end : thing.start].strip() not in pack[ChoosingWords].either:
            break
        end = thing.end
    return end


def _is_a_choice_itself(scope: str, options: Sequence[Option], pack: Pack) -> bool:
    """As "not working" may be."""
    said = set(stems(scope, pack))
    phrases = (fold(phrase) for option in options for phrase in (option.label, *option.other_words.split(",")))
    return any(negations(phrase, pack) and said.intersection(stems(phrase, pack)[1:]) for phrase in phrases)
