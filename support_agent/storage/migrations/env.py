"""Alembic runs this, on the connection that `storage.schema.alembic_config` passes in."""

from typing import Any, Literal

from alembic import context
from sqlmodel import AutoString

from support_agent.storage.schema import versions
from support_agent.storage.tables import metadata


def _render(kind: str, item: Any, _: object) -> str | Literal[False]:
    """A migration must go on working whatever SQLModel later changes."""
    return "sa.String()" if kind == "type" and isinstance(item, AutoString) else False


context.configure(
    connection=context.config.attributes["connection"],
    target_metadata=metadata,
    version_table=versions.name,
    render_as_batch=True,
    render_item=_render,
)
with context.begin_transaction():
    context.run_migrations()
