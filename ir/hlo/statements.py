"""One instruction of HLO text, read apart from the computation that it stands in."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache

from ..errors import InputError
from ..graph import Attrs, Node
from ..ops.derived import LOWERINGS
from ..ops.registry import SHAPE_RULES, declare
from ..ops.sources import ELIDED
from ..shapes import AnyShape
from .attributes import CALLEES, NAMES_COMPUTATIONS, is_neutral, promised_in_notes, read_attributes
from .effects import has_own_effect
from .literals import read_constant
from .scanner import NAME, Attributes, Scanner, excerpt, integer, pattern, require_shallow
from .shapes import ARRAY_SHAPE, array_shape, read_shape
from .spellings import RESPELLED, respell

_OP = r"([a-z][a-z0-9_\-]*+)\s*+\("
_HEAD = pattern(rf"\s*+(ROOT\s++)?%?({NAME})\s*+=\s*+(?:({ARRAY_SHAPE})\s*+{_OP})?")
_CALL = pattern(_OP)
_STARTS_SHAPE = pattern(r"\(|[a-z]\w*+\s*+\[")
_PLAIN_OPERANDS = pattern(rf"\s*+(?:%?{NAME}\s*+(?:,\s*+(?!\))|(?=\))))*+\)")
_OPERAND_NAME = pattern(NAME)
_NUMBER = pattern(r"\d+")
_ELISION = pattern(r"\s*+(?:[a-z]\w*+\[[\d,]*+\]\s*+)?\{\s*+\.\.\.\s*+\}")
_CALLEE = pattern(rf"%?({NAME})")
STARTS_STATEMENT = r"(?:ROOT\s++)?%?[\w.\-]++\s*+="
_STARTS_BODY = pattern(rf"\{{\s*+{STARTS_STATEMENT}")
_INTERNAL_OPS = frozenset({"scalar", "apply", ELIDED, *LOWERINGS})


@dataclass(slots=True, eq=False)
class Statement:
    name: str
    is_root: bool
    op: str
    shape: AnyShape | None
    operands: tuple[str, ...]
    operand_shapes: tuple[tuple[int, AnyShape], ...]
    """The shapes that are written before some of the operands, by position."""
    attrs: Attrs
    callees: tuple[tuple[str, str | tuple[str, ...]], ...]
    """For each attribute that holds computations, their names. One that is written in place goes by its text."""
    notes: Attributes
    has_effect: bool
    node: Node | None
    """What it was last built into, if that depends on nothing but its operands."""


def read_statement(scanner: Scanner, into: list[Statement]) -> None:
    """Append the next instruction, after any that are nested in its operands."""
    head = scanner.take(_HEAD) or scanner.fail("an instruction, as in `name = f32[2] add(a, b)`")
    root, name, shape, op = head.groups()
    if op:
        shape = array_shape(shape)
    else:
        shape = _optional_shape(scanner)
        op = scanner.require(_CALL, "an op and its operands")[1]
    _read_operation(scanner, into, name, bool(root), op, shape, 0)


def _optional_shape(scanner: Scanner) -> AnyShape | None:
    scanner.peek()
    return read_shape(scanner) if _STARTS_SHAPE.match(scanner.text, scanner.position) else None


def _read_operation(
    scanner: Scanner, into: list[Statement], name: str, is_root: bool, op: str, shape: AnyShape | None, depth: int
) -> None:
    operands: tuple[str, ...] = ()
    stated: list[tuple[int, AnyShape]] = []
    source: Node | None = None
    if op in _INTERNAL_OPS:
        raise InputError(f"{op} is not an HLO op")
    if op in ("parameter", "constant"):
        source = _read_source(scanner, op, shape)
        op = source.op if source else ELIDED
    elif plain := scanner.take(_PLAIN_OPERANDS):
        operands = tuple(_OPERAND_NAME.findall(plain[0]))
    else:
        operands = _read_operands(scanner, into, name, stated, depth)
    written = scanner.attributes()
    if op in RESPELLED:
        op, written = respell(op, written)
    notes, calls, others = _sorted_by_role(op, written)
    if shape is None and op not in SHAPE_RULES:
        raise InputError(f"{op} needs a shape for its result")
    if source and others:
        raise InputError(f"a parameter or a constant has no attribute {others[0][0]}")
    attrs = source.attrs if source else read_attributes(op, others, shape)
    if promised := promised_in_notes(op, notes):
        attrs = Attrs(attrs | promised)
    callees = _callees(op, calls) if calls or op in CALLEES else ()
    effect = has_own_effect(op, attrs)
    into.append(Statement(name, is_root, op, shape, operands, tuple(stated), attrs, callees, notes, effect, source))


@lru_cache(maxsize=1 << 12)
def _sorted_by_role(op: str, written: Attributes) -> tuple[Attributes, Attributes, Attributes]:
    """The neutral attributes, those that name computations, and the others."""
    notes: list[tuple[str, str]] = []
    calls: list[tuple[str, str]] = []
    others: list[tuple[str, str]] = []
    for name, text in written:
        if is_neutral(op, name):
            notes.append((name, text))
        elif name in NAMES_COMPUTATIONS or text.startswith(("%", "{%")):
            calls.append((name, text))
        else:
            others.append((name, text))
    return tuple(notes), tuple(calls), tuple(others)


def _read_source(scanner: Scanner, op: str, shape: AnyShape | None) -> Node | None:
    """The node of a parameter or of a constant, unless its value is left out."""
    if shape is None:
        raise InputError(f"a {op} needs a shape")
    if op == "parameter":
        number = integer(scanner.require(_NUMBER, "a parameter number")[0])
        node = declare(op, (), Attrs(number=number, shape=shape), shape)
    else:
        node = None if scanner.take(_ELISION) else read_constant(scanner, shape)
    scanner.expect(")")
    return node


def _read_operands(
    scanner: Scanner, into: list[Statement], user: str, shapes: list[tuple[int, AnyShape]], depth: int
) -> tuple[str, ...]:
    names: list[str] = []
    while not scanner.accept(")"):
        if names and not scanner.accept(","):
            scanner.fail("',' or ')'")
        shape = _optional_shape(scanner)
        scanner.peek()
        if nested := scanner.take(_CALL):
            require_shallow(depth + 1, "operands")
            # No written name has a slash, so this one is free.
            names.append(f"{user}/{len(names)}")
            _read_operation(scanner, into, names[-1], False, nested[1], shape, depth + 1)
        else:
            names.append(scanner.name("an operand"))
            if shape is not None:
                shapes.append((len(names) - 1, shape))
    return tuple(names)


def _callees(op: str, calls: Attributes) -> tuple[tuple[str, str | tuple[str, ...]], ...]:
    found = {name: _callee_names(text) for name, text in calls}
    if op not in SHAPE_RULES:
        return tuple(found.items())
    expected = CALLEES.get(op, {})
    if mismatched := found.keys() ^ expected.keys():
        name = min(mismatched)
        raise InputError(f"{op} needs the attribute {name}" if name in expected else f"{op} has no attribute {name}")
    for name, callee in found.items():
        if isinstance(callee, tuple) != expected[name].is_list:
            raise InputError(f"{name} must be {'a list of names' if expected[name].is_list else 'one name'}")
    return tuple([(expected[name].attr, callee) for name, callee in found.items()])


def is_in_place(callee: str) -> bool:
    """Whether this is the text of a computation, rather than its name."""
    return _STARTS_BODY.match(callee) is not None


def _callee_names(text: str) -> str | tuple[str, ...]:
    scanner = Scanner(text)
    if is_in_place(text) or not scanner.accept("{"):
        return _callee_name(text)
    names: list[str] = []
    while not scanner.accept("}"):
        if names:
            scanner.expect(",")
        names.append(_callee_name(scanner.group() if scanner.peek() == "{" else scanner.name("a computation")))
    return tuple(names)


def _callee_name(text: str) -> str:
    if is_in_place(text):
        return text
    found = _CALLEE.fullmatch(text)
    if found is None:
        raise InputError(f"expected the name of a computation, found {excerpt(text)}")
    return found[1]
