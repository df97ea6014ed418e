"""What the benchmarks share: a stopwatch, a memory gauge, and one way to print a figure."""

import subprocess
import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import TypeVar

T = TypeVar("T")


def report(
    label: str, value: float, unit: str, *, under: float | None = None, over: float | None = None
) -> None:
    """Print a figure beside its target, if it has one."""
    verdict = ""
    if under is not None:
        verdict = f"target under {under:,g}: {'met' if value < under else 'MISSED'}"
    if over is not None:
        verdict = f"target at least {over:,g}: {'met' if value >= over else 'MISSED'}"
    figure = f"{value:,.0f}" if value >= 100 else f"{value:.3g}"
    print(f"{label:<66} {figure:>8} {unit:<6} {verdict}".rstrip(), flush=True)


def times_ms(action: Callable[[T], object], items: Iterable[T]) -> list[float]:
    times = []
    for item in items:
        start = perf_counter()
        action(item)
        times.append(1000 * (perf_counter() - start))
    return times


def median_ms(action: Callable[[T], object], items: Iterable[T]) -> float:
    return median(times_ms(action, items))


def added_mb(setup: str, code: str) -> float:
    """How far `code` raises the peak memory of a new Python that has run `setup`. Linux only."""
    peak = "int(next(line for line in open('/proc/self/status') if 'VmHWM' in line).split()[1])"
    script = f"{setup}\n_before = {peak}\n{code}\nprint({peak} - _before)"
    folder = Path(__file__).parent
    done = subprocess.run([sys.executable, "-c", script], stdout=subprocess.PIPE, check=True, cwd=folder)
    return int(done.stdout.split()[-1]) / 1024
