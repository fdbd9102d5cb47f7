"""Symbols that go together, declared as one parameter. Any named tuple of declarations is such a bundle."""

from __future__ import annotations

from typing import Any, NamedTuple

from .ints import Axes, Axis, Ints, IntsLike
from .symbols import Declaration, axes, over

_ON_EACH_AXIS: Any = Declaration()


class Window(NamedTuple):
    """How a window moves, in the order in which `conv` and `reduce_window` take these."""

    stride: Ints = _ON_EACH_AXIS
    low: Ints = _ON_EACH_AXIS
    high: Ints = _ON_EACH_AXIS
    base_dilation: Ints = _ON_EACH_AXIS
    window_dilation: Ints = _ON_EACH_AXIS

    @classmethod
    def over(cls, *dims: IntsLike) -> Window:
        return cls._make(over(*dims) for _ in cls._fields)


class Pairs(NamedTuple):
    """A dot's contracting or batch axes: a dimension list for each operand, both of one length."""

    lhs: Axes
    rhs: Axes

    @classmethod
    def between(cls, lhs: Ints, rhs: Ints, *, of: Ints) -> Pairs:
        return cls(axes(of=of, into=lhs), axes(of=of, into=rhs))


class Labels(NamedTuple):
    """Which axes of a convolution's input, kernel or output are which. A kernel's `batch` is its output feature."""

    batch: Axis
    feature: Axis
    spatial: Axes

    @classmethod
    def within(cls, group: Ints, *, spatial: Ints) -> Labels:
        return cls(over(group), over(group), axes(of=spatial, into=group))
