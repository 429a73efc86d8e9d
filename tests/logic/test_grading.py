import random
from itertools import pairwise

import pytest

from pysky.generator.square_walk import random_square
from pysky.layout import layout_for
from pysky.logic.board import PencilBoard
from pysky.logic.deduction_log import DeductionLog
from pysky.logic.explaining import explain, positions
from pysky.logic.grading import grade
from pysky.logic.ladder import LADDER, rungs_through
from pysky.logic.levels import LEVELS
from pysky.logic.wording.titles import technique_title
from pysky.masks import bit
from pysky.puzzle import build_puzzle
from pysky.reading import parse
from pysky.rng import Rng
from pysky.work import briefly, finish
from tests.logic.samples import blank, holds_in, made, random_puzzles, random_variants


def test_the_ladder_climbs_through_every_level():
    levels = [technique.level for technique in LADDER]
    assert levels == sorted(levels, key=LEVELS.index)
    assert set(levels) == set(LEVELS)
    assert len({technique.id for technique in LADDER}) == len(LADDER)


def test_every_step_holds_in_every_solution():
    statuses = set()
    for puzzle, solutions in random_puzzles() + random_variants():
        explanation = finish(explain(puzzle))
        statuses.add(explanation.status)
        assert explanation.status == ("impossible", "solved", "ambiguous")[min(len(solutions), 2)]
        assert (explanation.level is None) == (len(solutions) != 1)
        assert all(holds_in(step, solution, puzzle.size) for step in explanation.steps for solution in solutions)
        if not solutions:
            assert explanation.steps[-1].id == "contradiction"
        elif len(solutions) == 1 and explanation.steps:
            assert positions(puzzle, explanation.steps)[-1].cells == solutions[0]
    assert len(statuses) == 3


@pytest.mark.parametrize("level", LEVELS)
def test_each_step_changes_the_board_and_has_words(level):
    puzzle = made(6, level)
    steps = finish(explain(puzzle)).steps
    for step, before in zip(steps, positions(puzzle, steps), strict=False):
        assert step.place or step.remove
        assert step.question.text.endswith("?") and not step.question.facts
        for row, column, height in step.place + step.remove:
            assert not before.cells[row * 6 + column]
            assert before.candidates[row * 6 + column] & bit(height)


def test_the_level_is_the_lowest_that_finishes_the_puzzle():
    unique = [puzzle for puzzle, solutions in random_puzzles() if len(solutions) == 1]
    for puzzle in unique + [made(size, level) for size in (5, 6) for level in LEVELS]:
        trail, lowest = DeductionLog(PencilBoard.of(puzzle)), "master"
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
    used = [step.id for step in explanation.steps]
    assert list(graded.techniques.items()) == [(t.id, used.count(t.id)) for t in LADDER if t.id in used]


@pytest.mark.parametrize("level", LEVELS)
def test_the_grade_is_a_sentence_that_points_at_the_hardest_step(level):
    explanation = finish(explain(made(6, level)))
    used = [step.id for step in explanation.steps]
    assert explanation.hardest == [technique.id for technique in LADDER if technique.id in used][-1]
    summary, title = str(explanation.summary), technique_title(explanation.hardest)
    assert summary.startswith(f"{level.capitalize()}: the hardest idea is “{title}”, which")
    assert summary.endswith(f"at step {used.index(explanation.hardest) + 1} of {len(used)}.")
    hard = [index for index, step in enumerate(explanation.steps) if step.level == level != "easy"]
    assert list(explanation.hard_steps) == hard


@pytest.mark.parametrize("size", [5, 6])
def test_a_what_if_tells_every_link_and_marks_its_towers_as_supposed(size):
    what_ifs = [step for step in finish(explain(made(size, "master"))).steps if step.id == "what-if"]
    assert what_ifs
    for step in what_ifs:
        assert (step.chain[0].id, step.chain[0].place, step.chain[-1].id) == ("suppose", step.remove, "contradiction")
        *links, last = step.beats
        named = {beat_cell for beat in links for beat_cell in beat.cells}
        assert {(row, column) for link in step.chain for row, column, _ in link.place + link.remove} <= named
        assert {row * size + column for link in step.chain for row, column, _ in link.place} <= set(links[-1].supposed)
        assert not any(fact.placed for beat in step.beats for fact in beat.facts)
        assert (last.supposed, last.facts, last.board) == ((), step.facts, step.question.board)


def test_a_long_what_if_names_its_techniques_and_keeps_its_links_in_full():
    puzzle = parse("7:2/2//4/3///3//2/3///2/3///2/3///2/3/3/3/1/4/2,zq1e:diagonals")
    what_ifs = [step for step in finish(explain(puzzle)).steps if step.chain]
    assert max(len(step.beats) for step in what_ifs) <= 40
    assert any("Use “Staircase”. So" in step.text for step in what_ifs)
    for step in what_ifs:
        assert all(len(beat.text.split()) <= 20 for beat in step.beats)
        assert not any("Use “" in link.text for link in step.chain)
        # Whatever a link places stands on the board of the next.
        for link, following in pairwise(step.chain):
            board = following.beats[0].board
            assert all(board.cells[row * 7 + column] == symbol for row, column, symbol in link.place)


@pytest.mark.parametrize(
    ("puzzle", "ending"),
    [
        (blank(4, {0: 2, 3: 2}), "r1c1 and r1c4 would both have to be 2."),
        (blank(5, {3: 1, 4: 2, 5: 5, 11: 5, 17: 5}), "has no place left for its 5"),
        (blank(4, left={0: 3}, right={0: 3}), "could see only two towers"),
        (blank(3, {0: 1, 1: 2, 2: 3}, left={0: 2}), "The clue 2 would see too many towers: 1, 2 and 3."),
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


def test_an_open_puzzle_gets_no_what_if():
    for puzzle, solutions in random_puzzles():
        assert len(solutions) < 2 or "what-if" not in finish(grade(puzzle)).techniques


def test_a_large_puzzle_with_many_solutions_keeps_the_steps_that_hold():
    square, rng = finish(random_square(16, Rng(1))), random.Random(1)
    puzzle = build_puzzle(layout_for(16).clues_of(square), [height * (rng.random() < 0.55) for height in square])
    explanation = finish(explain(puzzle))
    assert explanation.status == "ambiguous"
    assert len(explanation.steps) > 50
    assert all(holds_in(step, square, 16) for step in explanation.steps)
