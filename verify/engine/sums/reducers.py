"""What may be done with the terms of a fold, given the laws that its function is proved to obey."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ....ir.graph import Computation
from ....ir.ops import call_on_scalars
from ....ir.symbolic.term import Expr, Term, as_term
from ....ir.symbolic.values import Function, Operation
from ..facts import Facts
from ..nans import are_interchangeable
from ..scalars import ring_terms

if TYPE_CHECKING:
    from ..prover import Prover


class Reducer:
    """A fold's function. Calling it combines a total and a term."""

    def __init__(self, prover: Prover, computation: Computation, facts: Facts) -> None:
        self.prover, self.computation, self._facts = prover, computation, facts
        dtypes = [node.array.dtype for node in computation.parameters]
        self._arguments = facts.variables(dtypes, stem="argument")
        self._results = self(*self._arguments)
        self.dtype = dtypes[0]
        result = as_term(self._results[0])
        is_one_op = len(dtypes) == 2 and result.kind == "apply" and set(result.args) == set(self._arguments)
        self.operation: Operation | None = result.data if is_one_op else None
        """Set if the function is one op on its two arguments."""
        self.op = self.operation.op if self.operation else None
        self.is_ring_sum = self.op == "add" and ring_terms(result, prover.budget.floats) is not None
        self.rounds = self._may_round(result)
        """Float sums are not associative. XLA leaves their order open, but only within one reduction."""
        self.order_free = len(dtypes) == 2 and (self.rounds or self._is_associative_and_commutative())
        """Whether its terms may be taken in any order."""

    def __call__(self, *arguments: Expr) -> tuple[Expr, ...]:
        return tuple([self.prover.simplify(r, self._facts) for r in call_on_scalars(self.computation, arguments)])

    def cannot_tell_apart(self, a: Expr, b: Expr, facts: Facts) -> bool:
        """A result is the next step's operand, so every law must hold in this sense."""
        return are_interchangeable(self.prover, a, b, facts, self.computation)

    def _may_round(self, result: Term) -> bool:
        floats = self.prover.budget.floats
        if isinstance(self.op, Function):
            return floats == "ieee" and self.op.commutative and self.op.may_round(self.dtype)
        return self.op in ("add", "multiply") and ring_terms(result, floats) is None

    def _is_associative_and_commutative(self) -> bool:
        if isinstance(self.op, Function):
            return self.op.associative and self.op.commutative
        a, b, c = self._facts.variables([self.dtype] * 3, stem="argument")
        laws = (self(a, b), self(b, a)), (self(*self(a, b), c), self(a, *self(b, c)))
        return all(self.cannot_tell_apart(left, right, Facts()) for [left], [right] in laws)

    def is_also(self, other: Computation) -> bool:
        """Whether another computation is the same function."""
        if other == self.computation:
            return True
        if [node.shape for node in other.parameters] != [node.shape for node in self.computation.parameters]:
            return False
        pairs = zip(self._results, call_on_scalars(other, self._arguments), strict=True)
        return all(self.cannot_tell_apart(ours, theirs, Facts()) for ours, theirs in pairs)

    def is_right_identity(self, value: Expr, facts: Facts) -> bool:
        """Whether a term with this value leaves the total unchanged."""
        [total] = facts.variables([self.dtype], [value], "argument")
        return self.cannot_tell_apart(self(total, value)[0], total, facts)

    def is_left_identity(self, value: Expr, facts: Facts) -> bool:
        """Whether starting from this value is as starting from the first term."""
        [first] = facts.variables([self.dtype], [value], "argument")
        return self.cannot_tell_apart(self(value, first)[0], first, facts)

    def is_idempotent_at(self, value: Expr, facts: Facts) -> bool:
        return self.cannot_tell_apart(self(value, value)[0], value, facts)
