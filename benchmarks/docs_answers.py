"""How well the docs are answered with no language model, on each tree that has questions.

    python benchmarks/docs_answers.py DATA/docs [--embedder none]
    python benchmarks/docs_answers.py DATA/docs --fit large|small   # prints a column of knowledge/weights.py

The weights are fitted on the questions in benchmarks/questions/ and on the tests' fixture, never on DATA's own.
Those for small docs are fitted on benchmarks/businesses/.
"""

import argparse
import json
import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from pathlib import Path

import numpy as np
from businesses import businesses

from support_agent import Agent, demo
from support_agent.core.embedder import Embedder
from support_agent.knowledge.index import Index
from support_agent.knowledge.question import read_question
from support_agent.knowledge.ranking import ranked
from support_agent.knowledge.signs import Candidate, Signs, candidates
from support_agent.testing.questions import DocsQuestion, GradedAnswer, evaluate_questions, load_questions

HERE = Path(__file__).parent
FIXTURE = HERE.parent / "tests/knowledge/fixture"
# The part of Mintlify's docs that reads like a help centre.
MINTLIFY = re.compile(
    r"advanced|contact|credits|enterprise|status|dashboard|customize/|editor/|organize/(hidden-pages|mintig)"
    r"|deploy/(prev|export|auth|deployments|mono|github)|create/(redir|files|image)"
)
AWS = re.compile("elb-|aws-transit|amazon-guardduty")
PENALTY = 8
Case = tuple[np.ndarray, np.ndarray]


def part_of(tree: Path, wanted: re.Pattern[str]) -> dict[str, str]:
    names = sorted(path.relative_to(tree).as_posix() for path in tree.rglob("*.md*"))
    return {name: (tree / name).read_text("utf-8") for name in names if wanted.match(name)}


def own_sets(data: Path) -> Iterator[tuple[str, Path | dict[str, str], list[DocsQuestion]]]:
    trees = {
        "basecamp": data / "basecamp/docs",
        "mintlify": part_of(data / "mintlify/docs", MINTLIFY),
        "plausible": data / "plausible/docs",
        "plausible-twins": data / "plausible/docs",
        "aws-twins": part_of(data / "aws/docs", AWS),
        "fixture": FIXTURE / "docs",
        "demo": demo.build_agent().options.docs,
    }
    for name, docs in trees.items():
        more = load_questions(FIXTURE / "questions.jsonl") if name == "fixture" else []
        yield f"{name}, our questions", docs, load_questions(HERE / f"questions/{name}.jsonl") + more


def figures(results: list[GradedAnswer]) -> dict[str, float]:
    """An answer is right if its first citation is."""
    flags = defaultdict(list)
    for result in results:
        turn, pages = result.turn, result.row.pages
        if not pages:
            flags["held_back"].append(not result.answered)
            continue
        right = result.answered and turn.citations[0].page in pages
        flags["right"].append(right)
        flags["led_there"].append(right or any(near.page in pages for near in turn.related))
        flags["wrong_page"].append(result.answered and not right)
    return {name: round(sum(found) / len(found), 3) for name, found in flags.items()}


def measure(data: Path, embedder: str) -> None:
    given = ("plausible, given questions", data / "plausible/docs", load_questions(data / "plausible/questions.jsonl"))
    held_out = ("fixture, held out", FIXTURE / "docs", load_questions(FIXTURE / "held-out.jsonl"))
    indexed = {}
    for name, docs, questions in [given, held_out, *own_sets(data)]:
        tree = name.partition(",")[0].removesuffix("-twins")
        with Agent(intents=[], store="memory", docs=indexed.get(tree, docs), embedder=embedder) as agent:
            indexed[tree] = agent.seam.docs.snapshot()
            print(name, json.dumps(figures(evaluate_questions(agent, questions).results)), flush=True)


def own_cases(data: Path, choice: str, *, small: bool) -> Iterator[Case]:
    for name, docs, questions in own_sets(data):
        if name.startswith(("fixture", "demo")) != small:
            continue
        index, embedder = Agent(intents=[], store="memory", docs=docs, embedder=choice).seam.docs.snapshot()
        for row in questions:
            found = _candidates(row.question, index, embedder)
            yield _case(found, [index.pages[index.page_of[one.row]] in row.pages for one in found])


def business_cases(choice: str) -> Iterator[Case]:
    """Here a passage is right only if it has the fact. With sections left out, some questions are near misses."""
    for business in businesses(choice):
        agents = [business.agent]
        if isinstance(docs := business.agent.options.docs, dict):
            sections = {name: text.split("\n## ") for name, text in docs.items()}
            fewer = {name: "\n## ".join(each[:1] + each[2:]) for name, each in sections.items()}
            agents.append(Agent(intents=[], store="memory", docs=fewer, embedder=choice))
        for agent, ((label, *more), text) in product(agents, business.messages):
            index, embedder = agent.seam.docs.snapshot()
            is_for_docs = label.startswith("help:") or (label == "none" and agent is business.agent)
            if is_for_docs and not more and len(text) < 150 and (found := _candidates(text, index, embedder)):
                fact = label.removeprefix("help:").lower()
                yield _case(found, [label != "none" and fact in index.chunk(one.row).text.lower() for one in found])


def _candidates(text: str, index: Index, embedder: Embedder | None) -> list[Candidate]:
    question = read_question(text, index, embedder)
    return candidates(index, question, ranked(index, question)) if question.asked else []


def _case(found: list[Candidate], right: list[bool]) -> Case:
    return np.array([[*one.signs, 1] for one in found], float), np.array([*right, not any(right)])


def fit(cases: list[Case]) -> None:
    """Softmax regression over each question's candidates and "none of these", by Newton's method."""
    spread = np.concatenate([signs for signs, _ in cases]).std(axis=0)
    penalty = np.diag(PENALTY * np.append(np.clip(spread[:-1], 0.03, None) ** 2, 0))
    weights = np.zeros(len(spread))
    for _ in range(30):
        gradient, curvature = penalty @ weights, penalty.copy()
        for signs, right in cases:
            options = np.vstack([signs, np.zeros(len(weights))])
            chance = np.exp(options @ weights)
            chance /= chance.sum()
            gradient += (chance - chance * right / (chance @ right)) @ options
            curvature += (options.T * chance) @ options - np.outer(chance @ options, chance @ options)
        weights -= 0.6 * np.linalg.solve(curvature, gradient)
    print(Signs(*weights[:-1].round(1).tolist()), "bias", weights[-1].round(1))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--embedder", default="local")
    parser.add_argument("--fit", choices=["large", "small"])
    arguments = parser.parse_args()
    if arguments.fit:
        small = arguments.fit == "small"
        cases = list(own_cases(arguments.data, arguments.embedder, small=small))
        fit([*cases * 3, *business_cases(arguments.embedder)] if small else cases)
    else:
        measure(arguments.data, arguments.embedder)
