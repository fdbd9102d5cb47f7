"""A rule's parameters: what each stands for, by its annotation and its default."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from ...ir import dtypes
from ...ir.dtypes import DType, pred
from ...ir.errors import InputError
from ...ir.ops import make
from ...ir.ops.elementwise import BINARY, DIRECTIONS, UNARY
from ...ir.shapes import Shape
from ...ir.symbolic.flat import Index
from ...ir.symbolic.term import INT, Expr, Group, Sort, Vector, group_of, var
from ...ir.symbolic.values import Function
from ...ir.symbolic.vectors import AxisMap
from .functions import Binary, Comparator, Elementwise, Monoid, Reducer, Unary, Unital
from .ints import Axes, AxesLike, Axis, Int, Ints, IntsLike, Offsets, Permutation, terms_of
from .movement import layout_of
from .sizes import groups
from .tensors import Constant, Mask, Scalar, Tensor
from .types import EVERY_TYPE, Types, concrete, element_types

ELEMENT_TYPE, INDEX_TYPE = "T", "I"
"""The names of the two types that every rule ranges over without declaring them."""
DEFAULT_GROUP = Group("A")

Case = Mapping[str, Any]
"""For each type, function and `one_of` of a rule, what it is; possibly a variable for several."""
Later = Callable[..., Any] | str
"""An earlier parameter's name, or a function of earlier parameters, named as they are."""


@dataclass(frozen=True)
class Declaration:
    """What a parameter's default says about it."""

    dims: tuple[IntsLike | Later, ...] | None = None
    into: Group = DEFAULT_GROUP
    dtype: str | DType | None = None
    layout: AxesLike | Later | None = None
    options: tuple[Any, ...] = ()


def tensor(*dims: IntsLike | Later, dtype: str | DType | None = None, layout: AxesLike | Later | None = None) -> Any:
    """A tensor with these sizes. `dtype` is a type, or a new name for a type that may differ from the others."""
    return Declaration(dims, dtype=dtypes.DTYPES.get(dtype, dtype) if isinstance(dtype, str) else dtype, layout=layout)


def indices(*dims: IntsLike | Later) -> Any:
    """A tensor of any integer type, to index with."""
    return tensor(*dims, dtype=INDEX_TYPE)


def over(*dims: IntsLike | Later) -> Any:
    """Attributes or offsets for each of these axes; a permutation or an axis of this group."""
    return Declaration(dims)


def axes(*, of: Ints | None = None, into: Ints | None = None) -> Any:
    """A dimension list into a group, with an entry for each axis `of` another."""
    return Declaration(None if of is None else (of,), DEFAULT_GROUP if into is None else _group(into.terms))


def one_of(*options: Any) -> Any:
    """Each of these in turn: element types, names of HLO ops, comparison directions, or any values."""
    return Declaration(options=options)


def _group(dims: Index) -> Group:
    if len(dims) != 1 or (group := group_of(dims[0])) is None:
        raise InputError(f"expected one group of axes, not [{Ints(dims)}]")
    return group


_KEEP_TYPE = sorted(set(BINARY) - {"complex"})
_EXAMPLES: dict[type, list[str]] = {
    Unary: sorted(UNARY),
    Binary: [*sorted(BINARY), *DIRECTIONS],
    Comparator: ["LT", "GT"],
    Reducer: _KEEP_TYPE,
    Unital: ["add", "multiply", "maximum", "minimum", "and", "or", "xor"],
    Monoid: ["add", "multiply", "maximum", "minimum", "and", "or", "xor"],
}
KINDS = {
    kind.__name__: kind
    for kind in (Tensor, Constant, Scalar, Mask, Ints, Int, Offsets, Axes, Permutation, Axis, DType, *_EXAMPLES)
}


@dataclass(frozen=True)
class Symbol:
    name: str
    kind: type
    declared: Declaration = field(default_factory=Declaration)

    def options(self, types: Types) -> list[Any]:
        """What a proof must consider in turn. Empty for a symbol that is not part of a `Case`."""
        options = self.declared.options
        if self.kind is DType:
            return list(element_types(options or types))
        if not issubclass(self.kind, Elementwise):
            return list(options)
        if options:
            return [op if isinstance(op, Elementwise) else Elementwise(op) for op in options]
        lawful = self.kind is Monoid
        function = Function(self.name, lawful, lawful, issubclass(self.kind, Unital))
        if issubclass(self.kind, Reducer):
            return [Elementwise(function)]
        return [Elementwise(function, pred if self.kind is Comparator else dtypes.variable(self.name, EVERY_TYPE))]

    def examples(self) -> list[Elementwise]:
        """Real ops that a symbol for any function may be."""
        return [Elementwise(op) for op in _EXAMPLES[self.kind]]

    def value(self, case: Case, earlier: Mapping[str, Any]) -> Any:
        """What the rule's function is given for this parameter."""
        if self.name in case:
            return concrete(case[self.name]) if self.kind is DType else case[self.name]
        declared = self.declared
        dims = None if declared.dims is None else terms_of([_resolved(part, earlier) for part in declared.dims])
        if issubclass(self.kind, Tensor):
            return self._tensor(case, earlier, dims)
        if self.kind is Int:
            return Int([var(self.name)])
        if self.kind is Axes:
            source = Group(self.name) if dims is None else _group(dims)
            return Axes([AxisMap(self.name, source, declared.into).term], declared.into)
        dims = groups(DEFAULT_GROUP.name)[0].terms if dims is None else dims
        if self.kind is Permutation:
            return Permutation([AxisMap(self.name, _group(dims), _group(dims)).term], _group(dims))
        if self.kind is Axis:
            return Axis([var(self.name)], _group(dims))
        element = case[INDEX_TYPE] if self.kind is Offsets else INT
        names = [self.name] if len(dims) == 1 else [f"{self.name}.{slot}" for slot in range(len(dims))]
        return self.kind([var(name, _sort_like(size, element)) for name, size in zip(names, dims, strict=True)])

    def _tensor(self, case: Case, earlier: Mapping[str, Any], dims: Index | None) -> Tensor:
        if dims is None:
            dims = () if self.kind is Scalar else (var(f"{self.name}.shape", Vector(DEFAULT_GROUP, INT)),)
        dtype = self.declared.dtype or (pred if self.kind is Mask else ELEMENT_TYPE)
        layout = layout_of(dims, _resolved(self.declared.layout, earlier))
        shape = Shape(case[dtype] if isinstance(dtype, str) else dtype, dims).with_layout(layout)
        number = sum(isinstance(value, Tensor) for value in earlier.values())
        return self.kind(make("parameter", number=number, shape=shape, name=self.name))


def _sort_like(size: Expr, element: Any) -> Sort:
    return Vector(group, element) if (group := group_of(size)) else element


def _resolved(given: Any, earlier: Mapping[str, Any]) -> Any:
    if not callable(given) and not isinstance(given, str):
        return given
    names = [given] if isinstance(given, str) else given.__code__.co_varnames[: given.__code__.co_argcount]
    if missing := [name for name in names if name not in earlier]:
        raise InputError(f"`{missing[0]}` must be declared before a parameter that depends on it")
    return earlier[given] if isinstance(given, str) else given(*[earlier[name] for name in names])
