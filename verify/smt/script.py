"""SMT-LIB text. Names follow the order of first use, so equal questions give equal text."""

from __future__ import annotations

import re
from collections.abc import Hashable, Sequence
from fractions import Fraction

HEADER = "(set-logic ALL)"
_UNSAFE = re.compile(r"[^A-Za-z0-9_]+")
_LONGEST_HINT = 32


class Script:
    """The declarations and assertions of one query."""

    def __init__(self) -> None:
        self.is_exact = True
        """Whether no op was left uninterpreted, so that a model of the text is one of the query."""
        self.is_linear = True
        self.has_circuits = False
        """Whether bit-vectors or SMT-LIB's floats are computed with."""
        self.has_products = False
        """Whether unknown integers are multiplied, exactly or not."""
        self._lines = [HEADER]
        self._names: dict[Hashable, str] = {}
        self._written = {"true"}

    def _new_name(self, key: Hashable, hint: str) -> str:
        # The number keeps names apart, from each other and from every word of SMT-LIB.
        word = _UNSAFE.sub("_", hint[:_LONGEST_HINT]).lstrip("_0123456789") or "v"
        name = self._names[key] = f"{word}!{len(self._names)}"
        return name

    def sort(self, key: Hashable, hint: str) -> str:
        """The uninterpreted sort that `key` stands for."""
        name = self._names.get(("sort", key))
        if name is None:
            name = self._new_name(("sort", key), hint)
            self._lines.append(f"(declare-sort {name} 0)")
        return name

    def function(self, key: Hashable, hint: str, domain: Sequence[str], sort: str) -> str:
        """The uninterpreted function that `key` stands for. With an empty domain, it is a constant."""
        signature = f"({' '.join(domain)}) {sort}"
        name = self._names.get((key, signature))
        if name is None:
            name = self._new_name((key, signature), hint)
            self._lines.append(f"(declare-fun {name} {signature})")
        return name

    def define(self, sort: str, text: str) -> str:
        """A name for `text`, so that using it twice does not write it twice."""
        if text[0] != "(":
            return text
        name = self._names.get(text)
        if name is None:
            name = self._new_name(text, "t")
            self._lines.append(f"(define-fun {name} () {sort} {text})")
        return name

    def include(self, *definitions: str) -> None:
        """Define functions with fixed names. Those have a dot, which no other name has."""
        for definition in definitions:
            if definition not in self._written:
                self._written.add(definition)
                self._lines.append(f"(define-fun {definition})")

    def require(self, *conditions: str) -> None:
        for condition in conditions:
            if condition not in self._written:
                self._written.add(condition)
                self._lines.append(f"(assert {condition})")

    def text(self) -> str:
        return "\n".join(self._lines) + "\n"


def call(function: str, *args: str) -> str:
    return f"({function} {' '.join(args)})" if args else function


def joined(function: str, args: Sequence[str], neutral: str) -> str:
    """An associative function of any number of arguments: the standard wants at least two."""
    return call(function, *args) if len(args) > 1 else next(iter(args), neutral)


def integer(value: int) -> str:
    return str(value) if value >= 0 else f"(- {-value})"


def rational(value: Fraction | float) -> str:
    top, bottom = abs(value).as_integer_ratio()
    size = f"{top}.0" if bottom == 1 else f"(/ {top}.0 {bottom}.0)"
    return size if value >= 0 else f"(- {size})"


def bit_vector(value: int, width: int) -> str:
    return f"(_ bv{value % (1 << width)} {width})"


def bits_sort(width: int) -> str:
    return f"(_ BitVec {width})"
