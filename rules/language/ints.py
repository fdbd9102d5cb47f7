"""Sizes, attributes, dimension lists and conditions, as a rule's author handles them."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NoReturn, Self, TypeAlias

from ...ir.dtypes import DType
from ...ir.errors import InputError, ShapeError
from ...ir.symbolic import dimensions, integers, logic, values
from ...ir.symbolic.dimensions import Dim
from ...ir.symbolic.flat import Index
from ...ir.symbolic.term import INT, Expr, Group, Term, Vector, fresh, group_of, sort_of
from ...ir.symbolic.values import Operation
from ...ir.symbolic.vectors import at, axis_map_of, spread
from .building import current_build

IntsLike: TypeAlias = "Ints | int | Sequence[IntsLike]"
AxesLike: TypeAlias = IntsLike
"""Axes, named by their sizes, by their places in the shape, or by a dimension list."""
DEFAULT_GROUP = Group("A")
"""The axes of every symbol that is declared without any."""
GROUP_ADVICE = "; a group of axes has one place, so declare single axes, as in `x: Tensor = tensor(m, n)`"


class IllFormedTensorError(ShapeError):
    """A condition or an offset is made of a tensor that cannot be built, as when an op does not take its type."""


def refused(advice: str) -> Callable[..., NoReturn]:
    """A method for a piece of Python that would not mean what it seems to."""

    def refuse(*_: Any) -> NoReturn:
        raise InputError(advice)

    return refuse


class PerAxis:
    """A term for each slot of a shape. One for a single axis goes with any number of slots."""

    def __init__(self, terms: Sequence[Expr]) -> None:
        self.terms: Index = tuple(terms)

    def __bool__(self) -> bool:
        raise InputError(f"`{self}` is symbolic: put it in `when`, and combine conditions with &, | and ~")

    def __repr__(self) -> str:
        return ", ".join(map(str, self.terms))

    __array_function__ = refused(
        "NumPy cannot compute with symbols; `count` multiplies sizes, and `length` counts axes"
    )


def _flattened(given: Any) -> Iterator[Any]:
    if isinstance(given, list | tuple | range):
        for part in given:
            yield from _flattened(part)
    else:
        yield given


def terms_of(given: Any) -> Index:
    """The terms of some sizes or attributes."""
    terms: list[Expr] = []
    for part in _flattened(given):
        if not isinstance(part, Ints | int | Term):
            advice = "; `offset` makes a run-time index of a scalar tensor" if hasattr(type(part), "dtype") else ""
            raise InputError(f"expected sizes or attributes, not {_described(part)}{advice}")
        terms += part.terms if isinstance(part, Ints) else [part]
    return tuple(terms)


def truths_of(given: Any) -> Index:
    """The terms of some conditions."""
    terms: list[Expr] = []
    for part in _flattened(given):
        if isinstance(part, Ints) or type(part) is int:
            advice = "put each comparison in parentheses, and negate a Python truth value with `not`"
            raise InputError(f"`{part}` is a number, not a condition; {advice}")
        if not isinstance(part, Condition | bool):
            advice = "`every` makes one of a tensor of pred, and `select` chooses element by element"
            raise InputError(f"expected a condition, not {_described(part)}; {advice}")
        terms += part.terms if isinstance(part, Condition) else [part]
    return tuple(terms)


def one_number(given: IntsLike) -> Expr:
    terms = terms_of(given)
    if not _is_uniform(terms):
        raise InputError(f"expected one number, but [{Ints(terms)}] has one for each axis")
    return terms[0]


def one_vector(terms: Index) -> Term:
    match terms:
        case [Term() as vector] if group_of(vector):
            return vector
    raise InputError(f"expected one group of axes, not [{Ints(terms)}]")


def _described(given: object) -> str:
    return repr(given) if isinstance(given, str | float | None) else f"a {type(given).__name__}"


def _is_uniform(terms: Index) -> bool:
    return len(terms) == 1 and group_of(terms[0]) is None


def zipped(function: Callable[..., Expr], *operands: Any) -> Index:
    rows = [terms_of(operand) for operand in operands]
    width = next((len(row) for row in rows if not _is_uniform(row)), 1)
    rows = [row * width if _is_uniform(row) else row for row in rows]
    if any(len(row) != width for row in rows):
        raise InputError(f"cannot pair [{operands[0]}] with [{operands[-1]}] axis by axis")
    return tuple(map(function, *rows))


def per_axis(given: Any, dims: Index, name: str) -> Index:
    """An attribute with exactly one term for each slot of `dims`."""
    terms = terms_of(given)
    if _is_uniform(terms):
        terms *= len(dims)
    if len(terms) != len(dims):
        raise ShapeError(f"got {len(terms)} entries of `{name}` for {len(dims)} axes or groups; give one for each")
    return tuple(map(spread, dims, terms))


def run_time_type(term: Expr) -> DType | None:
    """The element type of a run-time value. None for a size or an attribute."""
    sort = sort_of(term)
    element = sort.element if isinstance(sort, Vector) else sort
    return element if isinstance(element, DType) else None


def as_integer(term: Expr) -> Expr:
    dtype = run_time_type(term)
    if dtype and not dtype.is_integer:
        raise IllFormedTensorError(f"the offset `{term}` must be an integer, not of type {dtype}")
    return values.to_int(term) if dtype else term


def as_value(term: Expr, dtype: DType) -> Expr:
    if (own := run_time_type(term)) not in (None, dtype):
        raise InputError(f"`{term}` is a run-time index of type {own}, where one of type {dtype} is needed")
    return term if own else values.from_int(term, dtype)


def arithmetic(op: str, on_integers: Callable[[Expr, Expr], Expr], first: Any, second: Any) -> Ints:
    """Exact on sizes and attributes. With a run-time index, the HLO op in that index's type."""

    def combine(a: Expr, b: Expr) -> Expr:
        dtype = run_time_type(a) or run_time_type(b)
        if dtype is None:
            return on_integers(a, b)
        return values.apply(Operation(op), dtype, as_value(a, dtype), as_value(b, dtype))

    return Ints(zipped(combine, first, second))


def _operator(op: str, on_integers: Callable[[Any, Any], Any], swap: bool = False) -> Callable[[Ints, IntsLike], Ints]:
    def method(self: Ints, other: Any) -> Ints:
        if not isinstance(other, PerAxis | int | list | tuple):
            return NotImplemented
        if op == "add" and isinstance(other, list | tuple) and len(other) == 1:
            raise InputError(f"`+` adds axis by axis; to join shapes, list them, as in [x.shape, {other[0]}]")
        return arithmetic(op, on_integers, *((other, self) if swap else (self, other)))

    return method


def _comparison(relation: Callable[[Any, Any], Any]) -> Callable[[Ints, Any], Condition]:
    return lambda self, other: Condition(zipped(lambda a, b: relation(as_integer(a), as_integer(b)), self, other))


class Ints(PerAxis):
    """An integer for each axis. `//` and `%` round down; on run-time indices they truncate, as in HLO."""

    __add__, __radd__ = _operator("add", operator.add), _operator("add", operator.add, swap=True)
    __sub__, __rsub__ = _operator("subtract", operator.sub), _operator("subtract", operator.sub, swap=True)
    __mul__, __rmul__ = _operator("multiply", operator.mul), _operator("multiply", operator.mul, swap=True)
    __floordiv__, __mod__ = _operator("divide", integers.floor_div), _operator("remainder", integers.floor_mod)
    __rfloordiv__ = _operator("divide", integers.floor_div, swap=True)
    __rmod__ = _operator("remainder", integers.floor_mod, swap=True)
    __truediv__ = __rtruediv__ = refused("sizes have no `/`: use `//`, `ceil_div` or `trunc_div`")
    __lt__, __le__ = _comparison(operator.lt), _comparison(operator.le)
    __gt__, __ge__ = _comparison(operator.gt), _comparison(operator.ge)

    def __eq__(self, other: IntsLike) -> Condition:  # pyright: ignore[reportIncompatibleMethodOverride]
        return _comparison(integers.equal)(self, other)

    def __ne__(self, other: IntsLike) -> Condition:  # pyright: ignore[reportIncompatibleMethodOverride]
        return ~(self == other)

    def __neg__(self) -> Ints:
        return 0 - self

    def __iter__(self) -> Iterator[Ints]:
        return (_GroupInShape([term]) if group_of(term) else Ints([term]) for term in self.terms)

    def __getitem__(self, axes: AxesLike) -> Self:
        return self._like(dimensions.pick(self.terms, locate(self.terms, axes)))

    def set(self, axes: AxesLike, new: IntsLike) -> Self:
        """These values, but `new` at `axes`."""
        dims = locate(self.terms, axes)
        terms = per_axis(new, dimensions.pick(self.terms, dims), "new")
        dtype = next(filter(None, map(run_time_type, (*self.terms, *terms))), None)
        old, terms = ([as_value(t, dtype) if dtype else t for t in row] for row in (self.terms, terms))
        return self._like(dimensions.place(old, dims, terms))

    def _like(self, terms: Index) -> Self:
        return type(self)(terms)


class _GroupInShape(Ints):
    """A loop over a shape meets a whole group at once. `sum` and `math.prod` would take it for a single size."""

    def __radd__(self, other: IntsLike) -> Ints:
        return self._unless_starting_from(0, other) + other

    def __rmul__(self, other: IntsLike) -> Ints:
        return self._unless_starting_from(1, other) * other

    def _unless_starting_from(self, start: int, other: IntsLike) -> Ints:
        if isinstance(other, int) and other == start:
            raise InputError(f"`{self}` has any number of axes, so Python cannot loop over them; see `count`")
        return Ints(self.terms)


class Attribute(Ints):
    """A parameter of `Ints`: any integer for each axis."""


class Int(Ints):
    """A single integer attribute."""


class Offsets(Ints):
    """A run-time index for each axis. Arithmetic on it wraps; comparisons are exact."""


class Axes(Ints):
    """A dimension list: different axes of one group, in any order."""

    def __init__(self, terms: Sequence[Expr], into: Group, slot: int | None = None) -> None:
        super().__init__(terms)
        self.into, self.slot = into, slot

    def _like(self, terms: Index) -> Self:
        return type(self)(terms, self.into, self.slot)

    def __getitem__(self, axes: AxesLike) -> Self:
        if isinstance(axes, int):
            raise InputError(f"`{self}` may have any length, so it has no entry {axes}; index it with an `Axis`")
        return super().__getitem__(axes)

    def set(self, axes: AxesLike, new: IntsLike) -> Self:
        raise InputError(f"`{self}` is a dimension list, whose entries cannot be set")

    def on(self, slot: int) -> Self:
        """The same list, pointed at one of several slots that share its group."""
        return type(self)(self.terms, self.into, slot)


class Permutation(Axes):
    """Every axis of a group, in any order."""


class Axis(Axes):
    """Any one axis of a group."""


class Condition(PerAxis):
    """A truth value for each axis. In `when` it must hold on all of them."""

    def __and__(self, other: Condition | bool) -> Condition:
        return Condition(zipped(logic.both, self.terms, truths_of(other)))

    def __or__(self, other: Condition | bool) -> Condition:
        return Condition(zipped(logic.either, self.terms, truths_of(other)))

    __rand__, __ror__ = __and__, __or__

    def __eq__(self, other: Condition | bool) -> Condition:  # pyright: ignore[reportIncompatibleMethodOverride]
        return Condition(zipped(integers.equal, self.terms, truths_of(other)))

    def __ne__(self, other: Condition | bool) -> Condition:  # pyright: ignore[reportIncompatibleMethodOverride]
        return ~(self == other)

    def __invert__(self) -> Condition:
        return Condition(zipped(logic.negation, self.terms))

    def __getitem__(self, axes: AxesLike) -> Condition:
        return Condition(dimensions.pick(self.terms, locate(self.terms, axes)))


def locate(dims: Index, axes: AxesLike) -> tuple[Dim, ...]:
    """The entries of a dimension list for a shape with these sizes."""
    frame = tuple(map(group_of, dims))
    if isinstance(axes, int):
        if not -len(dims) <= axes < len(dims):
            raise InputError(f"the shape [{Ints(dims)}] has no place {axes}{GROUP_ADVICE if any(frame) else ''}")
        if frame == (DEFAULT_GROUP,) and current_build().has_plain_tensor:
            raise InputError(f"a plain tensor has any rank, so it has no axis {axes}{GROUP_ADVICE}")
        return (Dim(frame, axes % len(dims)),)
    if isinstance(axes, Axes):
        slot = _only_slot(dims, axes.into, axes) if axes.slot is None else axes.slot
        if frame[slot : slot + 1] != (axes.into,):
            raise ShapeError(f"`{axes}` lists axes of {axes.into}, which is not at place {slot}")
        return tuple([Dim(frame, slot, entries) for entries in axes.terms])
    if isinstance(axes, Attribute | Offsets) and not all(term in dims for term in axes.terms):
        raise InputError(f"`{axes}` has a number for each axis, and names no axes; declare it `Axes` or `Permutation`")
    if isinstance(axes, Ints):
        return tuple([Dim(frame, _slot_named(dims, size)) for size in axes.terms])
    if not isinstance(axes, list | tuple | range):
        raise InputError(f"name axes by their symbols, their places or a dimension list, not by {_described(axes)}")
    return tuple([dim for part in axes for dim in locate(dims, part)])


def locate_or_all(dims: Index, axes: AxesLike | None) -> tuple[Dim, ...]:
    """With no axes given, all of them in order."""
    if axes is not None:
        return locate(dims, axes)
    frame = tuple(map(group_of, dims))
    return tuple([Dim(frame, slot) for slot in range(len(dims))])


def _slot_named(dims: Index, size: Expr) -> int:
    if dims.count(size) == 1:
        return dims.index(size)
    if dims.count(size) > 1:
        raise ShapeError(f"`{size}` names several of the axes [{Ints(dims)}]; give its place")
    if group_of(size) and _holds_axis_numbers(at(size, fresh())):
        raise InputError(f"`{size}` is computed from dimension numbers, so it is not a dimension list")
    return _only_slot(dims, group_of(size), size)


def _holds_axis_numbers(entry: Expr) -> bool:
    """As `p + 1` does. In `sizes[p]` the list only says where to look."""
    if not isinstance(entry, Term) or entry.sort != INT:
        return False
    return axis_map_of(entry.args[0]) is not None if entry.kind == "at" else any(map(_holds_axis_numbers, entry.args))


def _only_slot(dims: Index, group: Group | None, name: object) -> int:
    slots = [slot for slot, size in enumerate(dims) if group is not None and group_of(size) == group]
    if len(slots) != 1:
        raise ShapeError(f"`{name}` names {'several' if slots else 'none'} of the axes [{Ints(dims)}]; give its place")
    return slots[0]
