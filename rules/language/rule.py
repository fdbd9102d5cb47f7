"""A rule, and the pattern that it gives for each choice of types and functions."""

from __future__ import annotations

import inspect
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import product
from typing import Any, Literal, overload

from ...ir import dtypes
from ...ir.dtypes import DType
from ...ir.errors import InputError, ShapeError, UnsupportedError
from ...ir.graph import Node, topological
from ...ir.ops import make
from ...ir.ops.elementwise import ELEMENTWISE
from ..pattern import Pattern
from .building import Build, building
from .clashes import why_names_clash
from .conditions import every
from .functions import Elementwise
from .ints import Condition, IllFormedTensorError, Offsets
from .mistakes import BUILTIN_SLICE, explained
from .parameters import call_arguments, symbols_of, values_of
from .symbols import ELEMENT_TYPE, INDEX_TYPE, Case, Symbol
from .tensors import Tensor, alike, pattern_op
from .types import EVERY_TYPE, INTEGERS, NUMBERS, PRED, STANDARD, NeedsConcreteTypeError, Types, element_types, narrower

TypesLike = Sequence[DType | str] | DType | str
_COMPUTING = (ELEMENTWISE - {"select", "apply"}) | {"iota", "scalar", "bitcast-convert", "sort", "topk"}
"""The ops that do more with an element than move it or sum it."""
ON_DEFINITION: ContextVar[Callable[[Rule], None]] = ContextVar("on definition", default=lambda _: None)
"""Is told of each rule as it is made, so that a file's rules are found even where no name refers to them."""


@dataclass(frozen=True)
class Rewrite:
    """`lhs` may be replaced by `rhs` wherever `lhs` is well formed and `when` holds."""

    lhs: Tensor | Sequence[Tensor]
    rhs: Tensor | Sequence[Tensor] | float
    """A number stands for a splat of it, in the type and shape of `lhs`."""
    when: Sequence[Condition | Tensor | bool] = ()


@dataclass(frozen=True, eq=False)
class Rule:
    function: Callable[..., Rewrite]
    name: str
    floats: Literal["ieee", "real"] = "ieee"
    declared_types: Types | None = None
    index_types: Types = INTEGERS
    empty: bool = False
    """Whether the rule is about results with no elements."""

    def __repr__(self) -> str:
        return f"<rule {self.name}>"

    @property
    def place(self) -> str:
        code = inspect.unwrap(self.function).__code__
        return f"{code.co_filename}:{code.co_firstlineno}"

    @cached_property
    def _signature(self) -> inspect.Signature:
        return inspect.signature(self.function)

    @cached_property
    def symbols(self) -> tuple[Symbol, ...]:
        try:
            return tuple(symbols_of(self._signature))
        except InputError as error:
            raise InputError(error.message, self.place) from None

    def call_arguments(self, pattern: Pattern) -> dict[str, Any]:
        """What the function was called with to give this pattern."""
        return call_arguments(self._signature, pattern.arguments)

    @cached_property
    def types(self) -> Types:
        """Unless declared: every type for a rule that only moves elements or sums, else the standard ones."""
        if self.declared_types is not None:
            return self.declared_types
        if self.floats == "real":
            return NUMBERS
        try:
            pattern = self.pattern(next(self._cases(EVERY_TYPE)))
        except NeedsConcreteTypeError:
            return self._standard_types()
        if isinstance(pattern.lhs, ShapeError) or isinstance(pattern.rhs, ShapeError):
            return self._standard_types()
        element_type = pattern.case[ELEMENT_TYPE]
        computing = [node for node in topological([pattern.lhs, pattern.rhs]) if _computes(node)]
        computes = any(x.shape[0] is element_type for node in computing for x in (node, *node.operands))
        return STANDARD if computes else EVERY_TYPE

    def _standard_types(self) -> Types:
        """`x + x` can be written for pred and `x * 2` cannot. Nobody who writes that rule means pred."""
        try:
            return NUMBERS if isinstance(self.pattern(next(self._cases(PRED))).rhs, ShapeError) else STANDARD
        except NeedsConcreteTypeError:
            return STANDARD

    def cases(self) -> Iterator[Case]:
        """The most general cases, which together cover the rule."""
        return self._cases(self.types)

    def _cases(self, types: Types) -> Iterator[Case]:
        choices: dict[str, list[Any]] = {ELEMENT_TYPE: [dtypes.variable(ELEMENT_TYPE, types)]}
        if any(symbol.kind is Offsets or symbol.declared.dtype == INDEX_TYPE for symbol in self.symbols):
            choices[INDEX_TYPE] = [dtypes.variable(INDEX_TYPE, self.index_types)]
        for symbol in self.symbols:
            if isinstance(name := symbol.declared.dtype, str):
                choices.setdefault(name, [dtypes.variable(name, types)])
        for symbol in self.symbols:
            if symbol.is_choice:
                options = symbol.options(self.index_types if symbol.name == INDEX_TYPE else types)
                if symbol.name in choices and not all(isinstance(option, DType) for option in options):
                    raise InputError(f"{self.name}: `{symbol.name}` is the name of an element type", self.place)
                choices[symbol.name] = options
        return (dict(zip(choices, chosen, strict=True)) for chosen in product(*choices.values()))

    @cached_property
    def _patterns(self) -> dict[tuple[Any, ...], Pattern]:
        return {}

    def pattern(self, case: Case) -> Pattern:
        """Raises `NeedsConcreteTypeError` when the rule depends on which type a variable is."""
        key = tuple([(name, _distinct(value)) for name, value in case.items()])
        if key not in self._patterns:
            try:
                self._patterns[key] = self._build(case)
            except NeedsConcreteTypeError:
                if not (narrower_cases(case) or narrower_results(case)):
                    message = f"{self.name}: it uses a tensor that it kept from an earlier call"
                    raise InputError(message, self.place) from None
                raise
            except UnsupportedError:
                raise
            except (Exception, SystemExit) as error:
                raise self._mistake(error) from error
        return self._patterns[key]

    def _build(self, case: Case) -> Pattern:
        pattern = self._run(case, self.symbols)
        if clash := why_names_clash(pattern, self.symbols, partial(self._run, case)):
            raise InputError(clash)
        if found := pattern.run_time_attribute():
            raise InputError(f"{found}, which is known only at run time, cannot be a size or an attribute")
        return pattern

    def _run(self, case: Case, symbols: Sequence[Symbol]) -> Pattern:
        try:
            values = values_of(symbols, case)
        except ShapeError as error:
            return Pattern(case, {}, error, error, ())
        with building(Build(any(symbol.is_plain_tensor for symbol in symbols))) as build:
            try:
                rewrite = self.function(**call_arguments(self._signature, values))
                if not isinstance(rewrite, Rewrite):
                    raise InputError("a rule must return Rewrite(lhs, rhs)")
                when = rewrite.when if isinstance(rewrite.when, Sequence) else [rewrite.when]
                conditions = tuple([every(condition).terms[0] for condition in when])
            except IllFormedTensorError as error:
                return Pattern(case, {}, error, error, ())
        rhs = build.borrowed_shapes[0] if build.borrowed_shapes else _side(_right_side(rewrite))
        return Pattern(case, values, _side(rewrite.lhs), rhs, conditions, tuple(build.offset_sources))

    def _mistake(self, error: BaseException) -> InputError:
        file = self.place.rpartition(":")[0]
        lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == file]
        return InputError(f"{self.name}: {explained(error)}", f"{file}:{lines[-1]}" if lines else self.place)


def _distinct(value: Any) -> Any:
    """A key for one choice of a case. Python's own equality confuses 0.0 with -0.0, and 1 with 1.0."""
    if isinstance(value, Elementwise):
        return value, value.result
    return value if isinstance(value, DType) else (value, repr(value))


def _right_side(rewrite: Rewrite) -> object:
    is_splat = isinstance(rewrite.lhs, Tensor) and isinstance(rewrite.rhs, int | float)
    return _splat_like(rewrite.lhs, rewrite.rhs) if is_splat else rewrite.rhs


@pattern_op
def _splat_like(like: Any, number: Any) -> Tensor:
    return Tensor(alike(like, number)[1])


def _side(side: object) -> Node | ShapeError:
    if isinstance(side, Tensor):
        return side.outcome
    if isinstance(side, slice):
        raise InputError(BUILTIN_SLICE)
    if not isinstance(side, list | tuple) or not all(isinstance(part, Tensor) for part in side):
        raise InputError("each side must be a tensor, or a tuple of tensors; for a number use `splat`")
    errors = [part.outcome for part in side if isinstance(part.outcome, ShapeError)]
    return errors[0] if errors else make("tuple", *[part.node for part in side])


def narrower_cases(case: Case, first: str = ELEMENT_TYPE) -> list[Case]:
    """The case with one type variable split, `first` by preference. Empty when there is none."""
    for name in (first, *case):
        dtype = case.get(name)
        if isinstance(dtype, DType) and dtype.members:
            return [{**case, name: part} for part in narrower(dtype)]
    return []


def narrower_results(case: Case) -> list[Case]:
    """The case with the result type of one unknown function split. Empty when there is none."""
    for name, value in case.items():
        if isinstance(value, Elementwise) and value.result and value.result.members:
            return [{**case, name: Elementwise(value.op, part)} for part in narrower(value.result)]
    return []


def concrete_cases(case: Case) -> Iterator[Case]:
    """The case with each type variable as each of its members."""
    choices = [value.choices if isinstance(value, DType) else (value,) for value in case.values()]
    return (dict(zip(case, chosen, strict=True)) for chosen in product(*choices))


@overload
def rule(function: Callable[..., Rewrite], /) -> Rule: ...
@overload
def rule(
    *,
    types: TypesLike | None = None,
    index_types: TypesLike = INTEGERS,
    floats: Literal["ieee", "real"] = "ieee",
    empty: bool = False,
) -> Callable[[Callable[..., Rewrite]], Rule]: ...
def rule(
    function: Callable[..., Rewrite] | None = None,
    /,
    *,
    types: TypesLike | None = None,
    index_types: TypesLike = INTEGERS,
    floats: Literal["ieee", "real"] = "ieee",
    empty: bool = False,
) -> Rule | Callable[[Callable[..., Rewrite]], Rule]:
    """Make a function into a rule, named as the function is but with hyphens."""
    if floats not in ("ieee", "real"):
        raise InputError(f'floats must be "ieee" or "real", not {floats!r}')

    def define(function: Callable[..., Rewrite]) -> Rule:
        if not callable(function):
            raise InputError("@rule takes its options by name, as in @rule(types=INTEGERS)")
        name = function.__name__.replace("_", "-")
        declared = None if types is None else element_types(types)
        defined = Rule(function, name, floats, declared, element_types(index_types), empty)
        ON_DEFINITION.get()(defined)
        return defined

    return define if function is None else define(function)


def _computes(node: Node) -> bool:
    """A greatest or least element is more than a sum: complex numbers, for one, have no order to speak of."""
    reducer = node.attrs.get("reducer")
    return node.op in _COMPUTING or (reducer is not None and reducer.root.op in ("minimum", "maximum"))
