"""XLA uses a reduction's initial value any number of times, so only an identity gives one result."""

import numpy as np
import pytest
from rewright.ir.dtypes import DTYPES, f32, s32
from rewright.ir.executor import apply_elementwise
from rewright.ir.graph import Computation
from rewright.ir.ops import binary_computation, constant, make, parameter
from rewright.ir.ops.monoids import identities, open_initial_values
from rewright.ir.shapes import Shape


@pytest.mark.parametrize("dtype", [d for d in DTYPES.values() if d.bits and not d.is_only_positive], ids=str)
def test_an_identity_changes_no_number(dtype):
    numbers = np.array([0, 1, -1, 3, -100, 100]).astype(dtype.numpy)
    numbers = numbers[numbers == numbers]
    for op, identity in identities(dtype).items():
        assert (apply_elementwise(op, dtype, [numbers, np.array(identity).astype(dtype.numpy)]) == numbers).all(), op


@pytest.mark.parametrize(
    ("op", "init", "is_open"),
    [
        ("add", constant(0.0, f32), False),
        ("add", constant(-0.0, f32), False),
        ("maximum", constant(-np.inf, f32), False),
        ("and", constant(-1, s32), False),
        ("add", constant(5, s32), True),
        ("maximum", constant(0, s32), True),
        ("add", parameter(1, Shape(f32)), True),
    ],
)
def test_any_other_initial_value_is_open(op, init, is_open):
    dtype = init.array.dtype
    node = make(
        "reduce", parameter(0, Shape(dtype, (4,))), init, dimensions=(0,), reducer=binary_computation(op, dtype)
    )
    assert open_initial_values(node) == ([(op, init)] if is_open else [])


def test_each_result_of_a_reduction_has_its_own_initial_value():
    a, b, c, d = scalars = tuple(parameter(number, Shape(s32)) for number in range(4))
    reducer = Computation(scalars, make("tuple", make("add", a, c), make("maximum", b, d)))
    x, zero = parameter(0, Shape(s32, (4,))), constant(0, s32)
    node = make("reduce", x, x, zero, zero, dimensions=(0,), reducer=reducer)
    assert open_initial_values(node) == [("maximum", zero)]
