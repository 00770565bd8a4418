import json
import unittest
from pathlib import Path

import pytest
from hypothesis.stateful import initialize, invariant, rule

from benchmarks.planted_bugs import IN_A_USERS_AGENT, IN_THE_LIBRARY, hunt
from support_agent.core.errors import ConfigError
from support_agent.testing import AgentFuzzer, FuzzFailure, evaluate, fuzz
from support_agent.testing.suite import load_cases
from support_agent.wiring.seam import unopened
from tests.testkit import shop


@pytest.mark.parametrize("bug", [*IN_THE_LIBRARY, *IN_A_USERS_AGENT])
def test_a_planted_bug_is_found_shrunk_and_replayed(bug):
    failure, replays = hunt(bug, shop.build, "failures")
    assert failure, "missed"
    assert replays, str(failure)
    assert len(load_cases(failure.path)[0].scenario.steps) <= 5


def test_a_sound_agent_is_clean_and_left_alone():
    with unopened():
        agent = shop.build(store="sqlite:///real.db")
    report = fuzz(agent, turns=1600)
    assert report.turns == 1600
    assert report.coverage.dialogue.unreached == ["ForConsent: Decline"]  # nothing follows a no to its offer
    assert report.coverage.transitions.unreached == ["DECIDING → CLARIFYING"]  # its policy never asks
    assert set(report.coverage.reasons.unreached) <= {"help_question.in_docs"}  # it has no docs
    assert agent.options.deps == shop.bookings()
    assert not Path("real.db").exists()


def test_an_invariant_of_your_own():
    class Mine(AgentFuzzer):
        agent = shop.build
        real_writes = True

        @invariant()
        def nothing_is_cancelled(self):
            assert self.deps["BK-1005"].status == "open"

    with pytest.raises(FuzzFailure, match="nothing_is_cancelled") as caught:
        Mine.run()
    assert load_cases(caught.value.path)[0].scenario.steps[-1].say == "yes"
    result = unittest.TestResult()
    Mine.TestCase().run(result)
    assert len(result.failures) == 1


def test_a_rule_of_your_own():
    class Mine(AgentFuzzer):
        agent = shop.build
        generate_records = False

        @initialize()
        def begin(self):
            self.expected = "Bonjour"

        @rule()
        def greet(self):
            self.step(say="hello")
            assert self.expected in self.turn.reply

    with pytest.raises(FuzzFailure) as caught:
        Mine.run()
    assert [step.say for step in load_cases(caught.value.path)[0].scenario.steps] == ["hello"]


def test_wrong_options_are_refused():
    with pytest.raises(ConfigError, match="factory"):
        fuzz(shop.build(), real_writes=True)
    with pytest.raises(ConfigError, match="Did you mean 'turns'"):
        fuzz(shop.build, turn=1)
    with pytest.raises(ConfigError, match="No module 'no_such_module'"):
        fuzz("no_such_module:agent")


def test_the_command_says_how_to_replay(cli):
    agent = "tests.testkit.shop:build"
    with IN_THE_LIBRARY["no owner check"]():
        result = cli("fuzz", "--agent", agent, "--as", "ann")
        found = json.loads(cli("fuzz", "--agent", agent, "--json").stdout)
        assert "a guarantee is broken" in evaluate(agent, found["scenario"], min_pass_rate=0).misses
    assert result.exit_code == 1
    assert f"support-agent evaluate --agent {agent} fuzz-failures/" in result.output


def test_the_command_plays_as_many_turns_as_it_is_told_and_shows_progress(cli):
    result = cli("fuzz", "--agent", "tests.testkit.shop:build", "--turns", 40)
    assert result.stderr.splitlines() == ["Surveying: 0 of 40 turns", "At random: 30 of 40 turns"]
    assert "Nothing broke in 40 turns" in result.stdout and "cut short" in result.stdout
    assert "at least 1" in cli("fuzz", "--turns", 0).stderr


def test_the_turns_may_run_out_anywhere():
    for turns in range(1, 40, 3):
        assert fuzz(shop.build, turns=turns).turns == turns
