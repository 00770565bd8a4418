"""The `support-agent` command."""

from importlib import import_module
from pkgutil import iter_modules

from support_agent.interfaces.cli import commands
from support_agent.interfaces.cli.group import main

__all__ = ["main"]

for _module in iter_modules(commands.__path__):
    import_module(f"{commands.__name__}.{_module.name}")
