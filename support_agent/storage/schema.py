"""Creating the schema, or migrating an older one."""

from pathlib import Path

import sqlalchemy as sa

from support_agent.core.errors import ConfigError
from support_agent.storage.tables import metadata

REVISION = "0001"
MIGRATIONS = Path(__file__).with_name("migrations")

# Alembic's own table, under our name because the host may use Alembic too.
versions = sa.Table("support_version", sa.MetaData(), sa.Column("version_num", sa.String(32), primary_key=True))


def bring_up_to_date(connection: sa.Connection) -> None:
    """Alembic is slow to import, so a new store is built from the tables. A test shows that both ways agree."""
    if _revision(connection) == REVISION:
        return
    # Workers that start together take turns, and only the first finds anything to do.
    is_sqlite = connection.dialect.name == "sqlite"
    connection.exec_driver_sql("BEGIN IMMEDIATE" if is_sqlite else "SELECT pg_advisory_xact_lock(7370617)")
    if _revision(connection) is None:
        metadata.create_all(connection)
        versions.create(connection)
        connection.execute(versions.insert().values(version_num=REVISION))
    else:
        migrate(connection)


def migrate(connection: sa.Connection) -> None:
    from alembic import command, config, util

    settings = config.Config(attributes={"connection": connection})
    settings.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    try:
        command.upgrade(settings, "head")
    except util.CommandError:
        raise ConfigError("This store was written by a newer support-agent. Upgrade the package to open it.") from None


def _revision(connection: sa.Connection) -> str | None:
    return connection.scalar(sa.select(versions)) if sa.inspect(connection).has_table(versions.name) else None
