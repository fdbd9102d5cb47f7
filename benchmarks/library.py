"""Proving the library, beside the time that Python takes to import Z3 and NumPy."""

from __future__ import annotations

import sys
import tempfile

from timing import REWRIGHT, Row, command_seconds


def measure() -> list[Row]:
    baseline = command_seconds(sys.executable, "-c", "import z3, numpy", repeats=9)
    with tempfile.TemporaryDirectory() as cache:
        command_seconds(REWRIGHT, "prove", repeats=1, REWRIGHT_CACHE_DIR=cache)
        runs = [
            ("the library, uncached", 150, command_seconds(REWRIGHT, "prove", "--no-cache", repeats=2)),
            ("the library, cached", 8, command_seconds(REWRIGHT, "prove", REWRIGHT_CACHE_DIR=cache)),
        ]
    for name in ("slice-of-slice-strided", "dot-absorb-operand-transpose", "dot-of-gather"):
        runs.append((f"`{name}`", 4, command_seconds(REWRIGHT, "prove", name, "--no-cache", repeats=5)))
    beside = f"`import z3, numpy`: {baseline:.3f} s"
    return [Row(f"prove {work}: {taken:.2f} s", beside, taken / baseline, target) for work, target, taken in runs]
