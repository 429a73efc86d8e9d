import pytest

from pysky.errors import PuzzleError
from pysky.generator import levels
from pysky.generator.levels import levels_for, puzzle_at_level
from pysky.logic import LEVELS, explain, grade
from pysky.puzzle import build_puzzle
from pysky.rng import Rng
from pysky.solver import count
from pysky.work import finish
from tests import oracle
from tests.logic.samples import made

OFFERED = [(size, level) for size in (1, 2, 3, 4, 5, 6, 7) for level in levels_for(size)]


@pytest.mark.parametrize(("size", "level"), [*OFFERED, (8, "master"), (9, "expert"), (10, "hard"), (13, "easy")])
def test_one_solution_at_exactly_the_level(size, level):
    puzzle = made(size, level)
    assert (len(oracle.solutions(puzzle.clues, puzzle.cells)) if size <= 5 else finish(count(puzzle, 2))) == 1
    assert finish(grade(puzzle)).level == level
    assert puzzle.size == size


@pytest.mark.parametrize("level", LEVELS[:-1])
def test_no_given_is_spare(level):
    puzzle = made(7, level)
    givens = [cell for cell, height in enumerate(puzzle.cells) if height]
    assert 0 < len(givens) <= 10
    for given in givens:
        fewer = build_puzzle(puzzle.clues, [height * (cell != given) for cell, height in enumerate(puzzle.cells)])
        graded = finish(grade(fewer))
        assert graded.level not in LEVELS[: LEVELS.index(level) + 1] or "Line trial" in graded.techniques


@pytest.mark.parametrize("seed", range(6))
def test_a_small_easy_puzzle_has_every_clue_and_never_goes_long_without_a_placement(seed):
    puzzle = made(4 + seed % 3, "easy", seed)
    assert all(puzzle.clues)
    assert "----" not in "".join("+" if step.place else "-" for step in finish(explain(puzzle)).steps)


@pytest.mark.parametrize("size", [4, 5, 6, 7, 8])
def test_a_master_puzzle_has_a_few_short_what_ifs_and_no_line_trial(size):
    explanation = finish(explain(made(size, "master")))
    chains = [step.chain for step in explanation.steps if step.technique == "What if"]
    assert 1 <= len(chains) <= 4
    assert "Line trial" not in explanation.techniques
    for chain in chains:
        assert sum(step.depth == 1 for step in chain[1:]) <= 8
        assert not {"What if", "Line trial"} & {step.technique for step in chain}


@pytest.mark.parametrize("level", LEVELS)
def test_the_seed_decides_the_puzzle(level):
    assert finish(puzzle_at_level(5, level, Rng(1))) == made(5, level, 1) != made(5, level, 2)


@pytest.mark.parametrize(
    ("size", "level", "message"),
    [
        (3, "hard", "cannot make a 3×3 hard puzzle: at that size, choose easy"),
        (12, "master", "choose easy, medium or hard"),
        (5, "tricky", "must be easy, medium, hard, expert or master, not 'tricky'"),
        (17, "easy", "size must be from 1 to 16"),
    ],
)
def test_what_is_out_of_reach_is_refused(size, level, message):
    with pytest.raises(PuzzleError, match=message):
        finish(puzzle_at_level(size, level, Rng(1)))


def test_attempts_are_capped(monkeypatch):
    monkeypatch.setattr(levels, "levels_for", lambda size: LEVELS)
    monkeypatch.setattr(levels, "MAX_ATTEMPTS", 5)
    with pytest.raises(PuzzleError, match="5 attempts gave no 2×2 hard puzzle"):
        finish(puzzle_at_level(2, "hard", Rng(1)))
