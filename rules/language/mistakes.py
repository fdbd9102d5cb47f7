"""Python's errors in a rule, put in the terms of the rule language."""

from __future__ import annotations

from ...ir.errors import InputError
from ...ir.ops.elementwise import ELEMENTWISE
from .tensors import Tensor

BUILTIN_SLICE = "this `slice` is Python's own: import the op from rewright.rules"
_CURES = {
    "has no len()": "a shape may have any number of axes: `length` counts them",
    "cannot be interpreted as an integer": "Python needs a plain number here: declare the parameter with `one_of`",
}
"""For a part of the message of a `TypeError`, what to do about it."""


def explained(error: BaseException) -> str:
    if isinstance(error, InputError):
        return error.message
    if isinstance(error, AttributeError):
        if isinstance(error.obj, Tensor) and error.name in ("rank", "ndim"):
            return f"a tensor has no `.{error.name}`: its number of axes is `length(x.shape)`"
        if isinstance(error.obj, Tensor):
            return f"a tensor has `.shape` and `.dtype`, but no `.{error.name}`; ops are functions, as in pad(x, ...)"
        if isinstance(error.obj, slice):
            return BUILTIN_SLICE
        if error.name in ("node", "dims"):
            return f"expected a tensor, not {error.obj!r}"
    if isinstance(error, NameError) and (op := (error.name or "").replace("_", "-")) in ELEMENTWISE:
        return f'`{error.name}` is not defined: any elementwise op can be written as elementwise("{op}", ...)'
    cures = [cure for symptom, cure in _CURES.items() if isinstance(error, TypeError) and symptom in str(error)]
    return "; ".join([f"{type(error).__name__}: {error}", *cures])
