"""A few numbers for each array, which are the same for arrays that elementwise algebra makes equal.

They are its values if every other op gave arrays that hold one random number throughout. They only suggest pairs.
"""

from __future__ import annotations

from collections.abc import Hashable

import numpy as np

from ....ir.errors import InputError, UnsupportedError
from ....ir.executor import apply_elementwise
from ....ir.executor.table import Array
from ....ir.floats import holds_floats, widest
from ....ir.graph import Node, topological
from ....ir.ops.elementwise import ELEMENTWISE
from ....ir.shapes import Shape
from ..numbering.values import Numbering
from ..pieces.sampling import made_up

_TRIALS = 4
_STEPS_PER_E_FOLD = 500


class Fingerprints:
    def __init__(self, numbering: Numbering) -> None:
        self._values = numbering.values
        self._samples: dict[int, Array | None] = {}
        self._keys: dict[int, Hashable] = {}

    def __contains__(self, node: object) -> bool:
        return isinstance(node, Node) and self._values[node][0] in self._samples

    def of(self, node: Node) -> Hashable:
        """None if there is none that says anything."""
        core = self._values[node][0]
        if core not in self._keys:
            with np.errstate(all="ignore"):
                for other in topological([node], self):
                    if other not in self:
                        self._samples[self._values[other][0]] = self._sample(other)
                self._keys[core] = _key(self._samples[core])
        return self._keys[core]

    def _sample(self, node: Node) -> Array | None:
        if not isinstance(node.shape, Shape):
            return None
        if node.op == "constant" and node.attrs["value"].is_splat:
            return np.full(_TRIALS, node.attrs["value"].array.flat[0])
        operands = [x for operand in node.operands if (x := self._samples[self._values[operand][0]]) is not None]
        if node.op in ELEMENTWISE and len(operands) == len(node.operands):
            attrs = {name: value for name, value in node.attrs.items() if name != "dtype"}
            try:
                return apply_elementwise(node.op, node.shape.dtype, operands, attrs)
            except (InputError, UnsupportedError):
                pass
        return made_up(self._values[node][0], _TRIALS, node.shape.dtype)


def _key(samples: Array | None) -> Hashable:
    if samples is None or (samples == samples[0]).all():
        return None
    if not holds_floats(samples):
        return samples.tobytes()
    steps = np.round(np.log(np.abs(widest(samples))) * _STEPS_PER_E_FOLD)
    return (steps.tobytes(), (np.real(widest(samples)) < 0).tobytes()) if np.isfinite(steps).any() else None
