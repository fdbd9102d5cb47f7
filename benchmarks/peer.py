"""The same pairs of programs, checked by rewright and by mlir-tv."""

from __future__ import annotations

import json
import subprocess
from pathlib import Path

from timing import REWRIGHT, SHARED, Row, command_seconds

_ANY_EXIT = range(-64, 256)
"""mlir-tv reports a verdict in its exit code, and on one pair crashes afterwards, while it frees Z3's memory."""


def _peer_seconds(peer: Path, before: Path, after: Path, matmul: bool = False) -> float:
    flags = ["--succinct", *(["--no-arith-properties"] if matmul else [])]
    return command_seconds(peer, before, after, *flags, exits=_ANY_EXIT, LLVM_DISABLE_SYMBOLIZATION="1")


def _own_seconds(command: list[object]) -> dict[str, float]:
    """What each verdict took once the process was up, at its best in a few runs."""
    outputs = [subprocess.run([*map(str, command), "--json"], capture_output=True).stdout for _ in range(3)]
    results = [result for output in outputs for result in json.loads(output)["results"]]
    for result in results:
        expected = (SHARED / "cases" / "peer" / result["name"] / "expect.txt").read_text(encoding="utf-8").strip()
        assert result["verdict"] == expected, result
    return {r["name"]: min(other["seconds"] for other in results if other["name"] == r["name"]) for r in results}


def measure(peer: Path) -> list[Row]:
    folders = sorted((SHARED / "cases" / "peer").iterdir())
    theirs = {f.name: _peer_seconds(peer, f / "before.mlir", f / "after.mlir", "matmul" in f.name) for f in folders}
    command: list[object] = [REWRIGHT, "check", *folders, "--jobs", 1]
    total, peer_total, ours = (
        command_seconds(*command, exits=[1], repeats=5),
        sum(theirs.values()),
        _own_seconds(command),
    )
    worst = max(ours, key=lambda name: ours[name] / theirs[name])
    return [
        Row(
            f"check {len(folders)} pairs, one job: {total:.2f} s",
            f"mlir-tv: {peer_total:.2f} s",
            total / peer_total,
            0.2,
        ),
        Row(
            f"the closest pair, without start-up (`{worst}`): {1000 * ours[worst]:.1f} ms",
            f"mlir-tv: {1000 * theirs[worst]:.0f} ms",
            ours[worst] / theirs[worst],
            1,
        ),
    ]
