from itertools import pairwise
from statistics import mean
from types import SimpleNamespace

import pytest

from pysky.generator.quality import fair_plans, flaws
from pysky.logic import deduction_log
from pysky.logic.board import Focus
from pysky.logic.grading import grade
from pysky.logic.ladder import LADDER
from pysky.logic.levels import LEVELS
from pysky.puzzle import build_puzzle
from pysky.work import finish
from tests.generator.looks import has_symmetric_clues
from tests.logic.samples import blank, made

SEEDS = range(1, 5)


def plans(letters):
    """A walkthrough of one step for each placement, at the level that has each initial; x is expert."""
    techniques = {
        letter: next(one for one in LADDER if one.level == level) for letter, level in zip("emhx", LEVELS, strict=False)
    }
    tactics = [SimpleNamespace(technique=techniques[letter], effort=lambda _: 0) for letter in letters]
    return [[deduction_log.Deduction(tactic, Focus(()), (), ())] for tactic in tactics]


@pytest.mark.parametrize(
    ("level", "letters", "found"),
    [
        ("hard", "eemhemee", []),
        ("hard", "memhemee", ["no way in"]),
        ("expert", "memhxmee", []),
        ("expert", "eemexmee", ["a wall"]),
        ("medium", "emeeeeee", ["over early"]),
        ("hard", "eemeemeeeeh", ["starts late"]),
    ],
)
def test_the_course_of_a_walkthrough_is_judged(level, letters, found):
    assert flaws(blank(6), level, plans(letters)) == found


@pytest.mark.parametrize(
    ("puzzle", "found"),
    [
        (blank(6, {0: 1, 7: 1, 14: 2}), ["mostly 1s"]),
        (blank(6, {0: 2, 1: 3, 2: 4, 3: 5}, left={0: 5}), ["a run"]),
        (blank(6, {0: 2, 1: 3, 2: 4, 3: 5}, right={0: 2}), []),
        (blank(6, top={0: 1}, bottom={1: 1}, right={2: 1}), ["many ways in"]),
    ],
)
def test_the_look_of_a_puzzle_is_judged(puzzle, found):
    assert flaws(puzzle, "hard", plans("eemhemee")) == found


def test_only_a_puzzle_of_the_level_is_fair():
    puzzle = made(5, "medium")
    assert [bool(finish(fair_plans(puzzle, level))) for level in LEVELS] == [False, True, False, False, False]
    assert finish(fair_plans(build_puzzle([0] * 16), "master")) is None


def test_clues_make_a_pattern_and_fall_gradually_by_level():
    by_level = [[made(6, level, seed) for seed in SEEDS] for level in LEVELS]
    counts = [mean(sum(map(bool, puzzle.clues)) for puzzle in puzzles) for puzzles in by_level]
    assert counts[0] > counts[1] > counts[2] > max(counts[3:]), counts
    assert all(more - fewer <= 6 for more, fewer in pairwise(counts)), counts
    assert all(has_symmetric_clues(puzzle) for puzzles in by_level for puzzle in puzzles)
    assert all(mean(sum(map(bool, puzzle.cells)) for puzzle in puzzles) <= 4 for puzzles in by_level[1:])


def test_a_hard_puzzle_seldom_needs_a_list():
    used = [finish(grade(made(6, "hard", seed))).techniques for seed in SEEDS]
    assert sum(any("list" in name for name in names) for names in used) <= 1


def test_few_givens_are_1s():
    givens = [height for seed in range(20) for height in made(4, "easy", seed).cells if height]
    assert 0 <= 3 * givens.count(1) < len(givens)
