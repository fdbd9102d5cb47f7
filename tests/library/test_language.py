"""The rule language, as its manual describes it."""

import inspect
import itertools
import math
import re
from typing import NamedTuple

import pytest
import rewright.rules
from rewright.rules import (
    EVERY_TYPE,
    NUMBERS,
    STANDARD,
    Ints,
    Rewrite,
    Scalar,
    Tensor,
    ceil_div,
    groups,
    over,
    pad,
    rule,
    trunc_div,
)
from rewright.rules.loading import find_rules, library_rule
from rewright.verify.proving.verdict import prove_rule
from rewright.verify.results import Goal, Verdict
from rewright.verify.settings import Budget
from support.shared import ROOT

MANUAL = (ROOT / "docs" / "rules.md").read_text(encoding="utf-8")


def rules_of(tmp_path, source):
    path = tmp_path / "mine.py"
    path.write_text(source, encoding="utf-8")
    return find_rules([path])


@pytest.mark.parametrize("source", re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL))
def test_the_manual_s_rules_are_proved(source, tmp_path):
    [example] = rules_of(tmp_path, source)
    assert prove_rule(example, Budget.start()).verdict is Verdict.PROVED


def test_the_manual_names_everything_that_is_exported():
    imported = {name for name, value in vars(rewright.rules).items() if name[0] != "_" and not inspect.ismodule(value)}
    assert sorted(imported) == sorted(rewright.rules.__all__)
    assert [name for name in imported if not re.search(rf"\b{name}\b", MANUAL)] == []


@pytest.mark.parametrize(
    ("name", "types"),
    [
        ("transpose-of-transpose", EVERY_TYPE),
        ("dot-of-gather", EVERY_TYPE),
        ("mul-one", STANDARD),
        ("add-zero", NUMBERS),
    ],
)
def test_default_types(name, types):
    assert library_rule(name).types == types


@pytest.mark.parametrize("right_side", ["reshape(t, t.shape)", "reshape(x, t.shape)"])
def test_asking_an_ill_formed_right_side_for_its_shape_does_not_excuse_it(right_side, tmp_path):
    source = "from rewright.rules import *\n@rule(types=[s32, f32])\ndef mine(x: Tensor):\n    t = ~~x\n"
    [found] = rules_of(tmp_path, source + f"    return Rewrite(-(-x), {right_side})\n")
    result = prove_rule(found, Budget.start(), suggest_seconds=0)
    assert (result.verdict, result.goal) == (Verdict.REFUTED, Goal.VALID)
    assert "f32" in result.reason


def test_each_division_of_sizes_rounds_its_own_way():
    for a, b in itertools.product(range(-7, 8), (-3, -2, -1, 1, 2, 3)):
        assert (*ceil_div(a, b).terms, *trunc_div(a, b).terms) == (math.ceil(a / b), math.trunc(a / b))


def test_a_bundle_s_symbols_go_by_their_fields_names():
    (A,) = groups("A")

    class Padding(NamedTuple):
        low: Ints = over(A)
        high: "Ints" = over(A)

    @rule
    def pad_twice(x: Tensor, v: Scalar, first: Padding = Padding(), then: Padding = Padding()):
        return Rewrite(pad(pad(x, v, first.low, 0), v, then.low, 0), pad(x, v, first.low + then.low, 0))

    result = prove_rule(pad_twice, Budget.start(), suggest_seconds=30)
    assert result.counterexample.instance["first.low"] == "[-1]"
    assert result.facts["suggestion"] == "(first.low >= 0) | (then.low <= 0)"
