"""The schema. Any change here needs a migration."""

from importlib import import_module
from pkgutil import iter_modules

from support_agent.storage.tables.base import Table

for _module in iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")

metadata = Table.metadata
