"""What the verifier catches and passes, and what it costs beside one commit to the store.

    python benchmarks/verifier.py [GROUNDING_FOLDER] [--records 10000]
    python benchmarks/verifier.py REPLIES.jsonl --judge BASE_URL [--model NAME]

A row has `text`, `supported` and `evidence`. In code alone, every .jsonl file under the folder is scored.

With a judge, the evidence is records, and then the decided reply. One agent gathers the records, decides that reply,
gets the text as its model's draft, and asks the OpenAI-compatible server at BASE_URL to judge.
"""

import argparse
import asyncio
import json
import statistics
import tempfile
from contextvars import ContextVar
from datetime import date, timedelta
from itertools import product
from pathlib import Path
from typing import Any

import yaml
from jsonl import rows_in
from timing import timed

from support_agent import Access, Agent, Decision, Intent, Limits, Model, Slot, demo, tool, verify
from support_agent.core.model import Completion, Prompt

DRAFT: ContextVar[str] = ContextVar("draft")
OWN_REPLIES = Path(__file__).parents[1] / "tests" / "verifier" / "replies.yaml"


def own_rows() -> list[dict]:
    return [
        {"text": text, "evidence": [*case["records"], case["decided"]], "supported": label == "true"}
        for case in yaml.safe_load(OWN_REPLIES.read_text(encoding="utf-8"))
        for label in ("true", "false")
        for text in case[label]
    ]


def score(name: str, rows: list[dict]) -> None:
    verdicts = [(row["supported"], verify(row["text"], row["evidence"])) for row in rows]
    true, false = ([verdict for label, verdict in verdicts if label == wanted] for wanted in (True, False))
    print(
        f"{name}: {len(false)} false, caught {statistics.mean(not v.supported for v in false):.3f}, "
        f"contradicted {statistics.mean(v.contradicted for v in false):.3f}; "
        f"{len(true)} true, passed {statistics.mean(v.supported for v in true):.3f}, "
        f"contradicted {statistics.mean(v.contradicted for v in true):.3f}"
    )


class Drafter:
    async def complete(self, prompt: Prompt) -> Completion:
        return Completion(DRAFT.get())


def judging_agent(rows: list[dict], judge: Model) -> Agent:
    @tool(access=Access.PUBLIC)
    def find_records(row: str) -> list[dict[str, Any]]:
        return [each for each in rows[int(row[4:])]["evidence"] if isinstance(each, dict)]

    def policy(row: str) -> Decision:
        return Decision.allow(f"row_{int(row[4:])}")

    decided = [next(each for each in row["evidence"] if isinstance(each, str)) for row in rows]
    intent = Intent(
        name="look_up",
        examples=["look up row ROW-0001", "please look up this row"],
        slots=[Slot("row", pattern=r"ROW-\d+", ask="Which row?")],
        plan=[find_records],
        policy=policy,
        replies={f"row_{n}": text.replace("{", "{{").replace("}", "}}") for n, text in enumerate(decided)},
    )
    return Agent(intents=[intent], store="memory", model=Drafter(), judge=judge, limits=Limits(model_seconds=7200))


async def is_sent(agent: Agent, number: int, row: dict) -> bool:
    DRAFT.set(row["text"])
    conversation = agent.start().id
    turn = await agent.arespond(conversation, f"look up row ROW-{number:04}")
    trace = agent.history(conversation)[-1].trace[0]
    sent = turn.state == "answered"
    assert "template_because" not in trace and (sent or "rejected_draft" in trace), trace
    if sent != row["supported"]:
        why = [(claim["text"], claim["reason"]) for claim in trace.get("rejected_claims", [])]
        print("sent" if sent else "rejected", repr(row["text"]), why, trace.get("left_out", []), turn.missing)
    return sent


async def score_with_judge(rows: list[dict], judge: Model) -> None:
    with judging_agent(rows, judge) as agent:
        sent = await asyncio.gather(*[is_sent(agent, number, row) for number, row in enumerate(rows)])
    true, false = (
        [ok for ok, row in zip(sent, rows, strict=True) if row["supported"] is label] for label in (True, False)
    )
    print(json.dumps({"true_sent": round(statistics.mean(true), 3), "false_sent": round(statistics.mean(false), 3)}))


def order(n: int) -> dict:
    return {
        "order_id": f"ORD-{10000 + n}",
        "item": ("Desk lamp", "Kettle", "Rain jacket")[n % 3],
        "status": "shipped",
        "total": 20 + n / 100,
        "currency": "GBP",
        "carrier": "Evri",
        "tracking_number": f"EVR{7700000 + n}",
        "due_on": str(date(2027, 1, 1) + timedelta(n % 30)),
    }


WORDINGS = {
    "proven": "Good news, order {order_id} has shipped and is due on {day} January. The total is £{total:.2f}. "
    "The tracking number is {tracking_number}.",
    "undecided": "Good news, {order_id} is on its way with Evri and should reach you on {day} January. "
    "It came to £{total:.2f}. You can follow it with {tracking_number}.",
}


def case(n: int, records: int, status: str = "proven") -> tuple[str, list]:
    """References and amounts differ in each case, so that no cache knows them."""
    orders = [order(n * records + k) for k in range(records)]
    return WORDINGS[status].format(**orders[0], day=date.fromisoformat(orders[0]["due_on"]).day), orders


def checked(text: str, evidence: list, status: str = "proven") -> None:
    assert {claim.status for claim in verify(text, evidence).claims} == {status}, text


def against_a_commit(rounds: int = 500) -> None:
    commits, checks = [], {status: [] for status in WORDINGS}
    with tempfile.TemporaryDirectory() as folder, demo.build_agent(store=f"sqlite:///{folder}/bench.db") as agent:
        store = agent.seam.store.conversations
        commit = store.commit

        def timed_commit(records: list) -> list:
            results = []
            commits.append(timed(lambda: results.extend(commit(records))))
            return results

        store.commit = timed_commit
        for n in range(rounds):
            agent.respond(agent.start("cus_ada").id, "Where is ORD-1005?")
            for offset, status in enumerate(WORDINGS):
                checks[status].append(timed(checked, *case(n * 2 + offset, 3, status), status))
    for status, (column, clock) in product(WORDINGS, enumerate(("wall", "CPU"))):
        check, commit = (statistics.median(row[column] for row in rows) * 1e6 for rows in (checks[status], commits))
        print(f"3 {status} sentences, {clock}: {check:.0f} µs, a commit {commit:.0f} µs, ratio {check / commit:.2f}")


def growth(records: int) -> None:
    small, large = (min(timed(checked, *case(n, size))[1] for n in (7, 11)) * 1000 for size in (records // 10, records))
    print(f"{records // 10} records {small:.0f} ms, {records} records {large:.0f} ms, {large / small:.1f}x")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path, nargs="?")
    parser.add_argument("--records", type=int, default=10_000)
    parser.add_argument("--judge", metavar="BASE_URL")
    parser.add_argument("--model", default="local")
    arguments = parser.parse_args()
    if arguments.judge:
        rows = rows_in(arguments.data) if arguments.data else own_rows()
        asyncio.run(score_with_judge(rows, Model(arguments.model, base_url=arguments.judge)))
    else:
        score("own replies", own_rows())
        for path in sorted(arguments.data.rglob("*.jsonl")) if arguments.data else []:
            score(str(path.relative_to(arguments.data)), rows_in(path))
        against_a_commit()
        growth(arguments.records)
