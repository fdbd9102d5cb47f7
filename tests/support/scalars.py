"""Element terms for tests, written like formulas, and their values by the executor."""

import functools
import math

import numpy as np
from rewright.ir.dtypes import c64, c128, f32, pred
from rewright.ir.executor import apply_elementwise
from rewright.ir.symbolic.logic import ite
from rewright.ir.symbolic.term import Term, rebuild
from rewright.ir.symbolic.values import Operation, apply, number, number_in, truth
from rewright.verify.engine.scalars import normalize


def op(name, *args, to=None, **attrs):
    """Plain numbers take the type of the other operands."""
    dtype = next(arg.sort for arg in args if isinstance(arg, Term))
    args = [arg if isinstance(arg, Term) else number(arg, dtype) for arg in args]
    if name in ("compare", "is-finite"):
        to = pred
    elif name in ("abs", "real", "imag"):
        to = dtype.part
    elif name == "complex":
        to = c64 if dtype is f32 else c128
    return apply(Operation(name, tuple(sorted(attrs.items()))), to or dtype, *args)


def compare(direction, x, y, total_order=False):
    return op("compare", x, y, direction=direction, total_order=total_order)


def holds(direction, x, y):
    return truth(compare(direction, x, y))


def select(choice, x, y):
    return ite(truth(choice), x, y)


def normal(expr, floats="ieee", **options):
    if not isinstance(expr, Term) or not expr.args:
        return expr
    result = rebuild(expr, [normal(arg, floats, **options) for arg in expr.args])
    return normalize(result, floats, **options) if isinstance(result, Term) else result


def samples(dtype, rng):
    """Values at the edges of a type, and a few others."""
    if dtype.is_pred:
        return np.array([False, True])
    if dtype.is_integer:
        edges = [0, 1, 2, 3, -1, -2, 7, 8, dtype.bits - 1, dtype.bits, dtype.least, dtype.least + 1, dtype.greatest]
        others = [int(rng.integers(1 << 62)) * 5 for _ in range(3)]
        return np.array([dtype.wrap(value) for value in edges + others], dtype.numpy)
    if dtype.is_complex:
        parts = samples(dtype.part, rng)
        return rng.choice(parts, 2 * len(parts)).view(dtype.numpy)
    edges = [0.0, 1.0, 0.5, 1.5, 2.0, 2.5, 3.0, 128.0, 255.5, 65504.0, 2.0**31, 2.0**64, 6e-8, 1e-40, 3e38, math.inf]
    with np.errstate(over="ignore"):
        return np.array([*edges, *[-edge for edge in edges], math.nan, *rng.normal(size=4) * 9]).astype(dtype.numpy)


def values_of(expr, inputs, known=None):
    """A term's value for each of many inputs at once. `inputs` has an array for each variable."""
    known = dict(inputs) if known is None else known
    if not isinstance(expr, Term):
        return np.asarray(expr)
    if expr not in known:
        args = [values_of(arg, inputs, known) for arg in expr.args]
        known[expr] = _value(expr, args)
    return known[expr]


def _value(term, args):
    match term.kind:
        case "number":
            return np.array(number_in(term), term.sort.numpy)
        case "apply" if term.data.op == "bitcast-convert":
            joined = np.stack(np.broadcast_arrays(*args), -1) if len(args) > 1 else args[0]
            result, attrs = apply_elementwise("bitcast-convert", term.sort, [joined]), dict(term.data.attrs)
            return result[..., attrs["piece"]] if attrs else result
        case "apply":
            return apply_elementwise(term.data.op, term.sort, np.broadcast_arrays(*args), dict(term.data.attrs))
        case "and" | "or":
            return functools.reduce(np.logical_and if term.kind == "and" else np.logical_or, args)
    return {"ite": np.where, "truth": np.asarray, "not": np.logical_not}[term.kind](*args)


def are_same(a, b):
    """Elementwise: both NaN, or equal to the bit."""
    a, b = np.broadcast_arrays(a, b)
    if a.dtype.kind == "c":
        return are_same(a.real, b.real) & are_same(a.imag, b.imag)
    with np.errstate(invalid="ignore"):
        return ((a != a) & (b != b)) | ((a == b) & (np.signbit(a.astype(float)) == np.signbit(b.astype(float))))
