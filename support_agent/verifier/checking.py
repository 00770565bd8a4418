"""The code's verdict on a reply: each sentence is proven, contradicted or undecided."""

import re
from collections.abc import Callable, Collection, Mapping
from typing import Any

from support_agent.core.turn import Claim, Frozen
from support_agent.verifier import roles, rules
from support_agent.verifier.evidence import Choice, Index
from support_agent.verifier.reading import Sentence, read
from support_agent.verifier.view import Fault, View

RULES: list[Callable[[View], Fault | None]] = [
    rules.facts_exist,
    rules.words_exist,
    rules.actions_happened,
    rules.polarity_matches,
    roles.values_keep_their_roles,
    rules.parties_and_directions_match,
    rules.conditions_stay_conditions,
    roles.names_keep_their_roles,
    rules.said_together,
    roles.nothing_dropped,
]
MAX_CHARACTERS = 20_000
_LEANS_BACK = re.compile(r"(?:it|its|they|their|this|that|these|those)\b")


class Verdict(Frozen):
    claims: list[Claim]

    @property
    def supported(self) -> bool:
        return bool(self.claims) and all(claim.supported for claim in self.claims)

    @property
    def contradicted(self) -> bool:
        """Code found a fault that no judge may overrule."""
        return any(claim.status == "contradicted" for claim in self.claims)


def check(text: str, evidence: Mapping[str, Any], citable: Mapping[int, str], receipt: bool = False) -> list[Claim]:
    index = Index.of(evidence)
    claims, before = [], ""
    choice: Choice = {}
    for sentence in read(text):
        sources = [citable.get(number, "") for number in sentence.cites]
        claim, choice = _check_sentence(index, sentence, choice, before, sources, receipt)
        claims.append(claim)
        before = sentence.wording
    return claims


def _check_sentence(
    index: Index, sentence: Sentence, choice: Choice, before: str, sources: Collection[str], receipt: bool
) -> tuple[Claim, Choice]:
    """Also returns the records that it names, which the next sentence is about unless it names others."""
    if "" in sources:
        return failed(sentence.text, Fault("cites a source that doesn't exist", True)), choice
    views = []
    if index.collections and not choice:
        choice = index.choose([t for c in sentence.clauses for t in c.terms if t.key in index.names], choice)
    for clause in sentence.clauses:
        choice = index.choose([term for term in clause.terms if term.key in index.names], choice)
        views.append(View(index, sentence, clause, index.choose(clause.terms, choice), sources, receipt))
    for source, about, preceded_by in index.wordings.get(sentence.wording, ()):
        same_records = all(members & choice.get(collection, members) for collection, members in about.items())
        same_subject = preceded_by == before or not before or not _LEANS_BACK.match(sentence.wording)
        if same_records and same_subject and (not sources or source in sources):
            return _proven(sentence.text, [source]), choice
    doubt = Fault("asks or offers something new") if views and sentence.wording.endswith("?") else None
    for view in views:
        for rule in RULES:
            fault = rule(view)
            if fault and fault.certain:
                return failed(sentence.text, fault), choice
            doubt = doubt or fault
    if doubt:
        return failed(sentence.text, doubt), choice
    names = {where.name: None for view in views for term in view.claimed for _, where in view.support(term)[:1]}
    if views and not names and any(view.clause.terms for view in views):
        if not (names := {w.name: None for view in views for found in view.found.values() for _, w in found[:1]}):
            return failed(sentence.text, Fault("says nothing that the evidence does")), choice
    return _proven(sentence.text, list(names)), choice


def _proven(text: str, evidence: list[str]) -> Claim:
    return Claim(text=text, supported=True, status="proven", evidence=evidence, reason=None if evidence else "courtesy")


def failed(text: str, fault: Fault) -> Claim:
    return Claim(text=text, supported=False, status="contradicted" if fault.certain else "undecided", reason=fault.reason)
