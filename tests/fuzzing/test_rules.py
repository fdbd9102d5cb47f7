"""Fuzzing rules on the executor."""

from random import Random

import numpy as np
import pytest
from rewright.ir.dtypes import f16
from rewright.rules import FLOATS, Ints, Rewrite, Scalar, Tensor, copy, count, one_of, rule, slice
from rewright.rules.loading import families, family, find_rules, library_rule
from rewright.verify.fuzzing.rules import fuzz_rule
from rewright.verify.instances import draw_instance
from rewright.verify.instances.cases import choices_of
from rewright.verify.instances.drawing import Style
from rewright.verify.instances.findings import Examiner
from rewright.verify.results import Goal, Verdict
from rewright.verify.settings import Budget
from support.shared import ROOT


@pytest.mark.parametrize("name", families())
def test_every_library_rule_holds_on_instances_that_really_ran(name):
    for library_member in family(name):
        examiner = Examiner(Budget.start(library_member.floats), Random(0))
        finding = examiner.examine(draw_instance(library_member, examiner.rng, Style()), 5)
        assert finding is None, (library_member.name, finding.instance.description(), finding.reason)
        assert examiner.instances, library_member.name


def test_a_true_rule_is_tested_and_nothing_is_left_on_disk(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = fuzz_rule(library_rule("slice-of-slice-strided"), examples=12)
    assert (result.verdict, result.facts["instances"]) == (Verdict.TESTED, 12)
    assert not list(tmp_path.iterdir())


def test_a_failure_is_shrunk_and_a_seed_repeats_it():
    [wrong] = find_rules([ROOT / "examples/wrong_rules/unclamped_slices.py"])
    first, second = (fuzz_rule(wrong, seed=3) for _ in range(2))
    assert (first.verdict, first.goal) == (Verdict.REFUTED, Goal.VALUES)
    assert first.counterexample.instance["x"] in ("s32[2]", "f32[2]")
    assert (first.facts, first.counterexample.before) == (second.facts, second.counterexample.before)


def test_special_values_are_tried():
    @rule(types=FLOATS)
    def times_zero(x: Tensor):
        return Rewrite(x - x, x * 0)

    result = fuzz_rule(times_zero)
    assert result.verdict is Verdict.REFUTED and result.counterexample.holds_over_reals
    assert fuzz_rule(times_zero, 10, budget=Budget.start("real")).verdict is Verdict.TESTED


def test_choices_that_python_holds_equal_are_each_tried():
    @rule(types=FLOATS[:1])
    def add_either_zero(x: Tensor, zero: float = one_of(-0.0, 0.0)):
        return Rewrite(x + zero, x)

    assert fuzz_rule(add_either_zero).counterexample.instance["zero"] == "0.0"


def test_a_product_that_underflows_in_a_narrow_dot_is_no_failure():
    summed = library_rule("dot-with-vector-to-sum")
    instance = draw_instance(summed, Random(0), Style(ranks=(0,)), {**choices_of(summed), "T": [f16]})
    examiner = Examiner(Budget.start(), Random(0))
    assert examiner.examine(instance, 0, [[np.array(1e-4, np.float16), np.array(-1e-4, np.float16)]]) is None
    assert examiner.runs == 1


def test_an_ill_formed_right_side_is_a_failure():
    @rule
    def overshoots(x: Tensor, l: Ints):
        return Rewrite(slice(x, 0, l), slice(slice(x, 0, l + 1), 0, l))

    result = fuzz_rule(overshoots)
    assert (result.verdict, result.goal, result.counterexample.after) == (Verdict.REFUTED, Goal.VALID, None)


def test_a_rule_with_no_instance_is_not_tested():
    @rule
    def never(x: Tensor):
        return Rewrite(x, copy(x), when=[count(x.shape) < 0])

    result = fuzz_rule(never)
    assert (result.verdict, result.facts["instances"]) == (Verdict.INVALID, 0)


def test_no_time_is_not_a_pass():
    result = fuzz_rule(library_rule("slice-of-slice-strided"), budget=Budget.start(timeout=0))
    assert (result.verdict, result.reason) == (Verdict.UNKNOWN, "no instance was run: out of time")


def test_a_condition_that_holds_only_by_rounding_admits_no_input_over_the_reals():
    def absorbed(x: Scalar, y: Scalar):
        return Rewrite(y, 0, when=[x + y == x])

    assert fuzz_rule(rule(types=FLOATS, floats="real")(absorbed), examples=2).verdict is Verdict.TESTED
    assert fuzz_rule(rule(types=FLOATS)(absorbed), examples=2).verdict is Verdict.REFUTED
