"""Opening a store: its schema, what can be wrong with it, and losing it."""

import os
import shutil
import socket
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
import sqlalchemy as sa
from alembic.script import ScriptDirectory

from support_agent import StoreUnavailable
from support_agent.core.errors import ConfigError, NotFound
from support_agent.storage import schema
from support_agent.storage.database import Database, parse_url
from support_agent.storage.statements import Statement
from support_agent.storage.tables import metadata
from tests.storage.gifts import BALANCE, PERSON, build, escalated, in_processes, processes, sql


def described(connection):
    inspector = sa.inspect(connection)
    return {
        table: [
            [(c["name"], str(c["type"]), c["nullable"], c["default"]) for c in inspector.get_columns(table)],
            inspector.get_pk_constraint(table),
            inspector.get_foreign_keys(table),
            [
                index
                | {"dialect_options": {name: str(value) for name, value in index.get("dialect_options", {}).items()}}
                for index in inspector.get_indexes(table)
            ],
        ]
        for table in metadata.tables
    }


def test_the_migrations_build_the_same_schema_as_the_tables(store):
    engine = sa.create_engine(parse_url(store), poolclass=sa.NullPool)
    with engine.begin() as connection:
        metadata.create_all(connection)
        from_tables = described(connection)
        metadata.drop_all(connection)
        schema.migrate(connection)
        assert described(connection) == from_tables
        assert ScriptDirectory.from_config(schema.alembic_config(connection)).get_heads() == [schema.REVISION]
    with build(store) as agent:
        assert escalated(agent).ticket


def test_an_older_store_is_migrated_and_keeps_its_rows(store, agent, monkeypatch, tmp_path):
    ticket = agent.ticket(escalated(agent).ticket.id)
    migrations = shutil.copytree(schema.MIGRATIONS, tmp_path / "migrations")
    (migrations / "versions" / "next.py").write_text(
        f"from alembic import op\nrevision, down_revision = 'next', {schema.REVISION!r}\n"
        "def upgrade():\n"
        "    with op.batch_alter_table('support_conversations') as table:\n"
        "        table.alter_column('memory', nullable=True)\n"
    )
    monkeypatch.setattr(schema, "MIGRATIONS", migrations)
    monkeypatch.setattr(schema, "REVISION", "next")
    with build(store) as upgraded:
        assert sql(upgraded, "SELECT * FROM support_version") == [("next",)]
        assert upgraded.tickets() == [ticket]
        upgraded.erase("ada")
        assert sql(upgraded, "SELECT * FROM support_turns") == []


def test_a_store_from_a_newer_version_is_refused(store, agent):
    sql(agent, "UPDATE support_version SET version_num = '9999'")
    with pytest.raises(ConfigError, match="newer support-agent"):
        build(store)


def open_together(store, barrier):
    barrier.wait(30)
    Database(store).close()


def test_workers_may_open_a_new_store_together(store):
    assert in_processes(open_together, *[(store, processes.Barrier(5))] * 5) == [0] * 5


def test_sqlite_is_durable_and_private(tmp_path):
    with build(f"sqlite:///{tmp_path}/store.db") as agent:
        settings = [sql(agent, f"PRAGMA {name}")[0][0] for name in ("journal_mode", "synchronous", "foreign_keys")]
        assert settings == ["wal", 2, 1]
        assert {path.stat().st_mode & 0o777 for path in tmp_path.iterdir()} == {0o600}
    assert [path.name for path in tmp_path.iterdir()] == ["store.db"]


def test_memory_stores_are_apart_and_shared_between_threads():
    with build("memory") as one, build("memory") as other, ThreadPoolExecutor() as pool:
        conversation = one.start("ada").id
        assert pool.submit(one.respond, conversation, BALANCE).result().state == "answered"
        with pytest.raises(NotFound):
            other.conversation(conversation)


@pytest.mark.parametrize(
    ("url", "error", "says"),
    [
        ("sqlite:///notes.txt", StoreUnavailable, "notes.txt.*not a database.*another file"),
        ("sqlite:///nowhere/store.db", StoreUnavailable, "Create the folder .*nowhere"),
        ("sqlite:///notes.txt/store.db", StoreUnavailable, "Not a directory"),
        ("sqlite:///.", StoreUnavailable, "is a folder"),
        ("sqlite:///store.db?mode=ro", ConfigError, "one option"),
        ("sqlite:///store.db?timeout=soon", ConfigError, "one option"),
        ("sqlite://store.db", ConfigError, "sqlite:///support.db"),
        ("store.db", ConfigError, "sqlite:///support.db"),
        ("", ConfigError, "sqlite:///support.db"),
        (None, ConfigError, "sqlite:///support.db"),
        ("mysql://root:hunter2@localhost/shop", ConfigError, "postgresql://"),
        ("postgresql://root:hunter2@localhost:port/shop", ConfigError, "postgresql://"),
        ("postgresql://root:hunter2@localhost/shop?pool_size=0", ConfigError, "pool_size"),
    ],
)
def test_a_bad_store_is_named_and_leaves_no_file(tmp_path, monkeypatch, url, error, says):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "notes.txt").write_text("Not a database. " * 100)
    with pytest.raises(error, match=says) as failure:
        build(url)
    assert "hunter2" not in str(failure.value)
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"notes.txt": "Not a database. " * 100}


def test_a_truncated_file_is_named(tmp_path):
    build(url := f"sqlite:///{tmp_path}/store.db").close()
    os.truncate(tmp_path / "store.db", 6000)
    with pytest.raises(StoreUnavailable, match=r"malformed.*backup"):
        build(url)
    assert [path.name for path in tmp_path.iterdir()] == ["store.db"]


def open_unprivileged(folder):
    os.chdir(folder)
    if os.getuid() == 0:
        os.setuid(65534)
    with pytest.raises(StoreUnavailable, match=r"[Ll]et this user write"):
        Database("sqlite:///store.db")


def test_a_read_only_store_is_refused_at_once(tmp_path):
    build(f"sqlite:///{tmp_path}/store.db").close()
    (tmp_path / "store.db").chmod(0o444)
    assert in_processes(open_unprivileged, (tmp_path,)) == [0]
    assert [path.name for path in tmp_path.iterdir()] == ["store.db"]


def test_a_locked_or_full_store_promises_nothing_and_recovers(tmp_path):
    with build(f"sqlite:///{tmp_path}/store.db?timeout=0.05") as agent:
        conversation = agent.start("ada").id
        with closing(sqlite3.connect(tmp_path / "store.db")) as other:
            other.execute("BEGIN EXCLUSIVE")
            with pytest.raises(StoreUnavailable, match=r"locked.*Another program"):
                agent.respond(conversation, PERSON)
        sql(agent, "PRAGMA max_page_count=1")
        with pytest.raises(StoreUnavailable, match=r"full.*disk space"):
            agent.respond(conversation, PERSON + " please" * 2000)
        sql(agent, "PRAGMA max_page_count=100000")
        assert agent.tickets() == []
        assert agent.respond(conversation, PERSON).ticket


def test_a_closed_agent_says_so(agent):
    agent.close()
    with pytest.raises(StoreUnavailable, match="closed"):
        agent.start()


def test_an_unreachable_server_is_named_without_its_password():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{unused.getsockname()[1]}/shop"
        with pytest.raises(StoreUnavailable, match=f"{address}.*server is running") as failure:
            build(f"postgres://root:hunter2@{address}?password=hunter2")
    assert "hunter2" not in str(failure.value)


OURS = "FROM pg_stat_activity WHERE application_name = current_setting('application_name')"


def test_postgres_reconnects_without_losing_a_turn(postgres_store):
    with build(postgres_store) as agent, build(postgres_store) as admin:
        conversation = agent.start("ada").id
        assert sql(admin, f"SELECT pg_terminate_backend(pid, 5000) {OURS} AND pid <> pg_backend_pid()") == [(True,)]
        assert agent.respond(conversation, BALANCE).state == "answered"


def test_a_connection_lost_in_a_transaction_is_an_error_and_is_replaced(postgres_store, caplog):
    with build(f"{postgres_store}&pool_size=1") as agent:
        with pytest.raises(StoreUnavailable), agent.seam.store.database.write() as session:
            session.rows(Statement(sa.select(sa.func.pg_terminate_backend(sa.func.pg_backend_pid()))))
        assert escalated(agent).ticket
    assert caplog.records == []


def test_postgres_waits_for_a_lock_only_so_long(postgres_store):
    impatient = postgres_store.replace("options=", "options=-clock_timeout%3D50+")
    with build(postgres_store) as other, build(impatient) as agent:
        assert sql(other, "SHOW lock_timeout") == [("15s",)]
        with other.seam.store.database.transaction() as connection:
            connection.exec_driver_sql("LOCK TABLE support_turns")
            with pytest.raises(StoreUnavailable, match="Another session"):
                escalated(agent)
        assert agent.tickets() == []


def test_the_pool_never_grows_past_its_size(postgres_store):
    with build(f"{postgres_store}&pool_size=2") as agent, ThreadPoolExecutor(12) as pool:
        assert all(pool.map(lambda _: escalated(agent).ticket, range(24)))
        assert sql(agent, f"SELECT count(*) {OURS}")[0][0] <= 2


FORKING_SERVER = """
import os, sys
from tests.storage.gifts import build, escalated

notices = []
agent = build(sys.argv[1], destinations=[notices.append])
agent.start("ada")
closed, tell = os.pipe()
if os.fork():
    agent.close()
    os.write(tell, b".")
    sys.exit(os.waitstatus_to_exitcode(os.wait()[1]))
os.read(closed, 1)
escalated(agent)
agent.seam.store.stop_delivering()
os._exit(0)
"""


def test_a_worker_forked_after_the_agent_was_built_stores_and_delivers(store, pytestconfig):
    subprocess.run([sys.executable, "-c", FORKING_SERVER, store], cwd=pytestconfig.rootpath, check=True, timeout=60)
    with build(store) as agent:
        assert [ticket.delivery for ticket in agent.tickets()] == ["delivered"]


WARMED_UP_SERVER = """
import asyncio, os, sys
from dataclasses import replace
from support_agent import Access, Agent, Context, tool
from tests.storage.gifts import BALANCE, INTENTS, Account, build

@tool(access=Access.CUSTOMER, owner="customer_id")
async def get_account(ctx: Context) -> Account:
    return Account(customer_id=ctx.customer_id, points=40)

async def by_threads():
    return await asyncio.wait_for(blocking.arespond(blocking.start("ada").id, BALANCE), 10)

def states():
    return [asyncio.run(by_threads()).state, awaiting.respond(awaiting.start("ada").id, BALANCE).state]

blocking, awaiting = build("memory"), Agent(intents=[replace(INTENTS[1], plan=[get_account])], store="memory")
assert states() == ["answered"] * 2
if os.fork():
    sys.exit(os.waitstatus_to_exitcode(os.wait()[1]))
os._exit(states() != ["answered"] * 2)
"""


def test_a_worker_forked_after_a_first_turn_has_threads_of_its_own(pytestconfig):
    subprocess.run([sys.executable, "-c", WARMED_UP_SERVER], cwd=pytestconfig.rootpath, check=True, timeout=60)
