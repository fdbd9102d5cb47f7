"""Write what follows from the library (proofs/, docs/library.md, simplify's index), or check proofs/ again."""

from __future__ import annotations

import argparse
import gc
import importlib.util
import sys
from pathlib import Path

from ...ir.errors import InputError
from ..results import ExitCode, Verdict
from ..running.pool import available_cores


def _generate(arguments: argparse.Namespace) -> int:
    from .generating import generated, stale, write

    gc.disable()  # each proof has a short-lived process
    files = generated(arguments.jobs)
    if arguments.command == "write":
        print(f"{len(write(arguments.root, files))} of {len(files)} files changed")
        return 0
    paths = stale(arguments.root, files)
    print(*[f"{path} is stale" for path in paths], f"{len(paths)} of {len(files)} files are stale", sep="\n")
    return int(bool(paths))


def _recheck(arguments: argparse.Namespace) -> int:
    from .rechecking import SOLVERS, recheck

    paths = sorted(arguments.root.glob("proofs/**/*.smt2"))
    if not paths:
        raise InputError("there are no .smt2 files here", str(arguments.root / "proofs"))
    if importlib.util.find_spec("cvc5") is None:
        raise InputError("cvc5 is not installed: install rewright with its `cvc5` extra")
    failed = False
    for solver in SOLVERS:
        outcome = recheck(paths, solver, arguments.timeout, arguments.jobs)
        print(*outcome.objections, outcome.summary(), sep="\n", flush=True)
        failed |= bool(outcome.objections) or not outcome.queries[Verdict.PROVED]
    return int(failed)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m rewright.verify.certificates", description=__doc__)
    parser.add_argument("command", choices=("write", "stale", "recheck"))
    parser.add_argument("--root", type=Path, default=Path(), help="the project's folder (default: the current one)")
    parser.add_argument("--jobs", type=int, default=available_cores())
    parser.add_argument("--timeout", type=float, default=2.0, help="for recheck: seconds for each query (default: 2)")
    arguments = parser.parse_args()
    try:
        return _recheck(arguments) if arguments.command == "recheck" else _generate(arguments)
    except InputError as error:
        print(error, file=sys.stderr)
        return ExitCode.BAD_INPUT


if __name__ == "__main__":
    sys.exit(main())
