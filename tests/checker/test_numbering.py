"""Value numbers, against the executor."""

from collections import defaultdict
from random import Random

import numpy as np
import pytest
from rewright.ir.dtypes import s32
from rewright.ir.executor import evaluate_nodes
from rewright.ir.ops import binary_computation, constant, make, parameter
from rewright.ir.shapes import Shape
from rewright.verify.checker.numbering.values import Numbering

SHAPES = [(24,), (4, 6), (6, 4), (3, 8), (2, 3, 4), (4, 3, 2), (2, 2, 6), (2, 1, 12), (2, 2, 3, 2)]


def moved(x, rng):
    dims = x.array.dims
    axes = tuple(rng.sample(range(len(dims)), len(dims)))
    match rng.choice(["transpose", "reshape", "reshape", "reverse", "part"]):
        case "transpose":
            return make("transpose", x, dimensions=axes)
        case "reshape":
            return make("reshape", x, dims=rng.choice(SHAPES))
        case "reverse":
            return make("reverse", x, dimensions=axes[:1])
    summed = make("reduce", x, constant(0, s32), dimensions=axes[:1], reducer=binary_computation("add", s32))
    return make("broadcast", summed, dims=dims, dimensions=tuple(sorted(axes[1:])))


@pytest.mark.parametrize("seed", range(4))
def test_a_value_says_where_each_element_lies_in_its_core(seed):
    rng = Random(seed)
    inputs = {
        parameter(k, Shape(s32, (24,))): np.random.default_rng(k).integers(1, 10**6, 24, np.int32) for k in (0, 1)
    }
    nodes = list(inputs)
    while len(nodes) < 150:
        x, y = rng.choice(nodes), rng.choice(nodes)
        if rng.random() < 0.25:
            nodes.append(make(rng.choice(["subtract", "multiply"]), x, make("reshape", y, dims=x.array.dims)))
        else:
            nodes.append(moved(x, rng))
    numbering, cores = Numbering(), defaultdict(dict)
    numbering.number(nodes)
    for node, array in evaluate_nodes(nodes, inputs).items():
        core, view = numbering.values[node]
        for index in np.ndindex(array.shape):
            position = numbering.views[view].position(index, array.shape)
            assert 0 <= position < numbering.sizes[core]
            assert cores[core].setdefault(position, array[index]) == array[index]
    assert len(cores) < len(set(nodes))
