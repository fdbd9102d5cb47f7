"""Every pairing of the values at which scalar ops go wrong, against real XLA."""

import math

import numpy as np
import pytest
from rewright.ir.dtypes import bf16, c64, f16, f32, f64, named, pred, s8, s32, s64, u8, u32, u64
from rewright.ir.ops import make
from rewright.ir.shapes import Shape
from support.three_ways import Cases, differing

FLOATS = [0.0, 0.49999997, 0.5, 1.0, 1.5, 2.5, 127.9, 255.5, 256.0, 65504.0, 2.0**31, 2.0**32, 2.0**63, 2.0**64]
FLOATS += [1e-3, 3.4e38, math.inf, math.nan]


def edges(dtype):
    if dtype.is_float:
        with np.errstate(over="ignore"):
            return np.array([*FLOATS, *np.negative(FLOATS)]).astype(dtype.numpy)
    numbers = (0, 1, 2, 7, -1, -2, -7, dtype.bits - 1, dtype.bits, dtype.least, dtype.least + 1, dtype.greatest)
    return np.array(list(map(dtype.wrap, numbers)), dtype.numpy)


def pairs(cases, dtype):
    return [cases.given(Shape(dtype, grid.shape), grid) for grid in np.meshgrid(edges(dtype), edges(dtype))]


def assert_agreement(cases, ulps=0):
    for node, ours, theirs in zip(cases.results, cases.by_executor(), cases.by_xla(), strict=True):
        wrong = differing(ours, theirs, ulps)
        operands = [cases.value(operand)[wrong][:4] for operand in node.operands] if wrong.any() else []
        assert not wrong.any(), (node, node.attrs, operands, ours[wrong][:4], theirs[wrong][:4])


@pytest.mark.parametrize("dtype", [s8, u8, s32, u64, s64], ids=str)
def test_integer_ops(dtype):
    cases = Cases()
    x, y = pairs(cases, dtype)
    for op in ("multiply", "divide", "remainder", "shift-left", "shift-right-arithmetic", "shift-right-logical"):
        cases.add(make(op, x, y))
    for op in ("negate", "popcnt", "count-leading-zeros", *(("abs", "sign") if dtype.is_signed else ())):
        cases.add(make(op, x))
    assert_agreement(cases)


@pytest.mark.parametrize("dtype", [f16, f32, f64], ids=str)
def test_float_ops(dtype):
    cases = Cases()
    x, y = pairs(cases, dtype)
    for op in ("minimum", "maximum", "remainder"):
        cases.add(make(op, x, y))
    for op in ("sign", "round-nearest-afz", "round-nearest-even", "ceil"):
        cases.add(make(op, x))
    cases.add(make("compare", x, y, direction="LT", total_order=True))
    for exponent_bits, mantissa_bits in ((5, 10), (8, 7), (4, 3), (2, 1), (1, 2)):
        cases.add(make("reduce-precision", x, exponent_bits=exponent_bits, mantissa_bits=mantissa_bits))
    assert_agreement(cases)


@pytest.mark.parametrize("source", [f32, f64, bf16, s64, u32], ids=str)
def test_conversions(source):
    cases = Cases()
    x = cases.given(Shape(source, edges(source).shape), edges(source))
    for target in (pred, s8, u8, s32, u32, s64, u64, f16, f32, c64, named("f8e4m3fn"), named("f8e5m2"), named("s4")):
        cases.add(make("convert", x, dtype=target))
    assert_agreement(cases)


def test_complex_ops_on_finite_values():
    cases, parts = Cases(), np.random.default_rng(0).uniform(-2, 2, (2, 32, 2)).astype(np.float32)
    x, y = (cases.given(Shape(c64, (32,)), part.view(np.complex64)[:, 0]) for part in parts)
    for op in ("multiply", "divide", "power", "atan2", "maximum"):
        cases.add(make(op, x, y))
    for op in ("abs", "sign", "sqrt", "rsqrt", "exponential-minus-one", "log-plus-one", "logistic", "tan", "tanh"):
        cases.add(make(op, x))
    assert_agreement(cases, ulps=64)
