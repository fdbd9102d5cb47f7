"""The indices of a sparse array. Such an array means its dense value: zero wherever it has no entry."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .errors import InputError


class SparseIndexArray:
    """Up to `capacity` indices of one rank. Entry `n` of a separate array of values belongs to index `n`."""

    def __init__(self, capacity: int, rank: int, indices: Iterable[Sequence[int]] = ()) -> None:
        self.capacity = capacity
        self.rank = rank
        self._indices: list[tuple[int, ...]] = []
        for index in indices:
            self.append(index)

    @staticmethod
    def from_dense(array: NDArray[Any], capacity: int) -> tuple[SparseIndexArray, NDArray[Any]]:
        """The sorted indices and the values of the elements with any bit set, so -0.0 is kept."""
        flat = np.ascontiguousarray(array).reshape(-1)
        stored = flat.view(np.uint8).reshape(flat.size, flat.itemsize).any(axis=1)
        return SparseIndexArray(capacity, array.ndim, np.argwhere(stored.reshape(array.shape)).tolist()), flat[stored]

    def __len__(self) -> int:
        return len(self._indices)

    def __getitem__(self, number: int) -> tuple[int, ...]:
        return self._indices[number]

    def __iter__(self) -> Iterator[tuple[int, ...]]:
        return iter(self._indices)

    def append(self, index: Sequence[int]) -> None:
        if len(index) != self.rank:
            raise InputError(f"the sparse index {list(index)} does not have rank {self.rank}")
        if len(self) >= self.capacity:
            raise InputError(f"the sparse layout has room for only {self.capacity} entries")
        self._indices.append(tuple(index))

    def validate(self, dims: Sequence[int]) -> None:
        """Raise `InputError` unless the indices lie within `dims` and strictly increase."""
        if len(dims) != self.rank:
            raise InputError(f"sparse indices of rank {self.rank} cannot index the sizes {list(dims)}")
        for index in self:
            if not all(0 <= position < size for position, size in zip(index, dims, strict=True)):
                raise InputError(f"the sparse index {list(index)} is out of range for the sizes {list(dims)}")
        for earlier, later in pairwise(self):
            if earlier >= later:
                fault = "given twice" if earlier == later else "out of order"
                raise InputError(f"the sparse index {list(later)} is {fault}")

    def sort_with_values(self, values: NDArray[Any]) -> NDArray[Any]:
        """Sort the indices in place, and give the values in their new order."""
        self._require_one_each(values)
        order = sorted(range(len(self)), key=self.__getitem__)
        self._indices = [self[number] for number in order]
        return values[order]

    def to_dense(self, values: NDArray[Any], dims: Sequence[int]) -> NDArray[Any]:
        self._require_one_each(values)
        self.validate(dims)
        dense = np.zeros(dims, values.dtype)
        for index, value in zip(self, values, strict=True):
            dense[index] = value
        return dense

    def _require_one_each(self, values: NDArray[Any]) -> None:
        if len(values) != len(self):
            raise InputError(f"there are {len(values)} values for {len(self)} sparse indices")
