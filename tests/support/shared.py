"""Optional material that lies beside the project. Tests that need it skip when it is absent."""

import functools
import runpy
from pathlib import Path
from types import SimpleNamespace

import pytest

ROOT = Path(__file__).resolve().parents[2]
SHARED = ROOT.parent / "shared"
needs_shared = pytest.mark.skipif(not SHARED.is_dir(), reason="../shared is absent")


@functools.cache
def xla():
    """Real XLA with its rewrites held off: `xla().run_hlo(text, arrays)`."""
    pytest.importorskip("jax")
    if not SHARED.is_dir():
        pytest.skip("../shared is absent")
    return SimpleNamespace(**runpy.run_path(str(SHARED / "xla_oracle.py")))
