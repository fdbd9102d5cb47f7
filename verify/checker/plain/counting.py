"""How many steps a loop takes, where constants alone decide that."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from ....ir.errors import InputError, UnsupportedError
from ....ir.executor import evaluate_nodes
from ....ir.executor.table import Array
from ....ir.graph import Node, topological
from ....ir.shapes import Shape
from .loops import Loop, Scopes

_MOST_COUNTER_NODES = 64
_MOST_RUN_STEPS = 1024
"""A longer loop is counted only if it compares one counter with a constant."""


class _Counters(NamedTuple):
    """The variables that a loop's condition depends on."""

    starts: dict[Node, Node]
    nexts: dict[Node, Node]


def trip_count(loop: Loop, scopes: Scopes, most: int) -> int | None:
    """None if that is more than `most`, or is not known."""
    counters = _counters(loop, scopes)
    if counters is None:
        return None
    try:
        state = _values(counters.starts, {})
        for count in range(most + 1):
            if not _goes_on(loop, state):
                return count
            state = _values(counters.nexts, state)
    except (InputError, UnsupportedError):  # it depends on an input
        pass
    return None


def takes_steps(loop: Loop, scopes: Scopes, count: int) -> bool:
    """Whether the loop is sure to take exactly this many."""
    return _counts_to(loop, scopes, count) or trip_count(loop, scopes, min(count, _MOST_RUN_STEPS)) == count


def _fixed_steps(loop: Loop, scopes: Scopes) -> dict[Node, Node]:
    """For each integer variable to which every step adds the same, what is added."""
    steps: dict[Node, Node] = {}
    for variable, following in zip(loop.variables, loop.nexts, strict=True):
        is_sum = following.op == "add" and variable in following.operands
        if is_sum and variable.array.dtype.is_integer and not variable.array.dims:
            first, second = following.operands
            step = second if first is variable else first
            if scopes.free(step).isdisjoint(loop.variables):
                steps[variable] = step
    return steps


def _counts_to(loop: Loop, scopes: Scopes, count: int) -> bool:
    """While a counter does not wrap, its comparison with a constant need only be tried at the ends."""
    counters, steps = _counters(loop, scopes), _fixed_steps(loop, scopes)
    if count < 1 or counters is None or loop.condition.op != "compare":
        return False
    varying = [operand for operand in loop.condition.operands if scopes.free(operand)]
    if len(varying) != 1 or (counter := varying[0]) not in steps:
        return False
    try:
        start, step = [int(evaluate_nodes([x], {})[x]) for x in (counters.starts[counter], steps[counter])]
        dtype = counter.array.dtype
        if not dtype.least <= start + count * step <= dtype.greatest:
            return False
        states = [{counter: np.asarray(start + k * step, dtype.numpy)} for k in (0, count - 1, count)]
        return [_goes_on(loop, state) for state in states] == [True, True, False]
    except (InputError, UnsupportedError):
        return False


def _counters(loop: Loop, scopes: Scopes) -> _Counters | None:
    nexts = dict(zip(loop.variables, loop.nexts, strict=True))
    needed = set(scopes.free(loop.condition)) & nexts.keys()
    while more := {other for variable in needed for other in scopes.free(nexts[variable]) if other in nexts} - needed:
        needed |= more
    starts = {
        variable: start for variable, start in zip(loop.variables, loop.initials, strict=True) if variable in needed
    }
    counters = _Counters(starts, {variable: nexts[variable] for variable in starts})
    nodes = topological([loop.condition, *counters.nexts.values(), *starts.values()])
    # Floats are left alone: the float model may allow them other values than the executor's.
    return counters if len(nodes) <= _MOST_COUNTER_NODES and all(map(_is_exact_scalar, nodes)) else None


def _values(nodes: dict[Node, Node], state: dict[Node, Array]) -> dict[Node, Array]:
    found = evaluate_nodes(nodes.values(), state)
    return {variable: found[node] for variable, node in nodes.items()}


def _goes_on(loop: Loop, state: dict[Node, Array]) -> bool:
    return bool(evaluate_nodes([loop.condition], state)[loop.condition])


def _is_exact_scalar(node: Node) -> bool:
    shape = node.shape
    return isinstance(shape, Shape) and (shape.dtype.is_integer or shape.dtype.is_pred) and set(shape.dims) <= {1}
