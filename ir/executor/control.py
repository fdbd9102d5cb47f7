"""Tuples, calls and control flow."""

from __future__ import annotations

from ..graph import Node
from .limits import count_iteration
from .running import call
from .scalar_functions import on_arrays
from .table import Array, Value, kernel


@kernel("tuple")
def make_tuple(node: Node, *elements: Value) -> Value:
    return elements


@kernel("get-tuple-element")
def get_tuple_element(node: Node, elements: Value) -> Value:
    return elements[node.attrs["index"]]


@kernel("copy", "opt-barrier")
def identity(node: Node, value: Value) -> Value:
    """Values are held by their logical index, so a change of layout changes nothing."""
    return value


@kernel("call", "fusion")
def call_body(node: Node, *arguments: Value) -> Value:
    return call(node.attrs["body"], arguments)


@kernel("map")
def map_body(node: Node, *arrays: Array) -> Array:
    return on_arrays(node.attrs["body"])(arrays)[0]


@kernel("while")
def while_loop(node: Node, state: Value) -> Value:
    while call(node.attrs["condition"], [state]):
        count_iteration()
        state = call(node.attrs["body"], [state])
    return state


@kernel("conditional")
def conditional(node: Node, choice: Array, *arguments: Value) -> Value:
    number = int(not choice) if choice.dtype == bool else int(choice)
    if not 0 <= number < len(arguments):
        number = -1
    return call(node.attrs["branches"][number], [arguments[number]])
