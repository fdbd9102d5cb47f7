"""Results that XLA leaves open or gets wrong, and the paths that only larger tensors take."""

import itertools
import math
from fractions import Fraction

import numpy as np
import pytest
from rewright.ir.dtypes import bf16, c64, f32, named, of_numpy, s32, u8
from rewright.ir.errors import ShapeError, UnsupportedError
from rewright.ir.executor import apply_elementwise, evaluate_nodes
from rewright.ir.executor.limits import MAX_SCALAR_CALLS
from rewright.ir.graph import Attrs, Computation
from rewright.ir.ops import Elements, binary_computation, constant, declare, make, parameter
from rewright.ir.ops.contractions import ConvolutionDims
from rewright.ir.ops.reductions import Window
from rewright.ir.shapes import Layout, Shape, TupleShape
from rewright.ir.symbolic.evaluate import evaluate
from support.three_ways import differing

RNG = np.random.default_rng(0)
BY_ELEMENT = {"window_dims": (), "collapsed_dims": (0,), "index_map": (0,), "index_vector_dim": 1}


def run(node):
    return evaluate_nodes([node], {})[node]


def both_ways(node):
    """The executor's result, once the index function has agreed with it."""
    result = run(node)
    elements = [evaluate(Elements()(node, index)) for index in np.ndindex(result.shape)]
    assert not differing(np.array(elements, result.dtype).reshape(result.shape), result).any()
    return result.tolist()


def digits(dtype=s32):
    """A reducer that shows the order of its terms."""
    total, digit = (parameter(number, Shape(dtype)) for number in range(2))
    return Computation((total, digit), make("add", make("multiply", total, constant(10, dtype)), digit))


@pytest.mark.parametrize(
    "value", [np.float64(1 + 2**-8 + 2**-40), np.int32(2**30 + 2**22 + 1), np.int64(-(2**62 + 2**54 + 1))], ids=repr
)
def test_a_conversion_rounds_once(value):
    exact, spacing = Fraction(value.item()), Fraction(2) ** (math.frexp(value)[1] - 8)
    assert float(apply_elementwise("convert", bf16, [value])) == round(exact / spacing) * spacing


def test_integer_powers_use_the_whole_exponent():
    bases, exponents = np.int32([3, 2, -1, 1, 2, 0, 0]), np.int32([64, 64, -3, -3, -1, -1, 0])
    assert apply_elementwise("power", s32, [bases, exponents]).tolist() == [s32.wrap(3**64), 0, -1, 1, 0, 0, 1]
    assert apply_elementwise("power", u8, [np.uint8(7), np.uint8(196)]) == pow(7, 196, 256)


@pytest.mark.parametrize(
    ("op", "operands", "expected"),
    [
        ("add", (7, 1), -8),
        ("divide", (-8, -1), -8),
        ("divide", (3, 0), -1),
        ("shift-left", (1, 4), 0),
        ("shift-right-logical", (-1, 1), 7),
        ("shift-right-arithmetic", (-8, 5), -1),
        ("popcnt", (-1,), 4),
        ("count-leading-zeros", (1,), 3),
    ],
)
def test_narrow_integers_have_their_own_width(op, operands, expected):
    s4 = named("s4")
    assert int(apply_elementwise(op, s4, [np.array(operand, s4.numpy) for operand in operands])) == expected


@pytest.mark.parametrize("op", ["asin", "acos", "sinh", "cosh", "asinh", "acosh", "atanh"])
def test_functions_that_xla_cannot_run(op):
    x = np.float32(1.5 if op == "acosh" else 0.5)
    assert apply_elementwise(op, f32, [x]) == np.float32(getattr(math, op)(x))


def test_an_approximation_does_not_depend_on_strides():
    x = RNG.uniform(0.1, 9, 70_000)
    assert (apply_elementwise("exponential", of_numpy(x.dtype), [x]) == np.exp(x)).all()
    for op, arrays in (("exponential", [x]), ("power", [x, np.broadcast_to(0.5, x.shape)])):
        backwards = apply_elementwise(op, of_numpy(x.dtype), [array[::-1] for array in arrays])
        assert (backwards[::-1] == apply_elementwise(op, of_numpy(x.dtype), list(map(np.array, arrays)))).all()


def test_constants_keep_which_nan_they_are():
    patterns = [0x7FC00000, -0x400000, 0x7FC00001]
    assert both_ways(make("bitcast-convert", constant(np.int32(patterns).view(np.float32)), dtype=s32)) == patterns


def test_a_bitcast_reads_memory_under_both_layouts():
    by_columns = make("copy", constant([[1, 2, 3], [4, 5, 6]], s32), layout=Layout((1, 0)))
    assert both_ways(make("bitcast", by_columns, dims=(6,), dtype=s32)) == [1, 4, 2, 5, 3, 6]
    assert both_ways(make("bitcast", by_columns, dims=(3, 2), dtype=s32, layout=Layout((1, 0))))[0] == [1, 5]


def test_a_bitcast_sees_tiles_but_not_memory_spaces():
    def flattened_from(details):
        stored = make("copy", constant([[1, 2], [3, 4]], s32), layout=Layout((1, 0), details))
        return make("bitcast", stored, dims=(4,), dtype=s32)

    assert both_ways(flattened_from("S(1)")) == [1, 3, 2, 4]
    with pytest.raises(UnsupportedError, match="tiled"):
        run(flattened_from("T(1,2)S(1)"))


def test_any_reducer_folds_in_row_major_order():
    x, nine = constant([[1, 2], [3, 4]], s32), constant(9, s32)
    assert both_ways(make("reduce", x, nine, dimensions=(1, 0), reducer=digits())) == 91234
    window = Window((2, 3), (1, 1), (0, 1), (0, 0), (1, 1), (1, 1))
    assert both_ways(make("reduce-window", x, nine, window=window, reducer=digits())) == [[91234]]
    indices, updates = constant([1, 0, 1, 2, 1], s32), constant([1, 2, 3, 4, 5], s32)
    assert both_ways(make("scatter", constant([9, 9], s32), indices, updates, reducer=digits(), **BY_ELEMENT)) == [
        92,
        9135,
    ]


def test_a_scalar_broadcast_does_not_stop_a_computation_running_on_arrays():
    scalar = parameter(0, Shape(s32))
    same = make(
        "bitcast", make("broadcast", make("reshape", scalar, dims=()), dims=(), dimensions=()), dims=(), dtype=s32
    )
    x = np.arange(2 * MAX_SCALAR_CALLS, dtype=np.int32)
    assert (run(make("map", constant(x), body=Computation((scalar,), same))) == x).all()


def test_a_reducer_may_use_tensors_inside():
    a, b = digits().parameters
    pair = make("concatenate", *[make("reshape", scalar, dims=(1,)) for scalar in (a, b)], dimension=0)
    root = make("reduce", pair, constant(0, s32), dimensions=(0,), reducer=digits())
    x = constant([[1, 2], [3, 4]], s32)
    assert both_ways(make("reduce", x, constant(9, s32), dimensions=(0,), reducer=Computation((a, b), root))) == [
        913,
        924,
    ]


@pytest.mark.parametrize("dtype", [f32, bf16], ids=str)
@pytest.mark.parametrize(("op", "init"), [("add", -0.0), ("maximum", -math.inf), ("minimum", math.inf)])
def test_long_reductions_keep_special_values(op, init, dtype):
    x = np.zeros((5, 37))
    x[0], x[1, 1:], x[2, 5], x[3, 36], x[4] = -0.0, -0.0, math.nan, -0.0, RNG.integers(-3, 4, 37)
    reducer = binary_computation(op, dtype)
    for rows in (x, x[2::2]):  # with and without -0, which takes another path
        both_ways(make("reduce", constant(rows, dtype), constant(init, dtype), dimensions=(1,), reducer=reducer))


def test_a_dot_starts_from_positive_zero():
    for terms in (1, 3, 40):
        x, y = constant(np.full(terms, -0.0), f32), constant(np.ones(terms), f32)
        assert str(both_ways(make("dot", x, y, dtype=f32, lhs_contracting=(0,), rhs_contracting=(0,)))) == "0.0"


def test_a_long_complex_dot_keeps_an_infinity():
    x, y = constant(np.full((2, 40), 1 + 1j), c64), constant(np.full((40, 2), complex(2, math.inf)), c64)
    product = make("dot", x, y, dtype=c64, lhs_contracting=(1,), rhs_contracting=(0,))
    assert both_ways(product) == [[complex(-math.inf, math.inf)] * 2] * 2


def test_a_narrower_dot_is_rounded_last():
    x, y = constant([257, -256], f32), constant([1, 1], f32)
    assert both_ways(make("dot", x, y, dtype=bf16, lhs_contracting=(0,), rhs_contracting=(0,))) == 1


def test_a_convolution_skips_its_padding():
    x, w = constant([[[1, 2]]], f32), constant([[[math.inf, 1]]], f32)
    attrs = {"labels": ConvolutionDims(*[(0, 1, 2)] * 3), "window": Window((2,), *[(1,)] * 5), "reversal": (False,)}
    assert both_ways(make("convolution", x, w, dtype=f32, **attrs)) == [[[1, math.inf, math.inf]]]


def test_an_empty_collapsed_slice_gathers_zeros():
    assert both_ways(make("gather", constant([4, 5], s32), constant([1, 7], s32), sizes=(0,), **BY_ELEMENT)) == [0, 0]


@pytest.mark.parametrize("size", [0, 1, 7, 33, 100])
def test_a_sort_by_two_keys_is_stable(size):
    a, b, c, d, *_ = scalars = tuple(parameter(number, Shape(s32)) for number in range(6))
    compare = [make("compare", *pair, direction=way) for *pair, way in ((a, b, "EQ"), (c, d, "LT"), (a, b, "LT"))]
    first, second = RNG.integers(0, 3, (2, size))
    operands = [constant(column, s32) for column in (first, second, np.arange(size))]
    result = run(make("sort", *operands, dimension=0, comparator=Computation(scalars, make("select", *compare))))
    assert result[2].tolist() == np.lexsort([second, first]).tolist()


def test_a_sort_loses_nothing_under_a_comparator_that_is_no_order():
    x = np.float32([3, math.nan, 1, 2, math.nan, 0])
    result = run(make("sort", constant(x), dimension=0, comparator=binary_computation("compare", f32, direction="LT")))
    np.testing.assert_array_equal(np.sort(result), np.sort(x))


def test_select_and_scatter_takes_the_first_of_equals():
    x, source = constant([[1, 3], [3, 1]], s32), constant([[5]], s32)
    attrs = {"select": binary_computation("compare", s32, direction="GE"), "reducer": binary_computation("add", s32)}
    window = Window((2, 2), (1, 1), (0, 0), (0, 0), (1, 1), (1, 1))
    result = run(make("select-and-scatter", x, source, constant(0, s32), window=window, **attrs))
    assert result.tolist() == [[0, 5], [0, 0]]


def opaque(op, shape, *arrays, **attrs):
    return run(declare(op, tuple(map(constant, arrays)), Attrs(attrs), shape))


def _complex(*dims):
    return (RNG.normal(size=dims) + 1j * RNG.normal(size=dims)).astype(np.complex64)


def test_triangular_solve_solves():
    a, b = _complex(2, 3, 3) + np.eye(3, dtype=np.float32) * 4, _complex(2, 3, 3)
    for left, lower, unit, form in itertools.product(*[(True, False)] * 3, ("NO_TRANSPOSE", "TRANSPOSE", "ADJOINT")):
        flags = {"left_side": left, "lower": lower, "unit_diagonal": unit}
        texts = {name: str(flag).lower() for name, flag in flags.items()}
        x = opaque("triangular-solve", Shape(c64, b.shape), a, b, transpose_a=form, **texts)
        used = np.where(np.eye(3) * unit, 1, np.tril(a) if lower else np.triu(a))
        used = {"NO_TRANSPOSE": used, "TRANSPOSE": used.mT, "ADJOINT": used.mT.conj()}[form]
        np.testing.assert_allclose(used @ x if left else x @ used, b, atol=1e-4)


def test_cholesky_factors_or_gives_nan():
    root = _complex(3, 3)
    a = root @ root.mT.conj()
    lower = opaque("cholesky", Shape(c64, (2, 3, 3)), np.tril(np.stack([a, -a])), lower="true")
    np.testing.assert_allclose(lower[0], np.linalg.cholesky(a), atol=1e-4)
    assert np.isnan(lower[1]).all()
    np.testing.assert_allclose(opaque("cholesky", Shape(c64, (3, 3)), np.triu(a)), lower[0].mT.conj(), atol=1e-4)


def test_an_opaque_op_is_checked_as_it_runs():
    x, attrs = np.float32([1, 2, 3, 4]), {"fft_type": "RFFT", "fft_length": "{4}"}
    assert opaque("fft", Shape(c64, (3,)), x, **attrs).tolist() == [10, -2 + 2j, -2]
    with pytest.raises(ShapeError, match=r"cannot give c64\[4\]"):
        opaque("fft", Shape(c64, (4,)), x, **attrs)
    with pytest.raises(ShapeError, match="square"):
        opaque("cholesky", Shape(f32, (1, 4)), x[None])
    with pytest.raises(ShapeError, match="cannot give f32"):
        opaque("after-all", Shape(f32, (4,)))


def test_the_topk_call_follows_its_comparator():
    shape = TupleShape((Shape(f32, (2,)), Shape(s32, (2,))))
    for direction, positions in (("GT", [1, 3]), ("LT", [2, 0])):
        attrs = {"called_computations": (binary_computation("compare", f32, direction=direction),)}
        result = opaque("custom-call", shape, np.float32([2, 5, 1, 5]), custom_call_target='"TopK"', **attrs)
        assert result[1].tolist() == positions
