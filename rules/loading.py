"""Finding rules: in the library by name, and in users' Python files."""

from __future__ import annotations

import ast
import contextlib
import fnmatch
import importlib
import inspect
import runpy
import sys
import traceback
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from ..ir.errors import InputError
from .language.mistakes import explained
from .language.rule import ON_DEFINITION, Rule
from .spelling import did_you_mean

_LIBRARY = Path(__file__).resolve().parent / "library"


def _rules_in(namespace: Mapping[str, Any]) -> list[Rule]:
    return list(dict.fromkeys(value for value in namespace.values() if isinstance(value, Rule)))


def families() -> list[str]:
    return sorted(path.stem for path in _LIBRARY.glob("[a-z]*.py"))


@cache
def family(name: str) -> list[Rule]:
    return _rules_in(vars(importlib.import_module(f"{__package__}.library.{name}")))


def library() -> list[Rule]:
    """Every rule that `rewright prove` proves by default."""
    return [rule for name in families() for rule in family(name)]


def library_rule(name: str) -> Rule:
    for rule in library():
        if rule.name == name:
            return rule
    raise InputError(f"no library rule is named `{name}`")


def rules_in_file(path: Path) -> list[Rule]:
    """Run a Python file, with its folder and its package importable, and take the rules that it defines or imports."""
    file = path.resolve()
    if file.is_relative_to(_LIBRARY.parent):
        return family(file.stem) if file.parent == _LIBRARY and file.stem in families() else []
    root = next(folder for folder in file.parents if not (folder / "__init__.py").exists())
    try:
        with _importable(root), _importable(file.parent), _rules_made_by(path) as made:
            namespace = runpy.run_path(str(path), run_name=".".join([*file.parent.relative_to(root).parts, "<rules>"]))
    except SyntaxError as error:
        raise InputError(error.msg, f"{error.filename or path}:{error.lineno or 1}") from error
    except (Exception, SystemExit) as error:
        lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == str(path)]
        raise InputError(explained(error), f"{path}:{lines[-1] if lines else 1}") from error
    refuse_redefinitions(path, namespace)
    named = _rules_in(namespace)
    # A rule that was made only to be copied with changes counts through its copy.
    copied = {inspect.unwrap(rule.function) for rule in named if rule not in made}
    unnamed = [rule for rule in made if rule not in named and inspect.unwrap(rule.function) not in copied]
    return _named_apart([*named, *unnamed])


@contextlib.contextmanager
def _rules_made_by(path: Path) -> Iterator[list[Rule]]:
    """Also those that end up in a list or a class, or under a name that a loop uses again."""
    made: list[Rule] = []

    def note(rule: Rule) -> None:
        running = (frame.f_code for frame, _ in traceback.walk_stack(None))
        if next(code for code in running if code.co_name == "<module>").co_filename == str(path):
            made.append(rule)

    token = ON_DEFINITION.set(note)
    try:
        yield made
    finally:
        ON_DEFINITION.reset(token)


def _named_apart(rules: list[Rule]) -> list[Rule]:
    """Rules that one function has made share its name. The second gets `-2` added to it, and so on."""
    seen, named = Counter[str](), list[Rule]()
    for rule in rules:
        seen[rule.name] += 1
        named.append(rule if seen[rule.name] == 1 else replace(rule, name=f"{rule.name}-{seen[rule.name]}"))
    return named


def refuse_redefinitions(path: Path, namespace: Mapping[str, Any]) -> None:
    """Python keeps the last definition of a name, so an earlier rule would go unproved, and unmentioned."""
    lines: dict[str, int] = {}
    for statement in ast.parse(path.read_bytes()).body:
        if isinstance(statement, ast.FunctionDef) and isinstance(namespace.get(statement.name), Rule):
            if statement.name in lines:
                message = f"the rule `{statement.name}` is already defined on line {lines[statement.name]}"
                raise InputError(message, f"{path}:{statement.lineno}")
            lines[statement.name] = statement.lineno


@contextlib.contextmanager
def _importable(folder: Path) -> Iterator[None]:
    """The folder's modules are forgotten afterwards, so that no rule is given a stale helper, or another folder's."""
    loaded, writes_no_bytecode = set(sys.modules), sys.dont_write_bytecode
    sys.path.insert(0, str(folder))
    sys.dont_write_bytecode = True  # bytecode misses an edit that is made within the same second
    importlib.invalidate_caches()
    try:
        yield
    finally:
        sys.dont_write_bytecode = writes_no_bytecode
        sys.path.remove(str(folder))
        for name in sys.modules.keys() - loaded:
            top = folder / name.partition(".")[0]
            file = Path(getattr(sys.modules[name], "__file__", None) or top)
            if file.exists() and (file == top.with_suffix(".py") or file.is_relative_to(top)):
                del sys.modules[name]


def find_rules(given: Iterable[Rule | str | Path]) -> list[Rule]:
    """Rules for files, folders, and library names or globs. With nothing given, the whole library."""
    found = [rule for source in given for rule in ([source] if isinstance(source, Rule) else _rules_for(source))]
    return list(dict.fromkeys(found)) or library()


def _rules_for(source: str | Path) -> list[Rule]:
    path = Path(source)
    if source == "" or not path.exists():  # to `Path`, no text means the current folder
        return _library_rules(str(source))
    files = sorted(path.rglob("*.py")) if path.is_dir() else [path]
    visible = [file for file in files if not any(p.startswith(".") for p in file.relative_to(path).parts)]
    if rules := [rule for file in visible for rule in rules_in_file(file)]:
        return rules
    raise InputError("defines no rule; a rule is a function under @rule", str(source))


def _library_rules(glob: str) -> list[Rule]:
    if rules := [rule for rule in library() if fnmatch.fnmatchcase(rule.name, glob)]:
        return rules
    raise InputError(f"no such file, and no such library rule{did_you_mean(glob, [r.name for r in library()])}", glob)
