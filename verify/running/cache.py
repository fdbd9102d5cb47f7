"""Proofs that need not be found again.

Only `proved` is kept, so every counterexample shown has just been run. An entry is a small text file that ends in a
checksum of its key and content: one that is damaged, or under another name, is a miss.
"""

from __future__ import annotations

import contextlib
import hashlib
import json
import os
import sys
from functools import cache
from pathlib import Path

import numpy as np

from ...ir.errors import InputError
from ...rules.language.rule import Rule
from ..results import Result, Verdict
from ..settings import Floats
from .files import write_file
from .fingerprint import fingerprint

_ROOT = Path(__file__).parents[2]


def _digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()


@cache
def toolchain() -> str:
    """Our own code, and the versions of what it decides with."""
    import z3

    code = hashlib.sha256()
    for path in sorted(path for package in ("ir", "rules", "verify") for path in (_ROOT / package).rglob("*.py")):
        code.update(f"\0{path.relative_to(_ROOT)}\0".encode() + path.read_bytes())
    return _digest(code.hexdigest(), z3.get_full_version(), np.__version__, sys.version)


class Entry:
    """The place in the cache for one rule under one float model."""

    def __init__(self, rule: Rule, floats: Floats) -> None:
        self._rule = rule
        self._folder = Path(os.environ.get("REWRIGHT_CACHE_DIR") or ".rewright_cache")
        self._content = fingerprint(rule)
        self._key = self._content and _digest(toolchain(), self._content, floats)

    def read(self) -> Result | None:
        if self._key is None:
            return None
        try:
            text, _, checksum = (self._folder / self._key).read_text(encoding="ascii").partition("\n")
        except (OSError, ValueError):
            return None
        if checksum != _digest(self._key, text):
            return None
        floats, scope = json.loads(text)
        rule = self._rule
        return Result(rule.name, Verdict.PROVED, floats, scope=scope, place=rule.place, facts={"cached": True})

    def write(self, result: Result) -> None:
        if self._key is None or result.verdict is not Verdict.PROVED:
            return
        if fingerprint(self._rule) != self._content:
            return  # something that the rule reads has changed since, so the proof may be of another rule
        text = json.dumps([result.floats, result.scope])
        with contextlib.suppress(InputError):  # a cache that cannot be written only costs time
            if not os.path.exists(self._folder):
                write_file(self._folder / ".gitignore", "*\n")
            write_file(self._folder / self._key, f"{text}\n{_digest(self._key, text)}")
