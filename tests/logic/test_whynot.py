import random
from collections import Counter

from pysky.logic import why_not
from pysky.logic.ladder import TECHNIQUES
from pysky.masks import bit
from pysky.solver import find_solution
from pysky.work import finish
from tests.logic.samples import blank, holds_in, made, random_puzzles, random_variants, scribbled


def asked(puzzle, cell, height, cells=None, marks=None):
    return finish(why_not(puzzle, cells or puzzle.cells, marks or [0] * puzzle.size**2, cell, height))


def told(verdict):
    return " ".join(beat.text for beat in verdict.beats)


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
            assert verdict.is_possible == any(solution[cell] == height for solution in fitting)
            assert ("no solution" in told(verdict)) == (not solutions)
            assert all(holds_in(step, solution, n) for step in verdict.steps for solution in fitting)
            techniques |= {step.id for step in verdict.steps}
    assert {"already-placed", "last-place", "too-tall-too-near", "crossing-units", "what-if"} <= techniques


def test_a_wrong_height_of_a_master_puzzle_gets_a_short_answer_or_none():
    puzzle = made(5, "master")
    for cell, right in enumerate(finish(find_solution(puzzle))):
        verdicts = {height: asked(puzzle, cell, height) for height in range(1, 6)}
        assert [height for height, verdict in verdicts.items() if verdict.is_possible] == [right]
        assert all(len(verdict.beats) <= 16 for verdict in verdicts.values())
        assert all(one.is_possible or one.steps or "many steps later" in told(one) for one in verdicts.values())


def test_a_slip_in_an_easy_puzzle_is_sent_to_a_lesson_no_harder_than_its_reason():
    puzzle = made(5, "easy")
    lessons = Counter(asked(puzzle, cell, height).lesson for cell in range(25) for height in range(1, 6))
    assert {TECHNIQUES[lesson].level for lesson in lessons if lesson} <= {"easy", "medium", "hard"}
    assert TECHNIQUES[max(filter(None, lessons), key=lessons.get)].level == "easy"


def test_plain_reasons():
    puzzle = blank(4, {1: 3}, left={1: 3})
    assert told(asked(puzzle, 0, 3)) == "This row already has its 3, in r1c2."
    assert told(asked(puzzle, 1, 2)) == "r1c2 is given as 3."
    assert told(asked(puzzle, 0, 2)) == "Nothing rules out 2 in r1c1: it is still possible."
    assert asked(puzzle, 4, 4).lesson == "too-tall-too-near"


def test_a_mistake_on_the_board_is_never_used_as_a_reason():
    puzzle = made(5, "hard")
    solution = finish(find_solution(puzzle))
    cell, other = [cell for cell in range(5) if not puzzle.cells[cell]][:2]
    cells, marks = list(puzzle.cells), [0] * 25

    marks[cell] = 0b11111 ^ bit(solution[cell])
    erased_here = asked(puzzle, cell, solution[cell], cells, marks)
    assert erased_here.is_possible and len(erased_here.beats) == 1
    erased_elsewhere = asked(puzzle, other, solution[other], cells, marks)
    assert erased_elsewhere.is_possible
    assert "marks" in told(erased_elsewhere)

    cells[other] = solution[cell]
    misplaced = asked(puzzle, cell, solution[cell], cells)
    assert misplaced.is_possible
    assert "wrong" in told(misplaced)
    assert misplaced.beats[0].board.cells == puzzle.cells
