"""A cursor over HLO text, and the lexical forms that all its readers share."""

from __future__ import annotations

import re
from typing import NoReturn

from ..errors import InputError

MAX_NESTING = 64
"""How deep tuples, brackets, operand expressions and calls may each be nested."""

NAME = r"[A-Za-z_][\w.\-]*+"
STRING = r'"(?:[^"\\]++|\\.)*+"'
_COMMENT = r"//[^\n]*+|/\*.*?(?:\*/|(?P<unclosed>\Z))"


def pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.ASCII | re.DOTALL)


_GAP = pattern(r"(?:\s++|//[^\n]*+|/\*.*?\*/)*+")
_STRING_OR_COMMENT = pattern(f"{STRING}?|{_COMMENT}")
"""The string may be unclosed. Otherwise each escaped quote in it would start a new search."""
_STRING_OR_SPACE = pattern(rf"({STRING})|(?<=[{{(\[,=:])\s++|\s++(?=[}})\],=:])|(\s++)")
_UP_TO_BRACKET = pattern(rf'(?:[^(){{}}"/]++|{STRING}|//[^\n]*+|/\*.*?\*/|/(?!\*))*+([(){{}}])')
_FLAT_GROUP = rf'\{{(?:[^(){{}}"/]++|{STRING})*+\}}'
_WORD = r"""(?:[^\s,(){}\[\]"/]++|\[[\w,\s'=]*+\](?:\{[^{}]*+\})?|\([\d,\s]*+\))++"""
_ATTRIBUTE = pattern(rf"\s*+,\s*+({NAME})\s*+=\s*+({_FLAT_GROUP}|{STRING}|{_WORD})?")
_VALUE = pattern(f"{STRING}|{_WORD}")
_DEVICE_IDS = pattern(r"(?:,\s*+device_ids=\([^{}]*\))?")
_NAME = pattern(f"%?({NAME})")
_INTEGER = pattern(r"\s*-?\d{1,19}\s*")

Attributes = tuple[tuple[str, str], ...]


def blank_comments(text: str) -> str:
    """The text with spaces for its comments, so that everything else keeps its place."""

    def blank(found: re.Match[str]) -> str:
        kept = found[0][0] == '"' or found["unclosed"] is not None
        return found[0] if kept else re.sub(r"[^\n]", " ", found[0])

    return _STRING_OR_COMMENT.sub(blank, text) if "/*" in text or "//" in text else text


def squeeze(text: str) -> str:
    """The text without the spacing that carries no meaning."""
    return _STRING_OR_SPACE.sub(lambda found: found[1] or (" " if found[2] else ""), text)


def excerpt(text: str) -> str:
    return repr(text if len(text) <= 40 else text[:37] + "...")


def integer(text: str) -> int:
    if not _INTEGER.fullmatch(text) or not -(1 << 63) <= int(text) < 1 << 63:
        raise InputError(f"expected a 64-bit integer, found {excerpt(text)}")
    return int(text)


def items(text: str) -> list[str]:
    """The entries of a list with commas between them."""
    return [item.strip() for item in text.split(",")] if text.strip() else []


class Scanner:
    """Its errors carry no place: whoever knows the file adds one, from `position`."""

    __slots__ = ("position", "text")

    def __init__(self, text: str, position: int = 0) -> None:
        self.text = text
        self.position = position

    def peek(self) -> str:
        """Move to the next character that is not space or comment, and give it."""
        self.take(_GAP)
        return self.text[self.position : self.position + 1]

    def take(self, form: re.Pattern[str]) -> re.Match[str] | None:
        found = form.match(self.text, self.position)
        if found:
            self.position = found.end()
        return found

    def accept(self, symbol: str) -> bool:
        self.peek()
        found = self.text.startswith(symbol, self.position)
        self.position += found * len(symbol)
        return found

    def expect(self, symbol: str) -> None:
        if not self.accept(symbol):
            self.fail(repr(symbol))

    def require(self, form: re.Pattern[str], what: str) -> re.Match[str]:
        self.peek()
        return self.take(form) or self.fail(what)

    def fail(self, expected: str) -> NoReturn:
        if not self.peek():
            raise InputError(f"expected {expected}, but the text ends; is the file cut short?")
        found = self.text[self.position : self.position + 50].partition("\n")[0].rstrip()
        raise InputError(f"expected {expected}, found {excerpt(found)}")

    def name(self, what: str) -> str:
        return self.require(_NAME, what)[1]

    def group(self) -> str:
        """The text from the bracket at the cursor to the one that closes it."""
        start, closers = self.position, ""
        while found := self.take(_UP_TO_BRACKET):
            if found[1] in "({":
                closers += ")" if found[1] == "(" else "}"
                require_shallow(len(closers), "brackets")
            elif not closers.endswith(found[1]):
                raise InputError(f"expected {closers[-1:]!r}, found {found[1]!r}")
            elif not (closers := closers[:-1]):
                return self.text[start : self.position]
        self.position = start
        raise InputError(f"this {self.text[start]!r} is never closed; is the file cut short?")

    def attributes(self) -> Attributes:
        """Each `, name=value` that follows, with the value as it is written."""
        found: dict[str, str] = {}
        while attribute := self.take(_ATTRIBUTE):
            name, value = attribute.groups()
            if name in found:
                raise InputError(f"the attribute {name} is given twice")
            if name == "padding" and (value is None or _NAME.match(value)):
                # XLA prints no value for a pad of rank 0, so a name here starts the next instruction.
                self.position -= len(value or "")
                continue
            found[name] = value or self._value(name)
            # These two have a space inside: `f32[2]{0} {1, 2}` and `mesh['x'=2] {'x'}`.
            if name == "literal" or found[name].startswith("mesh["):
                found[name] += self.require(_DEVICE_IDS, "")[0] + " " + self._value(name)
        return tuple(found.items())

    def _value(self, name: str) -> str:
        return self.group() if self.peek() in ("{", "(") else self.require(_VALUE, f"a value for {name}")[0]


def require_shallow(depth: int, what: str) -> None:
    if depth > MAX_NESTING:
        raise InputError(f"{what} are nested more than {MAX_NESTING} deep, which is the limit")
