"""From a failing instance to the smallest that still fails: lowest rank, plainest types, least sizes."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from random import Random

import numpy as np

from ...ir.dtypes import DType
from ...ir.symbolic.term import Group, Term, group_of
from ...rules.language.ints import run_time_type
from ...rules.language.rule import Rule
from ..arrays import Inputs
from ..refuter.descent import simplest
from .cases import PLAIN_TYPES, choices_of, concrete_pattern
from .drawing import Style, draw_wishes
from .findings import Examiner, Finding
from .frames import Frame, draw_frame, frame_of, symbols_of
from .instance import Instance
from .sizes import Sizes, near

_ATTEMPTS_FOR_EACH_STEP = 150
_DRAWS_PER_RANK = 6
_INPUTS = 8
_FEW_ELEMENTS = 100
"""A candidate may grow to this size, since a lower rank may need longer axes."""

Step = Callable[[Instance], Iterator[Instance | None]]


def shrunk(rule: Rule, finding: Finding, examiner: Examiner) -> Finding:
    def candidates(step: Step, old: Finding) -> Iterator[tuple[Instance, Finding]]:
        for instance in filter(None, step(old.instance)):
            examiner.budget.check_time()
            is_small = instance.most_elements <= max(2 * old.instance.most_elements, _FEW_ELEMENTS)
            if is_small and _has_empty_operand(instance) <= _has_empty_operand(old.instance):
                yield instance, old

    def fails_alike(candidate: tuple[Instance, Finding]) -> Finding | None:
        instance, old = candidate
        new = examiner.examine(instance, _INPUTS, _carried(old, instance))
        return new if new and new.goal == old.goal and new.witness.portable >= old.witness.portable else None

    for step in (_filled, partial(_lower_ranks, rng=examiner.rng), partial(_plainer_types, rule=rule), _smaller_sizes):
        finding = simplest(finding, partial(candidates, step), fails_alike, _ATTEMPTS_FOR_EACH_STEP)
    return finding


def _has_empty_operand(instance: Instance) -> bool:
    return any(0 in node.array.dims for node in instance.parameters)


def _carried(finding: Finding, instance: Instance) -> Iterator[Inputs]:
    """The old inputs in the new shapes, since the values that matter may be rare."""
    old = dict(zip(finding.instance.names, finding.witness.inputs, strict=True))
    difference = finding.witness.difference
    place = int(np.ravel_multi_index(difference.index, difference.before.shape)) if difference else 0
    for shift in dict.fromkeys([place, 0]):
        arrays = [np.roll(old.get(name, np.zeros(1)).ravel(), -shift) for name in instance.names]
        shapes = [node.array for node in instance.parameters]
        if all(x.dtype == shape.dtype.numpy for x, shape in zip(arrays, shapes, strict=True)):
            yield [np.resize(x, shape.dims) for x, shape in zip(arrays, shapes, strict=True)]


def _instance(frame: Frame, wishes: Sizes, like: Instance) -> Instance | None:
    """An empty result is kept only where there was one: it makes a failure harder to read."""
    sizes = near(frame, wishes, None, [] if like.is_empty else [size >= 1 for size in frame.result_sizes])
    return None if sizes is None else Instance(frame, sizes).with_known(Random(0), like.constants)


def _filled(instance: Instance) -> Iterator[Instance | None]:
    """A failure is easier to read with elements in it."""
    for size in (1, 2, 3) if _has_empty_operand(instance) else ():
        candidate = _instance(instance.frame, {v: value or size for v, value in instance.sizes.items()}, instance)
        yield None if candidate is None or _has_empty_operand(candidate) else candidate


def _lower_ranks(instance: Instance, rng: Random) -> Iterator[Instance | None]:
    old = instance.frame
    single = [(group,) for group, rank in old.ranks.items() if rank]
    listed = [(source, into) for entries, into in old.symbols.lists.items() if (source := group_of(entries))]
    for groups in dict.fromkeys([*single, *[pair for pair in listed if pair[0] != pair[1] and old.ranks[pair[0]]]]):
        ranks = {group: rank - (group in groups) for group, rank in old.ranks.items()}
        for attempt in range(old.ranks[groups[0]] + _DRAWS_PER_RANK):
            if (frame := draw_frame(old.pattern, ranks, rng)) is None:
                continue
            if attempt < old.ranks[groups[0]]:
                yield _instance(frame, _without_axis(instance, frame, groups, attempt), instance)
            elif frame.numbers or frame.lists:
                yield _instance(frame, draw_wishes(frame, Style(largest=3), rng), instance)


def _without_axis(instance: Instance, frame: Frame, groups: tuple[Group, ...], axis: int) -> Sizes:
    wishes: dict[Term, int] = {}
    for number, variables in instance.frame.numbers.items():
        kept = [v for place, v in enumerate(variables) if place != axis or group_of(number) not in groups]
        wishes.update(zip(frame.numbers[number], [instance.sizes[v] for v in kept], strict=False))
    return wishes


def _plainer_types(instance: Instance, rule: Rule) -> Iterator[Instance | None]:
    old, case = instance.frame, instance.pattern.case
    for name, dtype in case.items():
        if isinstance(dtype, DType) and dtype not in PLAIN_TYPES:
            for plain in (plain for plain in PLAIN_TYPES if plain in choices_of(rule)[name]):
                pattern = concrete_pattern(rule, {**case, name: plain})
                is_alike = pattern is not None and set(symbols_of(pattern).groups) == set(old.ranks)
                if pattern and is_alike and (frame := frame_of(pattern, old.ranks, old.lists)).is_possible:
                    yield _instance(frame, instance.sizes, instance)


def _weight(sizes: Sizes) -> int:
    return sum(2 * abs(value) + (value < 0) for variable, value in sizes.items() if not run_time_type(variable))


def _smaller_sizes(instance: Instance) -> Iterator[Instance | None]:
    sizes = instance.sizes
    seen: set[tuple[int, ...]] = set()
    for wishes in _lesser(sizes):
        candidate = _instance(instance.frame, wishes, instance)
        if candidate and _weight(candidate.sizes) < _weight(sizes) and tuple(candidate.sizes.values()) not in seen:
            seen.add(tuple(candidate.sizes.values()))
            yield candidate


def _lesser(sizes: Sizes) -> Iterator[Sizes]:
    """All capped at once; then those that are equal, together; then one at a time."""
    for cap in (1, 2, 3):
        yield {variable: max(-cap, min(value, cap)) for variable, value in sizes.items()}
    fixed = [variable for variable in sizes if not run_time_type(variable)]
    equals = [[v for v in fixed if sizes[v] == value] for value in sorted({sizes[v] for v in fixed}, reverse=True)]
    for variables in [*equals, *[[variable] for variable in fixed]]:
        value = sizes[variables[0]]
        steps = (value - int(value / 2**power) for power in range(1, abs(value).bit_length()))
        for target in islice(dict.fromkeys([0, 1, *steps, abs(value)]), 10):
            if abs(target) <= abs(value) and target != value:
                yield {**sizes, **dict.fromkeys(variables, target)}
