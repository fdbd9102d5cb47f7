"""The search for a counterexample: plain inputs, awkward ones, then the solver's."""

from __future__ import annotations

import contextlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice

from ...ir.errors import UnsupportedError
from ...ir.executor import TooLargeError
from ...ir.graph import Module, has_floats, topological
from ...ir.hlo import print_hlo
from ...ir.ops import Elements
from ...ir.shapes import Shape
from ..arrays import Inputs
from ..results import Counterexample
from ..settings import Budget, OutOfTimeError
from .comparison import Judge, Witness
from .inputs import Trials
from .pair import AfterUndefinedError, Pair, Sides
from .shrinking import plainest
from .sizes import concrete_pairs
from .work import SECOND, size_of

_MOST_WORK = 60 * SECOND
_MOST_WORK_FOR_ROUNDING = SECOND // 10
_MOST_INPUT_ELEMENTS = 500_000_000
_MOST_SIZE_CHOICES = 8
_HASTY_TRIALS = 12
_TRIALS_TO_RUN_AT_ALL = 40
_TRIALS_FOR_ROUNDING = 8
_MOST_QUESTIONS = 6
_MOST_NODES_IN_A_QUESTION = 150


def find_counterexample(
    before: Module, after: Module, budget: Budget, suspects: Sequence[Sides] = (), holds_over_reals: bool = False
) -> Counterexample | None:
    """Inputs on which the executor sees the modules differ by more than is excused.

    `suspects` are pairs of nodes, over the modules' parameters, at which the two may part ways.
    If the pair is known to hold over the reals, a large one is not run, since rounding is all that could be found.
    A counterexample has no `difference` when the results differ in shape, or only `after` is undefined.
    """
    with contextlib.suppress(UnsupportedError, TooLargeError, MemoryError, OutOfTimeError):
        for pair, sizes in islice(concrete_pairs(before, after), _MOST_SIZE_CHOICES):
            if holds_over_reals and pair.work > _MOST_WORK_FOR_ROUNDING:
                break
            if witness := find_witness(pair, budget, () if sizes else suspects, holds_over_reals=holds_over_reals):
                return replace(counterexample_of(pair, witness), instance=sizes)
    return None


def counterexample_of(pair: Pair, witness: Witness) -> Counterexample:
    before, after = map(print_hlo, pair.modules)
    names = _input_names(pair)
    return Counterexample(before, after, tuple(witness.inputs), names, witness.difference, portable=witness.portable)


def _input_names(pair: Pair) -> tuple[str, ...]:
    module = pair.modules[0]
    parameters = module.entry.parameters
    if not all(isinstance(node.shape, Shape) for node in parameters):
        return tuple([f"arg{number}" for number in range(len(pair.parameters))])
    entries = [listing for listing in module.listings if listing.computation == module.entry]
    names = {line.node: line.name for listing in entries for line in listing.instructions}
    return tuple([names.get(node) or node.attrs.get("name") or f"arg{k}" for k, node in enumerate(parameters)])


def find_witness(
    pair: Pair, budget: Budget, suspects: Sequence[Sides] = (), in_haste: bool = False, holds_over_reals: bool = False
) -> Witness | None:
    """With its inputs made plain."""
    too_large = pair.work > _MOST_WORK or sum(map(size_of, pair.parameters)) > _MOST_INPUT_ELEMENTS
    if pair.before == pair.after or too_large:
        return None
    trials = Trials(pair, finite=budget.floats == "real", zeros_first=holds_over_reals)
    if not pair.same_shapes:
        runnable = (x for x in islice(trials, _TRIALS_TO_RUN_AT_ALL) if _before_is_defined(pair, x, budget))
        return next((Witness(inputs, None) for inputs in runnable), None)
    judge = Judge(pair, budget)
    candidates = _candidates(judge, trials, suspects)
    witness = best_witness(judge, islice(candidates, _HASTY_TRIALS if in_haste else None))
    if witness is None and holds_over_reals:
        found = (judge.witness_of_rounding(trials.typical()) for _ in range(_TRIALS_FOR_ROUNDING))
        return next(filter(None, found), None)
    return witness and plainest(judge, witness)


def best_witness(judge: Judge, candidates: Iterable[Inputs]) -> Witness | None:
    """The first that is portable; failing that, the first."""
    first: Witness | None = None
    try:
        for inputs in candidates:
            witness = judge.witness(inputs, portable_only=first is not None)
            if witness and witness.portable:
                return witness
            first = first or witness
    except OutOfTimeError:
        if first is None:
            raise
    return first


def _candidates(judge: Judge, trials: Trials, suspects: Sequence[Sides]) -> Iterator[Inputs]:
    pair, supply = judge.pair, iter(trials)
    inlined = _inlined(pair, suspects)
    judge.suspects = suspects if pair.work > SECOND and len(inlined) == len(suspects) else ()

    def take(inputs: Iterator[Inputs], count: int, seconds: float) -> Iterator[Inputs]:
        """Up to `count` more, while less than so much work has been done in all."""
        for _ in range(count):
            if pair.work_done > seconds * SECOND or (trial := next(inputs, None)) is None:
                return
            yield trial

    background = next(supply)
    yield background
    yield from take(supply, 5, seconds=8 if judge.suspects else 2)
    if judge.suspects:
        # The suspects may not be the only place where the programs part.
        judge.suspects = ()
        yield background
    yield from take(supply, 30, seconds=0.2)
    if pair.parameters and pair.work_done < 4 * SECOND:
        questions = [*zip(pair.before, pair.after, strict=True), *inlined]
        yield from take(_solver_inputs(pair, questions, background, judge.budget), 24, seconds=8)
    yield from take(supply, 120, seconds=0.5)
    if has_floats(pair.every_node):
        yield from take(iter(trials.subnormal, None), 4, seconds=0.6)


def _solver_inputs(pair: Pair, questions: Sequence[Sides], background: Inputs, budget: Budget) -> Iterator[Inputs]:
    from .witnesses import inputs_that_may_differ  # the solver is loaded only if plain inputs have failed

    open_questions = (sides for sides in dict.fromkeys(questions) if sides[0] is not sides[1])
    small = (sides for sides in open_questions if len(topological(sides)) <= _MOST_NODES_IN_A_QUESTION)
    with contextlib.suppress(UnsupportedError, RecursionError):
        is_defined = list(map(Elements().defined, topological(pair.before)))
        for sides in islice(small, _MOST_QUESTIONS):
            yield from inputs_that_may_differ(sides, is_defined, background, budget)


def _before_is_defined(pair: Pair, inputs: Inputs, budget: Budget) -> bool:
    try:
        return pair.run(inputs, budget) is not None
    except AfterUndefinedError:
        return True


def _inlined(pair: Pair, suspects: Sequence[Sides]) -> list[Sides]:
    """The suspects that are arrays of one shape, computed from the pair's parameters."""
    adopted = pair.adopt([node for sides in suspects for node in sides])
    inlined = [(adopted[a], adopted[b]) for a, b in suspects if a in adopted and b in adopted]
    return [(a, b) for a, b in inlined if isinstance(a.shape, Shape) and a.shape[:2] == b.shape[:2]]
