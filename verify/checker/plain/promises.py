"""What an instruction promises to the backend, as a requirement of its program.

Some are written: `indices_are_sorted`, `unique_indices`, `known_trip_count` and `known_init_step`. Three are implied:
that a reduction starts from an identity, since XLA may use an initial value any number of times; that a reduction or a
scatter gives the same in any order; and that a fusion's buffers have the same layouts inside it as outside.

A `promised` node is a scalar pred that no proof looks into. So a promise of the first program can justify a promise of
the second, and nothing else.
"""

from __future__ import annotations

import itertools
import math
from collections.abc import Sequence
from functools import lru_cache, reduce
from typing import Any, NamedTuple

from ....ir.dtypes import pred, s64
from ....ir.graph import Attrs, Computation, Node
from ....ir.ops import constant, make
from ....ir.ops.families import REDUCTIONS
from ....ir.ops.indexing import Windows
from ....ir.ops.monoids import identities, monoid_op, monoid_ops, open_initial_values
from ....ir.ops.registry import PROMISES
from ....ir.rebuilding import images_of
from ....ir.shapes import AnyShape, Shape, leaves
from ....ir.symbolic.dimensions import pick, place
from ....ir.symbolic.term import Expr
from .graphs import TRUE

TRIP_COUNT = "known_trip_count"
_INIT_STEP = "known_init_step"
_IDENTITY = "an initial value that is an identity"
ANY_ORDER = "a result that is the same in any order of reducing or scattering"
_LAYOUTS = "layouts that agree inside and outside a fusion"


class _Starts(NamedTuple):
    """Where each window of a gather or scatter starts on one axis of the operand."""

    axis: int
    of_row: Node
    of_column: Node
    """Both are square: one holds window i's start at [i, j], and the other window j's."""
    window_size: Expr


def promises_of(node: Node, written: Attrs) -> list[Node]:
    """Those of a plain node that was `written` with these attributes, unless they are plainly kept."""
    if node.op in REDUCTIONS:
        return _reduction_promises(node)
    names = [name for name in PROMISES.get(node.op, ()) if written.get(name)]
    if node.op == "scatter" and _minds_order_of_updates(node):
        names.append(ANY_ORDER)
    if not names:
        return []
    windows, dims = Windows.of(node), node.operands[0].array.dims
    indices = node.operands[len(node.operands) // 2]
    if math.prod(windows.batch(indices.array.dims)) in (0, 1):
        return []
    if node.op == "gather":
        sizes = node.attrs["sizes"]
    else:
        sizes = place([1] * len(dims), windows.kept(dims), pick(node.operands[-1].array.dims, windows.window_dims))
    return [_promised(indices, name, windows=windows, sizes=sizes) for name in names]


def _reduction_promises(reduction: Node) -> list[Node]:
    reducer = reduction.attrs["reducer"]
    unrounded = _without_roundings(reducer)
    initials = open_initial_values(Node(reduction.op, reduction.operands, Attrs(reducer=unrounded), reduction.shape))
    promises = [_identity_promise(reduction, op, x) for op, x in initials if op in identities(x.array.dtype)]
    if not all(ops := monoid_ops(unrounded)):
        promises.append(_promised(reduction.operands[-len(ops)], ANY_ORDER, of=reducer))
    if reduction.op == "select-and-scatter":  # which of two equal elements it selects
        promises.append(_promised(reduction.operands[-1], ANY_ORDER, of=reduction.attrs["select"]))
    return promises


def _minds_order_of_updates(scatter: Node) -> bool:
    """Whether it may matter which of two updates of one element comes first."""
    updates = scatter.operands[len(scatter.operands) // 2 + 1 :]
    return not (all(map(_is_uniform, updates)) or all(monoid_ops(_without_roundings(scatter.attrs["reducer"]))))


def _is_uniform(array: Node) -> bool:
    while array.op in ("broadcast", "reshape", "transpose", "convert"):
        array = array.operands[0]
    return array.attrs["value"].is_splat if array.op == "constant" else not array.array.dims


@lru_cache(maxsize=256)
def _without_roundings(reducer: Computation) -> Computation:
    """Only to see which op it is, since backends put conversions between floats around a narrow float's ops."""

    def unrounded(node: Node, operands: tuple[Node, ...]) -> Node:
        only_rounds = node.op == "convert" and node.array.dtype.is_float and node.operands[0].array.dtype.is_float
        return operands[0] if only_rounds else node.on(operands)

    return reducer.through(images_of(reducer.roots, unrounded))


def _identity_promise(reduction: Node, op: str, initial: Node) -> Node:
    """A bound on the elements, as 0 is for a maximum of absolute values, is as good. So they become an operand too."""
    elements = reduction.operands[:1] if op in ("maximum", "minimum") and len(reduction.operands) == 2 else ()
    return Node("promised", (initial, *elements), Attrs(promise=_IDENTITY, of=op), Shape(pred))


def fusion_promises(fusion: Node) -> list[Node]:
    """One that is false, if the fusion as written breaks it. So only a program that does the same can excuse it."""
    body = fusion.attrs["body"]
    outside, inside = [
        [x.shape for x in nodes] for nodes in ((*fusion.operands, fusion), (*body.parameters, body.root))
    ]
    is_kept = outside == inside or _memory_orders(outside) == _memory_orders(inside)
    return [] if is_kept else [_promised(constant(False), _LAYOUTS)]


def _memory_orders(shapes: Sequence[AnyShape]) -> list[list[int]]:
    arrays = [array for shape in shapes for array in leaves(shape)]
    return [[axis for axis in array.major_to_minor if array.dims[axis] != 1] for array in arrays]


def trip_count_promise(steps_taken: Node, count: int) -> Node:
    return _promised(steps_taken, TRIP_COUNT, count=count)


def counter_promises(written: Attrs, start: Node, state: Node, following: Node) -> tuple[list[Node], list[Node]]:
    """What a loop promises of its first state, and of each step from `state` to `following`, unless plainly kept."""
    if _INIT_STEP not in written:
        return [], []
    index, init, step = written[_INIT_STEP]
    counter = state.operands[index] if state.op == "tuple" and 0 <= index < len(state.operands) else None
    if counter is None or counter.op == "tuple" or not counter.array.dtype.is_integer or counter.array.dims:
        return [_promised(constant(False), _INIT_STEP)], []
    dtype, first, new = counter.array.dtype, start.operands[index], following.operands[index]
    promised_first, stride = [constant(dtype.wrap(number), dtype) for number in (init, step)]

    def same(value: Node, promised: Node) -> list[Node]:
        return [] if value is promised else [_promised(_compare(value, "EQ", promised), _INIT_STEP)]

    return same(first, promised_first), same(new, make("add", counter, stride))


def _promised(operand: Node, promise: str, **attrs: Any) -> Node:
    return Node("promised", (operand,), Attrs(attrs, promise=promise), Shape(pred))


def is_about_data(promised: Node) -> bool:
    """Whether it says something of indices or of a count, which holds for every op that has them.

    Programs break the others on purpose, so one of those excuses only an op that takes the place of its own.
    """
    return "windows" in promised.attrs or promised.attrs["promise"] in (TRIP_COUNT, _INIT_STEP)


def kept_if_equal(promised: Node, given: Node | None = None) -> tuple[Node, Node] | None:
    """Two arrays. If they are equal, the promise is kept: always, or else wherever the `given` promise is."""
    claim = claim_of(promised)
    if given is None and len(promised.operands) == 2:
        initial, elements = promised.operands
        return elements, make(promised.attrs["of"], elements, _spread(initial, elements))
    if given is None:
        return _all_true(claim), claim
    kinds = given.attrs["promise"], promised.attrs["promise"]
    is_related = kinds[0] == kinds[1] or kinds == ("unique_indices", ANY_ORDER)
    if not is_related or given.attrs.get("of") != promised.attrs.get("of"):
        return None
    if promised.attrs["promise"] == _IDENTITY:
        # One that is broken excuses only the same initial value.
        old, new = given.operands[0], promised.operands[0]
        return (old if old.shape == new.shape else make("convert", old, dtype=new.array.dtype)), new
    if (known := claim_of(given)).shape != claim.shape:
        return None
    return _all_true(claim), make("or", make("not", known), claim)


def claim_of(promised: Node) -> Node:
    """An array of preds that are all true if the promise is kept. For indices, it has one for each two windows."""
    operand, attrs = promised.operands[0], promised.attrs
    if attrs["promise"] in (_LAYOUTS, _INIT_STEP):
        return operand
    if attrs["promise"] == _IDENTITY:
        return _is_identity(operand, attrs["of"])
    if isinstance(attrs.get("of"), Computation):
        # The reducer is one op by now if it was proved to be the same function as one of the first program's.
        return _is_identity(operand, monoid_op(attrs["of"]))
    if attrs["promise"] == TRIP_COUNT:
        return _compare(operand, "EQ", _full(attrs["count"], operand))
    count = math.prod(attrs["windows"].batch(operand.array.dims))
    rows, columns = [make("iota", dtype=s64, dims=(count, count), dimension=axis) for axis in (0, 1)]
    starts = _starts(promised, count)
    if attrs["promise"] in ("unique_indices", ANY_ORDER):
        return _any([_compare(rows, "EQ", columns), *map(_are_apart, starts)])
    # XLA orders the components as the operand's axes, yet keeps the promise when it transposes the operand.
    ordered = make("and", _are_in_order(starts, rows), _are_in_order(sorted(starts, key=lambda x: x.axis), rows))
    return _any([_compare(rows, "GE", columns), ordered])


def _is_identity(value: Node, op: str | None) -> Node:
    identity = identities(value.array.dtype).get(op or "")
    return constant(False) if identity is None else _compare(value, "EQ", _full(identity, value))


def _all_true(like: Node) -> Node:
    return _spread(TRUE, like)


def _starts(promised: Node, count: Expr) -> list[_Starts]:
    """For the batch axes, and then for the axes that the indices name."""
    [indices], windows, sizes = promised.operands, promised.attrs["windows"], promised.attrs["sizes"]
    dims, vector_axis = indices.array.dims, windows.index_vector_dim
    if vector_axis == len(dims):
        dims = (*dims, 1)
        indices = make("reshape", indices, dims=dims)
    one_component = place(dims, [vector_axis], [1])

    def component(number: int) -> Node:
        start, limit = place([0] * len(dims), [vector_axis], [number]), place(dims, [vector_axis], [number + 1])
        return make("slice", indices, start=start, limit=limit, stride=(1,) * len(dims))

    batches = [make("iota", dtype=s64, dims=one_component, dimension=axis) for axis in windows.index_batch_dims]
    arrays = itertools.chain(batches, map(component, range(len(windows.index_map))))
    starts: list[_Starts] = []
    for axis, array in zip((*windows.operand_batch_dims, *windows.index_map), arrays, strict=True):
        flat = make("reshape", array, dims=(count,))
        of_row, of_column = [make("broadcast", flat, dims=(count, count), dimensions=(side,)) for side in (0, 1)]
        starts.append(_Starts(axis, of_row, of_column, sizes[axis]))
    return starts


def _are_apart(starts: _Starts) -> Node:
    """Whether two windows do not overlap on this axis."""
    if starts.window_size == 1:
        return _compare(starts.of_row, "NE", starts.of_column)
    if not isinstance(starts.window_size, int):
        return make("not", _all_true(starts.of_row))
    # A difference that wraps round is larger than any window.
    a, b = [make("convert", x, dtype=s64) for x in (starts.of_row, starts.of_column)]
    size = _full(starts.window_size, a)
    return _any([_compare(make("subtract", a, b), "GE", size), _compare(make("subtract", b, a), "GE", size)])


def _are_in_order(starts: Sequence[_Starts], like: Node) -> Node:
    """Lexicographically."""
    in_order = _all_true(like)
    for _, a, b, _ in reversed(starts):
        in_order = make("select", _compare(a, "EQ", b), in_order, _compare(a, "LT", b))
    return in_order


def _compare(a: Node, direction: str, b: Node) -> Node:
    return make("compare", a, b, direction=direction)


def _any(preds: Sequence[Node]) -> Node:
    return reduce(lambda a, b: make("or", a, b), preds)


def _full(value: float, like: Node) -> Node:
    return _spread(constant(value, like.array.dtype), like)


def _spread(scalar: Node, like: Node) -> Node:
    return make("broadcast", scalar, dims=like.array.dims, dimensions=())
