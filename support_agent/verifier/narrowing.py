"""Of many records, the few that a reply could be about. The rest need no place in the index."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from support_agent.verifier.fields import read_field
from support_agent.verifier.reading import read

Member = tuple[str, str, dict[str, Any]]
"""A record, after the names of its source and of itself."""

_MANY_RECORDS = 100
_OF_EACH_SORT = 10
_ID = re.compile(r"[#\w-]+")


class Narrowing:
    def __init__(self, texts: list[str]) -> None:
        """`texts` are the reply and the passages."""
        self._texts = texts

    def in_question(self, members: list[Member]) -> list[Member]:
        """Those whose id is quoted. Failing that, a few of each sort: records that share the same terms are alike."""
        if len(members) <= _MANY_RECORDS:
            return members
        ids = (next(iter(record.values()), None) for _, _, record in members)
        if named := [member for member, id in zip(members, ids, strict=True) if type(id) is str and id in self._ids]:
            return named
        seen: Counter[frozenset[tuple[str, str, bool]]] = Counter()
        kept = []
        for member in members:
            sort = frozenset(self._shared("", member[2]))
            seen[sort] += 1
            if seen[sort] <= _OF_EACH_SORT:
                kept.append(member)
        return kept

    @cached_property
    def _ids(self) -> set[str]:
        return {word for text in self._texts for word in _ID.findall(text) if not word.isalpha()}

    @cached_property
    def _keys(self) -> set[str]:
        clauses = (clause for text in self._texts for sentence in read(text) for clause in sentence.clauses)
        return {term.key for clause in clauses for term in clause.terms}

    def _shared(self, key: str, value: Any) -> Iterator[tuple[str, str, bool]]:
        """Each term that a value shares with the texts, with its field and whether it is denied."""
        if type(value) is dict:
            for own, inner in value.items():
                yield from self._shared(str(own), inner)
        elif type(value) is list:
            for inner in value:
                yield from self._shared(key, inner)
        else:
            for term in read_field("", key, value, "").clause.terms:
                if term.key in self._keys or not self._keys.isdisjoint(term.token.aliases):
                    yield key, term.key, term.negated
