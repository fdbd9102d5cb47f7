"""Solving a rule's conditions for the symbols that they determine."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ...ir.symbolic.dimensions import increasing, inverse
from ...ir.symbolic.integers import polynomial
from ...ir.symbolic.logic import conjuncts
from ...ir.symbolic.term import Expr, Term, as_term, free_in, fresh, substitute, substitute_all, var
from ...ir.symbolic.vectors import AxisMap, at, axis_map_of, close, each, is_word

Definitions = dict[Term, Expr]


def eliminated(conditions: Sequence[Expr]) -> tuple[Definitions, Sequence[Expr]]:
    """Some symbols in terms of the others, and the conditions with those put in."""
    definitions: Definitions = {}
    while step := next(_definitions_from(conditions), None):
        definitions = {symbol: substitute(value, step) for symbol, value in definitions.items()} | step
        conditions = substitute_all(conditions, step)
    return definitions, conditions


def _definitions_from(conditions: Sequence[Expr]) -> Iterator[Definitions]:
    for part in (part for whole in conditions for part in conjuncts(whole) if isinstance(part, Term)):
        yield from _sorted_permutations(part)
        if part.kind == "zero":
            yield from _multiples(part.args[0])
            yield from _isolated(part.args[0])
        elif part.kind == "every":
            yield from _isolated_on_each_axis(part.terms[0])


def _sorted_permutations(condition: Term) -> Iterator[Definitions]:
    """A permutation that is increasing is the identity."""
    for order in filter(None, map(axis_map_of, sorted(condition.free, key=str))):
        if _is_declared_permutation(order) and condition is increasing(order.term):
            yield dict.fromkeys((order.term, order.inverse.term), each(order.source, lambda axis: axis))


def _multiples(zero: Expr) -> Iterator[Definitions]:
    """If `n % k` is 0, then `n` is `k` times a new symbol. That holds for k = 0 too, since `n % 0` is `n`."""
    if isinstance(zero, Term) and zero.kind == "mod":
        whole, divisor = zero.args
        if isinstance(whole, Term) and _is_number_symbol(whole) and whole not in free_in([divisor]):
            yield {whole: divisor * var(f"{whole}/{divisor}")}


def _isolated(zero: Expr) -> Iterator[Definitions]:
    for symbol, value in _solved_for_each_atom(zero):
        if _is_number_symbol(symbol) and symbol not in free_in([value]):
            yield {symbol: value}


def _isolated_on_each_axis(truths: Term) -> Iterator[Definitions]:
    """Only a symbol with a value for each axis: at rank 0, such an equation says nothing of a single number."""
    equation = truths.args[1] if truths.kind == "each" else None
    if not isinstance(equation, Term) or equation.kind != "zero":
        return
    [axis] = truths.bound
    for atom, entry in _solved_for_each_atom(equation.args[0]):
        if atom.kind != "at" or atom.args[1] is not axis:
            continue
        symbol, value = as_term(atom.args[0]), close(truths.group, axis, entry)
        if symbol.kind != "var" or symbol in free_in([value]):
            continue
        if _is_number_symbol(symbol):
            yield {symbol: value}
        elif (order := axis_map_of(symbol)) and _is_declared_permutation(order) and _composes_others(value, order):
            yield {symbol: value, order.inverse.term: inverse(value)}


def _solved_for_each_atom(zero: Expr) -> Iterator[tuple[Term, Expr]]:
    """Each term that is added or subtracted just once, and what it must equal."""
    for factors, coefficient in polynomial(zero).items():
        if len(factors) == 1 and abs(coefficient) == 1:
            yield factors[0], factors[0] - zero * coefficient


def _is_number_symbol(term: Term) -> bool:
    """A size or an attribute, and not a rank or a dimension list."""
    return term.kind == "var" and isinstance(term.data, str)


def _is_declared_permutation(order: AxisMap) -> bool:
    return order.source == order.target and order.sorts is None


def _composes_others(value: Term, order: AxisMap) -> bool:
    """Whether the value is a composition of permutations other than this one."""
    axis, maps = fresh(), [axis_map_of(variable) for variable in value.free]
    are_others = all(other and other.source == other.target and other.name != order.name for other in maps)
    return are_others and is_word(at(value, axis), axis)
