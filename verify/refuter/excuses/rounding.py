"""How far one op's result may be from the value that another evaluation would give.

Each function returns a bound for each element: 0 where the result is exact, infinite where it is meaningless.
"""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ....ir.dtypes import DType, f64
from ....ir.executor.table import Array
from ....ir.floats import holds_floats, widest
from ....ir.graph import Attrs, Node, all_nodes, callees_in
from ....ir.ops import binary_computation, parameter
from ....ir.ops.elementwise import LIBRARY_FUNCTIONS
from ....ir.ops.families import FOLDS, SUMS_OF_PRODUCTS
from ....ir.ops.monoids import monoid_op
from ....ir.shapes import Shape
from ...arrays import format_of
from ..pair import apply
from ..work import terms_per_element
from .numbers import lowest_bit

ROUNDED = frozenset({"add", "subtract", "multiply", "divide", "remainder", "sqrt", "convert", "reduce-precision"})
"""Ops that IEEE 754 defines exactly, on real operands."""


def is_sum(node: Node) -> bool:
    if node.op in SUMS_OF_PRODUCTS:
        return True
    return node.op in FOLDS and monoid_op(node.attrs["reducer"]) == "add"


def rounds_inside(node: Node) -> bool:
    inner = all_nodes([body.root for body in callees_in(node.attrs)])
    return any(x.op in ROUNDED | LIBRARY_FUNCTIONS and x.array.dtype.is_inexact for x in inner)


def may_round(fold: Node) -> bool:
    return fold.op in FOLDS and rounds_inside(fold)


def last_place(result: Array, node: Node) -> Array:
    """About one unit in the last place, and infinite where the result is not finite."""
    form = format_of(node.array.dtype)
    epsilon, tiny = form.epsilon, form.tiny
    if node.op == "reduce-precision":
        epsilon = max(epsilon, 2.0 ** -node.attrs["mantissa_bits"])
        tiny = max(tiny, 2.0 ** (2 - 2 ** min(node.attrs["exponent_bits"] - 1, 11)) / epsilon)
    magnitude = np.abs(widest(result))
    return np.where(np.isfinite(magnitude), epsilon * np.maximum(magnitude, tiny), np.inf)


def rounding_error(node: Node, operands: Sequence[Array], result: Array) -> Array:
    """For an elementwise op, against its value over the reals."""
    wide = [widest(operand) for operand in operands]
    # A program may use infinities of its own, as a mask does: they pass through arithmetic unharmed.
    passes_infinity = np.logical_or.reduce([np.isinf(operand) for operand in wide]) & ~np.isnan(widest(result))
    exact = passes_infinity
    if node.op in ROUNDED and not any(x.dtype.kind == "c" for x in (result, *wide)):
        exact = exact | (np.isfinite(widest(result)) & _is_exact(node, wide, widest(result)))
    return np.where(exact, 0.0, last_place(result, node))


def _is_exact(node: Node, operands: Sequence[Array], result: Array) -> Array:
    a, b = operands[0], operands[-1]
    match node.op:
        case "add":
            return (result - a == b) & (result - b == a)
        case "subtract":
            return (a - result == b) & (result + b == a)
        case "multiply":
            return _is_product(result, a, b)
        case "divide":
            return _is_product(a, result, b)
        case "sqrt":
            return _is_product(a, result, result)
        case "remainder":
            return np.asarray(True)
        case _:
            survived_widening = node.operands[0].array.dtype.is_float | (np.abs(a) < 2.0**53)
            return (result == a) & survived_widening


def _is_product(product: Array, a: Array, b: Array) -> Array:
    """Rounding would have cleared the product's lowest bit."""
    kept_lowest_bit = (product != 0) & (lowest_bit(product) == lowest_bit(a) * lowest_bit(b))
    return (product == a * b) & ((a == 0) | (b == 0) | kept_lowest_bit)


def summation_error(node: Node, operands: Sequence[Array], result: Array, rounds_products: bool) -> Array:
    """For a sum, against its value in any other order; and against its exact value if `rounds_products`."""
    dtype = node.array.dtype
    form = format_of(dtype)
    slots = _slots_of_terms(node)
    # The real part of a complex product has the imaginary parts in it too.
    keeps_real_part = not dtype.is_complex and any(np.iscomplexobj(operands[slot]) for slot in slots)
    terms = [widest(operands[slot] if keeps_real_part else operands[slot].astype(dtype.numpy)) for slot in slots]

    def summed(parts: Sequence[Array]) -> Array:
        return _in_f64(node, operands, dict(zip(slots, parts, strict=True)))

    magnitudes = [np.abs(np.where(np.isfinite(part), part, 0)) for part in terms]
    mass = summed(magnitudes)
    count = summed([(part != 0).astype(np.float64) for part in terms])
    error = (form.epsilon + np.sqrt(count) * format_of(f64).epsilon) * np.maximum(mass, form.tiny)
    if dtype.is_complex or keeps_real_part:
        return np.where(mass <= form.largest, error * np.sqrt(count), np.inf)
    observed = np.abs(widest(result) - summed(terms))
    error = error + np.where(np.isfinite(observed), observed, 0)

    # Terms that are all multiples of one unit, and small in total, add up exactly in every order.
    first, second = (lowest_bit(part).min(initial=np.inf) for part in terms)
    multiplies = node.op in SUMS_OF_PRODUCTS
    unit = first * second if multiplies else min(first, second)
    exact = (mass < unit * 2.0**form.precision) & (unit >= form.tiny * form.epsilon)
    if not rounds_products:
        exact |= count <= (1 if multiplies else 2)
    elif any(node.operands[slot].array.dtype.bits > dtype.bits for slot in slots):
        exact &= all(np.array_equal(part, widest(operands[slot])) for part, slot in zip(terms, slots, strict=True))
    return np.where(mass <= form.largest, np.where(exact, 0.0, error), np.inf)


def fold_error(node: Node, operands: Sequence[Array], result: Array, dtype: DType) -> Array:
    """For a fold or a map that rounds and is no plain sum: a unit in the last place for each term."""
    form, magnitude = format_of(dtype), np.abs(widest(result))
    if node.op in FOLDS and monoid_op(node.attrs["reducer"]) == "multiply":
        magnitude = np.where(_may_leave_range(node, operands, dtype), np.inf, magnitude)
    else:
        # Terms may cancel. An infinity is a mask or an identity, and either shows in the result or has no part in it.
        sizes = [np.abs(widest(x)) for x in operands if holds_floats(x)]
        magnitude = np.maximum(magnitude, max((x.max(initial=0, where=np.isfinite(x)) for x in sizes), default=0))
    count = 1 + max(terms_per_element(node), max(x.size for x in operands) // max(result.size, 1))
    return np.where(np.isfinite(magnitude), count * form.epsilon * np.maximum(magnitude, form.tiny), np.inf)


def _may_leave_range(product: Node, operands: Sequence[Array], dtype: DType) -> Array:
    """Where the factors, in some order, overflow or underflow on the way."""
    sizes = {slot: np.abs(widest(operands[slot])) for slot in _slots_of_terms(product)}
    exponents = {slot: np.log2(np.where(np.isfinite(x) & (x > 0), x, 1)) for slot, x in sizes.items()}
    highest = _in_f64(product, operands, {slot: np.maximum(x, 0) for slot, x in exponents.items()})
    lowest = _in_f64(product, operands, {slot: np.minimum(x, 0) for slot, x in exponents.items()})
    return (highest > np.log2(format_of(dtype).largest)) | (lowest < np.log2(format_of(dtype).tiny))


def _slots_of_terms(node: Node) -> tuple[int, int]:
    """The operands whose elements a fold of one result, a dot or a convolution combines."""
    return {"scatter": (0, 2), "select-and-scatter": (1, 2)}.get(node.op, (0, 1))


def _in_f64(node: Node, operands: Sequence[Array], terms: dict[int, Array]) -> Array:
    """The same op as a sum in f64, of other terms."""
    shapes = [Shape(f64 if slot in terms else x.array.dtype, x.array.dims) for slot, x in enumerate(node.operands)]
    change = {"reducer": binary_computation("add", f64)} if node.op in FOLDS else {"dtype": f64}
    inputs = tuple([parameter(slot, shape) for slot, shape in enumerate(shapes)])
    wide = Node(node.op, inputs, Attrs({**node.attrs, **change}), Shape(f64, node.array.dims))
    return apply(wide, [terms.get(slot, operand) for slot, operand in enumerate(operands)])
