import itertools
import math

import numpy as np
import pytest
import z3
from rewright.ir.dtypes import bf16, c64, f16, f32, f64, pred, s8, s32, s64, u8, u64, variable
from rewright.ir.ops.sources import constant, parameter
from rewright.ir.shapes import Shape
from rewright.ir.symbolic.integers import below, equal, floor_div, floor_mod
from rewright.ir.symbolic.logic import negation
from rewright.ir.symbolic.term import BOOL, substitute, var
from rewright.ir.symbolic.values import Function, convert, from_int, identity, number, read, same, to_int, truth
from rewright.verify.settings import Budget, OutOfTimeError
from rewright.verify.smt import Solver
from rewright.verify.smt.lemmas import division_lemmas
from support.scalars import compare, holds, op, select

i, j, a, b = map(var, "ijab")
x, y, z = (var(name, f32) for name in "xyz")
m, n = var("m", s32), var("n", s32)
wide, amount = var("wide", u64), var("amount", u64)
c = var("c", c64)
whole, other = (var(name, variable("Whole", (s8, u8, s64))) for name in ("whole", "other"))
anyfloat = var("anyfloat", variable("Float", (f16, bf16, f64)))
table = constant(np.array([[1, 1, 5], [1, 1, 5]]), s32)
steps = constant(np.arange(5000) * 3, s32)
mask = constant(np.array([0, -np.inf]), f32)
long_mask = constant(np.array([-np.inf, *range(300)]), f32)
half, brain = var("half", f16), var("brain", bf16)
tensor = parameter(0, Shape(f32, (a,)))
monoid = Function("f", associative=True, commutative=True, has_identity=True)
plain = Function("add")
canonical = select(compare("NE", x, x), number(math.nan, f32), x)


def exp(value):
    return op("exponential", value)


def bits(value):
    return op("bitcast-convert", value, to=s32)


# Each row is a float model, the facts that are all needed, and what follows from them.
THEOREMS = {
    "digit": ("ieee", [j >= 0, j < b], equal(floor_div(i * b + j, b), i)),
    "position in range": ("ieee", [below(i, a), below(j, b)], below(i * b + j, a * b)),
    "nested strides": ("ieee", [(a > 0) & (b > 0)], equal(floor_div(floor_div(i, a), b), floor_div(i, a * b))),
    "adding a multiple": (
        "ieee",
        [equal(floor_mod(i * a, b), 0) & (b > 0)],
        equal(floor_mod(i * a + j, b), floor_mod(j, b)),
    ),
    "division by zero": ("ieee", [equal(b, 0)], equal(floor_div(i, b), 0) & equal(floor_mod(i, b), i)),
    "reads": ("ieee", [equal(i, j)], same(read(tensor, [i]), read(tensor, [j]))),
    "table": ("ieee", [below(i, 2), below(j, 2)], same(read(table, [i, j]), number(1, s32))),
    "progression": ("ieee", [below(i, 5000)], equal(to_int(read(steps, [i])), 3 * i)),
    "negated bound": (
        "ieee",
        [holds("NE", m, s32.least)],
        same(compare("LT", op("negate", m), 5), compare("GT", m, -5)),
    ),
    "nested remainder": ("ieee", [], same(op("remainder", op("remainder", m, n), n), op("remainder", m, n))),
    "shift for division": (
        "ieee",
        [holds("LT", amount, 64)],
        same(op("divide", wide, op("shift-left", 1, amount)), op("shift-right-logical", wide, amount)),
    ),
    "small iota": ("ieee", [below(i, to_int(n))], same(op("remainder", from_int(i, s32), n), from_int(i, s32))),
    "float iota": ("ieee", [below(i, j), j <= 256], holds("LT", from_int(i, bf16), from_int(j, bf16))),
    "any width": ("ieee", [holds("LT", whole, other)], holds("GT", op("add", whole, 1), whole)),
    "any float": ("ieee", [holds("EQ", anyfloat, anyfloat)], holds("GE", op("multiply", anyfloat, anyfloat), 0)),
    "adding zero": ("ieee", [holds("NE", x, 0)], same(op("add", x, 0), x)),
    "maximum": ("ieee", [holds("GT", x, y)], same(op("maximum", x, y), x)),
    "rounding": ("ieee", [holds("LT", op("abs", x), 1)], same(convert(x, s32), number(0, s32))),
    "total order": ("ieee", [holds("LT", x, y)], truth(compare("LT", x, y, total_order=True))),
    "zeros in order": (
        "ieee",
        [truth(compare("LT", anyfloat, 0.0, total_order=True)), holds("GE", anyfloat, 0)],
        same(anyfloat, number(-0.0, anyfloat.sort)),
    ),
    "bits of a number": ("ieee", [holds("EQ", x, x)], same(bits(canonical), bits(x))),
    "bits of equals": ("ieee", [same(x, y), holds("EQ", x, x)], same(bits(x), bits(y))),
    "complex parts": ("ieee", [], same(op("complex", op("real", c), op("imag", c)), c)),
    "monoid": (
        "ieee",
        [same(z, identity(monoid, f32))],
        same(op(monoid, op(monoid, x, z), y), op(monoid, y, x)),
    ),
    "cancelling": ("real", [holds("NE", y, 0)], same(op("multiply", op("divide", x, y), y), x)),
    "square of root": ("real", [holds("GE", x, 0)], same(op("multiply", op("sqrt", x), op("sqrt", x)), x)),
    "exp of log": ("real", [holds("GT", x, 0)], same(exp(op("log", x)), x)),
    "product of exps": ("real", [], same(op("multiply", exp(x), exp(y)), exp(op("add", x, y)))),
    "lowest": ("real", [same(y, number(-math.inf, f32))], same(op("maximum", x, y), x)),
    "masked": ("real", [equal(i, 1)], same(exp(op("add", read(mask, [i]), 2)), number(0, f32))),
}
FALSEHOODS = {
    "associativity": ("ieee", [], same(op("add", op("add", x, y), z), op("add", x, op("add", y, z)))),
    "a function's name": ("ieee", [], same(op(plain, x, y), op(plain, y, x))),
    "complex ties": ("ieee", [], same(op("maximum", c, op("negate", c)), op("maximum", op("negate", c), c))),
    "order of NaNs": ("ieee", [same(x, y)], truth(compare("EQ", x, y, total_order=True))),
    "one rank in two types": (
        "ieee",
        [holds("EQ", half, 1), holds("EQ", brain, 2**-7)],
        same(convert(half, s32), convert(brain, s32)),
    ),
    "a long table with an infinity": ("real", [], holds("GT", exp(read(long_mask, [i])), 0)),
    "a near constant": ("real", [], same(op("multiply", x, 2), op("multiply", x, 2.001))),
    "infinite facts": ("real", [same(x, number(math.inf, f32)), same(y, number(math.nan, f32))], False),
    "infinite tables": ("real", [equal(i, 1), holds("LT", read(mask, [i]), x)], False),
    "infinite difference": ("real", [same(x, number(math.inf, f32))], same(op("subtract", x, x), number(0, f32))),
    "a test for infinity": ("real", [], truth(op("is-finite", x))),
}


def prove(floats, facts, goal):
    return Solver(Budget.start(floats)).prove(facts, goal)


@pytest.mark.parametrize("name", THEOREMS)
def test_proves_a_theorem_only_from_all_its_facts(name):
    floats, facts, goal = THEOREMS[name]
    assert prove(floats, facts, goal)
    for dropped in range(len(facts)):
        assert not prove(floats, facts[:dropped] + facts[dropped + 1 :], goal)


@pytest.mark.parametrize("name", FALSEHOODS)
def test_does_not_prove_a_falsehood(name):
    assert not prove(*FALSEHOODS[name])


def transcript_of(name):
    floats, facts, goal = THEOREMS[name]
    solver = Solver(Budget.start(floats))
    solver.prove(facts, goal, name)
    [(question, text)] = solver.transcript
    assert question == name
    return text


@pytest.mark.parametrize("name", THEOREMS)
def test_cvc5_checks_the_transcript(name):
    cvc5 = pytest.importorskip("cvc5")
    solver = cvc5.Solver(cvc5.TermManager())
    solver.setOption("fp-exp", "true")
    solver.setOption("rlimit", "500000")
    parser = cvc5.InputParser(solver)
    parser.setStringInput(cvc5.InputLanguage.SMT_LIB_2_6, transcript_of(name), name)
    commands = itertools.takewhile(lambda command: not command.isNull(), iter(parser.nextCommand, None))
    assert "".join(command.invoke(solver, parser.getSymbolManager()) for command in commands) == "unsat\n"


def test_names_stay_names():
    solver = Solver(Budget.start())
    odd = [var(name) for name in ("x) (assert false", "x__assert_false", "|", "and", "7", "é")]
    assert not solver.prove([], equal(odd[0], odd[1]))
    assert solver.prove([name > 0 for name in odd], sum(odd) > 5)
    assert len(z3.parse_smt2_string(solver.transcript[0][1])) == len(odd) + 1


def test_says_why_it_failed():
    solver = Solver(Budget.start())
    assert not solver.prove([], i > 0)
    assert solver.last_answer == "sat"
    assert not solver.prove([i > 0, j > 0, a > 0], negation(equal(i * i * i + j * j * j, a * a * a)))
    assert solver.last_answer.startswith("unknown (")
    assert solver.transcript == []


def test_stops_at_the_deadline():
    with pytest.raises(OutOfTimeError):
        Solver(Budget.start(timeout=0)).prove([i > 271828], i > 0)


def test_a_long_chain_needs_no_recursion():
    term = x
    for _ in range(3000):
        term = op("cbrt", term)
    assert prove("ieee", [same(term, y)], same(op("cbrt", term), op("cbrt", y)))


def test_division_lemmas_are_true():
    lemmas = list(division_lemmas([floor_div(i, a * b)]))
    assert lemmas
    for lemma, values in itertools.product(lemmas, itertools.product(range(-9, 9), range(-1, 4), range(-1, 4))):
        assert substitute(lemma, dict(zip((i, a, b), values, strict=True))) is True


def test_a_model_finds_the_one_input_in_billions():
    model = Solver(Budget.start()).satisfy([holds("LT", op("abs", m), 0)], [m])
    assert model == {m: s32.least}
    assert model[m].dtype == np.int32


def test_a_model_has_values_of_every_sort():
    flag, choice = var("flag", BOOL), var("choice", pred)
    conditions = [flag, truth(choice), equal(i * 3, -6), negation(same(op("add", x, 0), x)), same(c, number(1j, c64))]
    model = Solver(Budget.start()).satisfy(conditions, [flag, choice, i, x, c, y])
    assert (model[flag], model[choice], model[i], model[c]) == (True, True, -2, 1j)
    assert model[x].tobytes() == np.float32(-0.0).tobytes()


def test_a_model_over_the_reals():
    conditions = [same(op("multiply", x, 4), number(1, f32)), same(y, number(-math.inf, f32))]
    assert Solver(Budget.start("real")).satisfy(conditions, [x, y]) == {x: 0.25, y: -math.inf}


def test_preferences_are_granted_in_order():
    wishes = [equal(i, 9), equal(i, 2), equal(i, 3), equal(j, 7), j < 0]
    assert Solver(Budget.start()).satisfy([i < 5], [i, j], prefer=wishes) == {i: 2, j: 7}


def test_a_model_does_not_depend_on_earlier_queries():
    solver, models = Solver(Budget.start()), []
    for size in range(6):
        models.append(
            solver.satisfy([i + 2 * j > a + 3, floor_mod(i + a, 3) > 0, below(j, b), i * a > 7], [i, j, a, b])
        )
        assert not solver.prove([a > size], equal(floor_mod(i * b, a), j))
    assert all(model == models[0] for model in models)


def test_no_model_of_a_contradiction():
    assert Solver(Budget.start()).satisfy([i < 0, i > 0], [i]) is None
