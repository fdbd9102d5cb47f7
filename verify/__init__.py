"""Deciding whether a rewrite is right. docs/python-api.md describes these names.

Each is imported on first use, so that a command loads only what it needs.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from ..ir.errors import InputError, UnsupportedError
    from .api.checking import check
    from .api.executing import run
    from .api.fuzzing import fuzz
    from .api.instances import examples
    from .api.proving import prove
    from .reports.text import describe
    from .results import Counterexample, Result, Verdict

_HOMES = {
    "..ir.errors": ("InputError", "UnsupportedError"),
    ".api.checking": ("check",),
    ".api.executing": ("run",),
    ".api.fuzzing": ("fuzz",),
    ".api.instances": ("examples",),
    ".api.proving": ("prove",),
    ".reports.text": ("describe",),
    ".results": ("Counterexample", "Result", "Verdict"),
}
__all__ = [
    "Counterexample",
    "InputError",
    "Result",
    "UnsupportedError",
    "Verdict",
    "check",
    "describe",
    "examples",
    "fuzz",
    "prove",
    "run",
]


def __getattr__(name: str) -> Any:
    for home, names in _HOMES.items():
        if name in names:
            return getattr(import_module(home, __name__), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
