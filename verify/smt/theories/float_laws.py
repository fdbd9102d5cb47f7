"""What is true of the float ops that are too costly to spell out, or that XLA only approximates."""

from math import inf, nan

_NAN_ONLY_FROM_NAN = "(= (fp.isNaN {r}) (fp.isNaN {x}))"
_NAN_FROM_NAN = "(=> (fp.isNaN {x}) (fp.isNaN {r}))"
_NAN_BELOW_ZERO = "(= (fp.isNaN {r}) (not (fp.geq {x} {zero})))"
_NOT_NEGATIVE = "(not (fp.isNegative {r}))"
_AT_MOST_ONE = "(not (fp.gt (fp.abs {r}) {one}))"

# XLA's routines for these are symmetric to the last bit. Its `sinh` is not.
EVEN = frozenset({"cosine", "cosh"})
ODD = frozenset({"sine", "tan", "tanh", "asin", "asinh", "atanh", "erf", "cbrt"})

# `r` is the result for operands `x` and `y`. Those of multiply, divide and remainder come without their signs.
LAWS: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(EVEN | ODD, (_NAN_FROM_NAN,)),
    "add": (
        "(= (fp.isNaN {r}) (or (fp.isNaN {x}) (fp.isNaN {y}) (and (fp.isInfinite {x}) (= {x} (fp.neg {y})))))",
        "(=> (and (fp.isZero {x}) (not (fp.isZero {y}))) (= {r} {y}))",
        "(=> (and (fp.isZero {y}) (not (fp.isZero {x}))) (= {r} {x}))",
        "(=> (and (fp.isZero {x}) (fp.isZero {y})) (= {r} (ite (= {x} {y}) {x} {zero})))",
        "(=> (and (fp.isZero {r}) (fp.isNegative {r})) (and (= {x} {r}) (= {y} {r})))",
        "(=> (and (fp.isPositive {x}) (fp.isPositive {y})) (fp.isPositive {r}))",
        "(=> (and (fp.isPositive {x}) (fp.isPositive {y})) (and (fp.geq {r} {x}) (fp.geq {r} {y})))",
        "(=> (and (fp.isNegative {x}) (fp.isNegative {y})) (fp.isNegative {r}))",
        # Thanks to subnormals, a sum never rounds to zero.
        "(= (fp.gt {r} {zero}) (fp.gt {x} (fp.neg {y})))",
        "(= (fp.lt {r} {zero}) (fp.lt {x} (fp.neg {y})))",
    ),
    "multiply": (
        "(= (fp.isNaN {r}) (or (fp.isNaN {x}) (fp.isNaN {y})"
        " (and (= {x} {zero}) (= {y} {inf})) (and (= {x} {inf}) (= {y} {zero}))))",
        _NOT_NEGATIVE,
        "(=> (= {x} {one}) (= {r} {y}))",
        "(=> (= {y} {one}) (= {r} {x}))",
        "(=> (or (= {x} {zero}) (= {y} {zero})) (or (fp.isNaN {r}) (= {r} {zero})))",
    ),
    "divide": (
        "(= (fp.isNaN {r}) (or (fp.isNaN {x}) (fp.isNaN {y}) (and (= {x} {y}) (or (= {x} {zero}) (= {x} {inf})))))",
        _NOT_NEGATIVE,
        "(=> (= {y} {one}) (= {r} {x}))",
        "(=> (= {x} {y}) (or (fp.isNaN {r}) (= {r} {one})))",
        "(=> (= {x} {zero}) (or (fp.isNaN {r}) (= {r} {zero})))",
    ),
    "remainder": (
        "(= (fp.isNaN {r}) (or (fp.isNaN {x}) (fp.isNaN {y}) (fp.isInfinite {x}) (fp.isZero {y})))",
        _NOT_NEGATIVE,
        "(or (fp.isNaN {r}) (fp.lt {r} {y}))",
        "(=> (fp.lt {x} {y}) (= {r} {x}))",
        "(=> (= {x} {y}) (or (fp.isNaN {r}) (= {r} {zero})))",
    ),
    "power": (
        "(=> (or (fp.isZero {y}) (= {x} {one})) (= {r} {one}))",
        "(=> (= {y} {one}) (= {r} {x}))",
        "(=> (and (fp.isNaN {x}) (not (fp.isZero {y}))) (fp.isNaN {r}))",
        "(=> (fp.isPositive {x}) (not (fp.isNegative {r})))",
    ),
    "sqrt": (
        _NAN_BELOW_ZERO,
        "(=> (or (fp.isZero {x}) (= {x} {one})) (= {r} {x}))",
        "(=> (fp.gt {x} {zero}) (fp.gt {r} {zero}))",
    ),
    "rsqrt": (_NAN_BELOW_ZERO, "(=> (fp.isPositive {x}) (fp.isPositive {r}))"),
    "exponential": (_NAN_ONLY_FROM_NAN, _NOT_NEGATIVE),
    "logistic": (_NAN_ONLY_FROM_NAN, _NOT_NEGATIVE, _AT_MOST_ONE),
    "tanh": (_NAN_ONLY_FROM_NAN, _AT_MOST_ONE),
    "sine": (_NAN_FROM_NAN, _AT_MOST_ONE),
    "cosine": (_NAN_FROM_NAN, _AT_MOST_ONE),
    "log": (_NAN_BELOW_ZERO,),
    "log-plus-one": ("(= (fp.isNaN {r}) (not (fp.geq {x} (fp.neg {one}))))",),
    "exponential-minus-one": (_NAN_ONLY_FROM_NAN,),
}

# Operands and results that C's standard fixes, and that XLA's routines keep. A symmetric op is only given sizes.
SPECIAL_VALUES: dict[str, tuple[tuple[float, float], ...]] = {
    "exponential": ((0.0, 1.0), (-0.0, 1.0), (inf, inf), (-inf, 0.0)),
    "exponential-minus-one": ((0.0, 0.0), (-0.0, -0.0), (inf, inf), (-inf, -1.0)),
    "log": ((0.0, -inf), (-0.0, -inf), (1.0, 0.0), (inf, inf)),
    "log-plus-one": ((0.0, 0.0), (-0.0, -0.0), (-1.0, -inf), (inf, inf)),
    "logistic": ((0.0, 0.5), (-0.0, 0.5), (inf, 1.0), (-inf, 0.0)),
    "rsqrt": ((0.0, inf), (-0.0, -inf), (inf, 0.0)),
    "sine": ((0.0, 0.0), (inf, nan)),
    "cosine": ((0.0, 1.0), (inf, nan)),
    "tan": ((0.0, 0.0), (inf, nan)),
    "tanh": ((0.0, 0.0), (inf, 1.0)),
    "erf": ((0.0, 0.0), (inf, 1.0)),
    "cbrt": ((0.0, 0.0), (inf, inf)),
}

_KEEPS_ORDER = "(=> (and (fp.geq {x} {u}) (fp.geq {y} {v})) (not (fp.lt {r} {s})))"
_KEEPS_ORDER_CROSSED = "(=> (and (fp.geq {x} {v}) (fp.geq {y} {u})) (not (fp.lt {r} {s})))"
_OPPOSITE = "(or (= {r} (fp.neg {s})) (and (fp.isZero {r}) (fp.isZero {s})))"

# Correct rounding is monotonic and symmetric about zero. `s` is the same op's result for `u` and `v`.
PAIR_LAWS = {
    "add": (
        _KEEPS_ORDER,
        _KEEPS_ORDER_CROSSED,
        "(=> (and (= {x} (fp.neg {u})) (= {y} (fp.neg {v}))) " + _OPPOSITE + ")",
        "(=> (and (= {x} (fp.neg {v})) (= {y} (fp.neg {u}))) " + _OPPOSITE + ")",
    ),
    "multiply": (_KEEPS_ORDER, _KEEPS_ORDER_CROSSED),
    "divide": ("(=> (and (fp.geq {x} {u}) (fp.geq {v} {y})) (not (fp.lt {r} {s})))",),
    "sqrt": (_KEEPS_ORDER,),
}
