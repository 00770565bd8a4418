"""Reading past messages from a helpdesk's or a spreadsheet's export: CSV, or JSON lines."""

import csv
import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import chain, islice
from pathlib import Path
from typing import Any, TextIO

from support_agent.core.errors import InvalidInput
from support_agent.language.text import plain

COLUMNS = {
    "message": ("message", "customer_message", "message_body", "body", "text", "content", "description", "comment"),
    "label": ("label", "intent"),
    "conversation": ("conversation_id", "conversation", "ticket_id", "thread_id"),
    "author": ("author_type", "sender_type", "message_type", "role", "direction", "author", "sender"),
    "channel": ("channel", "via"),
    "time": ("created_at", "created", "created_time", "timestamp", "date", "time"),
}
"""The names that each column goes by, the likeliest first."""
_STAFF = frozenset("agent admin assistant bot operator staff support system outgoing outbound activity".split())
_JSON = re.compile(r"[\s\[]*\{")
_SPACE = re.compile(r"[^\S\n]")
_FENCE = re.compile(r"```\w*")
_ROWS_ABOVE_THE_HEADER = 20
_LONGEST_CELL = 10_000_000

Row = dict[str, str]


@dataclass(slots=True)
class PastConversation:
    """One conversation of the file."""

    id: str
    """The file's own, or else its place among the file's messages, from 1."""
    messages: list[str] = field(default_factory=list)
    label: str = ""
    channel: str = ""
    time: str = ""


def read_export(path: Path, columns: Mapping[str, str]) -> tuple[list[PastConversation], list[str]]:
    """Its conversations, and notes on what was left out. `columns` gives the file's own name for any of COLUMNS."""
    if unknown := columns.keys() - COLUMNS.keys():
        raise InvalidInput(f"A column is one of {', '.join(COLUMNS)}, not {min(unknown)!r}.")
    names = {role: (plain_name(columns[role]),) if role in columns else usual for role, usual in COLUMNS.items()}
    needed = ["message", *columns]
    try:
        with path.open(encoding="utf-8-sig") as file:
            is_json = bool(_JSON.match(file.read(1000))) or path.suffix.lower() in (".jsonl", ".ndjson", ".json")
            file.seek(0)
            return _conversations((_json_rows if is_json else _csv_rows)(file, names, needed))
    except UnicodeDecodeError:
        raise InvalidInput(f"{path} is not UTF-8 text. Save it as CSV UTF-8.") from None
    except OSError as error:
        raise InvalidInput(f"{path} can't be read: {error.strerror}.") from None
    except (InvalidInput, csv.Error) as error:
        raise InvalidInput(f"{path}: {error}") from None


def _conversations(rows: Iterator[Row]) -> tuple[list[PastConversation], list[str]]:
    found: dict[tuple[bool, str], PastConversation] = {}
    messages = empty = from_staff = 0
    for typed in rows:
        row = {role: _SPACE.sub(" ", cell).strip() for role, cell in typed.items()}
        if plain_name(row.get("author", "")) in _STAFF:
            from_staff += 1
        elif not row.get("message"):
            empty += 1
        else:
            messages += 1
            key = row.get("conversation") or str(messages)
            past = found.setdefault((bool(row.get("conversation")), key), PastConversation(key))
            past.messages.append(row["message"])
            past.label, past.channel = past.label or row.get("label", ""), past.channel or row.get("channel", "")
            past.time = past.time or row.get("time", "")
    if not found:
        raise InvalidInput("it has no customer's message.")
    left_out = {"Rows with no message": empty, "Rows from staff": from_staff}
    return list(found.values()), [f"{what} were left out: {count:,}." for what, count in left_out.items() if count]


def _json_rows(file: TextIO, names: Mapping[str, tuple[str, ...]], needed: list[str]) -> Iterator[Row]:
    unseen = set(needed)
    for number, line in enumerate(file, 1):
        if not line.strip():
            continue
        try:
            record: dict[str, Any] = json.loads(line)
            header, cells = list(record.keys()), list(record.values())
        except (ValueError, AttributeError, RecursionError):
            raise InvalidInput(f"line {number} isn't a JSON object. Put one whole object on each line.") from None
        row = {role: cells[place] for role, place in _places(header, names).items()}
        if isinstance(row.get("message"), dict | list):
            raise InvalidInput(f"the message on line {number} isn't text.")
        unseen -= row.keys()
        yield {role: str(value).encode(errors="replace").decode() for role, value in row.items() if value is not None}
    if role := min(unseen, default=None):
        raise InvalidInput(f"no line has the key {names[role][0]!r}. Name yours with --column {role}=NAME.")


def _csv_rows(file: TextIO, names: Mapping[str, tuple[str, ...]], needed: list[str]) -> Iterator[Row]:
    csv.field_size_limit(max(csv.field_size_limit(), _LONGEST_CELL))
    top = list(islice(file, _ROWS_ABOVE_THE_HEADER))
    above, delimiter, header = _header(top, names, needed)
    places = _places(header, names)
    width = max(place for place, name in enumerate(header) if name.strip()) + 1
    rows = csv.reader(chain(top[above + 1 :], file), delimiter=delimiter, skipinitialspace=True, strict=True)
    line = above + 2
    try:
        for cells in rows:
            if any(map(str.strip, cells[width:])):
                if width > 1:
                    raise InvalidInput(f"line {line} has more cells than the header. Put its message in quotes.")
                cells = [f"{delimiter} ".join(filter(None, cells))]  # a plain list, whose commas nobody quotes
            if any(map(str.strip, cells)) and cells != header and not _FENCE.fullmatch(cells[0]):
                yield {role: cells[place] for role, place in places.items() if place < len(cells)}
            line = above + rows.line_num + 2
    except csv.Error as error:
        raise InvalidInput(f"line {line} isn't valid CSV ({error}). Check its quotes.") from None


def _header(top: list[str], names: Mapping[str, tuple[str, ...]], needed: list[str]) -> tuple[int, str, list[str]]:
    """How many lines are above it, the delimiter, and its cells."""
    for above, line in enumerate(top):
        split = {mark: next(csv.reader([line], delimiter=mark, skipinitialspace=True), []) for mark in ",;\t|"}
        for delimiter in sorted(split, key=lambda mark: -len(split[mark])):
            if "message" in (places := _places(split[delimiter], names)):
                if role := min(set(needed) - places.keys(), default=None):
                    raise InvalidInput(f"its header has no column called {names[role][0]!r}.")
                return above, delimiter, split[delimiter]
    raise InvalidInput(
        f"it has no header with a column called {names['message'][0]!r}. "
        "Add one, or name yours with --column message=NAME."
    )


def _places(header: list[str], names: Mapping[str, tuple[str, ...]]) -> dict[str, int]:
    called = list(map(plain_name, header))
    found = {role: next((name for name in usual if name in called), None) for role, usual in names.items()}
    for name in filter(None, found.values()):
        if called.count(name) > 1:
            raise InvalidInput(f"two columns are called {name!r}. Rename one.")
    return {role: called.index(name) for role, name in found.items() if name}


def plain_name(name: str) -> str:
    return re.sub(r"[\W_]+", "_", re.sub("(?<=[a-z])(?=[A-Z])", "_", plain(name)).casefold()).strip("_")
