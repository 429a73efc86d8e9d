import pytest

import pysky
from pysky.errors import PuzzleError
from pysky.rules import CLASSIC, Rules
from pysky.workshop.draft import Draft, blank, cleared, read_draft, under_rules, with_clues_of, write_draft

GRID = (1, 2, -1, 2, -1, 1, -1, 1, 2)
CREDIT = {"title": "A & B=c+d", "author": "é"}


def test_a_draft_comes_back_whole_and_a_plain_one_is_its_id():
    taken = with_clues_of(Draft(blank(3, Rules("parks")), credit=CREDIT), GRID)
    draft = Draft(taken.puzzle, frozenset({0, 20}), GRID, CREDIT)
    assert read_draft(write_draft(draft)) == draft
    assert write_draft(Draft(taken.puzzle)) == pysky.dumps(taken.puzzle, "towers")
    assert draft.intended == GRID
    assert Draft(draft.puzzle.with_spots({0: 2}), grid=GRID).intended == ()


def test_other_rules_keep_every_number_that_fits_and_name_the_rest():
    puzzle = blank(4, CLASSIC).with_spots({0: 4, 1: 3, 16: 4, 17: 2})
    ruled, lost = under_rules(Draft(puzzle, frozenset({0, 1})), Rules("parks"))
    assert ruled == Draft(blank(4, Rules("parks")).with_spots({1: 3, 17: 2}), frozenset({1}))
    assert lost == [0, 16]


def test_sums_remove_the_clues_below_the_smallest_sum():
    ruled, lost = under_rules(Draft(blank(4, CLASSIC).with_spots({0: 1, 16: 4, 17: 3})), Rules("sums"))
    assert (ruled.puzzle, lost) == (blank(4, Rules("sums")).with_spots({0: 1, 16: 4}), [17])


def test_a_size_and_rules_that_do_not_fit_are_explained():
    with pytest.raises(PuzzleError, match=r"5 is prime.*4×4 and 6×6"):
        under_rules(Draft(blank(5, CLASSIC).with_spots({0: 1})), Rules("boxes"))
    with pytest.raises(PuzzleError, match=r"No 3×3 grid.*4×4 and 5×5"):
        cleared(Draft(blank(4, Rules("diagonals"))), 3, Rules("diagonals"))
    assert under_rules(Draft(blank(5, CLASSIC)), Rules("boxes"))[0].puzzle == blank(6, Rules("boxes"))


def test_clearing_keeps_the_rules_and_only_the_title_of_an_empty_board():
    empty, wanted = blank(4, Rules("sums")), blank(6, Rules("sums"))
    assert cleared(Draft(empty, credit=CREDIT), 6, empty.rules) == Draft(wanted, credit=CREDIT)
    assert cleared(Draft(empty.with_spots({0: 1}), frozenset({0}), credit=CREDIT), 6, empty.rules) == Draft(wanted)


def test_taking_clues_keeps_the_locks_that_the_grid_agrees_with():
    typed = blank(3, Rules("parks")).with_spots({0: 1, 1: 1, 3: 2})
    taken = with_clues_of(Draft(typed, frozenset({0, 1, 9})), GRID)
    assert (taken.puzzle.givens[:2], taken.puzzle.top, taken.locked) == (((1, 0, 0), (0, 0, 0)), (0, 1, 2), {0, 9})
