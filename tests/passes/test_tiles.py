"""Composing slices, dynamic slices and tiles."""

import numpy as np
import pytest
from rewright.ir.dtypes import s32
from rewright.ir.ops import make
from rewright.ir.symbolic.term import var
from rewright.verify.results import Verdict
from rewright.verify.rewriting import apply
from support.rewriting import Drawing, applied, module, ops, random_windows

START = "x = f32[100] parameter(0)\n i = s32[] parameter(1)\n j = s32[] parameter(2)\n"
X = np.arange(100, dtype=np.float32)


def composed(body, *indices):
    return applied(module(START + body), "compose-tiles", inputs=[[X, np.int32(i), np.int32(j)] for i, j in indices])


def test_static_slices_become_one():
    body = """
        a = f32[30] slice(x), slice={[5:95:3]}
        b = f32[9] slice(a), slice={[2:20:2]}
        c = f32[2] slice(b), slice={[1:9:5]}"""
    after = composed(body, (0, 0))
    assert ops(after) == {"slice": 1}
    assert (after.entry.root.attrs["start"], after.entry.root.attrs["stride"]) == ((5 + 3 * 2 + 6 * 1,), (30,))


def test_an_empty_slice_may_start_past_the_end():
    after = composed("a = f32[15] slice(x), slice={[0:100:7]}\n b = f32[0] slice(a), slice={[15:15]}", (0, 0))
    assert ops(after) == {"slice": 1}


@pytest.mark.parametrize(
    ("first", "second", "arithmetic"),
    [
        ("tile(x, i), offsets={?}, strides={2}", "tile(a), offsets={3}, strides={4}", {"add": 1}),
        ("tile(x, i), offsets={?}, strides={2}", "tile(a), offsets={0}, strides={4}", {}),
        ("tile(x), offsets={0}, strides={1}", "tile(a, i, j), offsets={?}, strides={?}", {}),
        ("tile(x), offsets={5}, strides={2}", "tile(a, i), offsets={?}, strides={3}", {"add": 1, "multiply": 1}),
        ("tile(x, i), offsets={1}, strides={?}", "tile(a, j), offsets={0}, strides={?}", {"multiply": 1}),
        (
            "tile(x, i, j), offsets={?}, strides={?}",
            "tile(a, j, i), offsets={?}, strides={?}",
            {"add": 1, "multiply": 2},
        ),
    ],
)
def test_only_dynamic_parts_emit_arithmetic(first, second, arithmetic):
    after = composed(f"a = f32[20] {first}, sizes={{20}}\n b = f32[4] {second}, sizes={{4}}", (2, 3), (1, 1))
    assert ops(after) == {"tile": 1, **arithmetic}


def test_static_tiles_become_a_slice():
    body = """
        a = f32[20] tile(x), offsets={5}, strides={2}, sizes={20}
        b = f32[4] tile(a), offsets={1}, strides={3}, sizes={4}"""
    assert ops(composed(body, (0, 0))) == {"slice": 1}


def test_a_stride_that_is_never_taken_may_wrap():
    body = """
        a = f32[20] tile(x, i), offsets={5}, strides={?}, sizes={20}
        b = f32[1] tile(a, j), offsets={1}, strides={?}, sizes={1}"""
    assert ops(composed(body, (2, 2**30), (4, 2**30)))["tile"] == 1


def test_each_dynamic_slice_keeps_its_clamp():
    body = """
        a = f32[10] dynamic-slice(x, i), dynamic_slice_sizes={10}
        b = f32[3] dynamic-slice(a, j), dynamic_slice_sizes={3}"""
    assert ops(composed(body, (95, 0), (-5, 4), (3, 9), (50, -2), (2**31 - 1, 2**31 - 1)))["dynamic-slice"] == 1


def test_offsets_that_could_overflow_their_type_are_not_composed():
    before = module("""
        x = f32[300] parameter(0)
        i = s8[] parameter(1)
        a = f32[150] dynamic-slice(x, i), dynamic_slice_sizes={150}
        b = f32[3] dynamic-slice(a, i), dynamic_slice_sizes={3}""")
    assert applied(before, "compose-tiles") is before


def test_the_authors_own_arithmetic_is_left_alone():
    before = module(START + "zero = s32[] constant(0)\n k = s32[] add(i, zero)")
    assert applied(before, "compose-tiles") is before


def test_sizes_may_be_known_only_at_run_time():
    draw, outer, inner = Drawing(0), var("outer"), var("inner")
    x, _, indices = draw.parameter([100]), draw.parameter([outer, inner]), [draw.parameter((), s32) for _ in range(4)]
    before = draw.module(make("tile", make("tile", x, *indices[:2], sizes=(outer,)), *indices[2:], sizes=(inner,)))
    after, result = apply(before, ["compose-tiles"])
    assert result.verdict is Verdict.PROVED
    assert (ops(after)["tile"], after.entry.root.array.dims) == (1, (inner,))


@pytest.mark.parametrize("seed", range(12))
def test_a_random_chain_with_a_tile_becomes_one_window(seed):
    before, inputs = random_windows(seed)
    left = ops(applied(before, "compose-tiles", inputs=[inputs]))
    assert left["tile"] + left["dynamic-slice"] <= 1
    assert left["tile"] + left["slice"] <= 1


@pytest.mark.parametrize("seed", range(12))
def test_a_random_chain_of_xla_ops_gets_no_tile(seed):
    before, inputs = random_windows(seed, tiles=False)
    left = ops(applied(before, "compose-tiles", inputs=[inputs]))
    assert (left["tile"], max(left["dynamic-slice"], left["slice"])) == (0, 1)
