"""No mutant that the executor can tell apart is proved. benchmarks/rule_mutation.py runs them all."""

from random import Random

import pytest
from rewright.rules.loading import library, library_rule
from rewright.verify.engine.prover import Prover
from rewright.verify.proving.mutation import Fate, fate_of, mutants


def fates(name, what):
    return {fate_of(mutant, 20) for mutant in mutants(library_rule(name)) if what in mutant.name}


@pytest.mark.parametrize(
    ("name", "what"),
    [
        ("pad-to-insert", "without condition"),
        ("transpose-of-transpose", "rhs[] transpose: p inverted"),
        ("concat-flatten", "swapped"),
        ("slice-of-transpose", "rhs[0] slice: start[0] +1"),
    ],
)
def test_each_kind_of_mutant_is_made_and_caught(name, what):
    assert fates(name, what) == {Fate.TOLD_APART}


def test_a_harmless_mutant_is_still_proved():
    assert fates("and-zero", "swapped") == {Fate.STILL_TRUE}


def test_a_prover_that_lies_is_caught(monkeypatch):
    monkeypatch.setattr(Prover, "equal", lambda *_: True)
    assert fates("concat-flatten", "swapped") == {Fate.FALSE_PROOF}


@pytest.mark.parametrize("sampled", Random(0).sample(library(), 16), ids=lambda sampled: sampled.name)
def test_no_sampled_mutant_is_falsely_proved(sampled):
    changed = list(mutants(sampled))
    for mutant in Random(0).sample(changed, min(len(changed), 1)):
        assert fate_of(mutant, 0.5) is not Fate.FALSE_PROOF, mutant.name


def test_offsets_of_different_groups_are_not_swapped():
    names = [mutant.name for mutant in mutants(library_rule("dynamic-slice-of-unit-axis-reshape"))]
    assert any("swapped" in name or "+1" in name for name in names)
    assert not any("dynamic-slice: operands 1 and 2" in name for name in names)
