"""A counterexample does not rest on a choice that XLA leaves open, and such a choice hides no true fault."""

import itertools
from random import Random

import numpy as np
import pytest
from rewright.ir.executor import execute
from rewright.ir.floats import identical
from rewright.ir.graph import Computation
from rewright.ir.ops import parameter
from rewright.rules import Rewrite, Scalar, add, reduce, rule
from rewright.verify.arrays import random_array
from rewright.verify.fuzzing.nodes import random_node
from rewright.verify.proving.verdict import prove_rule
from rewright.verify.refuter import compare_on
from rewright.verify.refuter.excuses import open_results
from rewright.verify.results import Verdict
from rewright.verify.settings import Budget
from support.pairs import pair, refute

SCALARS = "a = {0}[] parameter(0)\n b = {0}[] parameter(1)\n"
KEYED = "a = s32[] parameter(0)\n b = s32[] parameter(1)\n c = s32[] parameter(2)\n d = s32[] parameter(3)\n"
PRELUDE = f"""
last {{\n a = s32[] parameter(0)\n ROOT b = s32[] parameter(1)\n}}
first {{\n b = s32[] parameter(1)\n ROOT a = s32[] parameter(0)\n}}
less {{\n {KEYED} ROOT r = pred[] compare(a, b), direction=LT\n}}
at_most {{\n {KEYED} ROOT r = pred[] compare(a, b), direction=LE\n}}
greater {{\n {KEYED} ROOT r = pred[] compare(a, b), direction=GT\n}}
partial {{\n {SCALARS.format("f32")} ROOT r = pred[] compare(a, b), direction=LT\n}}
"""
SCATTERED = """x = s32[5] parameter(0); i = s32[3] parameter(1); u = s32[3] parameter(2);
    j = s32[3] reverse(i), dimensions={0}; v = s32[3] reverse(u), dimensions={0}"""
SORTED = """k = s32[5] parameter(0); p = s32[5] parameter(1);
    j = s32[5] reverse(k), dimensions={0}; q = s32[5] reverse(p), dimensions={0}"""


def scatter(operands, reducer, promise=""):
    numbers = "update_window_dims={}, inserted_window_dims={0}, scatter_dims_to_operand_dims={0}, index_vector_dim=1"
    return f"r = s32[5] scatter({operands}), {numbers}, to_apply={reducer}{promise}"


def sort(operands, comparator, stable):
    return f"r = (s32[5], s32[5]) sort({operands}), dimensions={{0}}, is_stable={stable}, to_apply={comparator}"


def sum_of(init):
    return f"e = s32[] constant({init}); r = s32[] reduce(x, e), dimensions={{0}}, to_apply=add_s32"


def gather(indices, promise=""):
    numbers = "offset_dims={}, collapsed_slice_dims={0}, start_index_map={0}, index_vector_dim=1, slice_sizes={1}"
    return f"r = s32[2] gather(x, {indices}), {numbers}{promise}"


def window(operand):
    return f"w = s32[2] reduce-window({operand}, e), window={{size=2 stride=2}}, to_apply=last"


ADD_BY_OVERWRITING = (
    "g = s32[3] gather(x, i), offset_dims={}, collapsed_slice_dims={0}, start_index_map={0}, index_vector_dim=1,"
    f" slice_sizes={{1}}; s = s32[3] add(g, u); {scatter('x, i, s', 'last')}"
)
TWO_INDICES = "x = s32[5] parameter(0); i = s32[2] parameter(1)"
SORT_INDICES = """ints = s32[2] reverse(i), dimensions={0}; lo = s32[2] minimum(i, ints); hi = s32[2] maximum(i, ints);
    is_first = pred[2] constant({true, false}); j = s32[2] select(is_first, lo, hi); """
OPEN = {
    "the order of overwrites": (SCATTERED, scatter("x, i, u", "last"), scatter("x, j, v", "last")),
    "repeated indices that are promised unique": (
        SCATTERED,
        scatter("x, i, u", "add_s32", ", unique_indices=true"),
        ADD_BY_OVERWRITING,
    ),
    "unsorted indices that are promised sorted": (
        TWO_INDICES,
        gather("i", ", indices_are_sorted=true"),
        SORT_INDICES + gather("j"),
    ),
    "ties in an unstable sort": (SORTED, sort("k, p", "less", "false"), sort("j, q", "less", "false")),
    "a comparator that is not strict": (SORTED, sort("k, p", "at_most", "true"), sort("j, q", "less", "true")),
    "the order within a window": (
        "x = s32[4] parameter(0); e = s32[] constant(0)",
        window("x"),
        f"v = s32[4] reverse(x), dimensions={{0}}; {window('v')}; r = s32[2] reverse(w), dimensions={{0}}",
    ),
    "the initial value over no axes": (
        "x = s32[3] parameter(0); e = s32[] constant(5)",
        "r = s32[3] copy(x)",
        "r = s32[3] reduce(x, e), dimensions={}, to_apply=add_s32",
    ),
    "the initial value of one term": ("x = s32[1] parameter(0)", sum_of(5), "r = s32[] reshape(x)"),
    "the initial value of a long sum": ("x = s32[100] parameter(0)", sum_of(5), sum_of(25)),
    "the initial value of a long sum of floats, in each of its blocks": (
        "x = f32[1024] parameter(0); e = f32[] parameter(1)",
        "s = f32[] reduce(x, e), dimensions={0}, to_apply=add_f32; r = f32[] sqrt(s)",
        "w = f32[32] reduce-window(x, e), window={size=32 stride=32}, to_apply=add_f32;"
        "s = f32[] reduce(w, e), dimensions={0}, to_apply=add_f32; r = f32[] sqrt(s)",
    ),
    "the sign of a computed NaN": (
        "x = f32[] parameter(0); n = f32[] constant(nan); m = f32[] negate(n)",
        "s = f32[] add(n, x); r = s32[] bitcast-convert(s)",
        "s = f32[] add(m, x); r = s32[] bitcast-convert(s)",
    ),
}
WRONG = {
    "an update that is not written": (SCATTERED, scatter("x, i, u", "last"), scatter("x, i, u", "first")),
    "updates sent elsewhere": (SCATTERED, scatter("x, i, u", "last"), scatter("x, j, u", "last")),
    "repeated indices with no promise": (SCATTERED, scatter("x, i, u", "add_s32"), ADD_BY_OVERWRITING),
    "a fault where the promise is kept": (
        SCATTERED,
        scatter("x, i, u", "add_s32", ", unique_indices=true, indices_are_sorted=true"),
        scatter("x, i, v", "add_s32"),
    ),
    "unsorted indices with no promise": (TWO_INDICES, gather("i"), SORT_INDICES + gather("j")),
    "ties in a stable sort": (SORTED, sort("k, p", "less", "true"), sort("j, q", "less", "true")),
    "an unstable sort the other way": (SORTED, sort("k, p", "less", "false"), sort("k, p", "greater", "false")),
    "a term in place of the initial value, over no axes": (
        "x = s32[] parameter(0); e = s32[] constant(0)",
        "r = s32[] reduce(x, e), dimensions={}, to_apply=add_s32",
        "n = s32[] negate(x); r = s32[] reduce(e, n), dimensions={}, to_apply=add_s32",
    ),
    "an identity replaced": ("x = s32[100] parameter(0)", sum_of(0), sum_of(1)),
    "the sign of a NaN that is given": (
        "x = f32[] parameter(0); n = f32[] constant(nan); m = f32[] negate(n)",
        "r = s32[] bitcast-convert(n)",
        "r = s32[] bitcast-convert(m)",
    ),
}


@pytest.mark.parametrize("name", OPEN)
def test_an_open_result_is_no_counterexample(name):
    assert refute(*OPEN[name], prelude=PRELUDE) is None


@pytest.mark.parametrize("name", WRONG)
def test_a_fault_beside_an_open_result_is_found(name):
    assert refute(*WRONG[name], prelude=PRELUDE).difference


def test_a_nan_leaves_a_sort_by_less_than_open():
    sort = "r = f32[3] sort({}), dimensions={{0}}, is_stable=true, to_apply=partial"
    reversal = "v = f32[3] reverse(x), dimensions={0}; "
    sides = pair("x = f32[3] parameter(0)", sort.format("x"), reversal + sort.format("v"), PRELUDE)
    assert compare_on(*sides, [np.array([np.nan, 1, 2], np.float32)]) is None
    assert compare_on(*sides, [np.array([0.0, -0.0, 2], np.float32)])


def test_a_program_too_large_for_noise_is_excused_too(monkeypatch):
    monkeypatch.setattr("rewright.verify.refuter.excuses.tolerance._NOISE_WORK", 0)
    assert refute(*OPEN["the order of overwrites"], prelude=PRELUDE) is None
    assert refute(*WRONG["updates sent elsewhere"], prelude=PRELUDE).difference


def test_an_identity_is_preferred_as_the_initial_value():
    total = "r = s32[] reduce({}, e), dimensions={{0}}, to_apply=add_s32"
    common = "x = s32[4] parameter(0); e = s32[] parameter(1); n = s32[4] negate(x)"
    found = refute(common, total.format("x"), total.format("n"))
    assert found.portable and found.inputs[1] == 0


def test_a_short_sum_that_uses_its_initial_value_twice_is_refuted_with_a_warning():
    assert not refute("x = s32[4] parameter(0)", sum_of(5), sum_of(10)).portable


def test_a_rule_that_differs_only_by_an_open_choice_is_unknown_and_says_so():
    @rule(types=["s32"])
    def over_no_axes(x: Scalar, e: Scalar):
        return Rewrite(reduce(x, add, e, []), x)

    result = prove_rule(over_no_axes, Budget.start())
    assert result.verdict is Verdict.UNKNOWN and "leaves open" in result.notes[0]


@pytest.mark.parametrize("op", ["reduce", "reduce-window", "scatter", "sort"])
def test_another_order_changes_no_result_that_is_certain(op, monkeypatch):
    monkeypatch.setattr(open_results, "depends_on_order", lambda node: node.op == op)
    rng, changed = Random(0), 0
    for _ in range(40):
        parameters, numbers = [], itertools.count()

        def new_parameter(shape, parameters=parameters, numbers=numbers):
            parameters.append(parameter(next(numbers), shape))
            return parameters[-1]

        node = random_node(op, rng, [], new_parameter)
        if op == "scatter" and node.attrs["reducer"].root.op == "parameter":
            continue
        inputs = [random_array(rng, x.array, special=0) for x in parameters]
        expected = execute(Computation(tuple(parameters), node), inputs)
        for reading in open_results.other_readings(node, open_results.other_orders()):
            changed += 1
            results = execute(Computation(tuple(parameters), reading), inputs)
            assert all(identical(a, b).all() for a, b in zip(expected, results, strict=True))
    assert changed > 20
