"""A rule's parameters: what each stands for, by its annotation and its default."""

from __future__ import annotations

import re
from collections.abc import Callable, Hashable, Mapping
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
from .functions import IDENTITIES, Binary, Comparator, Elementwise, Monoid, Reducer, Unary, Unital, reducer
from .ints import (
    DEFAULT_GROUP,
    Attribute,
    Axes,
    AxesLike,
    Axis,
    Int,
    Ints,
    IntsLike,
    Offsets,
    Permutation,
    one_vector,
    terms_of,
)
from .movement import layout_of
from .sizes import groups
from .tensors import Constant, Mask, Scalar, Tensor
from .types import EVERY_TYPE, Types, concrete, element_type, element_types

ELEMENT_TYPE, INDEX_TYPE = "T", "I"
"""The names of the two types that every rule ranges over without declaring them."""
_FOREIGN_TYPE_NAME = re.compile(r"bool|(b?float|u?int|complex)\d*(_\w+)?|[cfisu]\d\d+|i[18]")
"""As NumPy and MLIR spell types. Taken for a new name, `float32` would stand for every type of the rule."""

Case = Mapping[str, Any]
"""For each type, function and `one_of` of a rule, what it is; possibly a variable for several."""
Later = Callable[..., Any] | str
"""An earlier parameter's name, or a function of earlier parameters, named as they are."""


@dataclass(frozen=True)
class Declaration:
    """What a parameter's default says about it."""

    dims: tuple[IntsLike | Later, ...] | None = None
    of: Group | None = None
    into: Group | None = None
    dtype: str | DType | None = None
    layout: AxesLike | Later | None = None
    options: tuple[Any, ...] = ()


def tensor(*dims: IntsLike | Later, dtype: str | DType | None = None, layout: AxesLike | Later | None = None) -> Any:
    """A tensor with these sizes. `dtype` is a type, or a new name for a type that may differ from the others."""
    is_new_name = isinstance(dtype, str) and dtype not in dtypes.DTYPES and not _FOREIGN_TYPE_NAME.fullmatch(dtype)
    return Declaration(dims, dtype=dtype if dtype is None or is_new_name else element_type(dtype), layout=layout)


def indices(*dims: IntsLike | Later) -> Any:
    """A tensor of any integer type, to index with."""
    return tensor(*dims, dtype=INDEX_TYPE)


def over(*dims: IntsLike | Later) -> Any:
    """Attributes or offsets for each of these axes; a permutation or an axis of this group."""
    return Declaration(dims)


def axes(*, of: Ints | None = None, into: Ints | None = None) -> Any:
    """A dimension list into a group, with an entry for each axis `of` another."""
    return Declaration(of=None if of is None else _group(of), into=DEFAULT_GROUP if into is None else _group(into))


def one_of(*options: Any) -> Any:
    """Each of these in turn: element types, names of HLO ops, comparison directions, or any values."""
    if not options or not all(isinstance(option, Hashable) for option in options):
        raise InputError("`one_of` takes one or more values that cannot change, such as numbers, names and tuples")
    return Declaration(options=options)


def _group(sizes: IntsLike | Index) -> Group:
    return one_vector(terms_of(sizes)).group


_KEEP_TYPE = sorted(set(BINARY) - {"complex"})
_EXAMPLES: dict[type, list[str]] = {
    Unary: sorted(UNARY),
    Binary: [*sorted(BINARY), *DIRECTIONS],
    Comparator: ["LT", "GT"],
    Reducer: _KEEP_TYPE,
    Unital: list(IDENTITIES),
    Monoid: list(IDENTITIES),
}
KINDS = {
    kind.__name__: kind
    for kind in (Tensor, Constant, Scalar, Mask, Ints, Int, Offsets, Axes, Permutation, Axis, DType, *_EXAMPLES)
}
_DEFAULTS: dict[type, tuple[set[str], str]] = {
    Tensor: ({"dims", "dtype", "layout"}, "tensor or indices"),
    Permutation: ({"dims"}, "over"),
    Axis: ({"dims"}, "over"),
    Axes: ({"of", "into"}, "axes"),
    Ints: ({"dims"}, "over"),
    object: (set(), "one_of"),
}
"""For each kind, subclasses first: the parts of a `Declaration` that it heeds, and the functions that give those."""


@dataclass(frozen=True)
class Symbol:
    name: str
    """For a field of a bundle, `parameter.field`."""
    kind: type
    declared: Declaration = field(default_factory=Declaration)
    suffix: str = ""
    """Added to the names of its variables."""

    def __post_init__(self) -> None:
        said = {name for name, value in vars(self.declared).items() if value is not None} - {"options"}
        heeded, makers = next(entry for kind, entry in _DEFAULTS.items() if issubclass(self.kind, kind))
        if not said <= heeded:
            raise InputError(
                f"`{self.name}` is declared `{self.kind.__name__}`, so its default must come from {makers}"
            )

    @property
    def is_choice(self) -> bool:
        """Whether it is part of a `Case`."""
        return bool(self.declared.options) or issubclass(self.kind, DType | Elementwise)

    @property
    def is_plain_tensor(self) -> bool:
        return self.kind in (Tensor, Constant, Mask) and self.declared.dims is None

    def options(self, types: Types) -> list[Any]:
        """What a proof must consider in turn, for a symbol that is a choice."""
        options = self.declared.options
        if self.kind is DType:
            return list(element_types(options or types))
        if not issubclass(self.kind, Elementwise):
            return list(options)
        if options:
            return list(map(reducer, options))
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
        if self.is_choice:
            return concrete(case[self.name]) if self.kind is DType else case[self.name]
        declared, name = self.declared, self.name + self.suffix
        dims = None if declared.dims is None else terms_of([_resolved(part, earlier) for part in declared.dims])
        if issubclass(self.kind, Tensor):
            return self._tensor(case, earlier, dims)
        if self.kind is Axes:
            into = declared.into or DEFAULT_GROUP
            return Axes([AxisMap(name, declared.of or Group(name), into).term], into)
        if self.kind is Int:
            if dims is not None and list(map(group_of, dims)) != [None]:
                raise InputError(f"`{name}` is a single `Int`; for one on each of [{Ints(dims)}], declare it `Ints`")
            return Int([var(name)])
        dims = groups(DEFAULT_GROUP.name)[0].terms if dims is None else dims
        if self.kind is Permutation:
            return Permutation([AxisMap(name, _group(dims), _group(dims)).term], _group(dims))
        if self.kind is Axis:
            return Axis([var(name)], _group(dims))
        kind, element = (Offsets, case[INDEX_TYPE]) if self.kind is Offsets else (Attribute, INT)
        names = [name] if len(dims) == 1 else [f"{name}.{slot}" for slot in range(len(dims))]
        return kind([var(name, _sort_like(size, element)) for name, size in zip(names, dims, strict=True)])

    def _tensor(self, case: Case, earlier: Mapping[str, Any], dims: Index | None) -> Tensor:
        if dims and self.kind is Scalar:
            raise InputError(f"`{self.name}` is a `Scalar`, so it cannot have the shape [{Ints(dims)}]")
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
