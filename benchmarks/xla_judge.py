"""Whether real XLA can tell two programs apart, with its own rewrites held off."""

import contextlib
import itertools
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray
from rewright.ir.dtypes import of_numpy
from rewright.ir.errors import InputError, UnsupportedError
from rewright.ir.executor import execute
from rewright.ir.floats import identical, widest
from rewright.ir.graph import Attrs, Module, Node
from rewright.ir.hlo import parse_hlo, print_hlo
from rewright.ir.rebuilding import inline, rewritten, without_bitcast
from rewright.verify.arrays import Inputs
from rewright.verify.fuzzing.subjects import PassError
from rewright.verify.fuzzing.xla.process import Xla
from rewright.verify.refuter.excuses.rounding import is_sum, may_round
from rewright.verify.refuter.inputs import Trials
from rewright.verify.refuter.pair import Pair, module_of
from rewright.verify.results import Counterexample
from rewright.verify.settings import Floats

DIFFERS, SAME, CANNOT_RUN = "differs", "no difference", "cannot run"
ROUNDING = 0.02
"""Where sums may be reordered, floats differ only if they are further apart than this share of the largest."""
_REWRITING_PASSES = (
    *("algsimp", "simplification", "constant_folding", "cse", "fusion", "reshape-mover", "transpose-folding"),
    *("simplify-fp-conversions", "tree_reduction_rewriter", "scatter_expander"),
)
_QUICK_TO_COMPILE = {
    "xla_cpu_use_fusion_emitters": False,
    "xla_backend_optimization_level": 0,
    "xla_cpu_parallel_codegen_split_count": 1,
}
"""A small program compiles in a quarter of the time. These older emitters lack a few ops, and give 0 for (-1) ** -1."""


def _shielded(module: Module) -> Module:
    """Each result behind a barrier, since the way into XLA folds ops too. XLA matches on reducers, so they stay."""
    entry = module.entry
    entry = entry._replace(root=inline([entry.root], {})[0])

    def barrier(node: Node) -> Node:
        if node.op == "bitcast":  # XLA chooses layouts afresh
            node = without_bitcast(node, node.operands[0]) or node
        return node if node.op == "parameter" else Node("opt-barrier", (node,), Attrs(), node.shape)

    return replace(module, entry=rewritten(entry, barrier, inside=("while", "conditional", "call")), listings=())


def run_as_written(xla: Xla, module: Module, trials: Sequence[Inputs], quick: bool) -> list[list[NDArray]]:
    shielded, options = _shielded(module), {"xla_disable_hlo_passes": ",".join(_REWRITING_PASSES)}
    if quick:
        with contextlib.suppress(UnsupportedError):
            return xla.run_each(shielded, options | _QUICK_TO_COMPILE, trials)
    return xla.run_each(shielded, options, trials)


def in_f64(module: Module) -> Module:
    """The nearest that XLA comes to the reals. A program that looks at the bits of its floats stays as it is."""
    text = print_hlo(module)
    return module if "bitcast-convert" in text else parse_hlo(re.sub(r"\b(bf16|f16|f32|f8e\w+)\[", "f64[", text))


def differ(a: NDArray, b: NDArray, rounds: bool) -> bool:
    if not (rounds and of_numpy(a.dtype).is_inexact):
        return not identical(a, b).all()
    a, b = widest(a), widest(b)
    scale = np.abs(a).max(initial=0, where=np.isfinite(a))
    return bool((np.isfinite(a) & np.isfinite(b) & (np.abs(a - b) > ROUNDING * scale)).any())


def runs_of(xla: Xla, pair: Pair, trials: Sequence[Inputs], quick: bool) -> Iterator[tuple[Inputs, Inputs]]:
    """Both sides' results on each trial."""
    if pair.before == pair.after:
        # XLA would get one program twice, from the inliner that the checker trusts. The executor does without it.
        yield from ((execute(pair.modules[0], inputs), execute(pair.modules[1], inputs)) for inputs in trials[:2])
        return
    for outputs in run_as_written(xla, module_of(pair.parameters, pair.outputs), trials, quick):
        yield outputs[: len(pair.before)], outputs[len(pair.before) :]


def _has_open_rounding(node: Node) -> bool:
    return may_round(node) or (is_sum(node) and node.operands[0].array.dtype.is_inexact)


def judgement(xla: Xla, before: Module, mutant: Module, floats: Floats, example: Counterexample | None) -> str:
    """What XLA shows on the counterexample, or if there is none, on random inputs."""
    real = floats == "real"
    try:
        if example:
            pair, trials, rounds = Pair(before, mutant), [example.inputs], False
        else:
            pair = Pair(in_f64(before), in_f64(mutant)) if real else Pair(before, mutant)
            rounds = real or any(map(_has_open_rounding, pair.every_node))
            # The later inputs are huge or not finite, where rounding alone changes everything.
            trials = list(itertools.islice(Trials(pair, finite=real), 4 if rounds else 24))

        def differs(quick: bool) -> bool:
            runs = runs_of(xla, pair, trials, quick)
            return any(differ(a, b, rounds) for sides in runs for a, b in zip(*sides, strict=True))

        # Where the quick look is at odds with the verdict, XLA's default emitters have the last word.
        seen = differs(quick=True)
        return DIFFERS if (seen if seen == bool(example) else differs(quick=False)) else SAME
    except (InputError, UnsupportedError, PassError):
        return CANNOT_RUN
