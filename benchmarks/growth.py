"""How reading, checking and fuzzing grow: each beside itself at a tenth of the size."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from rewright.verify import Verdict, check, fuzz, parse_module
from timing import LINEAR, Row, seconds


def _hlo(count: int) -> str:
    lines = [f"  v{k + 1} = f32[{count},3] add(v{k}, v{k // 2})" for k in range(count)]
    return "\n".join(["ENTRY main {", f"  v0 = f32[{count},3] parameter(0)", *lines, "}"])


def _stablehlo(count: int) -> str:
    tensor = f"tensor<{count}x3xf32>"
    lines = [f"  %v{k + 1} = stablehlo.add %v{k}, %v{k // 2} : {tensor}" for k in range(count)]
    return "\n".join([f"func.func @main(%v0: {tensor}) -> {tensor} {{", *lines, f"  return %v{count} : {tensor}", "}"])


def _chain(count: int, doubling: str, wrong_at: int | None = None) -> str:
    lines = ["ENTRY main {", "v0 = s32[4] parameter(0)", "two = s32[4] constant({2,2,2,2})"]
    for k in range(count // 2):
        lines.append(f"d{k} = s32[4] {doubling.replace('x', f'v{k}')}")
        lines.append(f"v{k + 1} = s32[4] {'or' if k == wrong_at else 'xor'}(d{k}, v{k})")
    return "\n".join([*lines, "}"])


def _checking(verdict: Verdict, count: int) -> Callable[[], object]:
    """Every second instruction is rewritten. To be refuted, the middle one is also wrong."""
    before = _chain(count, "add(x, x)")
    after = _chain(count, "multiply(x, two)", count // 4 if verdict is Verdict.REFUTED else None)

    def work() -> None:
        [result] = check(before, after)
        assert result.verdict is verdict, result

    return work


def _row(what: str, size: int, prepare: Callable[[int], Callable[[], object]]) -> Row:
    prepare(2)()  # imports are paid once, and would flatter the ratio
    small, large = seconds(prepare(size // 10)), seconds(prepare(size))
    return Row(f"{what.format(size)}: {large:.2f} s", f"a tenth of that: {small:.2f} s", large / small, LINEAR)


def measure() -> list[Row]:
    return [
        _row("read {:,} instructions of HLO", 50_000, lambda n: partial(parse_module, _hlo(n))),
        _row("read {:,} instructions of StableHLO", 50_000, lambda n: partial(parse_module, _stablehlo(n))),
        _row("prove a chain of {:,} instructions", 50_000, partial(_checking, Verdict.PROVED)),
        _row("refute a chain of {:,} instructions", 50_000, partial(_checking, Verdict.REFUTED)),
        _row("fuzz {:,} instances of a rule", 1000, lambda n: partial(fuzz, "pad-of-pad", examples=n, jobs=0)),
        _row("fuzz a pass on {:,} modules", 500, lambda n: partial(fuzz, pass_="cat", examples=n, jobs=0)),
    ]
