"""The `help_question` intent: one public search, and a policy that asks whether the passages answer it."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from support_agent.core.decision import Decision
from support_agent.core.embedder import Embedder
from support_agent.core.errors import ConfigError
from support_agent.core.intent import HELP, Intent
from support_agent.core.page_store import NoDocs
from support_agent.core.tool import Access, Context, tool
from support_agent.core.turn import Citation
from support_agent.knowledge.answering import ENOUGH, Findings, Passage, search
from support_agent.knowledge.gaps import Gap, find_gaps
from support_agent.knowledge.languages import language_of, without_stop_words
from support_agent.knowledge.library import GivenDocs, InLanguage, Snapshot, StoredDocs
from support_agent.knowledge.text import DocsWording
from support_agent.language.pack import Pack
from support_agent.language.wording import Wording
from support_agent.machine.ingesting import Ingester
from support_agent.providers.embedders import for_language
from support_agent.storage.database import Database
from support_agent.storage.pages import StoredPages

DocsChoice = str | Path | Mapping[str, str] | Snapshot | None
"""A file or folder, or Markdown by page name, indexed in memory. None is whatever `ingest` put in the store."""

NOT_IN_DOCS = "not_in_docs"


class DocsIn:
    """What an interpreter may ask of the docs, for one language."""

    def __init__(self, docs: "Docs", code: str) -> None:
        self._docs, self._code = docs, code

    def has_docs(self) -> bool:
        return self._docs.has_docs()

    def score(self, question: str) -> float:
        return self._docs.score(question, self._code)


class Docs:
    def __init__(
        self,
        docs: DocsChoice,
        database: Database,
        embedder: Embedder | None,
        packs: Mapping[str, Pack],
        *,
        for_model: bool,
    ) -> None:
        """The first of `packs` is the language of a page that shows none."""
        self._page_store, self._packs, self._first = StoredPages(database), packs, next(iter(packs))
        self._given = checked_docs(docs)
        self.ingester = Ingester(self._page_store, embedder, packs, has_own_docs=self._given is not None)
        self._by_language = {code: self._pages_in(code, embedder) for code in packs}

        @tool(access=Access.PUBLIC)
        def search_docs(ctx: Context, message: str) -> Findings:
            """Find the passages of the docs that come closest to answering a question."""
            return self._search(message, ctx.language or self._first, for_model)

        self.tool = search_docs

    def intent_in(self, wording: Wording) -> Intent:
        replies = {NOT_IN_DOCS: wording.not_in_docs}
        return Intent(name=HELP, plan=[self.tool], policy=answers_it, replies=replies, title=wording.ask_a_question)

    def language_of(self, page: str) -> str:
        """By its name alone."""
        return language_of(page, "", list(self._packs))

    def has_docs(self) -> bool:
        return self._page_store.edition() is not None if self._given is None else bool(self._given)

    def score(self, question: str, language: str | None = None) -> float:
        """How sure it is that a page answers. It costs no model call."""
        return self._search(question, language or self._first, False).score

    def require_docs(self) -> None:
        """Raise an error that names the fix, unless there are docs and they can be searched."""
        self.snapshot()

    def snapshot(self) -> Snapshot:
        """The docs in the agent's first language as they are now, for another agent's `docs=`."""
        return self._open(self._first)

    def _open(self, code: str) -> Snapshot:
        if (pages := self._by_language[code]) is None:
            raise NoDocs(f"None of the docs is in the language {code!r}.")
        return pages.open()

    def _pages_in(self, code: str, embedder: Embedder | None) -> Snapshot | StoredDocs | GivenDocs | None:
        wanted = InLanguage(self._packs[code], tuple(self._packs))
        if self._given is None:
            return StoredDocs(
                self._page_store, lambda name: for_language(self.ingester.embedder_named(name), code), wanted
            )
        if isinstance(self._given, Snapshot):
            return self._given if code == self._first else None
        return GivenDocs(self._given, for_language(embedder, code), wanted)

    def _search(self, question: str, code: str, for_model: bool) -> Findings:
        """In the pages of that language, and if they don't answer, in those of the agent's first."""
        own = None
        with suppress(NoDocs):
            own = search(*self._open(code), question, for_model=for_model, team=self._packs[self._first])
        if code != self._first and not (own and own.quotations):
            with suppress(NoDocs):
                index, embedder = self.snapshot()
                if (embedder := for_language(embedder, code)) is None:
                    question = without_stop_words(question, self._packs[code])
                other = search(index, embedder, question, for_model=for_model).marked(self._first)
                own = own.or_else(other) if own else other
        return own or Findings(lacking=[self._packs[self._first][DocsWording].lacks_docs])

    def gaps(self, since: datetime | None = None) -> list[Gap]:
        """The questions that the docs didn't answer and still don't, grouped."""
        self.require_docs()
        return self.gaps_among(self._page_store.escalated(NOT_IN_DOCS, since.timestamp() if since else 0))

    def gaps_among(self, questions: Iterable[tuple[str, str | None]]) -> list[Gap]:
        """Each question comes with its language."""
        by_language: dict[str, list[str]] = {}
        for question, code in questions:
            by_language.setdefault(code if code and code in self._packs else self._first, []).append(question)
        found = [gap for code, asked in by_language.items() for gap in self._gaps_in(code, asked)]
        return sorted(found, key=lambda gap: -gap.count)

    def _gaps_in(self, code: str, questions: list[str]) -> list[Gap]:
        if code != self._first:
            questions = [question for question in questions if self.score(question, code) < ENOUGH]
            with suppress(NoDocs):
                return find_gaps(questions, *self._open(code))
        return find_gaps(questions, *self.snapshot())


def answers_it(findings: Findings) -> Decision:
    may_answer = findings.quotations or findings.passages
    return Decision(
        "allow" if may_answer else "escalate",
        "in_docs" if may_answer else NOT_IN_DOCS,
        citations=_numbered(findings.quotations),
        passages=_numbered(findings.passages),
        missing=findings.lacking,
        related=findings.nearest,
    )


def _numbered(passages: list[Passage]) -> list[Citation]:
    return [Citation(number=number, **dict(passage)) for number, passage in enumerate(passages, 1)]


def checked_docs(docs: DocsChoice) -> Path | dict[str, str] | Snapshot | None:
    if docs is None or isinstance(docs, Snapshot):
        return docs
    if isinstance(docs, Mapping) and all(isinstance(text, str) for pair in docs.items() for text in pair):
        return dict(docs)
    if isinstance(docs, str | Path) and str(docs) and (path := Path(docs).expanduser().resolve()).exists():
        return path
    raise ConfigError(
        f"docs= takes a file or folder that exists, or Markdown by page name, not {docs!r:.80}. "
        "For a site, run `support-agent ingest URL` and leave docs= out."
    )
