"""What the fitted weights can't know: the rules that hold for every agent.

Each amount is added to the log odds of one reading of a clause.
"""

from collections import Counter
from collections.abc import Mapping, Sequence

from support_agent.core.intent import HELP
from support_agent.interpret.clauses import Clause
from support_agent.interpret.pages import AskedPages
from support_agent.interpret.routing import NEAR, Router
from support_agent.interpret.weighing import ELSEWHERE
from support_agent.language.text import words
from support_agent.language.vocabulary import Vocabulary

_ITS_ORDER, _ABOUT_THE_RULES, _NO_TROUBLE = 2.0, 2.5, -1.5
_UNLIKELY = -1.0
_TRUST, _TRUSTED_FROM = 6, 0.3
_USUAL_VERB, _A_COMPLAINT = 0.08, 0.5
_SELDOM = -0.7
"""The fit had more requests that nothing covers than a real agent gets."""


class Favours:
    def __init__(self, router: Router, pages: AskedPages) -> None:
        self._router, self._lexicon, self._pages = router, router.lexicon, pages

    def of(self, clause: Clause, said: Sequence[Clause]) -> Mapping[str, float]:
        favoured = Counter({ELSEWHERE: _SELDOM})
        for amounts in (self._by_examples(clause, said), self._by_rule(clause, said), self._by_question(clause)):
            favoured.update(amounts)
        return favoured

    def _by_examples(self, clause: Clause, said: Sequence[Clause]) -> Mapping[str, float]:
        """They count for more than other businesses' messages, where it gives their order or is near them."""
        route, favoured, verb = clause.route, {}, "".join(self._lexicon.stems(clause.mood.verb))
        if clause.mood.name == "order" and verb in self._lexicon.verbs and not (clause.enquires or clause.is_general):
            shares = self._lexicon.shares.items()
            favoured = {name: _ITS_ORDER for name, each in shares if each.get(verb, 0) >= _USUAL_VERB}
        is_trusted = (route.intent == HELP or (route.is_own and not clause.is_general)) and not route.close
        if is_trusted and (len(said) == 1 or clause.mood.asks) and (not favoured or route.intent in favoured):
            name = str(route.intent)
            favoured[name] = favoured.get(name, 0) + _TRUST * max(route.score - _TRUSTED_FROM, 0)
        return favoured

    def _by_rule(self, clause: Clause, said: Sequence[Clause]) -> Mapping[str, float]:
        """A question that a page answers, and that points at no record, is for the page. A complaint has trouble."""
        router, grammar = self._router, self._router.grammar
        if clause.enquires and not clause.things:
            points = clause.has_pronoun or grammar.own.search(clause.folded) or router.referenced(clause.text)
            is_indefinite = clause.is_general or any(map(grammar.indefinite.fullmatch, clause.folded.split()))
            if is_indefinite and not points and self._pages.answers(clause.question):
                return {HELP: _ABOUT_THE_RULES}
        if any(each.tells_of_trouble or each.is_negated for each in said):
            return {}
        likeness, troubled = dict(clause.route.ranking), router.glossary.trouble.items()
        return {name: _NO_TROUBLE for name, share in troubled if share >= _A_COMPLAINT and likeness.get(name, 0) < NEAR}

    def _by_question(self, clause: Clause) -> Mapping[str, float]:
        """One about someone whom the pages don't know is about a record. One about nobody orders no change."""
        is_named = self._router.grammar.proper_name.search(clause.text)
        if is_named and not (clause.is_general or self._pages.answers(clause.question)):
            return dict.fromkeys((HELP, ELSEWHERE), _UNLIKELY)
        if (
            clause.mood.name != "question"
            or clause.has_pronoun
            or self._router.grammar.first_person.search(clause.folded)
        ):
            return {}
        is_open = self._router.pack[Vocabulary].question_words.intersection(words(clause.opening.replace("'", ""))[:1])
        return {name: _UNLIKELY for name in self._router.own if is_open and self._router.profiles[name].writes}
