"""The table of kernels. A kernel takes a node and its operands' values, and never changes them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from numpy.typing import NDArray

Array = NDArray[Any]
Value = Any
"""An array, or a tuple of values."""
F = TypeVar("F", bound=Callable[..., Any])

KERNELS: dict[str, Callable[..., Value]] = {}


def kernel(*ops: str) -> Callable[[F], F]:
    def register(function: F) -> F:
        KERNELS.update(dict.fromkeys(ops, function))
        return function

    return register


def one_or_tuple(arrays: Sequence[Array]) -> Value:
    return arrays[0] if len(arrays) == 1 else tuple(arrays)


def other_axes(rank: int, axes: Sequence[int]) -> list[int]:
    return [axis for axis in range(rank) if axis not in axes]


def inverse(permutation: Sequence[int]) -> list[int]:
    return sorted(range(len(permutation)), key=permutation.__getitem__)
