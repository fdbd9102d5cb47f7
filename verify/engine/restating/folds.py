"""Finding the reductions in an element, and opening one."""

from __future__ import annotations

from collections.abc import Sequence

from ....ir.graph import Computation
from ....ir.symbolic.flat import extent
from ....ir.symbolic.logic import both
from ....ir.symbolic.term import Expr, Term, subterms
from ....ir.symbolic.values import Fold
from ..facts import Facts
from ..sums.families import Family
from ..sums.reducers import Reducer


def is_simple_fold(term: Term) -> bool:
    """Whether it is a fold with one result, which uses no variable of a binder around it."""
    is_closed = not any(isinstance(variable.data, int) for variable in term.free)
    return term.kind == "fold" and len(term.data[0].parameters) == 2 and is_closed


def simple_folds(exprs: Sequence[Expr]) -> list[Term]:
    return [term for term in subterms(exprs) if is_simple_fold(term)]


def open_fold(term: Term, facts: Facts, avoid: Sequence[Expr] = ()) -> tuple[Fold, Family]:
    """The fold over new variables, and the family of its terms."""
    fold = Fold.of(term, facts.variables([variable.sort for variable in term.bound], [term, *avoid], "k"))
    return fold, Family(fold.terms, fold.variables, fold.extents, fold.guard)


def has_terms(fold: Fold) -> Expr:
    """A condition under which the fold has at least one term."""
    return fold.guard is True and both(*[extent(size) >= 1 for size in fold.extents])


def overwrites(reducer: Computation) -> bool:
    return reducer.root is reducer.parameters[-1]


def ignores_repeats(reducer: Reducer) -> bool:
    return reducer.op in ("minimum", "maximum", "and", "or") and reducer.order_free
