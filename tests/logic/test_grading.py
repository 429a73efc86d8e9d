import random

import pytest

from pysky.generator.square_walk import random_square
from pysky.layout import layout_for
from pysky.logic import LADDER, LEVELS, explain, grade, positions
from pysky.logic.board import PencilBoard
from pysky.logic.ladder import rungs_through
from pysky.logic.trail import Trail
from pysky.masks import bit
from pysky.puzzle import build_puzzle
from pysky.rng import Rng
from pysky.work import briefly, finish
from tests.logic.samples import blank, holds_in, made, random_puzzles, random_variants


def test_the_ladder_climbs_through_every_level():
    levels = [technique.level for technique in LADDER]
    assert levels == sorted(levels, key=LEVELS.index)
    assert set(levels) == set(LEVELS)
    assert len({technique.name for technique in LADDER}) == len(LADDER)


def test_every_step_holds_in_every_solution():
    statuses = set()
    for puzzle, solutions in random_puzzles() + random_variants():
        explanation = finish(explain(puzzle))
        statuses.add(explanation.status)
        assert explanation.status == ("impossible", "solved", "ambiguous")[min(len(solutions), 2)]
        assert (explanation.level is None) == (len(solutions) != 1)
        assert all(holds_in(step, solution, puzzle.size) for step in explanation.steps for solution in solutions)
        if not solutions:
            assert explanation.steps[-1].technique == "Contradiction"
        elif len(solutions) == 1 and explanation.steps:
            assert positions(puzzle, explanation.steps)[-1].cells == solutions[0]
    assert len(statuses) == 3


@pytest.mark.parametrize("level", LEVELS)
def test_each_step_changes_the_board_and_has_words(level):
    puzzle = made(6, level)
    steps = finish(explain(puzzle)).steps
    for step, before in zip(steps, positions(puzzle, steps), strict=False):
        assert step.place or step.remove
        assert step.where.endswith((".", "?"))
        for row, column, height in step.place + step.remove:
            assert not before.cells[row * 6 + column]
            assert before.candidates[row * 6 + column] & bit(height)


def test_the_level_is_the_lowest_that_finishes_the_puzzle():
    unique = [puzzle for puzzle, solutions in random_puzzles() if len(solutions) == 1]
    for puzzle in unique + [made(size, level) for size in (5, 6) for level in LEVELS]:
        trail, lowest = Trail(PencilBoard.of(puzzle)), "master"
        for level in LEVELS[:-1]:
            limit = rungs_through(puzzle.layout, level)
            finish(trail.climb(lambda _: False, limit))
            if all(trail.board.cells):
                lowest = level
                break
        assert finish(grade(puzzle)).level == lowest


@pytest.mark.parametrize("level", LEVELS)
def test_the_grade_counts_the_walkthrough(level):
    explanation, graded = finish(explain(made(6, level))), finish(grade(made(6, level)))
    used = [step.technique for step in explanation.steps]
    assert list(graded.techniques.items()) == [(t.name, used.count(t.name)) for t in LADDER if t.name in used]
    hardest = sum(step.level == level for step in explanation.steps)
    assert graded.sticking_points == 0 if level == "easy" else 1 <= graded.sticking_points <= hardest


@pytest.mark.parametrize("level", LEVELS)
def test_the_grade_is_a_sentence_that_points_at_the_hardest_step(level):
    explanation = finish(explain(made(6, level)))
    used = [step.technique for step in explanation.steps]
    assert explanation.hardest == [technique.name for technique in LADDER if technique.name in used][-1]
    assert explanation.summary.startswith(f"{level.capitalize()}: the hardest idea is “{explanation.hardest}”, which")
    assert explanation.summary.endswith(f"at step {used.index(explanation.hardest) + 1} of {len(used)}.")
    hard = [index for index, step in enumerate(explanation.steps) if step.level == level != "easy"]
    assert list(explanation.hard_steps) == hard


@pytest.mark.parametrize("size", [5, 6])
def test_a_what_if_names_each_supposed_tower_that_its_contradiction_rests_on(size):
    what_ifs = [step for step in finish(explain(made(size, "master"))).steps if step.technique == "What if"]
    assert what_ifs
    for step in what_ifs:
        end = step.chain[-1]
        assert (step.chain[0].key, end.key) == (True, True)
        placed = {row * size + column: (link, height) for link in step.chain for row, column, height in link.place}
        assert set(placed) == set(end.supposed)
        for cell in set(placed) & set(end.cells):
            assert placed[cell][0].key
            row, column, height = f"row {cell // size + 1}", f"column {cell % size + 1}", placed[cell][1]
            ways = [f"{row}, {column} {verb} {height}" for verb in ("is", "can only be")]
            ways += [f"the {height} of {one} must go in {other}" for one, other in ((row, column), (column, row))]
            assert any(way in step.text for way in ways)


def test_a_what_if_runs_from_its_supposition_to_a_contradiction():
    puzzle = made(6, "master")
    steps = finish(explain(puzzle)).steps
    index, step = next((index, step) for index, step in enumerate(steps) if step.technique == "What if")
    assert (step.chain[0].technique, step.chain[0].place) == ("Suppose", step.remove)
    assert step.chain[-1].technique == "Contradiction"
    [(row, column, height)] = step.remove
    inside = positions(puzzle, step.chain, positions(puzzle, steps)[index])[1:]
    assert {position.cells[row * 6 + column] for position in inside} == {height}


@pytest.mark.parametrize(
    ("puzzle", "ending"),
    [
        (blank(4, {0: 2, 3: 2}), "In row 1, columns 1 and 4 would both have to be 2."),
        (blank(5, {3: 1, 4: 2, 5: 5, 11: 5, 17: 5}), "Row 1 needs a 5, and has no place left for it"),
        (blank(4, left={0: 3}, right={0: 3}), "could see at most two towers"),
        (blank(3, {0: 1, 1: 2, 2: 3}, left={0: 2}), "The clue 2 left of row 1 would see three towers"),
        (blank(9, {r * 9 + c: (r + c) % 5 + 1 for r in range(5) for c in range(5)}), "only 6, 7, 8 or 9 to share"),
    ],
)
def test_an_impossible_puzzle_ends_at_its_contradiction(puzzle, ending):
    assert ending in finish(explain(puzzle)).steps[-1].text


def test_a_large_puzzle_with_several_solutions_says_so_after_a_bounded_effort():
    square = finish(random_square(14, Rng(1)))
    work = explain(build_puzzle(layout_for(14).clues_of(square)))
    explanation = finish(briefly(work, 50_000))
    assert explanation.status == "ambiguous"
    assert {step.level for step in explanation.steps} <= {"easy", "medium"}
    assert explanation.steps
    assert all(holds_in(step, square, 14) for step in explanation.steps)


def test_a_large_puzzle_with_many_solutions_keeps_the_steps_that_hold():
    square, rng = finish(random_square(16, Rng(1))), random.Random(1)
    puzzle = build_puzzle(layout_for(16).clues_of(square), [height * (rng.random() < 0.55) for height in square])
    explanation = finish(explain(puzzle))
    assert explanation.status == "ambiguous"
    assert len(explanation.steps) > 50
    assert all(holds_in(step, square, 16) for step in explanation.steps)
