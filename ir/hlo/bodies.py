"""From the statements of a computation to its graph."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from operator import attrgetter
from typing import Any

from ..errors import InputError
from ..graph import Attrs, Computation, Instruction, Node, callees_in
from ..ops.registry import declare, make
from ..ops.sources import ELIDED, elided_constant
from ..shapes import without_layout
from .shapes import require_small
from .spellings import COMPLETIONS, complete
from .statements import Statement, is_in_place

_SHAPE = attrgetter("shape")


class StatementError(InputError):
    """A fault in the statement that is `offset` lines below its computation's first line."""

    def __init__(self, message: str, offset: int) -> None:
        super().__init__(message)
        self.offset = offset


class Instructions(Sequence[Instruction]):
    """A listing's instructions, made on demand: of a dump's many listings, few are ever looked at."""

    def __init__(self, body: Body, first_line: int) -> None:
        self._columns = (body.statements, body.nodes, body.offsets)
        self._first_line = first_line

    def _instruction(self, statement: Statement, node: Node, offset: int) -> Instruction:
        return Instruction(statement.name, node, self._first_line + offset, statement.notes)

    def __len__(self) -> int:
        return len(self._columns[0])

    def __iter__(self) -> Iterator[Instruction]:
        return map(self._instruction, *self._columns)

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, slice):
            return tuple(self)[index]
        statements, nodes, offsets = self._columns
        return self._instruction(statements[index], nodes[index], offsets[index])


class Body:
    """The statements of a computation, and what they were last built into."""

    computation: Computation

    def __init__(self, statements: list[Statement], offsets: Sequence[int]) -> None:
        self.statements = statements
        self.offsets = offsets
        self.nodes: list[Node] = []
        self.callees: dict[str, Computation] = {}
        self._reusable = False
        self.written_in_place = [
            (callee, offset)
            for statement, offset in zip(statements, offsets, strict=True)
            for _, names in statement.callees
            for callee in ([names] if isinstance(names, str) else names)
            if is_in_place(callee)
        ]
        """The text of each computation that stands in an attribute, and the offset of its statement."""

    def build(self, computations: Mapping[str, Computation]) -> Computation:
        if not (self._reusable and all(computations.get(name) == old for name, old in self.callees.items())):
            self._reusable, self.nodes, self.callees = False, [], {}
            self._build(computations)
        return self.computation

    def _build(self, computations: Mapping[str, Computation]) -> None:
        scope: dict[str, Node] = {}
        effects: list[Node] = []
        look_up, keep = scope.__getitem__, self.nodes.append
        for statement in self.statements:
            node = statement.node
            try:
                if statement.name in scope:
                    raise InputError(f"the name {statement.name} is defined twice")
                operands = tuple(map(look_up, statement.operands))
                if node is None:
                    node = self._node(statement, operands, computations, effects)
                elif statement.operands and node.operands != operands:
                    if list(map(_SHAPE, operands)) == list(map(_SHAPE, node.operands)):
                        node = statement.node = Node(node.op, operands, node.attrs, node.shape)
                    else:
                        node = self._node(statement, operands, computations, effects)
            except KeyError as error:
                raise self._error(self._undefined(error.args[0])) from None
            except InputError as error:
                raise self._error(error.message) from None
            scope[statement.name] = node
            keep(node)
        self.computation = Computation(self._parameters(), self._root(), tuple(effects))
        self._reusable = ELIDED not in map(attrgetter("op"), self.statements)

    def _error(self, message: str, number: int | None = None) -> StatementError:
        return StatementError(message, self.offsets[len(self.nodes) if number is None else number])

    def _undefined(self, name: str) -> str:
        if any(statement.name == name for statement in self.statements):
            return f"{name} is used before it is defined; operands come first, so that there can be no cycle"
        return f"the operand {name} is not defined"

    def _callee(self, name: str, computations: Mapping[str, Computation]) -> Computation:
        if name not in computations:
            raise InputError(f"no computation {name} is defined before this line; calls cannot form a cycle")
        self.callees[name] = computations[name]
        return computations[name]

    def _node(
        self,
        statement: Statement,
        operands: tuple[Node, ...],
        computations: Mapping[str, Computation],
        effects: list[Node],
    ) -> Node:
        op, attrs, shape, has_effect = statement.op, statement.attrs, statement.shape, statement.has_effect
        if op == ELIDED and shape is not None:
            return elided_constant(shape)
        for position, stated in statement.operand_shapes:
            name, actual = statement.operands[position], operands[position].shape
            if actual != stated and without_layout(actual) != without_layout(stated):
                raise InputError(f"the operand {name} is of shape {actual}, not {stated}")
        if statement.callees:
            attrs = Attrs(attrs)
            for attr, names in statement.callees:
                if isinstance(names, str):
                    attrs[attr] = self._callee(names, computations)
                else:
                    attrs[attr] = tuple([self._callee(name, computations) for name in names])
            has_effect = has_effect or any(callee.effects for callee in callees_in(attrs))
        if op in COMPLETIONS:
            operands, attrs = complete(op, operands, attrs, shape)
        if has_effect:
            attrs = Attrs(attrs, effect=len(effects))
        if shape is None:
            node = make(op, *operands, **attrs)
            require_small(node.shape)
        else:
            node = declare(op, operands, attrs, shape)
        if has_effect:
            effects.append(node)
        if not (has_effect or statement.callees):
            statement.node = node
        return node

    def _parameters(self) -> tuple[Node, ...]:
        places = [number for number, statement in enumerate(self.statements) if statement.op == "parameter"]
        by_number: dict[int, Node] = {}
        for place in places:
            number = self.nodes[place].attrs["number"]
            if number in by_number:
                raise self._error(f"parameter {number} is defined twice", place)
            if number >= len(places):
                raise self._error(f"parameter numbers must run from 0 to {len(places) - 1}, found {number}", place)
            by_number[number] = self.nodes[place]
        return tuple([by_number[number] for number in range(len(places))])

    def _root(self) -> Node:
        places = [number for number, statement in enumerate(self.statements) if statement.is_root]
        if len(places) > 1:
            raise self._error("a computation can have only one ROOT", places[1])
        if not self.nodes:
            raise StatementError("a computation needs at least one instruction", 0)
        return self.nodes[places[0] if places else -1]
