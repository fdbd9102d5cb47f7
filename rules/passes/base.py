"""What a pass is, and the pass that applies one rule."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Container, Iterator

from ...ir.graph import Module, Node
from ..language.rule import Rule
from ..matching import Matcher
from .sweep import Stage, Sweep, rewrite_module


class Pass(ABC):
    """Nothing here checks a pass's output; `verify.rewriting.apply` does."""

    name: str

    @abstractmethod
    def stages(self, module: Module, real: bool) -> Iterator[Stage]:
        """The output, after any modules on the way that make it easier to check. `real` allows fast-math rules."""

    def __call__(self, module: Module, real: bool = False) -> Module:
        return [module, *(stage.module for stage in self.stages(module, real))][-1]


class RuleSweep(Sweep):
    """Applies the first rule that matches."""

    def __init__(self, matcher: Matcher, frozen: Container[Node] = (), again: bool = True) -> None:
        super().__init__(frozen)
        self._matcher, self.again = matcher, again

    def step(self, node: Node) -> Node | None:
        return self._matcher.rewrite(node)


class ApplyRule(Pass):
    """A rule, once at each instruction. So it ends even if the rule's right side matches its left."""

    def __init__(self, rule: Rule) -> None:
        self.rule, self.name = rule, rule.name

    def stages(self, module: Module, real: bool) -> Iterator[Stage]:
        matcher = Matcher([self.rule], real)
        yield rewrite_module(module, lambda _: RuleSweep(matcher, again=False))
