import ast
import functools
import importlib.util
import os
import shutil
import subprocess
import sys
import zipfile

import pytest
from support.shared import ROOT

LAYERS = ("ir", "rules", "verify")
SOURCES = sorted(path.relative_to(ROOT) for layer in LAYERS for path in (ROOT / layer).rglob("*.py"))


@functools.cache
def imports():
    """Each file, a module that it imports, and whether it does so by a relative name."""
    found = []
    for path in SOURCES:
        package = ".".join(["rewright", *path.parent.parts])
        for node in ast.walk(ast.parse((ROOT / path).read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                found += [(path, alias.name, False) for alias in node.names]
            elif isinstance(node, ast.ImportFrom):
                base = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
                found += [(path, f"{base}.{alias.name}", node.level > 0) for alias in node.names]
    return [(path, name.split("."), is_relative) for path, name, is_relative in found]


def test_imports_run_one_way_and_are_relative():
    own = [(path, name, is_relative) for path, name, is_relative in imports() if name[0] == "rewright"]
    assert {(path.parts[0], name[1]) for path, name, _ in own} == {
        (user, used) for rank, user in enumerate(LAYERS) for used in LAYERS[: rank + 1]
    }
    assert [path for path, _, is_relative in own if not is_relative] == []


def test_only_verify_imports_z3():
    assert {path.parts[0] for path, name, _ in imports() if name[0] == "z3"} == {"verify"}


def test_a_proof_loads_none_of_the_slow_libraries():
    rules = ["slice-of-slice-strided", "div-one", "sub-zero"]
    script = f"import sys, rewright.verify as v; v.prove(*{rules}, jobs=0, cache=False); print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    assert "rewright.verify.engine.prover" in loaded
    assert not loaded & {"sympy", "hypothesis", "jax", "jaxlib", "ml_dtypes", "pytest"}


@pytest.mark.skipif(not shutil.which("uv"), reason="uv is not installed")
def test_a_wheel_has_everything_and_runs_elsewhere(tmp_path):
    project, site = tmp_path / "project", tmp_path / "site"
    for layer in LAYERS:
        shutil.copytree(ROOT / layer, project / layer, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, project)
    expected = {f"rewright/{p.relative_to(project).as_posix()}" for p in project.glob("*/**/*") if p.is_file()}
    subprocess.run(["uv", "build", "--quiet", "--wheel", "--python", sys.executable], cwd=project, check=True)
    with zipfile.ZipFile(next(project.glob("dist/*.whl"))) as wheel:
        assert expected <= set(wheel.namelist())
        wheel.extractall(site)
    entry_points = next(site.glob("*.dist-info/entry_points.txt")).read_text()
    assert "rewright = rewright.verify.cli:main" in entry_points and "[pytest11]" in entry_points
    command = [sys.executable, "-m", "rewright.verify.cli", "prove", "reshape-of-reshape", "--json", "--html", "r.html"]
    output = subprocess.check_output(command, cwd=tmp_path, env=os.environ | {"PYTHONPATH": str(site)}, text=True)
    assert '"proved"' in output and str(site / "rewright" / "rules" / "library") in output
