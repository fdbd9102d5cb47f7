"""Folding transposes into dots and convolutions."""

import pytest
from rewright.ir.errors import InputError
from rewright.rules.passes import FoldTransposes, veto_all_but_matrix_dots
from support.rewriting import applied, module, ops, random_transposed_dot

MATMUL = "lhs_contracting_dims={1}, rhs_contracting_dims={0}"
ONE_SIDE = f"""
    a = f32[2,3] parameter(0)
    b = f32[2,3] parameter(1)
    t = f32[3,2] transpose(b), dimensions={{1,0}}
    ROOT d = f32[2,2] dot(a, t), {MATMUL}"""
BOTH_CONSTANT = f"""
    a = f32[2,1] constant(f32[2,1] {{ {{ 7 }}, {{ 8 }} }})
    s = f32[1,2] transpose(a), dimensions={{1,0}}
    b = f32[3,2] constant({{ {{ 1, 2 }}, {{ 3, 4 }}, {{ 5, 6 }} }})
    t = f32[2,3] transpose(b), dimensions={{1,0}}
    ROOT d = f32[1,3] dot(s, t), {MATMUL}"""
BATCHED = """
    a = f32[2,3] parameter(0)
    b = f32[3,2] parameter(1)
    t = f32[2,3] transpose(b), dimensions={1,0}
    d = f32[2] dot(a, t), lhs_batch_dims={0}, rhs_batch_dims={0}, lhs_contracting_dims={1}, rhs_contracting_dims={1}"""
VECTOR = """
    a = f32[3] parameter(0)
    b = f32[3,2] parameter(1)
    t = f32[2,3] transpose(b), dimensions={1,0}
    d = f32[2] dot(a, t), lhs_contracting_dims={0}, rhs_contracting_dims={1}"""
RESTRICTED = FoldTransposes(veto_all_but_matrix_dots)


def contracting(dot):
    return *dot.attrs["lhs_contracting"], *dot.attrs["rhs_contracting"]


@pytest.mark.parametrize("folding", ["fold-transposes", RESTRICTED])
@pytest.mark.parametrize(("body", "numbers"), [(ONE_SIDE, (1, 1)), (BOTH_CONSTANT, (0, 1))])
def test_a_fold_changes_the_contracting_dimensions(folding, body, numbers):
    after = applied(module(body), folding)
    assert ops(after) == {"dot": 1}
    assert contracting(after.entry.root) == numbers


@pytest.mark.parametrize("caller", ["call(x, y), to_apply=inner", "fusion(x, y), kind=kOutput, calls=inner"])
def test_a_fold_inside_a_called_computation(caller):
    entry = f"x = f32[2,3] parameter(0)\n y = f32[2,3] parameter(1)\n z = f32[2,2] {caller}"
    after = applied(module(entry, f"inner {{{ONE_SIDE}\n}}"), "fold-transposes")
    inner = after.entry.root.attrs["body"]
    assert inner.root.operands == inner.parameters
    assert contracting(inner.root) == (1, 1)
    assert [listing.name for listing in after.listings if listing.computation == inner] == ["inner"]


def test_a_fold_inside_a_loop():
    state = "s = (s32[], f32[2,2]) parameter(0)\n i = s32[] get-tuple-element(s), index=0"
    computations = f"""
        test {{ {state}\n n = s32[] constant(3)\n ROOT c = pred[] compare(i, n), direction=LT }}
        step {{ {state}
            x = f32[2,2] get-tuple-element(s), index=1
            t = f32[2,2] transpose(x), dimensions={{1,0}}
            d = f32[2,2] dot(t, x), {MATMUL}
            m = f32[2,2] sign(d)
            one = s32[] constant(1)
            j = s32[] add(i, one)
            ROOT r = (s32[], f32[2,2]) tuple(j, m) }}"""
    entry = "s = (s32[], f32[2,2]) parameter(0)\n w = (s32[], f32[2,2]) while(s), condition=test, body=step"
    assert "transpose" not in ops(applied(module(entry, computations), "fold-transposes").entry.root.attrs["body"])


@pytest.mark.parametrize("body", [BATCHED, VECTOR])
def test_batch_and_vector_dots_fold_unless_vetoed(body):
    before = module(body)
    assert ops(applied(before, "fold-transposes")) == {"dot": 1}
    assert applied(before, RESTRICTED) is before


def test_unequal_batch_lists_are_refused():
    with pytest.raises(InputError, match="as many batch dimensions"):
        module(VECTOR + ", lhs_batch_dims={}, rhs_batch_dims={0}")


@pytest.mark.parametrize("kept", [0, 1])
def test_a_veto_keeps_one_operand(kept):
    after = applied(module(BOTH_CONSTANT), FoldTransposes(lambda node, operand: operand == kept))
    assert [x.op == "transpose" for x in after.entry.root.operands] == [kept == 0, kept == 1]


def test_a_transpose_that_reorders_free_axes_stays_and_the_veto_is_not_asked():
    before = module("""
        a = f32[2,3,4] parameter(0)
        b = f32[4] parameter(1)
        t = f32[3,2,4] transpose(a), dimensions={1,0,2}
        d = f32[3,2] dot(t, b), lhs_contracting_dims={2}, rhs_contracting_dims={0}""")
    assert applied(before, FoldTransposes(lambda *_: pytest.fail("asked"))) is before


def test_a_widening_dot_folds():
    body = ONE_SIDE.replace("f32[2,3]", "bf16[2,3]").replace("f32[3,2]", "bf16[3,2]")
    assert ops(applied(module(body), "fold-transposes")) == {"dot": 1}


def test_a_request_for_precision_survives():
    after = applied(module(ONE_SIDE + ", operand_precision={highest,highest}"), "fold-transposes")
    assert ops(after) == {"dot": 1}
    assert after.entry.root.attrs["extra"] == (("operand_precision", "{highest,highest}"),)


def test_both_operands_of_a_grouped_convolution_fold():
    after = applied(
        module("""
        x = f32[4,5,2,6] parameter(0)
        w = f32[2,2,3,6] parameter(1)
        s = f32[2,5,6,4] transpose(x), dimensions={2,1,3,0}
        t = f32[6,2,2,3] transpose(w), dimensions={3,0,1,2}
        c = f32[2,6,3,4] convolution(s, t), dim_labels=b01f_oi01->bf01, feature_group_count=2,
            window={size=2x3 stride=2x1 pad=1_1x0_0 rhs_reversal=0x1}"""),
        RESTRICTED,
    )
    assert ops(after) == {"convolution": 1}
    assert after.entry.root.attrs["labels"][:2] == ((2, 0, 1, 3), (3, 0, 1, 2))


@pytest.mark.parametrize("seed", range(20))
def test_random_dots_lose_every_transpose_that_keeps_free_axes_in_order(seed):
    before = random_transposed_dot(seed)
    dot, kept = before.entry.root, 0
    for side, x in zip(("lhs", "rhs"), dot.operands, strict=True):
        paired = dot.attrs[f"{side}_batch"] + dot.attrs[f"{side}_contracting"]
        free = [source for axis, source in enumerate(x.attrs["dimensions"]) if axis not in paired]
        kept += free != sorted(free)
    assert ops(applied(before, "fold-transposes"))["transpose"] == kept
