"""Giving values to a program's symbolic sizes."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from .errors import InputError, ShapeError
from .graph import Attrs, Computation, Module, Node, topological
from .ops.registry import declare
from .shapes import Shape
from .symbolic.term import Expr, Term, free_in, substitute


def sizes_from_inputs(shapes: Sequence[Shape], given: Sequence[tuple[int, ...]]) -> dict[Term, int]:
    """The value of each size variable, from the first input axis that it is the size of."""
    sizes: dict[Term, int] = {}
    for number, (shape, dims) in enumerate(zip(shapes, given, strict=True)):
        if len(dims) != shape.rank and free_in(shape.dims):
            raise InputError(f"arg{number} must be {shape}, but its shape is {list(dims)}")
        for size, actual in zip(shape.dims, dims, strict=False):
            if isinstance(size, Term) and size.kind == "var":
                sizes.setdefault(size, actual)
    return sizes


def bind_sizes(module: Module, sizes: Mapping[Term, int]) -> Module:
    """The module with these values for its variables. Raises `ShapeError` if it is not valid at them."""
    binder = _Binder(sizes)
    try:
        return replace(module, entry=binder.value(module.entry), listings=binder.value(module.listings))
    except ShapeError as error:
        values = ", ".join(f"{size} = {value}" for size, value in sizes.items())
        raise ShapeError(f"the module is not valid at {values}: {error.message}", module.path or None) from None


class _Binder:
    """Makes each node again with numbers for its variables, which checks its shape again."""

    def __init__(self, sizes: Mapping[Term, Expr]) -> None:
        self._sizes = sizes
        self._nodes: dict[Node, Node] = {}
        self._computations: dict[Computation, Computation] = {}

    def value(self, value: Any) -> Any:
        """Any attribute, shape or part of a module."""
        if isinstance(value, Term):
            return substitute(value, self._sizes)
        if isinstance(value, Node):
            # An instruction that nothing uses is met only in a listing.
            return self._nodes.get(value) or self._computation(Computation((), value)).root
        if isinstance(value, Computation):
            return self._computation(value)
        if isinstance(value, tuple):
            parts = map(self.value, value)
            return type(value)(*parts) if hasattr(value, "_fields") else tuple(parts)
        return value

    def _computation(self, computation: Computation) -> Computation:
        if computation not in self._computations:
            for node in topological(computation.roots, self._nodes):
                operands = tuple([self._nodes[operand] for operand in node.operands])
                attrs = Attrs({name: self.value(value) for name, value in node.attrs.items()})
                self._nodes[node] = declare(node.op, operands, attrs, self.value(node.shape))
            self._computations[computation] = Computation(*map(self.value, computation))
        return self._computations[computation]
