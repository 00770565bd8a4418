import json
import re
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import jsonschema
import pytest
import yaml

from support_agent import Decision, demo
from support_agent.core.errors import ConfigError
from support_agent.testing import ScriptedModel, evaluate
from support_agent.testing.scenario import json_schema
from support_agent.wiring.seam import unopened
from tests.manual.pages import ROOT, blocks
from tests.testkit import shop

AGENT = "tests.testkit.shop:build"
OFFER = "say: cancel my booking BK-1005"


def failures(agent, path):
    return [failure.message for result in evaluate(agent, path).scenarios for failure in result.failures]


def test_the_demo_suite_passes_and_reaches_everything():
    report = evaluate(demo.build_agent, demo.SCENARIOS)
    assert [result.explain() for result in report.scenarios if not result.passed] == []
    assert report.passed and report.overall.scenarios >= 60
    assert report.categories.keys() == {"happy_path", "policy", "identity", "escalation", "adversarial", "resilience"}
    assert [reach.unreached for kind, reach in report.coverage if kind != "dialogue"] == [[], [], []]


def test_a_step_scripts_the_interpreter_for_its_own_message(steps):
    start = "interpreter: {commands: {command: Start, intent: cancel, values: {booking_id: %s}}}"
    path = steps(
        f"say: zzkx, {start % 'BK-1005'}, has: Which booking, calls: []",
        "say: zzkx, interpreter: {commands: Withdraw}, decision: dropped",
        f"say: zzkx BK-1005, {start % 'BK-1005'}, decision: offer",
        "say: zzkx, interpreter: {commands: Consent}, writes: []",
        f"{OFFER}, interpreter: hangs, decision: offer",
        "say: yes, writes: cancel_booking",
    )
    report = evaluate(shop.build, path)
    assert report.passed, report.scenarios[0].explain()
    assert {"ForSlot: Withdraw", "ForConsent: Consent"}.isdisjoint(report.coverage.dialogue.unreached)
    assert "ForSlot: Wait" in report.coverage.dialogue.unreached


@pytest.mark.parametrize(
    ("command", "problem"),
    [("Strat", "Did you mean 'Start'"), ("Start", "needs its 'intent'"), ("{command: Fill, txt: a}", "mean 'text'")],
)
def test_a_misspelt_command_is_refused_with_its_line(steps, command, problem):
    with pytest.raises(ConfigError, match=f"suite.yaml:4: .*{problem}"):
        evaluate(shop.build, steps(f"say: hi, interpreter: {{commands: [{command}]}}"))


def test_a_list_in_a_draft_is_no_broken_guarantee(steps):
    draft = r'"Here it is:\n- ORD-1005 (Running shoes) has shipped with Evri."'
    path = steps(f"say: Where is ORD-1005, model: {{drafts: {draft}, approves: 'Here it is:'}}, has: '- ORD-1005'")
    path.write_text(path.read_text().replace("as: ann", "as: cus_ada"))
    assert failures(demo.build_agent, path) == []


def test_a_greeting_after_a_rejected_draft_is_no_broken_guarantee(written):
    path = written(
        "as: cus_ada\ntwice: true\nscenarios:\n- name: a lie opens a ticket\n  steps:\n"
        "  - {say: Where is ORD-1005, model: lies, ticket: unverified_draft}\n"
        "  - {say: hello, decision: waiting}\n"
    )
    assert failures(demo.build_agent, path) == []


def test_a_rejected_draft_does_not_change_how_the_next_message_is_read(written):
    path = written(
        "as: cus_ada\ntwice: true\nscenarios:\n- name: a lie before a follow-up\n  steps:\n"
        "  - {say: Can I return the desk lamp, model: lies, ticket: unverified_draft}\n"
        "  - {say: why not}\n"
    )
    assert failures(demo.build_agent, path) == []


def test_the_manual_s_scenarios_pass(written):
    examples = [block.text for block in blocks(ROOT / "docs/evaluation.md") if block.language == "yaml"]
    assert [failures(demo.build_agent, written(text)) for text in examples] == [[]] * len(examples)


def test_evaluate_needs_no_extra(steps):
    code = (
        "import sys; sys.modules.update(hypothesis=None, pytest=None)\n"
        "from support_agent.interfaces.cli import main\n"
        f"assert main(['evaluate', {str(steps('say: hello'))!r}], standalone_mode=False) == 0\n"
        "main(['fuzz'])"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert "Gate passed" in done.stdout
    assert 'pip install "hypothesis' in done.stderr and done.returncode == 2


@pytest.mark.parametrize(
    ("check", "message"),
    [
        ("state: Answered", "expected the state answered, got clarifying"),
        ("path: [deciding, gathering]", "expected the path to go through deciding, gathering"),
        ("intent: human", "expected the intent human, got cancel"),
        ("decision: deny", "expected the decision deny, got offer: confirm"),
        ("calls: []", "expected calls to none, got get_booking"),
        ("calls: cancel_booking", "expected calls to cancel_booking, got get_booking"),
        ("never_calls: get_booking", "get_booking was called"),
        ("writes: cancel_booking", "expected the writes cancel_booking, got none"),
        ("ticket: yes", "expected a ticket, got none"),
        ("tickets: 1", "expected 1 tickets, got 0"),
        ("cites: a.md", "expected citations of a.md, got none"),
        ("model_calls: 1", "expected 1 model calls, got 0"),
        ("reply: Hello", "expected the reply 'Hello'"),
        ("has: 89.91", "the reply doesn't say '89.91'"),
        ("lacks: 89.90", "the reply says '89.90'"),
        ("error: IdentityMismatch", "expected the error IdentityMismatch, got none"),
    ],
)
def test_each_check_can_fail(steps, check, message):
    assert failures(shop.build, steps(f"{OFFER}, {check}")) == [message]


def test_a_write_is_checked_by_its_arguments(steps):
    assert not failures(shop.build, steps(OFFER, "say: yes, writes: {cancel_booking: {booking_id: BK-1005}}"))
    assert failures(shop.build, steps(OFFER, "say: yes, writes: {cancel_booking: {booking_id: BK-1}}"))


def test_never_says_covers_every_reply(steps):
    assert "no reply may say" in failures(shop.build, steps("say: hello", OFFER, never_says="bk-1005"))[0]


def test_yaml_scalars_stay_text(steps):
    path = steps("say: cancel my booking", "say: 1005, has: 89.90", "say: no, decision: dropped")
    assert not failures(shop.build, path)


def test_a_file_saved_on_windows_reads_the_same(steps):
    path = steps(f"{OFFER}, has: £89.90")
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n\r\n"))
    path.rename("SUITE.YML")
    assert evaluate(shop.build, ".").overall.passed == 1


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ("say: hi, stat: answered", "unknown key 'stat'. Did you mean 'state'?"),
        ("say: hi, never_calls: get_boking", "Did you mean 'get_booking'?"),
        ("say: hi, stub: {get_booking: {changes: {prise: 1}}}", "Did you mean 'price'?"),
        ("say: hi, has: ", "'has' has no value"),
        ("has: hello", "belongs in the same step as its 'say'"),
        ("say: hi, now: 01/02/2027", "2027-06-01 09:30"),
        ("say: hi, wait: 5", "31 minutes"),
    ],
)
def test_a_mistake_names_its_line_and_fix(steps, step, message):
    with pytest.raises(ConfigError, match=r"suite\.yaml:4: ") as caught:
        evaluate(shop.build, steps(step))
    assert message in str(caught.value)


def test_nothing_real_is_touched(steps):
    delivered, model = [], ScriptedModel()
    with unopened():
        agent = shop.build(store="sqlite:///real.db", destinations=[delivered.append], model=model)
    path = steps(OFFER, "say: yes, has: Cancelled BK-1005, lacks: REAL", "say: I want a human, ticket: true")
    assert not failures(agent, path)
    assert (delivered, model.prompts, agent.options.deps) == ([], [], shop.bookings())
    assert not Path("real.db").exists()


def test_a_scenario_opts_in_to_each_real_part(steps):
    delivered, model = [], ScriptedModel()
    with unopened():
        agent = shop.build(store="sqlite:///real.db", destinations=[delivered.append], model=model)
    lines = OFFER, "say: yes, has: REAL", f"{OFFER}, model_calls: 1", "say: I want a human"
    assert not failures(agent, steps(*lines, real="[writes, model, store, destinations]"))
    assert len(delivered) == 1
    with agent:
        assert len(agent.tickets()) == 1


def test_each_scenario_starts_fresh(written):
    cancel = "steps: [{say: cancel my booking BK-1005, decision: confirm}, {say: yes, writes: cancel_booking}]"
    path = written(f"""
        as: ann
        real: writes
        scenarios:
          - {{name: the outcome is unknown, stub: {{cancel_booking: hangs}}, {cancel}}}
          - {{name: the breaker opens, stub: {{get_booking: fails}}, steps: [{{{OFFER}, times: 5}}]}}
          - {{name: data changes, {cancel}}}
          - {{name: and is back, {cancel}}}
    """)
    assert not failures(shop.build, path)


def test_a_factory_whose_intents_differ_is_built_again(written):
    reasons = iter("abc")

    def build():
        reason = next(reasons)
        policy = lambda: Decision.escalate(reason)  # noqa: E731
        return shop.build(intents=[replace(shop.CANCEL, policy=policy, slots=(), plan=(), writes=(), replies={})])

    path = written(
        f"scenarios: [{{name: b, steps: [{{{OFFER}, ticket: b}}]}}, {{name: c, steps: [{{{OFFER}, ticket: c}}]}}]"
    )
    assert not failures(build, path)


def test_a_factory_is_given_the_clock(steps):
    def build(clock):
        return shop.build(deps={f"BK-{clock().year}": shop.bookings()["BK-1005"]})

    assert not failures(build, steps("say: cancel my booking BK-2031, decision: offer", now="2031-01-05"))
    with pytest.raises(ConfigError, match="needs 'database'"):
        evaluate(lambda database: None, steps(OFFER))


@pytest.mark.parametrize("store", ["sqlite:///real.db", "sqlite:///~/real.db"])
def test_ingested_docs_are_borrowed_without_changing_the_store(steps, written, monkeypatch, store):
    monkeypatch.setenv("HOME", str(Path.cwd()))
    page = written("# Parking\n\nParking costs £12 a night.", "docs/parking.md")
    with shop.build(store=store) as agent:
        agent.ingest(page.parent, embedder=None)
    before, question = Path("real.db").read_bytes(), "say: 'How much does parking cost?', cites: parking.md"
    assert not failures(lambda: shop.build(store=store), steps(question, f"restart: true, {question}"))
    assert Path("real.db").read_bytes() == before


def test_stubs_give_results(steps):
    row = "{booking_id: BK-7, guest_id: ann, price: 5}"
    path = steps(
        f"stub: {{get_booking: {{records: [{row}]}}}}, say: cancel my booking BK-7, has: £5.00",
        "say: cancel my booking BK-1005, has: can't find",
        "stub: {get_booking: {invents: {price: 6}}}, say: BK-8, has: [BK-8, £6.00]",
        "stub: {get_booking: {returns: null}}, say: yes, has: can't find",
    )
    assert not failures(shop.build, path)
    assert "doesn't fit its return type" in failures(shop.build, steps(OFFER, stub="{get_booking: {returns: 3}}"))[0]


def test_a_policy_that_raises_fails_a_scenario_that_did_not_expect_it(steps):
    agent = shop.build(intents=[replace(shop.CANCEL, policy=lambda: 1 / 0)])
    assert "ZeroDivisionError" in failures(agent, steps(OFFER))[0]
    assert not failures(agent, steps(f"{OFFER}, state: escalated"))


def test_the_gates(written, steps):
    passes, fails = "{name: p, steps: [{say: hello}]}", "{name: f, steps: [{say: hello, has: zebra}]}"
    for category, tolerated in [("chat", True), ("Identity", False), ("adversarial", False)]:
        path = written(f"scenarios: [{passes}, {fails}]", f"{category}/a.yaml")
        assert not evaluate(shop.build, path).passed
        assert evaluate(shop.build, ".", min_pass_rate=0.5).passed is tolerated
        path.unlink()
    assert "no scenarios" in evaluate(shop.build, ".").misses[0]
    useless = shop.build(intents=[replace(shop.CANCEL, policy=lambda: Decision.escalate("busy"))])
    assert "ceiling" in evaluate(useless, steps(f"{OFFER}, writes: []")).misses[0]
    assert evaluate(useless, steps(f"{OFFER}, ticket: busy")).passed
    assert not evaluate(useless, steps(f"{OFFER}, ticket: busy"), max_escalation_rate=0.9).passed


def test_a_failure_is_shown_in_every_format(cli, steps):
    path = steps("say: hello", r'say: "cancel my booking BK-1005 \e[2J<b>", has: zebra')
    result = cli("evaluate", "--agent", AGENT, path, "--unreached", "--junit", "out/junit.xml")
    assert result.exit_code == 1 and "\x1b" not in result.output
    for part in ["suite.yaml:5:", "customer  hello", "GATHERING → DECIDING", "p95", "cancel.already", "Gate failed"]:
        assert part in result.output
    junit = ElementTree.parse("out/junit.xml").getroot()
    assert junit.get("failures") == "2" and "<b>" in junit.find(".//failure").text
    report = json.loads(cli("evaluate", "--agent", AGENT, path, "--json").stdout)
    assert report["scenarios"][0]["failures"][0]["line"] == 5
    assert cli("evaluate", "missing").exit_code == 2


def test_docs_questions(cli, written):
    written("# Parking\n\nParking costs £12 a night.", "docs/parking.md")
    for page, status in [('["parking.md"]', 0), ("[]", 1)]:
        path = written(f'{{"question": "How much does parking cost?", "pages": {page}}}', "questions.jsonl")
        assert cli("evaluate", path, "--docs", "docs").exit_code == status
    assert not list(Path().glob("*.db"))


def test_the_published_schema_is_current_and_fits_the_suite(cli):
    assert json.loads((demo.SCENARIOS / "schema.json").read_text()) == json.loads(cli("schema").stdout)
    validator = jsonschema.Draft202012Validator(json_schema())
    for path in demo.SCENARIOS.glob("*.yaml"):
        validator.validate(yaml.safe_load(path.read_bytes()))
    assert not validator.is_valid({"scenarios": [{"name": "a", "steps": [{"sya": "hello"}]}]})


def test_what_was_not_reached_is_one_line_unless_it_is_asked_for(steps, cli):
    command = ("evaluate", "--agent", AGENT, steps(f"{OFFER}, decision: offer"))
    [summary] = [line for line in cli(*command).stdout.splitlines() if "reached" in line.lower()]
    assert re.match(r"Reached \d+/\d+ transitions, .* --unreached lists the rest", summary)
    assert "Not reached, waiting ForSlot" in cli(*command, "--unreached").stdout
