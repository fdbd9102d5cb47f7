"""What a backend cannot run."""

from __future__ import annotations

from ...ir.errors import InputError
from ...ir.graph import Node
from ...ir.hlo.shapes import print_shape
from ...ir.shapes import leaves

TARGETS = ("cpu", "gpu")


def backend_name(target: str) -> str:
    if target not in TARGETS:
        raise InputError(f"the target must be {' or '.join(TARGETS)}, not `{target}`")
    return f"{target.upper()} backend"


def unsupported_shapes(node: Node) -> list[str]:
    """What is wrong with each array of the node's result that the targets cannot hold, and its shape and layout."""
    sparse = [shape for shape in leaves(node.shape) if shape.layout and shape.layout.sparse_capacity is not None]
    return [f"the sparse layout of {print_shape(shape)}" for shape in dict.fromkeys(sparse)]
