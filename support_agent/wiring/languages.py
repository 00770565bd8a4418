"""The parts of an agent that belong to one language."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TYPE_CHECKING

from support_agent.composing.formats import Formats
from support_agent.core.embedder import Embedder
from support_agent.core.intent import HELP, IdentityCheck
from support_agent.interpret.local import LocalInterpreter
from support_agent.interpret.profiles import Profile
from support_agent.interpret.routing import Router
from support_agent.language.pack import ENGLISH, Pack
from support_agent.language.wording import Wording
from support_agent.machine.docs import Docs, DocsIn
from support_agent.machine.interpreting import Interpreters
from support_agent.machine.languages import Localized
from support_agent.machine.plan import WiredIntent
from support_agent.providers.embedders import for_language
from support_agent.wiring.builtin import builtin_intents, telling_intents
from support_agent.wiring.checking import wire
from support_agent.wiring.options import Options
from support_agent.wiring.profiles import profile_of

if TYPE_CHECKING:
    from support_agent.wiring.translations import Translations


@dataclass(frozen=True)
class Declared:
    """What an agent was given, in one language."""

    pack: Pack
    own: dict[str, WiredIntent]
    examples: Mapping[str, Sequence[str]]
    identity: IdentityCheck | None
    wording: Wording
    formats: Formats
    verbs: Mapping[str, str] = field(default_factory=dict)

    def intents(self) -> dict[str, WiredIntent]:
        """All but the docs."""
        built_in = builtin_intents(self.wording, [wired.intent for wired in self.own.values()], self.pack)
        added = wire([*built_in, *telling_intents(self.wording, self.own.values())])
        return self.own | {name: wired for name, wired in added.items() if name not in self.own}

    def localized(
        self, intents: dict[str, WiredIntent], docs: Docs, embedder: Embedder | None, spoken: Collection[Pack]
    ) -> Localized:
        intents = wire([docs.intent_in(self.wording)]) | intents
        profiles = tuple(profile_of(wired, self.examples.get(name, ())) for name, wired in intents.items())
        router = _router(profiles, for_language(embedder, self.pack.code), self.pack)
        local = LocalInterpreter(router, _OwnHelp() if HELP in self.own else DocsIn(docs, self.pack.code), spoken)
        interpreters = Interpreters(local, {name: wired.intent for name, wired in intents.items()})
        return Localized(self.pack, intents, interpreters, self.identity, self.wording, self.formats, self.verbs)


class Untranslated:
    """An agent that names no language. It pays for no detector and no catalogue."""

    def __init__(self, options: Options, own: dict[str, WiredIntent]) -> None:
        self._declared = declared_in_english(options, own, options.locale)
        self.packs, self.first, self.detector = {ENGLISH.code: ENGLISH}, ENGLISH.code, None

    def declared(self, code: str) -> Declared:
        return self._declared


def translations_of(options: Options, own: dict[str, WiredIntent]) -> "Translations | Untranslated":
    if not options.languages and options.translations is None:
        return Untranslated(options, own)
    from support_agent.wiring.translations import Translations

    return Translations(options, own)


def declared_in_english(options: Options, own: dict[str, WiredIntent], locale: str) -> Declared:
    return Declared(ENGLISH, own, options.examples, options.identity, options.wording, Formats(locale, options.zone))


@lru_cache(maxsize=16)  # a test suite builds the same agent hundreds of times
def _router(profiles: tuple[Profile, ...], embedder: Embedder | None, pack: Pack) -> Router:
    return Router(profiles, embedder, pack)


class _OwnHelp:
    """The agent has replaced the docs with an intent of its own, so nothing is known of what that answers."""

    def has_docs(self) -> bool:
        return True

    def score(self, question: str) -> float:
        return 0
