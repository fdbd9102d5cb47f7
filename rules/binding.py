"""Giving values to a pattern's symbols, and reading its terms and graphs under them."""

from __future__ import annotations

from dataclasses import dataclass, field
from itertools import product
from typing import Any, TypeAlias

from ..ir.errors import UnsupportedError
from ..ir.graph import Computation, Node, topological
from ..ir.ops import make
from ..ir.ops.derived import LOWERINGS
from ..ir.shapes import Layout, Shape
from ..ir.symbolic import flat, values
from ..ir.symbolic.dimensions import Dim, is_complement, is_mask
from ..ir.symbolic.integers import maximum, product_of
from ..ir.symbolic.logic import both
from ..ir.symbolic.term import BOOL, INT, Expr, Group, Term, Vector, fresh, group_of, rebuild, var
from ..ir.symbolic.vectors import AxisMap
from .scalars import node_for

Value: TypeAlias = "Expr | tuple[Expr, ...]"
"""A scalar, or a vector's entries."""


class UnboundError(Exception):
    """A rank, a dimension list or a tensor is needed and has no value."""


@dataclass
class Binding:
    """A size, attribute or offset with no value stays symbolic: on axis 2, `s` becomes the variable `s[2]`.

    A run-time offset's value is a `read` of a scalar node, or a `number`.
    """

    ranks: dict[Group, int] = field(default_factory=dict[Group, int])
    values: dict[Term, Value] = field(default_factory=dict[Term, Value])
    tensors: dict[Node, Node] = field(default_factory=dict[Node, Node])

    def rank(self, group: Group) -> int:
        if group.complement_of:
            return len(self._left_out(group))
        if group not in self.ranks:
            raise UnboundError(group)
        return self.ranks[group]

    def _left_out(self, group: Group) -> tuple[int, ...]:
        assert group.complement_of
        whole, parts = group.complement_of
        listed = self.entries([part for part in parts if not is_mask(part)])
        masks = [self.term(part) for part in parts if is_mask(part)]
        if any(isinstance(mark, Term) for mask in masks for mark in mask):
            raise UnsupportedError("a number of axes that depends on sizes")
        axes = range(self.rank(whole))
        return tuple([axis for axis in axes if axis not in listed and not any(mask[axis] for mask in masks)])

    def entries(self, exprs: Any, local: dict[Term, Value] | None = None) -> tuple[Any, ...]:
        """One scalar for each axis of these slots."""
        parts = [self.term(expr, local) for expr in exprs]
        return tuple([entry for part in parts for entry in (part if isinstance(part, tuple) else (part,))])

    def term(self, expr: Expr, local: dict[Term, Value] | None = None) -> Any:
        """A term with no group left in it; for a vector, a tuple of those."""
        if not isinstance(expr, Term):
            return expr
        local = local or {}
        args: Any = expr.args
        match expr.kind:
            case "var":
                return local[expr] if expr in local else self._variable(expr)
            case "each":
                axes = range(self.rank(expr.group))
                return tuple([self.term(args[1], {**local, args[0]: axis}) for axis in axes])
            case "at":
                vector, axis = self.term(args[0], local), self.term(args[1], local)
                if isinstance(axis, Term):
                    raise UnboundError(axis)
                return vector[axis] if 0 <= axis < len(vector) else _outside(expr)
            case "ite" if not isinstance(condition := self.term(args[0], local), Term):
                return self.term(args[1] if condition else args[2], local)
            case "every":
                return both(*self.term(args[0], local))
            case "count":
                return product_of(maximum(size, 0) for size in self.term(args[0], local))
            case "ravel":
                return flat.ravel(self.term(args[0], local), self.term(args[1], local))
            case "unravel":
                return flat.unravel(self.term(args[0], local), self.term(args[1], local))
            case "read":
                return values.read(self.tensors.get(expr.data) or expr.data, self.entries(args, local))
            case "forall":
                return self._everywhere(expr, local)
            case _ if expr.binds:
                return self._binder(expr, local)
        return rebuild(expr, [self.term(arg, local) for arg in args]) if args else expr

    def _variable(self, variable: Term) -> Value:
        name = variable.data
        if variable in self.values:
            return self.values[variable]
        if isinstance(name, Group):
            return self.rank(name)
        if isinstance(name, AxisMap):
            return self._derived_list(name)
        if isinstance(variable.sort, Vector):
            axes = range(self.rank(variable.sort.group))
            return tuple([var(f"{name}[{axis}]", variable.sort.element) for axis in axes])
        return variable

    def _derived_list(self, order: AxisMap) -> tuple[int, ...]:
        if order.inverted:
            forward = self.term(order.inverse.term)
            return tuple([forward.index(axis) if axis in forward else -1 for axis in range(self.rank(order.target))])
        if order.sorts is not None:
            keys = self.term(order.sorts)
            return tuple(sorted(range(len(keys)), key=keys.__getitem__))
        if is_complement(order.term):
            return self._left_out(order.source)
        raise UnboundError(order)

    def _everywhere(self, term: Term, local: dict[Term, Value]) -> Expr:
        """The condition at each index. The sizes must have values."""
        count = term.binds
        sizes = [self.term(size, local) for size in term.args[count : 2 * count]]
        if any(isinstance(size, Term) for size in self.entries(term.args[count : 2 * count], local)):
            raise UnboundError(term)
        choices = [product(*map(range, size)) if isinstance(size, tuple) else range(size) for size in sizes]
        indices = (dict(zip(term.bound, index, strict=True)) for index in product(*choices))
        return both(*[self.term(term.args[-1], {**local, **index}) for index in indices])

    def _binder(self, term: Term, local: dict[Term, Value]) -> Expr:
        """A fold or a sort, with a variable of its own for each axis that it runs over."""
        inner = dict(local)
        for variable in term.bound:
            group = group_of(variable)
            inner[variable] = fresh() if group is None else tuple([fresh() for _ in range(self.rank(group))])
        args = self.entries(term.args, inner)
        if term.kind != "fold":
            return rebuild(term, args)
        return values.fold_from((term.data[0], term.data[1], len(self.entries(term.bound, inner))), args).close()

    def attribute(self, value: Any) -> Any:
        """An attribute, a layout or a shape of a pattern, as a concrete node has it."""
        if isinstance(value, Dim):
            [position] = self._positions(value)
            return position
        if isinstance(value, Shape):
            return Shape(value.dtype, self.entries(value.dims)).with_layout(self.attribute(value.layout))
        if isinstance(value, Term):
            return self.term(value)
        if not isinstance(value, tuple) or isinstance(value, Computation):
            return value
        if hasattr(value, "_fields"):
            return type(value)(*map(self.attribute, value))
        return tuple([entry for part in value for entry in self._spliced(part)])

    def _spliced(self, part: Any) -> tuple[Any, ...]:
        if isinstance(part, Dim):
            return self._positions(part)
        return self.entries([part]) if isinstance(part, Term) else (self.attribute(part),)

    def _positions(self, dim: Dim) -> tuple[int, ...]:
        widths = [1 if group is None else self.rank(group) for group in dim.frame] + [1]
        axes = range(widths[dim.slot]) if dim.axes is None else self.entries([dim.axes])
        return tuple([sum(widths[: dim.slot]) + axis for axis in axes])

    def graph(self, root: Node) -> Node:
        """The concrete node for a side of a pattern. Raises `ShapeError` if it is ill-formed."""
        built: dict[Node, tuple[Node, ...]] = {node: (value,) for node, value in self.tensors.items()}
        for node in topological([root], built):
            if node.op == "scalar":
                built[node] = tuple(map(node_for, self.entries([node.attrs["value"]])))
                continue
            operands = [part for operand in node.operands for part in built[operand]]
            attrs = {name: self.attribute(value) for name, value in node.attrs.items()}
            layout: Layout | None = self.attribute(node.shape.layout) if isinstance(node.shape, Shape) else None
            made = make(node.op, *operands, layout=layout, **_in_xla_order(attrs))
            built[node] = (LOWERINGS[made.op](made) if made.op in LOWERINGS else made,)
        return built[root][0]


def _in_xla_order(attrs: dict[str, Any]) -> dict[str, Any]:
    """XLA wants these axes of a gather or a scatter sorted, though their order means nothing."""
    if "collapsed_dims" not in attrs:
        return attrs
    pairs = sorted(zip(attrs["operand_batch_dims"], attrs["index_batch_dims"], strict=True))
    return attrs | {
        "collapsed_dims": tuple(sorted(attrs["collapsed_dims"])),
        "operand_batch_dims": tuple([axis for axis, _ in pairs]),
        "index_batch_dims": tuple([axis for _, axis in pairs]),
    }


def _outside(entry: Term) -> Expr:
    """Stands for a vector's entry beyond its axes, which only a branch that is not taken can ask for."""
    if entry.sort == INT:
        return -1
    return False if entry.sort == BOOL else values.number(0, values.dtype_of(entry))
