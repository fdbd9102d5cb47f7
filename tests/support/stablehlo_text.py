"""Short ways to write and run StableHLO in tests."""

import numpy as np
from rewright.ir.executor import execute
from rewright.ir.sizing import bind_sizes, sizes_from_inputs
from rewright.ir.stablehlo import parse_stablehlo


def function(arguments, result, *lines):
    """A function that returns `%r`. Its statements start on line 2."""
    return "\n".join([f"func.func @f({arguments}) -> {result} {{", *lines, f"return %r : {result}", "}"])


def root(arguments, result, *lines):
    return parse_stablehlo(function(arguments, result, *lines), "f.mlir").entry.root


def run(text, *inputs):
    module, arrays = parse_stablehlo(text), [np.asarray(array) for array in inputs]
    sizes = sizes_from_inputs([node.shape for node in module.entry.parameters], [array.shape for array in arrays])
    return execute(bind_sizes(module, sizes), arrays)
