"""What every benchmark reports, and how it takes a time."""

from __future__ import annotations

import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

SHARED = Path(__file__).resolve().parents[2] / "shared"
REWRIGHT = Path(sys.executable).with_name("rewright")
LINEAR = 12.0
"""Ten times the work in ten times the time, with room for noise."""


class Row(NamedTuple):
    work: str
    beside: str
    ratio: float
    target: float | None
    """The most that the ratio should be."""


def seconds(work: Callable[[], object], repeats: int = 1) -> float:
    """The best of some runs, by the clock."""

    def once() -> float:
        start = time.perf_counter()
        work()
        return time.perf_counter() - start

    return min(once() for _ in range(repeats))


def command_seconds(*words: object, repeats: int = 3, exits: Iterable[int] = (0,), **variables: str) -> float:
    """The same for a command, which may cache its bytecode as it does for users."""
    environment = {**os.environ, "PYTHONDONTWRITEBYTECODE": "", **variables}

    def run() -> None:
        done = subprocess.run(list(map(str, words)), env=environment, capture_output=True, text=True)
        if done.returncode not in exits:
            raise RuntimeError(f"{words} exited {done.returncode}:\n{done.stdout[-2000:]}{done.stderr[-2000:]}")

    return seconds(run, repeats)


def show(rows: Iterable[Row]) -> None:
    for work, beside, ratio, target in rows:
        verdict = "" if target is None else f"{'within' if ratio <= target else 'MISSES'} {target:g}"
        print(f"| {work} | {beside} | {ratio:.3g} | {verdict} |", flush=True)
