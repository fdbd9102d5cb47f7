"""The conditions of one query, and what a glance at them shows."""

from __future__ import annotations

from collections.abc import Container, Iterable, Sequence
from functools import cached_property

from ...ir.dtypes import DType
from ...ir.graph import post_order
from ...ir.symbolic.term import Expr, Term, parts_of
from .infinities import is_not_finite, may_be_infinite
from .lemmas import lemmas

_OPAQUE = frozenset({"var", "every", "unravel", "identity"})


def is_opaque(term: Term) -> bool:
    """Whether the term is a constant about which the solver knows only its sort."""
    return term.binds > 0 or term.kind in _OPAQUE


def bottom_up(exprs: Iterable[Expr], known: Container[Term] = ()) -> list[Term]:
    """The terms that the solver sees in `exprs`, arguments first."""
    return post_order([expr for expr in exprs if isinstance(expr, Term)], _visible_arguments, known)


def _visible_arguments(term: Term) -> list[Term]:
    return [] if is_opaque(term) else parts_of(term)


def op_or_kind(term: Term) -> str:
    """The name of the op that a term applies, or else its kind."""
    return term.data.op if term.kind == "apply" and isinstance(term.data.op, str) else term.kind


class Query:
    """Whether `facts` and `others` can all hold. `mentioned` terms are written too, but not asserted."""

    def __init__(self, facts: Sequence[Expr], others: Sequence[Expr] = (), mentioned: Sequence[Expr] = ()) -> None:
        self.terms = bottom_up((*facts, *others, *mentioned))
        added = list(lemmas(self.terms))
        if added:
            self.terms += bottom_up(added, set(self.terms))
        self.facts = (*facts, *added)
        self.conditions = (*self.facts, *others)
        self.ops = {op_or_kind(term) for term in self.terms}
        self.dtypes = {term.sort for term in self.terms if isinstance(term.sort, DType)}

    def ops_on(self, kinds: set[str]) -> set[str]:
        """The ops and kinds of term that make or use elements of these kinds."""
        dtypes = {dtype for dtype in self.dtypes if dtype.kinds <= kinds}
        return {
            op_or_kind(term)
            for term in (self.terms if dtypes else ())
            if term.sort in dtypes or any(isinstance(arg, Term) and arg.sort in dtypes for arg in term.args)
        }

    @cached_property
    def not_finite(self) -> list[Term]:
        """The constants that are infinite or NaN."""
        return [term for term in self.terms if is_not_finite(term)]

    @cached_property
    def unbounded(self) -> set[Term]:
        """The reductions and tables that hide such a constant from the solver."""
        return {term for term in self.terms if term.kind in ("fold", "read") and may_be_infinite(term)}

    @cached_property
    def asks_about_infinity(self) -> bool:
        """Whether taking every input to be finite could settle a condition that is there to test it."""
        tests = [term for term in self.terms if op_or_kind(term) == "compare"]
        operands = [arg for term in self.terms if term.kind == "same" for arg in term.args]
        return "is-finite" in self.ops or any(map(is_not_finite, (*operands, *bottom_up((*self.facts, *tests)))))
