"""What to fix first: each kind of trouble, with the conversations that met it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from rapidfuzz import fuzz, process

from support_agent.agent import Agent
from support_agent.core.intent import HELP
from support_agent.core.page_store import NoDocs
from support_agent.insights.figures import Fix, FixKind
from support_agent.insights.grouping import group
from support_agent.insights.masking import masked
from support_agent.insights.outcomes import ConversationSummary, CustomerMessage
from support_agent.insights.progress import Progress
from support_agent.interpret.profiles import BUILT_IN
from support_agent.language.text import fold

_ENDED_WELL = ("confirmed", "answered", "recognised")
_MOST_FIXES = 200
_MOST_IDS = 1000
_MOST_EXAMPLES = 12
_STUDIED = 40
_FEWEST_WEAK = 5
_DIGITS = re.compile(r"\d+")


class _Case(NamedTuple):
    id: str
    ended_badly: bool
    kind: FixKind
    label: str = ""
    taken_for: str = ""


@dataclass(slots=True)
class _Message:
    """One wording, with every conversation in which it was written."""

    text: str
    language: str | None
    cases: list[_Case] = field(default_factory=list)


class _Found(NamedTuple):
    fix: Fix
    wordings: Sequence[_Message] = ()


class Troubles:
    def __init__(self) -> None:
        self._wordings: dict[str, _Message] = {}
        self._others: dict[str, list[_Case]] = defaultdict(list)

    def add(self, summary: ConversationSummary, label: str = "") -> None:
        key, badly = summary.id, summary.outcome not in _ENDED_WELL
        for said in summary.unclear:
            self._said(said, _Case(key, badly, "no_intent", label))
        for said in summary.not_in_docs:
            self._said(said, _Case(key, badly, "docs_gap", label))
        if summary.left_at and badly:
            self._others["{} asks for {}".format(*summary.left_at)].append(_Case(key, badly, "question"))
        for name in summary.failed_tools:
            self._others[f"{name} failed"].append(_Case(key, badly, "tool"))

    def add_weak_match(self, summary: ConversationSummary, label: str) -> None:
        self._said(summary.opening, _Case(summary.id, False, "weak_match", label, summary.intent))

    def fields(self, agent: Agent, progress: Progress, *, largest_first: bool = False) -> dict[str, Any]:
        """Those of an `OutcomeReport`. The agent is opened only if there are messages to group."""
        found = [_Found(_fix(cases, title)) for title, cases in self._others.items()]
        grouped_by = None
        if wordings := sorted(self._wordings.values(), key=lambda wording: (-len(wording.cases), wording.text)):
            local = agent.seam.local_interpreter
            usual = [text for name, own in local.profiles.items() if name not in BUILT_IN for text in own.examples]
            embedder, pack = local.router.embedder, local.router.pack
            grouped_by = "meaning" if embedder else "words"
            for members in group([wording.text for wording in wordings], usual, embedder, pack, progress):
                alike = [wordings[member] for member in sorted(members)]
                fix = _fix([case for wording in alike for case in wording.cases], alike[0].text)
                if fix.kind != "weak_match" or fix.conversations >= _FEWEST_WEAK:
                    found.append(_Found(fix, alike))
        found.sort(key=lambda it: (0 if largest_first else -it.fix.would_save, -it.fix.conversations, it.fix.title))
        fixes = filter(None, (_described(agent, *each) if each.wordings else each.fix for each in found[:_MOST_FIXES]))
        numbered = [fix.model_copy(update={"number": number}) for number, fix in enumerate(fixes, 1)]
        return {"fixes": numbered, "grouped_by": grouped_by}

    def _said(self, said: CustomerMessage, case: _Case) -> None:
        if key := _DIGITS.sub("0", fold(said.text)).strip("?!. "):
            self._wordings.setdefault(key, _Message(" ".join(said.text.split()), said.language)).cases.append(case)


def _fix(cases: Sequence[_Case], title: str) -> Fix:
    kinds = Counter(case.kind for case in cases)
    if kinds["weak_match"] <= 0.8 * len(cases):
        del kinds["weak_match"]
    lost = {case.id: case for case in cases if case.ended_badly}
    each = lost | {case.id: case for case in cases if case.id not in lost}
    return Fix(
        kind=kinds.most_common(1)[0][0],
        title=title,
        would_save=len(lost),
        conversations=len(each),
        conversation_ids=list(each)[:_MOST_IDS],
        taken_for=_commonest(case.taken_for for case in each.values()),
        labels=_commonest(case.label for case in each.values()),
    )


def _commonest(names: Iterable[str]) -> dict[str, int]:
    return dict(Counter(filter(None, names)).most_common(3))


def _described(agent: Agent, fix: Fix, wordings: Sequence[_Message]) -> Fix | None:
    """None for a gap that the docs have since filled."""
    typical = _typical_first(wordings[:_STUDIED])[:_MOST_EXAMPLES]
    page = None
    if fix.kind == "docs_gap" and agent.seam.docs.tool in agent.seam.intents[HELP].tools:
        with suppress(NoDocs):
            if not (gaps := agent.seam.docs.gaps_among((each.text, each.language) for each in typical)):
                return None
            page = gaps[0].nearest_page
    scores: dict[str, float] = defaultdict(float)
    for wording in typical:
        for name, score in ranking(agent, wording.text, wording.language):
            if name not in BUILT_IN and score > 0:
                scores[name] += score / len(typical)
    examples = list(dict.fromkeys(masked(agent, wording.text)[0] for wording in typical))
    nearest = max(scores, key=scores.__getitem__, default=None)
    about = {"title": examples[0], "examples": examples, "nearest_intent": nearest, "nearest_page": page}
    return fix.model_copy(update=about | {"nearness": round(scores[nearest], 2) if nearest else None})


def ranking(agent: Agent, text: str, language: str | None) -> Sequence[tuple[str, float]]:
    """The intents with their scores, by that language's classifier."""
    return agent.seam.speaking(language).interpreters.local.router.ranking(text)


def _typical_first(wordings: Sequence[_Message]) -> list[_Message]:
    texts = [wording.text for wording in wordings]
    likeness = process.cdist(texts, texts, scorer=fuzz.token_sort_ratio, processor=fold)
    typical = likeness @ [len(wording.cases) for wording in wordings]
    return [wordings[row] for row in (-typical).argsort(kind="stable")]
