"""The two proofs: a clause is the evidence's own, or it states a record's field with its value."""

from collections import defaultdict
from collections.abc import Container, Sequence
from typing import NamedTuple

from support_agent.verifier.evidence import RECORD, EvidenceIndex, EvidenceStatement, Field, Focus, ruled_out
from support_agent.verifier.reading import ParsedClause, ParsedSentence, content, unpaused
from support_agent.verifier.values import Token

_START = -1


class _EvidenceClause(NamedTuple):
    number: int
    statement: EvidenceStatement
    joiner: str
    tokens: list[Token]
    follows: Container[int | None] | None
    """If its sense depends on what comes before it, the clauses that may."""


def _shape(tokens: Sequence[Token]) -> tuple[str, ...]:
    """The wording, with a blank for each value."""
    return tuple(["" if token.kind else token.key for token in tokens])


def _same_values(said: Sequence[Token], held: Sequence[Token]) -> bool:
    return all(
        (mine.key == theirs.key and mine.records == theirs.records) or mine.key in theirs.forms
        for mine, theirs in zip(said, held, strict=True)
    )


class Prover:
    """Takes the sentences of one reply, in order."""

    def __init__(self, index: EvidenceIndex) -> None:
        self._index, self._grammar = index, index.grammar
        self._clauses: dict[tuple[str, ...], list[_EvidenceClause]] = defaultdict(list)
        self._last: int | None = _START
        """The evidence's clause that the reply has just repeated."""
        number = lead_in = 0
        for statement in index.prose:
            sentence = statement.sentence
            for position, clause in enumerate(sentence.clauses if sentence.tokens else []):
                tokens = index.named(unpaused(clause.tokens))
                pronouns = self._grammar.pronouns.intersection(token.key for token in tokens)
                follows: Container[int | None] | None = [number - 1] if position or pronouns else None
                if sentence.listed:
                    follows = range(lead_in, number)
                elif not position and pronouns == {self._grammar.it} and tokens[0].key != self._grammar.it:
                    follows = [_START, number - 1]  # "To open a file, click it" can open a reply
                self._clauses[_shape(tokens)].append(_EvidenceClause(number, statement, clause.joiner, tokens, follows))
                lead_in = lead_in if sentence.listed else number
                number += 1

    def prove(self, sentence: ParsedSentence, focus: Focus, sources: list[str]) -> list[str]:
        """The names of the evidence that proves every clause, or none. `focus` is that of the sentence before."""
        names: dict[str, None] = {}
        for clause in sentence.clauses if sentence.tokens else ():
            focus = self._index.focus(clause.tokens, focus)
            own = self._repeated(sentence, clause, focus, sources) if self._clauses else None
            self._last = own and own.number
            if not (name := own.statement.source if own else self._stated(clause, focus, sources)):
                return []
            names[name] = None
        return list(names)

    def _repeated(
        self, sentence: ParsedSentence, clause: ParsedClause, focus: Focus, sources: list[str]
    ) -> _EvidenceClause | None:
        tokens = self._index.named(unpaused(clause.tokens))
        alike = [own for own in self._clauses.get(_shape(tokens), ()) if not sources or own.statement.source in sources]
        matching = [own for own in alike if _same_values(tokens, own.tokens)]
        # "The limit is 5" and "The limit is 20" each depend on what they follow.
        has_twin = len(matching) < len(alike) and not any(token.records for token in tokens)
        for own in matching:
            follows = [own.number - 1] if has_twin and own.follows is None else own.follows
            in_place = follows is None or self._last in follows
            joined = self._adds_nothing(clause) or (clause.joiner == own.joiner and self._last == own.number - 1)
            # Commas are otherwise ignored, but "No, refunds are given" is not "No refunds are given".
            flipped = content(tokens, sentence.pack) & (sentence.affirmed ^ own.statement.sentence.affirmed)
            if (
                in_place
                and joined
                and not flipped
                and not any(ruled_out(record, focus) for record in own.statement.focus)
            ):
                return own
        return None

    def _stated(self, clause: ParsedClause, focus: Focus, sources: list[str]) -> str | None:
        said = unpaused(clause.tokens)
        keys = {token.key for token in said}
        for label, fields in self._index.labelled.items() if self._adds_nothing(clause) else ():
            is_status = len(label.words) == 1 and label.words[0] in self._grammar.status_fields
            if not label.words or not (is_status or keys.issuperset(label.words)):
                continue
            fields = [field for field in fields if not ruled_out(field.record, focus)]
            # Unless the reply says which record it means, it has to be true of each.
            if fields and all(field.value == fields[0].value for field in fields):
                for field in fields:
                    if (not sources or field.source in sources) and self._states(said, field, is_status, focus):
                        return field.name
        return None

    def _states(self, said: list[Token], field: Field, is_status: bool, focus: Focus) -> bool:
        known, length = self._grammar, len(field.tokens)
        if not 0 < length < len(said) or not _same_values(said[-length:], field.tokens):
            return False
        words: list[str] = []
        subject = False
        for token in self._index.named(said[:-length]):
            if token.records or token.key == known.it:
                if field.record not in (token.records or (focus if len(focus) == 1 else ())):
                    return False
                subject = not words and (token.kind == RECORD or not token.records)
                if words and words.pop() not in known.owning:
                    return False
            elif token.key not in known.determiners:
                words.append(token.key)
        label, head = " ".join(field.label.words), " ".join(words)
        if subject and is_status:
            done = known.participle.fullmatch(field.tokens[0].key)
            if head in known.present + (known.past + known.perfect if done else []):
                return True
        verb = field.label.words[0]
        copulas = known.past if known.participle.fullmatch(verb) and verb not in known.hedges else known.present
        ways = [label, *(f"{label} {copula}" for copula in known.present)]
        ways += [f"{copula} {label}" for copula in copulas] if subject else []
        return head in ways and not self._limited(field)

    def _limited(self, field: Field) -> bool:
        """Whether a passage gives this value with a limit or a denial, which the bare field would lose."""
        key = field.tokens[0].key
        told = [each.sentence for each in self._index.prose if any(key in t.ways for t in each.sentence.values)]
        return any(each.negative or not each.keys.isdisjoint(self._grammar.limiters) for each in told)

    def _adds_nothing(self, clause: ParsedClause) -> bool:
        """ "And" only joins two clauses. "So" says that one is the cause of the other."""
        return clause.joiner not in self._grammar.causal
