"""Which instructions a matrix-multiply or a 2-D convolution library can run, and the call that does it.

A requirement is a condition and what to say when it fails. Conditions may be about symbolic sizes,
so `verify.rewriting.calls` proves, of these very functions, that a call computes its instruction.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import NamedTuple

from ...ir.dtypes import f32
from ...ir.graph import Node
from ...ir.ops.contractions import ConvolutionDims
from ...ir.ops.reductions import Window
from ...ir.shapes import Shape
from ...ir.symbolic.dimensions import is_sorted, pick
from ...ir.symbolic.integers import equal
from ...ir.symbolic.logic import all_of, both, negation
from ...ir.symbolic.term import Expr
from .call_models import Conv2D, Gemm, Matrix

Requirement = tuple[Expr, str]
_ROLES = ("left operand", "right operand", "result")
CONV_ROLES = ("input", "kernel", "result")


def _shapes(node: Node) -> list[Shape]:
    return [x.array for x in (*node.operands, node)]


def _buffer_requirements(shape: Shape, role: str) -> Iterator[Requirement]:
    layout = shape.layout
    yield not (layout and layout.padded_dims), f"the {role} is padded"
    yield not (layout and layout.sparse_capacity is not None), f"the {role} is sparse"
    yield not (layout and layout.details), f"the {role} has a tiled or otherwise special layout"
    yield all_of(size >= 1 for size in shape.dims), f"the {role} is empty, or may be"


def gemm_requirements(dot: Node) -> Iterator[Requirement]:
    for shape, role in zip(_shapes(dot), _ROLES, strict=True):
        yield shape.dtype is f32, f"the {role} is {shape.dtype}, not f32"
        yield shape.rank == 2, f"the {role} has rank {shape.rank}, not 2"
        yield from _buffer_requirements(shape, role)
    yield not dot.attrs["lhs_batch"], "it has batch dimensions"
    yield _attribute_requirement(dot)


def _attribute_requirement(node: Node) -> Requirement:
    """A request for precision does no harm: the library always works at the full precision of its type."""
    unmodelled = {name for name, _ in node.attrs.get("extra", ())}
    return unmodelled <= {"operand_precision"}, "it has attributes that the call cannot express"


def gemm_call(dot: Node) -> Gemm:
    """The library is column-major. So the result's minor axis gives its rows, and that axis's operand is its A."""
    summed = (dot.attrs["lhs_contracting"][0], dot.attrs["rhs_contracting"][0])
    columns, rows = dot.array.major_to_minor

    def matrix(operand: int, first_is_summed: bool) -> Matrix:
        shape = dot.operands[operand].array
        minor = shape.major_to_minor[1]
        return Matrix(operand, transposed=(minor == summed[operand]) != first_is_summed, leading=shape.dims[minor])

    m, n, k = dot.array.dims[rows], dot.array.dims[columns], dot.operands[0].array.dims[summed[0]]
    return Gemm(m, n, k, matrix(rows, first_is_summed=False), matrix(columns, first_is_summed=True), leading=m)


SPATIAL_ORDER = "the spatial axes are not in the same order in the input, the kernel and the result"


def label_requirements(labels: ConvolutionDims) -> Iterator[Requirement]:
    yield len(labels.input) == 4, f"it has {len(labels.input) - 2} spatial dimensions, not 2"
    yield tuple(labels.input[:2]) == (0, 3), "the input is not NHWC or NWHC"
    yield tuple(labels.kernel[:2]) == (3, 2), "the kernel is not HWIO or WHIO"
    yield tuple(labels.output[:2]) == (0, 3), "the result is not NHWC or NWHC"
    yield len({is_sorted(order[2:]) for order in labels}) == 1, SPATIAL_ORDER


def layout_requirements(shape: Shape, role: str) -> Iterator[Requirement]:
    yield from _buffer_requirements(shape, role)
    yield shape.major_to_minor == tuple(range(shape.rank)), f"the {role} is not row-major"


def conv_requirements(conv: Node) -> Iterator[Requirement]:
    yield from label_requirements(conv.attrs["labels"])
    for shape, role in zip(_shapes(conv), CONV_ROLES, strict=True):
        yield from layout_requirements(shape, role)
    yield len({shape.dtype for shape in _shapes(conv)}) == 1, "its element types differ"
    yield both(equal(conv.attrs["feature_groups"], 1), equal(conv.attrs["batch_groups"], 1)), "it is grouped"
    yield all_of(map(negation, conv.attrs["reversal"])), "its window is reversed"
    yield _attribute_requirement(conv)


def conv_call(conv: Node) -> Conv2D:
    """The library knows no labels: its rows are whichever spatial axis the input has first."""
    spatial = conv.attrs["labels"].input[2:]
    rows_then_columns = sorted(range(2), key=spatial.__getitem__)
    window = Window(*[pick(values, rows_then_columns) for values in conv.attrs["window"]])
    image, kernel, result = (shape.dims for shape in _shapes(conv))
    return Conv2D(image, kernel, result, window.stride, window.low, window.base_dilation, window.window_dilation)


class LibraryCall(NamedTuple):
    name: str
    requirements: Callable[[Node], Iterator[Requirement]]
    """Each may rely on those before it."""
    call: Callable[[Node], Gemm | Conv2D]

    def why_not(self, node: Node) -> str | None:
        """None if the library can run the node."""
        return next((reason for condition, reason in self.requirements(node) if condition is not True), None)


LIBRARY_CALLS = {
    "dot": LibraryCall("gemm", gemm_requirements, gemm_call),
    "convolution": LibraryCall("conv", conv_requirements, conv_call),
}
