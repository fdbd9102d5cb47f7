"""Ops whose results XLA leaves open, so that no value for them is a miscompile."""

from __future__ import annotations

import itertools

from ...ir.graph import Computation, Module, Node, all_nodes, callees_in, topological
from ...ir.ops import parameter
from ...ir.rebuilding import substituted
from ...ir.shapes import leaves
from ...ir.tuples import arguments_for, arrays_of
from .modules import tidy
from .operands import identities


def is_open(node: Node) -> bool:
    """XLA may use a reducer's initial value any number of times, combine or sort in any order,
    and fill a gather of empty slices with anything."""
    if node.op == "gather":
        return 0 in node.attrs["sizes"] and 0 not in node.array.dims
    if node.op == "sort":
        root = node.attrs["comparator"].root
        strict = all(x.attrs["direction"] in ("LT", "GT", "EQ") for x in _compares(root))
        total = all(x.attrs["total_order"] or not x.operands[0].array.dtype.is_float for x in _compares(root))
        return not (node.attrs["stable"] and strict and total and root.op in ("compare", "select"))
    if node.op not in ("reduce", "reduce-window", "select-and-scatter"):
        return False
    reducer: Computation = node.attrs["reducer"]
    steps = list(arrays_of(reducer.root))
    for slot, (step, init) in enumerate(zip(steps, node.operands[-len(steps) :], strict=True)):
        own_parameters = set(step.operands) == set(reducer.parameters[slot :: len(steps)])
        identity = identities(init.array.dtype).get(step.op)
        if not own_parameters or init.op != "constant" or init.attrs["value"].array != identity:
            return True
    return False


def _compares(root: Node) -> list[Node]:
    return [node for node in topological([root]) if node.op == "compare"]


def without_open_results(module: Module) -> Module:
    """The module with parameters in place of such results."""
    outputs = list(arrays_of(module.entry.root))
    numbers = itertools.count(len(module.entry.parameters))
    replacements: dict[Node, Node] = {}
    for node in topological(outputs):
        inner = all_nodes([body.root for body in callees_in(node.attrs)])
        if is_open(node) or any(map(is_open, inner)):
            arrays = [parameter(next(numbers), shape) for shape in leaves(node.shape)]
            [replacements[node]] = arguments_for(Computation((node,), node), arrays)
    return tidy(substituted(outputs, replacements)) if replacements else module
