"""Writing a file that the user named."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from support_agent.core.errors import ConfigError


@contextmanager
def writing(path: Path, advice: str = "") -> Iterator[None]:
    """Wrap the write. It makes the folder first, and turns a failure into an error that names the file."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        yield
    except OSError as error:
        raise ConfigError(f"{path} can't be written: {error.strerror}. {advice}".rstrip()) from None
