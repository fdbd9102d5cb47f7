"""The library's shrinking rules, to a fixed point."""

from __future__ import annotations

from collections import Counter
from collections.abc import Container, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from ...ir.graph import Computation, Module, Node, topological
from ...ir.ops.elementwise import ELEMENTWISE
from ..language.rule import Rule
from ..loading import library
from ..matching import Match, Matcher
from ..matching.matcher import sides
from ..matching.outlines import could_be_root, name_of, root_key
from .base import Pass
from .shrinking_rules import BY_ROOT
from .sweep import Stage, Sweep, count_uses, rewrite_module


class _Tree(NamedTuple):
    """The size of a graph once its sharing is undone."""

    instructions: int
    inputs: Counter[Node]

    def is_smaller_than(self, other: _Tree) -> bool:
        """Then the tree of any graph gets smaller too, whatever the inputs stand for, and so the pass ends."""
        return self.instructions < other.instructions and self.inputs <= other.inputs


def _is_free(node: Node) -> bool:
    """Inputs and literals count for nothing, however they are spelled."""
    if node.op == "broadcast" and not node.operands[0].array.dims:
        return node.operands[0].op in ("constant", "scalar") or not node.array.dims
    return node.op in ("parameter", "constant", "scalar")


def _tree(root: Node, constants: Container[str] = ()) -> _Tree:
    """Arithmetic on literals and on the parameters named in `constants` is not counted, since it is done at once."""
    trees: dict[Node, _Tree] = {}
    for node in topological([root]):
        instructions = sum(trees[operand].instructions for operand in node.operands)
        inputs = sum([trees[operand].inputs for operand in node.operands], Counter[Node]())
        if node.op == "parameter" and name_of(node) not in constants:
            inputs[node] = 1
        is_folded = node.op in ELEMENTWISE and not instructions and not inputs
        trees[node] = _Tree(instructions + (not _is_free(node) and not is_folded), inputs)
    return trees[root]


@lru_cache(maxsize=1 << 14)
def _instructions_added(found: Node, replacement: Node) -> int | None:
    """None unless this instance shrinks."""
    if not _tree(replacement).is_smaller_than(_tree(found)):
        return None
    return sum(not _is_free(node) for node in topological([replacement], set(topological([found]))))


def may_shrink(rule: Rule) -> bool:
    return any(_tree(s.other, s.constants).is_smaller_than(_tree(s.root, s.constants)) for s in sides(rule))


def shrinking_rules_by_root() -> dict[str, list[str]]:
    """This builds every rule's patterns, which takes most of a second. So the pass reads it from a generated file."""
    by_root: dict[str, dict[str, None]] = {}
    for rule in filter(may_shrink, library()):
        for template in (template for side in sides(rule) for template in side.templates):
            by_root.setdefault(root_key(template), {})[rule.name] = None
    return {root: list(by_root[root]) for root in sorted(by_root)}


@cache
def _matcher(op: str, real: bool) -> Matcher:
    """For the shrinking rules that can match an instruction with this op."""
    names = {name for root, rules in BY_ROOT.items() if could_be_root(root, op) for name in rules}
    return Matcher([rule for rule in library() if rule.name in names], real)


class Simplify(Pass):
    name = "simplify"

    def stages(self, module: Module, real: bool) -> Iterator[Stage]:
        seen: set[Computation] = set()
        # Within a sweep, nodes that have died still count as users. The next sweep sees that they have.
        while module.entry not in seen:
            seen.add(module.entry)
            yield (stage := rewrite_module(module, lambda computation: _Shrinking(computation, real)))
            module = stage.module


class _Shrinking(Sweep):
    def __init__(self, computation: Computation, real: bool) -> None:
        super().__init__()
        self._real, self._uses = real, count_uses(computation)

    def finish(self, node: Node, result: Node) -> None:
        super().finish(node, result)
        if result is not node:
            self._uses[result] += self._uses[node]

    def step(self, node: Node) -> Node | None:
        if "extra" in node.attrs and not self._real:  # how it rounds is the backend's affair
            return None
        matches = _matcher(node.op, self._real).matches(node)
        return next((match.result for match in matches if self._shrinks(match, node)), None)

    def _shrinks(self, match: Match, root: Node) -> bool:
        """A matched node that others use stays, and then the rule must not leave more than it found."""
        added = _instructions_added(match.found, match.replacement)
        return added is not None and added <= max(self._freed(root, set(match.covered)), 1)

    def _freed(self, node: Node, covered: set[Node]) -> int:
        """How many of the matched instructions nothing would use any more."""
        dying = [x for x in set(node.operands) if x in covered and self._uses[x] <= 1]
        return (not _is_free(node)) + sum(self._freed(x, covered) for x in dying)
