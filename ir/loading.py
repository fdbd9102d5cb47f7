"""Modules from files, in either text format."""

from __future__ import annotations

import gc
import re
from collections.abc import Iterator
from contextlib import contextmanager
from os import PathLike
from pathlib import Path

from .errors import InputError
from .graph import Module
from .hlo import HloReader

_STARTS_LIKE_MLIR = re.compile(
    r"""\ufeff?(?:\s++|//[^\n]*+)*+
    (?: [#!][\w.]+\s*= | "\w+\.\w+" | func\.func\s | \w+\.\w+\s+@
      | (?:builtin\.)?module\s*(?:@|attributes\b|\{(?!\s*(?:ROOT\s+)?%?[\w.\-]+\s*=)) )""",
    re.VERBOSE,
)


def read_text(path: str | PathLike[str]) -> str:
    try:
        return Path(path).read_text(encoding="utf-8-sig")
    except OSError as error:
        raise InputError(f"cannot read the file: {error.strerror}", str(path)) from None
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise InputError("this is not UTF-8 text; give HLO or StableHLO in text form", f"{path}:{line}") from None


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Nearly all that reading makes is kept, so each collection would only walk a growing graph."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@_collector_paused()
def parse_module(text: str, path: str = "<text>", reader: HloReader | None = None) -> Module:
    """Read HLO or StableHLO, whichever the text is. One `reader` shares work between similar HLO files."""
    if _STARTS_LIKE_MLIR.match(text):
        from .stablehlo import parse_stablehlo  # only MLIR text pays for this import

        return parse_stablehlo(text, path)
    return (reader or HloReader()).parse(text, path)


def load_module(path: str | PathLike[str], reader: HloReader | None = None) -> Module:
    return parse_module(read_text(path), str(path), reader)
