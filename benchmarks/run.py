"""Measure each piece of work beside its yardstick, in one run, and print a Markdown table."""

from __future__ import annotations

import argparse
import importlib
from pathlib import Path

from timing import SHARED, show

PARTS = ("peer", "checking", "library", "algebra", "executor", "passes", "growth")
_NEED_SHARED = ("peer", "checking")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"some of {', '.join(PARTS)}; by default all")
    parser.add_argument("--peer", type=Path, metavar="PATH", help="an mlir-tv executable")
    args = parser.parse_args()
    if unknown := set(args.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    print("| Work | Beside | Ratio | Target |\n|---|---|---|---|")
    for part in args.parts or PARTS:
        if part in _NEED_SHARED and not SHARED.is_dir():
            print(f"| {part}: skipped, as it needs ../shared | | | |")
        elif part == "peer" and args.peer is None:
            print("| peer: skipped, as it needs --peer | | | |")
        else:
            show(importlib.import_module(part).measure(*([args.peer] if part == "peer" else [])))


if __name__ == "__main__":
    main()
