"""The intent classifier: accuracy on public datasets, and speed as ratios.

python benchmarks/intents.py [FOLDER] [--embedder local] [--scale]

FOLDER holds a folder for each dataset, with train.jsonl and test.jsonl. A line is {"text": ..., "intent": ...}, and a
null intent is out of scope. Without FOLDER, only speed is measured.
"""

import argparse
import random
import string
import tracemalloc
from collections.abc import Callable, Iterator, Sequence
from itertools import cycle, islice
from pathlib import Path
from statistics import fmean

from jsonl import rows_in
from timing import race, report, timed

from support_agent import IntentClassifier
from support_agent.providers.embedders import load_embedder

MESSAGES = ["Where is my order ORD-1005?", "hi, when will ORD-1005 finaly arrive", "Has ORD-1005 left your depot yet?"]


def read(path: Path) -> list[tuple[str, str | None]]:
    return [(row["text"], row["intent"]) for row in rows_in(path)]


def accuracy(folder: Path, embedder: str | None) -> None:
    datasets = [path.parent for path in sorted(folder.glob("*/train.jsonl"))]
    if not datasets:
        raise SystemExit(f"{folder} has no folder with a train.jsonl.")
    print(f"{'':16}{'top 1':>9}{'overall':>9}{'wrong':>9}{'asked':>9}{'threshold':>11}")
    for dataset in datasets:
        train, test = read(dataset / "train.jsonl"), read(dataset / "test.jsonl")
        intents = dict.fromkeys(intent for _, intent in train if intent)
        classifier = IntentClassifier({i: [t for t, own in train if own == i] for i in intents}, embedder)
        results = [(intent, classifier.classify(text)) for text, intent in test]
        shares = (
            fmean(match.ranking[0][0] == gold for gold, match in results if gold),
            fmean(match.intent == gold for gold, match in results),
            fmean(match.intent not in (None, gold) for gold, match in results),
            fmean(bool(match.close) for _, match in results),
        )
        print(f"{dataset.name:16}{''.join(f'{share:9.3f}' for share in shares)}{classifier.threshold:11.2f}")
    print()


def invented_words(seed: int) -> Iterator[str]:
    chance = random.Random(seed)
    while True:
        yield "".join(chance.choices(string.ascii_lowercase, k=chance.randint(3, 9)))


def invented_intents(count: int, size: int) -> dict[str, list[str]]:
    chance, words = random.Random(1), invented_words(1)
    common = list(islice(words, 300))
    topics = [list(islice(words, 8)) for _ in range(count)]
    return {
        topic[0]: [" ".join(chance.sample(common, 5) + chance.sample(topic, 3)) for _ in range(size)]
        for topic in topics
    }


def repeating(job: Callable[[str], object], texts: Sequence[str]) -> Callable[[int], object]:
    endless = cycle(texts)
    return lambda times: [job(text) for text in islice(endless, times)]


def beside_the_encoder(name: str) -> None:
    embedder = load_embedder(name)
    contenders = {"the encoder alone": repeating(lambda text: embedder.embed([text]), MESSAGES)}
    for count in (11, 150):
        classifier = IntentClassifier(invented_intents(count, 10), embedder)
        contenders[f"classify among {count} intents"] = repeating(classifier.classify, MESSAGES)
    report(race(contenders, rounds=20, batch=15), "the encoder alone")


def by_length(embedder: str | None) -> None:
    classifier = IntentClassifier(invented_intents(11, 30), embedder)
    words = invented_words(3)  # every word is new, which is the worst case
    contenders = {
        f"{size:,} characters": repeating(classifier.classify, [" ".join(islice(words, size))[:size] for _ in range(6)])
        for size in (200, 2000, 20_000)
    }
    report(race(contenders, rounds=5, batch=1), "200 characters")


def building(embedder: str | None, sizes: Sequence[tuple[int, int]]) -> None:
    print(f"{'building':44}{'seconds':>9}{'of CPU':>8}{'peak MB':>12}")
    for count, size in sizes:
        examples = invented_intents(count, size)
        tracemalloc.start()
        IntentClassifier(examples, embedder)  # this also fills the encoder's cache, as a first start does
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        wall, cpu = timed(IntentClassifier, examples, embedder)
        print(f"{f'{count} intents of {size} examples':44}{wall:9.2f}{cpu:8.2f}{peak / 1e6:12.0f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path, nargs="?")
    parser.add_argument("--embedder")
    parser.add_argument("--scale", action="store_true", help="also build ten times the examples")
    args = parser.parse_args()
    if args.folder:
        accuracy(args.folder, args.embedder)
    if load_embedder(args.embedder):
        beside_the_encoder(args.embedder)
    by_length(args.embedder)
    building(args.embedder, [(150, 10), (150, 100)] if args.scale else [(150, 10)])


if __name__ == "__main__":
    main()
