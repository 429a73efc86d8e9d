import random
from collections import Counter

from pysky.logic.ladder import TECHNIQUES
from pysky.logic.whynot import why_not
from pysky.masks import bit
from pysky.solver import find_solution
from pysky.work import finish
from tests.logic.samples import blank, made, random_puzzles, random_variants, scribbled


def asked(puzzle, cell, height, cells=None, marks=None):
    return finish(why_not(puzzle, cells or puzzle.cells, marks or [0] * puzzle.size**2, cell, height))


def told(answer):
    return " ".join(beat.text for beat in answer.beats)


def is_possible(answer):
    return "still possible" in told(answer)


def test_a_height_is_possible_just_when_a_solution_of_the_board_has_it():
    rng, lessons = random.Random(3), set()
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
            answer = asked(puzzle, cell, height, cells, marks)
            assert puzzle.cells[cell] or is_possible(answer) == any(solution[cell] == height for solution in fitting)
            assert ("no solution" in told(answer)) == (not solutions)
            facts = [fact for beat in answer.beats if not beat.supposed for fact in beat.facts]
            for solution in fitting:
                if not marks[cell] or marks[cell] & bit(solution[cell]):
                    assert all((solution[fact.cell] == fact.symbol) == fact.placed for fact in facts)
            lessons.add(answer.lesson)
    assert {None, "last-place", "too-tall-too-near", "crossing-units"} <= lessons


def test_every_wrong_height_of_a_master_puzzle_gets_a_reason_or_is_shown_its_dead_end():
    puzzle, skipping = made(5, "master"), 0
    for cell, right in enumerate(finish(find_solution(puzzle))):
        for height in set(range(1, 6)) - {right}:
            answer = asked(puzzle, cell, height)
            assert len(answer.beats) <= 16
            assert "many steps later" not in told(answer) and "Use “What if”" not in told(answer)
            if "it leads to this board" in told(answer):
                skipping += 1
                assert cell in answer.beats[1].supposed and answer.beats[1].board.cells[cell] == height
                assert answer.beats[-1].facts == ((cell, height, False),)
    assert 0 < skipping < 25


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
    assert is_possible(erased_here) and len(erased_here.beats) == 1
    erased_elsewhere = asked(puzzle, other, solution[other], cells, marks)
    assert is_possible(erased_elsewhere)
    assert "marks" in told(erased_elsewhere)

    cells[other] = solution[cell]
    misplaced = asked(puzzle, cell, solution[cell], cells)
    assert is_possible(misplaced)
    assert "wrong" in told(misplaced)
    assert misplaced.beats[0].board.cells == puzzle.cells
