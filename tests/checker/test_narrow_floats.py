"""XLA's float normalisation puts conversions to f32 and back around every op, and the checker takes them off."""

import numpy as np
import pytest
from rewright.ir.dtypes import DTYPES, f32
from rewright.ir.executor import evaluate_nodes
from rewright.ir.floats import identical
from rewright.ir.ops import make, parameter
from rewright.ir.ops.elementwise import BINARY, UNARY
from rewright.ir.shapes import Shape
from rewright.verify.checker.rewrites.narrow_floats import narrowed
from support.checking import assert_only_the_right_one

FLOAT_OPS = [op for op, kinds in (UNARY | BINARY).items() if "float" in kinds and op != "complex"]


@pytest.mark.parametrize("name", ["bf16", "f16", "f8e5m2", "f8e4m3fn", "f8e4m3fnuz"])
def test_a_narrowed_op_gives_the_same_bits(name):
    dtype, rng = DTYPES[name], np.random.default_rng(0)
    inputs = [parameter(number, Shape(dtype, (20_000,))) for number in range(2)]
    values = {
        x: rng.integers(2**dtype.bits, size=20_000).astype(f"u{dtype.bits // 8}").view(dtype.numpy) for x in inputs
    }
    changed = 0
    for op in FLOAT_OPS:
        wide = make(op, *[make("convert", x, dtype=f32) for x in inputs[: 1 if op in UNARY else 2]])
        old = make("convert", wide, dtype=dtype)
        new = narrowed(old)
        results = evaluate_nodes([old, new], values)
        assert identical(results[old], results[new]).all(), op
        changed += new is not old
    assert changed > 30


def test_only_conversions_that_change_nothing_come_off():
    before = "x = bf16[4] parameter(0); y = bf16[4] parameter(1); r = bf16[4] reverse(x), dimensions={0}"
    before += "; s = bf16[4] add(r, y)"
    after = """x = bf16[4] parameter(0); y = bf16[4] parameter(1); a = f32[4] convert(x)
        b = f32[4] reverse(a), dimensions={0}; r = bf16[4] convert(b); c = f32[4] convert(r); d = f32[4] convert(y)
        e = f32[4] add(c, d); s = bf16[4] convert(e)"""
    assert_only_the_right_one(before, after, [("r = bf16", "r = f16"), ("add(c, d)", "add(a, d)")])
