"""Let a real, weak model phrase the demo's scenarios, and print every draft that was sent so that it can be read.

    python benchmarks/weak_model.py BASE_URL [--model NAME] [--show-rejected]

BASE_URL is an OpenAI-compatible server, such as llama-server or `transformers serve` with
HuggingFaceTB/SmolLM2-135M-Instruct. It runs once with no judge, and once with that model as its own judge.
"""

import argparse
import json
from collections import Counter
from collections.abc import Iterator

import yaml

from support_agent import Limits, demo
from support_agent.core.model import Completion, Model, Prompt
from support_agent.providers.chat import HostedModel

SECONDS = 300


class Remembering:
    """At temperature 0 a prompt gets one answer, and the scenarios repeat many."""

    def __init__(self, model: Model) -> None:
        self._model = HostedModel(model, SECONDS)
        self._answers: dict[str, Completion] = {}
        self.last_draft: tuple[str, str] | None = None

    async def complete(self, prompt: Prompt) -> Completion:
        key = json.dumps(prompt.messages)
        if key not in self._answers:
            self._answers[key] = await self._model.complete(prompt)
        if prompt.job != "judge":
            self.last_draft = prompt.messages[-1]["content"], self._answers[key].text.strip()
        return self._answers[key]


def conversations() -> Iterator[tuple[str | None, list[str]]]:
    """What the customer says in each scenario. Its scripted faults and checks are left out."""
    for path in sorted(demo.SCENARIOS.glob("*.yaml")):
        file = yaml.load(path.read_text(encoding="utf-8"), yaml.CBaseLoader)
        for scenario in file["scenarios"]:
            customer = scenario.get("as", file.get("as", ""))
            yield customer if customer.startswith("cus_") else None, [s["say"] for s in scenario["steps"] if "say" in s]


def run(model: Remembering, judge: bool, show_rejected: bool) -> None:
    outcomes: dict[tuple[str, str], str] = {}
    for customer, messages in conversations():
        with demo.build_agent(model=model, judge=judge, limits=Limits(model_seconds=SECONDS)) as agent:
            conversation = agent.start(customer).id
            for message in messages:
                model.last_draft = None
                turn = agent.respond(conversation, message)
                if model.last_draft and model.last_draft not in outcomes:
                    source, draft = model.last_draft
                    judged = any(claim.reason == "accepted by the judge" for claim in turn.claims)
                    if turn.ticket and turn.ticket.reason == "unverified_draft":
                        outcome = "rejected" + "".join(f", for want of {why}" for why in turn.missing if "judge" in why)
                    elif draft and draft in turn.reply:
                        outcome = "sent on the judge's word" if judged else "sent"
                    else:
                        outcome = "template"
                    outcomes[model.last_draft] = outcome
                    if outcome.startswith("sent") or show_rejected:
                        print(f"  from {source}\n  {outcome}: {draft!r}\n", flush=True)
    print(f"judge {'on' if judge else 'off'}: {len(outcomes)} distinct drafts, {dict(Counter(outcomes.values()))}\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("base_url")
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-135M-Instruct")
    parser.add_argument("--show-rejected", action="store_true")
    arguments = parser.parse_args()
    weak = Remembering(Model(arguments.model, base_url=arguments.base_url, max_tokens=200))
    for with_judge in (False, True):
        run(weak, with_judge, arguments.show_rejected)
