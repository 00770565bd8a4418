"""Alembic runs this, on the connection that `storage.schema.migrate` passes in."""

from alembic import context

from support_agent.storage.schema import versions
from support_agent.storage.tables import metadata

context.configure(
    connection=context.config.attributes["connection"],
    target_metadata=metadata,
    version_table=versions.name,
    render_as_batch=True,
)
with context.begin_transaction():
    context.run_migrations()
