"""One clause of a reply, beside the evidence that it may draw on."""

from collections.abc import Collection
from typing import NamedTuple

from support_agent.verifier.evidence import Choice, Index, Mention, Statement
from support_agent.verifier.facts import CURRENCIES, DOLLARS
from support_agent.verifier.reading import Clause, Sentence, Term
from support_agent.verifier.tokens import PRICE_WORDS


class Fault(NamedTuple):
    reason: str
    certain: bool = False
    """A contradiction, which no judge may overrule."""


class View:
    def __init__(
        self, index: Index, sentence: Sentence, clause: Clause, choice: Choice, sources: Collection[str], receipt: bool
    ) -> None:
        self.index, self.sentence, self.clause, self.receipt = index, sentence, clause, receipt
        self._choice, self._sources = choice, sources
        self.keys = {term.key for term in clause.terms}
        priced = any(term.token.unit in CURRENCIES for term in clause.terms)
        self.claimed = [
            term
            for term in clause.terms
            if not (term.token.light or (priced and term.key in PRICE_WORDS and not term.negated))
        ]
        """The terms that need evidence."""
        self.found: dict[str, list[Mention]] = {
            term.key: self.visible(index.mentions.get(term.key, [])) for term in clause.terms
        }

    def visible(self, mentions: list[Mention]) -> list[Mention]:
        if not self._choice and not self._sources:
            return mentions
        return [mention for mention in mentions if self.sees(mention[1])]

    def sees(self, statement: Statement) -> bool:
        for collection, member in statement.place:
            if collection in self._choice and member not in self._choice[collection]:
                return False
        return not self._sources or statement.source in self._sources

    def support(self, term: Term) -> list[Mention]:
        """The mentions of a term that have its unit too."""
        mentions = self.found[term.key]
        if term.token.kind != "number":
            return mentions
        return [mention for mention in mentions if self._same_unit(term, mention[0])]

    def _same_unit(self, term: Term, found: Term) -> bool:
        unit, other = term.token.unit, found.token.unit
        if found.token.kind == "date":  # its day or its year
            return unit == "ordinal" or (not unit and len(term.key) == 5)
        if unit == "ordinal":
            return other in ("", "ordinal")
        if other == "money":  # a record that doesn't say which currency
            known = self.index.currencies
            return not unit or (unit in CURRENCIES and (not known or any(_same(unit, each) for each in known)))
        return not unit or _same(unit, other)


def _same(unit: str, other: str) -> bool:
    return unit == other or (unit == "$" and other in DOLLARS) or (other == "$" and unit == "USD")
