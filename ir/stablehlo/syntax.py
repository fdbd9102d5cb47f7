"""MLIR's generic form, as MLIR itself prints it, taken apart into operations."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from ..errors import UnsupportedError

STRING = r'"(?:[^"\\\n]++|\\.)*+"'
# An op's location follows its type and a space. One that is an attribute's value follows `=`, `,` or a bracket.
_UNTIL_LOCATION = rf'((?:[^"l]++|{STRING}|(?!(?<=[^=,] )loc\()l)*+)(.*)'
_OPERATION = re.compile(rf" *(?:(%\w+)(?::\d+)? = )?({STRING})\(([^)]*)\){_UNTIL_LOCATION}")
_END_OF_REGIONS = re.compile(r" *\}\)" + _UNTIL_LOCATION)
_STRUCTURE = re.compile(rf"{STRING}|->|[<>]=|[][(){{}}<>,]| : | (?=\{{)")
_ENTRY = re.compile(rf"({STRING}|.*?)(?: = (.*))?")
_OWN_LINE = re.compile(r'loc\("-":(\d+)')
_SOURCE_LINE = re.compile(r'"([^"]*)":(\d+):\d')


@dataclass(slots=True)
class Region:
    arguments: list[tuple[str, str]] = field(default_factory=list[tuple[str, str]])
    """The name and type of each."""
    operations: list[Operation] = field(default_factory=list["Operation"])

    def captured(self) -> list[str]:
        """The values of enclosing regions that this one uses, in order of first use."""
        defined = {name for name, _ in self.arguments}
        used: dict[str, None] = {}
        for operation in self.operations:
            inner = [name for region in operation.regions for name in region.captured()]
            used.update((name, None) for name in (*operation.operands, *inner) if name not in defined)
            defined.update(operation.results)
        return list(used)


@dataclass(slots=True)
class Operation:
    name: str
    label: str
    """What the printer calls its results, such as `%3`."""
    operands: list[str]
    regions: list[Region]
    attributes: Mapping[str, str]
    """Each as it was printed."""
    result_types: tuple[str, ...] = ()
    line: int = 0
    """In the text that was given, where that is known."""
    location: str = ""

    @property
    def results(self) -> list[str]:
        count = len(self.result_types)
        return [self.label] if count == 1 else [f"{self.label}#{number}" for number in range(count)]

    def source(self) -> tuple[str, str] | None:
        """The innermost file and line that its location names, other than the text itself."""
        found = _SOURCE_LINE.search(self.location)
        return (found[1], found[2]) if found and found[1] != "-" else None


def split(text: str, separator: str = ",") -> list[str]:
    """The parts of `text` between separators that are outside all brackets and strings."""
    parts: list[str] = []
    depth = start = 0
    for found in _STRUCTURE.finditer(text):
        mark = found[0]
        if mark in ("(", "[", "{", "<"):
            depth += 1
        elif mark in (")", "]", "}", ">"):
            depth -= 1
        elif mark == separator and not depth:
            parts.append(text[start : found.start()].strip())
            start = found.end()
    last = text[start:].strip()
    return [*parts, last] if parts or last else []


def entries(text: str) -> dict[str, str]:
    """A list of `name = value`. A name that stands alone has an empty value."""
    return {found[1]: found[2] or "" for entry in split(text) if (found := _ENTRY.fullmatch(entry))}


def _describe(head: str, tail: str) -> tuple[Mapping[str, str], tuple[str, ...]]:
    """The attributes and result types in `<{properties}> {others} : (operands) -> results`."""
    parts = split(head + tail, " : ")
    signature = split(parts[-1], "->")
    if len(parts) != 2 or len(signature) != 2:
        raise UnsupportedError("an attribute or a type whose brackets do not pair off")
    attributes: dict[str, str] = {}
    for dictionary in split(parts[0], " "):
        given = _dictionary(dictionary)
        if repeated := given.keys() & attributes.keys():
            raise UnsupportedError(f"a property and an attribute that are both named {min(repeated)}")
        attributes.update(given)
    results = signature[1]
    return attributes, tuple(split(results[1:-1]) if results.startswith("(") else [results])


def _dictionary(text: str) -> dict[str, str]:
    """An op of an unknown dialect may have any attribute for its properties."""
    contents = text[1:-1] if text.startswith("<") else text
    return entries(contents[1:-1]) if contents.startswith("{") else {"<properties>": contents}


_describe_often = lru_cache(maxsize=4096)(_describe)
_LONGEST_CACHED = 1000
"""A longer text holds a constant, which would stay in memory and seldom recur."""


def _finish(operation: Operation, head: str, tail: str, location: str) -> None:
    describe = _describe_often if len(tail) <= _LONGEST_CACHED else _describe
    operation.attributes, operation.result_types = describe(head, tail)
    operation.location = location
    own = _OWN_LINE.match(location)
    operation.line = int(own[1]) if own else 0


def _arguments(line: str) -> list[tuple[str, str]]:
    declared = split(line[line.index("(") + 1 : line.rindex("):")]) if "(" in line else []
    pairs = [argument.partition(" loc(")[0].partition(": ") for argument in declared]
    return [(name, type_) for name, _, type_ in pairs]


def parse(generic: str) -> Operation:
    """The outermost operation, which is the module."""
    top = Operation("", "", [], [Region()], {})
    unfinished = [(top, "")]
    for line in generic.split("\n"):
        parent = unfinished[-1][0]
        if found := _OPERATION.match(line):
            label, name, operands, rest, location = found.groups("")
            operation = Operation(name[1:-1], label, operands.split(", ") if operands else [], [], {})
            parent.regions[-1].operations.append(operation)
            if rest.endswith(" ({"):
                operation.regions.append(Region())
                unfinished.append((operation, rest.removesuffix(" ({")))
            elif rest.startswith("[") or not location:
                raise UnsupportedError(f"{operation.name} with a successor, or an attribute of several lines")
            else:
                _finish(operation, "", rest, location)
        elif found := _END_OF_REGIONS.match(line):
            _finish(*unfinished.pop(), *found.groups())
        elif line.strip() == "}, {":
            parent.regions.append(Region())
        elif line.lstrip().startswith("^bb0"):
            parent.regions[-1].arguments = _arguments(line)
        elif line.strip():
            raise UnsupportedError(f"a region of several blocks in {parent.name}")
    return top.regions[0].operations[0]


def walk(outermost: Operation) -> Iterator[Operation]:
    stack = [outermost]
    while stack:
        operation = stack.pop()
        yield operation
        for region in operation.regions:
            stack.extend(region.operations)
