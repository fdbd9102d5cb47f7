"""Reducers, comparators and mapped computations, run on whole arrays at a time."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import lru_cache

import numpy as np

from ..graph import Computation, Node
from ..ops.families import CALLS
from ..ops.monoids import monoid_op
from ..shapes import leaves
from .elementwise import ELEMENTWISE
from .limits import MAX_SCALAR_CALLS, require_at_most
from .numbers import bits_of, working_type
from .running import call, flattened
from .table import Array

ArrayFunction = Callable[[Sequence[Array]], list[Array]]

_BLIND_TO_SHAPE = {
    *("parameter", "constant", "scalar", "tuple", "get-tuple-element"),
    *("copy", "opt-barrier", "bitcast", "broadcast", "reshape"),
}
"""Between scalars, the kernels of these ops pass on an array of any shape."""
_UFUNCS: dict[str, np.ufunc] = {
    "add": np.add,
    "multiply": np.multiply,
    "minimum": np.minimum,
    "maximum": np.maximum,
    "and": np.bitwise_and,
    "or": np.bitwise_or,
    "xor": np.bitwise_xor,
}


def _broadcasts(node: Node) -> bool:
    if any(shape.dims for shape in leaves(node.shape)):
        return False
    if node.op in CALLS:
        return all(map(_broadcasts, node.attrs["body"].nodes()))
    return node.op in ELEMENTWISE or node.op in _BLIND_TO_SHAPE


@lru_cache(maxsize=256)
def on_arrays(computation: Computation) -> ArrayFunction:
    """A computation on scalars, as a function from arrays of one shape to arrays of that shape."""

    def all_at_once(arrays: Sequence[Array]) -> list[Array]:
        shape, results = arrays[0].shape, flattened(call(computation, arrays))
        return [result if result.shape == shape else np.broadcast_to(result, shape) for result in results]

    def one_by_one(arrays: Sequence[Array]) -> list[Array]:
        require_at_most(arrays[0].size, MAX_SCALAR_CALLS, "calls", "a scalar computation that is not elementwise")
        results = [np.empty(arrays[0].shape, shape.dtype.numpy) for shape in leaves(computation.root.shape)]
        for index in np.ndindex(arrays[0].shape):
            scalars = flattened(call(computation, [np.asarray(array[index]) for array in arrays]))
            for result, scalar in zip(results, scalars, strict=True):
                result[index] = scalar
        return results

    return all_at_once if all(map(_broadcasts, computation.nodes())) else one_by_one


def ufunc_of(reducer: Computation, arrays: Sequence[Array]) -> np.ufunc | None:
    """The NumPy function that computes exactly what the reducer does on these arrays, if there is one."""
    op = monoid_op(reducer)
    if op is None:
        return None
    dtype = reducer.root.array.dtype
    if working_type(dtype) != dtype.numpy or (dtype.is_complex and op != "add"):
        return None
    if dtype.is_float and op in ("minimum", "maximum"):
        negative_zero = 1 << dtype.bits - 1  # which NumPy does not order below +0
        if any((bits_of(array) == negative_zero).any() for array in arrays):
            return None
    return _UFUNCS[op]
