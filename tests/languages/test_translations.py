import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from support_agent import ConfigError, InvalidInput, Wording
from support_agent.core.commands import Start
from support_agent.interfaces.cli import main
from support_agent.testing import ScriptedModel
from tests.languages.bikes import GERMAN, bikes, talk, translate


@pytest.fixture
def german(tmp_path):
    def build(texts=GERMAN, **options):
        translate(tmp_path, "de", texts)
        return bikes(**{"languages": ["en", "de"], "translations": tmp_path, **options})

    return build


def test_questions_choices_and_replies_are_translated(german):
    agent = german()
    asked, offered, done = talk(agent, "Ich würde gern ein Fahrrad mieten", "grun", "ja")
    assert asked.reply == "Welche Farbe?\n1. Rot\n2. Grün"
    assert [button.label for button in offered.choices] == ["Ja", "Nein"]
    assert done.reply == "Ihr Fahrrad in Grün ist reserviert." and agent.deps == [("green", "de")]


@pytest.mark.parametrize(
    ("change", "error"),
    [
        ({"Which colour?": ""}, r"de.po:\d+: 'Which colour\?' has no translation"),
        ({"hire": ""}, r"de.po:\d+: 'hire' has no translation"),
        ({"A {colour} bike is yours.": "Rad in {farbe}"}, r"de.po:\d+: .*placeholders \['colour'\], not \['farbe'\]"),
        ({"A {colour} bike is yours.": "Rad in {colour"}, r"de.po:\d+: the translation is not a valid template"),
    ],
)
def test_a_gap_or_a_changed_placeholder_stops_the_build(german, change, error):
    with pytest.raises(ConfigError, match=error):
        german(GERMAN | change)


def test_changed_wording_needs_translating_too(german):
    with pytest.raises(ConfigError, match=r"(?s)'Ahoy!' has no translation.*support-agent translate de"):
        german(wording=Wording(greeting="Ahoy!"))


@pytest.mark.parametrize("saved", [lambda text: "\ufeff" + text, lambda text: text.replace("\n", "\r\n")])
def test_a_file_from_another_editor_is_read(tmp_path, saved):
    path = translate(tmp_path, "de", GERMAN)
    path.write_bytes(saved(path.read_text("utf-8")).encode())
    agent = bikes(languages=["en", "de"], translations=tmp_path)
    assert talk(agent, "ein Fahrrad mieten", language="de")[0].reply.endswith("Grün")


def test_the_command_writes_the_file_and_keeps_what_is_translated(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    source = "from tests.languages.bikes import bikes\nagent = bikes(languages=['en', 'de'], translations='po')\n"
    (tmp_path / "two_languages.py").write_text(source)
    command = ["translate", "--agent", "two_languages:agent"]
    assert CliRunner().invoke(main, command).output.endswith("de.po: 8 left to translate\n")
    path = translate(tmp_path / "po", "de", GERMAN)
    assert CliRunner().invoke(main, command).output.endswith("de.po: complete\n")
    path.write_text(path.read_text("utf-8").replace("Which colour?", "Which colours?"), "utf-8")
    assert CliRunner().invoke(main, command).output.endswith("de.po: 1 left to translate\n")
    assert '#, fuzzy\nmsgid "Which colour?"\nmsgstr "Welche Farbe?"' in path.read_text("utf-8")


@pytest.mark.parametrize(("folder", "cause"), [("file/po", "can't be written"), ("po", "can't be read")])
def test_the_command_names_a_file_that_it_cannot_use(tmp_path, folder, cause):
    (tmp_path / "file").touch()
    (tmp_path / "po" / "de.po").mkdir(parents=True)
    result = CliRunner().invoke(main, ["translate", "de", "--to", str(tmp_path / folder)])
    assert (result.exit_code, f"de.po {cause}" in result.output) == (2, True)


def test_check_reads_the_examples_of_the_language_that_it_is_given():
    trials = json.loads(CliRunner().invoke(main, ["check", "--language", "de", "--json"]).output)
    assert any("Rückgabe" in trial["example"] for trial in trials)


def test_with_a_model_the_english_examples_serve(german):
    model = ScriptedModel('{"commands": [{"do": "start", "names": ["hire"], "words": "einen Drahtesel"}]}')
    [turn] = talk(german(GERMAN | {"hire": ""}, interpreter=model), "Ich hätte gern einen Drahtesel")
    assert turn.reply.startswith("Welche Farbe?") and "can I rent a bicycle" in model.prompts[0].instructions


def test_with_another_interpreter_the_declared_examples_serve(german):
    class Hears:
        async def read(self, message, view):
            return [Start("hire", message)]

        async def choose(self, phrase, options, view):
            raise NotImplementedError

    agent = german(GERMAN | {"hire": ""}, interpreter=Hears())
    assert talk(agent, "Ich hätte gern einen Drahtesel")[0].reply.startswith("Welche Farbe?")


def test_a_language_must_be_one_that_the_agent_names(german):
    with pytest.raises(InvalidInput, match="Use one of en, de"):
        german().start(language="fr")
    with pytest.raises(ConfigError, match="takes a list"):
        bikes(languages="de")


def test_an_agent_that_names_none_detects_nothing_and_reads_no_other_pack():
    program = """
import sys
from support_agent import Agent, Decision, Intent
from support_agent.language.pack import shipped
UNUSED = ("py3langid", "babel.messages", ".detection", "language.catalog", ".translating", ".translations")
hours = Intent(name="hours", examples=["are you open"], policy=lambda: Decision.allow("at"), replies={"at": "Now."})
agent = Agent(intents=[hours], store="memory")
conversation = agent.start().id
turn = agent.respond(conversation, "When are you open?")
print(turn.language, [code for code, pack in shipped().items() if pack._sections])
turn = agent.respond(conversation, "Wann ist denn offen?")
print(turn.language, [name for name in sys.modules if name.endswith(UNUSED)])
"""
    printed = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout
    assert printed == "None ['en']\nNone []\n"


@pytest.mark.parametrize(("file", "text"), [("verifier", "claims_action: (ich"), ("wording", "greeting:")])
def test_a_file_that_is_read_late_is_still_checked_at_build_time(tmp_path, file, text):
    (tmp_path / "de").mkdir()
    (tmp_path / "de" / f"{file}.yaml").write_text(text)
    program = """
import sys, support_agent
support_agent.Agent(intents=[], store="memory", languages=["en", "de"], translations=sys.argv[1])
"""
    run = subprocess.run([sys.executable, "-c", program, tmp_path], capture_output=True, text=True)
    assert f"{file}.yaml:1: " in run.stderr
