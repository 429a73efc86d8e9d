from random import Random

import pytest

from pysky.layout import layout_for
from pysky.masks import bit
from pysky.puzzle import build_puzzle
from pysky.rules import Rules
from pysky.solver import each_solution, learning, search
from pysky.solver.propagation import Propagator
from pysky.solver.views import blame, view
from tests import oracle
from tests.solver.test_lines import LINE_RULES, brute_force, random_line
from tests.solver.test_variants import mixed_cases


def learned(puzzle):
    return list(filter(None, learning.learn(puzzle, Propagator(puzzle), puzzle.layout.cell_masks(puzzle.cells))))


@pytest.mark.parametrize("rules", LINE_RULES, ids="-".join)
def test_the_losses_that_are_blamed_break_the_clue_by_themselves(rules):
    rng, layout, spared = Random(4), layout_for(6, Rules(rules)), []
    for _ in range(150):
        clue, _, masks = random_line(rng, 6, 3, rules)
        settled = [mask for mask in masks if mask.bit_count() == 1 and mask & layout.all_heights]
        if not (clue and all(masks)) or any(sum(bool(mask & one) for mask in masks) > 1 for one in settled):
            continue
        clue = rng.randint(1, layout.largest_clue)
        if view(layout, clue, tuple(masks)) is None:
            blamed = blame(layout, clue, masks, [layout.all_symbols] * 6)
            assert not any(map(int.__and__, blamed, masks))
            widened = [layout.all_symbols ^ lost for lost in blamed]
            assert brute_force(clue, 0, widened, rules) is None
            spared.append(widened != masks)
    assert sum(spared) > 3


@pytest.mark.parametrize("rules", LINE_RULES, ids="-".join)
def test_nothing_is_blamed_where_the_clue_can_come_true(rules):
    layout = layout_for(6, Rules(rules))
    line = [layout.all_symbols] * 6
    assert blame(layout, layout.largest_clue, line, line) is None


def test_a_height_that_must_be_seen_goes_from_behind_the_tallest():
    line = (0b11000, 0b10011, 0b100000, 0b11111, 0b11111, 0b11111)
    assert view(layout_for(6, Rules("sums")), 15, line).kept_in(line)[3:] == [0b00111] * 3


def test_learning_alone_agrees_with_the_oracle_under_every_mix():
    for puzzle, solutions in mixed_cases():
        assert sorted(learned(puzzle)) == solutions


def test_the_tree_lists_just_the_solutions_that_learning_has_not(monkeypatch):
    for setting in ("_LARGEST_WALKED", "_FEW_SOLUTIONS", "_MANY_SOLUTIONS"):
        monkeypatch.setattr(search, setting, 1)
    for puzzle, solutions in mixed_cases():
        assert sorted(filter(None, each_solution(puzzle))) == solutions


def test_a_nogood_rules_out_no_solution_but_those_already_found(monkeypatch):
    """These boards are large enough for many dead ends, and the tree search knows their solutions."""
    rng, remember, checked = Random(8), learning._remember, []

    def check(board, nogoods, new):
        checked.append(new)
        assert all(any(bit(solution[cell]) & symbols for cell, symbols in new) for solution in unfound)
        remember(board, nogoods, new)

    monkeypatch.setattr(learning, "_remember", check)
    for rules in [rules for rules in oracle.mixes_for(8) if "parks3" not in rules][::2]:
        first_row = rng.sample(oracle.symbols(8, rules), 8)
        grid = next(filter(None, each_solution(build_puzzle([0] * 32, first_row + [0] * 56, Rules(rules)))))
        givens = [symbol * (rng.random() < 0.12) for symbol in grid]
        puzzle = build_puzzle(oracle.views(grid, 8, rules), givens, Rules(rules))
        unfound = set(filter(None, each_solution(puzzle)))
        for solution in learning.learn(puzzle, Propagator(puzzle), puzzle.layout.cell_masks(givens)):
            if solution:
                unfound.remove(solution)
        assert not unfound
    assert len(checked) > 200
