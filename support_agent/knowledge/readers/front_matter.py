"""A page's front matter, and whether it lets the page be shown to customers."""

import json
import re
import tomllib
from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

import yaml
from dateutil.parser import parse as parse_date
from frontmatter import detect_format
from frontmatter.default_handlers import BaseHandler, JSONHandler, YAMLHandler

from support_agent.core.yaml_file import SAFE_LOADER
from support_agent.knowledge.text import Unreadable

_MOST_ALIASES, _MOST_DEPTH, _MOST_CHARACTERS = 8, 20, 200_000

# The keys of Hugo, Jekyll, Docusaurus, Mintlify, MkDocs and GitBook, in lower case and without - or _.
_HIDES = set("draft hidden noindex unlisted private internal headless searchexclude excludefromsearch".split())
_SHOWS = set("published publish public visible search searchable".split())
_STATES = set("status state visibility access audience buildrender".split())
_HIDDEN_STATES = set("draft hidden unlisted unpublished private internal staff restricted archived never".split())
_RESTRICTS = set("groups roles allowedgroups allowedroles".split())
_STARTS, _ENDS = set("publishdate pubdate published date".split()), set("expirydate unpublishdate expires".split())


class _Yaml(YAMLHandler):
    def load(self, fm: str, **_: object) -> Any:
        with suppress(yaml.YAMLError, ValueError):
            return _bounded_yaml(fm)
        # Site generators forgive an unquoted colon, so one bad entry doesn't hide the others.
        matter: dict[Any, Any] = {}
        for key, value in re.findall(r"^([\w-]+):(.*(?:\n[ \t-].*)*)", fm, re.M):
            matter[key] = value.strip()
            with suppress(yaml.YAMLError, ValueError, TypeError):
                matter |= _bounded_yaml(f"{key}:{value}")
        return matter


class _Toml(BaseHandler):
    FM_BOUNDARY = re.compile(r"^\+{3}[ \t]*$", re.M)

    def load(self, fm: str) -> dict[str, Any]:
        return tomllib.loads(fm)


class _Json(JSONHandler):
    FM_BOUNDARY = re.compile(r'\{\s*"[^"\n]+"\s*:')

    def split(self, text: str) -> tuple[str, str]:
        end = json.JSONDecoder().raw_decode(text)[1]
        return text[:end], text[end:]


_HANDLERS = [_Yaml(), _Toml(), _Json()]


def published(source: str) -> tuple[dict[Any, Any], str]:
    """The front matter and the rest. Raises Unreadable for a page that isn't for customers now."""
    text = source.lstrip()
    if (handler := detect_format(text, _HANDLERS)) is None:
        return {}, source
    try:
        head, body = handler.split(text)
        if len(head) > _MOST_CHARACTERS:
            raise Unreadable(f"its front matter is over the limit of {_MOST_CHARACTERS:,} characters")
        matter = handler.load(head) or {}
    except (ValueError, RecursionError):
        if isinstance(handler, _Yaml) and not re.match(r"-+\s+[\w-]+:", text):  # a rule, which nothing closes
            return {}, source
        raise Unreadable("its front matter is malformed or never closed, so it may be a draft") from None
    if not isinstance(matter, dict):
        return {}, source
    if reason := withheld(matter):
        raise Unreadable(f"its front matter {reason}")
    return matter, body


def withheld(matter: Mapping[Any, Any]) -> str:
    """Why customers aren't to see it, if they aren't."""
    now = datetime.now(UTC)
    for key, value in _settings(matter):
        said = str(value).strip().lower()
        if key in _HIDES and said in ("true", "yes", "on", "1"):
            return "marks it as a draft" if key == "draft" else f"marks it {key}"
        if key in _SHOWS and said in ("false", "no", "off", "0"):
            return f"says {key}: false"
        if key in _STATES and _HIDDEN_STATES.issuperset(one.strip("['] ") for one in said.split(",")):
            return f"says {key}: {said}"
        if key.endswith("robots") and re.search(r"(?:^|[\s,'])noindex\b|^none$", said):
            return "marks it noindex"
        if key in _RESTRICTS and value and matter.get("public") is not True:
            return f"restricts it to certain {key}"
        if key in _ENDS and (moment := _moment(said)) and moment <= now:
            return f"says that it expired on {moment:%Y-%m-%d}"
        if key in _STARTS and (moment := _moment(said)) and moment > now:
            return f"dates it in the future, {moment:%Y-%m-%d}"
    return ""


def language_in(matter: Mapping[Any, Any]) -> str:
    given = (value for key, value in _settings(matter) if key in ("lang", "language", "locale"))
    codes = ("no" if value is False else value for value in given)  # YAML reads Norwegian's as false
    return next((code for code in codes if isinstance(code, str)), "")


def _settings(matter: Mapping[Any, Any]) -> Iterator[tuple[str, Any]]:
    for name, value in matter.items():
        key = re.sub(r"[\s_-]", "", str(name).lower())
        yield key, value
        if isinstance(value, dict) and key in ("params", "seo", "meta", "metadata", "search", "build"):
            prefix = key if key in ("search", "build") else ""
            yield from ((prefix + inner, setting) for inner, setting in _settings(value))


def _moment(text: str) -> datetime | None:
    with suppress(ValueError, OverflowError):
        if re.search(r"\d{4}", text) and len(text) < 50:
            moment: datetime = parse_date(text.upper())
            return moment.astimezone(UTC)
    return None


def _bounded_yaml(text: str) -> Any:
    """Aliases of aliases grow without bound, so they are counted before anything is built."""
    aliases = depth = 0
    for event in yaml.parse(text, SAFE_LOADER):
        aliases += isinstance(event, yaml.AliasEvent)
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if aliases > _MOST_ALIASES or depth > _MOST_DEPTH:
            raise Unreadable(f"its front matter has over {_MOST_ALIASES} aliases or {_MOST_DEPTH} levels")
    return yaml.load(text, SAFE_LOADER)
