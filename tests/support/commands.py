"""Running the command line from tests, and small inputs for it."""

import contextlib
import io
import json
from pathlib import Path
from typing import NamedTuple

import pytest
from rewright.verify.cli import command_line

HEADER = "from rewright.rules import *\n"
RIGHT_RULE = """
@rule
def reverse_twice(x: Tensor, d: Axes):
    return Rewrite(reverse(reverse(x, d), d), x)
"""
WRONG_RULE = """
@rule
def reverse_is_idle(x: Tensor, d: Axes):
    return Rewrite(reverse(x, d), x)
"""


def module(root, shape="f32[2,3]", body=""):
    return f"HloModule m\nENTRY e {{\n  x = {shape} parameter(0)\n{body}  ROOT r = {shape} {root}\n}}\n"


SAME = module("copy(x)")
REVERSED = module("reverse(x), dimensions={1}")
REVERSED_TWICE = module("reverse(y), dimensions={1}", body="  y = f32[2,3] reverse(x), dimensions={1}\n")
PLUS_ZERO = module("add(x, z)", body="  c = f32[] constant(0)\n  z = f32[2,3] broadcast(c), dimensions={}\n")


class Ran(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def results(self):
        return json.loads(self.out)["results"]

    @property
    def verdicts(self):
        return {result["name"]: result["verdict"] for result in self.results}


def rewright(*arguments):
    out, err = io.StringIO(), io.StringIO()
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
        code = command_line([str(argument) for argument in arguments])
    return Ran(code, out.getvalue(), err.getvalue())


def write(files):
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text, encoding="utf-8")


def write_dump(folder, *steps):
    """Each step is the name of a pass, and the module after it."""
    names = [
        f"{folder}/module_0000.f.{n:04}.pipeline.after_{name}.before_next.txt" for n, (name, _) in enumerate(steps)
    ]
    write({name: text for name, (_, text) in zip(names, steps, strict=True)})
    return [Path(name).name for name in names]


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("GITHUB_ACTIONS", "GITHUB_WORKSPACE", "REWRIGHT_CACHE_DIR"):
        monkeypatch.delenv(name, raising=False)
