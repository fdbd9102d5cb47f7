"""Element terms with their folds written out, so that each input element that is read shows."""

from __future__ import annotations

import itertools
import math

from ...ir.ops import call_on_scalars
from ...ir.symbolic.integers import below
from ...ir.symbolic.logic import ite
from ...ir.symbolic.term import Expr, Term, as_ints, fresh, substitute_all, transform
from ...ir.symbolic.values import Fold


class Unroller:
    """Writes out folds until `room` terms are used. A fold that does not fit keeps one term, at a free position."""

    def __init__(self, room: int) -> None:
        self.room = room
        self.ranges: list[Expr] = []
        """What the free positions satisfy. If there are any, the results are only a guide."""
        self._done: dict[Term, Expr] = {}

    def __call__(self, expr: Expr) -> Expr:
        return transform(expr, self._unrolled)

    def _unrolled(self, term: Term) -> Expr | None:
        if term.kind != "fold":
            return None
        if term not in self._done:
            self._done[term] = self._written_out(Fold.of(term, [fresh() for _ in term.bound]))
        return self._done[term]

    def _written_out(self, fold: Fold) -> Expr:
        extents = as_ints(fold.extents)
        if math.prod(extents) <= self.room:
            self.room -= math.prod(extents)
            positions = itertools.product(*map(range, extents))
        else:
            self.ranges += map(below, fold.variables, extents)
            positions = [fold.variables]
        state = [self(init) for init in fold.inits]
        for position in positions:
            guard, *terms = substitute_all((fold.guard, *fold.terms), dict(zip(fold.variables, position, strict=True)))
            if guard is not False:
                combined = call_on_scalars(fold.reducer, [*state, *map(self, terms)])
                state = [ite(self(guard), new, old) for new, old in zip(combined, state, strict=True)]
        return state[fold.output]
