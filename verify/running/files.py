"""Writing files whole or not at all, under names that stay where they are put."""

from __future__ import annotations

import contextlib
import itertools
import os
import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from ...ir.errors import InputError

PathLike = str | os.PathLike[str]
_LONGEST_NAME = 200


@contextlib.contextmanager
def writing(path: PathLike) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(f"cannot write here: {error.strerror or error}", str(path)) from None


def write_file(path: PathLike, content: str | bytes) -> None:
    data = content.encode(errors="backslashreplace") if isinstance(content, str) else content
    with writing(path):
        if os.path.exists(path) and not os.path.isfile(path):
            Path(path).write_bytes(data)  # a device or a pipe must not be replaced
            return
        target = Path(path).resolve()
        target.parent.mkdir(parents=True, exist_ok=True)
        staged = target.with_name(f".writing-{os.urandom(8).hex()}")
        try:
            staged.write_bytes(data)
            if target.exists():
                staged.chmod(target.stat().st_mode)
            staged.replace(target)
        finally:
            staged.unlink(missing_ok=True)


def write_folder(path: PathLike, files: Mapping[str, str | bytes | None]) -> None:
    """Files that belong together: all are written before any appears. One that is None is removed."""
    import tempfile  # slow to import, and most runs save nothing

    folder = Path(path)
    with writing(path):
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent, prefix=".writing-") as scratch:
            staged = Path(scratch, "files")
            for name, content in files.items():
                if content is not None:
                    write_file(staged / name, content)
            if not folder.exists():
                staged.rename(folder)
                return
            for name, content in files.items():
                if content is None:
                    (folder / name).unlink(missing_ok=True)
                else:
                    (staged / name).replace(folder / name)


class FolderNames:
    """Turns the names of results into folder names that differ, even where case does not count."""

    def __init__(self) -> None:
        self._taken: set[str] = set()

    def within(self, parent: PathLike, name: str) -> Path:
        plain = re.sub(r"[^\w.+-]+", "_", name, flags=re.ASCII).lstrip(".-")[:_LONGEST_NAME] or "result"
        candidates = itertools.chain([plain], (f"{plain}-{number}" for number in itertools.count(2)))
        chosen = next(candidate for candidate in candidates if candidate.lower() not in self._taken)
        self._taken.add(chosen.lower())
        return Path(parent, chosen)
