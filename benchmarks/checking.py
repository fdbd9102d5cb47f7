"""`rewright check` on GPT-2's dumps, beside the time that XLA takes to write them.

Run as a script, it gives the share of steps that are proved for a file of programs.
"""

from __future__ import annotations

import argparse
import re
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from rewright.verify.checker import check_dump
from rewright.verify.results import Verdict
from timing import REWRIGHT, SHARED, Row, command_seconds

MAKE_DUMPS = SHARED / "dumps" / "make_dumps.py"


def make_dumps(programs: Path, folder: Path, *names: str) -> dict[str, float]:
    """The seconds that each program took, as the tool reports them."""
    words = [sys.executable, MAKE_DUMPS, programs, folder, *names]
    report = subprocess.run(words, capture_output=True, text=True, check=True).stdout
    return {name: float(time) for name, time in re.findall(r"(\w+): ok in ([\d.]+) s", report)}


def peak_gigabytes(*words: object) -> float:
    """Of the largest process that the command starts. A process of its own keeps other children out of the figure."""
    script = (
        "import resource, subprocess, sys; subprocess.run(sys.argv[1:], capture_output=True, check=True);"
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    kilobytes = subprocess.check_output([sys.executable, "-c", script, *map(str, words)])
    return int(kilobytes) / 1e6


def measure() -> list[Row]:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        made = make_dumps(SHARED / "dumps" / "programs.py", folder, "gpt2", "gpt2_wide", "gpt2_deep")

        def command(name: str, floats: str = "real") -> list[object]:
            return [REWRIGHT, "check", folder / name, "--floats", floats, "--jobs", 1, "--no-cache"]

        real, wide, deep = (command_seconds(*command(name)) for name in made)
        # Under ieee, one step divides by multiplying, which is not proved.
        ieee = command_seconds(*command("gpt2", "ieee"), exits=(1, 3))
        return [
            Row("`check gpt2 --floats real`, one job", "making that dump", real / made["gpt2"], 0.5),
            Row("`check gpt2`, one job", "making that dump", ieee / made["gpt2"], 0.5),
            Row("`check gpt2_deep`, one job", "making that dump", deep / made["gpt2_deep"], 1),
            Row("`check gpt2_wide`", "`check gpt2`", wide / real, 1.2),
            Row("`check gpt2_deep`", "`check gpt2`", deep / real, 11),
            Row("memory of `check gpt2_deep`", "1 GB", peak_gigabytes(*command("gpt2_deep")), 2),
        ]


def main() -> None:
    parser = argparse.ArgumentParser(description="Dump each program, check every step, and count the verdicts.")
    parser.add_argument("programs", nargs="?", type=Path, default=Path(__file__).with_name("programs.py"))
    programs = parser.parse_args().programs
    with tempfile.TemporaryDirectory() as scratch:
        names = make_dumps(programs, Path(scratch))
        for floats in ("real", "ieee"):
            results = [result for name in names for result in check_dump(Path(scratch, name), floats)]
            for result in results:
                if result.verdict is not Verdict.PROVED and not result.facts.get("holds_over_reals"):
                    print(f"{result.name}: {result.verdict}: {result.reason}")
            counts = Counter(
                f"{r.verdict}{', but true over the reals' * ('holds_over_reals' in r.facts)}" for r in results
            )
            print(f"{floats}: {len(results)} steps of {len(names)} programs: {dict(counts)}")


if __name__ == "__main__":
    main()
