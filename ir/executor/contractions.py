"""Dot and convolution. Sums are taken in the widest type at hand, and at least in f32 if that is a float."""

from __future__ import annotations

import math

import numpy as np

from ..dtypes import DType, bf16
from ..graph import Node
from .elementwise import arithmetic
from .numbers import convert, type_of, widened
from .reductions import IN_ORDER_UP_TO
from .table import Array, inverse, kernel, other_axes
from .windows import taps

_SMALL_PRODUCT = 1 << 12
"""Up to this many multiplications, laying all the products out costs no more than a call of BLAS."""
_MAX_PATCH_ELEMENTS = 1 << 25
"""Past this, a convolution goes tap by tap rather than copy each window of its input."""


def _widest(node: Node) -> DType:
    types = [node.array.dtype, *(operand.array.dtype for operand in node.operands)]
    return max(types, key=lambda dtype: (dtype.is_complex, dtype.is_float, dtype.bits, dtype is bf16))


def _operands(node: Node, *arrays: Array) -> list[Array]:
    return [widened(convert(array, _widest(node))) for array in arrays]


def _rounded(node: Node, sums: Array) -> Array:
    """A sum from +0 in a narrow type is never -0, though the wider one that stands in for it may round to that."""
    dtype = node.array.dtype
    result = convert(sums, dtype)
    if dtype.is_float and dtype.bits < 32 and _widest(node) is dtype:
        return convert(widened(result) + 0.0, dtype)
    return result


def _matmul(x: Array, y: Array) -> Array:
    """Sums start from +0. Small ones avoid BLAS, whose order and fused operations vary with the machine."""
    terms = x.shape[-1]
    if x.dtype.kind in "fc" and 0 < terms <= IN_ORDER_UP_TO and x.size * y.shape[-1] <= _SMALL_PRODUCT:
        products = arithmetic("multiply", type_of(x.dtype))(x[..., None], y[:, None])
        return np.add.accumulate(products, axis=2)[:, :, -1] + 0.0
    if x.dtype.kind == "c" and not (np.isfinite(x).all() and np.isfinite(y).all()):
        # BLAS scales its result by 1 + 0i, which would turn an infinity into NaN.
        a, b, c, d = np.real(x), np.imag(x), np.real(y), np.imag(y)
        result = (_matmul(a, c) - _matmul(b, d)).astype(x.dtype)
        np.imag(result)[...] = _matmul(a, d) + _matmul(b, c)
        return result
    result = x * y if terms == 1 else x @ y
    if result.dtype.kind in "fc":
        result += 0.0
    return result


def _as_matrices(x: Array, *groups: list[int]) -> Array:
    sizes = [math.prod([x.shape[axis] for axis in group]) for group in groups]
    return x.transpose([axis for group in groups for axis in group]).reshape(sizes)


@kernel("dot")
def dot(node: Node, x: Array, y: Array) -> Array:
    dims = node.array.dims
    x_batch, x_summed = list(node.attrs["lhs_batch"]), list(node.attrs["lhs_contracting"])
    y_batch, y_summed = list(node.attrs["rhs_batch"]), list(node.attrs["rhs_contracting"])
    x, y = _operands(node, x, y)
    left = _as_matrices(x, x_batch, other_axes(x.ndim, x_batch + x_summed), x_summed)
    right = _as_matrices(y, y_batch, y_summed, other_axes(y.ndim, y_batch + y_summed))
    return _rounded(node, _matmul(left, right)).reshape(dims)


@kernel("convolution")
def convolution(node: Node, x: Array, w: Array) -> Array:
    (dtype, dims, _), attrs = node.array, node.attrs
    if 0 in dims:
        return np.empty(dims, dtype.numpy)
    (x_batch, x_feature, *x_spatial), (w_output, w_input, *w_spatial), output_axes = attrs["labels"]
    batch, outputs, *positions = [dims[axis] for axis in output_axes]
    groups, inputs = attrs["feature_groups"] * attrs["batch_groups"], w.shape[w_input]

    # Both become stacks with a layer for each group: [group, batch, *space, input] and [group, *window, input, output].
    x, w = _operands(node, x, w)
    x = x.transpose(x_batch, *x_spatial, x_feature)
    if attrs["batch_groups"] > 1:
        x = x.reshape(groups, batch, *x.shape[1:])
    else:
        x = np.moveaxis(x.reshape(*x.shape[:-1], groups, inputs), -2, 0)
    flipped = tuple([axis for axis, reverse in zip(w_spatial, attrs["reversal"], strict=True) if reverse])
    w = np.flip(w, flipped).transpose(*w_spatial, w_input, w_output)
    w = np.moveaxis(w.reshape(*w.shape[:-1], groups, outputs // groups), -2, 0)

    patch_elements = groups * batch * math.prod(positions) * math.prod(w.shape[1:-1])
    # Zeros may stand for padding only if no weight turns them into NaN.
    method = _by_patches if patch_elements <= _MAX_PATCH_ELEMENTS and np.isfinite(w).all() else _by_taps
    result = np.moveaxis(method(node, x, w, positions), 0, -2).reshape(batch, *positions, outputs)
    return _rounded(node, result).transpose(inverse([output_axes[0], *output_axes[2:], output_axes[1]]))


def _by_patches(node: Node, x: Array, w: Array, positions: list[int]) -> Array:
    """One product, of a matrix with a row for each place of the window."""
    groups, batch, terms = *x.shape[:2], math.prod(w.shape[1:-1])
    patches = np.zeros((groups, batch, *positions, *w.shape[1:-1]), x.dtype)
    for offset, outputs, inputs in taps(node.attrs["window"], x.shape[2:-1], positions):
        patches[:, :, *outputs, *offset] = x[:, :, *inputs]
    rows = patches.reshape(groups, batch * math.prod(positions), terms)
    return _matmul(rows, w.reshape(groups, terms, w.shape[-1])).reshape(groups, batch, *positions, -1)


def _by_taps(node: Node, x: Array, w: Array, positions: list[int]) -> Array:
    """A product for each tap, over just the elements that it meets."""
    result = np.zeros((*x.shape[:2], *positions, w.shape[-1]), x.dtype)
    for offset, outputs, inputs in taps(node.attrs["window"], x.shape[2:-1], positions):
        met = x[:, :, *inputs]
        rows = met.reshape(len(met), math.prod(met.shape[1:-1]), met.shape[-1])
        result[:, :, *outputs] += _matmul(rows, w[:, *offset]).reshape(*met.shape[:-1], -1)
    return result
