"""Examples of rules, judged by real XLA. Set REWRIGHT_ALL_EXAMPLES=1 to judge those of every rule."""

import os
from random import Random

import numpy as np
import pytest
from rewright.ir.graph import Module
from rewright.ir.hlo import parse_hlo, print_hlo
from rewright.ir.rebuilding import rewritten, without_bitcast
from rewright.rules import Rewrite, Scalar, Tensor, copy, count, rule
from rewright.rules.loading import library, library_rule
from rewright.verify.instances.examples import draw_examples, write_examples
from support.shared import xla

EVERY_RULE = bool(os.environ.get("REWRIGHT_ALL_EXAMPLES"))
ALWAYS_JUDGED = ("runtime-tile-of-runtime-tile", "transpose-to-bitcast", "dot-of-empty")
JUDGED = library() if EVERY_RULE else [*Random(0).sample(library(), 10), *map(library_rule, ALWAYS_JUDGED)]


def random_array(dtype, shape, rng):
    if dtype.kind in "iub":
        return np.asarray(rng.integers(*(0, 2) if dtype.kind == "b" else (-3, 8), shape)).astype(dtype)
    return np.asarray(rng.normal(size=shape) + (1j * rng.normal(size=shape) if dtype.kind == "c" else 0)).astype(dtype)


def spelled_out(node):
    """jaxlib compiles only StableHLO, which has no layouts."""
    return without_bitcast(node, node.operands[0]) if node.op == "bitcast" else node


def run(text, inputs):
    if " bitcast(" in text:
        text = print_hlo(Module(rewritten(parse_hlo(text).entry, spelled_out, inside=())))
    return xla().run_hlo(text, inputs)


@pytest.mark.parametrize("judged", JUDGED, ids=lambda judged: judged.name)
def test_xla_agrees_with_the_examples(judged):
    oracle, rng = xla(), np.random.default_rng(0)
    examples = draw_examples(judged, 3 if EVERY_RULE else 1)
    assert examples
    for before, after in examples * 3:
        assert oracle.parameters(before) == oracle.parameters(after)
        inputs = [random_array(dtype, shape, rng) for dtype, shape in oracle.parameters(before)]
        for left, right in zip(run(before, inputs), run(after, inputs), strict=True):
            assert (left.dtype, left.shape) == (right.dtype, right.shape)
            if left.dtype.kind in "iub":
                np.testing.assert_array_equal(left, right, err_msg=before)
            else:
                np.testing.assert_allclose(left.astype(complex), right.astype(complex), 1e-4, 1e-5, err_msg=before)


def test_examples_are_distinct_and_not_empty_and_can_be_written_again(tmp_path):
    written = library_rule("slice-of-slice-strided")
    for seed in (1, 0):
        folders = write_examples(written, 5, tmp_path, seed)
    assert sorted(path.name for path in (tmp_path / written.name).iterdir()) == list("01234")
    pairs = [tuple((folder / f"{side}.hlo").read_text() for side in ("before", "after")) for folder in folders]
    assert pairs == draw_examples(written, 5) and len(set(pairs)) == 5
    assert all(0 not in parse_hlo(before).entry.root.array.dims for before, _ in pairs)


def test_a_tensor_under_a_condition_becomes_a_constant_that_meets_it():
    @rule
    def conditioned(x: Tensor, v: Scalar):
        return Rewrite(x * v, x, when=[v == 1])

    for before, _ in draw_examples(conditioned, 4):
        entry = parse_hlo(before).entry
        assert len(entry.parameters) == 1
        assert [node.attrs["value"].array for node in entry.nodes() if node.op == "constant"] == [1]


def test_a_rule_with_no_instance_has_no_examples(tmp_path):
    @rule
    def never(x: Tensor):
        return Rewrite(x, copy(x), when=[count(x.shape) < 0])

    assert write_examples(never, 3, tmp_path) == []
    assert not list(tmp_path.iterdir())
