"""The rule language, which docs/rules.md explains. The library, matcher, passes and analyses lie below."""

from ..ir.dtypes import DType, bf16, c64, c128, f16, f32, f64, pred, s8, s16, s32, s64, u8, u16, u32, u64
from .language.arithmetic import (
    add,
    bitcast_convert,
    clamp,
    convert,
    exp,
    fits,
    highest,
    holds,
    imag,
    literal,
    log,
    lowest,
    maximum,
    minimum,
    multiply,
    real,
    rsqrt,
    select,
    sqrt,
    tanh,
    to_complex,
)
from .language.bundles import Labels, Pairs, Window
from .language.conditions import differs, every, same
from .language.functions import Binary, Comparator, Elementwise, Monoid, Reducer, Unary, Unital, reducer
from .language.indexing import components, gather, offset, put, scatter, take, vector
from .language.ints import Axes, Axis, Condition, Int, Ints, Offsets, Permutation
from .language.lists import argsort, axes_where, increasing, inv, listed, rest
from .language.movement import (
    bitcast,
    broadcast,
    concat,
    copy,
    dynamic_slice,
    dynamic_update,
    iota,
    laid_out,
    pad,
    reshape,
    reverse,
    slice,
    splat,
    tile,
    transpose,
    window,
)
from .language.reductions import conv, dot, reduce, reduce_window, sum_over
from .language.rule import Rewrite, Rule, rule
from .language.sizes import (
    as_offsets,
    ceil_div,
    count,
    exact,
    filled,
    groups,
    length,
    sizes,
    some,
    span,
    trunc_div,
    where,
)
from .language.sorting import reduce_together, sort, top_k
from .language.symbols import axes, indices, one_of, over, tensor
from .language.tensors import Constant, Mask, Scalar, Tensor, elementwise
from .language.tiling import insert, pack, patches, repeat, unpack
from .language.types import BITS, COMPLEX, EVERY_TYPE, FLOATS, INTEGERS, NUMBERS, PRED, SIGNED, STANDARD, UNSIGNED

__all__ = [  # noqa: RUF022
    # Rules and their symbols
    "Rewrite", "Rule", "rule", "Constant", "Mask", "Scalar", "Tensor", "DType",
    "Axes", "Axis", "Condition", "Int", "Ints", "Offsets", "Permutation", "Labels", "Pairs", "Window",
    "Binary", "Comparator", "Elementwise", "Monoid", "Reducer", "Unary", "Unital", "reducer",
    "axes", "groups", "indices", "one_of", "over", "sizes", "tensor",
    # Element types
    "pred", "s8", "s16", "s32", "s64", "u8", "u16", "u32", "u64", "f16", "bf16", "f32", "f64", "c64", "c128",
    "BITS", "COMPLEX", "EVERY_TYPE", "FLOATS", "INTEGERS", "NUMBERS", "PRED", "SIGNED", "STANDARD", "UNSIGNED",
    # Conditions, and arithmetic on lists, sizes and offsets
    "differs", "every", "fits", "holds", "increasing", "listed", "same", "some",
    "argsort", "axes_where", "inv", "rest", "ceil_div", "count", "filled", "length", "span", "trunc_div", "where",
    "as_offsets", "components", "exact", "offset",
    # Ops
    "add", "bitcast_convert", "clamp", "convert", "elementwise", "exp", "imag", "log", "maximum", "minimum", "multiply",
    "real", "rsqrt", "select", "sqrt", "tanh", "to_complex", "highest", "iota", "literal", "lowest", "splat", "vector",
    "broadcast", "concat", "pad", "reshape", "reverse", "slice", "transpose", "window", "bitcast", "copy", "laid_out",
    "dynamic_slice", "dynamic_update", "tile", "gather", "put", "scatter", "take", "sort", "top_k",
    "conv", "dot", "reduce", "reduce_together", "reduce_window", "sum_over",
    "insert", "pack", "patches", "repeat", "unpack",
]  # fmt: skip
