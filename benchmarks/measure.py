"""Timing and tables for the benchmarks."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

Case = TypeVar("Case")
Result = TypeVar("Result")

SPREAD = ("mean ms", "median", "p99", "slowest")
SOURCE = Path(__file__).resolve().parent.parent / "src"
RELEASE_0_1 = "6575dd0"


@contextmanager
def source_at(commit: str) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", commit, "src"], cwd=SOURCE.parent)
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        yield Path(folder, "src")


def run_on(source: Path, *command: object) -> Any:
    """Run a script with the package from `source`, and return the JSON that it prints."""
    environment = os.environ | {"PYTHONPATH": str(source)}
    return json.loads(
        subprocess.check_output([sys.executable, *map(str, command)], env=environment)
    )


def best_of_both(commit: str, script: str, rounds: int) -> dict[str, tuple[Any, Any]]:
    """Run `script --measure` on a commit and on this source, and return each figure's least.

    The two take turns, so that a slow spell of the machine falls on both.
    """
    with source_at(commit) as earlier:
        runs = [
            [run_on(each, script, "--measure") for each in (earlier, SOURCE)] for _ in range(rounds)
        ]
    return {
        name: (min(then[name] for then, _ in runs), min(now[name] for _, now in runs))
        for name in runs[0][0]
    }


def timed(
    task: Callable[[Case], Result], cases: Iterable[Case]
) -> tuple[list[float], list[Result]]:
    seconds, results = [], []
    for case in cases:
        started = time.perf_counter()
        results.append(task(case))
        seconds.append(time.perf_counter() - started)
    return seconds, results


def spread(seconds: Sequence[float]) -> list[str]:
    ordered = sorted(seconds)
    p99 = ordered[min(len(ordered) - 1, int(0.99 * len(ordered)))]
    figures = statistics.mean(ordered), statistics.median(ordered), p99, ordered[-1]
    return [
        f"{1000 * figure:.2f}" if figure < 0.01 else f"{1000 * figure:,.0f}" for figure in figures
    ]


def peak_megabytes(task: Callable[[Case], object], cases: Iterable[Case]) -> float:
    """Measured apart from the times, since tracing slows Python down."""
    tracemalloc.start()
    for case in cases:
        task(case)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def heading(*cells: str) -> None:
    print()
    row(*cells)
    row(*("---" for _ in cells))


def row(*cells: object) -> None:
    print(f"| {' | '.join(map(str, cells))} |", flush=True)
