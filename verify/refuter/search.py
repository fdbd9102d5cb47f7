"""The search for a counterexample: plain inputs, awkward ones, then the solver's."""

from __future__ import annotations

import contextlib
import itertools
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from ...ir.errors import UnsupportedError
from ...ir.executor import TooLargeError
from ...ir.graph import Module, Node
from ...ir.hlo import print_hlo
from ...ir.ops.sources import flat_parameters
from ...ir.shapes import Shape
from ..results import Counterexample, Difference
from ..settings import Budget, OutOfTimeError
from .comparison import Judge
from .inputs import Trials
from .pair import SECOND, AfterUndefinedError, Array, Inputs, Pair, size_of
from .shrinking import shrink
from .sizes import concrete_pairs
from .witnesses import solver_inputs

Suspects = Sequence[tuple[Node, Node]]

_MOST_WORK = 60 * SECOND
_MOST_WORK_FOR_ROUNDING = SECOND // 10
_MOST_INPUT_ELEMENTS = 500_000_000
_MOST_SIZE_CHOICES = 8


class Witness(NamedTuple):
    inputs: Inputs
    difference: Difference | None
    portable: bool = False
    """Whether it is known to rest on nothing that backends do their own way."""


def find_counterexample(
    before: Module,
    after: Module,
    budget: Budget,
    suspects: Suspects = (),
    admissible: Node | None = None,
    holds_over_reals: bool = False,
) -> Counterexample | None:
    """Inputs on which the executor sees the modules differ by more than the float model excuses.

    `suspects` are pairs of nodes, over the modules' parameters, at which the two may part ways.
    `admissible` is a pred over `before`'s parameters that the inputs must make true everywhere.
    If the pair is known to hold over the reals, a large one is not run, since rounding is all that could be found.
    A counterexample has no `difference` when the results differ in shape, or only `after` is undefined.
    """
    with contextlib.suppress(UnsupportedError, TooLargeError, MemoryError, OutOfTimeError):
        for pair, sizes in itertools.islice(concrete_pairs(before, after, admissible), _MOST_SIZE_CHOICES):
            if holds_over_reals and pair.work > _MOST_WORK_FOR_ROUNDING:
                break
            if witness := find_witness(pair, budget, () if sizes else suspects):
                return replace(counterexample_of(pair, witness), instance=sizes)
    return None


def counterexample_of(pair: Pair, witness: Witness) -> Counterexample:
    before, after = pair.modules
    names = _input_names(before)
    return Counterexample(print_hlo(before), print_hlo(after), tuple(witness.inputs), names, witness.difference)


def _input_names(module: Module) -> tuple[str, ...]:
    parameters = module.entry.parameters
    if not all(isinstance(node.shape, Shape) for node in parameters):
        return tuple([f"arg{number}" for number in range(len(flat_parameters(module.entry)))])
    entries = [listing for listing in module.listings if listing.computation == module.entry]
    names = {line.node: line.name for listing in entries for line in listing.instructions}
    return tuple([names.get(node) or node.attrs.get("name") or f"arg{k}" for k, node in enumerate(parameters)])


def find_witness(pair: Pair, budget: Budget, suspects: Suspects = (), thorough: bool = True) -> Witness | None:
    too_large = pair.work > _MOST_WORK or sum(map(size_of, pair.parameters)) > _MOST_INPUT_ELEMENTS
    if pair.before == pair.after or too_large:
        return None
    trials = Trials(pair, finite=budget.floats == "real")
    if not pair.same_shapes:
        runnable = (inputs for inputs in itertools.islice(trials, 40) if _before_is_defined(pair, inputs, budget))
        return next((Witness(inputs, None) for inputs in runnable), None)
    sides = _adopted(pair, suspects)
    judge = Judge(pair, budget, sides if len(sides) == len(suspects) else ())
    candidates = _candidates(judge, trials, sides)
    witness = _best_witness(judge, candidates if thorough else itertools.islice(candidates, 12))
    return witness and tidied(judge, witness)


def tidied(judge: Judge, witness: Witness) -> Witness:
    """Shrunk and replayed, with what each side read."""
    inputs, difference, portable = witness
    if difference is None:
        return witness
    with contextlib.suppress(OutOfTimeError):
        plainer = shrink(judge, inputs, portable)
        if any(new is not old for new, old in zip(plainer, inputs, strict=True)):
            replayed = judge.difference(plainer, portable)
            inputs, difference = (plainer, replayed) if replayed else (inputs, difference)
    return Witness(inputs, judge.explained(difference, inputs), portable)


def _best_witness(judge: Judge, candidates: Iterator[list[Array]]) -> Witness | None:
    """The first that is portable; failing that, the first."""
    first: Witness | None = None
    with contextlib.suppress(OutOfTimeError):
        for inputs in candidates:
            try:
                if first is None and (difference := judge.difference(inputs)):
                    first = Witness(inputs, difference)
                    if not judge.can_be_wary:
                        break
                if first is not None and (difference := judge.difference(inputs, wary=True)):
                    return Witness(inputs, difference, portable=True)
            except AfterUndefinedError:
                return Witness(inputs, None)
    return first


def _candidates(judge: Judge, trials: Trials, suspects: Suspects) -> Iterator[list[Array]]:
    pair, supply = judge.pair, iter(trials)

    def take(inputs: Iterator[list[Array]], count: int, seconds: float) -> Iterator[list[Array]]:
        """Up to `count` more, while less than so much work has been done in all."""
        for _ in range(count):
            if judge.work_done > seconds * SECOND or (trial := next(inputs, None)) is None:
                return
            yield trial

    background = next(supply)
    yield background
    yield from take(supply, 5, seconds=8 if judge.watched else 2)
    if judge.watched:
        # The suspects may not be the only place where the programs part.
        judge.watched = []
        yield background
    yield from take(supply, 30, seconds=0.2)
    if pair.parameters and judge.work_done < 4 * SECOND:
        sides = dict.fromkeys([*zip(pair.before, pair.after, strict=True), *suspects])
        yield from take(solver_inputs(pair, list(sides), background, judge.budget), 24, seconds=8)
    yield from take(supply, 120, seconds=0.5)
    if judge.float_types:
        yield from take(iter(trials.subnormal, None), 4, seconds=0.6)


def _before_is_defined(pair: Pair, inputs: Inputs, budget: Budget) -> bool:
    try:
        return pair.admits(inputs) and pair.run(inputs, budget) is not None
    except AfterUndefinedError:
        return True


def _adopted(pair: Pair, suspects: Suspects) -> list[tuple[Node, Node]]:
    """The suspects that are arrays of one shape, computed from the pair's parameters."""
    adopted = pair.adopt([node for side in suspects for node in side])
    sides = [(adopted[a], adopted[b]) for a, b in suspects if a in adopted and b in adopted]
    return [(a, b) for a, b in sides if isinstance(a.shape, Shape) and a.shape[:2] == b.shape[:2]]
