"""Examples' vectors, kept on disk so that only the first start pays for them."""

import hashlib
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing

import numpy as np

from support_agent.core.embedder import Vectors


def cached(model: str, texts: Sequence[str], embed: Callable[[Sequence[str]], Vectors]) -> Vectors:
    """`model` must change whenever the vectors would."""
    from huggingface_hub import cached_assets_path

    keys = [hashlib.sha256(ascii((model, text)).encode()).digest() for text in texts]
    found: dict[bytes, bytes] = {}

    def embed_the_rest() -> dict[bytes, bytes]:
        missing = {key: text for key, text in zip(keys, texts, strict=True) if key not in found}
        fresh = dict(zip(missing, (row.tobytes() for row in embed(list(missing.values()))), strict=True))
        found.update(fresh)
        return fresh

    try:
        with closing(sqlite3.connect(cached_assets_path("support-agent") / "examples.db")) as store, store:
            store.execute("CREATE TABLE IF NOT EXISTS vectors (key BLOB PRIMARY KEY, vector BLOB NOT NULL)")
            for key in keys:
                found.update(store.execute("SELECT key, vector FROM vectors WHERE key = ?", (key,)))
            store.executemany("INSERT OR REPLACE INTO vectors VALUES (?, ?)", embed_the_rest().items())
    except (OSError, sqlite3.Error):  # a read-only disk costs time, and changes no result
        embed_the_rest()
    return np.stack([np.frombuffer(found[key], np.float32) for key in keys])
