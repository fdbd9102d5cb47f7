"""Short ways to write and run StableHLO in tests."""

from rewright.ir.executor import execute
from rewright.ir.stablehlo import parse_stablehlo


def function(arguments, result, *lines):
    """A function that returns `%r`. Its statements start on line 2."""
    return "\n".join([f"func.func @f({arguments}) -> {result} {{", *lines, f"return %r : {result}", "}"])


def root(arguments, result, *lines):
    return parse_stablehlo(function(arguments, result, *lines), "f.mlir").entry.root


def run(text, *inputs):
    return execute(parse_stablehlo(text), inputs)
