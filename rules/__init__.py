"""The rule language, which docs/rules.md explains. The library, matcher, passes and analyses lie below."""

# ruff: noqa: F401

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
