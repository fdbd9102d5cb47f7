"""A tensor drawn as tables of its last two axes. Of a large one, the part around the first mark is drawn."""

from __future__ import annotations

import itertools
from collections.abc import Sequence
from typing import Any

from numpy.typing import NDArray

from .markup import Element, tag
from .words import shape_text, value_text

Index = tuple[int, ...]
_MOST_ROWS, _MOST_COLUMNS, _MOST_PLANES = 8, 16, 4


def grid(
    name: str, array: NDArray[Any], marks: Sequence[tuple[Index, str]], against: NDArray[Any] | None = None
) -> Element:
    """Each mark is an index and a class for its cell. Cells that differ from `against` are marked too."""

    def cell(index: Index) -> Element:
        text = value_text(array[index])
        classes = sorted({name for marked, name in marks if marked == index})
        if against is not None and text != value_text(against[index]):
            classes.append("differs")
        return tag(".".join(["td", *classes]), text)

    windows = _windows(array.shape, marks[0][0] if marks else (0,) * array.ndim)
    is_whole = tuple(map(len, windows)) == array.shape
    caption = f"{name}: {shape_text(array)}" + ("" if is_whole else ", in part")
    if array.size == 0:
        return tag("figure", tag("figcaption", caption), tag("p.quiet", "no elements"))
    rows = list(itertools.product(*windows[-2:-1]))
    columns = list(itertools.product(*windows[-1:]))
    tables = []
    for plane in itertools.product(*windows[:-2]):
        corner = tag("th", f"[{', '.join(map(str, plane))}]" if plane else "")
        lines = [tag("tr", corner, *[tag("th", *map(str, column)) for column in columns])]
        for row in rows:
            lines.append(tag("tr", tag("th", *map(str, row)), *[cell(plane + row + column) for column in columns]))
        tables.append(tag("table.grid", *lines))
    return tag("figure", tag("figcaption", caption), *tables)


def _windows(shape: Index, centre: Index) -> list[range]:
    windows: list[range] = []
    planes_left = _MOST_PLANES
    for depth, (size, middle) in enumerate(zip(reversed(shape), reversed(centre), strict=True)):
        most = (_MOST_COLUMNS if len(shape) == 1 else _MOST_ROWS) if depth < 2 else planes_left
        start = max(0, min(middle - most // 2, size - most))
        windows.insert(0, range(start, min(size, start + most)))
        if depth >= 2:
            planes_left //= len(windows[0]) or 1
    return windows
