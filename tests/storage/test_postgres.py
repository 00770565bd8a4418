"""A server that freezes, a pooler in front of it, and a database that is shared with the host."""

import asyncio
import os
import select
import socket
import socketserver
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from types import SimpleNamespace

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from support_agent import ConfigError, StoreUnavailable, without_support_tables
from support_agent.storage.counters import Counters
from support_agent.storage.database import parse_url
from tests.storage.gifts import BALANCE, PERSON, build, escalated, eventually, offered, sql


@pytest.fixture
def freezer(postgres_store):
    """A relay to the server. While `running` is clear, it accepts connections and bytes but passes nothing on."""
    url, relay = sa.make_url(postgres_store), SimpleNamespace(running=threading.Event(), connections=0)

    class Handler(socketserver.BaseRequestHandler):
        def handle(self):
            relay.connections += 1
            with socket.create_connection((url.host, url.port or 5432)) as server, suppress(OSError):
                other = {server: self.request, self.request: server}
                while data := (ready := select.select(list(other), [], [])[0][0]).recv(65536):
                    relay.running.wait()
                    other[ready].sendall(data)

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Handler) as listener:
        threading.Thread(target=listener.serve_forever, args=[0.01], daemon=True).start()
        relayed = url.set(host="127.0.0.1", port=listener.server_address[1])
        relay.url = f"{relayed.render_as_string(hide_password=False)}&timeout=1&connect_timeout=2"
        relay.running.set()
        yield relay
        relay.running.set()
        listener.shutdown()


def answer(agent, conversation):
    with suppress(StoreUnavailable):
        return agent.respond(conversation, PERSON, message_id="once")


def test_a_frozen_server_is_unavailable_and_no_turn_is_lost_after_it_thaws(freezer):
    with build(freezer.url) as agent:
        conversation = agent.start("ada").id
        freezer.running.clear()
        with pytest.raises(StoreUnavailable):
            agent.respond(conversation, PERSON, message_id="once")
        freezer.running.set()
        assert eventually(lambda: answer(agent, conversation)).ticket
        assert len(agent.history(conversation)) == 1


def test_a_server_that_freezes_in_a_transaction_is_named(freezer):
    with (
        build(freezer.url) as agent,
        pytest.raises(StoreUnavailable, match=r"no answer for 1 seconds.*frozen"),
        agent.seam.store.database.transaction() as connection,
    ):
        freezer.running.clear()
        connection.exec_driver_sql("SELECT 1")


def test_async_turns_do_not_each_wait_for_a_frozen_server(freezer):
    async def crowd():
        turns = [agent.arespond(conversation, BALANCE) for _ in range(200)]
        return await asyncio.gather(*turns, return_exceptions=True)

    with build(freezer.url) as agent:
        conversation = agent.start("ada").id
        freezer.running.clear()
        assert {type(outcome) for outcome in asyncio.run(crowd())} == {StoreUnavailable}
        assert freezer.connections < 50


def test_bulk_work_may_outlast_the_timeout(postgres_store):
    with build(f"{postgres_store}&timeout=1&pool_size=1") as agent:
        with agent.seam.store.database.transaction("bulk") as connection:
            connection.exec_driver_sql("SELECT pg_sleep(1.3)")
        with pytest.raises(StoreUnavailable, match="raise timeout"):
            sql(agent, "SELECT pg_sleep(1.5)")


def test_a_stricter_default_isolation_fails_no_count(postgres_store):
    url = sa.make_url(postgres_store)
    strict = url.update_query_dict({"options": f"{url.query['options']} -cdefault_transaction_isolation=serializable"})
    with build(strict.render_as_string(hide_password=False)) as agent, ThreadPoolExecutor(8) as pool:
        counters = Counters(agent.seam.store.database)
        totals = pool.map(lambda _: counters.add({"key": 1}, 60)["key"][0], range(100))
        assert sorted(totals) == list(range(1, 101))
        assert sql(agent, "SHOW transaction_isolation") == [("read committed",)]


def test_a_transaction_pooler_fails_no_turn_and_its_sessions_are_left_clean(till):
    if not (url := os.environ.get("TEST_PGBOUNCER_URL")):
        pytest.skip("A pooler is not tested: TEST_PGBOUNCER_URL is not set (.ci/pgbouncer starts one and prints it)")
    import psycopg

    def talk(number):
        conversation = offered(agent, f"customer {number}")
        return [agent.respond(conversation, message).state for message in ("yes", BALANCE, PERSON)]

    notices = []
    with psycopg.connect(url, autocommit=True, prepare_threshold=None) as host:
        host.execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
        with build(url, till, destinations=[notices.append]) as agent, ThreadPoolExecutor(8) as pool:
            assert list(pool.map(talk, range(50))) == [["answered", "answered", "escalated"]] * 50
            assert sql(agent, "SHOW lock_timeout") == [("15s",)]
        assert len(till.writes) == len(notices) == 50
        left = "SELECT current_setting('lock_timeout'), count(*) FROM pg_prepared_statements"
        assert {host.execute(left).fetchone() for _ in range(6)} == {("0", 0)}


@pytest.mark.parametrize(
    ("option", "says"),
    [
        ("pgbouncer=true", "'pgbouncer'.*needs none"),
        ("prepare_threshold=0", "'prepare_threshold'.*needs none"),
        ("ssl_mode=hunter2", "'ssl_mode'.*'sslmode'"),
        ("timeout=soon", "timeout.*whole number"),
    ],
)
def test_an_unknown_url_option_is_named_before_connecting(tmp_path, option, says):
    with pytest.raises(ConfigError, match=says) as failure:
        build(f"postgresql://root:hunter2@/shop?host={tmp_path}&{option}")
    assert "hunter2" not in str(failure.value)


@pytest.fixture
def host(store):
    return sa.create_engine(parse_url(store), poolclass=sa.NullPool)


@pytest.mark.parametrize("name", ["support_tickets", "support_jobs", "support_version"])
def test_a_hosts_table_with_one_of_our_names_is_named_and_left_alone(store, host, name):
    with host.begin() as connection:
        connection.exec_driver_sql(f"CREATE TABLE {name} (id integer PRIMARY KEY, subject text)")
    with pytest.raises(ConfigError, match=f"{name}.*of its own"):
        build(store)
    assert sa.inspect(host).get_table_names() == [name]


def test_a_hosts_autogenerate_sees_only_its_own_tables(agent, host):
    escalated(agent)
    declared = sa.MetaData()
    sa.Table("orders", declared, sa.Column("id", sa.Integer, primary_key=True))
    with host.begin() as connection:
        connection.exec_driver_sql("CREATE TABLE support_rota (id integer PRIMARY KEY)")
        context = MigrationContext.configure(connection, opts={"include_object": without_support_tables})
        changes = [(change, table.name) for change, table in compare_metadata(context, declared)]
    assert changes == [("add_table", "orders"), ("remove_table", "support_rota")]
