"""Which of a slot's choices a customer means: by place, reference, label, description or meaning."""

import re
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from functools import cached_property

import numpy as np

from support_agent.core.embedder import unit_rows
from support_agent.dialogue.interpreter import Choice, Option, SlotView
from support_agent.dialogue.resolving import with_values
from support_agent.interpret.describing import Describer
from support_agent.interpret.fields import KnownFields
from support_agent.interpret.labels import (
    best_by_label,
    bounds_in,
    calendar_words,
    label_of,
    said_outright,
    stems,
    with_initials,
)
from support_agent.interpret.mood import mood_of
from support_agent.interpret.places import ChoosingWords, named_place, places
from support_agent.interpret.pointing import pointer
from support_agent.interpret.routing import Router
from support_agent.interpret.ruling_out import on_second_thoughts, ruling_out
from support_agent.language.consent import is_plain_yes
from support_agent.language.negation import affirmed, negates
from support_agent.language.text import fold, words
from support_agent.language.thesaurus import thesaurus
from support_agent.language.values import Setting

_MOST_NAMED = 20
_LONGEST = 2000
_MOST_EMBEDDED = 200
_CODE_SIGN = re.compile(r"[\d@]")
_CONTACT = re.compile(r"[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+|\d+(?: \d+)+")
_ALIKE, _FAINTLY_ALIKE, _CLEAR_LEAD, _TOO_CLOSE = 0.52, 0.4, 0.2, 0.08


class Chooser:
    """For one phrase, and the options that it chooses among."""

    def __init__(self, router: Router, view: SlotView, phrase: str, options: Sequence[Option]) -> None:
        self._router, self._view, self._pack, self._phrase, self._options = router, view, router.pack, phrase, options
        self._grammar, self._lexicon, self._words = router.grammar, router.lexicon, router.pack[ChoosingWords]
        self._profile, self._pointer = router.profiles[view.intent], pointer(router, view.intent, view.slot)
        self._reader = self._profile.reader(view.slot)
        self._slot = self._reader.slot

    def choose(self) -> Choice:
        view, phrase, options, folded = self._view, self._phrase, self._options, fold(self._phrase)[:_LONGEST]
        listed = with_values(options, list(view.shown))
        if by_place := self._by_place(folded, listed) if listed else self._by_ordinal(folded, options):
            return by_place
        if 1 < len(listed) < len(options) and (narrowed := self._by_words(phrase, listed, answering=True)).chosen:
            fitting = best_by_label(affirmed(folded, self._pack), options, self._pack, answering=True)
            if not fitting or any(option in fitting for option in narrowed.chosen):  # or else it names an unlisted one
                return narrowed
        for clause in view.context[:2] if self._reader.is_remembered else ():  # "… It isn't the lamp."
            options = self._left(fold(clause), options, replace(view, current=None))[1] or options
        choice = self._by_words(phrase, options, answering=view.answering)
        is_settled = choice.unknown_reference or (choice.chosen and not with_values(choice.chosen, view.current))
        if view.correcting and not (is_settled or self._slot.many or self._slot.each):
            choice = self._in_its_place(folded, options) or choice
        if view.context and not choice.chosen:
            if self._words.other.search(folded):  # other than what?
                return self._by_words(" , ".join([*view.context, phrase]), options, answering=True)
            typed = {mention.value for clause in view.context for mention in self._reader.mentions(clause)}
            if len(named := [option for option in choice.tied if str(option.value) in typed]) == 1:
                return Choice(named)
            points_back = not self._reader.is_remembered or self._pointer.pointing(phrase) == "back"
            if not (choice.tied or choice.unknown_reference) and points_back:
                choice = self._from_context(folded, options)
        if options is not self._options and choice == Choice():
            return Choice(tied=options)
        if view.answering and choice.tied and (among := [option for option in listed if option in choice.tied]):
            return _only(among)
        return choice

    def _left(self, folded: str, options: Sequence[Option], view: SlotView) -> tuple[str, Sequence[Option]]:
        return ruling_out(folded, options, self._reader, view, self._pack, self._described, keeping=self._keeping)

    @cached_property
    def _keeping(self) -> bool:
        """Whether a record that is to be kept is turned down. Not if a pronoun may mean it."""
        if not self._profile.writes or self._pointer.may_ask_to_keep:
            return False
        return not self._grammar.pronoun.search(fold(" ".join([self._phrase, *self._view.context[:2]])[:_LONGEST]))

    def _in_its_place(self, folded: str, options: Sequence[Option]) -> Choice | None:
        """In a correction, any word that only another choice has will name that one."""
        kept, left = self._left(folded, options, self._view)
        current = [word for o in with_values(options, self._view.current) for word in label_of(o, self._pack).words]
        current += stems(mood_of(folded, self._lexicon).verb, self._pack)
        ignored = self._lexicon.everyday.union(current, self._lexicon.keys.get(self._profile.name, ()))
        named = best_by_label(kept, left, self._pack, answering=True, ignored=ignored)
        return _only(named) if named else None

    def _by_place(self, folded: str, listed: list[Option]) -> Choice | None:
        said = words(folded)
        if exact := [option for option in listed if option.label.isdigit() and option.label in said]:
            return Choice(exact) if self._slot.many else _only(exact)  # "4" among sizes is no position
        if chosen := places(folded, len(listed), self._pack):
            return Choice([listed[place] for place in chosen])
        if self._slot.many or not (named := named_place(folded, len(listed), self._pack)):
            return None
        option, also = listed[named[0]], best_by_label(named[1], listed, self._pack, answering=True)
        return Choice([option]) if not also or option in also else Choice(tied=[option, *also])

    def _by_ordinal(self, folded: str, options: Sequence[Option]) -> Choice | None:
        """ "The second one" follows a reply that listed them. "The first one" may as well be the oldest."""
        if self._view.current or self._slot.order_by or not self._reader.is_remembered:
            return None
        if self._grammar.any_thing.isdisjoint(words(folded)):
            return None
        named = named_place(folded, len(options), self._pack)
        return Choice([options[named[0]]]) if named and named[0] else None

    def _by_words(self, phrase: str, options: Sequence[Option], *, answering: bool) -> Choice:
        if instead := on_second_thoughts(fold(phrase)[:_LONGEST], options, self._reader, self._pack):
            phrase, answering = instead, True
        folded, mentions, many = fold(phrase)[:_LONGEST], self._reader.mentions(phrase), self._slot.many
        folded = self._pointer.naming(folded) if self._reader.names_a_record and not answering else folded
        if named := with_values(options, [m.value for m in mentions]) or self._by_code(folded, options, answering):
            return Choice(named if many or self._reader.is_reference else named[:1])
        if any(mention.certain for mention in mentions):
            return Choice(unknown_reference=True)
        if answering and (option := self._yes_or_no(folded, options)):
            return Choice([option])
        if not answering and self._has_a_rival():
            return Choice()
        said = with_initials(folded, options, self._pack) if answering else folded
        kept, left = self._left(said, options, self._view)
        may_be_several = many or (self._reader.names_a_record and not self._slot.each)
        choice = (self._several if may_be_several else self._one)(kept, left, answering)
        if many and self._view.correcting:
            choice = self._edited(folded, choice, left)
        if choice.chosen or choice.tied:
            return choice
        if left is not options:
            is_the_other = len(left) == 1 and (answering or self._reader.is_remembered)
            return Choice(left) if is_the_other else Choice(tied=left, must_ask=True)
        is_its_only_slot = self._profile.writes and len(self._profile.slots) == 1 and len(options) > 1
        fits_none = is_its_only_slot and not answering and self._described(kept, options, answering) == []
        return Choice(unknown_reference=bool(mentions), must_ask=fits_none)

    def _by_code(self, folded: str, options: Sequence[Option], answering: bool) -> list[Option]:
        """Choices whose own id was typed, or the one that holds a long code or an address, or ends in some digits."""
        said = affirmed(folded, self._pack) if _CODE_SIGN.search(folded) else ""
        if not (codes := list(filter(_CODE_SIGN.search, [*re.findall(r"[\w#-]{2,}", said), *_CONTACT.findall(said)]))):
            return []
        ids = {str(option.value).casefold(): option.value for option in options}
        if typed := with_values(options, [ids[code] for code in codes if code in ids and len(code) > 3]):
            return typed
        long, ending = {code.replace(" ", "") for code in codes if len(code) >= 6}, self._words.ending.search(folded)
        is_short_id = answering and self._reader.is_reference and not self._view.shown

        def holds(option: Option) -> bool:
            values = {str(value).casefold().replace(" ", "") for value in self._fields.of(option.record).values()}
            is_its_id = is_short_id and re.sub(r"\D", "", str(option.value)) in codes
            return bool(long & values or is_its_id or (ending and any(each.endswith(ending[1]) for each in values)))

        holders = list(filter(holds, options)) if long or ending or is_short_id else []
        return holders if len(holders) == 1 else []

    def _from_context(self, folded: str, options: Sequence[Option]) -> Choice:
        """A pronoun means the nearest record in the message. Without one, the message must name only one."""
        grammar, found = self._grammar, list[Option]()
        is_fronted = len(self._view.context[0].split()) <= 5  # "For the lamp, please …"
        is_demonstrative = any(thing.determiner in grammar.demonstratives for thing in grammar.things(folded))
        for clause in self._view.context:
            choice = self._by_words(clause, options, answering=False)
            if choice.unknown_reference and not found:
                return choice
            found = list({id(option): option for option in (*found, *choice.chosen, *choice.tied)}.values())
            if found and (is_fronted or is_demonstrative or grammar.pronoun.search(folded)):
                return choice if choice.chosen and self._words.everything.search(folded) else _only(found)
        return _only(found) if found else Choice()

    def _has_a_rival(self) -> bool:
        """Another slot has the same choices, so an unprompted one could be for either."""
        own = {option.label for option in self._reader.fixed_options}
        others = (reader for reader in self._profile.slots if reader is not self._reader)
        return any(option.label in own for reader in others for option in reader.fixed_options)

    def _yes_or_no(self, folded: str, options: Sequence[Option]) -> Option | None:
        if not self._reader.takes_yes_or_no:
            return None
        if self._grammar.says_no.match(folded):
            return next(option for option in options if negates(fold(option.label), self._pack))
        says_yes = self._grammar.says_yes.match(folded) or is_plain_yes(folded, pack=self._pack)
        return next((option for option in options if says_yes and is_plain_yes(option.label, pack=self._pack)), None)

    def _one(self, folded: str, options: Sequence[Option], answering: bool) -> Choice:
        """The choice that fits the whole description. One that is only the nearest is not chosen."""
        pack, subject = self._pack, self._view.subject
        best = self._by_label(folded, options, answering)
        if len(best) > 1 and self._reader.fixed_options:
            best = said_outright(folded, best) or best
        described = self._described(folded, best or options, answering) if len(best) != 1 else None
        if best and answering and (described is None or len(described) == 1):
            said = set(stems(folded, pack))
            matched = said.intersection(word for option in options for word in label_of(option, pack).words)
            strange = said - matched - self._lexicon.everyday - set(stems(subject, pack))
            is_whole = matched.issubset(label_of((described or best)[0], pack).words)
            too_many = 4 if described else min(2, len(matched) or 2)  # a description needs words of its own
            if not is_whole or (subject and len(strange) >= too_many):
                return Choice(
                    tied=[o for o in options if not subject and matched.intersection(label_of(o, pack).words)]
                )
        best = described or best or self._by_meaning(folded, options, answering)
        return Choice(best[:1]) if len({str(option.value) for option in best}) == 1 else Choice(tied=best)

    def _several(self, folded: str, options: Sequence[Option], answering: bool) -> Choice:
        """One choice for each thing in a list of things."""
        many, pieces = self._slot.many, self._words.list_break.split(folded, maxsplit=_MOST_NAMED)
        picks = [best for piece in pieces if (best := self._best(piece, options, answering))]
        if (self._words.everything if many else self._words.all_records).search(folded):
            wanted = {id(option) for best in picks for option in best}
            return Choice([o for o in options if id(o) in wanted or not wanted][: None if many else _MOST_NAMED])
        if picks and all(len({str(option.value) for option in best}) == 1 for best in picks):
            return Choice(_one_from_each(picks, many))
        whole = self._best(folded, options, answering) if len(pieces) > 1 else picks[0] if picks else []
        whole = whole or self._by_meaning(folded, options, answering)
        return Choice() if not whole or (many and picks and len(whole) > 1) else _only(whole)

    def _best(self, folded: str, options: Sequence[Option], answering: bool) -> list[Option]:
        by_label = self._by_label(folded, options, answering)
        return by_label if len(by_label) == 1 else self._described(folded, by_label or options, answering) or by_label

    def _by_label(self, folded: str, options: Sequence[Option], answering: bool) -> list[Option]:
        """Unprompted, a word of the request itself chooses nothing: "change my main address", "has it been paid?"."""
        lexicon, grammar, pack, ignored = self._lexicon, self._grammar, self._pack, set[str]()
        if answering and (mood := mood_of(folded, lexicon)).is_imperative:
            ignored = set(stems(mood.verb, pack))
        elif not (answering or self._reader.fixed_options):
            things, shares = grammar.things(folded), lexicon.shares.get(self._profile.name, {})
            own = " ".join(word for thing in things if thing.determiner in grammar.possessives for word in thing.name)
            ignored = {word for word in stems(own, pack) if shares.get(word, 0) >= 0.3}
            describing = " ".join(f"{' '.join(thing.name[:-1])} {thing.tail}" for thing in things)
            verbs = lexicon.keys.get(self._profile.name, frozenset()) & lexicon.verbs
            ignored |= verbs.difference(stems(describing, pack))  # "refund March" isn't for the one that is refunded
            if grammar.pronoun.search(folded) or any(self._pointer.head(thing) is not None for thing in things):
                named = stems(" ".join(" ".join(thing.name) + " " + thing.tail for thing in things), pack)
                loose = set(stems(folded, pack)).difference(named, self._pointer.wanted(folded))
                ignored |= {word for word in loose if word in lexicon.known or word in calendar_words(pack)}
        ignored |= bounds_in(folded, pack) if self._reader.names_a_record else set()
        return best_by_label(folded, options, pack, answering=answering, ignored=ignored, familiar=lexicon.known)

    def _described(self, folded: str, options: Sequence[Option], answering: bool) -> list[Option] | None:
        if self._reader.fixed_options or not options:
            return None
        parts = [folded] if answering else [*self._pointer.descriptions(folded), *self._names_in(folded)]
        if not (answering or any(r.slot.parse or (r.typed and r.typed.kind is Decimal) for r in self._profile.slots)):
            parts += self._grammar.amount.findall(folded)[:1]
        if not parts:
            return None
        return self._describer.narrowed(" , ".join(parts), options)

    @cached_property
    def _describer(self) -> Describer:
        setting = Setting(self._view.now, self._view.locale, self._pack)
        return Describer(self._options, setting, self._fields, self._view.current)

    @cached_property
    def _fields(self) -> KnownFields:
        return KnownFields(self._slot, self._router.shown, self._pack)

    def _names_in(self, folded: str) -> list[str]:
        """A person's or a firm's name describes a record wherever it stands, unless the clause points at another."""
        typed = self._grammar.proper_name.findall(" , ".join([self._phrase, *self._view.context])[:_LONGEST])
        if not typed or self._grammar.pronoun.search(folded):
            return []
        names = set(stems(" ".join(typed), self._pack)) - calendar_words(self._pack)
        names = {name for name in names if name not in thesaurus(self._pack)}
        return [word for word in words(affirmed(folded, self._pack)) if names.intersection(stems(word, self._pack))]

    def _by_meaning(self, folded: str, options: Sequence[Option], answering: bool) -> list[Option]:
        if not (embedder := self._router.embedder) or self._view.in_passing or not 0 < len(options) <= _MOST_EMBEDDED:
            return []
        things = [thing for thing in self._grammar.things(folded) if thing.tail or self._pointer.head(thing) != 0]
        names = [" ".join(thing.name) if self._pointer.head(thing) != 0 else thing.tail for thing in things]
        is_telling = (
            self._lexicon.content if answering else lambda name: {*self._lexicon.stems(name)} - self._lexicon.known
        )
        if not (names := [name for name in names or [folded] * answering if is_telling(name)][:3]):
            return []
        labels = [f"{option.label} {option.other_words}".strip().lower() for option in options]
        vectors = unit_rows(np.asarray(embedder.embed([*names, *labels]), np.float32))
        alike = (vectors[len(names) :] @ vectors[: len(names)].T).max(axis=1)
        best, second, *_ = *sorted(alike.tolist(), reverse=True), 1.0
        if best < _ALIKE and not (best >= _FAINTLY_ALIKE and best - second >= _CLEAR_LEAD):
            return []
        return [option for option, score in zip(options, alike, strict=True) if score > best - _TOO_CLOSE]

    def _edited(self, folded: str, choice: Choice, left: Sequence[Option]) -> Choice:
        """A correction to a list adds to it or takes from it, unless it says "only"."""
        current = self._view.current if isinstance(self._view.current, list) else []
        kept = [option for option in left if option.value in current]
        if choice.chosen and self._words.adding.search(folded) and not self._words.only.search(folded):
            return Choice([*kept, *(option for option in choice.chosen if option not in kept)])
        return choice if choice.chosen or choice.tied or len(kept) == len(current) else Choice(kept)


def _only(options: list[Option]) -> Choice:
    return Choice(options) if len(options) == 1 else Choice(tied=options)


def _one_from_each(picks: list[list[Option]], many: bool) -> list[Option]:
    """Naming a thing twice takes two only where there are two of it."""
    chosen: list[Option] = []
    for best in picks:
        taken = sum(option.value == best[0].value for option in chosen)
        chosen += best[taken : taken + 1] if many or not taken else []
    return chosen
