"""From an Agent's options to the parts that a turn uses."""

from collections.abc import Mapping
from datetime import datetime

from support_agent.core.errors import ConfigError, WiringError, suggest
from support_agent.core.intent import HELP, IdentityCheck
from support_agent.core.limits import Limits
from support_agent.core.model import ChatModel, Model
from support_agent.core.tool import Access, Tool
from support_agent.dialogue.interpreter import Interpreter
from support_agent.interpret.profiles import BUILT_IN
from support_agent.language.wording import Wording
from support_agent.machine.docs import Docs, checked_docs
from support_agent.machine.languages import Languages, Localized
from support_agent.machine.models import ModelClient, Models
from support_agent.machine.plan import WiredIntent
from support_agent.machine.run import Setup
from support_agent.machine.store import Store
from support_agent.providers.chat import load_model
from support_agent.providers.embedders import load_embedder
from support_agent.tools.registry import Registry
from support_agent.wiring.checking import wire
from support_agent.wiring.languages import translations_of
from support_agent.wiring.options import Options


def assemble(options: Options, store: Store | None = None) -> Setup:
    # Whatever can be wrong is checked before the store is opened, so that a mistake leaves no file behind.
    _check_types(options)
    own = wire(options.intents)
    translations = translations_of(options, own)
    first, packs = translations.declared(translations.first), translations.packs
    intents = first.intents()
    _check_names(options, own)
    checked_docs(options.docs)
    embedder = load_embedder(options.embedder)
    models = Models(options.model, options.judge, options.tone, options.on_rejected, options.limits)
    interpreter = load_interpreter(options.interpreter, options.limits)

    store = store or options.open_store()
    docs = Docs(options.docs, store.database, embedder, packs, for_model=models.model is not None)
    localized = first.localized(intents, docs, embedder, packs.values())

    def build(code: str) -> Localized:
        if code == translations.first:
            return localized
        declared = translations.declared(code)
        return declared.localized(declared.intents(), docs, embedder, packs.values())

    tools = [tool for wired in localized.intents.values() for tool in wired.tools]
    tools += [options.identity.check] if options.identity else []
    finders = [slot.reader.references for wired in intents.values() for slot in wired.slots.values()]
    return Setup(
        localized=localized,
        languages=Languages(packs, build, translations.detector),
        registry=Registry(dict.fromkeys(tools), options.limits, options.stand_ins),
        interpreter=interpreter,
        store=store,
        docs=docs,
        models=models,
        limits=options.limits,
        clock=options.now,
        deps=options.deps,
        screening=options.screening,
        prefixes=tuple(sorted({finder.prefix for finder in finders if finder})),
    )


def load_interpreter(choice: object, limits: Limits) -> Interpreter | ModelClient | None:
    if isinstance(choice, Interpreter | ModelClient | None):
        return choice
    if not isinstance(choice, str | Model | ChatModel):
        raise ConfigError(
            "interpreter= takes a litellm name such as 'openai/gpt-4o-mini', a Model(name, base_url=...), or an "
            f"object with async read() and choose() methods, not {type(choice).__name__}."
        )
    return ModelClient(load_model(choice, "interpreter", limits.model_seconds), limits)


def _check_types(options: Options) -> None:
    for name, kind in {"limits": Limits, "wording": Wording, "identity": IdentityCheck}.items():
        if not isinstance(getattr(options, name), kind | None):
            raise ConfigError(f"{name}= takes {kind.__name__}(...), not a {type(getattr(options, name)).__name__}.")
    if not isinstance(options.locale, str):
        raise ConfigError(f"locale= takes a code such as 'en_GB', not {options.locale!r}.")
    if not isinstance(options.examples, Mapping) or any(isinstance(each, str) for each in options.examples.values()):
        raise ConfigError("examples= takes lists of phrases by intent name: {'order_status': ['where is it']}.")
    if not isinstance(options.stand_ins, Mapping):
        raise ConfigError("stand_ins= takes functions by tool name: {'get_order': fake}.")
    if not (callable(options.clock) and isinstance(options.clock(), datetime)):
        raise ConfigError("clock= takes a function that returns a datetime, such as lambda: datetime.now(UTC).")
    check = options.identity and options.identity.check
    if check and not (isinstance(check, Tool) and check.access is Access.PUBLIC and not check.writes):
        raise WiringError("An IdentityCheck's check must be a read declared with @tool(access=Access.PUBLIC).")


def _check_names(options: Options, intents: Mapping[str, WiredIntent]) -> None:
    names = [*intents, *BUILT_IN]
    for name in options.examples.keys() - names:
        raise WiringError(f"examples= has phrases for {name!r}, which is no intent. {suggest(name, names)}")
    for name, wired in intents.items():
        if name != HELP and not wired.intent.examples and not options.examples.get(name):
            raise WiringError(f"Intent {name!r} has no examples. Give it a few phrases that customers would write.")
