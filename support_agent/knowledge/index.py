"""BM25 weights and vectors for every chunk, in arrays that are stored as they are and load without being rebuilt."""

import io
import json
import zipfile
from array import array
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from support_agent.core.embedder import Embedder, Vectors
from support_agent.core.shelf import CorruptIndex, StoredPage
from support_agent.knowledge.terms import terms
from support_agent.knowledge.text import Chunk

FORMAT = "1"
"""Part of every digest. Change it with the reading, the terms or these arrays, and the next ingest redoes them."""

_K1, _B = 1.2, 0.6
_PART_BYTES = 16 * 1024 * 1024
_REBUILD = "Run `support-agent ingest --rebuild` on your docs."


def name_of(embedder: Embedder | None) -> str:
    return embedder.name if embedder else "none"


def texts_to_embed(chunks: Iterable[Chunk]) -> list[str]:
    return [f"{chunk.heading}\n{view}" for chunk in chunks for view in chunk.views()]


class Index:
    """A row is one view of a chunk. Most chunks have one."""

    def __init__(self, arrays: dict[str, NDArray[Any]]) -> None:
        self._arrays = arrays
        about = json.loads(arrays["about"].tobytes())
        if about["format"] != FORMAT:
            raise CorruptIndex(f"The docs index was built by another version of support-agent. {_REBUILD}")
        self.embedder: str = about["embedder"]
        self.pages: list[str] = about["pages"]
        self.terms: dict[str, int] = {term: number for number, term in enumerate(about["terms"])}
        self.chunk_of: NDArray[np.int32] = arrays["chunk_of"]
        self.page_of: NDArray[np.int32] = arrays["page_of"]
        self.vectors: Vectors = arrays["vectors"]
        self.size = len(self.chunk_of)

    def postings(self, term: str) -> tuple[NDArray[np.int32], Vectors]:
        """The rows that have this term, and BM25's weight for how often each has it."""
        number = self.terms.get(term)
        span = slice(0, 0) if number is None else slice(*self._arrays["starts"][number : number + 2])
        return self._arrays["rows"][span], self._arrays["weights"][span]

    def chunk(self, number: int) -> Chunk:
        start, end = self._arrays["offsets"][number : number + 2]
        return Chunk.from_json(json.loads(self._arrays["chunks"][start:end].tobytes()))

    @classmethod
    def build(cls, pages: Iterable[StoredPage], embedder: Embedder | None) -> "Index":
        names: list[str] = []
        numbers: dict[str, int] = {}
        chunks, vectors, offsets = bytearray(), bytearray(), [0]
        chunk_of, page_of, lengths, rows, columns, counts = (array("i") for _ in range(6))
        for page in pages:
            for data in _chunks_in(page):
                chunk = Chunk.from_json(data)
                heading = terms(chunk.heading) + terms(chunk.headings[-1])
                for view in chunk.views():
                    found = Counter(heading + terms(view))
                    rows.extend([len(chunk_of)] * len(found))
                    columns.extend([numbers.setdefault(term, len(numbers)) for term in found])
                    counts.extend(found.values())
                    lengths.append(found.total())
                    chunk_of.append(len(offsets) - 1)
                    page_of.append(len(names))
                chunks += json.dumps(data, separators=(",", ":")).encode()
                offsets.append(len(chunks))
            names.append(page.entry.page)
            vectors += page.vectors
        if len(vectors) % (2 * len(chunk_of)):
            raise CorruptIndex(f"The stored pages have vectors of different sizes. {_REBUILD}")
        order = np.argsort(columns, kind="stable")
        row, count = np.asarray(rows)[order], np.asarray(counts, np.float32)[order]
        damping = _K1 * (1 - _B + _B * np.asarray(lengths, np.float32) / max(float(np.mean(lengths)), 1))
        about = {"format": FORMAT, "embedder": name_of(embedder), "pages": names, "terms": list(numbers)}
        return cls(
            {
                "about": np.frombuffer(json.dumps(about).encode(), np.uint8),
                "chunks": np.frombuffer(chunks, np.uint8),
                "offsets": np.array(offsets),
                "chunk_of": np.asarray(chunk_of),
                "page_of": np.asarray(page_of),
                "starts": np.concatenate([[0], np.cumsum(np.bincount(columns))]),
                "rows": row,
                "weights": count / (count + damping[row]),
                "vectors": np.frombuffer(vectors, "<f2").reshape(len(chunk_of), -1).astype(np.float32),
            }
        )

    def parts(self) -> Iterator[bytes]:
        file = io.BytesIO()
        np.savez(file, allow_pickle=False, **self._arrays)
        file.seek(0)
        return iter(lambda: file.read(_PART_BYTES), b"")

    @classmethod
    def load(cls, data: bytes) -> "Index":
        try:
            return cls(dict(np.load(io.BytesIO(data))))
        except CorruptIndex:
            raise
        except (ValueError, KeyError, OSError, EOFError, zipfile.BadZipFile):
            raise CorruptIndex(f"The docs index in this store is corrupt. {_REBUILD}") from None


def _chunks_in(page: StoredPage) -> list[Any]:
    try:
        return list(json.loads(page.chunks))
    except ValueError:
        raise CorruptIndex(f"The stored copy of {page.entry.page} is corrupt. {_REBUILD}") from None
