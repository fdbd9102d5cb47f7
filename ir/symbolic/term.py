"""One hash-consed term type for sizes, indices, conditions and element values.

Python's `int` and `bool` are the constants, so code written with terms runs at full speed on
concrete shapes. A term of `Vector` sort has one value for each axis of a `Group`; every
operation applies to it axis by axis.

Terms are built by the functions of `integers`, `logic`, `vectors` and `values`, which apply
only laws that hold without conditions.
"""

from __future__ import annotations

import itertools
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias
from weakref import WeakValueDictionary

from ..dtypes import DType
from ..graph import Computation, Node

INT = "int"
BOOL = "bool"


@dataclass(frozen=True, repr=False)
class Group:
    """Any number of axes, none included. They are numbered from 0 to `rank(group) - 1`."""

    name: str
    complement_of: tuple[Group, tuple[Term, ...]] | None = None
    """For the axes that some dimension lists leave out: the whole group, and those lists."""

    def __repr__(self) -> str:
        return self.name


class Vector(NamedTuple):
    group: Group
    element: str | DType


Sort: TypeAlias = str | DType | Vector
Expr: TypeAlias = "Term | int"
"""A term or a constant. `bool` is an `int`."""

_TERMS: WeakValueDictionary[tuple[Any, ...], Term] = WeakValueDictionary()
_NOTHING: frozenset[Term] = frozenset()


class Term:
    """`kind(args)`, with whatever else identifies it in `data`.

    The first `binds` arguments are variables that the term binds in the others.
    """

    __slots__ = ("__weakref__", "_free", "args", "binds", "data", "height", "kind", "order", "sort")
    kind: str
    sort: Sort
    args: tuple[Expr, ...]
    data: Any
    binds: int
    height: int
    """Above the level of every variable that is bound inside."""
    order: int
    """Sorts the operands of commutative operations, the same way in every process."""
    _free: frozenset[Term]

    def __new__(cls, kind: str, sort: Sort, args: tuple[Expr, ...] = (), data: Any = None, binds: int = 0) -> Term:
        key = (kind, sort, args, data)
        term = _TERMS.get(key)
        if term is not None:
            return term
        term = _TERMS[key] = object.__new__(cls)
        term.kind, term.sort, term.args, term.data, term.binds = kind, sort, args, data, binds
        free, height, orders = _NOTHING, 0, [_text_order(kind), _data_order(data)]
        for arg in args:
            if isinstance(arg, Term):
                free = free | arg.free if free else arg.free
                height = max(height, arg.height)
                orders.append(arg.order)
            else:
                orders.append(arg)
        if binds:
            free = free.difference(term.bound)
            height = max(height, *(variable.data + 1 for variable in term.bound))
        term._free, term.height, term.order = free, height, hash(tuple(orders))
        return term

    @property
    def free(self) -> frozenset[Term]:
        return frozenset((self,)) if self.kind == "var" else self._free

    @property
    def bound(self) -> tuple[Term, ...]:
        return self.terms[: self.binds]

    @property
    def terms(self) -> tuple[Term, ...]:
        """The arguments, for a kind whose arguments are never constants: elements, vectors, parts of conditions."""
        args: Any = self.args
        return args

    @property
    def group(self) -> Group:
        """The group that this vector ranges over."""
        assert isinstance(self.sort, Vector), self
        return self.sort.group

    def __bool__(self) -> bool:
        raise TypeError(f"`{self}` is symbolic: combine conditions with &, | and ~")

    def __repr__(self) -> str:
        from .show import show

        return show(self)

    if TYPE_CHECKING:  # `integers` and `logic` supply these

        def __add__(self, other: Expr) -> Expr: ...
        def __radd__(self, other: Expr) -> Expr: ...
        def __sub__(self, other: Expr) -> Expr: ...
        def __rsub__(self, other: Expr) -> Expr: ...
        def __mul__(self, other: Expr) -> Expr: ...
        def __rmul__(self, other: Expr) -> Expr: ...
        def __neg__(self) -> Expr: ...
        def __lt__(self, other: Expr) -> Expr: ...
        def __le__(self, other: Expr) -> Expr: ...
        def __gt__(self, other: Expr) -> Expr: ...
        def __ge__(self, other: Expr) -> Expr: ...
        def __and__(self, other: Expr) -> Expr: ...
        def __rand__(self, other: Expr) -> Expr: ...
        def __or__(self, other: Expr) -> Expr: ...
        def __ror__(self, other: Expr) -> Expr: ...


@lru_cache(maxsize=4096)
def _text_order(text: str) -> int:
    return zlib.crc32(text.encode())


def _data_order(data: Any) -> int:
    if data is None or isinstance(data, Computation):
        return 0
    if isinstance(data, int):
        return data
    if isinstance(data, Node):
        return _text_order(data.attrs["name"]) if "name" in data.attrs else data.serial
    if isinstance(data, tuple):
        return hash(tuple(map(_data_order, data)))
    return _text_order(str(data))


def as_term(expr: Expr) -> Term:
    """An expression that cannot be a constant, such as an element or a vector."""
    assert isinstance(expr, Term), expr
    return expr


def as_ints(exprs: Iterable[Expr]) -> tuple[int, ...]:
    """Sizes or an index that cannot be symbolic."""
    given = tuple(exprs)
    numbers = tuple([expr for expr in given if not isinstance(expr, Term)])
    assert len(numbers) == len(given), given
    return numbers


def order(expr: Expr) -> int:
    return expr.order if isinstance(expr, Term) else expr


def sort_of(expr: Expr) -> Sort:
    if isinstance(expr, Term):
        return expr.sort
    return BOOL if isinstance(expr, bool) else INT


def group_of(expr: Expr) -> Group | None:
    """The group that a vector ranges over; None for a scalar."""
    return expr.sort.group if isinstance(expr, Term) and isinstance(expr.sort, Vector) else None


def kind_of(expr: Expr) -> str:
    return expr.kind if isinstance(expr, Term) else "constant"


def free_in(exprs: Iterable[Expr]) -> frozenset[Term]:
    return _NOTHING.union(*(expr.free for expr in exprs if isinstance(expr, Term)))


def var(name: Any, sort: Sort = INT) -> Term:
    """The variable of this name. Names that are ints are kept for bound variables."""
    return Term("var", sort, data=name)


_FRESH = itertools.count()


def fresh(sort: Sort = INT) -> Term:
    """A variable that occurs nowhere yet, for building the body of a binder."""
    return var(f"?{next(_FRESH)}", sort)


BUILDERS: dict[str, Callable[[Term, Sequence[Any]], Expr]] = {}
"""For each kind with laws, how to make such a term again from new arguments."""


def rebuild(term: Term, args: Sequence[Expr]) -> Expr:
    """`term` with other arguments, simplified. A binder takes any variables as its first ones."""
    builder = BUILDERS.get(term.kind)
    if builder is not None:
        return builder(term, args)
    if term.binds:
        return bind(term.kind, term.sort, args[: term.binds], args[term.binds :], term.data)
    return Term(term.kind, term.sort, tuple(args), term.data)


def unused_levels(sorts: Iterable[Sort], height: int, taken: frozenset[Term]) -> list[Term]:
    """Bound variables of these sorts, numbered upward from `height`, that avoid `taken`."""
    levels = (n for n in itertools.count(height) if not any(other.data == n for other in taken))
    return [var(level, sort) for sort, level in zip(sorts, levels, strict=False)]


def bind(kind: str, sort: Sort, variables: Sequence[Any], scope: Sequence[Expr], data: Any = None) -> Term:
    """A binder. Its variables are renamed by height, so that equal meanings share one term."""
    height = max((expr.height for expr in scope if isinstance(expr, Term)), default=0)
    names = unused_levels([v.sort for v in variables], height, free_in(scope).difference(variables))
    renaming = {old: new for old, new in zip(variables, names, strict=True) if old is not new}
    body = substitute_all(scope, renaming) if renaming else scope
    return Term(kind, sort, (*names, *body), data, len(names))


def opened(binder: Term, values: Sequence[Expr]) -> tuple[Expr, ...]:
    """What a binder holds, with `values` in place of its variables."""
    pairs = zip(binder.bound, values, strict=True)
    return substitute_all(binder.args[binder.binds :], {old: new for old, new in pairs if old is not new})


def substitute(expr: Expr, values: Mapping[Term, Expr]) -> Expr:
    """Replace free variables, all at once and without capture."""
    return substitute_all((expr,), values)[0]


def substitute_all(exprs: Sequence[Expr], values: Mapping[Term, Expr]) -> tuple[Expr, ...]:
    done: dict[Term, Expr] = dict(values)

    def visit(expr: Expr) -> Expr:
        if not isinstance(expr, Term):
            return expr
        if expr in done:
            return done[expr]
        if expr.free.isdisjoint(values):
            return expr
        if expr.binds:
            inner = {old: new for old, new in values.items() if old in expr.free}
            incoming = free_in(inner.values())
            variables = [fresh(v.sort) if v in incoming else v for v in expr.bound]
            inner.update((old, new) for old, new in zip(expr.bound, variables, strict=True) if old is not new)
            args = [*variables, *substitute_all(expr.args[expr.binds :], inner)]
        else:
            args = [visit(arg) for arg in expr.args]
        done[expr] = rebuild(expr, args)
        return done[expr]

    return tuple([visit(expr) for expr in exprs])


def transform(expr: Expr, change: Callable[[Term], Expr | None]) -> Expr:
    """Replace each outermost subterm for which `change` gives something other than None."""
    done: dict[Term, Expr] = {}

    def visit(expr: Expr) -> Expr:
        if not isinstance(expr, Term):
            return expr
        if expr not in done:
            result = change(expr)
            if result is None:
                variables = [fresh(v.sort) for v in expr.bound]
                old = opened(expr, variables) if variables else expr.args
                new = tuple([visit(arg) for arg in old])
                result = expr if new == old else rebuild(expr, [*variables, *new])
            done[expr] = result
        return done[expr]

    return visit(expr)


def parts_of(term: Term) -> list[Term]:
    """Its arguments that are not constants."""
    return [arg for arg in term.args if isinstance(arg, Term)]


def subterms(exprs: Iterable[Expr], into_binders: bool = True) -> Iterator[Term]:
    """Each distinct term within `exprs`, parents first."""
    seen: set[Term] = set()
    stack = list(exprs)[::-1]
    while stack:
        expr = stack.pop()
        if isinstance(expr, Term) and expr not in seen:
            seen.add(expr)
            yield expr
            if into_binders or not expr.binds:
                stack.extend(reversed(expr.args))


def term_count(expr: Expr) -> int:
    """How many distinct terms an expression is made of."""
    return len(list(subterms([expr])))
