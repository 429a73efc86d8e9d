import random

from pysky.logic import why_not
from pysky.masks import bit
from pysky.solver import find_solution
from pysky.work import finish
from tests.logic.samples import blank, made, random_puzzles, random_variants, scribbled


def asked(puzzle, cell, height, cells=None, marks=None):
    return finish(why_not(puzzle, cells or puzzle.cells, marks or [0] * puzzle.size**2, cell, height))


def test_a_height_is_possible_just_when_a_solution_of_the_board_has_it():
    rng, techniques = random.Random(3), set()
    for puzzle, solutions in random_puzzles() + random_variants():
        n = puzzle.size
        cells, marks = scribbled(puzzle, rng.choice(solutions), rng) if solutions else (puzzle.cells, [0] * n * n)
        for _ in range(4):
            cell, height = rng.randrange(n * n), rng.choice(puzzle.layout.symbols)
            fitting = [
                solution
                for solution in solutions
                if all(
                    other == cell or (cells[other] in (0, value) and (not marks[other] or marks[other] & bit(value)))
                    for other, value in enumerate(solution)
                )
            ]
            verdict = asked(puzzle, cell, height, cells, marks)
            assert (verdict.step is None) == any(solution[cell] == height for solution in fitting)
            assert bool(verdict.note) == (not solutions)
            if verdict.step:
                assert verdict.step.remove == ((*divmod(cell, n), height),)
                techniques.add(verdict.step.technique)
    assert {"Already placed", "Too tall, too near", "Count so far", "What if"} <= techniques


def test_every_wrong_height_of_a_master_puzzle_is_refuted_from_the_start():
    puzzle = made(5, "master")
    for cell, right in enumerate(finish(find_solution(puzzle))):
        assert [height for height in range(1, 6) if not asked(puzzle, cell, height).step] == [right]


def test_plain_reasons():
    puzzle = blank(4, {1: 3}, left={1: 3})
    assert asked(puzzle, 0, 3).text == "Row 1 already has its 3, in row 1, column 2."
    assert asked(puzzle, 1, 2).text == "Row 1, column 2 is given as 3."
    assert asked(puzzle, 0, 2).text == "Nothing rules out 2 in row 1, column 1: it is still possible."
    assert asked(puzzle, 4, 4).step.technique == "Too tall, too near"


def test_a_mistake_on_the_board_is_never_used_as_a_reason():
    puzzle = made(5, "hard")
    solution = finish(find_solution(puzzle))
    cell, other = [cell for cell in range(5) if not puzzle.cells[cell]][:2]
    cells, marks = list(puzzle.cells), [0] * 25

    marks[cell] = 0b11111 ^ bit(solution[cell])
    erased_here = asked(puzzle, cell, solution[cell], cells, marks)
    assert (erased_here.step, erased_here.note) == (None, "")
    erased_elsewhere = asked(puzzle, other, solution[other], cells, marks)
    assert erased_elsewhere.step is None
    assert "marks" in erased_elsewhere.note

    cells[other] = solution[cell]
    misplaced = asked(puzzle, cell, solution[cell], cells)
    assert misplaced.step is None
    assert "wrong" in misplaced.note
    assert misplaced.position.cells == puzzle.cells
