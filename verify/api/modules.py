"""Modules as callers give them."""

from __future__ import annotations

from ...ir.graph import Module
from ...ir.loading import load_module, parse_module
from ..running.files import PathLike

ModuleSource = Module | PathLike
"""A module, a file, or HLO or StableHLO text, which is a string of several lines."""


def is_path(source: ModuleSource) -> bool:
    return not isinstance(source, Module) and not (isinstance(source, str) and "\n" in source)


def module_from(source: ModuleSource) -> Module:
    if isinstance(source, Module):
        return source
    return load_module(source) if is_path(source) else parse_module(str(source))
