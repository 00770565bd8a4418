"""One clause of a reply, beside the evidence that it may draw on."""

from collections.abc import Collection
from functools import cached_property

from support_agent.verifier.evidence import Choice, Index, Mention
from support_agent.verifier.facts import CURRENCIES, DOLLARS
from support_agent.verifier.reading import Clause, Sentence, Term
from support_agent.verifier.tokens import FRAMES_BESIDE, IMPLIED


class Reply:
    def __init__(self, index: Index, sentences: list[Sentence], receipt: bool | None) -> None:
        self.index, self.sentences = index, sentences
        self.receipt = receipt
        """Whether a write succeeded in this turn. None when the caller can't say."""

    @cached_property
    def said(self) -> set[str]:
        return {key for sentence in self.sentences for key in keys_of(sentence)}


def keys_of(sentence: Sentence) -> set[str]:
    return {key for clause in sentence.clauses for term in clause.terms for key in (term.key, *term.token.aliases)}


class View:
    def __init__(
        self, reply: Reply, sentence: Sentence, clause: Clause, named: Choice, sources: Collection[str]
    ) -> None:
        index = reply.index
        self.reply, self.index, self.sentence, self.clause, self.named = reply, index, sentence, clause, named
        self._choice, self._sources = index.narrowed(clause.terms, named), sources
        self.keys = {term.key for term in clause.terms}
        self.claimed = [term for term in clause.terms if not term.token.light]
        """The terms that need evidence."""
        for fact in clause.terms:
            if fact.token.kind and (frames := FRAMES_BESIDE.get(fact.token.unit) or FRAMES_BESIDE.get(sort_of(fact))):
                self.claimed = [t for t in self.claimed if t.key not in frames or t.negated or t.token.past]
        self.found = {key: self.visible(index.mentions.get(key, [])) for key in self.keys}
        for key in self.found.keys() & IMPLIED if index.statuses else ():
            # "Shipped" implies "on its way" only while that is still the status.
            self.found[key] = [
                mention
                for mention in self.found[key]
                if mention[0].key == key or mention[0].mood != "past" or mention[0].key in index.statuses
            ]

    def is_topic(self, term: Term) -> bool:
        """ "Return" is only a topic beside a `return_id`, but "has been returned" is a claim."""
        return term.key in self.index.topics and not (term.mood and (term.token.past or term.key in self.index.kinds))

    def mentions(self, key: str) -> list[Mention]:
        return self.found[key] if key in self.found else self.visible(self.index.mentions.get(key, []))

    def visible(self, mentions: list[Mention]) -> list[Mention]:
        if not self._choice and not self._sources:
            return mentions
        choice, seen = self._choice, []
        for mention in mentions:
            for collection, member in mention[1].place:
                if collection in choice and member not in choice[collection]:
                    break
            else:
                seen.append(mention)
        return [mention for mention in seen if mention[1].source in self._sources] if self._sources else seen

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


def sort_of(term: Term) -> str:
    """Values of one sort can be mistaken for each other."""
    unit = term.token.unit
    if term.token.kind != "number" or not unit or unit == "ordinal":
        return term.token.kind
    return "money" if unit in CURRENCIES else unit.removeprefix("business ")


def _same(unit: str, other: str) -> bool:
    return unit == other or (unit == "$" and other in DOLLARS) or (other == "$" and unit == "USD")
