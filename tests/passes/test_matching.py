"""The matcher, on the library's rules and on a user's."""

from random import Random

import pytest
from rewright.ir.hlo import parse_hlo, print_hlo
from rewright.rules import Constant, Int, Rewrite, Tensor, reshape, rule, sizes, tensor
from rewright.rules.loading import library, library_rule
from rewright.rules.matching import Matcher, library_matcher
from rewright.verify.instances import draw_instance
from rewright.verify.settings import Budget
from support.rewriting import applied, module, ops


def rewritten(name, body, real=False):
    return Matcher([library_rule(name)], real).rewrite(module(body).entry.root)


def known_instance(each, seed):
    """An instance in which whatever the rule asks about is a constant."""
    instance = draw_instance(each, Random(seed))
    names = [name for name, value in instance.pattern.arguments.items() if isinstance(value, Constant)]
    names = instance.names if instance.frame.symbols.on_data else names
    return instance.with_constants(names, instance.admitted_inputs(Budget.start())) if names else instance


@pytest.mark.parametrize("each", library()[::8], ids=lambda each: each.name)
def test_a_library_rule_matches_an_instance_of_itself(each):
    root = known_instance(each, 1).before.entry.root
    result = Matcher([each], real=True).rewrite(root)
    assert result is not None and str(result.shape) == str(root.shape)


@pytest.mark.parametrize(
    "one",
    [
        "one = f32[2,2] constant({{1,1},{1,1}})",
        "c = f32[] constant(1)\n one = f32[2,2] broadcast(c), dimensions={}",
        "c = f32[2] constant({1,1})\n one = f32[2,2] broadcast(c), dimensions={1}",
        "c = f32[] constant(1)\n b = f32[4] broadcast(c), dimensions={}\n one = f32[2,2] reshape(b)",
    ],
)
@pytest.mark.parametrize("operands", ["x, one", "one, x"])
def test_a_splat_matches_in_any_spelling_and_on_either_side(one, operands):
    assert (
        rewritten("mul-one", f"x = f32[2,2] parameter(0)\n {one}\n y = f32[2,2] multiply({operands})").op == "parameter"
    )


def test_other_constants_and_other_orders_do_not_match():
    start = "x = f32[2] parameter(0)\n"
    assert rewritten("mul-one", start + "c = f32[2] constant({1,2})\n y = f32[2] multiply(x, c)") is None
    assert rewritten("div-one", start + "c = f32[2] constant({1,1})\n y = f32[2] divide(c, x)") is None


@pytest.mark.parametrize(("zero", "real", "matches"), [("0", False, True), ("-0", False, False), ("-0", True, True)])
def test_the_two_zeros_are_one_only_over_the_reals(zero, real, matches):
    body = f"x = f32[] parameter(0)\n c = f32[] constant({zero})\n y = f32[] subtract(x, c)"
    assert (rewritten("sub-zero", body, real) is not None) == matches


@pytest.mark.parametrize(
    ("dtype", "real", "matches"), [("f32", False, False), ("f32", True, True), ("s32", False, True)]
)
def test_a_real_rule_leaves_floats_alone_unless_asked(dtype, real, matches):
    body = f"x = {dtype}[] parameter(0)\n c = {dtype}[] constant(0)\n y = {dtype}[] add(x, c)"
    assert (rewritten("add-zero", body, real) is not None) == matches


def test_a_real_rule_does_not_fold_constants_to_infinity():
    body = "x = f32[] parameter(0)\n c = f32[] constant({})\n y = f32[] multiply(x, c)\n z = f32[] multiply(y, c)"
    assert rewritten("mul-merge-constants", body.format(3), real=True).operands[1].attrs["value"].array == 9
    assert rewritten("mul-merge-constants", body.format(1e30), real=True) is None


def test_only_admitted_types_match():
    body = "x = {0}[3] parameter(0)\n y = {0}[3] subtract(x, x)"
    assert rewritten("sub-self", body.format("s8")) is not None
    assert rewritten("sub-self", body.format("f32"), real=True) is None


def test_a_tensor_that_occurs_twice_must_be_the_same():
    assert rewritten("sub-self", "x = s8[3] parameter(0)\n y = s8[3] parameter(1)\n z = s8[3] subtract(x, y)") is None


@pytest.mark.parametrize(
    ("x", "matches"),
    [
        ("constant({1, 0, 2})", True),
        ("constant({1, -1, 2})", False),
        ("constant({1, -0, 2})", False),
        ("parameter(0)", False),
    ],
)
def test_a_condition_on_data_must_be_seen_to_hold(x, matches):
    assert (rewritten("abs-of-nonnegative", f"x = f32[3] {x}\n y = f32[3] abs(x)") is not None) == matches


def test_a_condition_on_a_huge_splat_is_decided_at_one_element():
    body = "c = f32[] constant(2)\n x = f32[100000,100000] broadcast(c), dimensions={}\n y = f32[100000,100000] abs(x)"
    assert rewritten("abs-of-nonnegative", body).op == "broadcast"


def test_a_rule_about_bitcasts_minds_layouts():
    body = "x = f32[2,3]{} parameter(0)\n y = f32[6] reshape(x)"
    assert rewritten("reshape-row-major-to-bitcast", body.format("{1,0}")).op == "bitcast"
    assert rewritten("reshape-row-major-to-bitcast", body.format("{0,1}")) is None


def test_an_attribute_that_is_not_modelled_blocks_a_match():
    body = "x = f32[2] parameter(0)\n y = f32[2] negate(x), mystery=3\n z = f32[2] negate(y)"
    assert rewritten("neg-of-neg", body) is None


def test_the_guard_refuses_a_wrong_binding(monkeypatch):
    """With the equations for `start` lost, the search guesses some value for it."""
    from rewright.rules.matching import instances

    rows = instances.node_rows
    monkeypatch.setattr(instances, "node_rows", lambda *pair: [r for r in rows(*pair) if r.entries != (17,)])
    body = "x = f32[90] parameter(0)\n y = f32[40] slice(x), slice={[9:49]}\n z = f32[1] slice(y), slice={[17:19:5]}"
    assert rewritten("slice-of-slice-strided", body) is None


def test_a_rule_applies_backward_with_what_it_leaves_open_given():
    root = module("x = f32[2,3,4] parameter(0)\n y = f32[4,2,3] transpose(x), dimensions={2,0,1}").entry.root
    matcher = library_matcher("transpose-of-transpose", backward=True)
    outer = matcher.rewrite(root, p=(1, 0, 2))
    assert (outer.operands[0].attrs["dimensions"], outer.attrs["dimensions"]) == ((1, 0, 2), (2, 1, 0))
    assert matcher.rewrite(root, p=(1, 1, 2)) is None


a, b = sizes("a b")


@rule
def through_matrix(k: Int, x: Tensor = tensor(a * b)) -> Rewrite:
    return Rewrite(-x, reshape(-reshape(x, [a, b]), a * b), when=[a == k + 3, k >= 1, b >= 2])


def test_sizes_that_the_left_side_leaves_open_are_solved_for():
    after = applied(module("x = f32[35] parameter(0)\n y = f32[35] negate(x)"), through_matrix)
    assert after.entry.root.operands[0].array.dims == (5, 7)


def test_a_rule_with_a_derived_op_matches_the_instructions_that_it_stands_for():
    before = parse_hlo(print_hlo(known_instance(library_rule("unpack-of-pack"), 0).before))
    assert ops(before)["transpose"] == 2
    assert not ops(applied(before, "unpack-of-pack"))
