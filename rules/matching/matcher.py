"""Some rules, ready to be tried on any instruction."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

from ...ir.graph import Node
from ...ir.rebuilding import substituted
from ..language.rule import Rule
from ..loading import library_rule
from .cases import skeletons
from .instances import Target, other_side
from .outlines import Outliner, Side, could_start


class Match(NamedTuple):
    """One instance of a rule. `found` and `replacement` are its two sides, over stand-ins."""

    rule: Rule
    found: Node
    replacement: Node
    stand_ins: dict[Node, Node]
    """For each node of the graph that the rule takes as given, its stand-in."""
    covered: Sequence[Node]
    """The nodes of the graph that the rule's ops stand for."""

    @property
    def result(self) -> Node:
        """A node with the matched node's values. Its layout may differ."""
        return substituted([self.replacement], {stand_in: node for node, stand_in in self.stand_ins.items()})[0]


@cache
def sides(rule: Rule, backward: bool = False) -> list[Side]:
    return [Side(pattern, backward) for pattern in skeletons(rule)]


class Matcher:
    """`real` admits the rules that hold only over the reals; on integers those always apply.

    A rule is an equation, so with `backward` it is applied from right to left.
    """

    def __init__(self, rules: Sequence[Rule], real: bool = False, backward: bool = False) -> None:
        self._real = real
        self._targets = [
            Target(rule, side, template)
            for rule in rules
            for side in sides(rule, backward)
            for template in side.templates
        ]
        self._by_ops: dict[tuple[str, ...], list[Target]] = {}

    def matches(self, node: Node, **given: Any) -> Iterator[Match]:
        """The instances at this node, in the order of the rules.

        `given` chooses what a side leaves open: a group's rank or its sizes, a permutation, or the value of a `one_of`.
        """
        for target in self._candidates(node):
            rule, side, template = target
            case = side.pattern.case
            if not side.fits(template, node) or any(case.get(name, value) != value for name, value in given.items()):
                continue
            outliner = Outliner(side)
            for outline in outliner.outlines(template, node):
                if replacement := other_side(target, outline, tuple(given.items()), self._real):
                    yield Match(rule, outline, replacement, outliner.stand_ins, list(outliner.covered))

    def rewrite(self, node: Node, **given: Any) -> Node | None:
        """The result of the first instance at this node."""
        return next((match.result for match in self.matches(node, **given)), None)

    def _candidates(self, node: Node) -> list[Target]:
        ops = (node.op, *[operand.op for operand in node.operands])
        if ops not in self._by_ops:
            self._by_ops[ops] = [target for target in self._targets if could_start(target.template, ops[0], ops[1:])]
        return self._by_ops[ops]


@cache
def library_matcher(*names: str, backward: bool = False) -> Matcher:
    """A matcher for these library rules, which keeps floats exact."""
    return Matcher([library_rule(name) for name in names], backward=backward)
