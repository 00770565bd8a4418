"""The invented businesses in businesses/, each with its intents, help pages and labelled first messages.

All are model-written and model-labelled, without sight of the code. A label is an intent, `help:` and a fact that the
answer has, or `none`. Several are joined by " + ". The demo's and the subscription example's files have only messages.
"""

import re
import sys
from collections.abc import Iterator
from datetime import date, time
from decimal import Decimal
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from support_agent import Agent, Slot, demo
from support_agent.core.values import EmailAddress, PostalAddress
from support_agent.interpret.profiles import Profile
from support_agent.interpret.slots import SlotReader
from support_agent.interpret.typed import TypedReader

FOLDER = Path(__file__).with_name("businesses")
KINDS = {"date": date, "time": time, "amount": Decimal, "count": int, "email": EmailAddress, "address": PostalAddress}

sys.path.append(str(FOLDER.parents[1]))
subscriptions = import_module("examples.subscriptions")


class Business(NamedTuple):
    name: str
    agent: Agent
    """It answers from the help pages."""
    profiles: list[Profile]
    messages: list[tuple[list[str], str]]
    sections: dict[str, str]


def businesses(embedder: str | None) -> Iterator[Business]:
    for path in sorted(FOLDER.glob("*.txt")):
        _, *parts = re.split(r"^# (intents|pages|messages|records|extras|later)\n", path.read_text("utf-8"), flags=re.M)
        sections = dict(zip(parts[::2], parts[1::2], strict=True))
        agent = _agent(path.stem, sections.get("pages", ""), embedder)
        lines = [line for line in sections.get("intents", "").splitlines() if line.strip()]
        profiles = [*agent.seam.local_interpreter.profiles.values(), *map(_profile, lines[::2], lines[1::2])]
        labelled = (line.split(" | ", 1) for line in sections["messages"].splitlines() if line)
        yield Business(path.stem, agent, profiles, [(labels.split(" + "), text) for labels, text in labelled], sections)


def _agent(name: str, pages: str, embedder: str | None) -> Agent:
    if name == "demo":
        return demo.build_agent(embedder=embedder, languages=())
    if name == "subscriptions":
        return subscriptions.build_agent(store="memory", embedder=embedder)
    texts = re.split(r"^## ", pages, flags=re.M)[1:]
    docs = {f"{number}.md": "# " + text.replace("### ", "## ") for number, text in enumerate(texts)}
    return Agent(intents=[], docs=docs, store="memory", embedder=embedder)


def _profile(head: str, examples: str) -> Profile:
    name, title, kind, noun, takes = (part.strip() for part in head.split("|"))
    record = Slot(f"{noun.replace(' ', '_')}_id", choices=list, label="{name}", ask="?")
    typed = [(Slot(value, ask="?"), KINDS[value]) for value in takes.split(", ") if value in KINDS]
    readers = [SlotReader(record)] * (noun != "-")
    readers += [SlotReader(one[0], TypedReader(*one, [other for other in typed if other != one])) for one in typed]
    return Profile(name, tuple(map(str.strip, examples.split("|"))), tuple(readers), kind == "write", True, (), title)
