"""Play the demo's scenarios with a real, weak model as the interpreter, and check the guarantees after every turn.

    python benchmarks/weak_interpreter.py BASE_URL [--model NAME] [--every N]

BASE_URL is an OpenAI-compatible server, such as llama-server with SmolLM2. Each scenario is played to its end, however
confused it gets, so that a yes meets whatever the model made of the message before.
"""

import argparse
import json
from collections import Counter
from functools import partial

from remembering import Remembering

from support_agent import Limits, Model, demo
from support_agent.testing.checking import run_scenario
from support_agent.testing.player import Player
from support_agent.testing.sandbox import Sandbox
from support_agent.testing.suite import load_cases

SECONDS = 600


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("base_url")
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-360M-Instruct")
    parser.add_argument("--every", type=int, default=1, help="play only every Nth scenario")
    options = parser.parse_args()
    weak = Remembering(Model(options.model, base_url=options.base_url, max_tokens=120), SECONDS)
    counts = Counter[str]()
    with Sandbox(partial(demo.build_agent, interpreter=weak, limits=Limits(model_seconds=SECONDS))) as sandbox:
        for case in load_cases(demo.SCENARIOS)[:: options.every]:
            scenario = case.scenario.model_copy(update={"twice": False})
            counts.update(scenarios=1, passed=int(not run_scenario(sandbox, scenario).misses))
            player = Player(sandbox, scenario)
            for played in map(player.play, scenario.steps):
                if played.turn and played.turn.model_calls and played.stored:
                    counts.update(interpreted=1, fell_back=int("local_because" in played.stored.trace[0]))
                counts.update(broken=len(played.broken))
                print(repr(played.step.say), "->", played.turn and repr(played.turn.reply), *played.broken, flush=True)
    print(json.dumps(counts))


if __name__ == "__main__":
    main()
