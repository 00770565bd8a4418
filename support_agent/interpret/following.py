"""Making a follow-up stand alone: a question about a record's field, or about the rules for what went before."""

from collections.abc import Mapping
from typing import NamedTuple

from support_agent.core.commands import AskAbout, Command, Start
from support_agent.core.intent import HELP, about
from support_agent.interpret.clauses import Clause
from support_agent.interpret.context import Context
from support_agent.interpret.message import Utterance
from support_agent.interpret.profiles import Profile
from support_agent.language.text import fold, words


class FieldMatch(NamedTuple):
    """A field that some reply shows, and how a question asks for it."""

    by_name: int
    by_kind: bool
    left_over: int
    """The question's words that neither it nor the record explains."""
    profile: Profile
    name: str


def with_its_subject(clause: Clause, context: Context) -> str:
    """The wording of it, with words of what went before, that the pages answer best."""
    message, forms = context.message, []
    has_its_own = clause.enquires and not clause.has_pronoun and len(subject_of(clause.question, message)) > 1
    if has_its_own and message.pages.answers(clause.question):
        return clause.question
    for earlier in _earlier_subjects(context):
        if clause.enquires and clause.kind != "repetition":
            subject = subject_of(earlier, message)
            forms += [f"{clause.question} {' '.join(some)}" for some in (subject, subject[-1:])]
        else:
            forms.append(f"{earlier} {clause.opening}")
    return max(filter(message.pages.answers, forms), key=message.pages.score, default=clause.question)


def _earlier_subjects(context: Context) -> list[str]:
    latest, profile = context.state.latest, context.profile
    subjects = [latest.text] if latest and latest.intent == HELP else []
    if profile and not context.is_after_help:
        subjects += [profile.title] if profile.title else profile.examples[:1]
    return subjects


def subject_of(text: str, message: Utterance) -> list[str]:
    """What it is about, as against what it asks about that."""
    folded, lexicon = fold(text), message.lexicon
    for cue in message.grammar.asks_for.values():
        folded = cue.sub(" ", folded)
    return [word for word in words(folded) if lexicon.content(word) or lexicon.all_keys.issuperset(lexicon.stems(word))]


def field_kinds(clause: Clause, message: Utterance) -> set[str]:
    """Only up to where it starts to describe a record: "when did the one that cost £5 come?" asks for a date."""
    end = next((thing.end for thing in clause.things if thing.tail), len(clause.folded))
    return {kind for kind, cue in message.grammar.asks_for.items() if cue.search(clause.folded, 0, end)}


def fields_asked(clause: Clause, context: Context) -> list[FieldMatch]:
    """The best first."""
    message, lexicon = context.message, context.message.lexicon
    things = {each for thing in clause.things for each in lexicon.stems(f"{' '.join(thing.name)} {thing.tail}")}
    subject = set(lexicon.stems(" ".join(subject_of(clause.folded, message)))) - lexicon.nouns
    explained = things.union(lexicon.stems(fold(" ".join([*clause.subjects, clause.mood.verb]))))
    kinds, found = field_kinds(clause, message), []
    for profile in readers(clause, context):
        for field in profile.shows:
            by_name = subject.intersection(lexicon.stems(field.name.replace("_", " ")))
            if by_name or field.kind in kinds:
                left_over = len(subject - by_name - explained)
                found.append(FieldMatch(len(by_name), field.kind in kinds, left_over, profile, field.name))
    return sorted(found, key=lambda each: (each.by_name, each.by_kind, _is_declared(each.profile)), reverse=True)


def about_a_record(clause: Clause, context: Context, chances: Mapping[str, float]) -> Command | None:
    """By a field that its author declared, or else by the read that is likeliest to show what is asked."""
    in_hand, focus = context.profile, context.message.focus(clause)
    has_no_record = not (clause.things or context.state.discussed)
    if in_hand and context.reads_all and not clause.subjects and (has_no_record or clause.bears_on(in_hand.name)):
        return Start(in_hand.name, clause.text)
    fields = fields_asked(clause, context)
    fields = [each for each in fields if each[:2] == fields[0][:2] and (each.by_name or each.left_over < 2)]
    if fields and _is_declared(best := fields[0].profile):
        names = tuple(each.name for each in fields if each.profile is best)
        return AskAbout(clause.text, _slot(best), names, focus=focus)
    showing = [each.profile for each in fields]
    reads = [profile for profile in readers(clause, context) if not _is_declared(profile)]
    reads = reads or ([in_hand] if in_hand and context.reads_all else [])

    def promise(profile: Profile) -> float:
        return chances.get(profile.name, 0) + 0.5 * (profile in showing) + 0.3 * (profile is in_hand)

    return Start(max(reads, key=promise).name, clause.text, focus=focus) if reads else None


def readers(clause: Clause, context: Context) -> list[Profile]:
    """The intents that only read the kind of record that it names, or else the kind in hand."""
    router, lexicon = context.message.router, context.message.lexicon
    every = [p for p in router.profiles.values() if not p.writes and len(p.slots) == 1 and p.record_slot]
    if router.kinds_of_record == 1:
        return every
    referenced = {reader.slot.name for reader in router.referenced(clause.text)}
    named = [p for p in every if _slot(p) in referenced]
    for nouns in ({*clause.stems}, context.nouns):
        named = named or [p for p in every if nouns.intersection(lexicon.stems(p.slots[0].noun)[-1:])]
    return named


def _is_declared(profile: Profile) -> bool:
    return profile.name == about(_slot(profile))


def _slot(profile: Profile) -> str:
    return profile.record_slot.slot.name if profile.record_slot else ""
