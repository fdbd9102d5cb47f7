"""Proving the library, beside the time that Python takes to import Z3 and NumPy."""

from __future__ import annotations

import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from timing import REWRIGHT, Row, command_seconds

ROOT = Path(__file__).parents[1]
SINGLE_RULES = ("slice-of-slice-strided", "dot-absorb-operand-transpose", "dot-of-gather")


def _as_a_users_file(family: str, folder: Path) -> Path:
    text = (ROOT / "rules" / "library" / f"{family}.py").read_text(encoding="utf-8")
    path = folder / "rewrites.py"
    path.write_text(text.replace("from .. import", "from rewright.rules import"), encoding="utf-8")
    return path


def _runs(scratch: Path) -> Iterator[tuple[str, float, float | None]]:
    """Each piece of work, its seconds, and its target."""
    yield "the library, uncached", command_seconds(REWRIGHT, "prove", "--no-cache", repeats=2), 150
    script = "from rewright.verify import prove; prove(cache=False)"
    yield "the same from Python", command_seconds(sys.executable, "-c", script, repeats=1), 150
    # The first run fills the cache, and the best is reported.
    yield "the library, cached", command_seconds(REWRIGHT, "prove", REWRIGHT_CACHE_DIR=str(scratch / "cache")), 8
    for name in SINGLE_RULES:
        yield f"`{name}`", command_seconds(REWRIGHT, "prove", name, "--no-cache", repeats=5), 4
    file = _as_a_users_file("pad", scratch)
    yield "a file of the pad rules, one job", command_seconds(REWRIGHT, "prove", file, "--no-cache", "--jobs", 1), None
    yield "that file through pytest", command_seconds(sys.executable, "-m", "pytest", file, "--rewright-no-cache"), None
    for wrong in sorted((ROOT / "examples" / "wrong_rules").glob("*.py")):
        yield f"the wrong rule `{wrong.name}`", command_seconds(REWRIGHT, "prove", wrong, exits=[1], repeats=1), None


def measure() -> Iterator[Row]:
    baseline = command_seconds(sys.executable, "-c", "import z3, numpy", repeats=9)
    with tempfile.TemporaryDirectory() as scratch:
        for work, taken, target in _runs(Path(scratch)):
            yield Row(f"prove {work}: {taken:.2f} s", f"`import z3, numpy`: {baseline:.3f} s", taken / baseline, target)
