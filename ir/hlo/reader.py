"""The HLO text reader: a module's header, its computations, and what the files of a dump share."""

from __future__ import annotations

from typing import NamedTuple

from ..errors import InputError, UnsupportedError
from ..graph import Computation, Listing, Module
from ..ops.sources import ELIDED
from ..shapes import AnyShape, without_layout
from .bodies import Body, Instructions, StatementError
from .frames import TABLES, read_frames
from .scanner import Scanner, blank_comments, pattern, require_shallow
from .shapes import read_shape
from .statements import STARTS_STATEMENT, Statement, read_statement

_MODULE = pattern(r"HloModule\b")
_MODULE_NAME = pattern(r"[^\s,]+")
_ENTRY = pattern(r"ENTRY\b(?![.\-])")
_BARE_INSTRUCTION = pattern(STARTS_STATEMENT)


class _Definition(NamedTuple):
    """A computation's text, read but not yet tied to the computations that it calls."""

    name: str
    is_entry: bool
    result: AnyShape | None
    body: Body


class HloReader:
    """Reads many modules, parsing each distinct line and each distinct computation only once."""

    def __init__(self) -> None:
        self.statements: dict[str, Statement] = {}
        self.definitions: dict[str, _Definition] = {}
        self.frames: dict[str, dict[int, str]] = {}
        self.headers: dict[str, str] = {}

    def parse(self, text: str, path: str = "<text>") -> Module:
        text = text.removeprefix("\ufeff")
        try:
            return _File(self, text, path, by_line=True).read()
        except _IrregularError:
            return _File(self, blank_comments(text), path, by_line=False).read()


def parse_hlo(text: str, path: str = "<text>") -> Module:
    """Raises `InputError` for an ill-formed module, and `UnsupportedError` for a type that is not modelled."""
    return HloReader().parse(text, path)


class _IrregularError(Exception):
    """The text is not laid out as XLA prints it, one instruction to a line."""


class _File:
    """One pass over one text. With `by_line`, it gives up on anything that it cannot take line by line."""

    def __init__(self, memory: HloReader, text: str, path: str, by_line: bool) -> None:
        self.memory = memory
        self.scanner = Scanner(text)
        self.path = path
        self.by_line = by_line
        self.listings: list[Listing] = []
        self.computations: dict[str, Computation] = {}
        self.depths: dict[str, int] = {}
        self.entry: Computation | None = None
        self.counted = (0, 1)

    def line(self) -> int:
        """The line of the cursor. Counting resumes where it last stopped."""
        (start, line), position = self.counted, self.scanner.position
        if position < start:
            start, line = 0, 1
        self.counted = (position, line + self.scanner.text.count("\n", start, position))
        return self.counted[1]

    def read(self) -> Module:
        try:
            return self._module()
        except (InputError, UnsupportedError) as error:
            if error.place:
                raise
            if self.by_line:
                raise _IrregularError from None
            self.scanner.position = min(self.scanner.position, len(self.scanner.text.rstrip()))
            raise type(error)(error.message, f"{self.path}:{self.line()}") from None

    def _module(self) -> Module:
        scanner = self.scanner
        if "\0" in scanner.text:
            scanner.position = scanner.text.index("\0")
            raise InputError("this is binary data; give HLO in text form")
        name, frames = self._header(), self._frames()
        if not scanner.peek():
            raise InputError("there is no computation in this text")
        if _BARE_INSTRUCTION.match(scanner.text, scanner.position):
            line = self.line()
            self._define(_Definition("main", True, None, self._body(line, closer="")), line)
        while scanner.peek():
            line = self.line()
            self._define(self._remembered_definition(line) if self.by_line else self._definition(line), line)
            scanner.attributes()  # such as execution_thread, which says only where it runs
        # XLA prints ENTRY last, so a text that announces an entry and has none has lost its end.
        if self.entry is None and "entry_computation_layout=" in scanner.text:
            raise InputError("there is no ENTRY computation; is the file cut short?")
        return Module(self.entry or self.listings[-1].computation, name, tuple(self.listings), self.path, frames)

    def _header(self) -> str:
        scanner = self.scanner
        scanner.peek()
        start = scanner.position
        if not scanner.take(_MODULE):
            return "module"
        line = scanner.text[start : scanner.text.find("\n", start) + 1]
        if self.by_line and line in self.memory.headers:
            scanner.position = start + len(line)
            return self.memory.headers[line]
        name = scanner.require(_MODULE_NAME, "the module's name")[0].removesuffix(":")
        scanner.attributes()
        if scanner.position == start + len(line) - 1:
            self.memory.headers[line] = name
        return name

    def _frames(self) -> dict[int, str]:
        self.scanner.peek()
        tables = self.scanner.take(TABLES)
        if tables and tables[0] not in self.memory.frames:
            self.memory.frames[tables[0]] = read_frames(tables[0])
        return self.memory.frames[tables[0]] if tables else {}

    def _signature(self) -> tuple[str, bool, AnyShape | None]:
        scanner = self.scanner
        is_entry = bool(scanner.take(_ENTRY))
        name = scanner.name("the name of a computation")
        result = None
        if scanner.peek() == "(":
            scanner.group()  # the parameter instructions say the same
            scanner.expect("->")
            result = read_shape(scanner)
        scanner.expect("{")
        return name, is_entry, result

    def _definition(self, line: int) -> _Definition:
        return _Definition(*self._signature(), self._body(line, closer="}"))

    def _body(self, first_line: int, closer: str) -> Body:
        if self.by_line:
            raise _IrregularError
        statements: list[Statement] = []
        offsets: list[int] = []
        while self.scanner.peek() != closer:
            offset = self.line() - first_line
            read_statement(self.scanner, statements)
            offsets += [offset] * (len(statements) - len(offsets))
        self.scanner.expect(closer)
        return Body(statements, offsets)

    def _remembered_definition(self, line: int) -> _Definition:
        scanner = self.scanner
        end = scanner.text.find("\n}", scanner.position)
        if end < 0:
            raise _IrregularError
        text = scanner.text[scanner.position : end]
        definition = self.memory.definitions.get(text)
        if definition is None:
            signature = self._signature()
            rest, *lines = scanner.text[scanner.position : end].split("\n")
            if rest.strip() or scanner.position > end:
                raise _IrregularError
            known, first = self.memory.statements.get, self.line() - line + 1
            statements = [known(line) or self._statement(line) for line in lines]
            definition = _Definition(*signature, Body(statements, range(first, first + len(lines))))
            self.memory.definitions[text] = definition
        scanner.position = end + 2
        return definition

    def _statement(self, line: str) -> Statement:
        scanner = Scanner(blank_comments(line))
        statements: list[Statement] = []
        read_statement(scanner, statements)
        if len(statements) > 1 or (scanner.position < len(line) and scanner.peek()):
            raise _IrregularError
        self.memory.statements[line] = statements[0]
        return statements[0]

    def _define(self, definition: _Definition, line: int) -> None:
        name, is_entry, result, body = definition
        try:
            if name in self.computations:
                raise InputError(f"the computation {name} is defined twice")
            if is_entry and self.entry:
                raise InputError("a module can have only one ENTRY")
            computation = self._build(name, body)
            actual = computation.root.shape
            if result is not None and result != actual and without_layout(result) != without_layout(actual):
                raise InputError(f"{name} is declared to give {result}, but its root is of shape {actual}")
        except InputError as error:
            offset = error.offset if isinstance(error, StatementError) else 0
            raise InputError(error.message, f"{self.path}:{line + offset}") from None
        self.listings.append(Listing(name, computation, Instructions(body, line)))
        if is_entry:
            self.entry = computation

    def _build(self, name: str, body: Body) -> Computation:
        """Enter the body's computation under `name`, after those that are written in place in it."""
        for text, offset in body.written_in_place:
            try:
                self._build(text, _body_in_place(text))
            except InputError as error:
                raise StatementError(error.message, offset) from None
        computation = self.computations[name] = body.build(self.computations)
        self.depths[name] = 1 + max(map(self.depths.__getitem__, body.callees), default=-1)
        require_shallow(self.depths[name], "calls")
        return computation


def _body_in_place(text: str) -> Body:
    scanner = Scanner(text, position=1)
    statements: list[Statement] = []
    while scanner.peek() != "}":
        read_statement(scanner, statements)
    if any(statement.op == ELIDED for statement in statements):
        # Equal texts are one computation, but such constants must equal no other.
        raise InputError("a computation that leaves out a constant needs a name")
    return Body(statements, [0] * len(statements))
