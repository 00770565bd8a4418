"""The docs that one agent answers from: those that it was given, or those in its store."""

import logging
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property, lru_cache
from itertools import compress
from pathlib import Path
from typing import NamedTuple

from support_agent.core.embedder import Embedder
from support_agent.core.log import log
from support_agent.core.page_store import Entry, NoDocs, PageStore
from support_agent.knowledge.index import Index
from support_agent.knowledge.indexing import build_index, stored_chunks
from support_agent.knowledge.ingest import embedded, read_chunks
from support_agent.knowledge.languages import language_of
from support_agent.knowledge.readers import FORMATS, READERS, read_markdown
from support_agent.knowledge.sources import Document, Files, Skipped
from support_agent.knowledge.text import Chunk, Unreadable
from support_agent.language.pack import ENGLISH, Pack

NOTHING_INGESTED = "There are no docs in this store yet. Add some with `support-agent ingest PATH_OR_URL`."


class Snapshot(NamedTuple):
    """Docs that are ready to search."""

    searched: Index
    embedder: Embedder | None

    def open(self) -> "Snapshot":
        return self


class InLanguage(NamedTuple):
    """The pages in one of an agent's languages."""

    pack: Pack
    codes: tuple[str, ...]
    """All of the agent's."""

    def has(self, page: str, declared: str) -> bool:
        return language_of(page, declared, self.codes) == self.pack.code


class StoredDocs:
    """It looks for a newer index at each question, so a finished ingest is seen without a restart."""

    def __init__(
        self, page_store: PageStore, embedder_named: Callable[[str], Embedder | None], wanted: InLanguage
    ) -> None:
        self._page_store, self._embedder_named = page_store, embedder_named
        self._pack, self._wanted = wanted.pack, wanted
        self._lock = threading.Lock()
        self._loaded: tuple[str, Snapshot | None] | None = None

    def open(self) -> Snapshot:
        if (edition := self._page_store.edition()) is None:
            raise NoDocs(NOTHING_INGESTED)
        with self._lock:
            if self._loaded is None or self._loaded[0] != edition:
                self._loaded = edition, self._load()
            if (snapshot := self._loaded[1]) is None:
                raise NoDocs(f"None of this store's docs is in the language {self._pack.code!r}.")
            return snapshot

    def _load(self) -> Snapshot | None:
        """The published index has every page, read as English. Any other is built from the stored pages."""
        index = Index.load(self._page_store.published(), self._pack)
        embedder = self._embedder_named(index.embedder)
        if self._pack is ENGLISH and all(map(self._wanted.has, index.pages, index.languages)):
            return Snapshot(index, embedder)
        names = set(compress(index.pages, map(self._wanted.has, index.pages, index.languages)))
        named = self._page_store.pages([entry for entry in self._page_store.entries() if entry.page in names])
        # Two sources may each have a page of the same name.
        own = (page for page in named if self._wanted.has(page.entry.page, stored_chunks(page)[0].language))
        if not (pages := [page if embedder else page._replace(vectors=b"") for page in own]):
            return None
        return Snapshot(build_index(pages, embedder, index if self._pack is ENGLISH else None, self._pack), embedder)


class GivenDocs:
    """Read and indexed in memory at the first question."""

    def __init__(self, docs: Path | Mapping[str, str], embedder: Embedder | None, wanted: InLanguage) -> None:
        self._docs, self._embedder, self._wanted = docs, embedder, wanted
        self._lock = threading.Lock()

    def open(self) -> Snapshot:
        with self._lock:
            if self._index is None:
                raise NoDocs(f"docs= holds no text to quote. Give it {FORMATS}.")
            return Snapshot(self._index, self._embedder)

    @cached_property
    def _index(self) -> Index | None:
        """None is kept too, so that a language with no pages doesn't have every file read at each question."""
        if isinstance(self._docs, Path):
            return _index_of(Files(self._docs).documents(), self._embedder, self._wanted)
        return _index_of_texts(tuple(self._docs.items()), self._embedder, self._wanted)


@lru_cache(maxsize=16)  # a test suite builds the same agent hundreds of times
def _index_of_texts(pages: tuple[tuple[str, str], ...], embedder: Embedder | None, wanted: InLanguage) -> Index | None:
    def document(page: str, data: bytes) -> Document | Skipped:
        try:
            return Document.of(page, data, READERS.get(Path(page).suffix.lower(), read_markdown))
        except Unreadable as error:
            return Skipped(page, str(error), is_withdrawn=True)

    return _index_of((document(page, text.encode(errors="replace")) for page, text in pages), embedder, wanted)


def _index_of(documents: Iterable[Document | Skipped], embedder: Embedder | None, wanted: InLanguage) -> Index | None:
    def readable() -> Iterator[tuple[Entry, list[Chunk]]]:
        for document in documents:
            try:
                if not wanted.has(document.page, document.language if isinstance(document, Document) else ""):
                    continue
                if isinstance(document, Document):
                    chunks, left_out = read_chunks(document, wanted.pack)
                    if left_out:
                        log(logging.WARNING, "page_partly_read", page=document.page, left_out=left_out)
                    yield Entry("", document.page, "", ""), chunks
                elif document.is_withdrawn:
                    raise Unreadable(document.reason)
            except Unreadable as error:
                log(logging.WARNING, "page_skipped", page=document.page, reason=str(error))

    pages = [page for batch in embedded(readable(), embedder) for page in batch]
    return build_index(pages, embedder, None, wanted.pack) if pages else None
