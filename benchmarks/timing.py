"""Timing several contenders in one run, in turns, so that a noisy machine slows them all alike."""

import statistics
import time
from collections.abc import Callable, Mapping


def timed(job: Callable[..., object], *arguments: object, **options: object) -> tuple[float, float]:
    """Seconds by the clock, and of CPU."""
    wall, cpu = time.perf_counter(), time.process_time()
    job(*arguments, **options)
    return time.perf_counter() - wall, time.process_time() - cpu


def race(contenders: Mapping[str, Callable[[int], object]], rounds: int, batch: int) -> dict[str, dict[str, float]]:
    """Each contender does `batch` jobs a call. Returns the median microseconds a job, by the clock and in CPU."""
    samples: dict[str, list[tuple[float, float]]] = {name: [] for name in contenders}
    for number in range(rounds + 1):
        for name, run in contenders.items():
            seconds = timed(run, batch)
            if number:  # the first round warms up
                samples[name].append(seconds)
    return {
        name: {
            "wall": statistics.median(wall for wall, _ in taken) / batch * 1e6,
            "cpu": statistics.median(cpu for _, cpu in taken) / batch * 1e6,
        }
        for name, taken in samples.items()
    }


def report(results: Mapping[str, Mapping[str, float]], base: str) -> None:
    print(f"{'':44}{'µs':>9}{'ratio':>8}{'µs of CPU':>12}{'ratio':>8}")
    for name, taken in results.items():
        wall, cpu = (taken[kind] / results[base][kind] for kind in ("wall", "cpu"))
        print(f"{name:44}{taken['wall']:9,.0f}{wall:8.2f}{taken['cpu']:12,.0f}{cpu:8.2f}")
    print()
