"""Bringing the store up to date with a source."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from hashlib import sha256

import numpy as np

from support_agent.core.embedder import Embedder
from support_agent.core.page_store import CorruptIndex, EmbedderMismatch, Entry, NoDocs, PageStore, StoredPage
from support_agent.knowledge.addresses import address_of
from support_agent.knowledge.chunking import chunks_of
from support_agent.knowledge.index import FORMAT, Index
from support_agent.knowledge.indexing import build_index, name_of, stored_chunks
from support_agent.knowledge.languages import language_of
from support_agent.knowledge.readers import FORMATS
from support_agent.knowledge.sources import Document, Skipped, Source
from support_agent.knowledge.text import TOO_DEEP, Chunk, Unreadable
from support_agent.language.pack import ENGLISH, Pack

Progress = Callable[[int, int], None]
"""Called with the pages done and the pages known of."""

_BATCH_CHUNKS = 128


@dataclass
class Summary:
    source: str
    embedder: str
    added: list[str] = field(default_factory=list)
    changed: list[str] = field(default_factory=list)
    unchanged: list[str] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)
    skipped: dict[str, str] = field(default_factory=dict)
    """Each page that was left out, and why."""
    incomplete: list[str] = field(default_factory=list)
    """Limits that were hit and faults that may have hidden pages. If there are any, nothing was pruned."""
    left_out: dict[str, list[str]] = field(default_factory=dict)
    """Of each added or changed page, the parts that couldn't be read faithfully."""


def ingest(
    page_store: PageStore,
    source: Source,
    embedder: Embedder | None,
    packs: Mapping[str, Pack],
    *,
    rebuild: bool = False,
    progress: Progress | None = None,
) -> Summary:
    """Pages are stored as they are done, so a killed run resumes. Answers change only when the index is published."""
    entries = page_store.entries()
    summary = Summary(source.name, name_of(embedder), incomplete=source.incomplete)
    if not rebuild and (others := {entry.embedder for entry in entries} - {summary.embedder}):
        raise EmbedderMismatch(
            f"This store's docs were ingested with the embedder {min(others)!r}, not {summary.embedder!r}. "
            f"Use --embedder {min(others)}, or add --rebuild to embed them all again."
        )
    known = {entry.page: entry for entry in entries if entry.source == source.name}
    withdrawn: set[str] = set()

    def fresh() -> Iterator[tuple[Entry, list[Chunk]]]:
        for done, document in enumerate(source.documents()):
            if progress:
                progress(done, source.total)
            if isinstance(document, Skipped):
                summary.skipped[document.page] = document.reason
                if document.is_withdrawn:
                    withdrawn.add(document.page)
                continue
            entry = Entry(
                source.name, document.page, _digest(source.base_url.encode() + document.data), summary.embedder
            )
            if known.get(entry.page) == entry and not rebuild:
                summary.unchanged.append(entry.page)
                continue
            try:
                pack = packs[language_of(document.page, document.language, list(packs))]
                chunks, left_out = read_chunks(document, pack, source.base_url)
                if left_out:
                    summary.left_out[entry.page] = left_out
                yield entry, chunks
                (summary.changed if entry.page in known else summary.added).append(entry.page)
            except Unreadable as error:
                summary.skipped[entry.page] = str(error)
                withdrawn.add(entry.page)

    for batch in embedded(fresh(), embedder):
        page_store.put(batch)
    if progress:
        progress(source.total, source.total)
    kept = {*summary.added, *summary.changed, *summary.unchanged}
    gone = _to_remove(entries, source, kept, withdrawn)
    if not kept and not gone:
        raise NoDocs(_nothing_found(summary))
    page_store.remove(gone)
    summary.removed = [entry.page for entry in gone if entry.source == source.name]
    publish(page_store, embedder, force=rebuild)
    return summary


def _to_remove(entries: Sequence[Entry], source: Source, kept: set[str], withdrawn: set[str]) -> list[Entry]:
    """Stored pages that the source no longer has. If some may have been missed, only those that surely have to go."""
    own = [entry for entry in entries if entry.source == source.name]
    others = [entry for entry in entries if entry.source != source.name]
    gone = [entry for entry in own if entry.page not in kept and source.covers(entry.source, entry.page)]
    if source.incomplete:
        gone = [entry for entry in gone if entry.page in withdrawn]
    if not source.may_lose_most and len(gone) > len(own) / 2:
        source.incomplete.append(
            f"{len(gone)} of its {len(own)} pages are gone at once, as in an outage. If that is meant, add --prune"
        )
        gone, withdrawn = [], set()
    copies = [entry for entry in others if source.covers(entry.source, entry.page)]
    return gone + [entry for entry in copies if not source.incomplete or entry.page in kept or entry.page in withdrawn]


def publish(page_store: PageStore, embedder: Embedder | None, *, force: bool = False) -> None:
    """Build the index if the pages have changed, and again if another ingest changes them meanwhile."""
    name = name_of(embedder)
    stale = page_store.pages([entry for entry in page_store.entries() if entry.embedder != name])
    again = ((page.entry._replace(embedder=name), stored_chunks(page)) for page in stale)
    for batch in embedded(again, embedder):
        page_store.put(batch)
    while True:
        entries = page_store.entries()
        edition = _digest(json.dumps(entries).encode()) if entries else None
        if page_store.edition() == edition and not force:
            return
        earlier = None
        with suppress(CorruptIndex):
            earlier = Index.load(page_store.published(), ENGLISH) if embedder and not force else None
        page_store.publish(
            edition or "", build_index(page_store.pages(entries), embedder, earlier, ENGLISH).parts() if entries else []
        )
        force = False


def read_chunks(document: Document, pack: Pack, base_url: str = "") -> tuple[list[Chunk], list[str]]:
    """With what was left out."""
    try:
        page = document.read(pack)
    except RecursionError:
        raise Unreadable(TOO_DEEP) from None
    left_out = sorted(page.left_out)
    if not (chunks := chunks_of(page, document.page, pack, address_of(page, document.page, base_url))):
        raise Unreadable("; left out: ".join(["it has no text to quote", *left_out[:1]]))
    return [chunk._replace(language=document.language) for chunk in chunks], left_out


def embedded(pages: Iterable[tuple[Entry, list[Chunk]]], embedder: Embedder | None) -> Iterator[list[StoredPage]]:
    batch: list[tuple[Entry, list[Chunk]]] = []
    for page in pages:
        batch.append(page)
        if sum(len(chunks) for _, chunks in batch) >= _BATCH_CHUNKS:
            yield _stored(batch, embedder)
            batch = []
    if batch:
        yield _stored(batch, embedder)


def _stored(batch: Sequence[tuple[Entry, list[Chunk]]], embedder: Embedder | None) -> list[StoredPage]:
    texts = [
        [f"{chunk.heading}\n{view}\n{chunk.keywords}".strip() for chunk in chunks for view in chunk.views()]
        for _, chunks in batch
    ]
    vectors = embedder.embed([text for page in texts for text in page]) if embedder else np.empty((0, 0))
    by_page = np.split(vectors.astype("<f2"), np.cumsum([len(page) for page in texts])[:-1])
    return [
        StoredPage(entry, json.dumps(chunks), rows.tobytes())
        for (entry, chunks), rows in zip(batch, by_page, strict=True)
    ]


def _digest(data: bytes) -> str:
    return sha256(FORMAT.encode() + data).hexdigest()[:32]


def _nothing_found(summary: Summary) -> str:
    reasons = summary.incomplete + [f"{page}: {reason}" for page, reason in summary.skipped.items()]
    why = "; ".join(reasons[:3]) or f"it holds no {FORMATS}"
    return f"Nothing was ingested from {summary.source} ({why}). The store is as it was."
