"""Simplifying, and what every pass keeps: layouts, names, effects."""

from rewright.ir.hlo import parse_hlo, print_hlo
from rewright.ir.ops import make
from rewright.rules.passes import PASSES
from rewright.rules.passes.shrinking_rules import BY_ROOT
from rewright.rules.passes.simplify import shrinking_rules_by_root
from rewright.verify.results import Verdict
from rewright.verify.rewriting import apply
from support.rewriting import Drawing, applied, module, ops

TWICE_TRANSPOSED = """
    x = f32[2,3]{1,0} parameter(0)
    s = f32[3,2] transpose(x), dimensions={1,0}
    t = f32[2,3]{0,1} transpose(s), dimensions={1,0}
"""


def test_one_rewrite_opens_the_way_for_the_next():
    before = module("""
        x = f32[2,3] parameter(0)
        a = f32[2,3] negate(x)
        b = f32[6] reshape(a)
        c = f32[2,3] reshape(b)
        d = f32[2,3] negate(c)
        e = f32[2,3] maximum(d, x)""")
    assert applied(before, "simplify").entry.root is before.entry.parameters[0]


def test_the_index_has_the_rules_that_can_shrink():
    assert {root: list(names) for root, names in BY_ROOT.items()} == shrinking_rules_by_root()


def test_fast_math_rules_wait_for_real():
    before = module(
        "x = f32[3] parameter(0)\n c = f32[3] constant({1,2,3})\n a = f32[3] add(x, c)\n b = f32[3] add(c, a)"
    )
    assert applied(before, "simplify") is before
    assert ops(applied(before, "simplify", floats="real")) == {"add": 1}


def test_a_rule_that_would_add_to_shared_instructions_is_skipped():
    body = """
        x = f32[2,3] parameter(0)
        y = f32[2,3] parameter(1)
        a = f32[6] reshape(x)
        b = f32[6] reshape(y)
        c = f32[6] add(a, b)"""
    assert ops(applied(module(body), "simplify")) == {"add": 1, "reshape": 1}
    shared = module(body + "\n r = (f32[6], f32[6], f32[6]) tuple(a, b, c)")
    assert applied(shared, "simplify") is shared


def test_a_long_chain_needs_no_recursion():
    draw = Drawing(0)
    x = draw.parameter([3])
    for _ in range(3001):
        x = make("negate", x)
    assert ops(PASSES["simplify"](draw.module(x))) == {"negate": 1}


def test_the_results_layout_is_kept():
    before = module(TWICE_TRANSPOSED)
    after = applied(before, "simplify")
    assert (ops(after), after.entry.root.shape) == ({"copy": 1}, before.entry.root.shape)


def test_a_bitcast_sees_the_layout_that_it_saw():
    after = applied(module(TWICE_TRANSPOSED + "b = f32[6] bitcast(t)"), "transpose-of-transpose", "transpose-identity")
    assert ops(after) == {"copy": 1, "bitcast": 1}


def test_no_copy_is_made_for_a_user_that_ignores_layouts():
    assert ops(applied(module(TWICE_TRANSPOSED + "n = f32[2,3] abs(t)"), "simplify")) == {"abs": 1}


def test_names_and_metadata_survive():
    before = module("""
        input = f32[2,3] parameter(0)
        flat = f32[6] reshape(input)
        turned = f32[3,2] reshape(flat), metadata={op_name="model/turn"}
        size = f32[3,2] abs(turned), metadata={op_name="model/size"}""")
    lines = parse_hlo(print_hlo(applied(before, "simplify"))).listings[-1].instructions
    assert [line.name for line in lines] == ["input", "turned", "size"]
    assert "model/turn" in dict(lines[1].notes)["metadata"]


def test_effects_stay_even_when_their_results_are_no_longer_used():
    call = 'custom-call(n2), custom_call_target="log", custom_call_has_side_effect=true'
    before = module(f"""
        x = s32[2] parameter(0)
        n1 = s32[2] negate(x)
        n2 = s32[2] negate(n1)
        a = s32[2] {call}
        b = s32[2] {call}
        d = s32[2] subtract(b, b)""")
    after, result = apply(before, ["simplify"])
    assert result.verdict is Verdict.PROVED
    assert ops(after) == {"custom-call": 2, "broadcast": 1}
    assert [effect.operands for effect in after.entry.effects] == [after.entry.parameters] * 2
