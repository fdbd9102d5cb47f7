"""Which encodings to try on a query, and with how much effort, cheapest first."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from ..settings import Floats
from .backend import Strategy
from .encoder import Encoding
from .query import Query
from .script import Script

_INTEGERS = {"signed", "unsigned"}
_INEXACT = {"float", "complex"}
_MOVES = {"var", "read", "at", "ite", "same", "fold", "identity", "apply"}
"""What passes elements along without computing. `apply` is left only for a `Function`."""
_INDEX_OPS = {"to_int", "from_int"}
_BIT_OPS = {"and", "or", "xor", "popcnt", "count-leading-zeros", "bitcast-convert"}
_BIT_OPS |= {"shift-left", "shift-right-logical", "shift-right-arithmetic"}

_QUICK = Strategy(30_000, reuse=True)
_PLAIN = Strategy(400_000)
_NONLINEAR = (
    Strategy(60_000),
    Strategy(100_000, (("smt.arith.solver", 2),)),
    Strategy(400_000, (("random_seed", 1),)),
)
_CIRCUITS = Strategy(8_000_000, tactics=("simplify", "propagate-values", "solve-eqs", "fpa2bv", "simplify", "smt"))


def quick_encoding(floats: Floats) -> Encoding:
    return Encoding("wrapped", "real" if floats == "real" else "opaque")


def encodings(query: Query, floats: Floats) -> Iterator[Encoding]:
    on_integers, on_floats = query.ops_on(_INTEGERS) - _MOVES, query.ops_on(_INEXACT) - _MOVES
    integer_steps = _integer_steps(on_integers, on_floats, floats)
    float_steps: list[Any] = ["real"] if floats == "real" else ["ieee laws", "ieee"]
    if not on_floats:
        float_steps = ["opaque"]
    elif on_integers & _INDEX_OPS and floats == "ieee":
        float_steps.insert(0, "opaque")
    if (on_integers or on_floats) and not on_integers & _INDEX_OPS:
        yield Encoding("opaque", "opaque", "laws")
    for float_step in float_steps:
        for integer_step in integer_steps:
            yield Encoding(integer_step, float_step, "laws")
            yield Encoding(integer_step, float_step)


def exact_encodings(query: Query, floats: Floats) -> list[Encoding]:
    """The encodings to look for a model in, the most faithful first."""
    on_integers, on_floats = query.ops_on(_INTEGERS) - _MOVES, query.ops_on(_INEXACT) - _MOVES
    steps = [step for step in _integer_steps(on_integers or {"number"}, on_floats, floats) if step != "bit laws"]
    return [Encoding(step, floats) for step in steps]


def _integer_steps(on_integers: set[str], on_floats: set[str], floats: Floats) -> list[Any]:
    if not on_integers:
        return ["opaque"]
    meets_floats = floats == "ieee" and "convert" in on_integers & on_floats
    if on_integers & _INDEX_OPS or not (on_integers & _BIT_OPS or meets_floats):
        return ["wrapped", "bit laws", "bits"]
    return ["bit laws", "wrapped", "bits"]


def strategies(script: Script, text: str) -> tuple[Strategy, ...]:
    if not script.is_linear:
        return _NONLINEAR
    if "FloatingPoint" in text or "BitVec" in text:
        return (_CIRCUITS,)
    return (_QUICK, _PLAIN)
