"""The condition that a rule lacks, and the ones that it does not need."""

import pytest
from rewright.rules import FLOATS, INTEGERS, Ints, Rewrite, Scalar, Tensor, pad, rule, sizes, splat, tensor
from rewright.rules.loading import library_rule
from rewright.verify.proving.suggesting import unneeded_conditions
from rewright.verify.proving.suggesting.suggestion import with_condition
from rewright.verify.proving.variants import without_conditions
from rewright.verify.proving.verdict import prove_rule
from rewright.verify.results import Verdict
from rewright.verify.settings import Budget

[n] = sizes("n")


def suggestion(wrong):
    result = prove_rule(wrong, Budget.start(timeout=120), suggest_seconds=60)
    assert result.verdict is Verdict.REFUTED
    code = result.facts.get("suggestion")
    if code is not None:
        assert code in result.notes[-1]
        assert prove_rule(with_condition(wrong, code), Budget.start()).verdict is Verdict.PROVED
    return code


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("pad-of-pad", "(lo1 >= 0) | (lo2 <= 0)"),
        ("pad-of-empty", "some(x.shape == 0)"),
        ("slice-inside-pad", "lo <= s"),
        ("div-unsigned-power-of-two", "k < k.dtype.bits"),
        ("dot-of-pad-to-slice", "v == 0"),
    ],
)
def test_a_dropped_condition_comes_back(name, code):
    assert suggestion(without_conditions(library_rule(name), [0])) == code


def test_a_condition_on_data():
    @rule(types=FLOATS)
    def equals_itself(x: Tensor):
        return Rewrite(x <= x, splat(1, x.shape, like=x == x))

    assert suggestion(equals_itself) == "x == x"


def test_no_condition_is_suggested_that_would_leave_only_empty_results():
    @rule(types=INTEGERS[:1])
    def hopeless(x: Tensor = tensor(n)):
        return Rewrite(x + 1, x)

    assert suggestion(hopeless) is None


def test_conditions_that_are_not_needed_are_named():
    @rule
    def overcautious(x: Tensor, v: Scalar, a: Ints, b: Ints):
        return Rewrite(pad(pad(x, v, a, 0), v, b, 0), pad(x, v, a + b, 0), when=[b >= 0, a >= 0, x.shape >= 4])

    assert unneeded_conditions(overcautious, Budget.start()) == {0: "b >= 0", 2: "x.shape >= 4"}


def test_of_two_conditions_that_say_the_same_one_is_kept():
    @rule
    def repetitive(x: Tensor, v: Scalar, a: Ints):
        return Rewrite(pad(x, v, a, 0), x, when=[a == 0, a * a == 0])

    assert list(unneeded_conditions(repetitive, Budget.start())) == [0]
