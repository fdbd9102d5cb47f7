"""Each kind of reasoning about values, with wrong twins that must not be proved."""

import numpy as np
import pytest
from rewright.ir.executor import execute
from support.checking import assert_only_the_right_one, hlo, proves

DOT = "lhs_contracting_dims={1}, rhs_contracting_dims={0}"
ROWS = "offset_dims={1}, collapsed_slice_dims={0}, start_index_map={0}, index_vector_dim=1"
SCATTER = "update_window_dims={}, inserted_window_dims={0}, scatter_dims_to_operand_dims={0}"

CASES = {
    "movement through an elementwise op": (
        "x = f32[6,4] parameter(0); t = f32[4,6] transpose(x), dimensions={1,0}; e = f32[4,6] exponential(t);"
        "r = f32[24] reshape(e)",
        "x = f32[6,4] parameter(0); s = f32[2,3,4] reshape(x); e = f32[2,3,4] exponential(s);"
        "t = f32[4,2,3] transpose(e), dimensions={2,0,1}; r = f32[24] reshape(t)",
        [("f32[4,2,3] transpose(e), dimensions={2,0,1}", "f32[4,3,2] transpose(e), dimensions={2,1,0}")],
    ),
    "reversal through a difference": (
        "x = s32[5,5] parameter(0); y = s32[5,5] parameter(1); d = s32[5,5] subtract(x, y);"
        "r = s32[5,5] reverse(d), dimensions={0}",
        "x = s32[5,5] parameter(0); y = s32[5,5] parameter(1); a = s32[5,5] reverse(x), dimensions={0};"
        "b = s32[5,5] reverse(y), dimensions={0}; d = s32[5,5] subtract(a, b)",
        [("reverse(y), dimensions={0}", "reverse(y), dimensions={1}"), ("subtract(a, b)", "subtract(b, a)")],
    ),
    "a dot with merged axes": (
        "x = f32[3,8,16] parameter(0); w = f32[16,16] parameter(1);"
        "d = f32[3,8,16] dot(x, w), lhs_contracting_dims={2}, rhs_contracting_dims={0}",
        f"x = f32[3,8,16] parameter(0); w = f32[16,16] parameter(1); m = f32[24,16] reshape(x);"
        f"d = f32[24,16] dot(m, w), {DOT}; r = f32[3,8,16] reshape(d)",
        [("rhs_contracting_dims={0}", "rhs_contracting_dims={1}")],
    ),
    "a slice moved into a large dot": (
        f"x = f32[900,800] parameter(0); w = f32[800,700] parameter(1); d = f32[900,700] dot(x, w), {DOT};"
        "s = f32[300,700] slice(d), slice={[100:400], [0:700]}",
        "x = f32[900,800] parameter(0); w = f32[800,700] parameter(1);"
        f"s = f32[300,800] slice(x), slice={{[100:400], [0:800]}}; d = f32[300,700] dot(s, w), {DOT}",
        [("[100:400]", "[101:401]")],
    ),
    "a sum split into a tree": (
        "x = f32[100] parameter(0); z = f32[] constant(0); s = f32[] reduce(x, z), dimensions={0}, to_apply=sum_f32",
        "x = f32[100] parameter(0); z = f32[] constant(0);"
        "w = f32[4] reduce-window(x, z), window={size=32 stride=32 pad=14_14}, to_apply=sum_f32;"
        "s = f32[] reduce(w, z), dimensions={0}, to_apply=sum_f32",
        [("size=32", "size=31"), ("constant(0)", "constant(1)")],
    ),
    "the order of a reducer that minds it": (
        "x = s32[40,50] parameter(0); z = s32[] constant(0);s = s32[] reduce(x, z), dimensions={0,1}, to_apply=last",
        "x = s32[40,50] parameter(0); z = s32[] constant(0); m = s32[2000] reshape(x); v = s32[2000] copy(m);"
        "s = s32[] reduce(v, z), dimensions={0}, to_apply=last",
        [("copy(m)", "reverse(m), dimensions={0}")],
    ),
    "the order of a scatter's updates": (
        "x = s32[9] parameter(0); i = s32[6,7,1] parameter(1); u = s32[6,7] parameter(2);"
        f"s = s32[9] scatter(x, i, u), {SCATTER}, index_vector_dim=2, to_apply=last",
        "x = s32[9] parameter(0); i = s32[6,7,1] parameter(1); u = s32[6,7] parameter(2);"
        "j = s32[6,7,1] copy(i); v = s32[6,7] copy(u); k = s32[42,1] reshape(j); w = s32[42] reshape(v);"
        f"s = s32[9] scatter(x, k, w), {SCATTER}, index_vector_dim=1, to_apply=last",
        [
            (
                "j = s32[6,7,1] copy(i); v = s32[6,7] copy(u)",
                "j = s32[7,6,1] transpose(i), dimensions={1,0,2}; v = s32[7,6] transpose(u), dimensions={1,0}",
            )
        ],
    ),
    "a bitcast under layouts": (
        "x = f32[4,4]{1,0} parameter(0); t = f32[4,4] transpose(x), dimensions={1,0}",
        "x = f32[4,4]{1,0} parameter(0); c = f32[4,4]{1,0} copy(x); b = f32[4,4]{0,1} bitcast(c)",
        [("c = f32[4,4]{1,0}", "c = f32[4,4]{0,1}"), ("{0,1} bitcast", "{1,0} bitcast"), ("{0,1}", "{0,1:T(2,2)}")],
    ),
    "a bitcast of rank 3": (
        "x = f32[3,3,3] parameter(0); t = f32[3,3,3] transpose(x), dimensions={1,2,0}",
        "x = f32[3,3,3] parameter(0); b = f32[3,3,3]{1,0,2} bitcast(x)",
        [("{1,0,2}", "{0,2,1}")],
    ),
    "a folded constant": (
        "x = s32[2,2] parameter(0); c = s32[2,2] constant({{1, 2}, {3, 4}});"
        f"t = s32[2,2] dot(c, c), {DOT}; r = s32[2,2] add(x, t)",
        "x = s32[2,2] parameter(0); c = s32[2,2] constant({{7, 10}, {15, 22}}); r = s32[2,2] add(x, c)",
        [("22", "23")],
    ),
    "a table made by a sum": (
        "i = s32[5,1] parameter(0); c = f32[3,2] constant({{1, 2}, {3, 4}, {5, 6}});"
        "w = f32[2,2] constant({{0.5, 1}, {2, 3}});"
        f"g = f32[5,2] gather(c, i), {ROWS}, slice_sizes={{1,2}}; d = f32[5,2] dot(g, w), {DOT}",
        "i = s32[5,1] parameter(0); c = f32[3,2] constant({{4.5, 7}, {9.5, 15}, {14.5, 23}});"
        f"g = f32[5,2] gather(c, i), {ROWS}, slice_sizes={{1,2}}",
        [("23", "23.000002")],
    ),
    "a narrow float computed in f32": (
        "x = bf16[8] parameter(0); s = bf16[8] multiply(x, x); t = bf16[8] tanh(s)",
        "x = bf16[8] parameter(0); w = f32[8] convert(x); s = f32[8] multiply(w, w); n = bf16[8] convert(s);"
        "v = f32[8] convert(n); t = f32[8] tanh(v); r = bf16[8] convert(t)",
        [("tanh(v)", "tanh(s)")],
    ),
    "top-k as a sort": (
        "x = f32[3,40] parameter(0); t = (f32[3,4], s32[3,4]) topk(x), k=4, largest=true;"
        "r = s32[3,4] get-tuple-element(t), index=1",
        "x = f32[3,40] parameter(0); i = s32[3,40] iota(), iota_dimension=1;"
        "s = (f32[3,40], s32[3,40]) sort(x, i), dimensions={1}, is_stable=true, to_apply=greater;"
        "g = s32[3,40] get-tuple-element(s), index=1; r = s32[3,4] slice(g), slice={[0:3], [0:4]}",
        [("is_stable=true", "is_stable=false"), ("direction=GT", "direction=LT"), (", type=TOTALORDER", "")],
    ),
    "top-k as a library call": (
        "x = f32[3,40] parameter(0); t = (f32[3,4], s32[3,4]) topk(x), k=4, largest=true",
        "x = f32[3,40] parameter(0);"
        't = (f32[3,4], s32[3,4]) custom-call(x), custom_call_target="TopK", called_computations={greater}',
        [("direction=GT", "direction=LT"), ('"TopK"', '"BottomK"')],
    ),
    "a stated precision": (
        "x = f32[4,4] parameter(0); y = f32[4,4] parameter(1); t = f32[4,4] transpose(y), dimensions={1,0};"
        f"d = f32[4,4] dot(x, t), {DOT}, operand_precision={{highest,default}}",
        "x = f32[4,4] parameter(0); y = f32[4,4] parameter(1);"
        "d = f32[4,4] dot(x, y), lhs_contracting_dims={1}, rhs_contracting_dims={1},"
        " operand_precision={highest,default}",
        [("{highest,default}", "{default,highest}"), ("{highest,default}", "{default,default}")],
    ),
    "a sparse constant": (
        "c = f32[4]sparse{2} constant({[1]: 5, [3]: 7})",
        "c = f32[4] constant({0, 5, 0, 7})",
        [("0, 7", "7, 0")],
    ),
}
CALLED = """
last { a = s32[] parameter(0); ROOT b = s32[] parameter(1); }
greater {
  a = f32[] parameter(0); b = f32[] parameter(1); i = s32[] parameter(2); j = s32[] parameter(3)
  ROOT r = pred[] compare(a, b), direction=GT, type=TOTALORDER
}"""


@pytest.mark.parametrize("name", CASES)
def test_only_the_right_form_is_proved(name):
    assert_only_the_right_one(*CASES[name], CALLED)


def scaled(op, value):
    return hlo(
        f"x = f32[9] parameter(0); c = f32[] constant({value}); b = f32[9] broadcast(c), dimensions={{}};"
        f"r = f32[9] {op}(x, b)"
    )


def test_a_rounded_reciprocal_needs_real():
    assert proves(scaled("divide", 3), scaled("multiply", 0.333333343), "real")
    assert not proves(scaled("divide", 3), scaled("multiply", 0.333333343), "ieee")
    assert not proves(scaled("divide", 3), scaled("multiply", 0.33334), "real")
    assert proves(scaled("divide", 4), scaled("multiply", 0.25), "ieee")


@pytest.mark.parametrize(("ulps", "ieee", "real"), [(0, True, True), (1, False, True), (40, False, False)])
def test_a_folded_library_function_may_be_rounded_only_under_real(ulps, ieee, real):
    before = hlo("c = f32[2] constant({1, 2}); e = f32[2] exponential(c)")
    values = (execute(before, [])[0].view(np.int32) + np.int32(ulps)).view(np.float32)
    after = hlo(f"c = f32[2] constant({{{values[0]:.9g}, {values[1]:.9g}}})")
    assert (proves(before, after, "ieee"), proves(before, after, "real")) == (ieee, real)


def test_rounding_is_no_excuse_across_a_jump():
    before = hlo("c = f32[2] constant({0, 0}); e = f32[2] exponential(c); f = f32[2] floor(e)")
    assert proves(before, hlo("c = f32[2] constant({1, 1})"), "real")
    assert not proves(before, hlo("c = f32[2] constant({1, 0})"), "real")


@pytest.mark.parametrize("source", ["x = f32[4] copy(p)", "x = f32[4] reduce(m, z), dimensions={1}, to_apply=first"])
def test_a_cut_point_keeps_the_bits_of_a_nan_that_is_looked_at(source):
    first = "first { ROOT a = f32[] parameter(1); b = f32[] parameter(0); }"

    def program(direction, result):
        return hlo(
            f"p = f32[4] parameter(0); m = f32[4,50] parameter(1); z = f32[] constant(0); {source};"
            "n = f32[] constant(nan); nans = f32[4] broadcast(n), dimensions={};"
            f"c = pred[4] compare(x, x), direction={direction}; s = f32[4] select(c, nans, x); r = {result}(s)",
            first,
        )

    assert proves(program("NE", "f32[4] copy"), program("LT", "f32[4] copy"))
    assert not proves(program("NE", "s32[4] bitcast-convert"), program("LT", "s32[4] bitcast-convert"))


def tile(source, offset, stride, size):
    return f"f32[{size}] tile({source}, {offset}, {stride}), offsets={{?}}, strides={{?}}, sizes={{{size}}}"


def test_tiles_compose_within_their_domain():
    inputs = "x = f32[100] parameter(0);" + "".join(f"{v} = s32[] parameter({k + 1});" for k, v in enumerate("osqt"))
    assert_only_the_right_one(
        f"{inputs} a = {tile('x', 'o', 's', 10)}; b = {tile('a', 'q', 't', 3)}",
        f"{inputs} m = s32[] multiply(s, q); p = s32[] add(o, m); u = s32[] multiply(s, t);"
        f"b = {tile('x', 'p', 'u', 3)}",
        [("add(o, m)", "add(o, q)"), ("multiply(s, t)", "copy(t)")],
    )


def test_a_tile_may_replace_a_clamped_slice_only_when_in_range():
    inputs = "x = f32[10] parameter(0); i = s32[] parameter(1); one = s32[] constant(1);"
    clamped = f"{inputs} lo = s32[] constant(0); hi = s32[] constant(7); o = s32[] clamp(lo, i, hi);"
    sliced = hlo(f"{inputs} r = f32[3] dynamic-slice(x, i), dynamic_slice_sizes={{3}}")
    unclamped = hlo(f"{inputs} r = {tile('x', 'i', 'one', 3)}")
    assert proves(sliced, hlo(f"{clamped} r = {tile('x', 'o', 'one', 3)}"))
    assert proves(unclamped, sliced)
    assert not proves(sliced, unclamped)
