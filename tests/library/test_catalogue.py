"""The library against the catalogue, and each rule against its broken twin."""

import csv
import dataclasses
import functools

import pytest
from rewright.rules import (
    INTEGERS,
    Axes,
    Rewrite,
    Tensor,
    axes,
    groups,
    indices,
    length,
    reducer,
    rule,
    scatter,
    tensor,
)
from rewright.rules.loading import find_rules, library, library_rule
from rewright.verify.proving.variants import without_conditions
from rewright.verify.proving.verdict import prove_rule
from rewright.verify.results import Goal, Verdict
from rewright.verify.settings import Budget
from support.shared import ROOT, SHARED, needs_shared

NOT_EXPRESSIBLE = {"tiled-layout-bitcast"}

# For each condition that upstream does not check: its places in `when`, and what goes wrong without it.
UNCHECKED_UPSTREAM = {
    "max-of-clamp-with-its-lower-bound": ([0], Goal.VALUES),
    "nonnegative-at-least-zero": ([0], Goal.VALUES),
    "select-greater-to-max": ([0, 1], Goal.VALUES),
    "select-less-to-min": ([0, 1], Goal.VALUES),
    "bitcast-convert-chain": ([0], Goal.SHAPE),
    "slice-drop-unused-stride": ([0], Goal.VALID),
    "slice-of-reverse": ([0], Goal.VALID),
    "dynamic-slice-of-dynamic-slice": ([0], Goal.VALUES),
    "dynamic-update-of-updated-slice": ([0], Goal.VALUES),
    "rem-of-iota-plus-divisor": ([0], Goal.VALUES),
    "sum-of-dot-free-axes": ([0], Goal.VALID),
    "reduce-window-unit-window": ([0], Goal.SHAPE),
    "reduce-window-absorb-edge-pad": ([0], Goal.VALUES),
    "reduce-window-absorb-interior-pad": ([0], Goal.VALUES),
    "reduce-window-absorb-pad-through-convert": ([0], Goal.VALUES),
    "reduce-window-of-padded-unit-axis-to-broadcast": ([0], Goal.VALID),
    "dot-of-pad-to-slice": ([0, 1, 2], Goal.VALUES),
    "conv-absorb-input-pad": ([0], Goal.VALUES),
    "conv-depthwise-to-mul": ([0], Goal.VALUES),
    "conv-hoist-scalar-factor-through-select": ([0], Goal.VALUES),
    "scatter-without-indices-to-elementwise": ([0], Goal.VALUES),
}
# The same for the conditions that the catalogue lacks, without which a right side is ill-formed.
ADDED_FOR_THE_RIGHT_SIDE = {
    "reduce-window-unit-window-to-pad": ([1], Goal.VALID),
    "scatter-inserted-axes-to-reshape": ([0], Goal.VALID),
    "dot-on-packed-tiles": ([0, 1, 2], Goal.VALID),
}
BROKEN_TWINS = UNCHECKED_UPSTREAM | ADDED_FOR_THE_RIGHT_SIDE


def decide(decided):
    return prove_rule(decided, Budget.start(), suggest_seconds=0)


@functools.cache
def rows():
    with (SHARED / "catalogue.tsv").open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def test_names_are_unique():
    names = [each.name for each in library()]
    assert len(set(names)) == len(names)


@needs_shared
def test_each_row_is_in_the_library_or_accounted_for():
    unproved = {each.name for each in find_rules([ROOT / "examples" / "unproved_rules.py"])}
    missing = {row["name"] for row in rows()} - {each.name for each in library()}
    assert missing == unproved | NOT_EXPRESSIBLE
    assert missing.isdisjoint(row["name"] for row in rows() if row["tensorright"] != "no")
    listing = (ROOT / "docs" / "rules.md").read_text(encoding="utf-8")
    assert all(f"`{name}`" in listing for name in missing)


@needs_shared
def test_no_rule_settles_for_reals_where_its_row_is_exact():
    exact = {row["name"] for row in rows() if row["elements"] != "real"}
    assert [each.name for each in library() if each.name in exact and each.floats == "real"] == []


@needs_shared
def test_each_marked_row_has_a_broken_twin():
    marked = {row["name"] for row in rows() if row["when"].startswith("!")}
    assert marked == {*UNCHECKED_UPSTREAM, "div-by-pow", "add-into-scatter-operand"}


@pytest.mark.parametrize("name", BROKEN_TWINS)
def test_without_its_marked_condition_a_rule_is_refuted(name):
    places, goal = BROKEN_TWINS[name]
    result = decide(without_conditions(library_rule(name), places))
    assert (result.verdict, result.goal) == (Verdict.REFUTED, goal)


def test_div_by_pow_is_refuted_on_integers():
    result = decide(dataclasses.replace(library_rule("div-by-pow"), declared_types=INTEGERS))
    assert (result.verdict, result.goal) == (Verdict.REFUTED, Goal.VALUES)


A, G, M = groups("A G M")
(K,) = groups("K", like=A)


@pytest.mark.parametrize("doubled", [0, 1])
def test_an_addend_does_not_move_into_a_scatter_that_doubles(doubled):
    doubling = reducer(lambda *old_and_new: old_and_new[doubled] + old_and_new[doubled])

    @rule(floats="real")
    def add_into_doubling_scatter(
        x: Tensor, y: Tensor, d: Axes = axes(of=M), i: Tensor = indices(G, length(M)), u: Tensor = tensor(G, K)
    ):
        return Rewrite(y + scatter(x, i, u, doubling, d), scatter(y + x, i, u, doubling, d))

    result = decide(add_into_doubling_scatter)
    assert (result.verdict, result.goal) == (Verdict.REFUTED, Goal.VALUES)


def test_a_lower_bound_of_plus_zero_breaks_the_row_as_the_catalogue_has_it():
    original = library_rule("max-of-clamp-with-its-lower-bound")

    @functools.wraps(original.function)
    def as_catalogued(lo, x, hi):
        return dataclasses.replace(original.function(lo, x, hi), when=[lo <= hi])

    result = decide(dataclasses.replace(original, function=as_catalogued))
    assert result.verdict is Verdict.REFUTED
    difference = result.counterexample.difference
    assert (str(difference.before[difference.index]), str(difference.after[difference.index])) == ("0.0", "-0.0")
