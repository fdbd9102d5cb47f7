"""Views: where each element of an array lies in a flat buffer."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ....ir.symbolic.flat import Index, unravel
from ....ir.symbolic.integers import linear
from ....ir.symbolic.term import Expr


class Digit(NamedTuple):
    size: int
    stride: int


class View(NamedTuple):
    """Writes an element's row-major position in these digits, and sums each times its stride.

    It does not depend on the array's axes, so a reshape keeps it.
    """

    digits: tuple[Digit, ...] = ()
    offset: int = 0

    @staticmethod
    def of(digits: Iterable[tuple[int, int]], offset: int = 0) -> View:
        """The one way to write this view: with the fewest digits."""
        merged: list[Digit] = []
        for size, stride in digits:
            if merged and merged[-1].stride == size * stride:
                merged[-1] = Digit(merged[-1].size * size, stride)
            elif size != 1:
                merged.append(Digit(size, stride))
        return View(tuple(merged), offset)

    @property
    def repeats(self) -> bool:
        """Whether it is a broadcast."""
        return any(digit.stride == 0 for digit in self.digits)

    def position(self, index: Index, dims: Sequence[int]) -> Expr:
        """Where the element at an index that is in range lies."""
        digits = list(self.digits)
        parts: list[tuple[int, Expr]] = []
        within, span = 0, 1
        for component, size in zip(reversed(index), reversed(dims), strict=True):
            if size > 1:
                within, span = within + component * span, span * size
            # Axes are taken together only where a digit straddles them, which spares most divisions.
            if span > 1 and (taken := _take(digits, span)):
                sizes, strides = zip(*taken, strict=True)
                parts += zip(strides, unravel(within, sizes), strict=True)
                within, span = 0, 1
        return linear(parts, self.offset)


def _take(digits: list[Digit], span: int) -> list[Digit]:
    """Remove and return the last digits that count `span` positions; none if no digits do."""
    for count in range(1, len(digits) + 1):
        (size, stride), *lower = digits[-count:]
        needed, rest = divmod(span, math.prod([digit.size for digit in lower]))
        if not rest and needed and size % needed == 0:
            digits[-count:] = [Digit(size // needed, stride * needed)] if size > needed else []
            return [Digit(needed, stride), *lower]
    return []
