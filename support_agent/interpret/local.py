"""The interpreter that needs no model."""

from collections.abc import Collection, Sequence

from support_agent.core.commands import Command, SmallTalk, Unclear
from support_agent.dialogue.interpreter import Choice, DialogueView, Option, SlotView
from support_agent.dialogue.state import ForIdentity, ForIntent, ForSlot
from support_agent.interpret.choosing import Chooser
from support_agent.interpret.clauses import split, unwrapped
from support_agent.interpret.context import Context
from support_agent.interpret.matters import Matters, reason_for_person, reason_in_another_language
from support_agent.interpret.message import Utterance
from support_agent.interpret.midway import read_midway
from support_agent.interpret.opening import picked, read_at_sign_in, read_opening
from support_agent.interpret.pages import Pages
from support_agent.interpret.pointing import Pointing, pointer
from support_agent.interpret.routing import Router
from support_agent.language.mail import Letter
from support_agent.language.pack import Pack
from support_agent.language.text import fold, words
from support_agent.language.thesaurus import thesaurus


class LocalInterpreter:
    def __init__(self, router: Router, pages: Pages, spoken: Collection[Pack] = ()) -> None:
        """`spoken` are the agent's languages."""
        self._spoken = spoken
        self.router, self.profiles, self.pages = router, router.profiles, pages
        self.is_slow = router.embedder is not None

    def matter_for_a_person(self, letter: Letter, expected: Collection[str] = ()) -> str | None:
        router = self.router
        return self._own_matter(letter, expected) or reason_in_another_language(
            fold(letter.typed), router.lexicon.spelled, router.handled, router.pack, self._spoken
        )

    def _own_matter(self, letter: Letter, expected: Collection[str]) -> str | None:
        """A grave matter counts anywhere. A wish for a person can be taken back, so its clause is read too."""
        router, pack = self.router, self.router.pack
        reason = reason_for_person(fold(letter.typed), router.handled, pack)
        if reason in pack[Matters].grave or (reason is None and "\n" not in letter.typed):
            return reason
        if set(expected).issuperset(router.lexicon.stems(fold(letter.typed))):  # a plan may be called "Team"
            return None
        meant = (clause for clause in split(letter.typed, router) if reason_for_person(clause.folded, pack=pack))
        reasons = (reason_for_person(each.folded, router.handled, pack) for each in meant if each.declined is None)
        return next(filter(None, reasons), None)

    def example(self, intent: str) -> str:
        return self.profiles[intent].examples[0]

    def verbs(self, intent: str) -> set[str]:
        """That of its title, and those of its examples that mean the same."""
        lexicon, own = self.router.lexicon, words(fold(self.profiles[intent].title))[:1]
        alike = {other for stem in lexicon.stems(" ".join(own)) for other in thesaurus(lexicon.pack).synonyms(stem)}
        return {*own, *(verb for verb in lexicon.orders_of.get(intent, ()) if alike.issuperset(lexicon.stems(verb)))}

    async def read(self, message: str, view: DialogueView) -> list[Command]:
        heard, state = Utterance(unwrapped(message), self.router, self.pages, view), view.state
        waiting, latest = state.waiting, state.latest
        if isinstance(waiting, ForIdentity):
            return read_at_sign_in(heard, state)
        if heard.is_foreign and not isinstance(waiting, ForSlot):
            return [Unclear(message)]
        if isinstance(waiting, ForIntent) and (chosen := picked(heard, waiting)):
            return [chosen]
        if (
            not state.pending
            and latest
            and latest.ended == "escalated"
            and "waiting" in heard.kinds
            and not heard.content
        ):
            return [SmallTalk("waiting", message)]
        return read_midway(Context(heard, state)) if state.pending or latest else read_opening(heard, state)

    async def choose(self, phrase: str, options: Sequence[Option], view: SlotView) -> Choice:
        return Chooser(self.router, view, phrase, options).choose()

    def pointing(self, phrase: str, view: SlotView) -> Pointing:
        return pointer(self.router, view.intent, view.slot).pointing(phrase, view.context, correcting=view.correcting)
