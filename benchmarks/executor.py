"""The executor beside the plain NumPy expression for the same result."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from rewright.ir.dtypes import f32, of_numpy
from rewright.ir.executor import execute
from rewright.ir.graph import Computation, Node
from rewright.ir.ops import binary_computation, constant, make, parameter
from rewright.ir.ops.contractions import ConvolutionDims
from rewright.ir.ops.reductions import Window
from rewright.ir.shapes import Shape
from timing import Row, seconds

TARGET = 2.0
REPEATS = 5


class Case(NamedTuple):
    work: str
    beside: str
    inputs: list[Any]
    build: Callable[..., Node]
    plain: Callable[..., Any]


def _cases() -> Iterator[Case]:
    rng = np.random.default_rng(0)
    add, maximum = binary_computation("add", f32), binary_computation("maximum", f32)
    by_rows = {"window_dims": (1,), "collapsed_dims": (0,), "index_map": (0,), "index_vector_dim": 1}

    def floats(*dims: int) -> Any:
        return rng.standard_normal(dims, np.float32)

    def added_at(x: Any, rows: Any, updates: Any) -> Any:
        result = x.copy()
        np.add.at(result, rows, updates)
        return result

    def assigned(x: Any, rows: Any, updates: Any) -> Any:
        result = x.copy()
        result[rows] = updates
        return result

    def convolved(x: Any, w: Any) -> Any:
        patches = sliding_window_view(np.pad(x, [(0, 0), (1, 1), (1, 1), (0, 0)]), (3, 3), (1, 2))
        return np.tensordot(patches, w, ((4, 5, 3), (0, 1, 2)))

    def convolution(x: Node, w: Node) -> Node:
        labels = ConvolutionDims((0, 3, 1, 2), (3, 2, 0, 1), (0, 3, 1, 2))
        window = Window((3, 3), *[(1, 1)] * 5)
        return make("convolution", x, w, dtype=f32, labels=labels, window=window, reversal=(False, False))

    def pool(x: Node, reducer: Computation, init: float) -> Node:
        window = Window((1, 3, 3, 1), (1, 2, 2, 1), (0,) * 4, (0,) * 4, (1,) * 4, (1,) * 4)
        return make("reduce-window", x, constant(init, f32), window=window, reducer=reducer)

    def pooled(x: Any) -> Any:
        return sliding_window_view(x, (3, 3), (1, 2))[:, ::2, ::2]

    yield Case(
        "dot, 1024 x 1024 x 1024",
        "x @ y",
        [floats(1024, 1024), floats(1024, 1024)],
        lambda x, y: make("dot", x, y, dtype=f32, lhs_contracting=(1,), rhs_contracting=(0,)),
        np.matmul,
    )
    for channels in (3, 64):
        inputs = [floats(8, 56, 56, channels), floats(3, 3, channels, 64)]
        yield Case(f"convolution, 3 x 3, {channels} to 64 features", "np.tensordot", inputs, convolution, convolved)
    table, rows, updates = floats(20_000, 256), rng.integers(0, 20_000, 30_000, np.int32), floats(30_000, 256)
    yield Case(
        "gather, 30,000 rows",
        "x[rows]",
        [table, rows],
        lambda x, indices: make("gather", x, indices, sizes=(1, 256), **by_rows),
        lambda x, indices: x[indices],
    )
    yield Case(
        "scatter, adding 30,000 rows",
        "np.add.at",
        [table, rows, updates],
        lambda *operands: make("scatter", *operands, reducer=add, **by_rows),
        added_at,
    )
    yield Case(
        "scatter, overwriting 30,000 rows",
        "x[rows] = updates",
        [table, rows, updates],
        lambda *operands: make("scatter", *operands, reducer=add._replace(root=add.parameters[1]), **by_rows),
        assigned,
    )
    images = [floats(8, 112, 112, 64)]
    yield Case(
        "reduce-window, 3 x 3 maximum",
        "sliding_window_view, max",
        images,
        lambda x: pool(x, maximum, -np.inf),
        lambda x: pooled(x).max((4, 5)),
    )
    yield Case(
        "reduce-window, 3 x 3 sum",
        "sliding_window_view, sum",
        images,
        lambda x: pool(x, add, 0),
        lambda x: pooled(x).sum((4, 5)),
    )


def _row(case: Case) -> Row:
    shapes = [Shape(of_numpy(array.dtype) or f32, array.shape) for array in case.inputs]
    parameters = tuple([parameter(number, shape) for number, shape in enumerate(shapes)])
    program = Computation(parameters, case.build(*parameters))
    sides = (lambda: execute(program, case.inputs)[0], lambda: case.plain(*case.inputs))
    np.testing.assert_allclose(sides[0](), sides[1](), rtol=1e-3, atol=1e-3)
    ours, theirs = np.min([list(map(seconds, sides)) for _ in range(REPEATS)], axis=0)
    return Row(f"executor: {case.work}", case.beside, float(ours / theirs), TARGET)


def measure() -> list[Row]:
    """Each ratio is of the best of a few runs, taken in turns."""
    return [_row(case) for case in _cases()]
