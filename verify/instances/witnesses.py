"""Sizes, attributes and elements from the solver, for failures too rare to be met by chance.

A model is only a candidate, since sums and some ops are opaque to the solver. The executor has the last word.
"""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, cast

import numpy as np

from ...ir.errors import UnsupportedError
from ...ir.graph import Node
from ...ir.ops import Elements
from ...ir.symbolic.flat import in_range
from ...ir.symbolic.integers import all_equal
from ...ir.symbolic.logic import both, negation
from ...ir.symbolic.term import Expr, Term, sort_of, subterms, var
from ...ir.symbolic.values import reads_input, same
from ...ir.tuples import arrays_of
from ...rules.binding import Binding, UnboundError
from ...rules.language.ints import run_time_type
from ...rules.pattern import Pattern
from ..engine.grounding import ground
from ..refuter.inputs import counting
from ..refuter.unrolling import Unroller
from ..smt import Solver
from .data import Array, Inputs
from .drawing import instance_near
from .findings import Examiner, Finding
from .frames import Frame, OpenBinding
from .instance import Instance
from .sizes import near, smallness

_MOST_ELEMENTS = 300_000
_MOST_CONDITIONED_ELEMENTS = 2000
_MOST_TERMS = 64
_BOUNDS = (70_000, 600, 300, 140, 40, 12, 6, 3, 2)
_INPUTS = 6


def solver_finding(frame: Frame, examiner: Examiner) -> Finding | None:
    """A failure at these ranks and dimension lists, at any sizes that can be run."""
    binding = OpenBinding(dict(frame.ranks), dict(frame.lists))
    variables = [variable for entries in frame.numbers.values() for variable in entries]
    try:
        facts = [*frame.conditions, *map(binding.term, frame.symbols.on_data)]
        for failure in _ways_to_fail(frame.pattern, binding):
            model = _model(facts, failure, variables, examiner)
            if model is not None and (finding := _replayed(frame, model, examiner)):
                return finding
        instance = instance_near(frame, dict.fromkeys(variables, 2), examiner.rng, [n >= 1 for n in frame.result_sizes])
        return instance and _with_sums_written_out(instance, examiner)
    except (UnsupportedError, UnboundError, RecursionError):
        return None


def _ways_to_fail(pattern: Pattern, binding: Binding) -> Iterator[Expr]:
    """That the right side is invalid; that it has another shape; that an element differs."""
    if not isinstance(pattern.rhs, Node):
        yield True
        return
    valid = both(*[binding.term(condition) for condition, _ in pattern.obligations])
    yield negation(valid)
    elements = Elements()
    for left, right in zip(arrays_of(cast(Node, pattern.lhs)), arrays_of(pattern.rhs), strict=False):
        dims = binding.entries(left.array.dims)
        alike = left.array.dtype is right.array.dtype and all_equal(dims, binding.entries(right.array.dims))
        yield both(valid, negation(alike))
        if alike is not False and list(map(sort_of, left.array.dims)) == list(map(sort_of, right.array.dims)):
            index = tuple([var(f"index'{slot}", sort_of(size)) for slot, size in enumerate(left.array.dims)])
            a, b = (binding.term(elements(side, index)) for side in (left, right))
            yield both(valid, alike, in_range(binding.entries(index), dims), negation(same(a, b)))


def _model(
    facts: Sequence[Expr], failure: Expr, variables: Sequence[Term], examiner: Examiner
) -> dict[Term, Any] | None:
    if failure is False or any(fact is False for fact in facts):
        return None
    conditions, _ = ground([term for term in (*facts, failure) if isinstance(term, Term)], False, 1)
    reads = [term for term in subterms(conditions, into_binders=False) if reads_input(term)]
    wanted = dict.fromkeys([*variables, *reads, *[i for read in reads for i in read.args if isinstance(i, Term)]])
    return Solver(examiner.budget).satisfy(conditions, list(wanted), smallness(variables, _BOUNDS))


def _replayed(frame: Frame, model: Mapping[Term, Any], examiner: Examiner) -> Finding | None:
    sizes = near(frame, {v: int(model[v]) for entries in frame.numbers.values() for v in entries}, None)
    if sizes is None:
        return None
    instance = Instance(frame, sizes)
    largest = max((math.prod(node.array.dims) for node in instance.parameters), default=0)
    if largest > (_MOST_CONDITIONED_ELEMENTS if frame.symbols.reads_tensors else _MOST_ELEMENTS):
        examiner.too_large = instance.description()
        return None
    given = dict(zip(instance.names, next(_inputs_from(instance, model)), strict=True))
    if (instance := instance.with_known(examiner.rng, given)) is None:
        return None
    if instance.most_elements > _MOST_ELEMENTS:
        examiner.too_large = instance.description()
        return None
    return examiner.examine(instance, _INPUTS, _inputs_from(instance, model))


def _with_sums_written_out(instance: Instance, examiner: Examiner) -> Finding | None:
    """Once sizes are concrete, the solver can see into sums."""
    failures = list(_ways_to_fail(instance.pattern, instance.binding))
    if instance.most_elements > _MOST_TERMS or not any(term.kind == "fold" for term in subterms(failures)):
        return None
    for failure in map(Unroller(_MOST_TERMS), failures):
        model = _model(list(instance.conditions.supports), failure, [], examiner)
        if model is not None and (finding := examiner.examine(instance, 0, _inputs_from(instance, model))):
            return finding
    return None


def _inputs_from(instance: Instance, model: Mapping[Term, Any]) -> Iterator[Inputs]:
    """The model's elements among counting numbers; then among zeros; then among copies of themselves."""
    chosen: dict[str, dict[tuple[int, ...], Any]] = {}
    for term, value in model.items():
        if reads_input(term):
            index = tuple([model[i] if isinstance(i, Term) else i for i in term.args])
            chosen.setdefault(term.data.attrs["name"], {})[index] = value
        elif term.kind == "var" and run_time_type(term):
            chosen[term.data] = {(): value}
    elements = [chosen.get(name, {}) for name in instance.names]
    plain = counting([node.array for node in instance.parameters])
    copies = [np.full_like(x, next(iter(own.values()))) if own else x for x, own in zip(plain, elements, strict=True)]
    for background in (plain, [np.zeros_like(x) for x in plain], copies):
        yield [_with_elements(array, own) for array, own in zip(background, elements, strict=True)]


def _with_elements(array: Array, elements: Mapping[tuple[int, ...], Any]) -> Array:
    array = np.array(array)
    for index, value in elements.items():
        if in_range(index, array.shape):
            array[index] = value
    return array
