"""Which encodings to try on a query, and with how much effort, cheapest first."""

from __future__ import annotations

from collections.abc import Iterator

from ..settings import Floats
from .backend import Strategy
from .encoder import Encoding, FloatEncoding, IntegerEncoding
from .query import Query
from .script import Script

_INTEGERS = {"signed", "unsigned"}
_INEXACT = {"float", "complex"}
_MOVES = {"var", "read", "at", "ite", "same", "fold", "identity", "apply"}
"""What passes elements along without computing. `apply` is left only for a `Function`."""
_INDEX_OPS = {"to_int", "from_int"}
_CONVERSIONS = {"convert", "bitcast-convert"}
_BIT_OPS = {"and", "or", "xor", "popcnt", "count-leading-zeros", "bitcast-convert"}
_BIT_OPS |= {"shift-left", "shift-right-logical", "shift-right-arithmetic"}

_QUICK = Strategy(30_000, shares="solver")
_PLAIN = Strategy(400_000)
# Z3 either finds a nonlinear proof soon or wanders off, so short runs with new seeds beat one long run.
_NONLINEAR = (
    Strategy(60_000),
    Strategy(150_000, seed=1),
    Strategy(300_000, seed=2, shares="nothing"),
)
# Left to blast bit-vectors by itself, `smt` takes twenty times as long over small float circuits.
_BLASTING = ("simplify", "propagate-values", "solve-eqs", "fpa2bv", "simplify", "bit-blast", "smt")
_CIRCUITS = Strategy(6_000_000, tactics=_BLASTING)
SAMPLE = Strategy(200_000, tactics=_BLASTING)
PATIENT = Strategy(2_000_000_000, tactics=_BLASTING)


def quick_encoding(floats: Floats) -> Encoding:
    return Encoding("wrapped", "real" if floats == "real" else "ranks", "laws")


def encodings(query: Query, floats: Floats) -> Iterator[Encoding]:
    on_integers, on_floats = query.ops_on(_INTEGERS) - _MOVES, query.ops_on(_INEXACT) - _MOVES
    if (on_integers or on_floats) and not on_integers & _INDEX_OPS:
        yield Encoding("opaque", "opaque", "laws")
    for float_step in _float_steps(on_floats, floats):
        for integer_step in _integer_steps(on_integers):
            # Circuits are for the last rung, and floats meet integers exactly only as bits.
            is_early = float_step in ("ranks", "ieee laws")
            meets_floats = float_step.startswith("ieee") and on_integers & on_floats & _CONVERSIONS
            if not (is_early and integer_step == "bits") and not (meets_floats and integer_step == "wrapped"):
                yield Encoding(integer_step, float_step, "laws")
                yield Encoding(integer_step, float_step)


def is_costly(encoding: Encoding) -> bool:
    """Whether products and quotients are spelled out bit by bit."""
    return encoding.integers == "bits" or encoding.floats == "ieee"


def exact_encodings(query: Query, floats: Floats) -> list[Encoding]:
    """The encodings to look for a model in, the most faithful first."""
    on_integers, on_floats = query.ops_on(_INTEGERS), query.ops_on(_INEXACT)
    needs_bits = on_integers & _BIT_OPS or (floats == "ieee" and on_integers & on_floats & _CONVERSIONS)
    choices = [Encoding("wrapped", floats), Encoding("bits", floats)]
    return choices[:1] if not on_integers else choices[::-1] if needs_bits else choices


def _float_steps(on_floats: set[str], floats: Floats) -> list[FloatEncoding]:
    if not on_floats:
        return ["opaque"]
    return ["real"] if floats == "real" else ["ranks", "ieee laws", "ieee"]


def _integer_steps(on_integers: set[str]) -> list[IntegerEncoding]:
    if not on_integers:
        return ["opaque"]
    if on_integers & _INDEX_OPS or not on_integers & _BIT_OPS:
        return ["wrapped", "bit laws", "bits"]
    return ["bit laws", "wrapped", "bits"]


def strategies(script: Script) -> tuple[Strategy, ...]:
    if not script.is_linear:
        return _NONLINEAR
    if script.has_circuits:
        return (_CIRCUITS,)
    return (_QUICK, _PLAIN)
