"""From what `embedder=` says to an encoder."""

from functools import cache
from pathlib import Path

from support_agent.core.embedder import Embedder
from support_agent.core.errors import ConfigError
from support_agent.providers.encoder import LocalEncoder

EmbedderChoice = str | Path | Embedder | None


def load_embedder(choice: EmbedderChoice) -> Embedder | None:
    if choice is None or choice == "none":
        return None
    return _load(str(choice)) if isinstance(choice, str | Path) else choice


@cache
def _load(name: str) -> Embedder:
    if name != "local":
        raise ConfigError(f"Unknown embedder {name!r}. Use 'local' or 'none'.")
    return LocalEncoder()
