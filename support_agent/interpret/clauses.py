"""A message as clauses: what each one does, and which intent it sounds like."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from support_agent.core.caching import cached_property
from support_agent.core.commands import Chat
from support_agent.core.intent import SMALL_TALK
from support_agent.interpret.glossary import Bearing
from support_agent.interpret.grammar import Thing
from support_agent.interpret.kinds import kind_reader
from support_agent.interpret.matters import Matters
from support_agent.interpret.mood import Mood, mood_of
from support_agent.interpret.places import ChoosingWords
from support_agent.interpret.routing import NEAR, Route, Router
from support_agent.interpret.slots import SlotReader
from support_agent.language.negation import negations
from support_agent.language.sentences import sentences
from support_agent.language.text import fold, words
from support_agent.language.thesaurus import Verbs
from support_agent.language.vocabulary import Vocabulary

CHAT: tuple[Chat, ...] = ("about", "abilities", "goodbye", "greeting", "thanks")
CONTENT = ("answer", "request", "question", "remark", "correction", "repetition", "subject")
_NEVER_ASKED = ("stall", "greeting", "thanks", "goodbye", "withdrawal", "agreement", "signed_in")
_MOST_CLAUSES, _MOST_LISTED, _ROOM_FOR_PLEASE = 32, 4, 10
_LINK = re.compile(r"<(?:https?|mailto|tel):[^<>|\s]{1,300}\|([^<>]{1,200})>|\[([^][]{1,200})\]\([^()\s]{1,300}\)")
_BULLET = re.compile(r"(?:[-*•]|\d{1,2}[.)]) ")
_NEAR_AN_EXAMPLE = 0.72
_PLAINLY_A_MOVE = 0.42
_LEAST = {
    "answer": 0.3,
    "repetition": 0.45,
    "correction": 0.5,
    "subject": 0.5,
    "refusal": 0.52,
    "withdrawal": 0.52,
    "greeting": 0.52,
    "goodbye": 0.6,
    "agreement": 0.55,
    "signed_in": 0.6,
}


def unwrapped(message: str) -> str:
    """Without a chat tool's link markup."""
    return _LINK.sub(lambda link: link[1] or link[2], message) if "|" in message or "](" in message else message


class Clause:
    def __init__(self, text: str, router: Router, *, quoted: bool = False) -> None:
        self.text, self.folded, self.quoted = text, fold(text), quoted
        self._router, self._grammar, self._lexicon = router, router.grammar, router.lexicon
        self.opening = self._grammar.opening(self.folded)
        self._route: Route | None = None
        self._stated: dict[object, bool] = {}

    @property
    def route(self) -> Route:
        if self._route is None:
            self._route = self._router.route(self.text)
        return self._route

    @cached_property
    def mood(self) -> Mood:
        return mood_of(self.folded, self._lexicon)

    @cached_property
    def bearings(self) -> list[Bearing]:
        return self._router.glossary.bearings(self.folded)

    @property
    def tells_of_trouble(self) -> bool:
        return any(word.is_trouble for word in self.bearings)

    def bears_on(self, intent: str) -> bool:
        """Some word of it, other than a small one, is the intent's or means nearly the same."""
        return any(word.bears_on(intent) for word in self.bearings if not word.is_small)

    def states(self, reader: SlotReader) -> bool:
        """It has a value of this slot's type."""
        if (kind := reader.typed and reader.typed.kind) not in self._stated:
            self._stated[kind] = reader.stated(self.text[:300], answering=False) is not None
        return self._stated[kind]

    @cached_property
    def kind(self) -> str:
        """One of the kinds in the pack's moves.yaml."""
        if self.declined is not None:
            return "withdrawal"
        if self.folded.count(" ") < 3 and self.folded not in self._router.own_examples and not self.quoted:
            kind, score = self.sound
            if score == 1 and kind not in CONTENT and not self._has_a_value(kind):
                return kind
        route = self.route
        rival = route.score if route.intent not in (None, SMALL_TALK) else 0
        if self.quoted or _NEAR_AN_EXAMPLE <= rival < 1 or (rival == 1 and len(self.stems) > 1):
            return "remark"
        kind, score = self.sound
        least = max(
            _LEAST.get(kind, _PLAINLY_A_MOVE),
            0
            if (kind in CONTENT and kind not in ("correction", "subject")) or not (self.content or rival > 0.55)
            else rival + 0.1,
        )
        is_partly_new = kind not in CHAT and kind_reader(self._router.pack).has_a_gap(self.opening, self._lexicon.verbs)
        if kind not in CONTENT and (len(self.stems) > 7 or is_partly_new or any(map(str.isdigit, self.folded))):
            least = max(least, 0.6)
        if (
            kind == "repetition"
            and len(self.stems) > 3
            and not self._grammar.continues.match(self.folded)
            and not (self.things or self._router.referenced(self.text))
        ):
            return "remark"
        is_no_move = kind in _NEVER_ASKED or (kind == "correction" and not self._grammar.corrects.search(self.folded))
        if is_no_move and self.content and self._grammar.enquires.match(self.opening) and score < 1:
            return "question"
        if kind == "why" and len(self.stems) > 4:
            return "question"
        return "remark" if score < least or (kind not in CONTENT and self._has_a_value(kind)) else kind

    @cached_property
    def sound(self) -> tuple[str, float]:
        """The kind that it is most like, and how like. What follows "ok" or "no" says more than that word does."""
        reader, verbs = kind_reader(self._router.pack), self._lexicon.verbs
        kind, score = whole = reader.read(self.folded, verbs)
        if self.opening in ("", self.folded) or score == 1 or (score >= 0.6 and kind == "correction"):
            return whole
        if kind in CHAT and " " not in self.opening and self.text.split()[-1].istitle():  # "Thanks, Ada"
            return whole
        bare = reader.read(self.opening, verbs)
        if kind == "repetition":  # "and the lamp", but not "and the lamp is broken"
            return whole if bare[0] in ("answer", "repetition") and len(self.opening.split()) <= 6 else bare
        return bare if bare[1] > score - 0.15 or kind in (*CHAT, "refusal", "agreement") else whole

    @cached_property
    def declined(self) -> str | None:
        """What follows "don't", if it takes a request back."""
        if not (negation := self._grammar.declining.search(self.folded)):
            return None
        rest = self.folded[negation.end() :]
        near = words(rest)[:4]
        if self._router.pack[Matters].person.search(" ".join(near)):
            return rest
        stems = self._lexicon.stems(" ".join(near))
        verbs = self._lexicon.verbs.intersection(stems[:3]) or self._lexicon.all_keys.intersection(stems[:2])
        is_an_example = self._lexicon.asked_by_denying.intersection(stems[:1]) and self.route.score >= _PLAINLY_A_MOVE
        return rest if verbs and not is_an_example else None

    @cached_property
    def asks(self) -> bool:
        """By its words alone: "the lamp, please" and "1005?" are answers, for all their politeness."""
        grammar = self._grammar
        if self.quoted or grammar.narrating.search(self.folded):
            return False
        if grammar.asks.match(self.opening) or self._lexicon.gives_an_order(self.opening) or self.mood.is_imperative:
            return True
        is_an_item = _BULLET.match(self.text) and self.route.is_own and self.route.score >= NEAR
        return bool(is_an_item or grammar.wants.search(self.folded)) or self.enquires

    @cached_property
    def enquires(self) -> bool:
        """It wants to know something."""
        is_marked = "?" in self.folded and not self._grammar.asks.match(self.opening)
        is_marked = is_marked and (
            len(self.stems) > 3 or not self._router.pack[Vocabulary].question_words.isdisjoint(words(self.folded))
        )
        is_marked |= (self.kind == "repetition" or self.folded.endswith("?")) and any(
            cue.search(self.folded) for cue in self._grammar.asks_for.values()
        )
        return bool(
            self._grammar.enquires.match(self.opening) or self._grammar.wonders.search(self.folded) or is_marked
        )

    @cached_property
    def stems(self) -> list[str]:
        return self._lexicon.stems(self.folded)

    @cached_property
    def content(self) -> list[str]:
        return [each for each in self.stems if each not in self._lexicon.everyday]

    @cached_property
    def things(self) -> list[Thing]:
        return self._grammar.things(self.folded)

    @property
    def question(self) -> str:
        """Without any "could you tell me" in front."""
        return self._grammar.framing.sub("", self.text)

    @property
    def has_pronoun(self) -> bool:
        return bool(self._grammar.pronoun.search(self.folded))

    @property
    def is_general(self) -> bool:
        return bool(self._grammar.in_general.search(self.folded)) and not self._grammar.own.search(self.folded)

    @property
    def is_negated(self) -> bool:
        bare_no = self._grammar.says_no.match(self.folded)
        return any(not bare_no or cue[1] > bare_no.end() for cue, _ in negations(self.folded, self._router.pack))

    @property
    def is_only_a_name(self) -> bool:
        """It names a thing or a value, and asks for nothing: "the lamp", "no, my boots", "and 1004?"."""
        if not self.route.ranking:
            return True
        if self.kind not in ("answer", "repetition", "correction", "subject"):
            return False
        in_things = {each for thing in self.things for each in self._lexicon.stems(" ".join(thing.name) + thing.tail)}
        if (
            self.things
            and self.route.is_own
            and {*self.content} - in_things & self._lexicon.of_intent[str(self.route.intent)]
        ):
            return False
        named = {each for thing in self.things for each in self._lexicon.stems(" ".join(thing.name[:-1]) + thing.tail)}
        if self._lexicon.all_keys.intersection(self.content).difference(named, self._lexicon.choices):
            return False
        is_all_one_thing = any(
            thing.end >= len(self.folded) - 1 and self.folded[thing.start :] == self.opening for thing in self.things
        )
        return (
            self.kind != "answer"
            or is_all_one_thing
            or self.route.score < 0.5
            or self._lexicon.known.isdisjoint(self.content)
        )

    @property
    def subjects(self) -> set[str]:
        """The references and the unfamiliar things that it names."""
        named = {mention.value for reader in self._router.references for mention in reader.mentions(self.text)}
        stems = {each for thing in self.things for each in self._lexicon.stems(" ".join(thing.name))}
        return named or stems - self._lexicon.known

    def _has_a_value(self, kind: str) -> bool:
        is_a_choice = bool(
            self._grammar.says_no.match(self.folded) or self._grammar.continues.match(self.folded)
        ) and not self._lexicon.choices.isdisjoint(self.stems)
        return is_a_choice or (kind != "withdrawal" and bool(self._router.referenced(self.text)))


def split(message: str, router: Router, quoted: Sequence[str] = ()) -> list[Clause]:
    """Of a very long message, only the two ends are read."""
    pieces = [*((line, True) for line in quoted[:8]), *_pieces(message, router)]
    if len(pieces) > _MOST_CLAUSES:
        pieces = pieces[: _MOST_CLAUSES // 2] + pieces[-_MOST_CLAUSES // 2 :]
    return [each for text, quoted in pieces for each in _one_for_each_wish(Clause(text, router, quoted=quoted), router)]


def _one_for_each_wish(clause: Clause, router: Router) -> list[Clause]:
    """ "Show my bills and my calls" is two requests that share their first word."""
    if router.kinds_of_record < 2 or clause.quoted:
        return [clause]
    folded, grammar = clause.folded, router.grammar
    spans = sorted(
        (each.start, each.end) for reader in router.references for each in reader.mentions(folded) if each.certain
    )
    spans = spans or [(thing.start, thing.end) for thing in clause.things if thing.name[-1] not in grammar.any_thing]
    if not 1 < len(spans) <= _MOST_LISTED or len(folded) - spans[-1][1] > _ROOM_FOR_PLEASE:
        return [clause]
    gaps = (f" {folded[end:start].strip()} " for (_, end), (start, _) in pairwise(spans))
    if any(router.pack[ChoosingWords].list_break.sub("", gap).strip() for gap in gaps):
        return [clause]
    parts = [Clause(folded[: spans[0][0]] + folded[start:end], router) for start, end in spans]
    intents = {part.route.intent for part in parts if part.route.is_own}
    return parts if len(intents) == len(parts) else [clause]


def _pieces(message: str, router: Router) -> Iterator[tuple[str, bool]]:
    grammar, said = router.grammar, sentences(message, router.pack)
    # Where the heading of a forwarded mail has gone already, a long rule still ends it.
    rules = [at for at, sentence in enumerate(said) if sentence.startswith(("-----", "_____"))]
    quoted = len(rules) == 1 and 1 < rules[0] < len(said) - 1 and not grammar.forwarded.search(said[rules[0]])
    for sentence in said:
        if sentence == "--" and sentence is not said[0]:  # a signature follows
            return
        if sentence.startswith(("--", "__")):
            quoted = bool(grammar.forwarded.search(sentence))
            continue
        for part in grammar.breaks.split(sentence):
            start = 0
            for join in grammar.joins.finditer(part):
                before = part[start : join.start()].strip()
                if before and (
                    _opens_a_clause(part, start, join.end(), router)
                    or (join[0] == ", " and _parts_a_move(before, part[join.end() :], router))
                ):
                    yield part[start : join.start()].strip(), quoted
                    start = join.end()
            if rest := part[start:].strip():
                yield rest, quoted


def _parts_a_move(before: str, after: str, router: Router) -> bool:
    """A stall or a withdrawal is a clause of its own, whatever stands on the other side of its comma."""
    for side in (before, after[:80].partition(",")[0]):
        if 0 < side.count(" ") < 7:
            kind, score = kind_reader(router.pack).read(
                router.grammar.opening(fold(side)) or fold(side), router.lexicon.verbs
            )
            if kind in ("stall", "withdrawal", "refusal") and score >= _NEAR_AN_EXAMPLE:
                return True
    return False


def _opens_a_clause(text: str, start: int, at: int, router: Router) -> bool:
    grammar, ahead = router.grammar, fold(text[at : at + 40])
    if router.lexicon.closes_with_an_order(fold(text[at : at + 80])):  # two things may share that one verb
        before = fold(text[max(start, at - 60) : at])
        if not router.lexicon.orders.isdisjoint(words(before)):
            return True
    verb, following, *_ = *words(ahead), "", ""
    is_any_order = verb in router.pack[Verbs].every and (following in grammar.after_verb or following.isdigit())
    if is_any_order or router.lexicon.opens_with_an_order(ahead):
        # In "how long do I have to pack it and send it back?" the second verb is part of the question.
        is_in_a_question = grammar.enquires.match(grammar.opening(fold(text[start : start + 60])))
        return (
            not is_in_a_question or bool(grammar.things(ahead) or router.referenced(ahead)) or "," in text[at - 6 : at]
        )
    if grammar.supposing.match(fold(text[start : min(at, start + 60)])):
        return False
    return bool(grammar.opener.match(text, at))
