"""What the gate adds: 1,000 scenarios from YAML, against the same turns sent straight to an agent.

The scenarios are the demo's own that only talk, repeated. Both sides use the memory store, and are timed in CPU
seconds, in turn. The gate's side includes reading the YAML, a fresh shop for each scenario, every check and the report.
Run: python benchmarks/gate_speed.py [--scenarios N]
"""

import argparse
import statistics
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path

from timing import timed

from support_agent import demo
from support_agent.testing import evaluate
from support_agent.testing.scenario import CHECKS, to_yaml
from support_agent.testing.suite import load_cases


def only_talks(scenario):
    talk = all(step.model_fields_set <= {"say", *CHECKS} for step in scenario.steps)
    return talk and not (scenario.stub or scenario.model or scenario.twice or scenario.now)


def turns_alone(scenarios):
    """Building each agent and starting each conversation is left out."""
    agent, spent = demo.build_agent(), 0.0
    shop, orders = agent.options.deps, dict(agent.options.deps.orders)
    for scenario in scenarios:
        shop.orders = dict(orders)
        conversation_id = agent.start(scenario.customer).id
        started = time.process_time()
        for step in scenario.steps:
            agent.respond(conversation_id, step.say)
        spent += time.process_time() - started
    return spent


def compare(label, scenarios):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "many.yaml")
        path.write_text("scenarios:\n" + "".join(to_yaml(s).removeprefix("scenarios:\n") for s in scenarios), "utf-8")
        rounds = [(turns_alone(scenarios), timed(evaluate, demo.build_agent, path)[1]) for _ in range(5)]
    alone, gated = (statistics.median(side) for side in zip(*rounds, strict=True))
    turns, ratio = sum(len(s.steps) for s in scenarios), statistics.median(g / a for a, g in rounds)
    print(f"{label}: {turns} turns, alone {alone:.2f} s, gate {gated:.2f} s, ratio {ratio:.2f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scenarios", type=int, default=1000)
    talking = [case.scenario for case in load_cases(demo.SCENARIOS) if only_talks(case.scenario)]
    scenarios = list(islice(cycle(talking), parser.parse_args().scenarios))
    turns_alone(talking)
    compare("as written", scenarios)
    compare("first turn only", [scenario.model_copy(update={"steps": scenario.steps[:1]}) for scenario in scenarios])


if __name__ == "__main__":
    main()
