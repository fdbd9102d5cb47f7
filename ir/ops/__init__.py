"""Each op, defined once: when it is valid, its shape, and its index function."""

# Importing these fills the tables of rules.
from . import contractions, control, derived, dynamic, elementwise, indexing, movement, sorting  # noqa: F401
from .elements import Elements, call_on_scalars
from .reductions import binary_computation
from .registry import conditions_of, declare, make
from .sources import constant, parameter

__all__ = [
    "Elements",
    "binary_computation",
    "call_on_scalars",
    "conditions_of",
    "constant",
    "declare",
    "make",
    "parameter",
]
