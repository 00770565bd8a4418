"""What front matter and a component's attributes tell a reader."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

# Keys and attributes that steer the site generator, and say nothing to a reader.
_PLUMBING = re.compile(
    r"redirect|alias|sidebar|nav|toc|menu|layout|template|slug|link|href|src|url|image|icon|img|logo|keyword"
    r"|tags?$|categor|cta|button|secondary|order|position|weight|author|date|lastmod|modif|updated|^id$|_id$|class|style|colou?r"
    r"|width|height|^size$|^cols?$|^(?:og|twitter|seo|meta)|pagination|^hide|^mode$|^lang|^alt$|^type$|variant|shape"
    r"|parent|^key$|openapi|^api$|canonical|robots|^boost$|^groupid$|^status$|expir|^publish",
    re.I,
)
_NAMING = "title label name header heading headline question summary caption path query body aria-label".split()
_PROSE = "description content text answer excerpt intro subtitle tip".split()


def front_matter_facts(matter: dict[Any, Any], depth: int = 0) -> Iterator[str]:
    for key, value in matter.items():
        if _PLUMBING.search(str(key)) or (not depth and str(key).lower().endswith("title") and key != "subtitle"):
            continue
        values = value if isinstance(value, list) else [value]
        if said := ", ".join(str(one) for one in values if is_fact(one)):
            yield _fact(str(key), said)
        for nested in values if depth < 2 else ():
            if isinstance(nested, dict) and (said := " ".join(front_matter_facts(nested, depth + 1))):
                yield said


def attribute_facts(pairs: Iterable[tuple[str, str]]) -> list[str]:
    return [_fact(key, value) for key, value in pairs if value and (key in _NAMING or not _PLUMBING.search(key))]


def is_fact(value: object) -> bool:
    return (
        type(value) in (str, int, float)
        and len(str(value)) < 5000
        and not re.fullmatch(r"\s*|(?:\.{0,2}/|https?:)\S*", str(value))
    )


def _fact(key: str, value: str) -> str:
    return value if key in _NAMING + _PROSE else f"{re.sub('[_-]', ' ', key).capitalize()}: {value}"
