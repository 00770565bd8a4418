"""An agent's own texts in one language, as a gettext PO file."""

import io
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from string import Formatter
from typing import TYPE_CHECKING, NamedTuple

from babel import localedata

from support_agent.core.errors import ConfigError
from support_agent.core.files import writing

if TYPE_CHECKING:
    from babel.messages import Catalog as Messages

_MONEY = re.compile("[A-Z]{3}|money")
_MOST_PROBLEMS = 12


class Text(NamedTuple):
    """One thing to translate."""

    source: str
    note: str
    """For the translator."""
    context: str | None = None
    """Only a template has none."""
    optional: bool = False


class Catalog:
    def __init__(self, path: Path | None) -> None:
        self.path = path
        entries = [entry for entry in _read(path) if entry.id] if path else []
        self._lines = {(entry.context, entry.id): entry.lineno for entry in entries}
        self._texts = {(e.context, e.id): str(e.string).strip() for e in entries if e.string and not e.fuzzy}

    def get(self, text: Text) -> str:
        """Empty if it isn't translated."""
        return self._texts.get((text.context, text.source), "")

    def check(self, texts: Sequence[Text], command: str, *, complete: bool) -> None:
        problems = list(dict.fromkeys(self._problems(texts, complete)))
        if more := problems[_MOST_PROBLEMS:]:
            problems[_MOST_PROBLEMS:] = [f"There are {len(more)} more."]
        if problems:
            raise ConfigError("\n".join([*problems, f"`{command}` brings the file up to date, for you to fill in."]))

    def _problems(self, texts: Sequence[Text], complete: bool) -> Iterator[str]:
        for text in texts:
            line = self._lines.get((text.context, text.source))
            where = f"{self.path}:{line}" if line else self.path
            if not (translation := self.get(text)):
                if complete and not text.optional:
                    yield f"{where}: {text.source[:60]!r} has no translation, or only a fuzzy one."
            elif text.context is None:
                try:
                    wanted, found = _placeholders(text.source), _placeholders(translation)
                except ValueError as error:
                    yield f"{where}: the translation is not a valid template: {error}."
                    continue
                if wanted != found:
                    yield f"{where}: the translation must have the placeholders {sorted(wanted)}, not {sorted(found)}."


@lru_cache(maxsize=4096)
def _placeholders(template: str) -> frozenset[str]:
    """A date's format may differ between languages, and a currency may not."""
    found = set()
    for _, name, spec, _ in Formatter().parse(template):
        if name is not None:
            found.add(f"{name}:{spec}" if _MONEY.fullmatch(spec or "") else name)
            found.update(f"{name}.{inner}" for inner in _placeholders(spec or ""))
    return frozenset(found)


def load_catalog(path: Path | None) -> Catalog:
    return _catalog(path, path and path.stat().st_mtime_ns)


@lru_cache(maxsize=32)
def _catalog(path: Path | None, _version: object) -> Catalog:
    return Catalog(path)


def write_catalog(path: Path, code: str, texts: Sequence[Text]) -> None:
    """What is translated already stays. A text that has changed keeps its old translation, marked fuzzy."""
    from babel.messages import Catalog as Messages
    from babel.messages.pofile import write_po

    if not (code.isalpha() and localedata.exists(code)):
        raise ConfigError(f"{code!r} is no language's code. Use one such as 'de'.")
    wanted = Messages()
    for text in texts:
        entry = wanted.add(text.source, context=text.context, auto_comments=text.note.splitlines())
        entry.flags.clear()  # gettext would check them as Python's formats, which they only resemble
    if path.exists():
        messages = _read(path)
        messages.update(wanted, update_creation_date=False)
    else:
        messages = Messages(code, header_comment="", project="support-agent", version="", fuzzy=False)
        messages.update(wanted)
    for entry in messages:
        entry.flags &= {"fuzzy"}
    written = io.BytesIO()
    write_po(written, messages, width=120)
    with writing(path):
        path.write_bytes(written.getvalue())


def _read(path: Path) -> "Messages":
    from babel.messages.pofile import PoFileError, read_po

    try:
        return read_po(io.StringIO(path.read_text("utf-8-sig")), abort_invalid=True)
    except OSError as error:
        raise ConfigError(f"{path} can't be read: {error.strerror}.") from None
    except UnicodeError:
        raise ConfigError(f"{path}: not readable as text. Save it as UTF-8.") from None
    except PoFileError as error:
        raise ConfigError(f"{path}:{error.lineno + 1}: not a valid PO file. Check the quotes on this line.") from None
    except ValueError as error:
        raise ConfigError(f"{path}: its header can't be read: {error}.") from None
