"""Changing the docs in the store: ingesting a file, a folder or a site, and forgetting one."""

from collections.abc import Mapping
from pathlib import Path

from support_agent.core.embedder import Embedder
from support_agent.core.errors import ConfigError, InvalidInput
from support_agent.core.page_store import NoDocs
from support_agent.knowledge.addresses import checked_base
from support_agent.knowledge.ingest import Progress, Summary, ingest, publish
from support_agent.knowledge.sources import CrawlLimits, Files, Source
from support_agent.language.pack import Pack, shipped
from support_agent.providers.embedders import EmbedderChoice, load_embedder
from support_agent.storage.pages import StoredPages


class Ingester:
    def __init__(
        self, page_store: StoredPages, embedder: Embedder | None, packs: Mapping[str, Pack], *, has_own_docs: bool
    ) -> None:
        """With `has_own_docs`, the agent answers from its `docs=` and not from the store."""
        self._page_store, self._packs, self._has_own_docs = page_store, packs, has_own_docs
        self._embedders = {embedder.name: embedder} if embedder else {}

    def ingest(
        self,
        source: str | Path,
        *,
        embedder: EmbedderChoice = "auto",
        rebuild: bool = False,
        base_url: str | None = None,
        crawl: CrawlLimits | None = None,
        prune: bool = False,
        progress: Progress | None = None,
    ) -> Summary:
        """Bring the store up to date with a file, folder or URL. `auto` is the store's embedder, or else `local`."""
        if self._has_own_docs:
            raise ConfigError("This agent answers from the docs= that it was given. Ingest with one that has none.")
        pages = self._source(source, crawl, base_url, prune)
        chosen = self._recorded() if embedder == "auto" else load_embedder(embedder)
        self._embedders |= {chosen.name: chosen} if chosen else {}
        packs = {**self._packs, **shipped()} | dict(self._packs)  # an agent with more languages may share the store
        return ingest(self._page_store, pages, chosen, packs, rebuild=rebuild, progress=progress)

    def sources(self) -> list[str]:
        """The files, folders and sites that were ingested."""
        return sorted({entry.source for entry in self._page_store.entries()})

    def forget(self, source: str | Path) -> list[str]:
        """Remove a source's pages, and return their names. It need not exist any more."""
        name = self._source(source, None).name if _is_url(source) else str(Path(source).expanduser().resolve())
        if not (gone := [entry for entry in self._page_store.entries() if entry.source == name]):
            sources = ", ".join(self.sources()) or "none"
            raise NoDocs(f"Nothing was ingested from {name}. This store's sources: {sources}.")
        embedder = self._recorded()
        self._page_store.remove(gone)
        publish(self._page_store, embedder)
        return [entry.page for entry in gone]

    def _source(
        self, source: str | Path, crawl: CrawlLimits | None, base_url: str | None = None, prune: bool = False
    ) -> Source:
        if _is_url(source):
            from support_agent.knowledge.crawl import Site

            if base_url:
                raise InvalidInput("A base URL is for files. Crawled pages are cited by their own addresses.")
            stored = {entry.page for entry in self._page_store.entries()}
            limits = crawl or CrawlLimits()
            limits = limits.model_copy(update={"language": limits.language or ",".join(self._packs)})
            return Site(str(source), limits, stored, prune=prune)
        if not str(source).strip():
            raise NoDocs("Name the file, folder or URL to ingest.")
        return Files(Path(source), set(self.sources()), checked_base(base_url) if base_url else "")

    def _recorded(self) -> Embedder | None:
        default = next(iter(self._embedders), "local")
        return self.embedder_named(next((entry.embedder for entry in self._page_store.entries()), default))

    def embedder_named(self, name: str) -> Embedder | None:
        return self._embedders.get(name) or load_embedder(name)


def _is_url(source: str | Path) -> bool:
    return str(source).lower().startswith(("http://", "https://"))
