"""One small change to a program, of the kind that a faulty pass makes."""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random
from typing import Any, NamedTuple

from ...ir.errors import ShapeError
from ...ir.graph import Attrs, Computation, Module, Node, callees_in
from ...ir.ops import constant, make
from ...ir.ops.elementwise import BINARY, DIRECTIONS, UNARY
from ...ir.ops.registry import PROMISES
from ...ir.rebuilding import images_of, remade
from ...ir.shapes import Layout, Shape, without_layout
from ..arrays import as_elements
from .operands import COMMON_TYPES

_ATTEMPTS = 40
_NOT_MUTATED = frozenset({"number", "shape", "name", "value", "kind", "extra", "effect", "dtype", *PROMISES["scatter"]})


class Mutant(NamedTuple):
    module: Module
    kind: str
    """What was changed, such as an `operand` or a `loop bound`."""


def mutate(module: Module, rng: Random) -> Mutant | None:
    """A well-formed module of the same signature that differs in one place. It may still mean the same."""
    for _ in range(_ATTEMPTS):
        kind = rng.choices(list(_MUTATIONS), [mutation.weight for mutation in _MUTATIONS.values()])[0]
        with contextlib.suppress(ShapeError):
            entry = _mutated(module.entry, kind, rng)
            if entry != module.entry and without_layout(entry.root.shape) == without_layout(module.entry.root.shape):
                return Mutant(replace(module, entry=entry), kind)
    return None


def _mutated(computation: Computation, kind: str, rng: Random) -> Computation:
    _, applies, change = _MUTATIONS[kind]
    nodes = computation.nodes()
    sites = [(node, False) for node in nodes if applies(node)]
    sites += [(node, True) for node in nodes if _calls(node, applies)]
    if not sites:
        return computation
    site, is_inside = rng.choice(sites)
    if is_inside:
        name = rng.choice([name for name, value in site.attrs.items() if _bodies(value)])
        bodies = list(_bodies(site.attrs[name]))
        which = rng.randrange(len(bodies))
        bodies[which] = _mutated(bodies[which], kind, rng)
        new = remade(site, site.operands, **{name: tuple(bodies) if name == "branches" else bodies[0]})
    else:
        new = change(site, nodes[: nodes.index(site)], rng)
    return computation.through(images_of(computation.roots, _refitted, {site: new}))


def _refitted(node: Node, operands: tuple[Node, ...]) -> Node:
    same_shapes = [x.shape for x in operands] == [x.shape for x in node.operands]
    return node.on(operands) if same_shapes else remade(node, operands)


def _bodies(value: Any) -> Sequence[Computation]:
    if isinstance(value, Computation):
        return [value]
    return [item for item in value if isinstance(item, Computation)] if type(value) is tuple else []


def _calls(node: Node, applies: Callable[[Node], bool]) -> bool:
    return any(applies(inner) or _calls(inner, applies) for body in callees_in(node.attrs) for inner in body.nodes())


def _operand(node: Node, earlier: Sequence[Node], rng: Random) -> Node:
    """Two operands are exchanged, or one is replaced, or the node is skipped."""
    operands = list(node.operands)
    slot, other = rng.randrange(len(operands)), rng.randrange(len(operands))
    if slot != other and rng.random() < 0.6:
        operands[slot], operands[other] = operands[other], operands[slot]
    elif operands[slot].shape == node.shape and rng.random() < 0.4:
        return operands[slot]
    else:
        operands[slot] = rng.choice([x for x in earlier if x.shape == operands[slot].shape])
    return remade(node, operands)


def _opcode(node: Node, earlier: Sequence[Node], rng: Random) -> Node:
    family = UNARY if node.op in UNARY else BINARY
    kinds = node.operands[0].array.dtype.kinds
    return remade(node, node.operands, rng.choice([op for op, accepted in family.items() if kinds <= accepted]))


def _mutable_attributes(node: Node) -> list[str]:
    return [
        name for name, value in node.attrs.items() if name not in _NOT_MUTATED and value != () and not _bodies(value)
    ]


def _attribute(node: Node, earlier: Sequence[Node], rng: Random) -> Node:
    name = rng.choice(_mutable_attributes(node))
    changes = {name: _nudged(node.attrs[name], rng)}
    # These come in twos, and moving one alone would change the shape.
    if name in ("start", "low"):
        partner, sign = ("limit", 1) if name == "start" else ("high", -1)
        moves = zip(node.attrs[partner], changes[name], node.attrs[name], strict=False)
        changes[partner] = tuple([end + sign * (new - old) for end, new, old in moves])
    return remade(node, node.operands, **changes)


def _nudged(value: Any, rng: Random) -> Any:
    if isinstance(value, bool):
        return not value
    if isinstance(value, int):
        return value + rng.choice((1, -1))
    if isinstance(value, str):
        return rng.choice(DIRECTIONS) if value in DIRECTIONS else value
    if not isinstance(value, tuple) or not value:
        return value
    items = list(value)
    first, second = rng.randrange(len(items)), rng.randrange(len(items))
    if first != second and type(value) is tuple:
        items[first], items[second] = items[second], items[first]
    else:
        items[first] = _nudged(items[first], rng)
    return tuple(items) if type(value) is tuple else type(value)(*items)


def _constant(node: Node, earlier: Sequence[Node], rng: Random) -> Node:
    array = node.attrs["value"].array.copy()
    position = rng.randrange(array.size)
    old = array.flat[position].item()
    array.flat[position] = as_elements([rng.choice((old + 1, old - 1, -old, 2 * old, 0, 1))], node.array.dtype)[0]
    changed = constant(array)
    return Node(changed.op, (), changed.attrs, node.shape)


def _layout(node: Node, earlier: Sequence[Node], rng: Random) -> Node:
    order = tuple(rng.sample(range(node.array.rank), node.array.rank))
    return Node(node.op, node.operands, node.attrs, node.array.with_layout(Layout(order)))


def _has_layout(node: Node) -> bool:
    return isinstance(node.shape, Shape) and node.shape.rank > 1 and node.op != "parameter"


def _loop_bound(node: Node, earlier: Sequence[Node], rng: Random) -> Node:
    condition = _mutated(node.attrs["condition"], rng.choice(("constant", "constant", "attribute")), rng)
    return remade(node, node.operands, condition=condition)


def _promise(node: Node, earlier: Sequence[Node], rng: Random) -> Node:
    """One is made, or one is dropped."""
    name = rng.choice([name for name in PROMISES[node.op] if name != "known_init_step"])  # it takes three numbers
    attrs = {**node.attrs, name: True}
    if name in node.attrs:
        del attrs[name]
    return Node(node.op, node.operands, Attrs(attrs), node.shape)


def _type(node: Node, earlier: Sequence[Node], rng: Random) -> Node:
    """A conversion goes by way of another type, as when a pass merges two wrongly."""
    between = make("convert", node.operands[0], dtype=rng.choice(COMMON_TYPES))
    return remade(node, [between])


class _Mutation(NamedTuple):
    weight: int
    applies: Callable[[Node], bool]
    change: Callable[[Node, Sequence[Node], Random], Node]
    """From a node and those that come before it, to what takes its place."""


_MUTATIONS = {
    "operand": _Mutation(4, lambda node: bool(node.operands), _operand),
    "opcode": _Mutation(3, lambda node: node.op in UNARY or node.op in BINARY, _opcode),
    "attribute": _Mutation(6, lambda node: bool(_mutable_attributes(node)), _attribute),
    "constant": _Mutation(3, lambda node: node.op == "constant" and 0 not in node.array.dims, _constant),
    "layout": _Mutation(2, _has_layout, _layout),
    "loop bound": _Mutation(1, lambda node: node.op == "while", _loop_bound),
    "promise": _Mutation(1, lambda node: node.op in ("gather", "scatter"), _promise),
    "type": _Mutation(1, lambda node: node.op == "convert", _type),
}
