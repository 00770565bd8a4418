"""Where a request's words point when they match none of a slot's choices."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import takewhile
from typing import Literal

from support_agent.core.values import DateRange
from support_agent.interpret.grammar import Thing
from support_agent.interpret.labels import calendar_words
from support_agent.interpret.places import ChoosingWords
from support_agent.interpret.routing import Router
from support_agent.language.negation import affirmed, negations
from support_agent.language.redaction import has_removed
from support_agent.language.text import blanked, fold
from support_agent.language.thesaurus import thesaurus
from support_agent.language.values import Setting, find
from support_agent.language.values.found import ANY_TIME

Pointing = Literal["back", "elsewhere", "unknown"]
"""At the record under discussion, if at any; at some other; or at a thing that may be no record at all."""

_SOME_CODE = re.compile(r"#\w|\b[a-z]{1,5}-?\d{4,}\b")
_CODE_FIRST = re.compile(r"\w+ [^\s\d@]*[\d@]")


class Pointer:
    """For one slot of one intent."""

    def __init__(self, router: Router, intent: str, slot: str) -> None:
        self._router = router
        self._grammar, self._lexicon = grammar, lexicon = router.grammar, router.lexicon
        profile, self._words = router.profiles[intent], router.pack[ChoosingWords]
        self._writes, self._reader, noun = profile.writes, profile.reader(slot), profile.reader(slot).noun
        self._takes_a_value = self._reader is profile.record_slot and len(profile.slots) > 1
        self._others = {s for other in profile.slots if not other.names_a_record for s in lexicon.stems(other.noun)}
        takers = [p for p in router.profiles.values() if any(reader.slot.name == slot for reader in p.slots)]
        usual = lexicon.stems(" ".join(grammar.plain_modifiers))
        self._familiar = lexicon.everyday.union(lexicon.nouns, usual, *(lexicon.of_intent[p.name] for p in takers))
        self.may_ask_to_keep = any(self._words.kept.search(affirmed(fold(e), router.pack)) for e in profile.examples)
        """As "keep my locker for another month" does."""
        self._own_words = lexicon.of_intent[intent] - lexicon.everyday - self._others
        self._fields = {s for p in takers for field in p.shows for s in lexicon.stems(field.name.replace("_", " "))}
        self._heads = {*lexicon.stems(noun)[-1:], *(word for name, word in lexicon.record_words if name == slot)}
        nouns = "|".join(map(re.escape, [noun, *grammar.any_thing]))
        self._any = re.compile(rf"\b(?:{grammar.indefinite.pattern}|{grammar.other.pattern}) (?:\w+ )?(?:{nouns})s?\b")

    def head(self, thing: Thing) -> int | None:
        """Where "order" or "one" stands in its name."""
        if thing.name[-1] in self._grammar.any_thing and not self._heads.isdisjoint(self._stems(thing.name[:-1])):
            return len(thing.name) - 1  # "the refunded one", though a refund is a record too
        for at, word in enumerate(thing.name):
            if word in self._grammar.any_thing or " ".join(self._stems([word])) in self._heads:
                return at
        last = "".join(self._lexicon.stems(thing.name[-1]))  # a "session" may be an appointment
        is_alike = len(thing.name) > 1 and self._heads.intersection(thesaurus(self._lexicon.pack).synonyms(last))
        is_dated = last in self._own_words and self._is_a_day(thing.name[0])  # "tonight's class"
        return len(thing.name) - 1 if (is_alike and last in self._familiar) or (is_dated and thing.name[1:]) else None

    def things(self, folded: str) -> list[Thing]:
        """With the records that have an owner in place of an article: "tomorrow's visit"."""
        return [*self._grammar.things(folded), *filter(self.head, self._owned(folded))]

    def _owned(self, folded: str) -> list[Thing]:
        found = self._words.owned.finditer(folded)
        return [Thing(tuple("".join(each.groups()).split()), "", "", *each.span()) for each in found]

    def naming(self, folded: str) -> str:
        """Without what is asked of the record ("is it paid?") or wanted for it ("to Friday"), which doesn't name it."""
        opening, spans = self._grammar.opening(folded), []
        if (asked := self._words.asked_state.match(opening)) and self._heads.isdisjoint(self._stems([asked["state"]])):
            spans.append((len(folded) - len(opening) + asked.start("state"), len(folded)))
        if self._takes_a_value and (values := list(self._words.new_value.finditer(folded))):
            named = min((t.start for t in self.things(folded) if self.head(t) is not None), default=len(folded))
            values = [value for value in values if value.start() > named or _CODE_FIRST.match(value[0])]
            spans += [value.span() for value in values if self._reader.is_reference or self._is_a_day(value[0])]
        return blanked(folded, spans, " ") if spans else folded

    def wanted(self, folded: str) -> Iterator[str]:
        """The stems of what a thing is to become: "change my plan to Pro"."""
        for value in self._words.new_value.findall(folded) if self._writes else ():
            yield from takewhile(lambda word: word not in self._lexicon.everyday, self._lexicon.stems(value)[1:])

    def descriptions(self, folded: str) -> Iterator[str]:
        """The words that describe a record. "Was my order refunded?" has none."""
        things, known = self.things(folded), self._words
        for thing, following in zip(things, [*things[1:], None], strict=False):
            if (head := self.head(thing)) is None:
                is_among = thing.tail and following and self.head(following) is not None
                ranks = (known.most, known.least, known.newest, known.oldest, known.soonest)
                if is_among and any(rank.fullmatch(thing.name[-1]) for rank in ranks):  # "the later of my visits"
                    yield " ".join(thing.name)
            else:
                after = thing.name[head + 1 :]
                goes_on = thing.tail or len(after) > 1 or not self._lexicon.known.issuperset(self._stems(after))
                is_cut_short = len(after) > 1 and self._grammar.describes.match(after[0])  # "… sent over a week ago"
                tail = folded[thing.end : thing.end + 100] if is_cut_short else thing.tail
                if head or goes_on:
                    yield f"{thing.determiner} {' '.join(thing.name[: None if goes_on else head + 1])} {tail}"

    def pointing(self, phrase: str, context: Sequence[str] = (), *, correcting: bool = False) -> Pointing:
        grammar, folded = self._grammar, fold(phrase)[:2000]
        if has_removed(phrase) or _SOME_CODE.search(folded):  # either may be a reference
            return "elsewhere"
        things = self.things(folded)
        modifiers = [thing.name[:head] for thing in things if (head := self.head(thing)) is not None]
        if any(not self._familiar.issuperset(self._stems(m)) or grammar.other.search(" ".join(m)) for m in modifiers):
            return "elsewhere"
        if modifiers:
            return "elsewhere" if any(self._has_a_name(thing, phrase) for thing in things) else "back"
        pronoun = grammar.pronoun.search(folded)
        if not pronoun and (self._any.search(folded) or grammar.something.search(folded)):
            return "elsewhere"
        if (strange := next(filter(self._is_strange, [*things, *self._owned(folded)]), None)) is None:
            return "unknown" if self._writes and context and self._is_about_a_stranger(context[0]) else "back"
        if pronoun and pronoun.start() < strange.start:
            return "back"
        opening = grammar.opening(folded)
        asks = grammar.asks.match(opening) or grammar.wants.search(folded) or self._lexicon.gives_an_order(opening)
        return (
            "unknown" if asks or correcting or (strange.determiner in grammar.possessives and not pronoun) else "back"
        )

    def _is_about_a_stranger(self, clause: str) -> bool:
        """Its object is unfamiliar, or its subject is and fails at something. A pronoun after it would mean that."""
        opening = self._grammar.opening(fold(clause))
        fails = negations(opening, self._lexicon.pack)
        things = [t for t in self._grammar.things(opening) if (t.start or fails) and self.head(t) is None]
        stems = self._lexicon.stems(opening)
        got = next((stems[at + 1 :] for at, word in enumerate(stems) if word in self._heads), [])  # "I ordered a rug"
        is_another = got[1:] and self._grammar.indefinite.fullmatch(got[0]) and got[1] not in self._familiar
        return not self._grammar.pronoun.search(opening) and bool(is_another or any(map(self._is_strange, things)))

    def _has_a_name(self, thing: Thing, phrase: str) -> bool:
        """It is told by a proper name that no choice has: "my booking in Perth"."""
        names = set(self._lexicon.stems(fold(" ".join(self._grammar.proper_name.findall(phrase[:2000])))))
        told_by = set(self._lexicon.stems(thing.tail)[:3]) - self._familiar - calendar_words(self._lexicon.pack)
        return not self._takes_a_value and self.head(thing) is not None and bool(names & told_by)

    def _is_strange(self, thing: Thing) -> bool:
        name = self._stems(thing.name)
        if self._others.intersection(name[1:]) or self._is_a_day(f"{thing.determiner} {thing.name[0]}"):
            return False  # it tells of a value: "my spending cap £50", "this afternoon"
        if not self._writes and any(cue.fullmatch(thing.name[-1]) for cue in self._grammar.asks_for.values()):
            return False  # "the price" is a field
        return not self._familiar.issuperset(name) and (self._writes or self._fields.isdisjoint(name))

    def _is_a_day(self, text: str) -> bool:
        return any(found.marked for found in find(DateRange, text, Setting(ANY_TIME, pack=self._lexicon.pack)))

    def _stems(self, name: Sequence[str]) -> list[str]:
        """Of the words as they were meant, since a mistyped one is no stranger."""
        stems = self._lexicon.stems
        return [each for word in name for each in (word.isalpha() and self._router.glossary.meant(word)) or stems(word)]


pointer = lru_cache(maxsize=1024)(Pointer)
