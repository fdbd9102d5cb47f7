"""Value numbering that sees through the movement of elements.

Each array is a view of a *core*: a flat array that one op computes from other cores. Equal values
are equal arrays. So a reshape, a transpose or a broadcast may move across any op, and the
program's results keep their values.
"""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from ....ir.dtypes import DType
from ....ir.errors import UnsupportedError
from ....ir.graph import Attrs, Node, topological
from ....ir.ops import Elements
from ....ir.ops.families import FOLDS, SUMS_OF_PRODUCTS
from ....ir.shapes import Shape
from ....ir.symbolic import values
from ....ir.symbolic.flat import Index
from ....ir.symbolic.term import Expr, var
from ...engine.domains import PARTIAL_OPS
from ..plain.graphs import has_elements, producer
from .canonical import Kernel, canonical
from .views import View

Value = tuple[int, int]
"""The numbers of a core and of a view. View 0 is the core itself, of whatever shape."""
_Use = tuple[int, int, Shape]
"""An operand: which of the node's distinct cores it is a view of, the view's number, and its shape."""
_ENDS_INFINITIES = FOLDS | SUMS_OF_PRODUCTS | {"exponential", "logistic", "tanh"}
"""Past these a mask's infinity is seldom left, and to follow it further would make every later piece large."""


class _Recipe(NamedTuple):
    """How to number any node of one form."""

    kernel: int | None
    """None when the node is a view of its one input."""
    inputs: tuple[int, ...]
    view: int
    size: int = 0


@cache
def stand_in(number: int, shape: Shape) -> Node:
    """A parameter that stands for a core. Its name orders terms the same way in every run."""
    return Node("parameter", (), Attrs(number=number, shape=shape, name=f"input{number}"), shape)


def viewed(source: Node, view: View, shape: Shape) -> Node:
    """An array of this shape, whose elements lie in the flat `source` where the view says."""
    return Node("view", (source,), Attrs(view=view), shape)


def view_element(node: Node, index: Index) -> Expr | None:
    if node.op != "view":
        return None
    return values.read(node.operands[0], (node.attrs["view"].position(index, node.array.dims),))


def is_concrete(shape: Any) -> bool:
    return isinstance(shape, Shape) and all(isinstance(size, int) for size in shape.dims)


class Numbering:
    """Works out a recipe once for each op, attributes and views of operands. Other nodes cost a few lookups."""

    def __init__(self) -> None:
        self.values: dict[Node, Value] = {}
        self.views: list[View | None] = [None]
        self.sizes: list[int] = []
        """The number of elements of each core that has views."""
        self.formulas: set[int] = set()
        """The cores whose elements are a formula of the index alone: numbers and iotas."""
        self.widenings: set[int] = set()
        """The cores that hold another's elements in a wider type. What they cannot hold is often what matters."""
        self.doubtful: set[int] = set()
        """The cores that may hold no real number: they rest on an infinity, a quotient, a logarithm or the like."""
        self.infinities: set[int] = set()
        """The cores that hold a constant's infinity, as masked scores do, up to the next reduction or squashing."""
        self._nonzero_numbers: set[int] = set()
        self._view_numbers: dict[View, int] = {}
        self._cores: dict[tuple[Any, ...], int] = {}
        self._kernels: dict[Kernel, int] = {}
        self._recipes: dict[tuple[Any, ...], _Recipe | None] = {}

    def number(self, roots: Iterable[Node]) -> None:
        for node in topological(roots, self.values):
            self.add(node)

    def add(self, node: Node) -> Value:
        """The value of a node whose operands have theirs."""
        value = self.values.get(node)
        if value is None:
            earlier_cores = len(self.sizes)
            value = self.values[node] = self._value(node)
            is_exact = isinstance(node.shape, Shape) and not node.shape.dtype.is_inexact
            if value[0] >= earlier_cores and not is_exact:
                (self._classify_constant if node.op == "constant" else self._classify)(node, value[0])
        return value

    def _classify_constant(self, node: Node, core: int) -> None:
        elements = node.attrs["value"].array
        if np.isfinite(elements).all():
            if elements.all():
                self._nonzero_numbers.add(core)
        else:
            self.doubtful.add(core)
            if np.isinf(elements).any():
                self.infinities.add(core)

    def _classify(self, node: Node, core: int) -> None:
        cores = [self.values[operand][0] for operand in node.operands]
        by_number = node.op == "divide" and cores[1] in self._nonzero_numbers
        is_carried = node.op == "state"  # an earlier step of its loop may have left it undefined
        if is_carried or (node.op in PARTIAL_OPS and not by_number) or not self.doubtful.isdisjoint(cores):
            self.doubtful.add(core)
        if not self.infinities.isdisjoint(cores) and node.op not in _ENDS_INFINITIES and has_elements(node):
            self.infinities.add(core)

    def _value(self, node: Node) -> Value:
        source = producer(node)
        if not has_elements(node) or (node.op == "constant" and not node.attrs["value"].is_splat):
            return self._unknown(node)
        operands = [self.values[operand] for operand in source.operands]
        cores = sorted({core for core, _ in operands})
        uses = [(cores.index(core), view, x.array) for (core, view), x in zip(operands, source.operands, strict=True)]
        key = (source.op, source.attrs, node.attrs, node.shape, *uses)
        try:
            recipe = self._recipes[key]
        except KeyError:
            recipe = self._recipes[key] = self._recipe(node, uses)
        if recipe is None:
            return self._unknown(node)
        if recipe.kernel is None:
            return cores[recipe.inputs[0]], recipe.view
        core = self._core((recipe.kernel, *[cores[k] for k in recipe.inputs]), recipe.size)
        if not recipe.inputs:
            self.formulas.add(core)
        elif node.op == "convert" and node.array.dtype.bits > node.operands[0].array.dtype.bits:
            self.widenings.add(core)
        return core, recipe.view

    def _core(self, key: tuple[Any, ...], size: int) -> int:
        core = self._cores.setdefault(key, len(self.sizes))
        if core == len(self.sizes):
            self.sizes.append(size)
        return core

    def _view(self, view: View) -> int:
        number = self._view_numbers.setdefault(view, len(self.views))
        if number == len(self.views):
            self.views.append(view)
        return number

    def _unknown(self, node: Node) -> Value:
        """A core of its own, which is a function of all that the node is."""
        key = (node.op, node.attrs, node.shape, *[(self.values[x], x.shape) for x in node.operands])
        if not is_concrete(node.shape):
            return self._core(key, 0), 0
        size = math.prod(node.array.dims)
        return self._core(key, size), self._view(View.of([(size, 1)]))

    def _recipe(self, node: Node, uses: Sequence[_Use]) -> _Recipe | None:
        views = [view for _, number, _ in uses if (view := self.views[number])]
        if not is_concrete(node.shape) or len(views) < len(uses):
            return None
        dtype, dims, _ = node.array
        if 0 in dims:
            return _Recipe(self._kernel(Kernel(var("nothing", dtype), (0,))), (), self._view(View.of([(0, 1)])))
        if node.op == "reshape":
            return _Recipe(None, (0,), self._view(views[0]))
        operands = [viewed(_flat(k, shape.dtype), view, shape) for (k, _, shape), view in zip(uses, views, strict=True)]
        try:
            found, view = _canonical_on(node, operands)
        except UnsupportedError:
            return None
        if isinstance(found, Node):
            return _Recipe(None, (found.attrs["number"],), self._view(view))
        inputs = tuple(sorted({k for k, _, _ in uses}))
        return _Recipe(self._kernel(found), inputs, self._view(view), math.prod(found.extents))

    def _kernel(self, kernel: Kernel) -> int:
        return self._kernels.setdefault(kernel, len(self._kernels))


def _canonical_on(node: Node, operands: Sequence[Node]) -> tuple[Kernel | Node, View]:
    form = producer(node).on(operands)
    if node.op == "get-tuple-element":
        form = node.on([form])
    axes = {var(f"axis{k}"): size for k, size in enumerate(node.array.dims)}
    element = Elements(view_element)(form, tuple([axis if size > 1 else 0 for axis, size in axes.items()]))
    return canonical(element, {axis: size for axis, size in axes.items() if size > 1})


def _flat(number: int, dtype: DType) -> Node:
    """An input of a kernel. Its size plays no part, so that a kernel serves cores of any size."""
    return stand_in(number, Shape(dtype, (var("size"),)))
