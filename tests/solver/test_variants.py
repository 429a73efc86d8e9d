from collections import Counter
from functools import cache
from itertools import islice
from random import Random

import pytest

from pysky.masks import bit
from pysky.puzzle import build_puzzle
from pysky.rules import Rules
from pysky.solver import (
    count,
    each_solution,
    find_solution,
    lines,
    propagate,
    propagation,
    search,
    smallest_solution,
    some_solutions,
    subsets,
    tables,
    tree,
)
from pysky.solver.guess import guesses
from pysky.solver.layers import LayerCounter
from pysky.solver.propagation import Propagator
from pysky.work import finish
from tests import oracle


def blank(n, rules):
    return build_puzzle([0] * 4 * n, None, Rules(rules))


@cache
def mixed_cases():
    """(puzzle, its solutions, smallest first), under every mix that has a grid of 4×4 or 5×5, and some of 6×6."""
    rng, cases = Random(14), []
    mixes = [(n, rules) for n in (2, 4, 5) for rules in oracle.mixes_for(n) if oracle.random_grid(rng, n, rules)]
    for n, rules in mixes + [(6, rules) for rules in rng.sample(oracle.mixes_for(6), 6) if "diagonals" not in rules]:
        shares = rng.choice([(1, 0), (0.6, 0), (0.4, 0.1), (0.2, 0.2)]) if n < 6 else (0.6, 0.3)
        clues, givens = oracle.random_puzzle(rng, n, *shares, spoil=rng.random() < 0.3, rules=rules)
        cases.append((build_puzzle(clues, givens, Rules(rules)), oracle.solutions(clues, givens, rules)))
    return cases


def test_the_mixed_cases_have_none_one_and_many_solutions():
    sizes = Counter(min(len(solutions), 2) for _, solutions in mixed_cases())
    assert min(sizes[0], sizes[1], sizes[2]) >= 5


@pytest.mark.parametrize("narrow", [subsets.NARROW, 2])
def test_every_call_agrees_with_the_oracle(narrow, monkeypatch):
    monkeypatch.setattr(subsets, "NARROW", narrow)
    monkeypatch.setattr(propagation, "plan_for", cache(lines.plan_for.__wrapped__))
    monkeypatch.setattr(tables, "MAX_SIZE", narrow - 1)
    monkeypatch.setattr(tree, "_FIRST_PATIENCE", 1)
    monkeypatch.setattr(search, "_FEW_SOLUTIONS", 0)
    for puzzle, solutions in mixed_cases():
        assert sorted(filter(None, each_solution(puzzle))) == solutions
        assert finish(smallest_solution(puzzle)) == min(solutions, default=None)
        assert finish(count(puzzle)) == len(solutions)
        masks = finish(propagate(puzzle))
        assert all(mask & bit(symbol) for solution in solutions for mask, symbol in zip(masks, solution, strict=True))


def test_the_arrangements_kept_up_along_the_way_are_those_that_fit_the_candidates():
    lines.plan_for.cache_clear()  # other tests leave plans with no table
    compared = 0
    for puzzle, solutions in mixed_cases():
        layout, propagator = puzzle.layout, Propagator(puzzle)
        node = propagator.node(layout.cell_masks(puzzle.cells))
        for cell, symbol in enumerate(solutions[-1] if solutions else ()):
            assert finish(propagator.propagate(node.restrict(cell, bit(symbol))))
            for read, ends, alive in zip(layout.readers, propagator.ends, node.alive, strict=True):
                table, possible, _ = lines.plan_for(layout, *ends)
                assert alive == tables.fitting(table, possible, read(node.masks))
                assert tables.narrow(table, possible, read(node.masks)) == read(node.masks)
                compared += alive.bit_count() > 1
    assert compared > 100


@pytest.mark.parametrize("n", range(1, 6))
def test_an_empty_board_has_a_grid_just_where_the_oracle_finds_one(n):
    for rules in oracle.mixes_for(n):
        assert bool(finish(find_solution(blank(n, rules)))) == bool(oracle.random_grid(Random(0), n, rules)), rules


@pytest.mark.parametrize("n", [6, 8, 9, 12, 16])
def test_large_boards_under_random_mixes(n):
    rng = Random(n)
    for rules in rng.sample(oracle.mixes_for(n), 4 if n < 10 else 1):
        grid = finish(find_solution(blank(n, rules)))
        assert oracle.solves([0] * 4 * n, [0] * n * n, grid, rules)
        clues, givens = oracle.views(grid, n, rules), [symbol * (rng.random() < 0.6) for symbol in grid]
        solutions = finish(some_solutions(build_puzzle(clues, givens, Rules(rules)), 2))
        assert solutions
        assert all(oracle.solves(clues, givens, solution, rules) for solution in solutions)


def test_known_counts():
    assert finish(count(blank(4, "boxes"))) == 288
    assert finish(count(blank(5, "diagonals"))) == 960
    assert finish(count(blank(4, "parks2"))) == 216  # Latin rectangles with two rows


def test_guesses_are_solutions_under_any_mix_even_where_the_guesser_knows_too_few_units():
    guessed = 0
    for puzzle, solutions in mixed_cases():
        tries = islice(guesses(puzzle, Propagator(puzzle), puzzle.layout.cell_masks(puzzle.cells)), 8)
        found = set(filter(None, tries))
        assert found <= set(solutions)
        guessed += bool(found)
    assert guessed > len(mixed_cases()) / 3


@pytest.mark.parametrize(("rules", "share"), [("parks", 0.43), ("parks3", 0.33), ("parks2-sums", 0.33), ("sums", 0.33)])
def test_listing_and_layers_agree_past_the_oracle(rules, share):
    rng, grid = Random(1), finish(find_solution(blank(8, rules)))
    clues = [view * (rng.random() < 0.3) for view in oracle.views(grid, 8, Rules(rules))]
    puzzle = build_puzzle(clues, [symbol * (rng.random() < share) for symbol in grid], Rules(rules))
    counter = LayerCounter(Propagator(puzzle), finish(propagate(puzzle)))
    finish(counter.run())
    assert counter.total == len(set(filter(None, each_solution(puzzle)))) > 1
