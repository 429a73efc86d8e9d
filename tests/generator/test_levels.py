from itertools import islice, product

import pytest

from pysky.errors import PuzzleError
from pysky.generator import levels
from pysky.generator.availability import Style, levels_for
from pysky.generator.levels import puzzle_at_level
from pysky.generator.recipe import Recipe
from pysky.logic.explaining import explain
from pysky.logic.grading import grade
from pysky.logic.levels import LEVELS
from pysky.puzzle import build_puzzle
from pysky.rng import Rng
from pysky.rules import Rules
from pysky.solver import count
from pysky.work import finish
from tests import oracle
from tests.generator.looks import is_symmetric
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
        assert graded.level not in LEVELS[: LEVELS.index(level) + 1] or "line-trial" in graded.techniques


@pytest.mark.parametrize("seed", range(6))
def test_a_small_easy_puzzle_has_every_clue_and_never_goes_long_without_a_placement(seed):
    puzzle = made(4 + seed % 3, "easy", seed)
    assert all(puzzle.clues)
    assert "----" not in "".join("+" if step.place else "-" for step in finish(explain(puzzle)).steps)


@pytest.mark.parametrize("size", [4, 5, 6, 7, 8])
def test_a_master_puzzle_has_a_few_short_what_ifs_and_no_line_trial(size):
    explanation = finish(explain(made(size, "master")))
    chains = [step.chain for step in explanation.steps if step.id == "what-if"]
    assert 1 <= len(chains) <= 4
    assert "line-trial" not in explanation.techniques
    for chain in chains:
        assert len(chain[1:]) <= 8
        assert not {"what-if", "line-trial"} & {step.id for step in chain}


@pytest.mark.parametrize("level", LEVELS)
def test_the_seed_decides_the_puzzle(level):
    assert finish(puzzle_at_level(5, level, Rng(1))) == made(5, level, 1) != made(5, level, 2)


@pytest.mark.parametrize("style", [Style(*flags) for flags in product((False, True), repeat=3)][1:])
@pytest.mark.parametrize(("size", "level"), [(4, "easy"), (5, "medium"), (6, "hard")])
def test_a_style_holds(size, level, style):
    puzzle = finish(puzzle_at_level(size, level, Rng(1), style=style))
    assert finish(grade(puzzle)).level == level
    assert is_symmetric(puzzle) or not style.symmetric
    assert not any(puzzle.cells) or not style.no_givens
    assert all(puzzle.clues) or not style.every_clue


@pytest.mark.parametrize("rules", oracle.mixes_for(6)[1:])
def test_every_mix_has_puzzles(rules):
    offered = [level for level in LEVELS if not Recipe(6, level, Rules(rules)).is_slow]
    level = offered[oracle.MIXES.index(rules) % len(offered)]
    puzzle = finish(puzzle_at_level(6, level, Rng(1), Rules(rules)))
    assert (puzzle.rules, finish(count(puzzle, 2)), finish(grade(puzzle)).level) == (rules, 1, level)


@pytest.mark.parametrize(("size", "level", "every_clue"), [(8, "medium", True), (7, "expert", False)])
def test_a_slow_kind_is_tried(size, level, every_clue):
    style = Style(no_givens=True, every_clue=every_clue)
    puzzle = finish(puzzle_at_level(size, level, Rng(1), style=style))
    assert Recipe(size, level, style=style).is_slow
    assert (any(puzzle.cells), finish(count(puzzle, 2)), finish(grade(puzzle)).level) == (False, 1, level)


def test_the_progress_counts_attempts(monkeypatch):
    monkeypatch.setattr(Recipe, "refusal", None)
    reports = filter(None, puzzle_at_level(3, "hard", Rng(1)))
    assert [progress.done for progress in islice(reports, 3)] == [1, 2, 3]


def test_what_is_not_offered_is_refused():
    with pytest.raises(PuzzleError, match="3×3 board is too small"):
        finish(puzzle_at_level(3, "hard", Rng(1)))


def test_attempts_are_capped(monkeypatch):
    monkeypatch.setattr(Recipe, "refusal", None)
    monkeypatch.setattr(levels, "MAX_ATTEMPTS", 5)
    with pytest.raises(PuzzleError, match="No puzzle of this kind was found"):
        finish(puzzle_at_level(2, "hard", Rng(1)))
