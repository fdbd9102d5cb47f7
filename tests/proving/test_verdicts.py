"""Each verdict, and the exact way in which each wrong rule fails."""

import dataclasses
import subprocess
import sys
from random import Random

import numpy as np
import pytest
from rewright.ir.dtypes import s32
from rewright.ir.executor import execute
from rewright.ir.hlo import parse_hlo
from rewright.rules import (
    FLOATS,
    INTEGERS,
    Int,
    Ints,
    Offsets,
    Permutation,
    Rewrite,
    Scalar,
    Tensor,
    clamp,
    copy,
    count,
    dynamic_slice,
    groups,
    inv,
    length,
    pad,
    reshape,
    reverse,
    rule,
    select,
    sizes,
    slice,
    some,
    sum_over,
    tensor,
    tile,
    transpose,
    where,
)
from rewright.rules.loading import find_rules, library, library_rule
from rewright.verify.engine.prover import Prover
from rewright.verify.instances.findings import Examiner
from rewright.verify.proving.bounded import bounded_result
from rewright.verify.proving.cases import prove_cases
from rewright.verify.proving.refutation import random_finding, solved_finding
from rewright.verify.proving.verdict import prove_rule, prove_with_transcript
from rewright.verify.results import Goal, Result, Verdict
from rewright.verify.settings import Budget
from support.shared import ROOT

[A] = groups("A")
[n] = sizes("n")


def decide(decided_rule, floats="ieee"):
    return prove_rule(decided_rule, Budget.start(floats), suggest_seconds=0)


def refute(wrong_rule, goal):
    """The counterexample, after replaying any difference in values from its text."""
    result = decide(wrong_rule)
    assert (result.verdict, result.goal) == (Verdict.REFUTED, goal), result.reason
    found = result.counterexample
    if goal is Goal.VALUES:
        [left], [right] = (execute(parse_hlo(text), found.inputs) for text in (found.before, found.after))
        assert left[found.difference.index].tobytes() != right[found.difference.index].tobytes()
    return found


def example(name):
    [wrong_rule] = find_rules([ROOT / "examples" / "wrong_rules" / f"{name}.py"])
    return wrong_rule


def named_inputs(found):
    return dict(zip(found.input_names, found.inputs, strict=True))


def test_a_proof_states_its_scope_and_keeps_its_transcript():
    result, transcript = prove_with_transcript(library_rule("slice-of-slice-strided"), Budget.start())
    assert (result.verdict, result.scope) == (Verdict.PROVED, "every rank, every size; every type; ieee")
    assert transcript and all("(check-sat)" in text for _, text in transcript)


def test_a_proof_loads_neither_the_refuter_nor_the_slow_libraries():
    script = (
        "import sys; from rewright.rules.loading import library_rule; from rewright.verify.settings import Budget;"
        "from rewright.verify.proving.verdict import prove_rule;"
        "print(prove_rule(library_rule('slice-of-slice-strided'), Budget.start()).verdict,"
        "*{'hypothesis', 'sympy', 'jax', 'rewright.verify.refuter'} & set(sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "proved\n"


def test_the_inverse_permutation_shows_only_on_a_three_cycle():
    found = refute(example("inverse_permutation"), Goal.VALID)
    assert found.instance["p"] in ("[1, 2, 0]", "[2, 0, 1]")
    assert found.after is None


def test_the_forgotten_stride_reads_the_wrong_element():
    found = refute(example("forgotten_stride"), Goal.VALUES)
    given = named_inputs(found)
    outer, inner, stride = (int(given[name]) for name in ("o1[0]", "o2[0]", "t1[0]"))
    assert given["x"].shape == (5,) and found.difference.index == (0,)
    assert (0, (outer + stride * inner,)) in found.difference.before_reads
    assert (0, (outer + inner,)) in found.difference.after_reads


def test_unclamped_slices_differ_when_a_start_is_out_of_range():
    found = refute(example("unclamped_slices"), Goal.VALUES)
    assert found.instance == {"x": "s32[2]", "k1": "[1]", "k2": "[1]"}
    assert named_inputs(found)["j[0]"] != 0


def test_the_pad_that_is_right_at_rank_one_is_refuted_at_rank_two():
    found = refute(example("true_only_at_rank_one"), Goal.VALUES)
    assert found.instance["x"] in ("s32[1,2]", "s32[2,1]")
    assert sorted(found.difference.index) == [0, 1]


def test_another_shape_is_refuted_with_its_instance():
    @rule
    def backwards(x: Tensor, p: Permutation):
        return Rewrite(transpose(x, p), transpose(x, inv(p)), when=[count(x.shape) == 2])

    assert sorted(refute(backwards, Goal.SHAPE).inputs[0].shape) == [1, 1, 2]


def test_a_right_side_that_is_undefined_is_refuted():
    @rule
    def unclamped(x: Tensor, i: Offsets, k: Ints):
        return Rewrite(dynamic_slice(x, i, k), tile(x, i, k))

    assert refute(unclamped, Goal.VALID).instance == {"x": "s32[1]", "k": "[1]"}


def test_one_value_in_billions_is_found():
    @rule(types=[s32])
    def rare_value(x: Tensor):
        return Rewrite(select(x * 3 == 370370367, 0, x), x, when=[x > 0])

    assert refute(rare_value, Goal.VALUES).inputs[0].ravel().tolist() == [123456789]


def test_a_rare_value_inside_a_sum_is_found():
    @rule(types=[s32])
    def rare_term(x: Tensor = tensor(n)):
        return Rewrite(sum_over(select(x * 3 == 370370367, 0, x), n), sum_over(x, n))

    assert 123456789 in refute(rare_term, Goal.VALUES).inputs[0]


def test_a_rare_size_is_found():
    @rule
    def rare_size(x: Tensor = tensor(n)):
        start = where(n == 77, 1, 0)
        return Rewrite(slice(x, 0, 1), slice(x, start, start + 1))

    assert refute(rare_size, Goal.VALUES).instance["n"] == "77"


def test_a_size_that_overflows_a_narrow_index_is_found():
    @rule
    def overflows(x: Tensor, i: Offsets, k: Ints):
        return Rewrite(dynamic_slice(x, i, k), dynamic_slice(x, clamp(0, i, x.shape - k), k))

    x, start = refute(overflows, Goal.VALUES).inputs
    assert x.shape == (129,) and start.dtype == np.int8


def test_conditions_on_data_hold_on_the_witness():
    @rule(types=INTEGERS)
    def halved(x: Tensor):
        return Rewrite(x * 2 / 2, x, when=[x > 5])

    assert (refute(halved, Goal.VALUES).inputs[0] > 5).all()


def test_the_float_model_is_the_users_unless_the_rule_declares_real():
    def add_zero(x: Tensor):
        return Rewrite(x + 0, x)

    found = refute(rule(add_zero), Goal.VALUES)
    assert found.holds_over_reals and np.signbit(found.inputs[0]).all() and not found.inputs[0].any()
    for result in (decide(rule(add_zero), "real"), decide(rule(floats="real")(add_zero))):
        assert (result.verdict, result.floats) == (Verdict.PROVED, "real")


def test_a_rule_that_holds_bit_for_bit_is_proved_over_the_reals_too():
    result = decide(library_rule("rem-of-rem"), "real")
    assert (result.verdict, result.floats) == (Verdict.PROVED, "real")


def test_a_rule_that_is_false_over_the_reals_does_not_claim_to_hold_there():
    @rule(types=FLOATS)
    def doubled(x: Tensor):
        return Rewrite(x + x, x)

    assert not refute(doubled, Goal.VALUES).holds_over_reals


# The executor's functions are monotone. A backend's need not be, so `ieee` has no proof.
EXACT_ONLY_ON_THE_EXECUTOR = ("max-of-monotone-function",)
# These hold to the bit on floats, where a backend rounds a power correctly at these constant exponents.
EXACT_ON_FLOATS = ("pow-two", "pow-minus-one")


@pytest.mark.parametrize("real_rule", [r for r in library() if r.floats == "real"], ids=lambda r: r.name)
def test_each_real_rule_needs_it(real_rule):
    exact = dataclasses.replace(real_rule, floats="ieee", declared_types=[t for t in real_rule.types if t.is_float])
    examiner = Examiner(Budget.start("ieee"), Random(0))
    finding = random_finding(exact, None, examiner, 40)
    if finding is None and real_rule.name in EXACT_ONLY_ON_THE_EXECUTOR:
        assert prove_cases(exact, Prover(Budget.start("ieee"))).failure
        return
    if finding is None and real_rule.name in EXACT_ON_FLOATS:
        assert not prove_cases(exact, Prover(Budget.start("ieee"))).failure
        return
    finding = finding or solved_finding(exact, None, examiner) or random_finding(exact, None, examiner, 200, 40)
    assert finding and finding.goal is Goal.VALUES


def contradictory(x: Tensor, s: Int):
    return Rewrite(pad(x, 0, s, 0), x, when=[s > 0, s < 0])


def contradictory_on_each_axis(x: Tensor, s: Ints):
    return Rewrite(pad(x, 0, s, 0), x, when=[s > 0, s < 0])


def contradictory_on_elements(x: Tensor):
    return Rewrite(x + 1, x, when=[x > 0, x < 0])


def ill_formed(x: Tensor):
    return Rewrite(x + reshape(x, count(x.shape)), x)


def only_empty(x: Tensor):
    return Rewrite(reverse(x, A), x, when=[some(x.shape == 0)])


def same_sides(x: Tensor, p: Permutation):
    return Rewrite(transpose(x, p), transpose(x, p))


def same_sides_in_disguise(x: Tensor, s: Ints, t: Ints):
    return Rewrite(slice(x, s, x.shape), slice(x, t, x.shape), when=[s == t])


@pytest.mark.parametrize(
    ("function", "goal", "words"),
    [
        (contradictory, Goal.APPLIES, "never true"),
        (contradictory_on_each_axis, Goal.APPLIES, "only at rank 0"),
        (contradictory_on_elements, Goal.APPLIES, "on elements are never true"),
        (ill_formed, Goal.APPLIES, "always ill-formed"),
        (only_empty, Goal.APPLIES, "only to empty results"),
        (same_sides, Goal.CHANGES, "sides are the same"),
        (same_sides_in_disguise, Goal.CHANGES, "sides are the same"),
    ],
)
def test_a_rule_that_says_nothing_is_invalid(function, goal, words):
    result = decide(rule(function))
    assert (result.verdict, result.goal) == (Verdict.INVALID, goal)
    assert words in result.reason


def test_a_rule_may_be_about_empty_results_or_rank_zero_if_it_says_so():
    @rule
    def at_rank_zero(x: Tensor):
        return Rewrite(reverse(x, A), x, when=[length(A) == 0])

    assert decide(rule(empty=True)(only_empty)).verdict is Verdict.PROVED
    assert decide(at_rank_zero).verdict is Verdict.PROVED


def test_a_rule_that_applies_only_where_nothing_can_be_run_is_not_called_invalid():
    @rule
    def huge(x: Tensor = tensor(n)):
        return Rewrite(copy(x), x, when=[n > 2**40])

    assert decide(huge).verdict is Verdict.PROVED


def test_a_failure_too_large_to_run_is_unknown_and_shown():
    @rule
    def huge(x: Tensor = tensor(n)):
        start = where(n > 2**40, 1, 0)
        return Rewrite(slice(x, 0, 1), slice(x, start, start + 1))

    result = decide(huge)
    assert (result.verdict, result.goal) == (Verdict.UNKNOWN, Goal.VALUES)
    assert "too large to run" in result.notes[0]


def test_bounded_stops_below_the_rank_at_which_a_rule_fails():
    unknown = Result("", Verdict.UNKNOWN)
    assert bounded_result(example("true_only_at_rank_one"), Budget.start(), unknown).facts == {"rank": 1}
    assert bounded_result(example("unclamped_slices"), Budget.start(), unknown) is unknown


def test_a_rule_that_fails_only_at_a_high_rank_is_bounded_and_never_proved():
    @rule
    def fails_at_rank_nine(x: Tensor, v: Scalar):
        return Rewrite(pad(x, v, where(length(A) == 9, 1, 0), 0), x)

    result = decide(fails_at_rank_nine)
    assert result.verdict is Verdict.BOUNDED and "up to rank 4" in result.scope


def test_no_time_is_unknown():
    result = prove_rule(library_rule("slice-of-slice-strided"), Budget.start(timeout=0))
    assert result.verdict is Verdict.UNKNOWN and "time" in result.reason
