"""Deciding one piece, with the engine that also proves rules."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterator
from dataclasses import replace
from enum import Enum
from typing import Any

from ....ir.dtypes import DTYPES
from ....ir.errors import UnsupportedError
from ....ir.graph import Node
from ....ir.ops import Elements
from ....ir.ops.monoids import monoid_op
from ....ir.symbolic.flat import Index
from ....ir.symbolic.term import Expr, Term, substitute_all, subterms
from ....ir.symbolic.values import Fold, Operation, apply, dtype_of, from_truth, reads_input, same, truth
from ...engine.domains import stays_defined
from ...engine.facts import Facts
from ...engine.nans import KEEPS_NAN_BITS, any_tells_nans_apart
from ...engine.prover import Prover
from ...engine.sums.unrolling import points, written_out
from ...settings import Budget, OutOfTimeError
from ..numbering.values import is_concrete, view_element
from ..plain.graphs import with_domain
from .cutting import Piece
from .exhaustion import agree_on_every_input, are_one_polynomial_in_each_case
from .lookup_tables import Tabulator, reads_a_table
from .sampling import Look, inexact_terms, look, look_roughly
from .widening import widened

MOST_LISTED_ELEMENTS = 64
"""A result of no more elements may be proved one element at a time."""
_MOST_SUMS_APART = 2
"""Two sides whose numbers of reductions differ by more are seldom equal."""
_MOST_EXPANSIONS = 20_000
"""Of a node at an index, while a piece's terms are built."""


class Answer(Enum):
    EQUAL = "proved"
    ROUNDED_DIFFERENTLY = "seen to be close, but not equal bit for bit"
    NOT_TRIED = "seen to differ, or too unlikely for the solver"
    NOT_PROVED = "the solver found no proof"
    TOO_HARD = "not decided in the time allowed"


class Decider:
    """Remembers each answer, so that repeated layers and later steps of a dump cost nothing."""

    def __init__(self) -> None:
        self._answers: dict[tuple[Any, ...], Answer] = {}
        self._seconds_spent: dict[tuple[Any, ...], float] = {}
        """On each piece that was too hard."""

    def decide(self, piece: Piece, facts: Facts, budget: Budget, most_blind_sums: float) -> Answer:
        if piece.before is piece.after or 0 in piece.before.array.dims:
            return Answer.EQUAL
        key = (piece, budget.floats, budget.is_patient, most_blind_sums, *facts.conditions)
        seconds = budget.seconds_left
        # A piece that was too hard is tried again only with twice the time.
        if key not in self._answers and seconds > 2 * self._seconds_spent.get(key, 0):
            try:
                self._answers[key] = _answer(piece, facts, budget, most_blind_sums)
            except (UnsupportedError, RecursionError):
                self._answers[key] = Answer.NOT_PROVED
            except OutOfTimeError:
                self._seconds_spent[key] = seconds
        return self._answers.get(key, Answer.TOO_HARD)


def _answer(piece: Piece, facts: Facts, budget: Budget, most_blind_sums: float) -> Answer:
    wide = widened([piece.before, piece.after]) if budget.floats == "real" else None
    question = _Question(piece._replace(before=wide[0], after=wide[1]) if wide else piece, facts, budget)
    if question.a is question.b:
        return Answer.EQUAL
    seen = question.look()
    if seen is Look.ROUNDED_DIFFERENTLY:
        return Answer.ROUNDED_DIFFERENTLY
    if seen is Look.DIFFERENT or (seen is Look.UNSEEN and not question.is_worth_a_blind_try(most_blind_sums)):
        return Answer.NOT_TRIED
    forms = _other_forms(question, piece, facts, budget, bool(wide))
    is_proved = any(form.is_proved() and form.stays_defined() for form in itertools.chain([question], forms))
    return Answer.EQUAL if is_proved else Answer.NOT_PROVED


def _other_forms(question: _Question, piece: Piece, facts: Facts, budget: Budget, is_wide: bool) -> Iterator[_Question]:
    if is_wide:
        yield _Question(piece, facts, budget)
    if budget.floats == "real" and question.has_floats():
        # What holds bit for bit is allowed under `real` too, where a bitcast has no meaning.
        bit_for_bit = _Question(piece, facts, replace(budget, floats="ieee"))
        if bit_for_bit.look() in (Look.ALIKE, Look.UNSEEN):
            yield bit_for_bit


def _elements(budget: Budget) -> Elements:
    expansions = itertools.count()

    def given(node: Node, index: Index) -> Expr | None:
        if next(expansions) > _MOST_EXPANSIONS:
            raise UnsupportedError("a piece that reads too many elements")
        budget.check_time()
        return from_truth(elements.defined(with_domain(node))) if node.op == "defined" else view_element(node, index)

    elements = Elements(given)
    return elements


class _Question:
    """A piece, as two terms at an arbitrary index."""

    def __init__(self, piece: Piece, facts: Facts, budget: Budget) -> None:
        self._prover, elements, dims = Prover(budget), _elements(budget), piece.before.array.dims
        self._can_be_sampled = not facts.conditions and not piece.assumed and is_concrete(piece.before.shape)
        self._facts = self._prover.assume(facts, *[truth(elements(node, ())) for node in piece.assumed])
        variables, self._inside = self._prover.index_over(dims, self._facts)
        index = tuple([0 if size == 1 else variable for variable, size in zip(variables, dims, strict=True)])
        self._extents = {i: size for i, size in zip(index, dims, strict=True) if isinstance(i, Term)}
        self._doubtful = piece.doubtful
        self.a, self.b = elements(piece.before, index), elements(piece.after, index)
        if piece.minds_nans and budget.floats == "ieee" and any(map(_has_definite_nans, (self.a, self.b))):
            self.a, self.b = _bits_of(self.a), _bits_of(self.b)

    def has_floats(self) -> bool:
        return bool(inexact_terms(self.a, self.b))

    def look(self) -> Look:
        return look(self.a, self.b, self._extents, self._prover.budget.floats) if self._can_be_sampled else Look.UNSEEN

    def is_worth_a_blind_try(self, most_sums: float) -> bool:
        """For terms that could not be sampled."""
        if most_sums == math.inf:
            return True
        ours, theirs = [sum(term.kind == "fold" for term in subterms([side])) for side in (self.a, self.b)]
        is_cheap = ours + theirs <= most_sums or bool(ours and theirs and most_sums > 0 and self._only_regroups())
        if not is_cheap and abs(ours - theirs) > _MOST_SUMS_APART:
            return False
        seen = look_roughly(self.a, self.b, self._extents) if self._can_be_sampled else Look.ALIKE
        return seen is Look.ALIKE or (is_cheap and seen is Look.UNSEEN)

    def _only_regroups(self) -> bool:
        """Whether one op does all the computing, as when a running sum is taken in blocks."""
        terms = list(subterms([self.a, self.b]))
        ops = {term.data.op for term in terms if term.kind == "apply"}
        return len(ops | {term.data[0].root.op for term in terms if term.kind == "fold"}) == 1

    def stays_defined(self) -> bool:
        inputs = {term.data for term in subterms([self.b]) if reads_input(term)} if self._doubtful else ()
        doubtful = {node for node in inputs if node.attrs["number"] in self._doubtful}
        return stays_defined(self._prover, self.a, self.b, self._inside, doubtful)

    def is_proved(self) -> bool:
        prover, inside, sides = self._prover, self._inside, (self.a, self.b)
        if has_tables := any(map(reads_a_table, sides)):
            tabulate = Tabulator(prover.budget.floats, prover.budget.floats == "ieee" and any_tells_nans_apart(sides))
            a, b = [tabulate(prover.simplify(side, inside), inside) for side in sides]
            if _are_lookups_at_one_place(a, b):
                return a is b
            if prover.equal(a, b, inside):
                return True
        if prover.simplify(self.a, inside) is prover.simplify(self.b, inside):
            return True
        # One order of a sum may stand for a sum whose order is open, but not the other way round.
        gains_sum = prover.budget.floats == "ieee" and _open_sums(self.b) > _open_sums(self.a)
        unrolled = written_out(self.a), self.b if gains_sum else written_out(self.b)
        if self._is_plain_in_each_case(*unrolled) or prover.equal(*sides, inside):
            return True
        if unrolled != sides and prover.equal(*unrolled, inside):
            return True
        if self._is_short() and (has_tables or unrolled != sides):
            return all(prover.equal(a, b, self._facts) for a, b in self._instances(*unrolled))
        return False

    def _is_short(self) -> bool:
        count = math.prod(self._extents.values())
        return isinstance(count, int) and 1 < count <= MOST_LISTED_ELEMENTS

    def _instances(self, a: Expr, b: Expr) -> Iterator[tuple[Expr, ...]]:
        for point in points(self._extents):
            yield substitute_all((a, b), point)

    def _is_plain_in_each_case(self, a: Expr, b: Expr) -> bool:
        """These come first, since the solver is slowest on just the questions that they settle."""
        prover, has_floats = self._prover, self.has_floats()
        if (prover.budget.floats == "ieee" or not has_floats) and agree_on_every_input(a, b, self._extents):
            return True
        if has_floats:
            return False
        goals = (prover.simplify(same(x, y), self._facts) for x, y in self._instances(a, b))
        if self._is_short() and (a, b) != (self.a, self.b) and all(goal is True for goal in goals):
            return True
        return are_one_polynomial_in_each_case(prover, a, b, self._inside)


def _are_lookups_at_one_place(a: Any, b: Any) -> bool:
    """Equal tables are one term by now, so no solver need look at two that are not."""
    return a.kind == b.kind == "read" and a.data.op == b.data.op == "constant" and a.args == b.args


def _has_definite_nans(element: Any) -> bool:
    """Whether a NaN here has specified bits. Those of one that arithmetic gives are left open."""
    dtype = dtype_of(element)
    if not dtype.is_inexact:
        return False
    if element.kind == "fold":
        return not monoid_op(element.data[0])
    return element.kind != "apply" or element.data.op in KEEPS_NAN_BITS


def _bits_of(element: Expr) -> Expr:
    dtype = dtype_of(element)
    if f"u{dtype.bits}" not in DTYPES or dtype.is_complex:
        raise UnsupportedError(f"the bits of {dtype}")
    return apply(Operation("bitcast-convert"), DTYPES[f"u{dtype.bits}"], element)


def _open_sums(expr: Expr) -> int:
    """How many of its reductions round in a way that depends on their order. Two terms have only one sum."""
    folds = [Fold.of(term, term.bound) for term in inexact_terms(expr) if term.kind == "fold"]
    return sum(monoid_op(x.reducer) in ("add", "multiply") and math.prod(x.extents) not in (0, 1, 2) for x in folds)
