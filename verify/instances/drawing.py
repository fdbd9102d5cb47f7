"""Random instances of a rule."""

from __future__ import annotations

import math
from random import Random
from typing import NamedTuple

from ...ir.symbolic.term import Expr, Term
from ...rules.language.rule import Rule
from ...rules.pattern import Pattern
from ..settings import Budget
from .cases import Choices, choices_of, draw_pattern
from .frames import Frame, draw_frame, draw_ranks, symbols_of
from .instance import Instance
from .sizes import Sizes, near, solved

_FEW_ELEMENTS = 5000
_MOST_ELEMENTS = 300_000
_CONDITIONED_ELEMENTS = 100
_MOST_CONDITIONED_ELEMENTS = 20_000
_ATTEMPTS = 40
# Each miss makes it likelier that the conditions forbid what is aimed for, so the aims are given up in stages.
_ATTEMPTS_WITH_PLAIN_TYPES = 3
_ATTEMPTS_WITHOUT_SOLVER = 6
_ATTEMPTS_IN_STYLE = 10
_ATTEMPTS_AT_USUAL_RANKS = 20
_USUAL_RANKS = {1: (1, 1, 2, 2, 2, 3, 3, 4, 0), 2: (1, 1, 1, 2, 2, 3, 0)}
"""For each group, by the number of groups. With more, it is `_LOW_RANKS`."""
_LOW_RANKS = (1, 1, 1, 2, 0)
_LARGEST_BY_RANK = (9, 9, 6, 4, 3, 3, 2)
_ATTRIBUTES = (0, 0, 1, 1, 1, 2, 2, 3, -1, -2)
_LONG_AXES = (129, 130, 200, 257, 260, 300)
"""Past what an 8-bit index can count."""


class Style(NamedTuple):
    """What to aim for. Where the rule's conditions forbid it, the instance is of another kind."""

    ranks: tuple[int, ...] | None = None
    """For each group to draw from."""
    largest: int | None = None
    empty_axes: bool = False
    long_axis: bool = False
    plain_types: bool = False
    to_run: bool = True
    """If not, it may be of any size."""


_STYLES = (*[Style()] * 14, *[Style(largest=2)] * 2, *[Style(empty_axes=True)] * 3, Style(long_axis=True))


def draw_instance(
    rule: Rule, rng: Random, style: Style | None = None, choices: Choices | None = None, budget: Budget | None = None
) -> Instance | None:
    """An instance for which some inputs satisfy all the rule's conditions. None if none was found."""
    style, budget = style or rng.choice(_STYLES), budget or Budget.start(rule.floats)
    for attempt in range(_ATTEMPTS):
        budget.check_time()
        plain = style.plain_types and attempt < _ATTEMPTS_WITH_PLAIN_TYPES
        pattern = draw_pattern(rule, choices or choices_of(rule), rng, plain)
        if pattern is None:
            return None
        ranks = draw_ranks(pattern, _rank_options(pattern, style, attempt), rng)
        # The caller's generator makes the choices that define an instance, and not those of the search for one.
        own = Random(rng.getrandbits(32))
        if frame := draw_frame(pattern, ranks, own):
            wishes = draw_wishes(frame, style, rng)
            solver = budget if attempt >= _ATTEMPTS_WITHOUT_SOLVER and attempt % 3 == 0 else None
            aims, limit = _aims(rule, frame, style, attempt), _most_elements(style, attempt)
            if instance := instance_near(frame, wishes, own, aims, solver, limit):
                return instance
        rng = own
    return None


def _rank_options(pattern: Pattern, style: Style, attempt: int) -> tuple[int, ...]:
    if attempt >= _ATTEMPTS_AT_USUAL_RANKS:
        return (0, 1, 2) if attempt % 2 else (0, 1, 2, 3, 4, 5)
    if style.ranks and attempt < _ATTEMPTS_IN_STYLE:
        return style.ranks
    if style.long_axis:
        return (1, 1, 0)
    return _USUAL_RANKS.get(len(symbols_of(pattern).groups), _LOW_RANKS)


def _most_elements(style: Style, attempt: int) -> float:
    if not style.to_run:
        return math.inf
    return _FEW_ELEMENTS if attempt < _ATTEMPTS_IN_STYLE else _MOST_ELEMENTS


def _aims(rule: Rule, frame: Frame, style: Style, attempt: int) -> list[Expr]:
    """That the result has elements, unless the style or the rule is against it, or it seems not to be possible."""
    if rule.empty or style.empty_axes or (attempt >= _ATTEMPTS_IN_STYLE and attempt % 2):
        return []
    return [size >= 1 for size in frame.result_sizes]


def draw_wishes(frame: Frame, style: Style, rng: Random) -> Sizes:
    """A value for each of the frame's numbers, with no regard to its conditions."""
    rank = frame.highest_rank + 2 * frame.symbols.reads_tensors  # conditions on data want smaller tensors
    largest = style.largest or (2 if style.long_axis else _LARGEST_BY_RANK[min(rank, len(_LARGEST_BY_RANK) - 1)])
    sizes = (*range(2, largest + 1), *range(2, largest + 1), 1, *[0] * (largest // 2 + 1) * style.empty_axes)
    attributes = (*[number for number in _ATTRIBUTES if abs(number) <= largest], *range(4, largest + 1))
    wishes: dict[Term, int] = {}
    axes: list[Term] = []
    for number, variables in frame.numbers.items():
        is_size = number not in frame.symbols.attributes
        wishes.update({variable: rng.choice(sizes if is_size else attributes) for variable in variables})
        axes += variables if is_size else ()
    if style.long_axis and axes:
        wishes[rng.choice(axes)] = rng.choice(_LONG_AXES)
    return wishes


def instance_near(
    frame: Frame,
    wishes: Sizes,
    rng: Random,
    aims: list[Expr],
    budget: Budget | None = None,
    limit: float = _FEW_ELEMENTS,
) -> Instance | None:
    """An instance with at most `limit` elements in a tensor. The solver is asked only if given a budget."""
    sizes = near(frame, wishes, rng, aims)
    if sizes is None and budget is not None:
        sizes = solved(frame, wishes, budget, aims)
    if sizes is None:
        return None
    if frame.symbols.reads_tensors or frame.symbols.known:
        # Conditions on data are met element by element, so there should be few, unless the sizes must be large.
        limit = min(limit, max(_CONDITIONED_ELEMENTS, 4 * max(sizes.values(), default=0)), _MOST_CONDITIONED_ELEMENTS)
    instance = Instance(frame, sizes)
    if any(math.prod(node.array.dims) > limit for node in instance.parameters):
        return None
    instance = instance.with_known(rng)
    if instance is None or instance.most_elements > limit:
        return None
    if not frame.symbols.reads_tensors:
        return instance
    return instance if instance.admitted_inputs(budget) is not None else None
