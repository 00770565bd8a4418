"""The schema. Any change here needs a migration."""

from support_agent.storage.tables import channels, conversations, pages, service, team  # noqa: F401
from support_agent.storage.tables.base import Table

metadata = Table.metadata
