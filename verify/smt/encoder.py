"""Terms as SMT-LIB text, under one choice of theories."""

from __future__ import annotations

import random
from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from ...ir.dtypes import DType, f64
from ...ir.symbolic.term import BOOL, INT, Expr, Sort, Term, sort_of
from ...ir.symbolic.values import dtype_of, number_in
from . import indices
from .patterns import Patterns
from .query import Query, is_opaque
from .script import Script, call, integer
from .theories.base import Booleans, Theory
from .theories.bit_vectors import BitVectors
from .theories.complexes import Complexes
from .theories.conversions import convert
from .theories.extended_reals import ExtendedReals
from .theories.ieee import IeeeFloats
from .theories.ranks import Ranks
from .theories.reals import Reals
from .theories.wrapped import WrappedIntegers

IntegerEncoding = Literal["opaque", "wrapped", "bit laws", "bits"]
FloatEncoding = Literal["opaque", "ranks", "ieee laws", "ieee", "real"]


class Encoding(NamedTuple):
    """How much a query says about elements. `laws` leave the costly ops uninterpreted."""

    integers: IntegerEncoding
    floats: FloatEncoding
    products: Literal["laws", "exact"] = "exact"


class Encoder:
    """Writes a query into `script`."""

    def __init__(self, query: Query, encoding: Encoding) -> None:
        self.script = Script()
        self._query, self._encoding = query, encoding
        self._indices = indices.Indices(self.script, exact=encoding.products == "exact")
        self._theories: dict[DType, Theory] = {}
        self._texts: dict[Term, str] = {}
        self.patterns = Patterns(self, enabled=encoding.floats != "real")
        for term in query.terms:
            self._texts[term] = self.script.define(self.sort(term.sort), self._write(term))
        for theory in dict.fromkeys(self._theories.values()):
            theory.finish()
        self._indices.finish()
        self.script.require(*map(self.text, query.conditions))

    def text(self, expr: Expr) -> str:
        if isinstance(expr, Term):
            return self._texts[expr]
        return str(expr).lower() if isinstance(expr, bool) else integer(expr)

    def sort(self, sort: Sort) -> str:
        if isinstance(sort, DType):
            return self.theory(sort).sort
        return "Int" if sort == INT else "Bool" if sort == BOOL else self.script.sort(sort, "Vector")

    def theory(self, dtype: DType) -> Theory:
        if dtype not in self._theories:
            self._theories[dtype] = self._choose_theory(dtype)
        return self._theories[dtype]

    def _choose_theory(self, dtype: DType) -> Theory:
        script, (integers, floats, _) = self.script, self._encoding
        if dtype.is_pred:
            return Booleans(script, dtype)
        if dtype.is_integer and integers != "opaque":
            if integers == "wrapped" or dtype.members:
                return WrappedIntegers(script, dtype, self._indices)
            return BitVectors(script, dtype, exact=integers == "bits")
        if dtype.is_float and floats == "real":
            return self._reals() if dtype is f64 else self.theory(f64)
        if floats != "opaque" and dtype.is_standard_float:
            if floats == "ranks" or dtype.members:
                return Ranks(script, dtype)
            return IeeeFloats(script, dtype, exact=floats == "ieee")
        if dtype.is_complex and not dtype.members:
            return Complexes(script, dtype, self.theory(dtype.part))
        return Theory(script, dtype)

    def _reals(self) -> Reals:
        query = self._query
        if not (query.not_finite or query.unbounded or "is-finite" in query.ops):
            return Reals(self.script, f64)
        has_nan = any("nan" in term.data for term in query.not_finite)
        return ExtendedReals(self.script, f64, finite_inputs=not query.asks_about_infinity, nan_inputs=has_nan)

    def with_samples(self, seed: int) -> str:
        """The query with its unknowns fixed, which is easy. If that has a model, no proof is worth looking for."""
        generator = random.Random(seed)
        pins = [
            f"(assert (= {value} {sample}))\n"
            for theory in dict.fromkeys(self._theories.values())
            for value in theory.unknowns
            if (sample := theory.sample(generator))
        ]
        return self.script.text() + "".join(pins)

    def _write(self, term: Term) -> str:
        if is_opaque(term):
            return self._given(term, term, str(term.data) if term.kind == "var" else term.kind, ())
        args = [self.text(arg) for arg in term.args]
        match term.kind:
            case "ite" if isinstance(term.sort, DType):
                return self.theory(term.sort).choose(*args)
            case kind if kind in indices.KINDS:
                return self._indices.write(term, args)
            case "same":
                return call("=", *args)
            case "truth":
                return args[0]
            case "number":
                value: Any = number_in(term)
                return self.theory(dtype_of(term)).number(value)
            case "to_int":
                return self.theory(dtype_of(term.args[0])).to_int(args[0]) or self.uninterpreted(term, term.args)
            case "from_int":
                return self.theory(dtype_of(term)).from_int(args[0]) or self.uninterpreted(term, term.args)
            case "apply":
                return self._apply(term, args) or self.uninterpreted(term, term.args)
            case "read":
                return self._given(term, term.data, term.data.attrs.get("name", term.data.op), term.args)
        return self._given(term, (term.kind, term.data), term.kind, term.args)

    def _given(self, term: Term, key: Any, hint: str, args: Sequence[Expr]) -> str:
        """A value that may be anything: an input, or a function of its arguments."""
        sort = self.sort(term.sort)
        domain, texts = [self.sort(sort_of(arg)) for arg in args], [self.text(arg) for arg in args]
        if self._encoding.floats == "real" and term in self._query.unbounded:
            return self.theory(dtype_of(term)).unknown(key, hint, domain, texts)
        text = self.script.define(sort, call(self.script.function((key, term.sort), hint, domain, sort), *texts))
        return self.theory(term.sort).admit(text) if isinstance(term.sort, DType) else text

    def uninterpreted(self, term: Term, args: Sequence[Expr]) -> str:
        return self.unknown(term, [self.sort(sort_of(arg)) for arg in args], [self.text(arg) for arg in args])

    def unknown(self, term: Term, domain: Sequence[str], args: Sequence[str]) -> str:
        """`term` as an uninterpreted function of `args`."""
        key = (term.kind, term.data, term.sort, *map(sort_of, term.args))
        hint = term.kind if term.kind != "apply" else term.data.op
        if not isinstance(hint, str):
            hint = f"function_{hint}"  # whatever its name, it is not the op of that name
        if isinstance(term.sort, DType):
            return self.theory(term.sort).unknown(key, hint, domain, args)
        self.script.is_exact = False
        return call(self.script.function(key, hint, domain, self.sort(term.sort)), *args)

    def _apply(self, term: Term, args: Sequence[str]) -> str | None:
        op, attrs = term.data.op, dict(term.data.attrs)
        if not isinstance(op, str):
            return None if term.sort is dtype_of(term.args[0]) else self.patterns.unknown(term)
        source, target = self.theory(dtype_of(term.args[0])), self.theory(dtype_of(term))
        match op:
            case "convert":
                return convert(args[0], source, target)
            case "bitcast-convert":
                return self.patterns.bitcast(term)
            case "compare" if attrs.get("total_order") and type(source) is not Reals:
                return self.patterns.total_order(term, attrs["direction"])
            case "compare":
                return source.compare(attrs["direction"], *args)
            case "complex":
                return target.pair(*args) if isinstance(target, Complexes) else None
        return source.apply(op, args, attrs)
