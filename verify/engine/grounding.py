"""From conditions about every axis to finitely many instances that a solver can take.

Each "on every axis, P" that may be false gets a witness axis at which P fails. Each one that may
be true is stated at the axes that occur. All that is added is true at every rank, rank 0
included, so an unsatisfiable result is a proof for every rank. docs/soundness.md has the argument.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import chain, product
from typing import Any

from ...ir.symbolic.dimensions import increasing, is_complement, lists, place_in
from ...ir.symbolic.flat import Index, extent, in_range
from ...ir.symbolic.integers import all_equal, below, equal
from ...ir.symbolic.logic import both, either, every, implies, negation
from ...ir.symbolic.term import INT, Expr, Group, Term, group_of, opened, subterms, var
from ...ir.symbolic.values import same
from ...ir.symbolic.vectors import AxisMap, at, axis_map_of, close, compose, each, is_word, rank
from .facts import is_about_pairs

_CONGRUENT = frozenset({"read", "count", "ravel", "unravel"})


def ground(facts: Sequence[Term], goal: Expr, rounds: int) -> tuple[list[Expr], bool]:
    """The facts with their instances, and whether more rounds would have added any."""
    grounder = _Grounder(any(map(is_about_pairs, [*facts, goal])))
    for fact in facts:
        grounder.state(fact)
    grounder.scan(goal, {False})
    grew = True
    for _ in range(rounds + 1):
        grew = grew and grounder.instantiate()
    return list(grounder.stated), grew


def _within(axis: Expr, group: Group) -> Expr:
    return below(axis, rank(group))


class _Grounder:
    def __init__(self, minds_order: bool) -> None:
        self._minds_order = minds_order
        self.stated: dict[Expr, None] = {}
        self._seen: set[tuple[Term, bool]] = set()
        self._described: set[Term] = set()
        self._universals: dict[Term, Expr] = {}
        """Each `every` that may be true, and the condition under which it is."""
        self._everywhere: list[Term] = []
        """The conditions on all elements of some tensors."""
        self._axes: dict[Group, dict[Expr, None]] = {}
        self._uses: dict[Expr, list[Expr]] = {}
        """For each vector, the axes at which it is taken."""
        self._applications: dict[tuple[Any, ...], list[Term]] = {}
        self._lists: set[AxisMap] = set()
        self._instances: set[tuple[Term, Index]] = set()
        self._witnesses = 0

    def state(self, fact: Expr) -> None:
        if not isinstance(fact, Term):
            if not fact:
                self.stated[False] = None
        elif fact.kind == "and":
            for part in fact.args:
                self.state(part)
        elif fact.kind == "forall":
            self._everywhere.append(fact)
        else:
            self.stated[fact] = None
            if fact.kind == "every":
                self._universals[fact] = True
            self.scan(fact, {True})

    def scan(self, expr: Expr, polarities: set[bool]) -> None:
        """Note what occurs in a condition that is stated as true, or as false."""
        if not isinstance(expr, Term):
            return
        polarities = {polarity for polarity in polarities if (expr, polarity) not in self._seen}
        if not polarities:
            return
        self._seen.update((expr, polarity) for polarity in polarities)
        if expr.kind == "every":
            self._quantifier(expr, polarities)
            return
        if expr not in self._described:
            self._described.add(expr)
            self._describe(expr)
        if expr.kind == "not":
            polarities = {not polarity for polarity in polarities}
        elif expr.kind not in ("and", "or"):
            polarities = {True, False}
        for arg in () if expr.binds else expr.args:
            self.scan(arg, polarities)

    def _quantifier(self, atom: Term, polarities: set[bool]) -> None:
        vector = atom.terms[0]
        if True in polarities:
            self._universals.setdefault(atom, atom)
        if False in polarities:
            witness = var(f"witness'{self._witnesses}")
            self._witnesses += 1
            self._axes.setdefault(vector.group, {})[witness] = None
            failure = both(_within(witness, vector.group), negation(at(vector, witness)))
            self.stated[either(atom, failure)] = None
            self.scan(failure, {True})

    def _describe(self, term: Term) -> None:
        """State what is true of this term by its meaning."""
        args: Any = term.args
        match term.kind:
            case "var" if isinstance(term.data, Group):
                self.state(term >= 0)
            case "var" if order := axis_map_of(term):
                self._describe_list(order.inverse if order.inverted else order)
            case "at":
                self._describe_entry(term, *args)
            case "count":  # count-is-positive, count-is-one
                self.state(both(term >= 0, equal(term >= 1, every(args[0] >= 1))))
                self.state(equal(equal(term, 1), every(equal(args[0], 1))))
            case "ravel" if args[0].kind != "unravel" or args[0].args[1] is not args[1]:  # ravel-is-in-range
                back = Term("unravel", args[0].sort, (term, args[1]))
                self._described.add(back)
                self._congruences(back)
                inside = both(below(term, extent(args[1])), every(equal(back, args[0])))
                self.state(implies(in_range(args[:1], args[1:]), inside))
            case "unravel":  # unravel-is-in-range
                back = Term("ravel", INT, (term, args[1]))
                inside = both(in_range([term], args[1:]), equal(back, args[0]))
                self.state(implies(below(args[0], extent(args[1])), inside))
            case "sorted_source":
                self.state(implies(args[1] >= 1, below(term, args[1])))
        if term.kind in _CONGRUENT:
            self._congruences(term)

    def _congruences(self, term: Term) -> None:
        """Vectors are opaque to the solver, so say that those which agree on every axis act alike."""
        groups = tuple(map(group_of, term.args))
        others = self._applications.setdefault((term.kind, term.data, groups), [])
        for other in list(others) if any(groups) else ():
            agree = same(term, other) if term.kind == "read" else every(equal(term, other))
            self.state(implies(all_equal(term.args, other.args), agree))
        others.append(term)

    def _describe_list(self, order: AxisMap) -> None:
        if order in self._lists:
            return
        self._lists.add(order)
        self.state(rank(order.source) <= rank(order.target))
        if order.sorts is not None and self._minds_order:
            self.state(increasing(compose(order.sorts, order.term)))
            is_identity = every(each(order.source, lambda axis: equal(at(order.term, axis), axis)))
            self.state(implies(increasing(order.sorts), is_identity))
        elif order.source.complement_of and is_complement(order.term):
            parts = order.source.complement_of[1]

            def left_out(axis: Term) -> Expr:
                return equal(lists(order.term, axis), negation(either(*[lists(part, axis) for part in parts])))

            self.state(every(each(order.target, left_out)))
            self.state(increasing(order.term) if self._minds_order else True)

    def _describe_entry(self, entry: Term, vector: Term, axis: Expr) -> None:
        self._axes.setdefault(vector.group, {})[axis] = None
        self._uses.setdefault(vector, []).append(axis)
        order = axis_map_of(vector)
        if order is None:
            return
        slot, position = (entry, axis) if order.inverted else (axis, entry)
        # Built raw, since `at` would cancel the two.
        self.stated[equal(Term("at", INT, (order.inverse.term, entry)), axis)] = None
        listed, inside = _within(slot, order.source), _within(position, order.target)
        self.state(equal(listed, inside) if order.source == order.target else implies(listed, inside))
        self._axes.setdefault(order.source if order.inverted else order.target, {})[entry] = None

    def instantiate(self) -> bool:
        """State each universal at the axes known so far. Says whether anything was new."""
        pending: list[tuple[Term, Index]] = []
        pending += [(atom, (axis,)) for atom in self._universals for axis in self._axes_for(atom)]
        pending += [(fact, index) for fact in self._everywhere for index in self._indices_for(fact)]
        pending = [instance for instance in dict.fromkeys(pending) if instance not in self._instances]
        self._instances.update(pending)
        for fact, where in pending:
            if fact.kind == "forall":
                *dims, body = opened(fact, where)
                self.state(implies(in_range(where, dims), body))
            else:
                vector, [axis] = fact.terms[0], where
                body = implies(_within(axis, vector.group), at(vector, axis))
                self.stated[implies(self._universals[fact], body)] = None
                self.scan(body, {True})
        return bool(pending)

    def _axes_for(self, atom: Term) -> Iterator[Expr]:
        """The axes of the atom's group, and those at which it speaks of an entry that occurs."""
        vector = atom.terms[0]
        group = vector.group
        yield from self._axes.get(group, ())
        for entry in subterms(vector.args[1:]) if vector.kind == "each" else ():
            if entry.kind == "at" and is_word(entry.args[1], vector.bound[0]) and not axis_map_of(entry.args[0]):
                word = close(group, vector.bound[0], entry.args[1])
                yield from (place_in(word, axis) for axis in self._uses.get(entry.args[0], ()))

    def _indices_for(self, fact: Term) -> Iterator[tuple[Expr, ...]]:
        """A condition on all elements of some tensors is stated for the elements that are read."""
        reads = [read for (kind, *_), terms in self._applications.items() if kind == "read" for read in terms]
        choices: dict[tuple[Expr, ...], list[tuple[Expr, ...]]] = {}
        for pattern in subterms(fact.args[fact.binds :]):
            if pattern.kind == "read" and set(pattern.args) <= set(fact.bound):
                choices.setdefault(pattern.args, []).extend(read.args for read in reads if read.data is pattern.data)
        for chosen in product(*choices.values()):
            found = dict(zip(chain(*choices), chain(*chosen), strict=True))
            if len(found) == fact.binds:
                yield tuple([found[variable] for variable in fact.bound])
