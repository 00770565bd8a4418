"""Which clauses of a message are requests, and for what."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from support_agent.core.caching import cached_property
from support_agent.core.intent import HELP, HUMAN, SMALL_TALK
from support_agent.interpret.clauses import Clause
from support_agent.interpret.favouring import Favours
from support_agent.interpret.matters import Matters
from support_agent.interpret.pages import AskedPages
from support_agent.interpret.routing import ALL_BUT_AN_EXAMPLE, CLEARLY, NEAR, Router
from support_agent.interpret.siblings import for_its_pronoun
from support_agent.interpret.signs import SignReader
from support_agent.interpret.weighing import ELSEWHERE, chances

_LIKELY, _LIKELY_TOO, _WORTH_ASKING = 0.42, 0.5, 0.2
_SURE, _CLEAR_LEAD, _CLEAR_GAP = 0.85, 2, 0.2
_UNLIKE, _DESPITE_THAT = 0.13, 0.6
_FOR_A_PERSON, _FAINTLY = 0.5, 0.3


class FoundRequest(NamedTuple):
    """A request, and the clause that makes it."""

    intent: str
    score: float
    """How like the intent's examples it is."""
    clause: Clause
    chance: float = 1


class Requests(NamedTuple):
    sure: list[FoundRequest]
    possible: list[FoundRequest]
    """With none sure: those that are worth asking about, the likeliest first."""


class RequestFinder:
    """It reads the clauses as if they opened the conversation."""

    def __init__(self, said: Sequence[Clause], router: Router, pages: AskedPages) -> None:
        self._said, self._router, self._pages = said, router, pages

    def find(self) -> Requests:
        said, is_plain = self._said, self.is_plain
        first, route = said[0], said[0].route
        if is_plain and route.close:
            return Requests([], [FoundRequest(name, route.score, first) for name in route.close])
        if is_plain and route.intent:
            return Requests([] if route.intent == SMALL_TALK else [FoundRequest(route.intent, route.score, first)], [])
        if clause := next(filter(self._wants_a_person, said), None):
            return Requests([FoundRequest(HUMAN, clause.route.score, clause)], [])
        weighed = self.chances
        names = dict.fromkeys(name for each in weighed.values() for name in each)
        # Clauses that each half make a request make it together.
        overall = {name: 1 - math.prod(1 - each.get(name, 0) for each in weighed.values()) for name in names}
        found = [one for clause, each in weighed.items() if (one := self._likeliest(clause, each))]
        if best := max(found, key=lambda each: each.chance, default=None):
            rival = max((chance for name, chance in overall.items() if name != best.intent), default=0)
            if len(found) == 1 and (other := self._disputing(best)):
                return Requests([], [best, best._replace(intent=other)])
            if overall[best.intent] >= min(_LIKELY, max(_FAINTLY, _CLEAR_LEAD * rival)):
                return Requests(self.distinct([each for each in found if each is best or _counts_too(each)]), [])
        return _in_doubt(*max(weighed.items(), key=lambda pair: max(pair[1].values())), overall)

    @cached_property
    def is_plain(self) -> bool:
        """One clause is all but an example, or is clearly like some and asks about the record that it names."""
        if len(self._said) != 1:
            return False
        clause, route = self._said[0], self._said[0].route
        if route.score >= ALL_BUT_AN_EXAMPLE:
            return True
        is_clear = route.is_own and route.score >= max(CLEARLY, route.ranking[1][1] + _CLEAR_GAP)
        return is_clear and bool(self._router.referenced(clause.text)) and clause.enquires

    def _likeliest(self, clause: Clause, chances: Mapping[str, float]) -> FoundRequest | None:
        if clause.kind == "subject" and clause.is_only_a_name:
            return None
        name, route = max(chances, key=chances.__getitem__), clause.route
        if name == HELP and route.is_own and chances.get(str(route.intent), 0) >= _WORTH_ASKING:
            name = name if self._pages.answers(clause.question) else str(route.intent)  # or it would be handed over
        if name == HELP and not self._is_for_the_docs(clause):
            return None
        likeness, chance = dict(route.ranking).get(name, 0), chances[name]
        is_unfounded = name != HELP and likeness < _UNLIKE and not self._may_be(name, clause, chance)
        return None if is_unfounded else FoundRequest(name, likeness, clause, chance)

    def _disputing(self, request: FoundRequest) -> str | None:
        """The intent whose examples it is most like, where the weights faintly prefer another."""
        route = request.clause.route
        is_faint = request.intent != HELP and request.chance < _LIKELY_TOO
        return route.intent if is_faint and route.is_own and route.intent != request.intent else None

    def _may_be(self, intent: str, clause: Clause, chance: float) -> bool:
        """The weights always have a favourite, even for nonsense, and for an order that the agent can't carry out."""
        if chance >= _DESPITE_THAT:
            return clause.asks or clause.bears_on(intent)
        is_a_change = clause.mood.name == "order" and clause.mood.verb
        return clause.asks and not (is_a_change and not self._router.profiles[intent].writes)

    def _wants_a_person(self, clause: Clause) -> bool:
        if clause.route.intent != HUMAN:
            return False
        names_one = clause.asks and not clause.enquires and self._router.pack[Matters].person.search(clause.folded)
        return clause.route.score >= (_FAINTLY if names_one else _FOR_A_PERSON + 0.1 * clause.enquires)

    @cached_property
    def chances(self) -> dict[Clause, dict[str, float]]:
        router, said, favours = self._router, self._said, Favours(self._router, self._pages)
        if not (router.own and said):
            return {clause: {HELP: float(clause.asks)} for clause in said}
        signs, has_meaning = SignReader(said, router, self._pages.score), router.embedder is not None
        weighed = {}
        for at, clause in enumerate(said):
            each = chances(signs.of(at), router.pack, has_meaning=has_meaning, favoured=favours.of(clause, said))
            each[HELP] += each.pop(ELSEWHERE) * bool(clause.subjects or clause.content)  # the docs hand that over
            best, before = max(each, key=each.__getitem__), {word for other in said[:at] for word in other.stems}
            if before and (meant := for_its_pronoun(best, clause, said, before, router)) != best:
                each[best], each[meant] = each.get(meant, 0), each[best]
            weighed[clause] = each
        return weighed

    def _is_for_the_docs(self, clause: Clause) -> bool:
        return self._pages.has_docs() and (clause.asks or clause.mood.asks or clause.route.intent == HELP)

    def distinct(self, found: Sequence[FoundRequest]) -> list[FoundRequest]:
        """One for each thing that is wanted. The other clauses are context."""
        kept: list[FoundRequest] = []
        for request in found:
            clause = request.clause
            if len(found) > 1 and request.intent == HELP and not self._stands_alone(clause):
                continue
            if kept and self._only_adds_a_detail(request, kept[-1]):
                continue
            same = next((each for each in kept if each.intent == request.intent != HELP), None)
            if same is None or (same.clause.subjects and clause.subjects and same.clause.subjects != clause.subjects):
                kept.append(request)
            elif clause.asks and (not same.clause.asks or (clause.subjects and not same.clause.subjects)):
                kept[kept.index(same)] = request
        # What is only told is a request beside another if it is about something else.
        asked = [each for each in kept if each.clause.asks and each.intent != HELP]
        named = {subject for each in asked for subject in each.clause.subjects}
        kept = [
            each
            for each in kept
            if each.clause.asks
            or not asked
            or (named and each.clause.subjects and not each.clause.subjects & named)
            or (each.clause.mood.name == "fragment" and each.score >= _LIKELY_TOO and not each.clause.is_only_a_name)
        ]
        told = sorted((each for each in kept if not each.clause.asks), key=lambda each: -each.chance)
        kept = [each for each in kept if each not in told[1:] or each.clause.subjects - told[0].clause.subjects]
        return kept or [max(found, key=lambda each: each.chance)]

    def _stands_alone(self, clause: Clause) -> bool:
        """Beside another request, "how do I do that?" is no question of its own."""
        is_answered = not clause.has_pronoun and self._pages.answers(clause.question)
        return is_answered or len(clause.content) > 1 or (bool(clause.content) and not clause.has_pronoun)

    def _only_adds_a_detail(self, request: FoundRequest, before: FoundRequest) -> bool:
        """As "and charge my Visa" does to a request that takes a way of paying."""
        this, that = (self._router.profiles[each.intent] for each in (request, before))
        details = {reader.slot.name for reader in this.slots if not reader.is_remembered}
        takes_them = details and details <= {reader.slot.name for reader in that.slots}
        return bool(
            takes_them and this is not that and this.writes and not self._router.referenced(request.clause.text)
        )


def _in_doubt(clause: Clause, chances: Mapping[str, float], overall: Mapping[str, float]) -> Requests:
    """The classifier breaks the tie if it can. Otherwise the customer is asked."""
    route = clause.route
    is_borne_out = route.score >= NEAR or (route.is_own and route.intent == max(chances, key=chances.__getitem__))
    if route.intent and route.intent in chances and is_borne_out and not (route.close or clause.is_only_a_name):
        return Requests([FoundRequest(route.intent, route.score, clause, chances[route.intent])], [])
    possible = sorted((name for name in chances if overall[name] >= _WORTH_ASKING), key=lambda name: -overall[name])
    return Requests([], [FoundRequest(name, 0, clause, overall[name]) for name in possible])


def _counts_too(request: FoundRequest) -> bool:
    """Beside the likeliest request, another has to say something of its own."""
    intent, score, clause, chance = request
    if chance < (_FAINTLY if clause.asks else _LIKELY if clause.route.intent == intent else _LIKELY_TOO):
        return False
    if clause.asks or clause.mood.asks:
        has_words = any(not word.is_small for word in clause.bearings) if intent == HELP else clause.bears_on(intent)
        return score >= NEAR or has_words or (chance >= _SURE and clause.route.intent == intent)
    if clause.tells_of_trouble:
        return score >= NEAR or chance >= _SURE
    return score >= NEAR and (bool(clause.subjects) or clause.mood.name == "fragment")
