"""What the executor refuses to run."""

from __future__ import annotations

import math
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from ..errors import InputError
from ..graph import Node
from ..shapes import leaves

MAX_RANK = 32
MAX_ELEMENTS = 1 << 28
"""In one tensor."""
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
        if count > MAX_ELEMENTS or shape.rank > MAX_RANK:
            require_at_most(shape.rank, MAX_RANK, "axes", node.op)
            require_at_most(count, MAX_ELEMENTS, "elements", f"{node.op} {shape}")
        total += count * shape.dtype.numpy.itemsize
    if node.op in ("dot", "convolution", "reduce-window", "select-and-scatter"):
        _check_work(node)
    return total


def _check_work(node: Node) -> None:
    results = math.prod(next(leaves(node.shape)).dims)
    if node.op == "dot":
        terms = math.prod([node.operands[0].array.dims[axis] for axis in node.attrs["lhs_contracting"]])
    else:
        terms = math.prod(node.attrs["window"].size)
        require_at_most(terms, MAX_STEPS, "steps", f"the window of {node.op}")
    if node.op == "convolution":
        terms *= node.operands[1].array.dims[node.attrs["labels"].kernel[1]]
    require_at_most(results * terms, MAX_WORK, "operations", f"{node.op} {node.shape}")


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
