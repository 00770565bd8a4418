import json

import pytest
from click.testing import CliRunner

from support_agent import Agent
from support_agent.core.embedder import EmbedderUnavailable
from support_agent.core.errors import ConfigError
from support_agent.interfaces.cli import main
from support_agent.testing.questions import DocsQuestion, evaluate_questions, load_questions


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *arguments: CliRunner().invoke(main, list(map(str, arguments)))


def test_ingest_then_ask(run, folder):
    (folder / "bad\x1b[2J.pdf").write_bytes(b"no")
    summary = run("ingest", "docs", "--embedder", "none").output
    assert "2 added, 0 changed, 0 unchanged, 0 removed, 1 skipped" in summary
    assert "skipped bad\ufffd[2J.pdf: it is a damaged" in summary
    assert json.loads(run("ingest", "./docs/", "--json").stdout)["unchanged"] == ["keys.md", "trial.md"]
    assert "[1] Free trial (trial.md)" in run("ask", "How long is the free trial?").output
    assert json.loads(run("ask", "--json", "rotate", "a", "key").stdout)["citations"][0]["page"] == "keys.md"
    assert "the docs lack any mention of: zoho" in run("ask", "Is there a key for Zoho?").output
    assert run("ingest", "docs", "--forget").output == "Removed 2 pages.\n"
    run("ingest", "docs", "--embedder", "none")
    assert sorted(json.loads(run("ingest", "docs", "--forget", "--json").stdout)["removed"]) == ["keys.md", "trial.md"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["ask", "Is it free?"], "no docs in this store"),
        (["gaps"], "no docs in this store"),
        (["ask", " "], "empty"),
        (["ingest", "typo"], "no file or folder"),
        (["ingest", "docs", "--embedder", "./typo"], "not a folder"),
        (["ingest", "docs"], "can't be fetched"),
    ],
)
def test_a_failure_is_named_and_leaves_no_file(run, folder, tmp_path, monkeypatch, arguments, message):
    def offline(_):
        raise EmbedderUnavailable("The local encoder can't be fetched.")

    if arguments == ["ingest", "docs"]:
        monkeypatch.setattr("support_agent.providers.embedders._local", offline)
    result = run(*arguments)
    assert (result.exit_code, message in result.output) == (2, True), result.output
    assert list(tmp_path.iterdir()) == [folder]


def test_a_file_that_is_no_store_is_named_and_left_alone(run, tmp_path):
    (tmp_path / "support-agent.db").write_text("not a database " * 100)
    result = run("ask", "Is it free?")
    assert (result.exit_code, "support-agent.db" in result.output) == (2, True)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["not a database " * 100]


def test_gaps_are_grouped_counted_and_close_when_the_page_is_written(run, folder):
    run("ingest", "docs", "--embedder", "none")
    assert run("gaps").output == "No question has gone unanswered.\n"
    for question in ["Is there a warranty?", "is there a warranty", "Do toasters have warranties?", "Got a podcast?"]:
        run("ask", question)
    found = json.loads(run("gaps", "--json").stdout)
    assert [(gap["topic"], gap["count"]) for gap in found] == [("warranty", 3), ("podcast", 1)]
    assert found[0]["questions"] == ["Is there a warranty?", "Do toasters have warranties?"]
    (folder / "warranty.md").write_text("# Warranty\n\nToasters have a warranty of two years.")
    run("ingest", "docs")
    assert run("gaps").output == "   1  podcast\n        Got a podcast?\n"


def test_the_gate_counts_each_kind_of_miss(folder):
    rotate, trial = "How do I rotate the API key?", "How long is the free trial?"
    rows = [(rotate, ["keys.md", "trial.md"]), (trial, ["keys.md"]), ("Got a podcast?", ["keys.md"]), (trial, [])]
    agent = Agent(intents=[], store="memory", docs=folder)
    report = evaluate_questions(agent, [DocsQuestion(question=text, pages=pages) for text, pages in rows])
    assert report.figures == {
        "questions": 4,
        "answerable_resolved": 0.333,
        "unanswerable_escalated": 0,
        "citation_jaccard": 0.25,
        "wrong_page": 1,
        "holds_key": None,
    }
    assert len(report.failures()) == len(report.misses) == 3
    with pytest.raises(ConfigError, match=r"Did you mean 'keys\.md'"):
        evaluate_questions(agent, [DocsQuestion(question=rotate, pages=["docs/keys.md"])])


def test_a_questions_file_is_read_as_saved_and_a_fault_names_its_line(tmp_path):
    path = tmp_path / "questions.jsonl"
    path.write_bytes(b'\xef\xbb\xbf{"question": "Why?", "pages": [], "note": 1}\r\n\r\n')
    assert load_questions(path) == [DocsQuestion(question="Why?", pages=[])]
    path.write_text('\n{"question": "Why?", "page": "a.md"}')
    with pytest.raises(ConfigError, match=r"questions\.jsonl:2: pages Field required"):
        load_questions(path)
