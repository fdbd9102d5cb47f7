"""Which simple conditions on elements hold on which inputs."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cache
from itertools import combinations, islice

from ....ir.errors import UnsupportedError
from ....rules.language.tensors import Tensor
from ....rules.pattern import Pattern
from ...instances import Instance
from ...instances.data import DataConditions
from ...instances.findings import Examiner
from .learning import Atom, Sample
from .source import Source

_TRIALS = 80
_ON_ONE = (
    *("{0} == {0}", "differs({0}, -0.0)", "{0} != 0", "{0} >= 0", "{0} > 0", "{0} <= 0", "{0} < 0"),
    *("{0} == 0", "same({0}, 0)", "{0} == 1", "{0} != lowest({0})", "{0} != highest({0})", "abs({0}) < highest({0})"),
)
_ON_AN_INTEGER = ("{0} < {0}.dtype.bits", "{0} < {0}.dtype.bits - 1", "{0} != -1")
_ON_TWO = ("{0} < {1}", "{0} <= {1}", "{0} > {1}", "{0} >= {1}", "{0} != {1}", "same({0}, {1})")


class DataTable:
    def __init__(self, source_of: Callable[[Pattern], Source], instance: Instance, examiner: Examiner) -> None:
        """Conditions are learned mostly from `instance`, which should be the smallest that fails."""
        self.samples: list[Sample] = []
        self.scalars_only = False
        """Whether to leave out the conditions that read a whole tensor."""
        self._source_of, self._instance, self._examiner = source_of, instance, examiner
        self._bound = cache(self._bind)
        self._truths: dict[str, list[bool]] = {}
        self._is_sampled = False

    def sample(self) -> None:
        """Run the instance on many inputs, unless that has been done."""
        if self._is_sampled:
            return
        self._is_sampled, examiner = True, self._examiner
        for inputs in islice(self._instance.draw_inputs(examiner.rng, examiner.budget.floats == "real"), _TRIALS):
            runs = examiner.runs
            finding = examiner.examine(self._instance, 0, [inputs])
            if examiner.runs > runs:
                self.samples.append(Sample(self._instance, inputs, finding is None))

    def codes(self) -> Iterator[str]:
        arguments = self._instance.pattern.arguments
        tensors = {name: value for name, value in arguments.items() if isinstance(value, Tensor)}
        tensors = {name: x for name, x in tensors.items() if not (self.scalars_only and x.dims)}
        for name, x in tensors.items():
            forms = (*_ON_ONE, *_ON_AN_INTEGER) if x.node.array.dtype.is_integer else _ON_ONE
            yield from (form.format(name) for form in forms)
        for (first, x), (second, y) in combinations(tensors.items(), 2):
            if len(x.dims) == len(y.dims) or not (x.dims and y.dims):
                yield from (form.format(first, second) for form in _ON_TWO)

    def atoms(self) -> Iterator[Atom]:
        for code in self.codes():
            truths = self._truths.setdefault(code, [])
            try:
                truths += [self._bound(code, s.instance).hold_on(s.inputs) for s in self.samples[len(truths) :]]
            except UnsupportedError:
                continue
            yield Atom(code, (None,), sum(1 << place for place, holds in enumerate(truths) if not holds))

    def _bind(self, code: str, instance: Instance) -> DataConditions:
        return DataConditions(list(map(instance.binding.term, self._source_of(instance.pattern).conditions(code))))
