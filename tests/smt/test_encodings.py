"""Every encoding of every op agrees with the executor, so that no law given to Z3 is false."""

import itertools
import math

import numpy as np
import pytest
from rewright.ir.dtypes import bf16, c64, f16, f32, f64, pred, s4, s8, s32, s64, u8, u16, u32, u64, variable
from rewright.ir.ops.elementwise import BINARY, DIRECTIONS, UNARY
from rewright.ir.symbolic.integers import equal, floor_div, floor_mod
from rewright.ir.symbolic.logic import both, negation
from rewright.ir.symbolic.term import substitute, var
from rewright.ir.symbolic.values import convert, from_int, number, same, to_int, truth
from rewright.verify.settings import Budget
from rewright.verify.smt import ladder
from rewright.verify.smt.backend import check
from rewright.verify.smt.encoder import Encoder, Encoding
from rewright.verify.smt.query import Query
from rewright.verify.smt.theories.float_laws import PAIR_LAWS, SPECIAL_VALUES
from support.scalars import are_same, compare, op, samples, values_of

INTEGER_ENCODINGS = [Encoding(name, "opaque") for name in ("wrapped", "bit laws", "bits")]
FLOAT_ENCODINGS = [Encoding("wrapped", "ranks"), Encoding("bits", "ieee laws"), Encoding("bits", "ieee")]
REAL = Encoding("wrapped", "real")


def solve(conditions, encoding):
    script = Encoder(Query(conditions), encoding).script
    strategy = ladder.strategies(script)[-1]
    return check(script.text(), strategy, Budget.start()), script.is_exact


def terms_on(dtype):
    x, y = var("x", dtype), var("y", dtype)
    terms = [op(name, x) for name, kinds in UNARY.items() if dtype.kinds <= kinds]
    terms += [op(name, x, y) for name, kinds in BINARY.items() if dtype.kinds <= kinds and name != "complex"]
    return terms + [compare(direction, x, y) for direction in DIRECTIONS]


def cases(term, count, keep=lambda *values: True):
    """The term on constants, each time with the executor's result."""
    variables, rng = sorted(term.free, key=str), np.random.default_rng(0)
    grid = [row for row in itertools.product(*[samples(v.sort, rng) for v in variables]) if keep(*row)]
    rows = [grid[k] for k in rng.permutation(len(grid))[:count]]
    columns = [np.array(column) for column in zip(*rows, strict=True)]
    results = values_of(term, dict(zip(variables, columns, strict=True)))
    for row, result in zip(rows, results, strict=True):
        yield substitute(term, {v: number(value, v.sort) for v, value in zip(variables, row, strict=True)}), result


def assert_agrees(term, encodings, count):
    """The executor's results are possible, and where the encoding claims to be exact, the only ones."""
    agreement = both(*[same(case, number(result, term.sort)) for case, result in cases(term, count)])
    for encoding in encodings:
        status, is_exact = solve([agreement], encoding)
        assert status == "sat", (term, encoding)
        if is_exact:
            assert solve([negation(agreement)], encoding)[0] == "unsat", (term, encoding)


@pytest.mark.parametrize("dtype", [pred, s4, s8, u8, s64, u32], ids=str)
def test_integer_ops(dtype):
    for term in terms_on(dtype):
        assert_agrees(term, INTEGER_ENCODINGS, count=24 if dtype.bits <= 8 else 8)


@pytest.mark.parametrize(("base", "dtype"), [(2, s8), (2, u8), (-1, s8)], ids=str)
def test_powers_of_a_constant(base, dtype):
    assert_agrees(op("power", number(base, dtype), var("y", dtype)), INTEGER_ENCODINGS, count=24)


@pytest.mark.parametrize("name", PAIR_LAWS)
def test_the_laws_that_relate_two_uses_of_a_float_op(name):
    sizes = np.array([0, 6e-8, 0.1, 1, 3, 65504, np.inf], np.float16)
    values = np.array([*sizes, *-sizes, np.nan], np.float16)
    operands = [var(letter, f16) for letter in ("x" if name in UNARY else "xy")]
    term, rng = op(name, *operands), np.random.default_rng(0)
    for _ in range(40):
        a, b = rng.choice(values, (2, len(operands)))
        rows = np.array([a, -a, -a[::-1], b])
        results = values_of(term, dict(zip(operands, rows.T, strict=True)))
        uses = [op(name, *[number(value, f16) for value in row]) for row in rows]
        agreement = [same(use, number(result, f16)) for use, result in zip(uses, results, strict=True)]
        assert solve(agreement, FLOAT_ENCODINGS[0])[0] == "sat", rows


@pytest.mark.parametrize("dtype", [f16, bf16, f32, f64], ids=str)
def test_float_ops(dtype):
    for term in terms_on(dtype):
        assert_agrees(term, FLOAT_ENCODINGS[:1], count=40)
        assert_agrees(term, FLOAT_ENCODINGS[1:], count=12 if dtype is f16 else 3)


@pytest.mark.parametrize(
    ("name", "constant"),
    [*(("power", y) for y in (2, -1, 0.5, 3, -4, 1.5)), *(("remainder", y) for y in (1, -4, 0.25, 3, math.inf))],
)
def test_float_ops_with_a_constant_second_operand(name, constant):
    assert_agrees(op(name, var("x", f16), number(constant, f16)), FLOAT_ENCODINGS[::2], count=24)


@pytest.mark.parametrize("name", SPECIAL_VALUES)
def test_special_values_are_the_executors(name):
    x, (operands, results) = var("x", f32), np.array(SPECIAL_VALUES[name], np.float32).T
    assert are_same(values_of(op(name, x), {x: operands}), results).all()


def test_complex_ops():
    for term in terms_on(c64):
        assert_agrees(term, FLOAT_ENCODINGS[::2], count=3)


@pytest.mark.parametrize("source", [pred, s8, u16, s64, u64, f16, bf16, f32, f64], ids=str)
def test_converts(source):
    for target in (pred, s8, u8, s32, u64, f16, bf16, f32, f64, c64):
        if target is not source:
            assert_agrees(convert(var("x", source), target), FLOAT_ENCODINGS[::2], count=16)


@pytest.mark.parametrize(("exponent_bits", "mantissa_bits"), [(5, 10), (8, 7), (4, 3), (2, 1), (8, 23), (1, 0)])
def test_reduce_precision(exponent_bits, mantissa_bits):
    term = op("reduce-precision", var("x", f32), exponent_bits=exponent_bits, mantissa_bits=mantissa_bits)
    assert_agrees(term, FLOAT_ENCODINGS[2:], count=40)


def test_ops_that_see_bits():
    x, y, low, high = var("x", f32), var("y", f32), var("low", u16), var("high", u16)
    terms = [op("bitcast-convert", x, to=s32), op("bitcast-convert", x, to=bf16, piece=1)]
    terms += [op("bitcast-convert", low, high, to=f32), op("bitcast-convert", var("n", s32), to=u32)]
    for term in terms + [compare(direction, x, y, total_order=True) for direction in DIRECTIONS]:
        pairs = list(cases(term, 12, keep=lambda *values: not np.isnan(values).any()))
        agreement = both(*[same(case, number(result, term.sort)) for case, result in pairs])
        assert solve([agreement], FLOAT_ENCODINGS[0])[0] == "sat", term
        assert solve([negation(agreement)], FLOAT_ENCODINGS[2])[0] == "unsat", term


@pytest.mark.parametrize("dtype", [s8, u8, s64], ids=str)
def test_indices_wrap(dtype):
    i = var("i")
    for value, encoding in itertools.product((-129, -1, 0, 127, 300, 1 << 63), INTEGER_ENCODINGS):
        wrong = negation(equal(to_int(from_int(i, dtype)), dtype.wrap(value)))
        assert solve([equal(i, value), wrong], encoding)[0] == "unsat"


@pytest.mark.parametrize(("members", "encoding"), [((s4, s8, u8), REAL), ((f16, f32), FLOAT_ENCODINGS[0])], ids=str)
def test_a_type_variable_allows_what_each_member_does(members, encoding):
    either = variable("T", members)
    for term in itertools.chain(*map(terms_on, members)):
        conditions = []
        for case, result in cases(term, 6):
            args = [number(values_of(arg, {})[()], either) for arg in case.args]
            general = op(case.data.op, *args, **dict(case.data.attrs))
            conditions.append(same(general, number(result, general.sort)))
        assert solve(conditions, encoding)[0] == "sat", term


def test_real_ops_are_close_to_the_executors():
    def is_moderate(*values):
        return all(value == 0 or 0.1 < abs(value) < 4 for value in values)

    for term in terms_on(f64):
        for_each_pair = [(case, result) for case, result in cases(term, 8, is_moderate) if math.isfinite(result)]
        for pairs in zip(for_each_pair[::2], for_each_pair[1::2], strict=False):
            bounds = [close_to(case, result) for case, result in pairs]
            assert solve(bounds, REAL)[0] != "unsat", pairs


def close_to(term, value):
    if term.sort is pred:
        return same(term, number(value, pred))
    slack = 1e-9 * (1 + abs(value))
    return both(truth(compare("GE", term, value - slack)), truth(compare("LE", term, value + slack)))


def test_real_ops_on_infinities_and_nan():
    def is_special(*values):
        return not np.isfinite(values).all() and all(not np.isfinite(v) or v in (1, -2) for v in values)

    for term in terms_on(f64):
        for case, result in cases(term, 12, is_special):
            assert solve([same(case, number(result, term.sort))], REAL)[0] != "unsat", case


@pytest.mark.parametrize("products", ["laws", "exact"])
def test_laws_of_products_and_division_allow_the_true_values(products):
    i, j, n = variables = [var(name) for name in "ijn"]
    terms = [divide(a, n) for divide in (floor_div, floor_mod) for a in (i, j, i + j)] + [i * n, j * n, i * j * n]
    for values in itertools.product((-3, 0, 1, 5), (-1, 2, 4), (-2, 0, 1, 3)):
        point = dict(zip(variables, values, strict=True))
        conditions = [equal(term, substitute(term, point)) for term in (*variables, *terms)]
        assert solve(conditions, Encoding("opaque", "opaque", products))[0] == "sat", point
