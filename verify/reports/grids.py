"""A tensor drawn as tables of its last two axes. Of a large one, the part around the first mark is drawn."""

from __future__ import annotations

import itertools
import math
from collections.abc import Sequence
from typing import Any

from numpy.typing import NDArray

from .markup import Element, tag
from .words import shape_text, value_text

Index = tuple[int, ...]
_MOST_WHOLE = 64
_LINE, _BLOCK = 12, (2, 5, 5)
"""What is drawn of a larger vector, and of the last axes of a larger tensor."""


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

    caption = f"{name}: {shape_text(array)}"
    if array.size == 0:
        return tag("figure", tag("figcaption", caption), tag("p.quiet", "no elements"))
    windows = _windows(array.shape, marks[0][0] if marks else (0,) * array.ndim)
    caption += "" if tuple(map(len, windows)) == array.shape else ", in part"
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
    if math.prod(shape) <= _MOST_WHOLE:
        return list(map(range, shape))
    spans = [_LINE] if len(shape) == 1 else [*[1] * len(shape), *_BLOCK][-len(shape) :]
    starts = [
        max(0, min(middle - span // 2, size - span)) for middle, span, size in zip(centre, spans, shape, strict=True)
    ]
    return [range(start, min(size, start + span)) for start, span, size in zip(starts, spans, shape, strict=True)]
