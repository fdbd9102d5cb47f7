"""The three opinions on what an op computes: its index function, the executor, and real XLA."""

import os
from random import Random

import ml_dtypes
import numpy as np
from rewright.ir.executor import evaluate_nodes, execute
from rewright.ir.graph import Computation, Module
from rewright.ir.hlo import print_hlo
from rewright.ir.ops import Elements, make, parameter
from rewright.ir.shapes import Shape
from rewright.ir.symbolic.evaluate import evaluate
from rewright.ir.symbolic.term import var
from rewright.verify.arrays import random_array
from rewright.verify.fuzzing.nodes import random_node
from support.shared import xla

SCALE = int(os.environ.get("REWRIGHT_CASES", "1"))
"""How many times the usual number of random nodes to draw."""
SUMS = {"reduce", "reduce-window", "scatter", "select-and-scatter", "dot", "convolution"}


class Cases:
    """Random nodes that share one list of parameters, so that XLA compiles them at once."""

    def __init__(self):
        self.inputs = {}
        self.results = []

    def draw(self, op, seed, types, pool=()):
        rng = Random(f"{op} {seed}")

        def new_parameter(shape):
            return self.given(shape, random_array(rng, shape, 0.08 if op in SUMS else 0.4, exact=op in SUMS))

        return random_node(op, rng, pool, new_parameter, types)

    def given(self, shape, array):
        node = parameter(len(self.inputs), shape)
        self.inputs[node] = array
        return node

    def add(self, node):
        if isinstance(node.shape, Shape):
            self.results.append(node)
        else:
            self.results += [make("get-tuple-element", node, index=k) for k in range(len(node.shape.elements))]

    def module(self):
        return Module(Computation(tuple(self.inputs), make("tuple", *self.results)))

    def value(self, node):
        return evaluate_nodes([node], self.inputs)[node]

    def by_executor(self):
        return execute(self.module(), list(self.inputs.values()))

    def by_xla(self):
        return xla().run_hlo(print_hlo(self.module()), list(self.inputs.values()))

    def by_index_function(self, node, indices, symbolic):
        """With `symbolic`, the term is built once, for an index of variables, as a proof builds it."""
        elements, variables = Elements(), tuple(var(f"i{axis}") for axis in range(node.shape.rank))
        values = [
            evaluate(
                elements(node, variables if symbolic else index), dict(zip(variables, index, strict=True)), self.read
            )
            for index in indices
        ]
        assert all(value.dtype == node.shape.dtype.numpy for value in values)
        return np.array(values, node.shape.dtype.numpy)

    def read(self, node, index):
        assert all(0 <= i < size for i, size in zip(index, node.shape.dims, strict=True)), "a read is out of range"
        return self.inputs[node][index]


def differing(ours, theirs, ulps=0):
    """Where two arrays differ. All NaNs are the same; the two zeros differ unless `ulps` allows some error."""
    assert (ours.dtype, ours.shape) == (theirs.dtype, theirs.shape)
    if "int" in ours.dtype.name or ours.dtype == bool:
        return ours != theirs
    if ours.dtype.kind == "c" and not ulps:
        return differing(ours.real, theirs.real) | differing(ours.imag, theirs.imag)
    a, b = (x.astype(np.complex128 if ours.dtype.kind == "c" else np.float64) for x in (ours, theirs))
    if ulps:
        info = ml_dtypes.finfo(ours.dtype)
        return ~np.isclose(a, b, ulps * float(info.eps), float(info.smallest_normal), equal_nan=True)
    return ~((np.isnan(a) & np.isnan(b)) | ((a == b) & (np.signbit(a) == np.signbit(b))))
