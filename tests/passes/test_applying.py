"""`apply` and its check of its own output."""

import itertools

import pytest
from rewright.ir.dtypes import s32
from rewright.ir.errors import InputError
from rewright.ir.ops import constant, make
from rewright.rules import Rewrite, Tensor, rule
from rewright.rules.loading import library
from rewright.rules.passes import PASSES, Pass
from rewright.rules.passes.simplify import may_shrink
from rewright.rules.passes.sweep import Sweep, rewrite_module
from rewright.verify.checker import Checker
from rewright.verify.fuzzing.modules import random_modules
from rewright.verify.fuzzing.patterns import patterns_of
from rewright.verify.results import Verdict
from rewright.verify.rewriting import apply
from rewright.verify.rewriting.offers import OfferChecker
from rewright.verify.settings import Budget
from support.rewriting import Drawing, applied, assert_runs_equal, inputs_for, module, ops

DIFFERENCE = "x = s32[3] parameter(0)\n y = s32[3] parameter(1)\n d = s32[3] subtract(x, y)\n n = s32[3] negate(d)"


@rule(types=[s32])
def negated_difference(x: Tensor, y: Tensor) -> Rewrite:
    return Rewrite(-(x - y), y - x)


@rule(types=[s32])
def forgetful(x: Tensor, y: Tensor) -> Rewrite:
    return Rewrite(-(x - y), x - y)


@rule
def swap(x: Tensor, y: Tensor) -> Rewrite:
    return Rewrite(x + y, y + x)


class DropsNegations(Sweep):
    def step(self, node):
        return node.operands[0] if node.op == "negate" else None


class Faulty(Pass):
    name = "faulty"

    def stages(self, module, real):
        yield rewrite_module(module, lambda _: DropsNegations())


def steps_prove(before, stage):
    return OfferChecker(stage.offers, Checker(), Budget.start()).proves(before, stage.module)


def test_a_users_rule_is_proved_and_applied():
    assert ops(applied(module(DIFFERENCE), negated_difference)) == {"subtract": 1}


def test_a_rule_from_a_file(tmp_path):
    (tmp_path / "mine.py").write_text(
        "from rewright.rules import *\n@rule(types=SIGNED)\n"
        "def mine(x: Tensor, y: Tensor):\n    return Rewrite(-(x - y), y - x)\n"
    )
    assert apply(module(DIFFERENCE), [str(tmp_path / "mine.py")])[1].facts == {"changed_by": ["mine"]}


def test_a_wrong_rule_is_refuted_before_it_is_used():
    before = module(DIFFERENCE)
    after, result = apply(before, [forgetful])
    assert (result.name, result.verdict) == ("forgetful", Verdict.REFUTED)
    assert after is before


def test_a_rule_that_matches_its_own_result_ends():
    before = module(DIFFERENCE.replace("subtract", "add"))
    assert applied(before, swap).entry.root.operands[0].operands == before.entry.parameters[::-1]


def test_a_faulty_pass_is_named_and_its_output_withheld():
    before = module(DIFFERENCE)
    after, result = apply(before, ["fold-transposes", Faulty()])
    assert (result.name, result.verdict) == ("faulty", Verdict.REFUTED)
    assert result.counterexample.difference is not None
    assert after is before


def test_an_unknown_name_lists_the_passes():
    with pytest.raises(InputError, match=r"`fold-everything` is not .* fold-gathers"):
        apply(module(DIFFERENCE), ["fold-everything"])


def test_a_real_rule_that_was_held_back_says_so():
    assert "--floats real" in apply(module(DIFFERENCE), ["add-zero"])[1].notes[0]


def test_a_long_chain_is_proved_step_by_step():
    draw = Drawing(0)
    x = draw.parameter([100])
    for size in range(90, 70, -2):
        x = make("dynamic-slice", x, draw.parameter((), s32), sizes=(size,))
    before = draw.module(x)
    [stage] = PASSES["compose-tiles"].stages(before, False)
    assert ops(stage.module)["dynamic-slice"] == 1
    assert steps_prove(before, stage)


@pytest.mark.parametrize("inside_call", [False, True])
def test_a_false_step_is_not_believed(inside_call):
    call = "x = s32[3] parameter(0)\n y = s32[3] parameter(1)\n c = s32[3] call(x, y), to_apply=inner"
    before = module(call, f"inner {{\n{DIFFERENCE}\n}}") if inside_call else module(DIFFERENCE)
    [stage] = Faulty().stages(before, False)
    assert stage.module.entry != before.entry
    assert not steps_prove(before, stage)


def test_a_step_may_not_bring_in_a_side_effect():
    logging = 'l = s32[3] custom-call(x), custom_call_target="log", custom_call_has_side_effect=true'
    [effect] = module(f"{DIFFERENCE}\n{logging}").entry.effects

    class Logs(Sweep):
        again = False

        def step(self, node):
            return make("select", constant(True), node, effect) if node.op == "negate" else None

    before = module(DIFFERENCE)
    assert not steps_prove(before, rewrite_module(before, lambda _: Logs()))


def test_true_steps_do_not_vouch_for_another_module():
    before = module(DIFFERENCE + "\n m = s32[3] negate(n)")
    stage = next(PASSES["simplify"].stages(before, False))
    assert steps_prove(before, stage)
    assert not steps_prove(before, stage._replace(module=module(DIFFERENCE)))


def test_on_random_modules_every_pass_is_proved_and_runs_equal():
    changed = 0
    for before in itertools.islice(random_modules(0, patterns_of(filter(may_shrink, library()))), 40):
        after, result = apply(before, list(PASSES))
        assert result.verdict is Verdict.PROVED, result.reason
        assert PASSES["simplify"](after) is after
        if after is not before:
            assert_runs_equal(before, after, inputs_for(before, low=0, high=3))
            changed += 1
    assert changed >= 15
