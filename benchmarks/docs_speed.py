"""What ingesting and asking cost, beside the encoder and a bare bm25s query.

    python benchmarks/docs_speed.py DATA/docs/aws [--pages 0]

The folder holds docs/ and questions.jsonl. It takes an even sample of 150 pages, or with `--pages 0` all of them.
"""

import argparse
import resource
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from jsonl import rows_in
from service_rig import COMMAND, environment
from timing import timed

from support_agent import Agent
from support_agent.core.embedder import Vectors
from support_agent.providers.embedders import load_embedder


class Metered:
    """The local encoder, with a count of the time spent inside it."""

    name = "local"

    def __init__(self) -> None:
        self.encoder, self.spent = load_embedder("local"), np.zeros(2)

    def embed(self, texts: Sequence[str]) -> Vectors:
        vectors = []
        self.spent += timed(lambda: vectors.append(self.encoder.embed(texts)))
        return vectors[0]


def command(store: str, *arguments: object) -> float:
    line = [COMMAND, *map(str, arguments)]
    return timed(subprocess.run, line, env=environment(store=store), check=True, capture_output=True)[0]


def ingesting(store: str, docs: Path) -> None:
    metered = Metered()
    with Agent(intents=[], store=store) as agent:
        first = timed(agent.ingest, docs, embedder=metered)
    wall, cpu = first / metered.spent
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    print(f"ingest: {first[0]:.0f} s, or {first[1]:.0f} s of CPU; peak {peak:.0f} MB")
    print(f"against the encoder's own time: {wall:.2f}x ({cpu:.2f}x by CPU)")
    again = command(store, "ingest", docs)
    print(f"unchanged re-run, with launch: {again:.1f} s, {again / first[0]:.1%} of the first", flush=True)


def asking(store: str, questions: list[str]) -> None:
    import bm25s

    with Agent(intents=[], store=store) as agent:
        index, encoder = agent.seam.docs.snapshot()
        texts = [index.chunk(row).text for row in range(index.size)]
        bare = bm25s.BM25()
        bare.index(bm25s.tokenize(texts, show_progress=False), show_progress=False)

        def floor(question: str) -> None:
            encoder.embed([question])
            bare.retrieve(bm25s.tokenize(question, show_progress=False), k=5, show_progress=False)

        floor("warm up")
        agent.ask("warm up")
        for name in ("new questions", "the same again"):
            pairs = np.array([[timed(agent.ask, question), timed(floor, question)] for question in questions])
            (ours, our_cpu), (theirs, their_cpu) = np.median(pairs, axis=0) * 1000
            print(
                f"warm ask, {name}: {ours:.1f} ms; {ours / theirs:.2f}x encoding plus bm25s, {theirs:.1f} ms "
                f"({our_cpu / their_cpu:.2f}x by CPU)"
            )
    print(f"the ask command, launch to exit: {command(store, 'ask', questions[0]):.1f} s", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--pages", type=int, default=150)
    arguments = parser.parse_args()
    questions = [row["question"] for row in rows_in(arguments.data / "questions.jsonl")]
    pages = sorted((arguments.data / "docs").rglob("*.md"))
    pages = pages[:: max(len(pages) // (arguments.pages or len(pages)), 1)]
    print(f"{len(pages)} pages, {len(questions)} questions", flush=True)
    with tempfile.TemporaryDirectory() as name:
        scratch, store = Path(name), f"sqlite:///{name}/docs.db"
        for page in pages:
            copy = scratch / page.relative_to(arguments.data)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(page, copy)
        ingesting(store, scratch / "docs")
        asking(store, questions)


if __name__ == "__main__":
    main()
