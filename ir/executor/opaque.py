"""Ops that the prover takes as opaque, and that can still be run.

They have no shape rule, so nothing has checked them, and their attributes are still HLO text.
"""

from __future__ import annotations

import re
from collections.abc import Callable

import numpy as np

from ..errors import ShapeError, UnsupportedError
from ..graph import Node
from ..shapes import leaves
from .limits import MAX_WORK, require_at_most
from .numbers import convert, widened
from .running import flattened
from .sorting import sorting_order, top
from .table import Array, Value, kernel


def _unchecked(op: str, *understood: str) -> Callable[[Callable[..., Value]], Callable[..., Value]]:
    """Registers a kernel that refuses other attributes than these, and whose result is checked."""

    def register(function: Callable[..., Value]) -> Callable[..., Value]:
        @kernel(op)
        def checked(node: Node, *operands: Value) -> Value:
            if unknown := node.attrs.keys() - understood:
                raise UnsupportedError(f"{node.attrs.get('custom_call_target', op)} with {', '.join(sorted(unknown))}")
            try:
                result = function(node, *operands)
            except (AttributeError, LookupError, TypeError, ValueError) as error:
                raise ShapeError(f"{op} cannot take its operands and attributes: {error}") from error
            stated = [(shape.dtype.numpy, shape.dims) for shape in leaves(node.shape)]
            if [(array.dtype, array.shape) for array in flattened(result)] != stated:
                raise ShapeError(f"{op} of {', '.join(str(x.shape) for x in node.operands)} cannot give {node.shape}")
            return result

        return checked

    return register


@_unchecked("after-all")
def after_all(node: Node, *tokens: Array) -> Array:
    """A token carries no data. It is held as the scalar False."""
    return np.zeros((), bool)


def _flag(node: Node, name: str) -> bool:
    return node.attrs.get(name) == "true"


def _adjoint(matrices: Array) -> Array:
    return matrices.mT.conj()


_TRANSFORMS = {"FFT": np.fft.fftn, "IFFT": np.fft.ifftn, "RFFT": np.fft.rfftn, "IRFFT": np.fft.irfftn}


@_unchecked("fft", "fft_type", "fft_length")
def fft(node: Node, x: Array) -> Array:
    dtype, dims, _ = node.array
    lengths = tuple(map(int, re.findall(r"\d+", node.attrs["fft_length"])))
    if 0 in dims or not x.size:
        return np.zeros(dims, dtype.numpy)
    if lengths not in (x.shape[-len(lengths) :], dims[-len(lengths) :]):
        raise ValueError("fft_length must be the sizes of the last axes")
    precise = x.astype(np.complex128 if x.dtype.kind == "c" else np.float64)
    return convert(_TRANSFORMS[node.attrs["fft_type"]](precise, lengths, range(-len(lengths), 0)), dtype)


def _square(node: Node, a: Array) -> Array:
    if a.shape[-1] != a.shape[-2]:
        raise ValueError("the matrices must be square")
    require_at_most(a.shape[-1] * max(a.size, np.prod(node.array.dims, dtype=int)), MAX_WORK, "operations", node.op)
    return widened(a)


@_unchecked("triangular-solve", "left_side", "lower", "unit_diagonal", "transpose_a")
def triangular_solve(node: Node, a: Array, b: Array) -> Array:
    """By substitution, so that the other triangle is never read and a singular matrix gives infinities."""
    a, x, lower, left = _square(node, a), widened(b).copy(), _flag(node, "lower"), _flag(node, "left_side")
    form = node.attrs.get("transpose_a", "NO_TRANSPOSE").upper()
    if form != "NO_TRANSPOSE":
        a, lower = {"TRANSPOSE": a.mT, "ADJOINT": _adjoint(a)}[form], not lower
    rows = x
    if not left:
        a, rows, lower = a.mT, x.mT, not lower
    if not lower:
        a, rows = a[..., ::-1, ::-1], rows[..., ::-1, :]
    if rows.shape[:-1] != a.shape[:-1]:
        raise ValueError("the right-hand side must match the matrices")
    for i in range(a.shape[-1]):
        row = slice(i, i + 1)
        rows[..., row, :] -= a[..., row, :i] @ rows[..., :i, :]
        if not _flag(node, "unit_diagonal"):
            rows[..., row, :] /= a[..., row, row]
    return convert(x, node.array.dtype)


@_unchecked("cholesky", "lower")
def cholesky(node: Node, a: Array) -> Array:
    """The other triangle is zero. A matrix that is not positive definite gives NaN throughout."""
    a = _square(node, a) if _flag(node, "lower") else _adjoint(_square(node, a))
    factor = np.zeros_like(a)
    for j in range(a.shape[-1]):
        column = a[..., j:, j : j + 1] - factor[..., j:, :j] @ _adjoint(factor[..., j : j + 1, :j])
        factor[..., j:, j : j + 1] = column / np.sqrt(np.real(column[..., :1, :]))
    factor[np.isnan(factor).any(axis=(-2, -1))] = np.nan
    return convert(factor if _flag(node, "lower") else _adjoint(factor), node.array.dtype)


@_unchecked("custom-call", "custom_call_target", "called_computations")
def custom_call(node: Node, *operands: Array) -> Value:
    """Only `TopK`, which XLA writes in place of a sort and a slice, with the sort's comparator."""
    target = node.attrs["custom_call_target"]
    if target.strip('"') != "TopK":
        raise UnsupportedError(f"the custom call {target}")
    [x], k = operands, next(leaves(node.shape)).dims[-1]
    if "called_computations" not in node.attrs:
        return top(x, k, largest=True)
    [comparator] = node.attrs["called_computations"]
    positions = np.broadcast_to(np.arange(x.shape[-1], dtype=np.int32), x.shape)
    order = sorting_order(comparator, [x, positions][: len(comparator.parameters) // 2])[..., :k]
    return np.take_along_axis(x, order, -1), order.astype(np.int32)
