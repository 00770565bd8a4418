from contextlib import ExitStack

import pytest

from tests.storage.gifts import Till, build
from tests.stores import postgres_store, store  # noqa: F401


@pytest.fixture
def till(tmp_path):
    return Till(tmp_path / "writes")


@pytest.fixture
def worker(store, till):  # noqa: F811
    """Builds agents that share one store and nothing else, as the workers of a service do."""
    with ExitStack() as stack:
        yield lambda **options: stack.enter_context(build(store, till, **options))


@pytest.fixture
def agent(worker):
    return worker()
