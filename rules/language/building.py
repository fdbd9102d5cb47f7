"""What the language keeps track of while a rule's function runs."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field

from ...ir.dtypes import DType
from ...ir.errors import ShapeError
from ...ir.graph import Node


@dataclass
class Build:
    has_plain_tensor: bool = False
    """Whether some tensor is declared without a shape."""
    borrowed_shapes: list[ShapeError] = field(default_factory=list[ShapeError])
    """The errors of the ill-formed tensors that the rule has asked for their shapes."""
    offset_sources: list[Node] = field(default_factory=list[Node])
    """The tensors that the rule has used as run-time offsets."""
    operand_types: dict[object, DType] = field(default_factory=dict[object, DType])
    """The element type that each symbol for any function has been applied to."""


_CURRENT: ContextVar[Build] = ContextVar("build")


def current_build() -> Build:
    """Outside a rule, one that nobody reads."""
    return _CURRENT.get(None) or Build()


def is_building() -> bool:
    return _CURRENT.get(None) is not None


@contextmanager
def building(build: Build) -> Iterator[Build]:
    token = _CURRENT.set(build)
    try:
        yield build
    finally:
        _CURRENT.reset(token)
