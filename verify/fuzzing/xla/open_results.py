"""Ops whose results XLA leaves open, so that no value for them is a miscompile."""

from __future__ import annotations

import itertools

from ....ir.graph import Computation, Module, Node, all_nodes, callees_in, topological
from ....ir.ops import parameter
from ....ir.rebuilding import substituted
from ....ir.shapes import leaves
from ....ir.tuples import arguments_for, arrays_of
from ...refuter.excuses.open_results import depends_on_order, starts_off_identity
from ..modules import tidy


def is_open(node: Node) -> bool:
    """A scatter that overwrites stays in: most of its results are certain, and the refuter excuses the others."""
    if node.op == "gather":
        return 0 in node.attrs["sizes"] and 0 not in node.array.dims
    return starts_off_identity(node) or (node.op == "sort" and depends_on_order(node))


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
