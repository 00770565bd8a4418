"""Fresh stores on both databases. Import the fixtures into a conftest: `from tests.stores import store`."""

import os
import secrets
from contextlib import contextmanager

import pytest
import sqlalchemy as sa


@contextmanager
def fresh_postgres():
    """A schema of its own, so that tests running side by side share one database and see nothing of each other."""
    if not (server := os.environ.get("TEST_POSTGRES_URL")):
        pytest.skip("PostgreSQL is not tested: TEST_POSTGRES_URL is not set (.ci/postgres starts one and prints it)")
    import psycopg

    schema = f"test_{secrets.token_hex(8)}"
    with psycopg.connect(server, autocommit=True) as admin:
        admin.execute(f"CREATE SCHEMA {schema}")
        try:
            url = sa.make_url(server).update_query_dict(
                {"options": f"-csearch_path={schema}", "application_name": schema}
            )
            yield url.render_as_string(hide_password=False)
        finally:
            admin.execute(f"DROP SCHEMA {schema} CASCADE")


@pytest.fixture(params=["sqlite", "postgres"])
def store(request, tmp_path):
    if request.param == "sqlite":
        yield f"sqlite:///{tmp_path / 'store.db'}"
    else:
        with fresh_postgres() as url:
            yield url


@pytest.fixture
def postgres_store():
    with fresh_postgres() as url:
        yield url
