"""`rewright check` on the dumps of whole networks, beside the time that XLA takes to write them.

Run as a script, it gives the share of steps that are proved for a file of programs.
"""

from __future__ import annotations

import argparse
import re
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from rewright.verify import Verdict, check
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


def _command(*paths: Path, floats: str = "real", one_job: bool = True) -> list[object]:
    return [REWRIGHT, "check", *paths, "--floats", floats, "--no-cache", *(["--jobs", 1] if one_job else [])]


def _planted_bug(dump: Path) -> list[Path]:
    """A dump's first module, and the same with its middle `multiply` made an `add`."""
    [right], wrong = dump.glob("*before_optimizations.txt"), dump.with_suffix(".hlo")
    parts = right.read_text(encoding="utf-8").split(" multiply(")
    first, second = (" multiply(".join(half) for half in (parts[: len(parts) // 2], parts[len(parts) // 2 :]))
    wrong.write_text(f"{first} add({second}", encoding="utf-8")
    return [right, wrong]


def _gpt2(folder: Path) -> Iterator[Row]:
    made = make_dumps(SHARED / "dumps" / "programs.py", folder, "gpt2", "gpt2_wide", "gpt2_deep")
    real, wide, deep = (command_seconds(*_command(folder / name)) for name in made)
    # Under ieee, one step divides by multiplying, which is not proved.
    ieee = command_seconds(*_command(folder / "gpt2", floats="ieee"), exits=(1, 3))
    script = "import sys; from rewright.verify import check; check(sys.argv[1], floats='real', jobs=1)"
    from_python = command_seconds(sys.executable, "-c", script, folder / "gpt2")
    refuting = command_seconds(*_command(*_planted_bug(folder / "gpt2")), exits=[1], repeats=1)
    yield Row("`check gpt2 --floats real`", "making that dump", real / made["gpt2"], 0.5)
    yield Row("the same from Python", "making that dump", from_python / made["gpt2"], 0.5)
    yield Row("`check gpt2`", "making that dump", ieee / made["gpt2"], 0.5)
    yield Row("`check gpt2_deep`", "making that dump", deep / made["gpt2_deep"], 1)
    yield Row("`check gpt2_wide`", "`check gpt2`", wide / real, 1.2)
    yield Row("`check gpt2_deep`", "`check gpt2`", deep / real, 11)
    yield Row("memory of `check gpt2_deep`", "1 GB", peak_gigabytes(*_command(folder / "gpt2_deep")), 2)
    yield Row(f"refute one wrong op in GPT-2: {refuting:.1f} s", "`check gpt2`", refuting / real, None)


def _other_models(folder: Path) -> Iterator[Row]:
    for name, made in make_dumps(Path(__file__).with_name("models.py"), folder).items():
        for jobs, one_job in (("all cores", False), ("one job", True)):
            taken = command_seconds(*_command(folder / name, one_job=one_job), repeats=1)
            yield Row(f"`check {name}`, {jobs}: {taken:.1f} s", f"making that dump: {made:.1f} s", taken / made, 1)


def measure() -> Iterator[Row]:
    for part in (_gpt2, _other_models):
        with tempfile.TemporaryDirectory() as scratch:
            yield from part(Path(scratch))


def main() -> None:
    parser = argparse.ArgumentParser(description="Dump each program, check every step, and count the verdicts.")
    parser.add_argument("programs", nargs="?", type=Path, default=Path(__file__).with_name("programs.py"))
    programs = parser.parse_args().programs
    with tempfile.TemporaryDirectory() as scratch:
        folders = [Path(scratch, name) for name in make_dumps(programs, Path(scratch))]
        for floats in ("real", "ieee"):
            counts = Counter()
            for result in check(*folders, floats=floats):
                only_rounds = result.facts.get("holds_over_reals")
                counts[f"{result.verdict}, but true over the reals" if only_rounds else str(result.verdict)] += 1
                if result.verdict is not Verdict.PROVED and not only_rounds:
                    print(f"{result.name}: {result.verdict}: {result.reason}")
            print(f"{floats}: {counts.total()} steps of {len(folders)} programs: {dict(counts)}")


if __name__ == "__main__":
    main()
