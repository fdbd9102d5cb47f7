"""Deciding whether a rewrite is right. docs/python-api.md describes these names.

Each is imported on first use, so that a command loads only what it needs.
"""

# ruff: noqa: F401

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from ..ir.errors import InputError, UnsupportedError
    from ..ir.hlo import print_hlo
    from ..ir.loading import load_module, parse_module
    from .api.checking import check
    from .api.executing import run
    from .api.explaining import explain
    from .api.fuzzing import fuzz
    from .api.instances import examples
    from .api.proving import prove
    from .api.rewriting import analyze, apply
    from .reports.text import describe
    from .results import Counterexample, Result, Verdict
    from .testing.assertions import assert_equivalent, assert_pass_correct, assert_proved, assert_refuted

_HOMES = {
    "..ir.errors": ("InputError", "UnsupportedError"),
    "..ir.hlo": ("print_hlo",),
    "..ir.loading": ("load_module", "parse_module"),
    ".api.checking": ("check",),
    ".api.executing": ("run",),
    ".api.explaining": ("explain",),
    ".api.fuzzing": ("fuzz",),
    ".api.instances": ("examples",),
    ".api.proving": ("prove",),
    ".api.rewriting": ("analyze", "apply"),
    ".reports.text": ("describe",),
    ".results": ("Counterexample", "Result", "Verdict"),
    ".testing.assertions": ("assert_equivalent", "assert_pass_correct", "assert_proved", "assert_refuted"),
}
__all__ = [name for names in _HOMES.values() for name in names]  # pyright: ignore[reportUnsupportedDunderAll]


def __getattr__(name: str) -> Any:
    for home, names in _HOMES.items():
        if name in names:
            return getattr(import_module(home, __name__), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
