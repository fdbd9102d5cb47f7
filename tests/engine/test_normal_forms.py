"""A normal form has the value of the term it came from, and terms that a compiler swaps share one."""

import itertools
import math
import random

import numpy as np
import pytest
from rewright.ir.dtypes import DTYPES, bf16, c64, f16, f32, f64, pred, s8, s32, s64, u8, u16, variable
from rewright.ir.ops.elementwise import BINARY, DIRECTIONS, UNARY
from rewright.ir.symbolic.evaluate import evaluate
from rewright.ir.symbolic.integers import floor_mod
from rewright.ir.symbolic.term import Term, subterms, var
from rewright.ir.symbolic.values import Function, convert, from_int, identity, number, same, to_int, truth
from rewright.verify.engine.scalars import from_ring_terms, normalize, ring_terms
from support.random_elements import COMMON, CONSTANTS, FLOAT_CONSTANTS, TYPES, random_term
from support.scalars import are_same, compare, normal, op, samples, select, values_of

x, y, z = (var(name, f32) for name in "xyz")
m, n, k = (var(name, s32) for name in "mnk")


@pytest.mark.parametrize("seed", range(4))
def test_ieee_normal_forms_keep_every_value(seed):
    rng, draws, changed = random.Random(seed), np.random.default_rng(seed), 0
    inputs = {var(f"{name}_{t}", t): draws.choice(samples(t, draws), 300) for t in TYPES for name in "xy"}
    for _ in range(600):
        types = [pred, *rng.sample(TYPES, rng.choice((1, 2, 3)))]
        term = random_term(rng, rng.choice(types), rng.choice((2, 3, 4)), types=types)
        result = normal(term)
        changed += result is not term
        assert result.sort is term.sort
        assert are_same(values_of(term, inputs), values_of(result, inputs)).all(), (term, result)
    assert changed > 200


@pytest.mark.parametrize("dtype", [dtype for dtype in DTYPES.values() if 1 < dtype.bits <= 8], ids=str)
def test_laws_hold_for_every_value_of_a_narrow_type(dtype):
    value = var("x", dtype)
    inputs = {value: np.arange(1 << dtype.bits, dtype=np.uint8).view(dtype.numpy)}
    unary, binary = ([name for name in table if dtype.kinds <= table[name]] for table in (UNARY, BINARY))
    inner = [value, *[op(name, value) for name in unary if name in ("negate", "not", "abs", "floor", "ceil")]]
    constants = [number(constant, dtype) for constant in (FLOAT_CONSTANTS if dtype.is_float else CONSTANTS)]
    pairs = [*itertools.product(inner, repeat=2), *[(value, c) for c in constants], *[(c, value) for c in constants]]
    terms = [op(name, a) for name in unary for a in inner]
    terms += [op(name, a, b) for name in binary if name != "complex" for a, b in pairs]
    terms += [compare(direction, a, b) for direction in DIRECTIONS for a, b in pairs]
    changed = {term: result for term in terms if (result := normal(term)) is not term}
    assert len(changed) > 50
    for term, result in changed.items():
        assert are_same(values_of(term, inputs), values_of(result, inputs)).all(), (term, result)


def test_real_normal_forms_keep_values_up_to_rounding():
    rng, draws, compared = random.Random(0), np.random.default_rng(0), 0
    names = (*COMMON[:8] * 2, "sqrt", "rsqrt", "log", "exponential", "power")
    inputs = {var(f"{name}_{t}", t): draws.uniform(-2, 3, 41).astype(t.numpy) for t in (f32, f64) for name in "xy"}
    for _ in range(1200):
        term = random_term(rng, f64, 3, names, (f32, f64), (1, -1, 2, 3, 0.5, -0.5, 0.1))
        before, after = np.broadcast_arrays(values_of(term, inputs), values_of(normal(term, "real"), inputs))
        defined = np.isfinite(before)
        for part in subterms([term]):
            defined = defined & (np.abs(values_of(part, inputs)) < 1e4)
        if defined.sum() > 10:
            compared += 1
            assert np.isclose(before[defined], after[defined], rtol=1e-3, atol=1e-3).mean() > 0.9, term
    assert compared > 500


def test_chains_of_converts_keep_every_value():
    draws = np.random.default_rng(0)
    for first, middle, last in itertools.product(TYPES, repeat=3):
        value = var("x", first)
        term, inputs = convert(convert(value, middle), last), {value: samples(first, draws)}
        if (result := normal(term)) is not term:
            assert are_same(values_of(term, inputs), values_of(result, inputs)).all(), term


def bitcast(values, dtype):
    """Each element that a bitcast of these elements gives."""
    old = values[0].sort
    if old is dtype:
        return values
    if old.bits > dtype.bits:
        return [op("bitcast-convert", v, to=dtype, piece=p) for v in values for p in range(old.bits // dtype.bits)]
    width = dtype.bits // old.bits
    return [op("bitcast-convert", *values[at : at + width], to=dtype) for at in range(0, len(values), width)]


def test_chains_of_bitcasts_keep_every_bit():
    draws = np.random.default_rng(0)
    for first, middle, last in itertools.product((u8, s8, u16, f16, f32, s32), repeat=3):
        values = [var(f"x{at}", first) for at in range(32 // first.bits)]
        inputs = {value: draws.choice(samples(first, draws), 20) for value in values}
        results = bitcast(bitcast(values, middle), last)
        for term in results:
            assert values_of(term, inputs).tobytes() == values_of(normal(term), inputs).tobytes()
        if first is last:
            assert [normal(term) for term in results] == values


@pytest.mark.parametrize("dtype", [s8, u8, bf16], ids=str)
def test_index_laws_need_the_index_to_fit(dtype):
    i = var("i")
    a, b = from_int(i, dtype), number(7, dtype)
    terms = [op(name, a, b) for name in ("add", "multiply", "minimum", "divide", "remainder")]
    terms += [compare(direction, a, b) for direction in DIRECTIONS] + [convert(a, t) for t in (s8, s32, f32, pred)]
    for term, value in itertools.product(terms, (-300, -129, -128, -9, 0, 7, 127, 128, 255, 256, 257, 1000)):
        result = normal(term, holds=lambda condition, at={i: value}: bool(evaluate(condition, at, None)))
        assert are_same(evaluate(term, {i: value}, None), evaluate(result, {i: value}, None)), (term, value)


def test_indices_that_fit_become_integers():
    i = var("i")
    term = to_int(op("remainder", op("add", from_int(i, s32), 1), 4))
    assert normal(term, holds=lambda condition: True) is floor_mod(i + 1, 4)
    assert normal(term).kind == "to_int"


narrow, p = var("narrow", bf16), var("p", pred)
ALIKE = {
    "ieee": [
        (op("multiply", x, 1), x),
        (op("subtract", x, 3), op("add", x, -3)),
        (op("subtract", x, 0), x),
        (op("divide", x, 8), op("multiply", x, 0.125)),
        (op("maximum", op("maximum", x, y), op("maximum", x, -math.inf)), op("maximum", y, x)),
        (compare("GT", x, y), compare("LT", y, x)),
        (compare("GE", m, n), op("not", compare("GT", n, m))),
        (op("subtract", op("add", m, n), m), n),
        (op("multiply", op("multiply", m, 3), op("multiply", n, 5)), op("multiply", op("multiply", n, m), 15)),
        (convert(op("add", convert(narrow, f32), 1), bf16), op("add", narrow, 1)),
        (convert(op("multiply", convert(m, s64), convert(n, s64)), s32), op("multiply", m, n)),
        (compare("NE", select(p, number(1, f32), number(0, f32)), 0), p),
        (truth(op("not", op("and", p, compare("EQ", m, m)))), truth(op("not", p))),
    ],
    "real": [
        (op("divide", x, 3), op("multiply", x, 1 / 3)),
        (op("multiply", op("multiply", x, 0.1), 0.7), op("multiply", x, np.float32(0.1) * np.float32(0.7))),
        (op("add", op("add", x, 0.1), 0.2), op("add", x, np.float32(0.1) + np.float32(0.2))),
        (op("divide", var("c", c64), 2 + 1j), op("multiply", var("c", c64), 0.4 - 0.2j)),
        (op("divide", x, op("sqrt", y)), op("multiply", x, op("rsqrt", y))),
        (op("divide", op("divide", x, y), z), op("divide", x, op("multiply", y, z))),
        (op("multiply", x, op("log", number(2, f32))), op("multiply", x, math.log(2))),
        (convert(op("tanh", op("add", convert(narrow, f32), 1)), bf16), op("tanh", op("add", narrow, 1))),
        (same(op("multiply", op("add", x, y), z), op("add", op("multiply", x, z), op("multiply", y, z))), True),
    ],
}
UNLIKE = {
    "ieee": [
        (op("add", x, 0), x),
        (op("divide", x, 3), op("multiply", x, 1 / 3)),
        (op("exponential", number(1, f32)), number(math.e, f32)),
        (op("multiply", var("c", c64), 1), var("c", c64)),
    ],
    "real": [
        (op("multiply", x, 2), op("multiply", x, np.nextafter(np.float32(2), np.float32(3)))),
        (convert(op("multiply", x, 2), bf16), convert(op("multiply", x, 2.001), bf16)),
        (op("multiply", op("multiply", x, 1e-30), 1e-30), number(0, f32)),
        (op("add", x, op("multiply", x, 1e-10)), x),
        (op("multiply", op("divide", x, y), y), x),
        (op("divide", 0, y), number(0, f32)),
        (op("divide", var("c", c64), 1e-45), op("multiply", var("c", c64), math.inf)),
        (op("subtract", op("add", x, math.inf), math.inf), x),
    ],
}


@pytest.mark.parametrize(("floats", "a", "b"), [(floats, *pair) for floats in ALIKE for pair in ALIKE[floats]], ids=str)
def test_these_share_a_normal_form(floats, a, b):
    assert normal(a, floats) is normal(b, floats)


@pytest.mark.parametrize(
    ("floats", "a", "b"), [(floats, *pair) for floats in UNLIKE for pair in UNLIKE[floats]], ids=str
)
def test_these_stay_apart(floats, a, b):
    assert normal(same(a, b), floats) is not True


def test_a_function_has_only_its_declared_laws():
    monoid = Function("f", associative=True, has_identity=True)
    assert normal(op(monoid, x, op(monoid, y, identity(monoid, f32)))) is op(monoid, x, y)
    assert normal(op(monoid, m, op(monoid, n, k))) is normal(op(monoid, op(monoid, m, n), k))
    right, left = op(monoid, x, op(monoid, y, z)), op(monoid, op(monoid, x, y), z)
    assert normal(right, "real") is normal(left, "real")
    assert normal(right) is not normal(left)  # it may be a float sum
    assert normal(op(monoid, x, y)) is not normal(op(monoid, y, x))


def test_a_type_variable_is_a_ring_only_if_every_member_is():
    numbers, with_pred = variable("T", (s8, f32)), variable("T", (s8, pred))
    assert ring_terms(var("x", numbers), "real") is not None
    assert ring_terms(var("x", numbers), "ieee") is None
    assert ring_terms(var("x", with_pred), "real") is None


def test_ring_terms_distribute_and_rebuild():
    term = normal(op("multiply", op("add", m, 2), op("subtract", m, 2)))
    assert ring_terms(term, "ieee") == [(1, (m, m)), (-4, ())]
    assert from_ring_terms(ring_terms(term, "ieee"), s32) is normal(op("subtract", op("multiply", m, m), 4))
    quotient = normal(op("divide", op("multiply", x, 3), y), "real")
    assert from_ring_terms(ring_terms(quotient, "real"), f32) is quotient


def test_a_deep_program_keeps_its_size():
    term = m
    for step in range(500):
        term = normalize(op("add", normalize(op("multiply", term, term), "ieee"), var(f"v{step}", s32)), "ieee")
    assert isinstance(term, Term)
    assert len(list(subterms([term]))) <= 3 * 500 + 1
    assert ring_terms(term, "ieee") is None
