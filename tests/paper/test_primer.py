import pytest

from pysky.generator.symmetry import turns
from pysky.paper import primer
from pysky.paper.rules import rules_of
from pysky.paper.towers import city_svg
from pysky.puzzle import build_puzzle
from pysky.rules import CLASSIC, RULE_WORDS, Rules
from pysky.work import finish
from tests import oracle
from tests.test_drawing import texts


@pytest.mark.parametrize("rules", ["", *RULE_WORDS, "parks-diagonals-boxes-sums"])
def test_a_worked_example_is_right(rules):
    puzzle, steps, begun, solution = finish(primer.example(Rules(rules), ()))
    assert oracle.solves(puzzle.clues, puzzle.cells, solution, Rules(rules))
    placed = {row * puzzle.size + column: symbol for step in steps for row, column, symbol in step.place}
    assert placed
    assert begun == puzzle.with_spots(placed).cells


def turned(puzzle):
    return [
        puzzle.with_spots({spot: puzzle.spots[source] for spot, source in enumerate(turn)})
        for turn in turns(puzzle.layout)
    ]


def test_the_example_is_no_puzzle_of_the_pack_however_it_is_turned():
    usual = finish(primer.example(CLASSIC, ())).puzzle
    assert finish(primer.example(CLASSIC, ())).puzzle == usual
    blank = build_puzzle([0] * 16)  # Every answer solves it.
    for copy in turned(usual):
        for pack in [copy], [copy, blank]:
            assert finish(primer.example(CLASSIC, pack)).puzzle not in turned(usual)


def test_the_examples_answer_is_not_that_of_a_puzzle_with_other_givens():
    usual = finish(primer.example(CLASSIC, ()))
    alike = turned(usual.puzzle.with_spots(dict(enumerate(usual.solution[:5]))))
    other = finish(primer.example(CLASSIC, alike[3:4]))
    assert not any(oracle.solves(one.clues, one.cells, other.solution, CLASSIC) for one in alike)


@pytest.mark.parametrize("rules", ["", "parks", "sums"])
def test_the_drawn_city_has_the_examples_heights_and_near_clues(rules):
    puzzle, _, _, solution = finish(primer.example(Rules(rules), ()))
    city = primer.solved(puzzle, solution)
    assert all(city.clues)
    assert oracle.solves(city.clues, city.cells, solution, Rules(rules))
    near = [clue for pair in zip(city.bottom, city.right, strict=True) for clue in pair]
    assert [int(text.text) for text in texts(city_svg(city))] == [height for height in solution if height > 0] + near


def test_a_page_of_sums_does_not_speak_of_counting():
    sums, classic = (build_puzzle([0] * 16, None, rules) for rules in (Rules("sums"), CLASSIC))
    assert "counts" not in " ".join(map(str, rules_of([sums])[0]))
    assert "counts" in " ".join(map(str, rules_of([sums, classic])[0]))
