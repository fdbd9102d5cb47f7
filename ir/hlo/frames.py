"""The tables of source locations at the head of a module."""

from __future__ import annotations

import re

from ..errors import InputError
from .scanner import STRING, pattern

_GAP = r"(?:\s++|//[^\n]*+)*+"
_TITLE = r"FileNames|FunctionNames|FileLocations|StackFrames"
TABLES = pattern(rf"(?:(?:{_TITLE})\b(?:{_GAP}\d++\s*+(?:{STRING}|\{{[^{{}}]*+\}}))*+{_GAP})++")
_TITLE_OR_ROW = pattern(rf"//[^\n]*+|({_TITLE})|(\d++)\s*+({STRING}|\{{[^{{}}]*+\}})")
_FRAME = pattern(rf"{STRING}|\bstack_frame_id=(\d{{1,18}})")


def read_frames(text: str) -> dict[int, str]:
    """`file:line` for each stack frame."""
    tables: dict[str, dict[str, str]] = {title: {} for title in _TITLE.split("|")}
    rows: dict[str, str] = {}
    for title, key, row in _TITLE_OR_ROW.findall(text):
        if title:
            rows = tables[title]
        elif key:
            rows[key] = row
    frames: dict[int, str] = {}
    for key, frame in tables["StackFrames"].items():
        try:
            location = tables["FileLocations"][_entry(frame, "file_location_id")]
            file = tables["FileNames"][_entry(location, "file_name_id")]
            frames[int(key)] = f"{file[1:-1]}:{_entry(location, 'line')}"
        except (KeyError, ValueError):
            raise InputError(f"stack frame {key[:20]} names a location or a file that is not listed") from None
    return frames


def _entry(row: str, name: str) -> str:
    found = re.search(rf"\b{name}\s*=\s*(\d+)", row)
    return found[1] if found else "0"


def inline_frames(metadata: str, frames: dict[int, str]) -> str:
    """The metadata with its file and line spelled out, so that it needs no tables."""

    def inline(found: re.Match[str]) -> str:
        if found[1] is None:
            return found[0]
        file, _, line = frames.get(int(found[1]), "").rpartition(":")
        return f'source_file="{file}" source_line={line}' if file and "source_file=" not in metadata else ""

    return _FRAME.sub(inline, metadata) if "stack_frame_id" in metadata else metadata
