"""The signs of what a clause does in mid-conversation. None of them is a word, so they hold in any business."""

import math
from collections.abc import Mapping

from support_agent.core.intent import HELP
from support_agent.interpret.clauses import Clause
from support_agent.interpret.context import Context
from support_agent.interpret.following import field_kinds, fields_asked, subject_of, with_its_subject
from support_agent.interpret.places import ChoosingWords, named_place

_KINDS = (
    *("answer", "request", "question", "remark", "correction", "repetition", "subject", "why", "appeal"),
    *("stall", "unsure", "agreement", "refusal", "withdrawal", "thanks", "greeting", "goodbye", "waiting"),
)
_BESIDE = ("correction", "stall", "unsure", "agreement", "refusal", "withdrawal", "thanks")
_MOODS = ("question", "order", "statement", "fragment")
_LEAST_CHANCE = 0.003
OF_AN_INTENT = 12

Signs = dict[str, float]


def of_clause(clause: Clause, context: Context) -> Signs:
    parts = (_of_form, _of_place, _of_values, _of_question, _of_routing)
    return _of_situation(context) | {name: sign for part in parts for name, sign in part(clause, context).items()}


def of_intent(name: str, clause: Clause, context: Context) -> Signs:
    message = context.message
    profile, lexicon, chance = message.router.profiles[name], message.lexicon, message.chances[clause].get(name, 0)
    is_on_the_subject = not lexicon.about[name].isdisjoint(context.nouns)
    return {
        "an_intent": 1,
        "chance": chance,
        "log_chance": _log(chance),
        "likeness": dict(clause.route.ranking).get(name, 0),
        "is_sure": any(each.intent == name and each.clause is clause for each in message.requests),
        "on_the_subject": is_on_the_subject,
        "on_the_subject_with_its_words": is_on_the_subject and clause.bears_on(name),
        "its_words": clause.bears_on(name),
        "its_key": lexicon.marks(name, clause.stems),
        "its_noun": not lexicon.about[name].isdisjoint(clause.stems),
        "writes": profile.writes,
        "has_a_record": bool(profile.record_slot),
    }


def _of_situation(context: Context) -> Signs:
    asked, profile = context.asked, context.profile
    is_afterwards = not (context.is_waiting or context.is_after_help)
    is_done = is_afterwards and context.is_done
    return {
        "asked": bool(asked),
        "asked_a_record": bool(asked and asked.names_a_record),
        "asked_a_value": bool(asked and not (asked.is_free_text or asked.slot.choices)),
        "asked_free_text": bool(asked and asked.is_free_text),
        "offered": bool(context.consent),
        "explained": context.is_after_help,
        "afterwards": is_afterwards,
        "done": is_done,
        "denied": is_afterwards and not is_done and bool(profile and profile.writes),
        "in_hand_writes": bool(profile and profile.writes),
        "reads_all": context.reads_all,
        "has_a_record": any(reader.names_a_record for reader in context.filled),
        "has_values": any(not reader.names_a_record for reader in context.filled),
    }


def _of_form(clause: Clause, context: Context) -> Signs:
    grammar, lexicon, folded = context.message.grammar, context.message.lexicon, clause.folded
    sound, likeness = clause.sound
    return {
        **{f"is_{kind}": clause.kind == kind for kind in _KINDS},
        **{f"sounds_{kind}": likeness * (sound == kind) for kind in _KINDS},
        **{f"mood_{name}": clause.mood.name == name for name in _MOODS},
        "asks": clause.asks,
        "enquires": clause.enquires,
        "question_mark": "?" in folded,
        "has_a_verb": bool(clause.mood.verb),
        "imperative": clause.mood.is_imperative,
        "keeps": clause.mood.verb in grammar.keeping,
        "declines": clause.declined is not None,
        "may_i": bool(grammar.may_i.match(clause.opening)),
        "says_no": bool(grammar.says_no.match(folded)),
        "says_yes": bool(grammar.says_yes.match(folded)),
        "corrects": bool(grammar.corrects.search(folded)),
        "continues": bool(grammar.continues.match(folded)),
        "other": bool(grammar.other.search(folded)),
        "any_thing": not grammar.any_thing.isdisjoint(clause.stems),
        "own": bool(grammar.own.search(folded)),
        "first_person": bool(grammar.first_person.search(folded)),
        "past": bool(grammar.past.search(folded)),
        "pronoun": clause.has_pronoun,
        "general": clause.is_general,
        "negated": clause.is_negated,
        "trouble": clause.tells_of_trouble,
        "digits": any(map(str.isdigit, folded)),
        "things": bool(clause.things),
        "subjects": bool(clause.subjects),
        "only_a_name": clause.is_only_a_name,
        "length": math.log1p(len(clause.stems)),
        "content": math.log1p(len(clause.content)),
        "strange": math.log1p(len({*clause.content} - lexicon.known)),
    }


def _of_place(clause: Clause, context: Context) -> Signs:
    message = context.message
    at = message.own.index(clause)
    before, after = message.own[:at], message.own[at + 1 :]
    return {
        **{f"after_{kind}": any(other.kind == kind for other in before) for kind in _BESIDE},
        **{f"before_{kind}": any(other.kind == kind for other in after) for kind in _BESIDE},
        "alone": not (before or after),
        "first": not before,
        "last": not after,
        "after_one_that_asks": any(other.asks for other in before),
        "before_one_that_asks": any(other.asks for other in after),
        "before_a_name": any(other.is_only_a_name for other in after),
        "another_request": any(each.clause is not clause and each.intent != HELP for each in message.requests),
        "message_is_a_remark": message.is_a_remark,
        "message_says_no": message.says_no,
        "message_says_yes": message.says_yes,
        "message_corrects": message.corrects,
    }


def _of_values(clause: Clause, context: Context) -> Signs:
    message, frame = context.message, context.frame
    lexicon, pack, expected = message.lexicon, message.router.pack, context.expected_in(clause)
    held = frame.slots if frame else {}
    named = [(r.slot.name, m.value) for r in message.router.references for m in r.mentions(clause.text)]
    choosing = pack[ChoosingWords]
    return {
        "gives_a_value": context.gives_a_value(clause),
        "expected": bool(expected),
        "all_expected": len(expected) / max(len(clause.content), len(expected), 1),
        "changes": bool(context.changed_slot(clause.text)),
        "other_choice": bool(context.other_choice(clause.folded)),
        "disputes": bool(context.disputed_slot(clause.folded)),
        "a_place": named_place(clause.folded, 9, pack) is not None,
        "compares": any(cue.search(clause.folded) for cue in (choosing.most, choosing.least, choosing.newest)),
        "same_reference": any(held.get(slot) == value for slot, value in named),
        "other_reference": any(slot in held and held[slot] != value for slot, value in named),
        "a_reference": bool(named),
        "noun_in_hand": not context.nouns.isdisjoint(clause.stems),
        "other_noun": bool(lexicon.record_nouns.intersection(clause.stems) - context.nouns),
    }


def _of_question(clause: Clause, context: Context) -> Signs:
    """Searches cost more than all the other signs together, so only what may be a question gets them."""
    message, may_ask = context.message, may_be_a_question(clause, context)
    fields = fields_asked(clause, context) if may_ask else []
    alone = message.pages.score(clause.question) if may_ask else 0
    leaning = message.pages.score(with_its_subject(clause, context)) if may_ask else 0
    return {
        "asks_for_a_kind": bool(field_kinds(clause, message)),
        "has_no_subject": not subject_of(clause.question, message),
        "field_by_name": any(each.by_name for each in fields),
        "field_by_kind": any(each.by_kind for each in fields),
        "only_a_field": any(not each.left_over for each in fields),
        "docs": alone,
        "docs_answer": alone >= 0.5,
        "docs_with_its_subject": leaning,
        "docs_answer_with_its_subject": leaning >= 0.5,
    }


def may_be_a_question(clause: Clause, context: Context) -> bool:
    return clause.asks or clause.mood.asks or "?" in clause.folded or (context.is_after_help and bool(clause.content))


def _of_routing(clause: Clause, context: Context) -> Signs:
    """What it would be taken for as a first message."""
    message, in_hand = context.message, context.profile.name if context.profile else ""
    chances, likeness = message.chances.get(clause, {}), dict(clause.route.ranking)
    sure = next((each.intent for each in message.requests if each.clause is clause), None)

    def best_other(by_name: Mapping[str, float]) -> float:
        return max((by_name.get(name, 0) for name in message.router.own if name != in_hand), default=0)

    return {
        "in_hand_chance": chances.get(in_hand, 0),
        "in_hand_log_chance": _log(chances.get(in_hand, 0)),
        "in_hand_likeness": likeness.get(in_hand, 0),
        "in_hand_words": clause.bears_on(in_hand),
        "in_hand_explains": all(word.bears_on(in_hand) for word in clause.bearings if not word.is_small),
        "in_hand_key": message.lexicon.marks(in_hand, clause.stems),
        "other_chance": best_other(chances),
        "other_likeness": best_other(likeness),
        "other_key": bool(
            message.lexicon.all_keys.intersection(clause.stems) - message.lexicon.keys.get(in_hand, set())
        ),
        "help_chance": chances.get(HELP, 0),
        "help_log_chance": _log(chances.get(HELP, 0)),
        "help_likeness": likeness.get(HELP, 0),
        "any_chance": sum(chances.values()),
        "sure_in_hand": sure == in_hand,
        "sure_help": sure == HELP,
        "sure_other": sure not in (None, HELP, in_hand),
    }


def _log(chance: float) -> float:
    return math.log(max(chance, _LEAST_CHANCE)) / 3
