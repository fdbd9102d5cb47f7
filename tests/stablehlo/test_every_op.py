"""Random nodes of every op, through XLA's conversion to StableHLO and back through our reader."""

import pytest
from jaxlib import _hlo, _jax
from rewright.ir.dtypes import bf16, c64, f32, f64, pred, s8, s32, u8, u64
from rewright.ir.executor import execute
from rewright.ir.hlo import print_hlo
from rewright.ir.ops.registry import SHAPE_RULES
from rewright.ir.stablehlo import parse_stablehlo
from rewright.verify.fuzzing.nodes import MAKERS
from support.three_ways import SCALE, Cases, differing

TYPES = [pred, s8, u8, s32, u64, bf16, f32, f64, c64]
NOT_IN_STABLEHLO = {"bitcast", "fusion", "tile"}


def as_stablehlo(module):
    proto = _hlo.hlo_module_from_text(print_hlo(module)).as_serialized_hlo_module_proto()
    return _jax.mlir.xla_computation_to_mlir_module(_hlo.XlaComputation(proto))


def cannot_go_through(node):
    if node.op == "constant":
        return node.shape.dtype.is_complex  # XLA's parser reads (nan, 2) as (nan, nan)
    return (node.op == "pad" and not node.shape.dims) or node.attrs.get("mantissa_bits") == 0


@pytest.mark.parametrize("op", sorted(MAKERS.keys() - NOT_IN_STABLEHLO))
def test_an_op_means_the_same_in_both_formats(op):
    compared = 0
    for seed in range(3 * SCALE):
        cases = Cases()
        node = cases.draw(op, seed, TYPES)
        if cannot_go_through(node):
            continue
        cases.add(node)
        text = as_stablehlo(cases.module())
        module = parse_stablehlo(text)
        assert {node.op for node in module.entry.nodes()} <= SHAPE_RULES.keys(), text
        for ours, read in zip(cases.by_executor(), execute(module, list(cases.inputs.values())), strict=True):
            assert not differing(ours, read).any(), text
        compared += 1
    assert compared
