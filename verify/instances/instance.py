"""One instance of a rule: two concrete modules over the same parameters."""

from __future__ import annotations

import math
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count
from random import Random
from typing import Any

import numpy as np

from ...ir.errors import ShapeError
from ...ir.executor.table import Array
from ...ir.graph import Computation, Literal, Module, Node, topological
from ...ir.ops import make
from ...ir.shapes import Shape, leaves
from ...ir.symbolic.term import Term, group_of
from ...ir.symbolic.values import dtype_of, read
from ...rules.binding import Binding
from ...rules.language.ints import Int, Ints, Offsets
from ...rules.language.tensors import Tensor
from ...rules.pattern import Pattern
from ..arrays import Inputs, random_array
from ..settings import Budget
from .data import DataConditions
from .frames import Frame
from .sizes import Sizes

_MOST_MISSES = 4


@dataclass(frozen=True, eq=False)
class Instance:
    """The parameters are the rule's tensors, in order, and then its run-time offsets, one for each axis."""

    frame: Frame
    sizes: Sizes
    """A value for each of the frame's numbers. Those of offsets are only an example."""
    constants: Mapping[str, Array] = field(default_factory=dict[str, Array])
    """The tensors and offsets, by name, that are constants and not parameters."""

    @property
    def pattern(self) -> Pattern:
        return self.frame.pattern

    @cached_property
    def _offsets(self) -> dict[str, Term]:
        return {v.data: v for offset in self.frame.symbols.offsets for v in self.frame.numbers[offset]}

    @cached_property
    def binding(self) -> Binding:
        offsets = {variable: read(self._operands[name], ()) for name, variable in self._offsets.items()}
        binding = self.frame.binding_with({**self.sizes, **offsets})
        binding.tensors.update({node: self._operands[name] for name, node in self.pattern.tensors.items()})
        return binding

    @cached_property
    def _operands(self) -> dict[str, Node]:
        binding = self.frame.binding_with(self.sizes)
        shapes = {name: binding.attribute(node.shape) for name, node in self.pattern.tensors.items()}
        shapes |= {name: Shape(dtype_of(variable)) for name, variable in self._offsets.items()}
        numbers = count()
        return {
            name: make("constant", value=Literal(self.constants[name]), layout=shape.layout)
            if name in self.constants
            else make("parameter", number=next(numbers), shape=shape, name=name)
            for name, shape in shapes.items()
        }

    @cached_property
    def parameters(self) -> tuple[Node, ...]:
        return tuple([node for node in self._operands.values() if node.op == "parameter"])

    @property
    def names(self) -> tuple[str, ...]:
        """Of the parameters."""
        return tuple([node.attrs["name"] for node in self.parameters])

    def with_constants(self, names: Collection[str], inputs: Inputs) -> Instance:
        """These parameters as constants, with their values in `inputs`."""
        fixed = {name: array for name, array in zip(self.names, inputs, strict=True) if name in names}
        return Instance(self.frame, self.sizes, {**self.constants, **fixed}) if fixed else self

    def with_known(self, rng: Random, given: Mapping[str, Array] | None = None) -> Instance | None:
        """With a constant for each tensor that an attribute is computed from: as `given`, or else at random."""
        if not (known := self.frame.symbols.known):
            return self
        drawn = zip(self.names, self.small_inputs(rng), strict=True)
        arrays = [np.resize((given or {}).get(name, x), x.shape).astype(x.dtype) for name, x in drawn]
        inputs = self.repaired(arrays, rng)
        return None if inputs is None else self.with_constants(known, inputs)

    @cached_property
    def before(self) -> Module:
        return Module(Computation(self.parameters, self.binding.graph(self.frame.left_side)), "before")

    @cached_property
    def right_side(self) -> Node | ShapeError:
        try:
            rhs = self.pattern.rhs
            return rhs if isinstance(rhs, ShapeError) else self.binding.graph(rhs)
        except ShapeError as error:
            return error

    @cached_property
    def after(self) -> Module | None:
        """None when the right side is ill-formed, which only a wrong rule's is."""
        root = self.right_side
        return None if isinstance(root, ShapeError) else Module(Computation(self.parameters, root), "after")

    @cached_property
    def most_elements(self) -> int:
        roots = [*self.parameters, self.before.entry.root, *([self.after.entry.root] if self.after else [])]
        shapes = [shape for node in topological(roots) for shape in leaves(node.shape)]
        return max(math.prod(max(size, 1) for size in shape.dims) for shape in shapes)

    @property
    def is_empty(self) -> bool:
        return all(0 in shape.dims for shape in leaves(self.before.entry.root.shape))

    @cached_property
    def conditions(self) -> DataConditions:
        return DataConditions([self.binding.term(condition) for condition in self.frame.symbols.on_data])

    def admitted_inputs(self, budget: Budget | None = None) -> list[Array] | None:
        """Plain inputs on which the conditions on data hold. The solver is asked only if given a budget."""
        return self.conditions.example(self._ones(), budget)

    def small_inputs(self, rng: Random) -> list[Array]:
        """Small whole numbers at random, with no regard to the conditions on data."""
        return [random_array(rng, node.array, special=0) for node in self.parameters]

    def _ones(self) -> list[Array]:
        """But for the offsets, which take their example values."""
        numbers = [self.sizes[self._offsets[name]] if name in self._offsets else 1 for name in self.names]
        return [np.full(x.array.dims, n, x.array.dtype.numpy) for x, n in zip(self.parameters, numbers, strict=True)]

    def repaired(self, inputs: Inputs, rng: Random, finite: bool = False) -> list[Array] | None:
        """These inputs, changed where the conditions on data need it."""
        return self.conditions.repaired(inputs, rng, finite) if self.frame.symbols.on_data else list(inputs)

    def draw_inputs(self, rng: Random, finite: bool = False) -> Iterator[list[Array]]:
        """Inputs on which the conditions on data hold: plain ones first, then special values and stray indices.

        There is no end to them, unless the instance has no elements or the conditions are hard to meet.
        """
        from ..refuter.inputs import Trials  # a proof does not pay for loading the refuter
        from ..refuter.pair import Pair

        trials = Trials(Pair(self.before, self.after or self.before), finite, seed=rng.getrandbits(32))
        misses = 0
        for trial in trials:
            if (inputs := self.repaired(trial, rng, finite)) is not None:
                yield inputs
            elif (misses := misses + 1) == _MOST_MISSES:
                if (plain := self.admitted_inputs()) is not None:
                    yield plain
                return

    def description(self) -> dict[str, str]:
        """The types, sizes and attributes, in the author's names."""
        described: dict[str, str] = {}
        for name, value in self.pattern.arguments.items():
            if isinstance(value, Tensor):
                described[name] = _shape_text(self._operands[name].array)
                described[name] += f" {self.constants[name].tolist()}" if name in self.constants else ""
            elif not isinstance(value, Ints):
                described[name] = str(value)
            elif not isinstance(value, Offsets):
                is_single = isinstance(value, Int) or (len(value.terms) == 1 and group_of(value.terms[0]) is None)
                entries = self.binding.entries(value.terms)
                described[name] = str(entries[0] if is_single else list(entries))
        for number in self.frame.symbols.numbers:
            if self.pattern.arguments.keys().isdisjoint([number.data, number.data.rpartition(".")[0]]):
                value: Any = self.binding.term(number)
                described[number.data] = str(list(value) if isinstance(value, tuple) else value)
        return described


def _shape_text(shape: Shape) -> str:
    return f"{shape} laid out as {list(shape.major_to_minor)}" if shape.layout else str(shape)
