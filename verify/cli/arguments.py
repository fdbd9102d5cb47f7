"""The commands and their options."""

from __future__ import annotations

import argparse
from collections.abc import Callable, Sequence
from typing import Any

from ..settings import DEFAULT_TIMEOUT

_EXIT_CODES = "exit codes: 0 proved or tested; 1 refuted or invalid; 2 bad input; 3 bounded, unknown or unsupported"
_RULES = "a .py file, a folder, or a library rule's name or glob (default: the whole library)"
_MODULE = "a file of HLO or StableHLO text"


class _Version(argparse.Action):
    """argparse's own needs the version up front, and looking it up would slow every start."""

    def __call__(self, parser: argparse.ArgumentParser, *_: object) -> None:  # pyright: ignore[reportIncompatibleMethodOverride]
        from importlib.metadata import version

        print(parser.prog, version("rewright"))
        parser.exit()


def _checked(convert: Callable[[str], Any], is_valid: Callable[[Any], bool], wanted: str) -> Callable[[str], Any]:
    def checked(text: str) -> Any:
        try:
            if is_valid(value := convert(text)):
                return value
        except ValueError:
            pass
        raise argparse.ArgumentTypeError(f"expected {wanted}, not {text!r}")

    return checked


_count = _checked(int, lambda number: number > 0, "a whole number above 0")
_seconds = _checked(float, lambda number: number > 0, "a number of seconds above 0")
_shard = _checked(
    lambda text: tuple(map(int, text.split("/"))),
    lambda parts: len(parts) == 2 and 1 <= parts[0] <= parts[1],
    "I/N with I from 1 to N",
)

_SHARED: dict[str, dict[str, Any]] = {
    "json": {"action": "store_true", "help": "print one JSON document"},
    "floats": {"choices": ("ieee", "real"), "help": "bit-exact floats (the default), or real numbers as in fast-math"},
    "timeout": {"type": _seconds, "metavar": "SECONDS", "help": f"for each result (default: {DEFAULT_TIMEOUT:g})"},
    "jobs": {"type": _count, "metavar": "N", "help": "the most worker processes (default: the cores)"},
    "no-cache": {"action": "store_true", "help": "neither read nor write the cache of proofs"},
    "shard": {"type": _shard, "metavar": "I/N", "help": "do only the I-th of N parts, counting from 1"},
    "save": {"metavar": "DIR", "help": "write each counterexample as DIR/NAME/{before.hlo,after.hlo,inputs.npz}"},
    "junit": {"metavar": "FILE", "help": "write a JUnit XML report"},
    "html": {"metavar": "FILE", "help": "write a self-contained HTML report"},
    "github": {
        "action": argparse.BooleanOptionalAction,
        "help": "print GitHub annotations (default: only under GitHub Actions)",
    },
}
_HARMLESS = ("floats", "timeout", "jobs", "no-cache")
"""Every command takes these, so that a script can pass the same options to all."""
_DECIDING = ("json", "floats", "timeout", "jobs", "shard", "save", "junit", "html", "github")


def parse(argv: Sequence[str]) -> argparse.Namespace:
    """A command's own parser is asked where there is one, since only that lets options stand between paths."""
    root, commands = _parsers()
    if argv and argv[0] in commands:
        return commands[argv[0]].parse_intermixed_args(argv[1:], argparse.Namespace(command=argv[0]))
    return root.parse_args(argv)


def _parsers() -> tuple[argparse.ArgumentParser, dict[str, argparse.ArgumentParser]]:
    root = argparse.ArgumentParser(
        prog="rewright",
        description="Prove tensor-compiler rewrites correct, or find the input that breaks them.",
        epilog=_EXIT_CODES,
    )
    root.add_argument("--version", action=_Version, nargs=0, help="print the version")
    commands = root.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(name: str, job: str, *shared: str) -> Callable[..., object]:
        sub = commands.add_parser(name, help=job, description=f"{job[0].upper()}{job[1:]}.", epilog=_EXIT_CODES)
        for option in dict.fromkeys([*shared, *_HARMLESS]):
            hidden: dict[str, Any] = {} if option in shared else {"help": argparse.SUPPRESS}
            sub.add_argument(f"--{option}", **(_SHARED[option] | hidden))
        return sub.add_argument

    add = command("prove", "prove rules at every rank and size", *_DECIDING, "no-cache")
    add("rules", nargs="*", metavar="RULE", help=_RULES)
    add("--lint", action="store_true", help="also name the conditions that a proved rule does not need")

    add = command("check", "decide whether two modules, or each step of an XLA dump, give the same results", *_DECIDING)
    add(
        "paths",
        nargs="+",
        metavar="PATH",
        help="BEFORE AFTER; or dump folders, or folders with before.hlo and after.hlo",
    )

    add = command("fuzz", "run random instances of rules, or feed random modules to a pass", *_DECIDING)
    add("rules", nargs="*", metavar="RULE", help=_RULES)
    add("--pass", dest="pass_", metavar="COMMAND", help="a shell command from HLO on its stdin to HLO on its stdout")
    add("--xla", action="store_true", help="fuzz the installed jaxlib's optimiser")
    add("--examples", type=_count, metavar="N", help="instances of each rule (default: 100), or modules (500)")
    add("--seed", type=int, default=0, metavar="S", help="the same seed gives the same examples (default: 0)")

    add = command("run", "execute a module", "json")
    add("module", metavar="MODULE", help=_MODULE)
    add("--inputs", metavar="IN.npz", help="arrays named arg0, arg1...")
    add("-o", "--out", metavar="OUT.npz", help="write the results as out0, out1... (default: print them)")

    add = command("apply", "rewrite a module, check the result, and print it", "json", "floats", "timeout", "save")
    add("module", metavar="MODULE", help=_MODULE)
    add(
        "--passes",
        required=True,
        metavar="A,B",
        help="fold-transposes, compose-tiles, fold-gathers, simplify, or rules",
    )
    add("-o", "--out", metavar="OUT", help="write the HLO here (default: print it)")

    add = command("analyze", "say what each instruction could become, and what a target cannot run", "json")
    add("module", metavar="MODULE", help=_MODULE)
    add("--target", choices=("cpu", "gpu"), help="also report each shape that this backend cannot run")

    add = command("examples", "write concrete instances of rules", "json", "timeout", "jobs", "shard")
    add("rules", nargs="*", metavar="RULE", help=_RULES)
    add("--count", type=_count, default=3, metavar="N", help="for each rule (default: 3)")
    add("--seed", type=int, default=0, metavar="S", help="the same seed gives the same instances (default: 0)")
    add("-o", "--out", required=True, metavar="DIR", help="they are written as DIR/RULE/K/{before,after}.hlo")

    add = command(
        "explain", "print both sides of a rule as index functions, and why they agree", "json", "floats", "timeout"
    )
    add("rules", nargs="+", metavar="RULE", help="a .py file, a folder, or a library rule's name or glob")
    return root, commands.choices
