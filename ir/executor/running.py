"""Running graphs: order, lifetimes, and the checking of inputs."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from ..dtypes import of_numpy
from ..errors import InputError, UnsupportedError
from ..graph import Computation, Module, Node, topological
from ..shapes import AnyShape, Shape, leaves
from ..sizing import bind_sizes, sizes_from_inputs
from .limits import MAX_ITERATIONS, MAX_LIVE_BYTES, checked_bytes, limited_iterations, require_at_most
from .table import KERNELS, Array, Value


class Step(NamedTuple):
    node: Node
    kernel: Callable[..., Value]
    dead: list[Node]
    """The operands that nothing later needs."""


def _asks_for_accuracy(name: str, text: str) -> bool:
    """Such a request is met already, since the executor always works at full precision."""
    if name == "operand_precision":
        return set(text.lower().strip("{}").split(",")) <= {"default", "high", "highest"}
    return name == "result_accuracy"


def _kernel_of(node: Node) -> Callable[..., Value]:
    if node.op == "parameter":
        raise InputError(f"no value is given for parameter {node.attrs['number']}")
    if node.op not in KERNELS:
        raise UnsupportedError(f"the op {node.op}")
    if unknown := [name for name, text in node.attrs.get("extra", ()) if not _asks_for_accuracy(name, text)]:
        raise UnsupportedError(f"{node.op} with {', '.join(unknown)}")
    return KERNELS[node.op]


def _plan(wanted: Sequence[Node], known: Container[Node]) -> list[Step]:
    """Whatever cannot run, or is too large, is refused here, before anything is computed."""
    steps = [Step(node, _kernel_of(node), []) for node in topological(wanted, known)]
    needed = set(wanted)
    for step in reversed(steps):
        for operand in step.node.operands:
            if operand not in needed:
                needed.add(operand)
                step.dead.append(operand)
    sizes: dict[Node, int] = {}
    live = 0
    for node, _, dead in steps:
        sizes[node] = checked_bytes(node)
        live += sizes[node]
        require_at_most(live, MAX_LIVE_BYTES, "bytes", "the program")
        for operand in dead:
            live -= sizes.get(operand, 0)
    return steps


def _run(steps: Iterable[Step], values: dict[Node, Value]) -> None:
    for node, kernel, dead in steps:
        value = kernel(node, *[values[operand] for operand in node.operands])
        values[node] = value if type(value) is tuple else np.asarray(value)
        for operand in dead:
            del values[operand]


@lru_cache(maxsize=256)
def _plan_of(computation: Computation) -> list[Step]:
    return _plan([*computation.effects, computation.root], set(computation.parameters))


def call(computation: Computation, arguments: Sequence[Value]) -> Value:
    values = dict(zip(computation.parameters, arguments, strict=True))
    _run(_plan_of(computation), values)
    return values[computation.root]


def evaluate_nodes(
    nodes: Iterable[Node], known: Mapping[Node, Value], max_iterations: int = MAX_ITERATIONS
) -> dict[Node, Value]:
    """The value of each of `nodes`, and of no others. `known` holds parameters, or any cut through the graph.

    A value is an array or a tuple of values. Arrays may be read-only views of one another.
    """
    wanted = list(nodes)
    steps = _plan(wanted, known)
    values = {node: known[node] for node in wanted if node in known}
    for step in steps:
        for operand in step.node.operands:
            if operand in known:
                given = known[operand]
                values[operand] = given if type(given) is tuple else np.asarray(given)
    with np.errstate(all="ignore"), limited_iterations(max_iterations):
        _run(steps, values)
    return {node: values[node] for node in wanted}


def execute(program: Module | Computation, inputs: Sequence[Any], max_iterations: int = MAX_ITERATIONS) -> list[Array]:
    """Run a program. Tuples are flattened, in its inputs and in its results."""
    module = program if isinstance(program, Module) else Module(program)
    arrays = [np.asarray(given) for given in inputs]
    shapes = [shape for parameter in module.entry.parameters for shape in leaves(parameter.shape)]
    if len(arrays) != len(shapes):
        takes = ", ".join(f"arg{number}: {shape}" for number, shape in enumerate(shapes))
        raise InputError(f"the program takes {len(shapes)} inputs ({takes}), not {len(arrays)}", module.path or None)
    if sizes := sizes_from_inputs(shapes, [array.shape for array in arrays]):
        module = bind_sizes(module, sizes)
    numbered = enumerate(arrays)
    arguments = [_argument(node.shape, numbered, node, module) for node in module.entry.parameters]
    with np.errstate(all="ignore"), limited_iterations(max_iterations):
        result = call(module.entry, arguments)
    return [np.array(array, order="C") for array in flattened(result)]


def _argument(shape: AnyShape, numbered: Iterator[tuple[int, Array]], parameter: Node, module: Module) -> Value:
    if not isinstance(shape, Shape):
        return tuple([_argument(element, numbered, parameter, module) for element in shape.elements])
    number, array = next(numbered)
    if array.dtype != shape.dtype.numpy or array.shape != shape.dims:
        given = f"{(array.dtype.isnative and of_numpy(array.dtype)) or array.dtype}[{','.join(map(str, array.shape))}]"
        message = f"arg{number}, for parameter {parameter.attrs['number']}, must be {shape}, not {given}"
        raise InputError(message, module.path or None)
    return array


def flattened(value: Value) -> list[Array]:
    return [array for element in value for array in flattened(element)] if type(value) is tuple else [value]
