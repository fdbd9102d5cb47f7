"""The immutable graph. Each distinct node is built once, so `is` compares whole programs."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from operator import attrgetter
from typing import Any, NamedTuple, TypeVar
from weakref import WeakValueDictionary

import numpy as np
from numpy.typing import NDArray

from .shapes import AnyShape, Shape, leaves

T = TypeVar("T")


class Attrs(dict[str, Any]):
    """A node's attributes. Hashable, and never changed once made."""

    __slots__ = ("_hash",)

    def __hash__(self) -> int:  # pyright: ignore[reportIncompatibleVariableOverride]
        try:
            return self._hash
        except AttributeError:
            self._hash = hash(frozenset(self.items()))
            return self._hash


class Literal:
    """A constant array, compared by type, shape and bits: 0.0 is not -0.0, and 1 is not True."""

    def __init__(self, array: NDArray[Any]) -> None:
        self._key = (array.dtype, array.shape, array.tobytes())
        self.array: NDArray[Any] = np.frombuffer(self._key[2], array.dtype).reshape(array.shape)

    @cached_property
    def is_splat(self) -> bool:
        """Whether there are elements, and all have the same bits."""
        data = self._key[2]
        return bool(data) and data == data[: self.array.itemsize] * self.array.size

    def __hash__(self) -> int:
        return hash(self._key)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Literal) and self._key == other._key

    def __repr__(self) -> str:
        return f"Literal({self.array!r})"


_NODES: WeakValueDictionary[tuple[Any, ...], Node] = WeakValueDictionary()
_SERIALS = itertools.count()
_OPERANDS = attrgetter("operands")


class Node:
    """One operation on other nodes. Build nodes with `ops.make`, which checks their shapes."""

    __slots__ = ("__weakref__", "attrs", "op", "operands", "serial", "shape")
    op: str
    operands: tuple[Node, ...]
    attrs: Attrs
    shape: AnyShape
    serial: int
    """Order of creation: greater than the serial of every operand."""

    def __new__(cls, op: str, operands: tuple[Node, ...], attrs: Attrs, shape: AnyShape) -> Node:
        # Serials stand in for operands, so that the table keeps no node alive.
        key = (op, attrs, shape, *[operand.serial for operand in operands])
        node = _NODES.get(key)
        if node is None:
            node = _NODES[key] = object.__new__(cls)
            node.op, node.operands, node.attrs, node.shape = op, operands, attrs, shape
            node.serial = next(_SERIALS)
        return node

    @property
    def array(self) -> Shape:
        """The shape of a node that is known not to be a tuple."""
        shape: Any = self.shape  # no check, since every kernel and index rule comes through here
        return shape

    def on(self, operands: Iterable[Node]) -> Node:
        """The same op on other operands, which must have the same sizes and types."""
        operands = tuple(operands)
        return self if operands == self.operands else Node(self.op, operands, self.attrs, self.shape)

    def __repr__(self) -> str:
        return f"<{self.shape} {self.attrs.get('name', self.op)} #{self.serial}>"


class Computation(NamedTuple):
    """A function of its parameter nodes. It has no names, so equal bodies are equal."""

    parameters: tuple[Node, ...]
    root: Node
    effects: tuple[Node, ...] = ()
    """The nodes with side effects, in program order, whether or not the root uses them."""

    @property
    def roots(self) -> tuple[Node, ...]:
        """The nodes that reach all the others."""
        return (*self.parameters, *self.effects, self.root)

    def nodes(self) -> list[Node]:
        return topological(self.roots)

    def through(self, images: Mapping[Node, Node]) -> Computation:
        """On the same parameters, with the images of its result and its effects."""
        return Computation(self.parameters, images[self.root], tuple([images[effect] for effect in self.effects]))


class Instruction(NamedTuple):
    """A line of a module: what its author called a node, and where it came from."""

    name: str
    node: Node
    line: int = 0
    notes: tuple[tuple[str, str], ...] = ()
    """Attributes that cannot change values, such as `metadata`, as they were written."""


class Listing(NamedTuple):
    """A computation as it was written."""

    name: str
    computation: Computation
    instructions: Sequence[Instruction]


@dataclass(frozen=True, eq=False)
class Module:
    """A program. Its meaning is all in `entry`; the rest is for people."""

    entry: Computation
    name: str = "module"
    listings: tuple[Listing, ...] = ()
    path: str = ""
    source_frames: dict[int, str] = field(default_factory=dict[int, str])
    """`file:line` for each `stack_frame_id` that metadata may name."""


def topological(roots: Iterable[Node], known: Container[Node] = ()) -> list[Node]:
    """Everything that `roots` reach without passing a `known` node, operands first."""
    return post_order(roots, _OPERANDS, known)


def post_order(roots: Iterable[T], children: Callable[[T], Sequence[T]], known: Container[T] = ()) -> list[T]:
    """The vertices of any acyclic graph that `roots` reach without passing a `known` one, children first."""
    order: list[T] = []
    seen: set[T] = set()
    stack = [(root, False) for root in roots][::-1]
    while stack:
        node, expanded = stack.pop()
        if expanded:
            order.append(node)
        elif node not in seen and node not in known:
            seen.add(node)
            stack.append((node, True))
            stack.extend([(child, False) for child in reversed(children(node))])
    return order


def callees_in(attrs: Attrs) -> Iterator[Computation]:
    for value in attrs.values():
        if isinstance(value, Computation):
            yield value
        elif isinstance(value, tuple):
            yield from [entry for entry in value if isinstance(entry, Computation)]


def all_nodes(roots: Iterable[Node]) -> list[Node]:
    """What `roots` reach, in the computations that they call too."""
    found = dict.fromkeys(topological(roots))
    pending = list(found)
    while pending:
        for callee in callees_in(pending.pop().attrs):
            inner = topological(callee.roots, found)
            found.update(dict.fromkeys(inner))
            pending += inner
    return list(found)


def has_floats(nodes: Iterable[Node]) -> bool:
    return any(shape.dtype.is_inexact for node in nodes for shape in leaves(node.shape))
