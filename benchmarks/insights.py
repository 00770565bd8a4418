"""`report` and `replay`: how many hidden intents a replay finds, and how both grow.

python benchmarks/insights.py hidden FOLDER [--embedder local]    FOLDER is one dataset, as in intents.py
python benchmarks/insights.py report [--size 1000000]             turns, at a tenth of the size and then in full
python benchmarks/insights.py replay [--size 100000]              messages, the same way
"""

import argparse
import csv
import json
import os
import random
import sqlite3
import string
import subprocess
import tempfile
from collections import Counter, defaultdict
from contextlib import closing
from pathlib import Path

from jsonl import rows_in
from service_rig import COMMAND, environment

from support_agent import Agent, Decision, Intent, demo, insights

HIDDEN = 20
TRAFFIC = [
    ["where is ORD-1005", "thanks"],
    ["cancel my order", "the coffee grinder"],
    ["how long do refunds take?", "and where is ORD-1004"],
    ["what's the status of ORD-1001", "I want a person"],
    ["where is ORD-1002", "zzzz"],
]


def done() -> Decision:
    return Decision.allow("done")


def hidden(folder: Path, embedder: str | None) -> None:
    train, test = rows_in(folder / "train.jsonl"), rows_in(folder / "test.jsonl")
    examples = defaultdict(list)
    for row in train:
        examples[row["intent"]].append(row["text"])
    unknown = set(random.Random(0).sample(sorted(examples), HIDDEN))
    intents = [
        Intent(name=name.lower().rstrip("?"), examples=texts, policy=done, replies={"done": "Done."})
        for name, texts in examples.items()
        if name not in unknown
    ]
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch) / "past.jsonl"
        path.write_text("".join(json.dumps({"message": row["text"]}) + "\n" for row in test))
        replay = insights.replay(Agent(intents=intents, store="memory", embedder=embedder), path)
    found, large = set(), Counter()
    for fix in (fix for fix in replay.fixes if fix.examples and fix.conversations >= 10):
        [(label, count)] = Counter(test[int(key) - 1]["intent"] for key in fix.conversation_ids).most_common(1)
        kind = "mixed" if 2 * count <= fix.conversations else "hidden" if label in unknown else "known"
        large[kind] += 1
        found |= {label} if kind == "hidden" else set()
    print(f"Found {len(found)} of {HIDDEN}. Groups of ten or more, by their majority: {dict(large)}")


def invented(chance: random.Random, count: int) -> list[str]:
    """Messages that all differ, on 500 made-up subjects."""
    words = ["".join(chance.choices(string.ascii_lowercase, k=7)) for _ in range(5000)]
    subjects = [words[start : start + 6] for start in range(0, 3000, 6)]
    return [" ".join(chance.sample(chance.choice(subjects), 4) + chance.sample(words, 2)) for _ in range(count)]


def fill_store(path: Path, turns: int) -> None:
    """Five real conversations, copied under other ids, customers and times. A tenth of the turns aren't understood."""
    with demo.build_agent(store=f"sqlite:///{path}") as agent:
        for number, messages in enumerate(TRAFFIC):
            agent.start("cus_ada", id=str(number))
            for message in messages:
                agent.respond(str(number), message)
    copies = turns // sum(map(len, TRAFFIC)) - 1
    changed = {
        "support_conversations": {"id": "n || '-' || id", "customer_id": "'cus_' || (n / 2)"},
        "support_turns": {
            "conversation_id": "n || '-' || conversation_id",
            "at": "at - n * 60",
            "message": "iif(message = 'zzzz', unclear, message)",
        },
        "support_tickets": {"id": "n || id", "conversation_id": "n || '-' || conversation_id"},
    }
    with closing(sqlite3.connect(path)) as store, store:
        store.executescript("PRAGMA journal_mode=OFF; CREATE TEMP TABLE copies (n, unclear)")
        store.executemany("INSERT INTO copies VALUES (?, ?)", enumerate(invented(random.Random(0), copies)))
        for table, values in changed.items():
            store.execute(f"CREATE TEMP TABLE real_{table} AS SELECT * FROM {table}")
            columns = [values.get(row[1], f'"{row[1]}"') for row in store.execute(f"PRAGMA table_info({table})")]
            store.execute(f"INSERT INTO {table} SELECT {', '.join(columns)} FROM copies CROSS JOIN real_{table}")


def fill_export(path: Path, size: int) -> None:
    """Half are the shop's business, and half are not. No two are the same."""
    chance = random.Random(0)
    with path.open("w", newline="") as file:
        rows = csv.writer(file)
        rows.writerow(["message"])
        for number, text in enumerate(invented(chance, size)):
            rows.writerow([text if number % 2 else f"{chance.choice(TRAFFIC)[0]} {text[:7]} {number}"])


def growth(command: str, size: int) -> None:
    seconds = []
    for count in (size // 10, size):
        with tempfile.TemporaryDirectory() as scratch:
            path = Path(scratch) / ("store.db" if command == "report" else "past.csv")
            (fill_store if command == "report" else fill_export)(path, count)
            program = [COMMAND, command, *([str(path)] if command == "replay" else []), "--json"]
            settings = environment(store=f"sqlite:///{scratch}/store.db")
            with subprocess.Popen(program, env=settings, stdout=subprocess.PIPE) as child:
                found = json.load(child.stdout)
                usage = os.wait4(child.pid, 0)[2]
        seconds.append(usage.ru_utime + usage.ru_stime)
        print(
            f"{found['turns']:>9,} turns in {found['conversations']:,} conversations: {seconds[-1]:.1f} s of CPU, "
            f"{seconds[-1] / seconds[0]:.1f}×, {usage.ru_maxrss / 1024:.0f} MB",
            flush=True,
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("what", choices=["hidden", "report", "replay"])
    parser.add_argument("folder", nargs="?", type=Path)
    parser.add_argument("--embedder")
    parser.add_argument("--size", type=int)
    arguments = parser.parse_args()
    if arguments.what == "hidden":
        hidden(arguments.folder, arguments.embedder)
    else:
        growth(arguments.what, arguments.size or {"report": 1_000_000, "replay": 100_000}[arguments.what])
