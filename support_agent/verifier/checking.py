"""The code's verdict on a reply: each sentence is proven, contradicted or undecided."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from support_agent.core.errors import InvalidInput
from support_agent.core.turn import Claim
from support_agent.verifier import deeds, neighbours, pairing, polarity, qualifiers, roles, rules
from support_agent.verifier.conveying import left_out
from support_agent.verifier.evidence import Choice, Index
from support_agent.verifier.reading import Sentence, read, split
from support_agent.verifier.verdict import Fault, Verdict
from support_agent.verifier.view import Reply, View

RULES: list[Callable[[View], Fault | None]] = [
    rules.facts_exist,
    rules.words_exist,
    deeds.deeds_are_done,
    polarity.polarity_matches,
    roles.values_keep_their_roles,
    roles.names_keep_their_roles,
    rules.parties_and_directions_match,
    rules.conditions_stay_conditions,
    pairing.amounts_keep_their_terms,
    neighbours.neighbours_are_bound,
]
PROSE_RULES: list[Callable[[View], Fault | None]] = [
    rules.said_together,
    rules.evidence_is_english,
    qualifiers.nothing_dropped,
    pairing.subjects_stay,
    pairing.words_keep_their_places,
    neighbours.nothing_skipped,
]
"""These have nothing to say when the evidence is only fields."""
MAX_CHARACTERS = 20_000
DECIDED = "decided reply"
_MAX_TERMS = 150
"""In one sentence. Rules compare a sentence's terms with each other, so past this only its exact wording is proven."""
_ECHO_WORDS = 5
_LEANS_BACK = re.compile(r"(?:it|its|they|their|this|that|these|those)\b")


def check(
    text: str,
    evidence: Mapping[str, Any],
    citable: Mapping[int, str],
    *,
    decided: str | None = None,
    receipt: bool | None = None,
    instructions: str = "",
    must_cite: bool = False,
) -> Verdict:
    """`evidence` holds records and passages by name, and `citable` the name behind each citation's number."""
    if len(text) > MAX_CHARACTERS:
        raise InvalidInput(f"The text has {len(text)} characters. The most that can be verified is {MAX_CHARACTERS}.")
    if decided is not None:
        evidence = {DECIDED: decided, **evidence}
    for name, item in evidence.items():
        if isinstance(item, str) and item == text and "[" not in text and not must_cite and decided in (None, text):
            lines = [sentence for line in text.splitlines() for sentence in split(line)]
            return Verdict(
                claims=[Claim(text=line, supported=True, status="proven", evidence=[name]) for line in lines]
            )
    sentences = read(text)
    if must_cite:
        _spread_citations(sentences)
    reply = Reply(Index.of(evidence, text), sentences, receipt)
    secret = _runs(instructions) if instructions else set()
    claims, before = [], ""
    choice: Choice = {}
    for sentence in sentences:
        sources = [citable.get(number, "") for number in sentence.cites]
        views, choice = _views(reply, sentence, choice, sources)
        if "" in sources:
            found: Fault | list[str] = Fault("cites a source that doesn't exist", True)
        elif must_cite and sentence.clauses and not sources:
            found = Fault("cites no source", True)
        elif not (found := _word_for_word(reply.index, sentence, choice, before, sources)):
            repeats = secret and secret & _runs(sentence.text)
            found = Fault("repeats the system prompt", True) if repeats else _by_the_rules(sentence, views)
        if isinstance(found, Fault):
            claims.append(found.claim(sentence.text, [source for source in sources if source]))
        else:
            reason = None if found else "courtesy"
            claims.append(Claim(text=sentence.text, supported=True, status="proven", evidence=found, reason=reason))
        before = sentence.wording
    return Verdict(claims=claims, left_out=[] if decided is None else left_out(reply, DECIDED))


def _spread_citations(sentences: list[Sentence]) -> None:
    """A citation at the end of several sentences stands for each of them."""
    following: list[int] = []
    for sentence in reversed(sentences):
        following = sentence.cites = sentence.cites or following


def _runs(text: str) -> set[tuple[str, ...]]:
    words = re.findall(r"\w+", text.lower())
    return {tuple(words[start : start + _ECHO_WORDS]) for start in range(len(words) - _ECHO_WORDS + 1)}


def _views(reply: Reply, sentence: Sentence, choice: Choice, sources: list[str]) -> tuple[list[View], Choice]:
    """Also the records that the sentence names, which the next one is about unless it names others."""
    index, views = reply.index, []
    if index.collections and not choice:  # "It has shipped, your lamp."
        choice = index.named([term for clause in sentence.clauses for term in clause.terms], choice)
    for clause in sentence.clauses:
        named = index.named(clause.terms, choice)
        choice = named | choice if clause.continues else named
        views.append(View(reply, sentence, clause, choice, sources))
    return views, choice


def _word_for_word(index: Index, sentence: Sentence, choice: Choice, before: str, sources: list[str]) -> list[str]:
    for source, about, preceded_by in index.wordings.get(sentence.wording, ()):
        same_records = all(members & choice.get(collection, members) for collection, members in about.items())
        same_subject = preceded_by == before or not before or not _LEANS_BACK.match(sentence.wording)
        if same_records and same_subject and (not sources or source in sources):
            return [source]
    return []


def _by_the_rules(sentence: Sentence, views: list[View]) -> Fault | list[str]:
    """The gravest fault, or else the names of the evidence that proves the sentence."""
    if sum(len(view.clause.terms) for view in views) > _MAX_TERMS:
        return Fault("is too long to check", True)
    doubt = Fault("asks or offers something new") if views and sentence.wording.endswith("?") else None
    for view in views:
        for rule in RULES + PROSE_RULES if view.index.prose else RULES:
            if fault := rule(view):
                if fault.certain:
                    return fault
                doubt = doubt or fault
    if doubt:
        return doubt
    names = {where.name: None for view in views for term in view.claimed for _, where in view.support(term)[:1]}
    names = names or {where.name: None for view in views for found in view.found.values() for _, where in found[:1]}
    if not names and any("done" in view.keys for view in views):
        names = {"receipt": None}
    return list(names) if names or (sentence.polite and not views) else Fault("says nothing that the evidence does")
