"""What each float model excuses, and what it does not."""

import numpy as np
import pytest
from rewright.verify.refuter import compare_on, find_counterexample
from rewright.verify.settings import Budget
from support.pairs import module, pair, refute, splat

X = "x = f32[8] parameter(0)"
XYZ = f"{X}; y = f32[8] parameter(1); z = f32[8] parameter(2)"
ZERO = "zero = f32[] constant(0)"


def total(name, operand, reducer="add_f32"):
    return f"{name} = f32[] reduce({operand}, zero), dimensions={{0}}, to_apply={reducer}"


def halves(operand):
    return f"l = f32[4] slice({operand}), slice={{[0:4]}}; h = f32[4] slice({operand}), slice={{[4:8]}}"


REVERSED = "v = f32[8] reverse(x), dimensions={0}"
ONLY_ORDER = {
    "reversed sum": (f"{X}; {ZERO}", total("r", "x"), f"{REVERSED}; {total('r', 'v')}"),
    "split sum": (
        f"{X}; {ZERO}",
        total("r", "x"),
        f"{halves('x')}; {total('a', 'l')}; {total('b', 'h')}; r = f32[] add(a, b)",
    ),
    "a test on a sum": (
        f"{X}; {ZERO}; {total('a', 'x')}",
        "r = pred[] compare(a, a), direction=GE",
        f"{REVERSED}; {total('b', 'v')}; r = pred[] compare(a, b), direction=GE",
    ),
    "a sum rounded to bf16": (
        f"{X}; {ZERO}",
        f"{total('a', 'x')}; r = bf16[] convert(a)",
        f"{REVERSED}; {total('a', 'v')}; r = bf16[] convert(a)",
    ),
    "a table summed in another order": (
        f"{ZERO}; t = f32[3] constant({{1e8, 1, -1e8}})",
        total("r", "t"),
        "r = f32[] constant(1)",
    ),
    "a constant folded by another library": (
        "c = f32[] constant(1)",
        "r = f32[] exponential(c)",
        "r = f32[] constant(2.718282)",
    ),
}
ONLY_ROUNDING = {
    "reassociation": (
        XYZ,
        "a = f32[8] add(x, y); r = f32[8] add(a, z)",
        "a = f32[8] add(y, z); r = f32[8] add(x, a)",
    ),
    "a rounded reciprocal, then a floor": (
        f"{X}; {splat('c', 'f32[8]', 41)}; {splat('k', 'f32[8]', 1 / 41)}",
        "q = f32[8] divide(x, c); r = f32[8] floor(q)",
        "q = f32[8] multiply(x, k); r = f32[8] floor(q)",
    ),
    "an equality that holds over the reals": (
        XYZ,
        "a = f32[8] add(x, y); b = f32[8] subtract(a, y); r = pred[8] compare(b, x), direction=EQ",
        splat("r", "pred[8]", "true"),
    ),
    "a constant that absorbed another": (
        f"{X}; {splat('c', 'f32[8]', 1)}; {splat('e', 'f32[8]', 1e-10)}",
        "a = f32[8] add(x, c); r = f32[8] add(a, e)",
        "r = f32[8] add(x, c)",
    ),
    "overflow that ends finite": (
        f"{X}; {splat('one', 'f32[8]', 1)}",
        "s = f32[8] multiply(x, x); i = f32[8] divide(one, s); a = f32[8] multiply(i, x); r = f32[8] multiply(a, x)",
        "r = f32[8] copy(one)",
    ),
    "underflow": (
        f"{X}; {splat('o', 'f32[8]', 0)}",
        "e = f32[8] exponential(x); r = pred[8] compare(e, o), direction=GT",
        splat("r", "pred[8]", "true"),
    ),
    "the sign of a zero": (
        f"{X}; {splat('o', 'f32[8]', 0)}; {splat('m', 'f32[8]', -1)}",
        "p = f32[8] multiply(x, o); r = f32[8] atan2(p, m)",
        "r = f32[8] atan2(o, m)",
    ),
    "a divisor that is zero only by rounding": (
        f"{X}; {splat('one', 'f32[8]', 1)}; e = f32[8] exponential(x)",
        "r = f32[8] copy(one)",
        "a = f32[8] add(e, one); b = f32[8] subtract(a, one); r = f32[8] divide(e, b)",
    ),
    "a root of what is negative only by rounding": (
        f"{XYZ}; s = f32[8] multiply(x, x)",
        "r = f32[8] abs(x)",
        "a = f32[8] add(s, y); b = f32[8] subtract(a, y); c = f32[8] add(b, z);"
        "d = f32[8] subtract(c, z); r = f32[8] sqrt(d)",
    ),
    "an underflow that an addition hides": (
        f"{X}; {splat('one', 'f32[8]', 1)}; e = f32[8] exponential(x)",
        "a = f32[8] add(e, one); r = pred[8] compare(a, one), direction=GT",
        splat("r", "pred[8]", "true"),
    ),
    "a trip through bf16": (X, "n = bf16[8] convert(x); r = f32[8] convert(n)", "r = f32[8] copy(x)"),
}
REAL_DIFFERENCES = {
    "a tie": (XYZ, *[f"a = f32[8] add(x, y); r = pred[8] compare(a, z), direction={d}" for d in ("LT", "LE")]),
    "a small constant": (X, *[f"{splat('e', 'f32[8]', e)}; r = f32[8] add(x, e)" for e in (1e-5, 1e-6)]),
    "a dropped term": (f"{X}; {ZERO}", total("r", "x"), f"v = f32[7] slice(x), slice={{[0:7]}}; {total('r', 'v')}"),
    "another reducer": (f"{X}; {ZERO}", total("r", "x"), total("r", "x", "subtract_f32")),
    "a long sum in bf16": (
        "x = bf16[4,512] parameter(0); w = bf16[512,4] parameter(1)",
        "r = bf16[4,4] dot(x, w), lhs_contracting_dims={1}, rhs_contracting_dims={0}",
        "r = bf16[4,4] dot(w, x), lhs_contracting_dims={0}, rhs_contracting_dims={1}",
    ),
    "a logarithm that is no longer masked": (
        f"{X}; {splat('o', 'f32[8]', 0)}; p = pred[8] compare(x, o), direction=GT; l = f32[8] log(x)",
        "r = f32[8] select(p, l, o)",
        "m = f32[8] convert(p); r = f32[8] multiply(m, l)",
    ),
    "a factor cancelled where it may be zero": (
        XYZ,
        "r = f32[8] copy(x)",
        "p = f32[8] multiply(x, y); r = f32[8] divide(p, y)",
    ),
    "behind a mask of infinities": (
        f"{X}; p = pred[8] parameter(1); {splat('m', 'f32[8]', '-inf')}",
        "s = f32[8] select(p, x, m); r = f32[8] exponential(s)",
        "s = f32[8] select(p, m, x); r = f32[8] exponential(s)",
    ),
}


@pytest.mark.parametrize("floats", ["ieee", "real"])
@pytest.mark.parametrize("name", ONLY_ORDER)
def test_the_order_of_a_sum_is_no_counterexample(name, floats):
    assert refute(*ONLY_ORDER[name], floats) is None


@pytest.mark.parametrize("name", ONLY_ROUNDING)
def test_rounding_counts_only_under_ieee(name):
    assert refute(*ONLY_ROUNDING[name], "real") is None
    assert refute(*ONLY_ROUNDING[name], "ieee").difference


@pytest.mark.parametrize("floats", ["ieee", "real"])
@pytest.mark.parametrize("name", REAL_DIFFERENCES)
def test_a_real_difference_survives_the_noise(name, floats):
    assert refute(*REAL_DIFFERENCES[name], floats).difference


def test_a_fold_that_starts_at_infinity_is_not_taken_for_an_overflow():
    common = f"{X}; zero = f32[] constant(inf)"
    assert refute(common, "r = f32[] constant(0)", total("r", "x", "subtract_f32")).difference


def test_all_nans_are_equal_and_the_two_zeros_are_not():
    sides = pair("x = f32[2] parameter(0)", "r = f32[2] negate(x)", "r = f32[2] copy(x)")
    inputs = [np.array([np.nan, 0], np.float32)]
    assert compare_on(*sides, inputs, "ieee").index == (1,)
    assert compare_on(*sides, inputs, "real") is None


def test_among_many_rounded_elements_none_escapes_the_noise():
    common, before, after = (part.replace("[8]", "[100000]") for part in ONLY_ROUNDING["reassociation"])
    inputs = list(np.random.default_rng(0).normal(size=(3, 100000)).astype(np.float32))
    tail = (
        "; n = f32[100000] negate(r); b = f32[100000] add(n, x); c = f32[100000] add(b, y); d = f32[100000] add(c, z)"
    )
    sides = pair(common, before + tail, after + tail)
    assert compare_on(*sides, inputs, "ieee")
    assert compare_on(*sides, inputs, "real") is None


def test_noise_reaches_into_loops():
    def body(name, first, second):
        return f"""{name} {{
            s = (s32[], f32[8]) parameter(0)\n i = s32[] get-tuple-element(s), index=0
            x = f32[8] get-tuple-element(s), index=1\n one = s32[] constant(1)\n j = s32[] add(i, one)
            a = f32[8] {first}\n b = f32[8] {second}\n ROOT t = (s32[], f32[8]) tuple(j, b)\n}}\n"""

    prelude = """test {\n s = (s32[], f32[8]) parameter(0)\n i = s32[] get-tuple-element(s), index=0
        n = s32[] constant(2)\n ROOT r = pred[] compare(i, n), direction=LT\n}\n"""
    prelude += body("there", "multiply(x, x)", "divide(a, x)") + body("still", "copy(x)", "copy(a)")
    common = f"{X}; i = s32[] constant(0); s = (s32[], f32[8]) tuple(i, x)"
    loops = [f"r = (s32[], f32[8]) while(s), condition=test, body={name}" for name in ("there", "still")]
    assert refute(common, *loops, "real", prelude) is None
    assert refute(common, *loops, "ieee", prelude).difference


@pytest.mark.parametrize(("second", "differs"), [("add", False), ("subtract", True)])
def test_a_program_too_large_for_noise_tells_a_residue_from_a_fault(second, differs, monkeypatch):
    monkeypatch.setattr("rewright.verify.refuter.excuses.tolerance._NOISE_WORK", 0)
    common = XYZ.replace("[8]", "[20000]")
    before = "a = f32[8] add(x, y); b = f32[8] subtract(a, x); r = f32[8] subtract(b, y)"
    after = f"n = f32[8] negate(y); a = f32[8] {second}(x, n); b = f32[8] subtract(a, x); r = f32[8] add(b, y)"
    sides = pair(common, before.replace("[8]", "[20000]"), after.replace("[8]", "[20000]"))
    inputs = list(np.random.default_rng(0).normal(size=(3, 20000)).astype(np.float32))
    assert bool(compare_on(*sides, inputs, "real")) == differs


def test_a_reducer_that_depends_on_the_order_is_excused_only_if_the_first_program_has_one():
    prelude = "last {\n a = f32[] parameter(0)\n ROOT b = f32[] parameter(1)\n}\n"
    last, reversed_last = total("r", "x", "last"), f"{REVERSED}; {total('r', 'v', 'last')}"
    first = "s = f32[1] slice(x), slice={[0:1]}; r = f32[] reshape(s)"
    assert refute(f"{X}; {ZERO}", last, reversed_last, prelude=prelude) is None
    assert refute(f"{X}; {ZERO}", first, last, prelude=prelude).difference


@pytest.mark.parametrize("floats", ["ieee", "real"])
def test_a_product_that_underflows_in_one_order_only_is_excused(floats):
    common = "x = f32[4] parameter(0); zero = f32[] constant(1); v = f32[4] reverse(x), dimensions={0}"
    prelude = "times {\n a = f32[] parameter(0)\n b = f32[] parameter(1)\n ROOT r = f32[] multiply(a, b)\n}\n"
    sides = pair(common, total("r", "x", "times"), total("r", "v", "times"), prelude)
    assert compare_on(*sides, [np.array([1e-25, 1e-25, 1e19, 1e19], np.float32)], floats) is None
    sides = pair(common, total("r", "x", "times"), "n = f32[4] abs(x); " + total("r", "n", "times"), prelude)
    assert compare_on(*sides, [np.array([1e-5, -1e-5, 1e9, 1e9], np.float32)], floats)


def test_the_order_of_two_sums_in_one_reduce_is_excused():
    parameters = "".join(f" {name} = f32[] parameter({number})\n" for number, name in enumerate("abcd"))
    steps = "s = f32[] add(a, c)\n t = f32[] add(b, d)"
    prelude = f"both {{\n{parameters} {steps}\n ROOT r = (f32[], f32[]) tuple(s, t)\n}}\n"
    sums = "r = (f32[], f32[]) reduce({0}, {0}, zero, zero), dimensions={{0}}, to_apply=both"
    common = f"x = f32[3] parameter(0); {ZERO}; v = f32[3] reverse(x), dimensions={{0}}"
    sides = pair(common, sums.format("x"), sums.format("v"), prelude)
    assert compare_on(*sides, [np.array([1e8, -1e8, 1], np.float32)]) is None


def layer(scaling, terms):
    """A scaling between two long sums, whose noise is far larger than its rounding."""
    contracting = "lhs_contracting_dims={1}, rhs_contracting_dims={0}"
    common = f"""x = f32[8,200] parameter(0); w = f32[200,200] parameter(1); {ZERO};
        {splat("c", "f32[8,200]", 41)}; {splat("k", "f32[8,200]", 1 / 41)};
        d = f32[8,200] dot(x, w), {contracting}; t = f32[8,200] cosine(d)"""
    total = f"r = f32[8] reduce({terms}, zero), dimensions={{1}}, to_apply=add_f32"
    return module(f"{common}; s = f32[8,200] {scaling}; v = f32[8,200] reverse(s), dimensions={{1}}; {total}")


@pytest.mark.parametrize(
    ("scaling", "terms", "differs"),
    [("multiply(t, k)", "s", True), ("divide(t, c)", "v", False)],
    ids=["scale", "order"],
)
def test_a_last_bit_between_sums_counts_only_if_they_are_taken_alike(scaling, terms, differs):
    before, after = layer("divide(t, c)", "s"), layer(scaling, terms)
    assert bool(find_counterexample(before, after, Budget.start(), holds_over_reals=True)) == differs


@pytest.mark.filterwarnings("error")
def test_the_real_part_of_a_complex_dot_may_be_summed_in_any_order():
    common = "x = c64[64] parameter(0); y = c64[64] parameter(1)"
    mirrored = "u = c64[64] reverse(x), dimensions={0}; v = c64[64] reverse(y), dimensions={0}"
    dot = "r = f32[] dot({}), lhs_contracting_dims={{0}}, rhs_contracting_dims={{0}}"
    assert refute(common, dot.format("x, y"), f"{mirrored}; {dot.format('u, v')}") is None
    assert refute(common, dot.format("x, y"), f"{mirrored}; {dot.format('u, y')}") is not None
