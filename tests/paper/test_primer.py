import pytest

from pysky.paper import primer
from pysky.rules import CLASSIC, RULE_WORDS, Rules
from pysky.work import finish
from tests import oracle


@pytest.mark.parametrize("rules", ["", *RULE_WORDS, "parks-diagonals-boxes-sums"])
def test_a_worked_example_is_right(rules):
    puzzle, steps, begun, solution = finish(primer.example(Rules(rules), ()))
    assert oracle.solves(puzzle.clues, puzzle.cells, solution, Rules(rules))
    placed = {row * puzzle.size + column: symbol for step in steps for row, column, symbol in step.place}
    assert placed
    assert begun == puzzle.with_spots(placed).cells


def test_the_example_gives_away_no_puzzle_of_the_pack():
    usual = finish(primer.example(CLASSIC, ())).puzzle
    assert finish(primer.example(CLASSIC, ())).puzzle == usual != finish(primer.example(CLASSIC, [usual])).puzzle


def test_a_page_of_sums_does_not_speak_of_counting():
    assert "counts" not in " ".join(map(str, primer.basic_rules([Rules("sums")])))
    assert "counts" in " ".join(map(str, primer.basic_rules([Rules("sums"), CLASSIC])))
