"""Well-formed modules that between them use every spelling that XLA and we both read."""

import pytest

PRELUDE = """
sum {
  a = f32[] parameter(0)
  b = f32[] parameter(1)
  ROOT r = f32[] add(a, b)
}
greater {
  a = f32[] parameter(0)
  b = f32[] parameter(1)
  ROOT r = pred[] compare(a, b), direction=GT
}
negated {
  a = f32[4,6] parameter(0)
  ROOT r = f32[4,6] negate(a)
}
same {
  ROOT a = f32[4,6] parameter(0)
}
never {
  a = f32[4,6] parameter(0)
  ROOT r = pred[] constant(false)
}
"""
INPUTS = """
  x = f32[4,6] parameter(0)
  i = s32[] parameter(1)
  ids = s32[4,1] parameter(2)
  image = f32[1,5,5,4] parameter(3)
  kernel = f32[2,2,2,6] parameter(4)
  zero = f32[] constant(0)
  yes = pred[] constant(true)
  t = token[] after-all()
"""


def module_with(line):
    """A module whose root is `line`, which may use the computations and inputs above."""
    return f"HloModule m\n{PRELUDE}\nENTRY main {{{INPUTS}  ROOT result = {line}\n}}\n"


def through_xla(text):
    """The text as real XLA reads and prints it."""
    hlo = pytest.importorskip("jaxlib._hlo")
    options = hlo.HloPrintOptions()
    options.print_large_constants = True
    return hlo.hlo_module_from_text(text).to_string(options)


MODELLED = [
    "f32[4,6]{0,1} copy(x)",
    "f32[4,6]{1,0:T(8,128)(2,1)S(1)} copy(x)",
    "f32[24] bitcast(x)",
    "s8[4,6,4] bitcast-convert(x)",
    "bf16[4,6] convert(x)",
    "f32[4,2,6] broadcast(x), dimensions={0,2}",
    "f32[3] broadcast(zero), dimensions={}",
    "f32[6,4] transpose(x), dimensions={1,0}",
    "f32[4,6] reverse(x), dimensions={1}",
    "f32[2,3] slice(x), slice={[1:3], [0:6:2]}",
    "f32[4,13] pad(x, zero), padding=-1_1x0_2_1",
    "f32[8,6] concatenate(x, x), dimensions={0}",
    "s32[2,3] iota(), iota_dimension=1",
    "pred[4,6] compare(x, x), direction=LT",
    "pred[4,6] compare(x, x), direction=LT, type=TOTALORDER",
    "f32[4,6] reduce-precision(x), exponent_bits=5, mantissa_bits=10",
    "f32[2,2] dynamic-slice(x, i, i), dynamic_slice_sizes={2,2}",
    "f32[4,6] dynamic-update-slice(x, x, i, i)",
    "f32[4] dot(x, x), lhs_batch_dims={0}, lhs_contracting_dims={1}, rhs_batch_dims={0}, rhs_contracting_dims={1}",
    "f32[4,4] dot(x, x), lhs_contracting_dims={1}, rhs_contracting_dims={1}, operand_precision={highest,highest}",
    "f32[4,6,4,6] dot(x, x)",
    "f32[1,6,5,3] convolution(image, kernel), window={size=2x2 stride=2x1 pad=1_0x0_0 lhs_dilate=2x1 rhs_dilate=1x2"
    " rhs_reversal=0x1}, dim_labels=b01f_01io->bf01, feature_group_count=2",
    "f32[4] reduce(x, zero), dimensions={1}, to_apply=sum",
    "f32[2,6] reduce-window(x, zero), window={size=2x1 stride=2x1}, to_apply=sum",
    "f32[4,6] select-and-scatter(x, x, zero), window={size=1x1}, select=greater, scatter=sum",
    "f32[4,6] gather(x, ids), offset_dims={1}, collapsed_slice_dims={0}, start_index_map={0}, index_vector_dim=1,"
    " slice_sizes={1,6}",
    "f32[4] gather(x, ids), offset_dims={}, collapsed_slice_dims={1}, start_index_map={1}, operand_batching_dims={0},"
    " start_indices_batching_dims={0}, index_vector_dim=1, slice_sizes={1,1}",
    "f32[4,6] scatter(x, ids, x), update_window_dims={1}, inserted_window_dims={0}, scatter_dims_to_operand_dims={0},"
    " index_vector_dim=1, to_apply=sum",
    "f32[4,6] sort(x), dimensions={1}, is_stable=true, to_apply=greater",
    "(f32[4,2], s32[4,2]) topk(x), k=2, largest=false",
    "f32[4,6] map(x, x), dimensions={0,1}, to_apply=sum",
    "f32[4,6] call(x), to_apply=negated",
    "f32[4,6] fusion(x), kind=kLoop, calls=negated",
    "f32[4,6] while(x), condition=never, body=negated",
    "f32[4,6] conditional(yes, x, x), true_computation=negated, false_computation=same",
    "f32[4,6] conditional(i, x, x), branch_computations={negated, same}",
    "(f32[4,6], /*index=1*/s32[]) tuple(x, i)",
    "(f32[], (s32[2])) constant((1.5, ({1, 2})))",
    "c64[2] constant({(1, -2), (inf, nan)})",
    "s4[2,0] constant({ {}, {} })",
]
PURE_OPAQUE = [
    "f32[4,6] triangular-solve(x, x), left_side=true, lower=true, transpose_a=NO_TRANSPOSE",
    'f32[4] custom-call(x), custom_call_target="f // g", called_computations={sum}, backend_config={"a": [1, "}"]}',
    'f32[4] custom-call(x), custom_call_target="f", literal=s32[2]{0} {1, 2}',
    "u32[] partition-id()",
]
EFFECTS = [
    "f32[4] rng(zero, zero), distribution=rng_uniform",
    "(f32[4], token[]) infeed(t)",
    "token[] outfeed(x, t), outfeed_shape=f32[4,6]{1,0}",
    "(f32[4,6], u32[], token[]) send(x, t), channel_id=1",
    "(f32[4,6], u32[], token[]) recv(t), channel_id=1",
    "f32[4,6] all-reduce(x), replica_groups={{0,1},{2,3}}, to_apply=sum",
    "f32[4,6] all-reduce-start(x), channel_id=1, replica_groups=[2,2]<=[2,2]T(1,0), to_apply=sum",
    "f32[8,6] all-gather(x), replica_groups=mesh['a'=2,'b'=2] {'a'}, dimensions={0}",
    "f32[4,6] collective-permute(x), source_target_pairs={{0,1},{1,0}}",
    "((f32[4,6]), f32[4,6], s32[]) async-start(x), calls=negated",
    'f32[4] custom-call(x), custom_call_target="f", custom_call_has_side_effect=true',
]
OURS_ALONE = [
    "f32[2,2] tile(x, i), offsets={?,2}, strides={1,3}, sizes={2,2}",
    "f32[10]sparse{2} constant({[1]: 5, [7]: -0.0})",
    "f32[4,6]{0,1}padded{4,8} copy(x)",
]
EVERY_LINE = [*MODELLED, *PURE_OPAQUE, *EFFECTS, *OURS_ALONE]
