"""A loop as `for step in range(count)`, with the variables that have a closed form taken out of it.

Each form is guessed and then proved for an arbitrary state, so a bad guess can only lose a proof.
"""

from __future__ import annotations

from collections.abc import Callable

from ....ir.dtypes import s64
from ....ir.errors import InputError, UnsupportedError
from ....ir.executor import evaluate_nodes
from ....ir.graph import Node
from ....ir.ops import constant, make
from ....ir.ops.monoids import identities
from ....ir.shapes import Shape
from ..plain.graphs import TRUE, results_of
from ..plain.loops import Loop, Scopes, state_variable

AreEqual = Callable[[Node, Node], bool]
"""Whether two arrays are proved equal, whatever their free variables hold."""

_ZERO, _ONE = constant(0, s64), constant(1, s64)


class ClosedForms:
    """Rewrites one loop. All its counters become functions of one, the number of the step."""

    def __init__(self, loop: Loop, scopes: Scopes, are_equal: AreEqual) -> None:
        self._loop, self._scopes, self._are_equal = loop, scopes, are_equal
        self._starts = loop.holding(loop.initials)
        self._step = state_variable(loop.variables[0].attrs["scope"], "step", Shape(s64))
        strides = {variable: self._stride(variable, new) for variable, new in loop.holding(loop.nexts).items()}
        self._strides = {variable: stride for variable, stride in strides.items() if stride is not None}

    def results(self) -> list[Node] | None:
        """The final value of each variable. None if the loop has no counter."""
        if not self._strides:
            return None
        loop, step, count = self._loop, self._step, self._trip_count()
        if count is None:
            condition, inside = self._condition_at(step), step
        else:
            # The clamp changes no step that is taken. It lets a proof about the body see the step's range.
            condition, inside = _less(step, count), make("clamp", _ZERO, step, make("subtract", count, _ONE))
        kept = {variable: new for variable, new in loop.holding(loop.nexts).items() if variable not in self._strides}
        nexts = self._scopes.substitute(list(kept.values()), self._counters_at(inside))
        initials = [self._starts[variable] for variable in kept]
        counting = Loop((step, *kept), condition, (_ZERO, *initials), (make("add", step, _ONE), *nexts))
        finals = counting.holding(results_of(counting.close()))
        finals |= self._counters_at(count or finals[step])
        for variable, new in zip(kept, nexts, strict=True):
            if count is not None and self._only_last_step_counts(variable, new):
                [last] = self._scopes.substitute([new], {**self._starts, step: make("subtract", count, _ONE)})
                finals[variable] = make("select", _less(_ZERO, count), last, self._starts[variable])
        return [finals[variable] for variable in loop.variables]

    def _variables_in(self, node: Node) -> frozenset[Node]:
        return self._scopes.free(node).intersection(self._loop.variables)

    def _stride(self, variable: Node, new: Node) -> Node | None:
        """What each step adds to an integer, if that is always the same."""
        if not variable.array.dtype.is_integer or self._variables_in(new) != {variable}:
            return None
        [stride] = self._scopes.substitute([new], {variable: _spread(_ZERO, variable)})
        if not self._are_equal(new, make("add", variable, stride)):
            return None
        return stride if stride.array.dims else _as_constant(stride)

    def _counters_at(self, step: Node) -> dict[Node, Node]:
        """This holds however anything wraps, since no integer is wider than `step`."""
        return {
            variable: make("add", self._starts[variable], make("multiply", stride, _spread(step, variable)))
            for variable, stride in self._strides.items()
        }

    def _condition_at(self, step: Node) -> Node:
        return self._scopes.substitute([self._loop.condition], self._counters_at(step))[0]

    def _trip_count(self) -> Node | None:
        """The first step at which the condition is false, where counters alone decide that."""
        count = self._guessed_count()
        if count is None:
            return None
        is_skipped = make("or", _less(self._step, _ZERO), make("not", _less(self._step, count)))
        goes_on = make("or", is_skipped, self._condition_at(self._step))
        stops = make("not", make("or", _less(count, _ZERO), self._condition_at(count)))
        return count if self._are_equal(TRUE, make("and", goes_on, stops)) else None

    def _guessed_count(self) -> Node | None:
        """For a comparison of one counter with a bound: the distance between them, over the counter's stride."""
        condition, counters = self._loop.condition, list(self._variables_in(self._loop.condition))
        if condition.op != "compare" or len(counters) != 1 or counters[0] not in self._strides:
            return None
        stride, dtype = self._strides[counters[0]], condition.operands[0].array.dtype
        if stride.op != "constant" or stride.array.dims or not dtype.is_integer:
            return None
        # Read as signed, since an unsigned counter goes down by adding a large number.
        half = 1 << stride.array.dtype.bits - 1
        pace = (int(stride.attrs["value"].array) + half) % (2 * half) - half
        sides = self._scopes.substitute(condition.operands, self._starts)
        low, high = [make("convert", side, dtype=s64) for side in sides]
        if bool(self._variables_in(condition.operands[0])) != (pace > 0):
            low, high = high, low
        distance = make("subtract", high, low)
        if condition.attrs["direction"] in ("LE", "GE"):
            distance = make("add", distance, _ONE)
        elif condition.attrs["direction"] == "NE" and dtype.bits < s64.bits:
            distance = make("and", distance, constant((1 << dtype.bits) - 1, s64))  # it may wrap on the way
        rounded_up = make("add", make("maximum", distance, _ZERO), constant(abs(pace) - 1, s64))
        return _as_constant(make("divide", rounded_up, constant(abs(pace), s64)))

    def _only_last_step_counts(self, variable: Node, new: Node) -> bool:
        """Whether each step gives what it would have given without the step before it.

        By induction, every step then gives what it would give from the initial value.
        """
        if not self._variables_in(new) <= {variable}:
            return False
        later = {self._step: make("add", self._step, _ONE)}
        [alone], [in_turn] = [self._scopes.substitute([new], later | {variable: old}) for old in (variable, new)]
        return self._are_equal(alone, in_turn)


def without_identity(node: Node) -> Node:
    """An integer plus 0 or times 1 as itself, so that counters that were written differently become one node."""
    if node.op not in ("add", "multiply") or not node.array.dtype.is_integer:
        return node
    identity = constant(identities(node.array.dtype)[node.op], node.array.dtype)
    first, second = node.operands
    return first if second is identity else second if first is identity else node


def _less(a: Node, b: Node) -> Node:
    return make("compare", a, b, direction="LT")


def _spread(scalar: Node, like: Node) -> Node:
    dtype, dims, _ = like.array
    converted = make("convert", scalar, dtype=dtype)
    return make("broadcast", converted, dims=dims, dimensions=()) if dims else converted


def _as_constant(node: Node) -> Node:
    """The node itself, if it depends on an input."""
    try:
        return constant(evaluate_nodes([node], {})[node])
    except (InputError, UnsupportedError):
        return node
