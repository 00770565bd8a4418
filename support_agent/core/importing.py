"""Finding the host's own objects by name."""

import sys
from importlib import import_module
from pathlib import Path
from typing import Any

from support_agent.core.errors import ConfigError, suggest


def import_named(spec: str, kind: type, folder: Path | None = None) -> Any:
    """What `module:attribute` names: a `kind`, or a function that builds one. It looks first in `folder`, or here."""
    module_name, _, attribute = spec.partition(":")
    module_name = module_name.removeprefix("./").removesuffix(".py").replace("/", ".")
    if not module_name or module_name.startswith(".") or not attribute:
        raise ConfigError(f"Name the {kind.__name__} as module:attribute, not {spec!r}.")
    where = str(folder or Path.cwd())
    if sys.path[:1] != [where]:
        sys.path.insert(0, where)
    try:
        module = import_module(module_name)
    except ModuleNotFoundError as error:
        if not error.name or not f"{module_name}.".startswith(f"{error.name}."):
            raise
        raise ConfigError(f"No module {module_name!r} can be imported from {where}. Run this beside it.") from None
    found = getattr(module, attribute, None)
    if isinstance(found, kind) or callable(found):
        return found
    names = [name for name, value in vars(module).items() if isinstance(value, kind)]
    raise ConfigError(f"{spec} is no {kind.__name__}, nor a function that builds one. {suggest(attribute, names)}")
