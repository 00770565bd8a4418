from pathlib import Path

import pytest

from support_agent import Agent, insights
from support_agent.testing import ScriptedModel

ENGLISH = {
    "parking.md": "# Parking\n\nParking is free for guests.",
    "wifi.md": "# Eduroam\n\nEduroam works in every room.",
}
PARKEN = "# Parkplätze\n\nParkplätze sind für Gäste kostenlos."


def hotel(folder, pages, *, stored=False, **options):
    for name, text in (ENGLISH | pages).items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    agent = Agent(intents=[], store="memory", languages=["en", "de"], docs=None if stored else folder, **options)
    if stored:
        agent.ingest(folder, embedder="none")
    return agent


@pytest.mark.parametrize("stored", [False, True])
@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("de/parken.md", PARKEN),
        ("parken.md", f"---\nlang: de\n---\n{PARKEN}"),
        ("en/parken.md", f"+++\nlanguage = 'DE_ch'\n+++\n{PARKEN}"),
        ("parken.html", "<HTML Lang=de-DE><meta charset=utf-8><h1>Parkplätze</h1>Parkplätze sind für Gäste kostenlos."),
    ],
    ids=["name", "yaml", "toml", "html"],
)
def test_pages_in_the_language_come_first_and_then_the_default_ones(tmp_path, stored, name, text):
    with hotel(tmp_path, {name: text}, stored=stored) as agent:
        own, fallen_back = agent.ask("Sind die Parkplatze kostenlos?"), agent.ask("Gibt es bei Ihnen Eduroam?")
        assert [one.page for one in own.citations] == [name] and "Englisch" not in own.reply
        assert [(one.page, one.language) for one in fallen_back.citations] == [("wifi.md", "en")]
        assert "auf Englisch" in fallen_back.reply
        assert [one.page for one in agent.ask("Is parking free?").citations] == ["parking.md"]


@pytest.mark.parametrize(
    ("question", "draft", "opening"),
    [
        (
            "Gibt es bei Ihnen Eduroam?",
            "Eduroam works in every room.",
            "Dazu habe ich nur etwas auf Englisch gefunden.",
        ),
        ("Sind die Parkplätze kostenlos?", "Parkplätze sind für Gäste kostenlos.", "Parkplätze sind"),
    ],
)
def test_a_models_answer_says_when_its_page_is_in_another_language(tmp_path, question, draft, opening):
    def cite(prompt):
        return next(f"{draft} [{one['number']}]" for one in prompt.material["passages"] if draft in one["text"])

    with hotel(tmp_path, {"de/parken.md": PARKEN}, model=ScriptedModel(cite)) as agent:
        turn = agent.ask(question)
    assert turn.reply.startswith(opening) and f"{draft} [1]" in turn.reply and "“" not in turn.reply
    assert opening in turn.claims[0].text


@pytest.mark.parametrize("stored", [False, True])
def test_a_page_is_cut_into_sentences_by_its_own_language(tmp_path, stored):
    long = "Die Sauna öffnet am 3. Mai bzw. Pfingsten. " * 40
    with hotel(tmp_path, {"sauna.md": f"---\nlang: de\n---\n# Sauna\n\n{long}"}, stored=stored) as agent:
        [cited, *_] = agent.ask("Wann öffnet die Sauna?").citations
    assert cited.text.startswith("Die Sauna") and cited.text.endswith("Pfingsten.\n…")


def test_a_language_with_no_pages_does_not_have_the_folder_read_again(tmp_path, monkeypatch):
    with hotel(tmp_path, {}) as agent:
        first = agent.ask("Gibt es bei Ihnen Eduroam?")
        read = []
        monkeypatch.setattr(Path, "read_bytes", lambda path: read.append(path) or b"")
        assert agent.ask("Gibt es bei Ihnen Eduroam?").citations == first.citations != []
    assert read == []


def test_a_gap_is_judged_by_its_own_languages_pages_and_told_in_the_teams(tmp_path):
    with hotel(tmp_path, {"de/parken.md": PARKEN}, stored=True) as agent:
        turn = agent.ask("Gibt es bei Ihnen eine Sauna?")
        assert turn.missing[0].startswith("an answer to: Gibt")
        assert [gap.topic for gap in agent.seam.docs.gaps()] == ["sauna"]
        (tmp_path / "de/sauna.md").write_text("# Sauna\n\nEs gibt eine Sauna im Keller.", "utf-8")
        agent.ingest(tmp_path)
        assert agent.seam.docs.gaps() == []


def test_a_report_judges_a_gap_by_its_own_languages_pages(tmp_path):
    with hotel(tmp_path, {"de/parken.md": PARKEN}, stored=True) as agent:
        agent.ask("Gibt es bei Ihnen eine Sauna?")
        agent.ask("Wie hoch dürfen Wohnmobile auf den Parkplätzen für Gäste sein?")
        assert {fix.nearest_page for fix in insights.report(agent).fixes} == {None, "de/parken.md"}
        (tmp_path / "de/sauna.md").write_text("# Sauna\n\nEs gibt eine Sauna im Keller.", "utf-8")
        agent.ingest(tmp_path)
        assert [fix.nearest_page for fix in insights.report(agent).fixes] == ["de/parken.md"]
