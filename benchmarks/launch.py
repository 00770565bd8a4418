"""Start-up, as whole processes: against importing LangGraph, and against another checkout if one is given.

pip install -e ".[benchmarks]" && python benchmarks/launch.py [CHECKOUT]
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from service_rig import COMMAND

HERE = Path(__file__).parents[1]
BASE = "import langgraph.graph"
ROUNDS = 7


def code(text: str) -> tuple[list[str], str]:
    return [sys.executable, "-c", text], ""


def command(*arguments: str, typed: str = "") -> tuple[list[str], str]:
    return [COMMAND, *arguments], typed


def launches(conversation_id: str) -> dict[str, tuple[list[str], str]]:
    imports = (BASE, "import support_agent", "from support_agent import Agent")
    return {text: code(text) for text in imports} | {
        "--help": command("--help"),
        "tickets": command("tickets"),
        "trace": command("trace", conversation_id),
        "report": command("report"),
        "chat, to an order's status": command("chat", "--json", "--as", "cus_ada", typed="Where is ORD-1005?\n"),
        "chat, to a help answer": command("chat", "--json", typed="What is your returns policy?\n"),
    }


class Checkout:
    """A source tree, with a folder whose store holds one ticket."""

    def __init__(self, source: Path, folder: str) -> None:
        # With bytecode, as an installed package has.
        path = os.pathsep.join([str(source), os.environ.get("PYTHONPATH", "")])
        environment = os.environ | {"PYTHONPATH": path, "PYTHONPYCACHEPREFIX": folder}
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        self._where = {"cwd": folder, "env": environment, "text": True}
        subprocess.check_output(command("chat", "--json")[0], input="I want a person\n", **self._where)
        [ticket] = json.loads(subprocess.check_output(command("tickets", "--json")[0], **self._where))
        self.launches = launches(ticket["conversation_id"])

    def launch(self, name: str) -> tuple[float, float] | None:
        """Milliseconds of CPU, and peak memory in MB. None if it fails, as a command that the checkout lacks does."""
        arguments, typed = self.launches[name]
        quietly = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        process = subprocess.Popen(arguments, stdin=subprocess.PIPE, **quietly, **self._where)
        process.stdin.write(typed)
        process.stdin.close()
        _, process.returncode, usage = os.wait4(process.pid, 0)
        return None if process.returncode else ((usage.ru_utime + usage.ru_stime) * 1000, usage.ru_maxrss / 1024)


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        sources = [HERE, *(Path(path).resolve() for path in sys.argv[1:2])]
        ours, *others = [Checkout(source, tempfile.mkdtemp(dir=scratch)) for source in sources]
        rounds = [
            {name: [each.launch(name) for each in (ours, *others)] for name in ours.launches} for _ in range(ROUNDS + 1)
        ][1:]
    print(f"{'':34}{'ms of CPU':>10}{'× LangGraph':>13}{'× the other':>13}{'MB':>6}")
    for name, (last, *other) in rounds[-1].items():
        assert last, f"{name} failed"
        taken = statistics.median(each[name][0][0] for each in rounds)
        to_base = statistics.median(each[name][0][0] / each[BASE][0][0] for each in rounds)
        ratios = [each[name][0][0] / each[name][1][0] for each in rounds if any(other)]
        to_other = f"{statistics.median(ratios):.2f}" if ratios else ""
        print(f"{name:34}{taken:10.0f}{to_base:13.2f}{to_other:>13}{last[1]:6.0f}")


if __name__ == "__main__":
    main()
