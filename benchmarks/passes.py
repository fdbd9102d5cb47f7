"""How `apply` and `analyze` grow: each at 10,000 instructions, beside itself at 1,000."""

from __future__ import annotations

import gc
import time
from collections.abc import Callable
from functools import partial

from rewright.ir.graph import Module
from rewright.ir.hlo import parse_hlo
from rewright.verify.results import Verdict
from rewright.verify.rewriting import analyze, apply
from timing import LINEAR, Row, show

SMALL, LARGE = 1_000, 10_000

_START = """
    v0 = f32[4,4] parameter(0)
    i = s32[] parameter(1)
    zero = f32[] constant(0)
    table = f32[4,4] constant({{1,2,3,4}, {5,6,7,8}, {9,8,7,6}, {5,4,3,2}})"""
_MATMUL = "lhs_contracting_dims={1}, rhs_contracting_dims={0}"
_ROWS = "offset_dims={1}, collapsed_slice_dims={0}, start_index_map={0}, index_vector_dim=1, slice_sizes={1,4}"
_LAYERS = {
    "fold-transposes": f"""
        t# = f32[4,4] transpose(@), dimensions={{1,0}}
        v# = f32[4,4] dot(t#, table), {_MATMUL}""",
    "compose-tiles": """
        p# = f32[9,9] pad(@, zero), padding=2_3x2_3
        s# = f32[7,7] slice(p#), slice={[1:8], [2:9]}
        d# = f32[5,5] dynamic-slice(s#, i, i), dynamic_slice_sizes={5,5}
        w# = f32[4,4] slice(d#), slice={[1:5], [0:4]}
        v# = f32[4,4] dot(w#, table), """
    + _MATMUL,
    "fold-gathers": f"""
        s# = f32[1,4] slice(@), slice={{[0:1], [0:4]}}
        r# = f32[4] reshape(s#)
        i# = s32[4] convert(r#)
        g# = f32[4,4] gather(table, i#), {_ROWS}
        d# = f32[4,4] dot(g#, table), {_MATMUL}
        n# = f32[4,4] negate(d#)
        v# = f32[4,4] add(n#, @)""",
    "simplify": f"""
        a# = f32[4,4] negate(@)
        b# = f32[4,4] negate(a#)
        c# = f32[16] reshape(b#)
        d# = f32[4,4] reshape(c#)
        v# = f32[4,4] dot(d#, table), {_MATMUL}""",
}
"""Work for each pass. `@` is the layer before, and `#` is this one's number."""


def stacked(layer: str, instructions: int) -> Module:
    count = instructions // layer.count("\n")
    layers = [layer.replace("#", str(k + 1)).replace("@", f"v{k}") for k in range(count)]
    return parse_hlo(f"ENTRY main {{{_START}{''.join(layers)}\n}}")


def _apply(name: str, module: Module) -> None:
    output, result = apply(module, [name])
    assert result.verdict is Verdict.PROVED and output is not module, result


def _seconds(work: Callable[[Module], object], module: Module) -> float:
    gc.collect()
    start = time.process_time()
    work(module)
    return time.process_time() - start


def narrowing(instructions: int) -> Module:
    """A chain of slices in which no two look alike, so that no match is remembered."""
    first = 2 * instructions
    lines = [f"v{k + 1} = f32[{first - k - 1}] slice(v{k}), slice={{[1:{first - k}]}}" for k in range(instructions)]
    return parse_hlo("\n".join(["ENTRY main {", f"v0 = f32[{first}] parameter(0)", *lines, "}"]))


def _row(what: str, work: Callable[[Module], object], module_of: Callable[[int], Module]) -> Row:
    work(module_of(20))  # loading the rules is paid once, and would flatter the ratio
    small, large = (_seconds(work, module_of(size)) for size in (SMALL, LARGE))
    return Row(f"{what}, {LARGE:,} instructions: {large:.2f} s", f"{SMALL:,}: {small:.2f} s", large / small, LINEAR)


def measure() -> list[Row]:
    modules = {name: partial(stacked, layer) for name, layer in _LAYERS.items()}
    return [
        *[_row(f"apply {name}", partial(_apply, name), module_of) for name, module_of in modules.items()],
        _row("apply compose-tiles, one chain", partial(_apply, "compose-tiles"), narrowing),
        _row("analyze", analyze, modules["fold-gathers"]),
    ]


if __name__ == "__main__":
    show(measure())
