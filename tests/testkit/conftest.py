import textwrap

import pytest
from click.testing import CliRunner

from support_agent.interfaces.cli import main


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def written(tmp_path):
    def write(text, name="suite.yaml"):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(textwrap.dedent(text).lstrip("\n"), "utf-8")
        return path

    return write


@pytest.fixture
def steps(written):
    """A file with one scenario, as the guest ann. Its first step is on line 4."""

    def write(*lines, **keys):
        settings = "".join(f"{key}: {value}\n" for key, value in keys.items())
        listed = "".join(f"      - {{{line}}}\n" for line in lines)
        return written(f"scenarios:\n  - name: one\n    steps:\n{listed}as: ann\n{settings}")

    return write


@pytest.fixture
def cli():
    return lambda *arguments, **options: CliRunner().invoke(
        main, list(map(str, arguments)), catch_exceptions=False, **options
    )
