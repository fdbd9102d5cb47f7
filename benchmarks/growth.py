"""How reading and fuzzing grow: each beside itself at a tenth of the size."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from rewright.verify import fuzz, parse_module
from timing import LINEAR, Row, seconds


def _hlo(count: int) -> str:
    lines = [f"  v{k + 1} = f32[{count},3] add(v{k}, v{k // 2})" for k in range(count)]
    return "\n".join(["ENTRY main {", f"  v0 = f32[{count},3] parameter(0)", *lines, "}"])


def _stablehlo(count: int) -> str:
    tensor = f"tensor<{count}x3xf32>"
    lines = [f"  %v{k + 1} = stablehlo.add %v{k}, %v{k // 2} : {tensor}" for k in range(count)]
    return "\n".join([f"func.func @main(%v0: {tensor}) -> {tensor} {{", *lines, f"  return %v{count} : {tensor}", "}"])


def _row(what: str, size: int, prepare: Callable[[int], Callable[[], object]]) -> Row:
    prepare(2)()  # imports are paid once, and would flatter the ratio
    small, large = seconds(prepare(size // 10)), seconds(prepare(size))
    return Row(f"{what.format(size)}: {large:.2f} s", f"a tenth of that: {small:.2f} s", large / small, LINEAR)


def measure() -> list[Row]:
    return [
        _row("read {:,} instructions of HLO", 50_000, lambda n: partial(parse_module, _hlo(n))),
        _row("read {:,} instructions of StableHLO", 50_000, lambda n: partial(parse_module, _stablehlo(n))),
        _row("fuzz {:,} instances of a rule", 1000, lambda n: partial(fuzz, "pad-of-pad", examples=n, jobs=0)),
        _row("fuzz a pass on {:,} modules", 500, lambda n: partial(fuzz, pass_="cat", examples=n, jobs=0)),
    ]
