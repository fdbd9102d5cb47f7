"""Running sums and their kin, which XLA takes in blocks."""

import numpy as np
import pytest
from rewright.ir.executor import evaluate_nodes
from rewright.verify.checker.rewrites.scans import in_blocks
from rewright.verify.results import Verdict
from support.checking import proves, verdict_on
from support.expressions import array, function, modules, op

LEAST = -(2**31)


def forward(x, name, init):
    length = x.dims[-1]
    others = len(x.dims) - 1
    return x.pool(name, init, f"size={'1x' * others}{length} pad={'0_0x' * others}{length - 1}_0")


@pytest.mark.parametrize(("name", "init"), [("add", 0), ("maximum", LEAST), ("multiply", 1)])
@pytest.mark.parametrize("window", ["size=23x1 pad=22_0x0_0", "size=23x1 pad=0_22x0_0", "size=1x9 pad=0_0x8_0"])
@pytest.mark.parametrize("block", [2, 3, 8])
def test_blocks_give_the_values_of_the_scan(name, init, window, block):
    odd_numbers = np.random.default_rng(0).integers(-99, 99, (23, 9)) | 1
    scan = array(odd_numbers).pool(name, init, window).node
    blocked = in_blocks(scan, block, "ieee")
    values = evaluate_nodes([scan, blocked], {})
    assert blocked is not scan
    assert (values[scan] == values[blocked]).all()


@pytest.mark.parametrize(
    ("name", "init", "window"),
    [
        ("add", 1, "size=9 pad=8_0"),
        ("subtract", 0, "size=9 pad=8_0"),
        ("add", 0, "size=9 pad=4_4"),
        ("add", 0, "size=8 pad=7_0"),
        ("add", 0, "size=9 pad=16_0 rhs_dilate=2"),
    ],
)
def test_other_windows_are_left_alone(name, init, window):
    node = array(np.arange(9)).pool(name, init, window).node
    assert in_blocks(node, 2, "real") is node


@pytest.mark.parametrize(
    ("narrow", "floats", "is_regrouped"), [("bf16", "real", True), ("bf16", "ieee", False), ("s8", "real", False)]
)
def test_a_reducer_that_rounds_is_regrouped_only_over_the_reals(narrow, floats, is_regrouped):
    reducer = function(lambda a, b: (a + b).to(narrow).to("f32"), "f32[]", "f32[]")
    x, zero = array(np.arange(9), "f32"), array(0, "bf16").to("f32")
    node = op("reduce-window", x, zero, reducer=reducer, window=forward(x, "add", 0).node.attrs["window"]).node
    assert (in_blocks(node, 2, floats) is not node) == is_regrouped


def blocked_product(x, shift):
    """In blocks of four, with the totals of the blocks moved by `shift` before they are used."""
    [length] = x.dims
    if length <= 4:
        return forward(x, "multiply", 1)
    within = forward(x.reshape(length // 4, 4), "multiply", 1)
    carries = blocked_product(within[:, 3], 1).pad(f"{shift}_{-shift}", 1)
    return (within * carries.broadcast(within.dims, 0)).reshape(length)


def test_a_scan_in_many_levels_of_blocks_is_proved():
    def forms(x="f32[256]"):
        return forward(x, "multiply", 1), blocked_product(x, 1), blocked_product(x, 0)

    whole, blocked, wrong = modules(forms)
    assert proves(whole, blocked, "real")
    assert verdict_on(whole, wrong, "real").verdict is Verdict.REFUTED
