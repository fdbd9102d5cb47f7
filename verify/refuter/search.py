"""The search for a counterexample: plain inputs, awkward ones, then the solver's."""

from __future__ import annotations

import contextlib
import itertools
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ...ir.errors import ShapeError, UnsupportedError
from ...ir.executor import TooLargeError
from ...ir.graph import Module, Node
from ...ir.hlo import print_hlo
from ...ir.shapes import Shape
from ..results import Counterexample, Difference
from ..settings import Budget, OutOfTimeError
from .comparison import Judge
from .graphs import flat_parameters
from .inputs import Trials
from .pair import SECOND, AfterUndefinedError, Array, Inputs, Pair, size_of
from .shrinking import shrink
from .sizes import Binder, bindings, size_variables
from .witnesses import solver_inputs

Suspects = Sequence[tuple[Node, Node]]

_TRIALS_BEFORE_SOLVER = 40
_TRIALS_AFTER_SOLVER = 120
_SUBNORMAL_TRIALS = 4
_SEARCH_WORK = 2 * SECOND
_MOST_WORK = 120 * SECOND
_MOST_INPUT_ELEMENTS = 500_000_000
_MOST_SIZE_CHOICES = 8


def find_counterexample(
    before: Module, after: Module, budget: Budget, suspects: Suspects = (), admissible: Node | None = None
) -> Counterexample | None:
    """Inputs on which the executor sees the modules differ by more than the float model excuses.

    `suspects` are pairs of nodes, over the modules' parameters, at which the two may part ways.
    `admissible` is a pred over `before`'s parameters that the inputs must make true everywhere.
    A counterexample has no `difference` when the results differ in shape, or only `after` is undefined.
    """
    variables = size_variables([before, after])
    searches = 0
    for sizes in bindings(variables):
        bind = Binder(sizes)
        try:
            modules = bind.module(before), bind.module(after)
            if flat_parameters(modules[0].entry) != flat_parameters(modules[1].entry):
                continue
            pair = Pair(*modules, admissible and bind.node(admissible))
            found = _search(pair, budget, [] if sizes else suspects)
        except ShapeError:
            continue
        except (UnsupportedError, TooLargeError, MemoryError, OutOfTimeError):
            return None
        if found is not None:
            return replace(found, instance={str(variable): str(size) for variable, size in sizes.items()})
        if (searches := searches + 1) == _MOST_SIZE_CHOICES:
            break
    return None


def counterexample_of(pair: Pair, inputs: Inputs, difference: Difference | None) -> Counterexample:
    before, after = pair.modules
    return Counterexample(print_hlo(before), print_hlo(after), tuple(inputs), _input_names(before), difference)


def _input_names(module: Module) -> tuple[str, ...]:
    entries = [listing for listing in module.listings if listing.computation == module.entry]
    names = {line.node: line.name for listing in entries for line in listing.instructions}
    parameters = module.entry.parameters
    if not all(isinstance(node.shape, Shape) for node in parameters):
        parameters = flat_parameters(module.entry)
        names = {}
    return tuple([names.get(node) or node.attrs.get("name") or f"arg{k}" for k, node in enumerate(parameters)])


def _search(pair: Pair, budget: Budget, suspects: Suspects) -> Counterexample | None:
    if pair.before == pair.after:
        return None
    if pair.work > _MOST_WORK or sum(map(size_of, pair.parameters)) > _MOST_INPUT_ELEMENTS:
        return None
    trials = Trials(pair, finite=budget.floats == "real")
    if not pair.same_shapes:
        runs = (inputs for inputs in itertools.islice(trials, _TRIALS_BEFORE_SOLVER) if pair.admits(inputs))
        inputs = next((inputs for inputs in runs if _is_defined(pair, inputs, budget)), None)
        return None if inputs is None else counterexample_of(pair, inputs, None)

    sides = _adopted(pair, suspects)
    # Looking at the suspects first pays only when a whole run is dear.
    watched = [node for side in sides for node in side] if pair.work > SECOND and len(sides) == len(suspects) else []
    judge = Judge(pair, budget, watched)
    best: tuple[list[Array], Difference, bool] | None = None
    with contextlib.suppress(OutOfTimeError):
        for inputs in _candidates(judge, trials, sides):
            try:
                difference = judge.difference(inputs, wary=best is not None)
            except AfterUndefinedError:
                return counterexample_of(pair, inputs, None)
            if difference is None:
                continue
            if best is not None or not judge.can_be_wary:
                best = (inputs, difference, best is not None)
                break
            robust = judge.difference(inputs, wary=True)
            best = (inputs, robust or difference, robust is not None)
            if robust:
                break
    if best is None:
        return None
    inputs, difference, wary = best
    with contextlib.suppress(OutOfTimeError):
        plainer = shrink(judge, inputs, wary)
        if any(new is not old for new, old in zip(plainer, inputs, strict=True)):
            inputs, difference = plainer, judge.difference(plainer, wary) or difference
    return counterexample_of(pair, inputs, judge.explained(difference, inputs))


def _is_defined(pair: Pair, inputs: Inputs, budget: Budget) -> bool:
    try:
        return pair.run(inputs, budget) is not None
    except AfterUndefinedError:
        return True


def _adopted(pair: Pair, suspects: Suspects) -> list[tuple[Node, Node]]:
    """The suspects that are arrays of one shape, computed from the pair's parameters."""
    nodes = pair.adopt([node for side in suspects for node in side])
    if len(nodes) != 2 * len(suspects):
        return []
    sides = zip(nodes[::2], nodes[1::2], strict=True)
    return [(a, b) for a, b in sides if isinstance(a.shape, Shape) and a.shape[:2] == b.shape[:2]]


def _candidates(judge: Judge, trials: Trials, suspects: Suspects) -> Iterator[list[Array]]:
    pair, supply = judge.pair, iter(trials)

    def affordable(inputs: Iterator[list[Array]], count: int) -> Iterator[list[Array]]:
        for _ in range(count):
            if judge.work_done > _SEARCH_WORK or (trial := next(inputs, None)) is None:
                return
            yield trial

    background = next(supply, [])
    yield background
    yield from affordable(supply, _TRIALS_BEFORE_SOLVER)
    if pair.parameters:
        sides = [*zip(pair.before, pair.after, strict=True), *suspects]
        yield from solver_inputs(pair, list(dict.fromkeys(sides)), background, judge.budget)
    yield from affordable(supply, _TRIALS_AFTER_SOLVER)
    if judge.float_types:
        yield from affordable(iter(trials.subnormal, None), _SUBNORMAL_TRIALS)
