"""Proving that whenever a predicate accepts an instruction, the library call computes it.

Dimension numbers and layouts are finitely many at a fixed rank, so each arrangement is a case.
Sizes, strides, padding, dilation and group counts stay symbolic.
"""

from __future__ import annotations

import math
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import permutations, product
from typing import Any

import numpy as np

from ...ir import dtypes
from ...ir.dtypes import f32
from ...ir.errors import InputError
from ...ir.executor import execute
from ...ir.graph import Computation, Module, Node
from ...ir.hlo import print_hlo
from ...ir.ops import Elements, conditions_of, make, parameter
from ...ir.ops.contractions import ConvolutionDims
from ...ir.ops.reductions import Window
from ...ir.shapes import Layout, Shape
from ...ir.sizing import bind_sizes
from ...ir.symbolic import values
from ...ir.symbolic.dimensions import pick, place, zeros
from ...ir.symbolic.evaluate import evaluate
from ...ir.symbolic.flat import Index, element_count, ravel
from ...ir.symbolic.integers import all_equal, below, equal
from ...ir.symbolic.logic import both
from ...ir.symbolic.term import Expr, as_ints, free_in, order, var
from ...rules.analyses import library_calls
from ...rules.analyses.library_calls import LIBRARY_CALLS, LibraryCall, Requirement
from ...rules.language.types import EVERY_TYPE
from ..engine.facts import Facts
from ..engine.prover import Prover
from ..results import Counterexample, Difference, Goal, Result, Verdict
from ..settings import Budget, OutOfTimeError

Accepts = Callable[[Iterable[Requirement]], bool]
_LARGEST = 5
"""Of a size or an attribute in an instance that is run."""


def prove_library_call(name: str, budget: Budget | None = None, without: Sequence[str] = ()) -> Result:
    """For `gemm` or `conv`. `without` drops requirements, named by their reasons, to see whether they are needed."""
    started, budget = time.perf_counter(), budget or Budget.start()
    ops = {library.name: op for op, library in LIBRARY_CALLS.items()}
    if name not in ops:
        raise InputError(f"the library call must be {' or '.join(ops)}, not `{name}`")
    try:
        result = _verdict(LIBRARY_CALLS[ops[name]], _ARRANGEMENTS[ops[name]], without, Prover(budget))
    except OutOfTimeError:
        result = Result(name, Verdict.UNKNOWN, reason="out of time")
    return replace(result, floats=budget.floats, seconds=time.perf_counter() - started)


def _verdict(
    library: LibraryCall, arrangements: Callable[[Accepts], Iterator[Node]], without: Sequence[str], prover: Prover
) -> Result:
    def accepts(requirements: Iterable[Requirement]) -> bool:
        return not any(condition is False and reason not in without for condition, reason in requirements)

    cases = [node for node in arrangements(accepts) if accepts(library.requirements(node))]
    at_stake = {reason for node in cases for condition, reason in library.requirements(node) if condition is not True}
    for reason in without:
        if reason not in at_stake:
            return Result(library.name, Verdict.UNKNOWN, reason=f'no arrangement that is tried has "{reason}"')
    for node in cases:
        required = [condition for condition, reason in library.requirements(node) if reason not in without]
        conditions = [*required, *(condition for x in (*node.operands, node) for condition, _ in conditions_of(x))]
        # An instance is quicker to run than a proof is to fail. It also shows that the case can occur.
        if (instance := _small_instance(node, conditions, prover)) is None:
            return Result(library.name, Verdict.UNKNOWN, reason=f"no instance of {dict(node.attrs)}", goal=Goal.APPLIES)
        if counterexample := _counterexample(library, instance):
            reason = "the call's result differs from the instruction's"
            return Result(library.name, Verdict.REFUTED, reason=reason, goal=Goal.VALUES, counterexample=counterexample)
        if not _computes(library, node, conditions, prover):
            return Result(library.name, Verdict.UNKNOWN, reason=f"no proof for {dict(node.attrs)}", goal=Goal.VALUES)
    if not cases:
        return Result(library.name, Verdict.INVALID, reason="the predicate accepts nothing", goal=Goal.APPLIES)
    return Result(library.name, Verdict.PROVED, scope=f"every size, in {len(cases)} arrangements of axes and layouts")


def _stored(index: Index, shape: Shape) -> Index:
    return pick(index, shape.major_to_minor)


def _computes(library: LibraryCall, node: Node, conditions: list[Expr], prover: Prover) -> bool:
    """The call's loops run over the result's buffer, and each turn stores the instruction's element there."""
    buffers = [parameter(k, Shape(x.array.dtype, (element_count(x.array.dims),))) for k, x in enumerate(node.operands)]

    def load(operand: int, offset: Expr) -> Expr:
        return values.read(buffers[operand], (offset,))

    def in_buffer(x: Node, index: Index) -> Expr | None:
        offset = ravel(_stored(index, x.array), _stored(x.array.dims, x.array))
        return load(node.operands.index(x), offset) if x in node.operands else None

    try:
        call = library.call(node)
    except IndexError:  # without some requirement, there may be no axis to make the call from
        return False
    shape, facts = node.array, prover.assume(Facts(), *conditions)
    if not prover.holds(both(call.accepted, all_equal(call.loops, _stored(shape.dims, shape))), facts):
        return False
    turn, facts = prover.index_over(call.loops, facts)
    offset, value = call.store(load, turn)
    element = Elements(in_buffer)(node, place(zeros(shape.dims), shape.major_to_minor, turn))
    return prover.holds(equal(offset, ravel(turn, call.loops)), facts) and prover.equal(value, element, facts)


def _small_instance(node: Node, conditions: list[Expr], prover: Prover) -> Module | None:
    """The instruction in f32, at sizes from the solver."""
    symbols = sorted(free_in(conditions), key=order)
    # Sizes above 1, and a first operand that is larger than the second, show the most mistakes.
    sizes = {size: wished for x, wished in zip(node.operands, (3, 2), strict=True) for size in x.array.dims}
    wishes = [equal(symbol, 1) for symbol in symbols if symbol not in sizes] + list(map(equal, sizes, sizes.values()))
    chosen = prover.solver.satisfy([*conditions, *[below(symbol, _LARGEST) for symbol in symbols]], symbols, wishes)
    if chosen is None:
        return None
    operands = tuple([parameter(k, x.array._replace(dtype=f32)) for k, x in enumerate(node.operands)])
    root = make(node.op, *operands, layout=node.array.layout, **(node.attrs | {"dtype": f32}))
    return bind_sizes(Module(Computation(operands, root), node.op), chosen)


def _counterexample(library: LibraryCall, module: Module) -> Counterexample | None:
    """The executor runs the instruction, and the model runs the call."""
    node = module.entry.root
    # Small whole numbers make every sum exact, so that no difference comes from its order.
    numbers = np.random.default_rng(0)
    inputs = [numbers.integers(1, 10, x.array.dims).astype(x.array.dtype.numpy) for x in node.operands]
    try:
        [expected], called = execute(module, inputs), run_call(library, node, inputs)
    except IndexError:  # the call leaves a buffer, so it has no result to show; no proof will be found either
        return None
    if not (wrong := np.argwhere(expected != called).tolist()):
        return None
    difference = Difference(0, tuple(wrong[0]), expected, called)
    instance = {"call": str(library.call(node))}
    return Counterexample(print_hlo(module), None, tuple(inputs), ("arg0", "arg1"), difference, instance)


def run_call(library: LibraryCall, node: Node, inputs: Sequence[Any]) -> Any:
    """The result of the library's model on the operands' buffers, one element at a time."""
    stored = [
        np.transpose(array, x.array.major_to_minor).ravel() for array, x in zip(inputs, node.operands, strict=True)
    ]
    buffers = [parameter(k, Shape(x.array.dtype, stored[k].shape)) for k, x in enumerate(node.operands)]
    call, shape = library.call(node), node.array
    result = np.zeros(math.prod(shape.dims), shape.dtype.numpy)
    for turn in product(*map(range, as_ints(call.loops))):
        offset, value = call.store(lambda operand, at: values.read(buffers[operand], (at,)), turn)
        result[as_ints([offset])] = evaluate(value, read=lambda buffer, at: stored[buffers.index(buffer)][at])
    return np.transpose(result.reshape(as_ints(_stored(shape.dims, shape))), np.argsort(shape.major_to_minor))


def _layouts(rank: int) -> list[Layout]:
    return [Layout(axes) for axes in permutations(range(rank))]


def _dots(accepts: Accepts) -> Iterator[Node]:
    """Every dot of two matrices that gives a matrix. The predicate refuses other ranks and types outright."""
    m, n, k, orders = var("m"), var("n"), var("k"), list(permutations(range(2)))
    for is_batched, left, right, layouts in product((False, True), orders, orders, product(_layouts(2), repeat=3)):
        if is_batched:
            sizes, numbers = [(m, n), (m, n)], {"lhs_batch": left, "rhs_batch": right}
        else:
            sizes, numbers = [(k, m), (k, n)], {"lhs_contracting": left[:1], "rhs_contracting": right[:1]}
        shapes = [Shape(f32, place((0, 0), order, dims)) for order, dims in zip((left, right), sizes, strict=True)]
        x, y = (parameter(side, shapes[side].with_layout(layouts[side])) for side in range(2))
        yield make("dot", x, y, dtype=f32, layout=layouts[2], **numbers)


def _convolutions(accepts: Accepts) -> Iterator[Node]:
    """Every 2-D convolution whose labels and layouts pass the predicate's own tests of them."""
    dtype = dtypes.variable("T", EVERY_TYPE)
    orders = product(permutations(range(4)), repeat=3)
    all_labels = [
        labels for labels in map(ConvolutionDims._make, orders) if accepts(library_calls.label_requirements(labels))
    ]
    layouts = [
        [each for each in _layouts(4) if accepts(library_calls.layout_requirements(Shape(dtype, (1,) * 4, each), role))]
        for role in library_calls.CONV_ROLES
    ]
    window = Window(*[(var(f"{name}0"), var(f"{name}1")) for name in Window._fields])
    shared = {"dtype": dtype, "window": window} | {name: var(name) for name in ("feature_groups", "batch_groups")}
    for labels, chosen, reversal in product(all_labels, product(*layouts), product((False, True), repeat=2)):
        image = place((0,) * 4, labels.input, [var(name) for name in ("batch", "features", "extent0", "extent1")])
        kernel = place((0,) * 4, labels.kernel, (var("outputs"), var("inputs"), *window.size))
        x, w = (parameter(k, Shape(dtype, dims).with_layout(chosen[k])) for k, dims in enumerate((image, kernel)))
        yield make("convolution", x, w, layout=chosen[2], labels=labels, reversal=reversal, **shared)


_ARRANGEMENTS = {"dot": _dots, "convolution": _convolutions}
