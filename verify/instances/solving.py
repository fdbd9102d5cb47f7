"""Sizes, attributes and elements from the solver, for failures too rare to be met by chance.

A model is only a candidate, since sums and some ops are opaque to the solver. The executor has the last word.
"""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence

from ...ir.errors import UnsupportedError
from ...ir.graph import Node, topological
from ...ir.ops import Elements
from ...ir.ops.families import FOLDS
from ...ir.shapes import without_layout
from ...ir.symbolic.flat import in_range
from ...ir.symbolic.integers import all_equal
from ...ir.symbolic.logic import both, negation
from ...ir.symbolic.term import Expr, Term, sort_of, var
from ...ir.symbolic.values import same
from ...ir.tuples import arrays_of
from ...rules.binding import Binding, UnboundError
from ...rules.language.ints import run_time_type
from ..arrays import Inputs, counting
from ..engine.grounding import ground
from ..refuter.excuses.rounding import is_sum
from ..refuter.witnesses import MOST_TERMS, Chosen, Model, elements_in, inputs_that_may_differ, model_of, planted
from ..settings import Budget
from .drawing import instance_near
from .findings import Examiner, Finding
from .frames import Frame, OpenBinding
from .instance import Instance
from .sizes import near, smallness

_MOST_ELEMENTS = 300_000
_MOST_CONDITIONED_ELEMENTS = 2000
_BOUNDS = (70_000, 600, 300, 140, 40, 12, 6, 3, 2)
"""On sizes, tried from the loosest. The first few leave room to overflow a 16-bit or an 8-bit index."""
_INPUTS = 6


def solver_finding(frame: Frame, examiner: Examiner) -> Finding | None:
    """A failure at these ranks and dimension lists, at any sizes that can be run."""
    binding = OpenBinding(dict(frame.ranks), dict(frame.lists))
    try:
        facts = [*frame.conditions, *map(binding.term, frame.symbols.on_data)]
        for failure in _ways_to_fail(frame, binding):
            model = _model(facts, failure, frame, examiner.budget)
            if model is not None and (finding := _replayed(frame, model, examiner)):
                return finding
        wishes, not_empty = dict.fromkeys(frame.variables, 2), [size >= 1 for size in frame.result_sizes]
        instance = instance_near(frame, wishes, examiner.rng, not_empty)
        return instance and _with_sums_written_out(instance, examiner)
    except (UnsupportedError, UnboundError, RecursionError):
        return None


def _ways_to_fail(frame: Frame, binding: Binding) -> Iterator[Expr]:
    """That the right side is invalid; that it has another shape; that an element differs."""
    pattern = frame.pattern
    if not isinstance(pattern.rhs, Node):
        yield True
        return
    valid = both(*[binding.term(condition) for condition, _ in pattern.obligations])
    yield negation(valid)
    elements = Elements()
    for left, right in zip(arrays_of(frame.left_side), arrays_of(pattern.rhs), strict=False):
        dims = binding.entries(left.array.dims)
        alike = left.array.dtype is right.array.dtype and all_equal(dims, binding.entries(right.array.dims))
        yield both(valid, negation(alike))
        if alike is not False and list(map(sort_of, left.array.dims)) == list(map(sort_of, right.array.dims)):
            index = tuple([var(f"index'{slot}", sort_of(size)) for slot, size in enumerate(left.array.dims)])
            a, b = (binding.term(elements(side, index)) for side in (left, right))
            yield both(valid, alike, in_range(binding.entries(index), dims), negation(same(a, b)))


def _model(facts: Sequence[Expr], failure: Expr, frame: Frame, budget: Budget) -> Model | None:
    if failure is False or any(fact is False for fact in facts):
        return None
    conditions, _ = ground([term for term in (*facts, failure) if isinstance(term, Term)], False, 1)
    return model_of(conditions, budget, frame.variables, smallness(frame.variables, _BOUNDS))


def _replayed(frame: Frame, model: Model, examiner: Examiner) -> Finding | None:
    sizes = near(frame, {v: int(model[v]) for v in frame.variables}, None)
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
    if instance.after is None or instance.most_elements > MOST_TERMS:
        return None
    roots = (instance.before.entry.root, instance.after.entry.root)
    has_sums = any(node.op in FOLDS or is_sum(node) for node in topological(roots))
    if not has_sums or without_layout(roots[0].shape) != without_layout(roots[1].shape):
        return None
    assumed, background = list(instance.conditions.supports), counting([node.array for node in instance.parameters])
    for sides in zip(arrays_of(roots[0]), arrays_of(roots[1]), strict=True):
        if finding := examiner.examine(
            instance, 0, inputs_that_may_differ(sides, assumed, background, examiner.budget)
        ):
            return finding
    return None


def _inputs_from(instance: Instance, model: Model) -> Iterator[Inputs]:
    """The model's tensors are the pattern's and its offsets are variables, so both are found by name."""
    chosen: dict[str, Chosen] = {term.data: {(): value} for term, value in model.items() if _is_offset(term)}
    for parameter, index, value in elements_in(model):
        chosen.setdefault(parameter.attrs["name"], {})[index] = value
    background = counting([node.array for node in instance.parameters])
    return planted([chosen.get(name, {}) for name in instance.names], background)


def _is_offset(term: Term) -> bool:
    return term.kind == "var" and run_time_type(term) is not None
