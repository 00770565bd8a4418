"""One message, with the requests that stand in it."""

from collections.abc import Sequence

from support_agent.core.caching import cached_property
from support_agent.core.commands import AskDocs, Command, Handoff, SmallTalk, Start
from support_agent.core.intent import HELP, HUMAN, SMALL_TALK
from support_agent.dialogue.interpreter import DialogueView
from support_agent.interpret.clauses import CHAT, CONTENT, Clause, split
from support_agent.interpret.matters import reason_for_person
from support_agent.interpret.pages import AskedPages, Pages
from support_agent.interpret.requests import FoundRequest, RequestFinder, Requests
from support_agent.interpret.routing import Router
from support_agent.language.negation import second_thought
from support_agent.language.text import fold, words
from support_agent.language.values import Setting

_MOST_REQUESTS, _SECOND_THOUGHT = 16, 5
_LIKE_A_REQUEST = 0.4


class Utterance:
    def __init__(self, text: str, router: Router, pages: Pages, view: DialogueView) -> None:
        self.setting = Setting(view.now, view.locale, router.pack)
        self.text, self.folded, self.router, self.pages = text, fold(text), router, AskedPages(pages)
        self.grammar, self.lexicon = router.grammar, router.lexicon
        self.clauses = split(text, router, view.quoted)
        self.own = own = [clause for clause in self.clauses if not clause.quoted]
        latest = view.state.latest
        asks_after_a_person = latest is not None and latest.ended == "escalated"
        self._state = view.state
        self.content = [
            c
            for c in own
            if c.kind in CONTENT
            or (c.kind == "waiting" and not asks_after_a_person and (c.content or c.has_pronoun))
            or self._is_a_request_after_all(c)
        ]
        self.finder = RequestFinder(self.content, router, self.pages)
        self.kinds = {clause.kind for clause in own if clause.kind != "withdrawal" or clause not in self.content}

    def _is_a_request_after_all(self, clause: Clause) -> bool:
        """At the start, "scrap it" can take nothing back, and may be about a record. Later on, its role will tell."""
        if self._state.latest or self._state.pending:
            return clause.kind in ("stall", "withdrawal", "agreement") and clause.sound[1] < 1 and clause.route.is_own
        if clause.kind == "stall":
            return bool(clause.things) and clause.route.is_own
        if clause.kind != "withdrawal" or any(other.kind == "correction" for other in self.clauses):
            return False
        if not clause.route.is_own:
            return clause.mood.is_imperative and bool(clause.things)
        if clause.declined is not None:
            is_alone = not any(c.asks for c in self.clauses if c is not clause)
            return is_alone and not self.lexicon.asked_by_denying.isdisjoint(self.lexicon.stems(clause.declined)[:1])
        intent = str(clause.route.intent)
        is_its_verb = any(word.bears_on(intent) for word in clause.bearings[:2] if not word.is_small)
        return clause.mood.is_imperative and self.router.profiles[intent].writes and is_its_verb

    @property
    def says_no(self) -> bool:
        return "refusal" in self.kinds or bool(self.grammar.says_no.match(self.folded))

    @property
    def says_yes(self) -> bool:
        return bool(self.grammar.says_yes.match(self.folded)) and not self.says_no

    @cached_property
    def corrects(self) -> bool:
        return "correction" in self.kinds or any(self.grammar.corrects.search(c.folded) for c in self.content)

    @property
    def is_foreign(self) -> bool:
        if self.folded.isascii() and self.grammar.foreign.isdisjoint(self.folded.split()):
            return False
        spoken = [word for word in words(self.folded[:1000]) if word.isalpha()]
        unknown = [word for word in spoken if not self.lexicon.known.issuperset(self.lexicon.stems(word))]
        return len(unknown) * 2 > len(spoken) and any(w in self.grammar.foreign or max(w) > "ɏ" for w in unknown)

    @property
    def is_a_remark(self) -> bool:
        """It only tells of something, which is neither trouble nor any of the agent's business."""
        familiar = self.lexicon.known - self.lexicon.everyday
        return bool(self.content) and not any(
            clause.asks
            or clause.kind != "remark"
            or len(clause.stems) < 3
            or clause.is_negated
            or clause.tells_of_trouble
            or any(map(str.isdigit, clause.folded))
            or any(
                each.clause is clause and (each.score >= _LIKE_A_REQUEST or self.router.takers(clause.text))
                for each in self.requests
            )
            or len(familiar.intersection(clause.stems)) * 2 > len(clause.content)
            for clause in self.content
        )

    @property
    def requests(self) -> list[FoundRequest]:
        return self.weighed.sure

    @property
    def chances(self) -> dict[Clause, dict[str, float]]:
        return self.finder.chances

    @cached_property
    def weighed(self) -> Requests:
        if not self.content:
            return Requests([], [])
        for clause in self.content:
            if reason_for_person(clause.folded, self.router.handled, self.router.pack):
                return Requests([FoundRequest(HUMAN, 1, clause)], [])
        return self.finder.find()

    def commands(self, requests: Sequence[FoundRequest]) -> list[Command]:
        """Each request gets the clauses that are nearest to it, and no other request's."""
        commands: list[Command] = []
        own = [self.clauses.index(each.clause) for each in requests if each.intent != HELP]
        for intent, _, clause, _ in requests:
            at = self.clauses.index(clause)
            if intent == HELP:
                commands.append(AskDocs(self._question(clause, requests)))
                continue
            asked = {each.clause for each in requests} - {clause}
            nearest = (
                other.text
                for place, other in enumerate(self.clauses)
                if other in self.content and other not in asked
                if min(own, key=lambda request: (abs(request - place), -request)) == at
            )
            text = self._body if len(requests) == 1 and "withdrawal" not in self.kinds else " ".join(nearest)
            if intent == HUMAN:
                return [Handoff(self.text, reason_for_person(self.folded, pack=self.router.pack) or "asked_for_person")]
            commands += self._one_for_each_reference(Start(intent, text, focus=self.focus(clause)), clause)
        return commands[:_MOST_REQUESTS]

    @property
    def new_values(self) -> str:
        """A correction without its "sorry, wrong one", which would sound like a complaint."""
        telling = [
            c
            for c in self.content
            if c.kind != "correction" or c.things or c.asks or len(c.stems) > 3 or not c.tells_of_trouble
        ]
        return " ".join(clause.text for clause in telling or self.content)

    def chat(self) -> SmallTalk | None:
        kind = next((k for k in CHAT if k in self.kinds), None)
        if kind is None and any(clause.route.intent == SMALL_TALK for clause in self.content):
            kind = "greeting"
        return SmallTalk(kind, self.text) if kind else None

    def focus(self, clause: Clause) -> tuple[str, ...]:
        """The clause, and then those in which its "it" may be named, nearest first."""
        if len(self.clauses) == 1:
            return ()
        at = self.clauses.index(clause)
        others = [*reversed(self.clauses[:at]), *self.clauses[at + 1 :]]
        telling = [other for other in others if other.kind in (*CONTENT, "withdrawal")]
        # In "return the lamp, no sorry, the mat" the second thought wins.
        amends = [
            o
            for o in self.clauses[at + 1 : at + 3]
            if o.things and o.is_only_a_name and (o.kind == "correction" or self.grammar.says_no.match(o.folded))
        ]
        is_replaced = amends and (len(amends[-1].things) > 1 or not amends[-1].is_negated)
        first = amends[-1].opening if is_replaced else self._with_second_thought(clause)
        return (first, *(other.declined or other.text for other in telling))

    def _with_second_thought(self, clause: Clause) -> str:
        """With any brief one that ends the message: "… at 10. No, sorry, 11"."""
        rest = self.text[max(self.text.find(clause.text), 0) :]
        cue = second_thought(rest, self.router.pack)
        is_its_own = cue and cue[0] <= len(clause.text) <= cue[1] and len(rest[cue[1] :].split()) <= _SECOND_THOUGHT
        return rest if is_its_own else clause.text

    @property
    def _body(self) -> str:
        """Without the greeting before it or the thanks after it."""
        if len(self.content) == len(self.clauses):
            return self.text
        first, last = self.content[0].text, self.content[-1].text
        start, end = self.text.find(first), self.text.rfind(last)
        return self.text[start : end + len(last)] if min(start, end) >= 0 else self.text

    def _question(self, clause: Clause, requests: Sequence[FoundRequest]) -> str:
        """A search does best on the question alone, if it can stand alone."""
        everything = " ".join(each.text for each in self.content)
        stands_alone = not clause.has_pronoun or (len(clause.content) > 1 and self.pages.answers(clause.question))
        if len(self.content) == 1 or (len(requests) > 1 and stands_alone):
            return clause.question
        asked = " ".join(each.text for each in self.content if each.asks)
        forms = [asked, everything] if len(clause.content) > 1 and not clause.has_pronoun else [everything, asked]
        forms = list(dict.fromkeys(filter(None, [*forms, clause.question])))
        return max(filter(self.pages.answers, forms), key=self.pages.score, default=forms[0])

    def _one_for_each_reference(self, start: Start, clause: Clause) -> list[Start]:
        for reader in self.router.profiles[start.intent].slots:
            mentions = reader.mentions(clause.text) if reader.is_reference and not reader.slot.many else []
            if len(mentions) > 1:
                is_corrected = self.corrects or second_thought(clause.text, self.router.pack)
                chosen = mentions[-1:] if is_corrected else mentions[:_MOST_REQUESTS]
                return [Start(start.intent, start.text, {reader.slot.name: mention.value}) for mention in chosen]
        return [start]
