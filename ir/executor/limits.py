"""What the executor refuses to run."""

from __future__ import annotations

import math
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from ..errors import InputError
from ..graph import Node
from ..shapes import leaves

MAX_TENSOR_RANK = 32
MAX_TENSOR_ELEMENTS = 1 << 28
MAX_LIVE_BYTES = 1 << 32
"""In the tensors that one computation has made and still needs."""
MAX_WORK = 1 << 38
"""Scalar operations in one instruction."""
MAX_STEPS = 1 << 20
"""Steps of one instruction that must be taken one after another."""
MAX_SCALAR_CALLS = 1 << 14
"""Elements given at once to a reducer or comparator that uses tensors inside, and so runs on one at a time."""
MAX_ITERATIONS = 100_000
"""Of all the loops in one run together, unless the caller says otherwise."""
_WINDOWED = ("convolution", "reduce-window", "select-and-scatter")


class TooLargeError(InputError):
    """Running the program would pass a limit of size or work."""


class UndefinedError(InputError):
    """The program has no result on these inputs, or a loop did not reach it in time."""


def require_at_most(amount: int, limit: int, unit: str, what: object) -> None:
    if amount > limit:
        raise TooLargeError(f"too large to execute: {what} needs {amount:,} {unit}, and the limit is {limit:,}")


def checked_bytes(node: Node) -> int:
    """The size of a node's value, once it is known to be within the limits."""
    total = 0
    for shape in leaves(node.shape):
        # NumPy cannot make even an empty array whose other axes are too long.
        count = math.prod([size or 1 for size in shape.dims])
        if count > MAX_TENSOR_ELEMENTS or shape.rank > MAX_TENSOR_RANK:
            require_at_most(shape.rank, MAX_TENSOR_RANK, "axes", node.op)
            require_at_most(count, MAX_TENSOR_ELEMENTS, "elements", f"{node.op} {shape}")
        total += count * shape.dtype.numpy.itemsize
    if node.op in _WINDOWED:
        require_at_most(math.prod(node.attrs["window"].size), MAX_STEPS, "steps", f"the window of {node.op}")
    if node.op in _WINDOWED or node.op == "dot":
        work = math.prod(next(leaves(node.shape)).dims) * terms_per_element(node)
        require_at_most(work, MAX_WORK, "operations", f"{node.op} {node.shape}")
    return total


def terms_per_element(node: Node) -> int:
    """How many products a dot or a convolution sums, or how many elements a window holds."""
    if node.op == "dot":
        return math.prod([node.operands[0].array.dims[axis] for axis in node.attrs["lhs_contracting"]])
    if node.op == "convolution":
        return math.prod([node.operands[1].array.dims[axis] for axis in node.attrs["labels"].kernel[1:]])
    return math.prod(node.attrs["window"].size) if node.op in _WINDOWED else 1


_ITERATIONS: ContextVar[Iterator[int]] = ContextVar("iterations")


@contextmanager
def limited_iterations(limit: int) -> Iterator[None]:
    """Nested loops draw on one allowance, so that their limits do not multiply."""
    token = _ITERATIONS.set(iter(range(limit)))
    try:
        yield
    finally:
        _ITERATIONS.reset(token)


def count_iteration() -> None:
    if next(_ITERATIONS.get(), None) is None:
        raise UndefinedError("a while loop had not ended when the limit on iterations was reached")
