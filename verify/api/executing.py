"""`run`: the executor, with inputs and results as arrays or `.npz` files."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...ir.arrays import as_npz, from_stored
from ...ir.errors import InputError
from ...ir.executor import execute
from ...ir.shapes import leaves
from ..running.files import PathLike, write_file
from .modules import ModuleSource, module_from


def run(
    module: ModuleSource, inputs: Sequence[Any] | Mapping[str, Any] | PathLike = (), out: PathLike | None = None
) -> list[NDArray[Any]]:
    """Execute a module. Inputs are in order, or named `arg0`, `arg1`...; `out` gets `out0`, `out1`..."""
    program = module_from(module)
    shapes = [shape for parameter in program.entry.parameters for shape in leaves(parameter.shape)]
    if isinstance(inputs, str | os.PathLike):
        arrays = _in_order(_read_arrays(inputs), len(shapes), str(inputs))
        inputs = [from_stored(array, shape.dtype) for array, shape in zip(arrays, shapes, strict=True)]
    elif isinstance(inputs, Mapping):
        inputs = _in_order(inputs, len(shapes), None)
    try:
        results = execute(program, inputs)
    except InputError as error:
        raise type(error)(error.message, error.place or program.path or None) from None
    if out is not None:
        write_file(out, as_npz("out", results))
    return results


def _read_arrays(path: PathLike) -> dict[str, NDArray[Any]]:
    try:
        with open(path, "rb") as file, np.lib.npyio.NpzFile(file, allow_pickle=False) as archive:
            return {name: np.asarray(archive[name]) for name in archive.files}
    except OSError as error:
        raise InputError(f"cannot read the file: {error.strerror or error}", str(path)) from None
    except Exception as error:  # NumPy, zipfile and zlib each have their own for a damaged archive
        raise InputError(f"this is not an .npz file of plain arrays: {error}", str(path)) from None


def _in_order(arrays: Mapping[str, Any], count: int, place: str | None) -> list[Any]:
    names = [f"arg{number}" for number in range(count)]
    if missing := [name for name in names if name not in arrays]:
        raise InputError(f"there is no {missing[0]}; the inputs given are: {', '.join(arrays) or 'none'}", place)
    if extra := [name for name in arrays if name.startswith("arg") and name not in names]:
        raise InputError(f"{extra[0]} is given, but the program takes {count} inputs", place)
    return [arrays[name] for name in names]
