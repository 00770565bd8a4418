from datetime import UTC, datetime
from functools import partial

import pytest

from support_agent import ConfigError, demo
from support_agent.testing import evaluate
from tests.interpreter.scripting import Script, do, reads

SCENARIO = """
as: cus_ada
recording: recordings/orders.json
scenarios:
  - name: A description finds the order
    steps:
      - {say: has my jogging footwear left, has: [Evri]}
      - {say: bin the bean thing, decision: offer}
"""
ANSWERS = reads(do("start", "order_status", order_id="shoes")), reads(do("start", "cancel_order", order_id="grinder"))


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    (file := tmp_path / "orders.yaml").write_text(SCENARIO)
    return file


def record(file, *answers):
    return evaluate(partial(demo.build_agent, interpreter=Script(*answers)), file, record=True)


def failure(agent, file):
    return evaluate(agent, file).scenarios[0].failures[0].message


def test_a_recording_replays_on_a_later_day_with_no_model(file):
    assert record(file, *ANSWERS).passed
    assert evaluate(partial(demo.build_agent, clock=lambda: datetime(2099, 1, 1, tzinfo=UTC)), file).passed


def test_a_stale_recording_fails_and_only_what_changed_is_asked_again(file):
    assert "doesn't exist" in failure(demo.build_agent, file)
    record(file, *ANSWERS)
    file.write_text(SCENARIO.replace("bin the", "scrap the"))
    assert "is stale" in failure(demo.build_agent, file)
    assert record(file, ANSWERS[1]).passed


def test_a_recording_of_another_model_is_stale_and_no_key_is_needed_to_say_so(file):
    record(file, *ANSWERS)
    assert "the agent uses openai/gpt-4o" in failure(partial(demo.build_agent, interpreter="openai/gpt-4o"), file)


def test_a_model_that_is_down_is_not_recorded(file):
    assert not record(file, RuntimeError()).passed
    assert not (file.parent / "recordings").exists()


def test_a_recording_that_cannot_be_saved_says_so(file):
    (file.parent / "recordings").symlink_to("a disk that has gone")
    assert "orders.json can't be written" in record(file, *ANSWERS).scenarios[0].failures[0].message


def test_recording_needs_a_model(file):
    with pytest.raises(ConfigError, match="no model to record"):
        evaluate(demo.build_agent, file, record=True)


def test_a_scenario_calls_no_provider_unless_it_says_so(file):
    file.write_text("scenarios: [{name: Hi, steps: [{say: hello there, model_calls: 0}]}]")
    agent = partial(demo.build_agent, interpreter="openai/gpt-4o")
    assert evaluate(agent, file).passed
    file.write_text("real: interpreter\n" + file.read_text())
    with pytest.raises(ConfigError, match="needs a key"):
        evaluate(agent, file)
