"""The gate for docs answers: a file of questions, each with the pages that answer it, or none."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from pydantic import Field, ValidationError

from support_agent.agent import Agent
from support_agent.core.errors import ConfigError, suggest
from support_agent.core.turn import Frozen, State, Turn
from support_agent.testing.checking import folded


class DocsQuestion(Frozen, extra="ignore"):
    question: str = Field(pattern=r"\S")
    pages: list[str]
    """Any one of them is a right answer. With none, the question must be escalated."""
    key: list[str] = []
    """Phrases of which a full answer holds at least one."""


@dataclass(frozen=True)
class GradedAnswer:
    row: DocsQuestion
    turn: Turn

    @property
    def cited(self) -> set[str]:
        return {citation.page for citation in self.turn.citations}

    @property
    def answered(self) -> bool:
        return self.turn.state is State.ANSWERED

    @property
    def resolved(self) -> bool:
        return self.answered and not self.cited.isdisjoint(self.row.pages)

    @property
    def holds_key(self) -> bool:
        return self.resolved and any(folded(key) in folded(self.turn.reply) for key in self.row.key)

    @property
    def miss(self) -> str | None:
        if self.resolved or not (self.answered or self.row.pages):
            return None
        did = f"cited {', '.join(sorted(self.cited))}" if self.answered else f"was {self.turn.state}"
        return f"{self.row.question!r} {did}; expected {' or '.join(self.row.pages) or 'an escalation'}"


@dataclass(frozen=True)
class QuestionsReport:
    results: list[GradedAnswer]

    @property
    def figures(self) -> dict[str, float | None]:
        """A share is None where no question is of its kind."""
        answerable = [result for result in self.results if result.row.pages]
        unanswerable = [result for result in self.results if not result.row.pages]
        pairs = [(result.cited, set(result.row.pages)) for result in answerable if result.answered]
        return {
            "questions": len(self.results),
            "answerable_resolved": _mean([result.resolved for result in answerable]),
            "unanswerable_escalated": _mean([not result.answered for result in unanswerable]),
            "citation_jaccard": _mean([len(cited & right) / len(cited | right) for cited, right in pairs]),
            "wrong_page": sum(result.answered and not result.resolved for result in answerable),
            "holds_key": _mean([result.holds_key for result in answerable if result.row.key]),
        }

    @property
    def misses(self) -> list[str]:
        return [miss for result in self.results if (miss := result.miss)]

    def failures(self, min_resolved: float = 0.8) -> list[str]:
        """Empty when the gate is passed."""
        answerable = [result.resolved for result in self.results if result.row.pages]
        guessed = sum(result.answered for result in self.results if not result.row.pages)
        failures = []
        if answerable and sum(answerable) / len(answerable) < min_resolved:
            failures.append(f"{sum(answerable)} of {len(answerable)} answerable resolved, under {min_resolved:.0%}")
        if guessed:
            failures.append(f"{guessed} unanswerable not escalated")
        if wrong := self.figures["wrong_page"]:
            failures.append(f"{wrong} answered with no right page")
        return failures

    def lines(self) -> list[str]:
        figures = self.figures

        def shown(name: str, style: str) -> str:
            return "n/a" if figures[name] is None else format(figures[name], style)

        return [
            *self.misses,
            f"answerable resolved         {shown('answerable_resolved', '.0%')}",
            f"unanswerable escalated      {shown('unanswerable_escalated', '.0%')}",
            f"citation Jaccard            {shown('citation_jaccard', '.2f')}",
            f"answers with no right page  {figures['wrong_page']}",
            *([] if figures["holds_key"] is None else [f"holds a key phrase          {shown('holds_key', '.0%')}"]),
        ]


def load_questions(path: str | Path) -> list[DocsQuestion]:
    try:
        lines = Path(path).read_text("utf-8-sig").split("\n")
    except (OSError, UnicodeDecodeError) as error:
        raise ConfigError(f"{path} can't be read as UTF-8 text: {error}") from None
    questions = []
    for number, line in enumerate(lines, 1):
        try:
            questions += [DocsQuestion.model_validate_json(line)] if line.strip() else []
        except ValidationError as error:
            fault = error.errors()[0]
            raise ConfigError(
                f"{path}:{number}: {' '.join([*map(str, fault['loc']), fault['msg']])}. "
                'Each line is like {"question": "Can I pay by card?", "pages": ["billing.md"]}.'
            ) from None
    if not questions:
        raise ConfigError(f"{path} holds no questions.")
    return questions


def evaluate_questions(agent: Agent, questions: Sequence[DocsQuestion]) -> QuestionsReport:
    """They are put to a copy of the agent, so that its store gets no ticket and nobody is notified."""
    docs = agent.seam.docs.snapshot()
    pages = docs.searched.pages
    if (expected := {page for row in questions for page in row.pages}) and expected.isdisjoint(pages):
        name = min(expected)
        raise ConfigError(f"The docs have none of the expected pages, such as {name!r}. {suggest(name, pages[:200])}")
    with agent.copy(store="memory", docs=docs, destinations=()) as copy:
        return QuestionsReport([GradedAnswer(row, copy.ask(row.question)) for row in questions])


def _mean(values: Sequence[float]) -> float | None:
    return round(sum(values) / len(values), 3) if values else None
