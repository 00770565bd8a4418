"""Start-up: importing, `--help`, and launch to the first demo reply, against importing LangGraph.

pip install -e ".[benchmarks]" && python benchmarks/launch.py
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

COMMAND = str(Path(sys.executable).with_name("support-agent"))
BASE = "import langgraph.graph"
LAUNCHES = {
    BASE: ([sys.executable, "-c", "from langgraph.graph import StateGraph"], ""),
    "python alone": ([sys.executable, "-c", "pass"], ""),
    "import support_agent": ([sys.executable, "-c", "import support_agent"], ""),
    "from support_agent import Intent, tool": ([sys.executable, "-c", "from support_agent import Intent, tool"], ""),
    "from support_agent import Agent": ([sys.executable, "-c", "from support_agent import Agent"], ""),
    "support-agent --help": ([COMMAND, "--help"], ""),
    "chat, to an order's status": ([COMMAND, "chat", "--json", "--as", "cus_ada"], "Where is ORD-1005?\n"),
    "chat, to a help answer": ([COMMAND, "chat", "--json"], "What is your returns policy?\n"),
}


def launch(command: list[str], typed: str) -> tuple[float, float]:
    """Seconds until it exits, and its peak memory in MB. Each starts in an empty folder, so it makes a new store."""
    with tempfile.TemporaryDirectory() as folder:
        started = time.perf_counter()
        process = subprocess.Popen(command, cwd=folder, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, text=True)
        process.stdin.write(typed)
        process.stdin.close()
        _, process.returncode, usage = os.wait4(process.pid, 0)
        assert process.returncode == 0, command
        return time.perf_counter() - started, usage.ru_maxrss / 1024


def main() -> None:
    rounds = [{name: launch(*how) for name, how in LAUNCHES.items()} for _ in range(8)][1:]
    seconds = {name: statistics.median(taken[name][0] for taken in rounds) for name in LAUNCHES}
    print(f"{'':42}{'ms':>7}{'ratio':>8}{'MB':>6}")
    for name, taken in seconds.items():
        print(f"{name:42}{taken * 1000:7.0f}{taken / seconds[BASE]:8.2f}{rounds[-1][name][1]:6.0f}")


if __name__ == "__main__":
    main()
