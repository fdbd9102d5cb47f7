"""`convert`, from one theory to another."""

from __future__ import annotations

from ....ir.dtypes import bf16, f32, f64
from .base import Booleans, Theory
from .bit_vectors import BitVectors
from .complexes import Complexes
from .floats import Floats
from .ieee import IeeeFloats
from .integers import Integers
from .reals import Reals
from .wrapped import WrappedIntegers


def convert(value: str, source: Theory, target: Theory) -> str | None:
    match source, target:
        case Reals(), Reals():
            return value
        case _, Complexes():
            return _to_complex(value, source, target)
        case Complexes(), _:
            return None
        case Booleans(), _:
            return target.choose(value, target.number(1), target.number(0))
        case _, Booleans():
            return source.compare("NE", value, source.number(0))
        case BitVectors(), BitVectors():
            return target.resize(value, source.dtype)
        case BitVectors() | IeeeFloats(), IeeeFloats():
            return _round(value, source, target)
        case IeeeFloats(), BitVectors():
            return _saturate(value, source, target)
        case Reals() | Floats(), WrappedIntegers():
            return target.saturate(source.to_int(value))
        case Integers(), _:
            whole = source.to_int(value)
            return whole and target.from_int(source.script.define("Int", whole))
    return None


def _to_complex(value: str, source: Theory, target: Complexes) -> str | None:
    part = target.part
    if isinstance(source, Complexes):
        real, imag = (convert(half, source.part, part) for half in source.parts(value))
    else:
        real, imag = value if source is part else convert(value, source, part), part.number(0.0)
    return real and imag and target.pair(part.name(real), part.name(imag))


def _round(value: str, source: Theory, target: IeeeFloats) -> str:
    function = "to_fp_unsigned" if source.dtype.is_unsigned else "to_fp"
    direct = f"((_ {function} {target.format}) RNE {value})"
    is_wide = source.dtype is f64 or (source.dtype.is_integer and source.dtype.bits > 16 and target.dtype is bf16)
    if target.dtype in (f32, f64) or not is_wide:
        return direct
    # A backend may go by way of f32, and so round twice. Say only what both ways agree on.
    twice = f"((_ to_fp {target.format}) RNE ((_ {function} 8 24) RNE {value}))"
    either = target.unknown(("convert", source.dtype), "convert", [source.sort], [value])
    target.script.require(f"(or (= {either} {direct}) (= {either} {twice}))")
    return either


def _saturate(value: str, source: IeeeFloats, target: BitVectors) -> str:
    """Rounds toward zero and stops at the ends of the range. NaN gives 0."""
    dtype = target.dtype
    largest_power = 1 << (1 << source.exponent_bits - 1) - 1
    low, high = (end if abs(end) <= largest_power else end * float("inf") for end in (dtype.least, dtype.greatest + 1))
    whole = f"((_ fp.to_{'sbv' if dtype.is_signed else 'ubv'} {dtype.bits}) RTZ {value})"
    return (
        f"(ite (fp.isNaN {value}) {target.number(0)} "
        f"(ite (fp.leq {value} {source.number(float(low))}) {target.number(dtype.least)} "
        f"(ite (fp.geq {value} {source.number(float(high))}) {target.number(dtype.greatest)} {whole})))"
    )
