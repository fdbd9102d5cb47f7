"""The StableHLO authors' interpreter tests, as modules that return what their `check` ops look at."""

import re
from typing import NamedTuple

import numpy as np
from rewright.ir.executor import execute
from rewright.ir.stablehlo import parse_stablehlo
from rewright.ir.stablehlo.syntax import split

from .shared import SHARED

_CHECK = re.compile(r'"?check\.(\w+)"?(.*?)(?=\n\s*(?:%|"?check\.|func\.return))', re.DOTALL)
_DEFAULT_TOLERANCE = 1e-4


class Check(NamedTuple):
    tolerance: float = 0.0
    ulps: int = 0

    def passes(self, actual, expected):
        if (actual.dtype, actual.shape) != (expected.dtype, expected.shape):
            return False
        if self.ulps:
            return bool(np.all(np.abs(actual - expected) <= self.ulps * np.spacing(np.abs(expected))))
        if actual.dtype.kind == "c":
            return self.passes(actual.real, expected.real) and self.passes(actual.imag, expected.imag)
        if "float" not in actual.dtype.name:
            return actual.tolist() == expected.tolist()
        actual, expected = actual.astype(np.float64), expected.astype(np.float64)
        return np.allclose(actual, expected, rtol=0, atol=self.tolerance, equal_nan=True)


class Case(NamedTuple):
    name: str
    text: str
    checks: tuple[Check, ...]
    """One for each pair of results: the value computed, then the value expected."""

    def failures(self):
        results = execute(parse_stablehlo(self.text, self.name), [])
        pairs = zip(self.checks, results[::2], results[1::2], strict=True)
        return [
            f"{actual} is not {expected}" for check, actual, expected in pairs if not check.passes(actual, expected)
        ]


def cases():
    for path in sorted((SHARED / "stablehlo" / "interpret").glob("*.mlir")):
        for chunk in path.read_text().split("// -----"):
            functions = re.split(r"(?=func\.func )", re.sub(r"//.*|^module.*|^\}\s*(?=^\})", "", chunk, flags=re.M))[1:]
            helpers = [text for text in functions if not re.match(r"func\.func (public )?@[\w.]+\(\) \{", text)]
            for text in functions:
                if text not in helpers:
                    yield _case(path.stem, text, helpers)


def _case(file, text, helpers):
    results, types, checks = [], [], []

    def returned(found):
        kind, written = found[1], " ".join(found[2].split())
        tolerance = re.search(r"tolerance = ([\d.e-]+)", written)
        ulps = re.search(r"max_ulp_difference = (\d+)", written)
        default = _DEFAULT_TOLERANCE * ("almost" in kind)
        checks.append(Check(float(tolerance[1]) if tolerance else default, int(ulps[1]) if ulps else 0))
        operands, type_ = split(re.sub(r" \{tolerance.*", "", written).replace(">:", "> :"), " : ")
        actual, expected = split(operands)[:2]
        types.extend([split(type_)[0]] * 2)
        results.extend([actual, f"%expected{len(checks)}" if kind.endswith("_const") else expected])
        return f"{results[-1]} = stablehlo.constant {expected} : {types[-1]}" * kind.endswith("_const")

    name = re.search(r"@([\w.]+)", text)[1]
    body = _CHECK.sub(returned, text.partition("{")[2])
    values = f"{', '.join(results)} : {', '.join(types)}" if results else ""
    main = f"func.func @main() -> ({', '.join(types)}) {{" + body.replace("func.return", f"func.return {values}")
    return Case(f"{file}/{name}", "\n".join([*helpers, main]), tuple(checks))
