"""The forms that an attribute's value takes in text, each with its reader and its printer."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from ..errors import InputError
from ..ops.contractions import ConvolutionDims
from ..ops.reductions import Window
from .scanner import excerpt, integer, items, pattern
from .shapes import print_number, print_numbers

Values = Mapping[str, Any]


class Field(NamedTuple):
    """One attribute in text, and the attributes of a node that it stands for."""

    read: Callable[[str], Values]
    write: Callable[[Values], str]
    default: str | None = None
    """The text that is meant when the attribute is left out. Without one, it is required."""


class Callee(NamedTuple):
    """An attribute in text that gives computations, and the attribute of a node that holds them."""

    attr: str
    is_list: bool = False


def _single(attr: str, read: Callable[[str], Any], write: Callable[[Any], str], default: str | None) -> Field:
    return Field(lambda text: {attr: read(text)}, lambda attrs: write(attrs[attr]), default)


def braced(text: str) -> str:
    if not (text.startswith("{") and text.endswith("}")):
        raise InputError(f"expected a value in braces, found {excerpt(text)}")
    return text[1:-1]


def _integers(text: str) -> tuple[int, ...]:
    return tuple(map(integer, items(braced(text))))


def _one_integer(text: str) -> int:
    return integer(braced(text))


def _truth(text: str) -> bool:
    if text.lower() not in ("true", "false"):
        raise InputError(f"expected true or false, found {excerpt(text)}")
    return text.lower() == "true"


def _print_truth(value: object) -> str:
    return "true" if value else "false"


def number(attr: str, default: str | None = None) -> Field:
    return _single(attr, integer, print_number, default)


def numbers(attr: str, default: str | None = None) -> Field:
    return _single(attr, _integers, lambda values: f"{{{print_numbers(values)}}}", default)


def axis(attr: str) -> Field:
    return _single(attr, _one_integer, lambda value: f"{{{print_number(value)}}}", None)


def flag(attr: str, default: str) -> Field:
    return _single(attr, _truth, _print_truth, default)


def promise(attr: str) -> Field:
    """A flag that a node has only when it is true."""

    def read(text: str) -> Values:
        return {attr: True} if _truth(text) else {}

    return Field(read, lambda attrs: _print_truth(attrs.get(attr)), "false")


def word(attr: str, *choices: str) -> Field:
    def read(text: str) -> str:
        if text not in choices:
            raise InputError(f"expected one of {', '.join(choices)}, found {excerpt(text)}")
        return text

    return _single(attr, read, str, None)


def _columns(rows: list[str], separator: str, names: tuple[str, ...], last: int | None = None) -> Values:
    """Integers that are written axis by axis, as a tuple for each name. `last` fills a row that is one short."""
    table = [[integer(entry) for entry in row.split(separator)] for row in rows]
    for text, row in zip(rows, table, strict=True):
        if last is not None and len(row) == len(names) - 1:
            row.append(last)
        if len(row) != len(names):
            raise InputError(f"expected {separator.join(names)}, found {excerpt(text)}")
    return {name: tuple([row[n] for row in table]) for n, name in enumerate(names)}


def _rows(columns: list[Any], separator: str, last: int | None = None) -> list[str]:
    rows = zip(*columns, strict=True)
    return [separator.join(map(print_number, row[:-1] if row[-1] == last else row)) for row in rows]


_RANGE = ("start", "limit", "stride")
_PADDING = ("low", "high", "interior")


def _read_ranges(text: str) -> Values:
    ranges = items(braced(text))
    if not all(entry.startswith("[") and entry.endswith("]") for entry in ranges):
        raise InputError(f"expected ranges such as [0:4], found {excerpt(text)}")
    return _columns([entry[1:-1] for entry in ranges], ":", _RANGE, 1)


def _write_ranges(attrs: Values) -> str:
    return "{" + ", ".join(f"[{row}]" for row in _rows([attrs[name] for name in _RANGE], ":", 1)) + "}"


RANGES = Field(_read_ranges, _write_ranges)
PADDING = Field(
    lambda text: _columns(text.split("x") if text else [], "_", _PADDING, 0),
    lambda attrs: "x".join(_rows([attrs[name] for name in _PADDING], "_", 0)),
    "",
)

_WINDOW_DEFAULTS = {"size": "", "stride": "1", "pad": "0_0", "lhs_dilate": "1", "rhs_dilate": "1", "rhs_reversal": "0"}


def _read_window(text: str) -> Values:
    given: dict[str, list[str]] = {}
    for part in braced(text).split():
        name, _, value = part.partition("=")
        if name not in _WINDOW_DEFAULTS or name in given:
            raise InputError(f"{excerpt(name)} is not a part of a window, or is given twice")
        given[name] = value.split("x")
    rank = len(given.get("size", ()))
    if any(len(entries) != rank for entries in given.values()):
        raise InputError("each part of a window needs as many entries as its size has")
    parts = {name: given.get(name, [default] * rank) for name, default in _WINDOW_DEFAULTS.items()}
    low, high = _columns(parts.pop("pad"), "_", ("low", "high")).values()
    size, stride, base, spacing, reversal = (tuple(map(integer, entries)) for entries in parts.values())
    return {"window": Window(size, stride, low, high, base, spacing), "reversal": tuple(map(bool, reversal))}


def _read_plain_window(text: str) -> Values:
    values = _read_window(text)
    if any(values["reversal"]):
        raise InputError("only a convolution's window can be reversed")
    return {"window": values["window"]}


def _write_window(attrs: Values) -> str:
    size, stride, low, high, base, spacing = attrs["window"]
    reversal = [int(flipped) for flipped in attrs.get("reversal", ())]
    columns = ([size], [stride], [low, high], [base], [spacing], [reversal])
    parts = zip(_WINDOW_DEFAULTS.items(), [_rows(column, "_") for column in columns], strict=True)
    return "{" + " ".join(f"{name}={'x'.join(rows)}" for (name, default), rows in parts if set(rows) - {default}) + "}"


WINDOW = Field(_read_plain_window, _write_window, "{}")
REVERSIBLE_WINDOW = Field(_read_window, _write_window, "{}")

_LABELS = pattern(r"([bf\d]+)_([io\d]+)->([bf\d]+)")
_LETTERS = ("bf", "oi", "bf")


def _axis_names(letters: str, rank: int) -> str:
    return letters + "0123456789"[: rank - 2]


def _read_labels(text: str) -> Values:
    found = _LABELS.fullmatch(text)
    if found is None:
        raise InputError(f"expected labels such as b01f_01io->b01f, found {excerpt(text)}")
    orders: list[tuple[int, ...]] = []
    for labels, letters in zip(found.groups(), _LETTERS, strict=True):
        names = _axis_names(letters, len(labels))
        if sorted(labels) != sorted(names):
            raise InputError(f"{excerpt(labels)} must hold each of {names} once")
        orders.append(tuple(map(labels.index, names)))
    return {"labels": ConvolutionDims(*orders)}


def _write_labels(attrs: Values) -> str:
    def spell(order: tuple[int, ...], letters: str) -> str:
        return "".join(name for _, name in sorted(zip(order, _axis_names(letters, len(order)), strict=True)))

    return "{}_{}->{}".format(*map(spell, attrs["labels"], _LETTERS))


LABELS = Field(_read_labels, _write_labels)
