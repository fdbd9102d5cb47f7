"""What the engine concludes from true facts is true, on random terms in random models."""

from random import Random

import pytest
from rewright.ir.symbolic.integers import below, equal, floor_div, floor_mod
from rewright.ir.symbolic.logic import negation
from rewright.ir.symbolic.term import free_in
from rewright.ir.symbolic.vectors import rank
from rewright.verify.engine.facts import Facts
from rewright.verify.engine.grounding import ground
from rewright.verify.engine.prover import Prover
from rewright.verify.engine.simplify import simplify
from rewright.verify.settings import Budget
from support.index_terms import AXIS, SCALARS, A, Model, Terms


def setting(seed, with_vectors):
    """A model, a source of terms, and facts that are true in the model."""
    rng = Random(seed)
    model, terms = Model(rng), Terms(rng, with_vectors)
    has_axis = model(below(AXIS, rank(A)))
    if with_vectors and not has_axis:
        model.values[AXIS] = -1
    facts = Facts().assume(*terms.true_facts(model, 4), not has_axis or below(AXIS, rank(A)))
    assert not facts.impossible, seed
    return model, terms, facts


def is_meaningful(model, *exprs):
    """At rank 0 there is no axis to take a vector's entry on."""
    return model.ranks[A] > 0 or AXIS not in free_in(exprs)


def check_simplify(seed, with_vectors):
    model, terms, facts = setting(seed, with_vectors)
    changed = 0
    for term in [draw(3 - with_vectors) for draw in (terms.integer, terms.condition) for _ in range(4)]:
        if is_meaningful(model, term, *facts.conditions):
            simpler = simplify(term, facts)
            assert model(simpler) == model(term), (seed, term, simpler, facts.premises)
            changed += simpler is not term
    return changed


def check_bounds(seed):
    model, terms, facts = setting(seed, with_vectors=False)
    decided = 0
    for term in [terms.integer(2) for _ in range(8)]:
        low, high = facts.interval(term)
        assert low <= model(term) <= high, (seed, term, facts.premises)
        assert not facts.nonnegative(term - model(term) - 1), (seed, term, facts.premises)
        assert not facts.nonnegative(model(term) - term - 1), (seed, term, facts.premises)
        decided += facts.nonnegative(term)
    return decided


def check_grounding(seed):
    model, terms, facts = setting(seed, with_vectors=True)
    goal = terms.condition(1)
    stated, _ = ground(facts.premises, goal, 1)
    for axiom in stated:
        # The first statement about a witness is the one that says what it is.
        for witness in free_in([axiom]).difference(model.values):
            if str(witness).startswith("witness"):
                model.values[witness] = next((axis for axis in range(3) if model(axiom, {witness: axis})), 0)
        assert model(axiom), (seed, axiom)
    return len(stated) - len(facts.premises)


def check_holds(seed):
    model, terms, facts = setting(seed, with_vectors=False)
    prover, proved = Prover(Budget.start()), 0
    for condition in [terms.condition(1), equal(terms.integer(1), terms.integer(1))]:
        false = negation(condition) if model(condition) else condition
        assert not prover.holds(false, facts), (seed, false, facts.premises)
        proved += prover.holds(negation(false), facts)
    return proved


@pytest.mark.parametrize(("with_vectors", "count"), [(False, 50), (True, 50)])
def test_simplifying_keeps_the_value(with_vectors, count):
    assert sum(check_simplify(seed, with_vectors) for seed in range(count)) > count


def test_bounds_hold_of_the_values():
    assert sum(map(check_bounds, range(100))) > 100


def test_every_grounded_axiom_is_true():
    assert sum(map(check_grounding, range(15))) > 400


def test_a_false_condition_never_holds():
    assert sum(map(check_holds, range(6))) > 2


def test_a_number_that_is_a_known_multiple_is_not_taken_away_for_ever():
    i, n = SCALARS[0], SCALARS[2]
    facts = Facts().assume(n >= 1, equal(floor_mod(6, n), 0))
    assert simplify(floor_div(i, n), facts) is floor_div(i, n)
