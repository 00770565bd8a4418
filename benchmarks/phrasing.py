"""Let a real model phrase the demo's conversations, and print every draft so that it can be read.

    python benchmarks/phrasing.py BASE_URL [--model NAME] [--no-judge] [--workers 1] [--conversations FILE.jsonl]

BASE_URL is an OpenAI-compatible server, such as llama-server. The model is its own judge. The customers' messages come
from the demo's scenarios, and from the file, whose rows have `customer` and `turns`, each with a `say`.
"""

import argparse
import json
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import yaml
from jsonl import rows_in
from remembering import Remembering

from support_agent import Limits, demo
from support_agent.core.model import Completion, Model, Prompt

SECONDS = 7200
Conversation = tuple[str | None, list[str]]


class Watched:
    """Notes the job of each prompt."""

    def __init__(self, model: Remembering) -> None:
        self._model = model
        self.jobs: list[str] = []

    async def complete(self, prompt: Prompt) -> Completion:
        self.jobs.append(prompt.job)
        return await self._model.complete(prompt)


def conversations(more: Path | None) -> Iterator[Conversation]:
    """The scenarios' scripted faults and checks are left out."""
    for path in sorted(demo.SCENARIOS.glob("*.yaml")):
        file = yaml.load(path.read_text(encoding="utf-8"), yaml.CBaseLoader)
        for scenario in file["scenarios"]:
            customer = scenario.get("as", file.get("as", ""))
            yield customer if customer.startswith("cus_") else None, [s["say"] for s in scenario["steps"] if "say" in s]
    for row in rows_in(more) if more else []:
        yield row["customer"], [turn["say"] for turn in row["turns"]]


def drafts(hosted: Remembering, judge: bool, conversation: Conversation) -> list[tuple[str, str, str, str]]:
    """For each turn with one draft: its job, what came of it, the reply with no model, and the draft."""
    (customer, messages), model, found = conversation, Watched(hosted), []
    options = {"model": model, "judge": judge, "on_rejected": "template", "limits": Limits(model_seconds=SECONDS)}
    with demo.build_agent(**options) as agent, demo.build_agent() as plain:
        phrased, unphrased = agent.start(customer).id, plain.start(customer).id
        for message in messages:
            model.jobs.clear()
            turn, decided = agent.respond(phrased, message), plain.respond(unphrased, message).reply
            if len(jobs := [job for job in model.jobs if job != "judge"]) != 1:
                continue
            trace = {key: value for entry in agent.history(phrased)[-1].trace for key, value in entry.items()}
            if "rejected_draft" in trace:
                why = [claim["reason"] for claim in trace.get("rejected_claims", [])] + trace.get("left_out", [])
                found.append((jobs[0], "rejected", decided, f"{trace['rejected_draft']!r} {why}"))
            elif "template_because" in trace:
                found.append((jobs[0], "failed", decided, trace["template_because"]))
            else:
                outcome = "judged" if "judge" in model.jobs else "unchanged" if turn.reply == decided else "proven"
                found.append((jobs[0], outcome, decided, repr(turn.reply)))
    return found


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("base_url")
    parser.add_argument("--model", default="local")
    parser.add_argument("--no-judge", action="store_true")
    parser.add_argument("--workers", type=int, default=1)
    parser.add_argument("--max-tokens", type=int, default=200)
    parser.add_argument("--conversations", type=Path)
    arguments = parser.parse_args()
    hosted = Remembering(Model(arguments.model, base_url=arguments.base_url, max_tokens=arguments.max_tokens), SECONDS)
    seen: dict[tuple[str, str, str, str], None] = {}
    with ThreadPoolExecutor(arguments.workers) as pool:
        every = conversations(arguments.conversations)
        for found in pool.map(lambda each: drafts(hosted, not arguments.no_judge, each), every):
            for row in (row for row in found if row not in seen):
                seen[row] = None
                print(f"{row[0]} {row[2]!r}\n  {row[1]}: {row[3]}", flush=True)
    print(json.dumps({job: Counter(row[1] for row in seen if row[0] == job) for job in ("phrase", "answer")}))
