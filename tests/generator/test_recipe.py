import random
from itertools import product

import pytest

from pysky.errors import PuzzleError
from pysky.generator.availability import Style, levels_for, sizes_for
from pysky.generator.recipe import Recipe, Shares, recipe_for
from pysky.logic.levels import LEVELS
from pysky.rules import RULE_WORDS, Rules
from tests import oracle


@pytest.mark.parametrize(
    ("size", "options", "recipe"),
    [
        (6, {}, Recipe(6, "medium")),
        (3, {}, Recipe(3, "easy")),
        (16, {}, Recipe(16, "easy")),
        (6, {"givens": 0, "clues": 100}, Recipe(6, Shares(0, 100))),
        (6, {"allow_infeasible": True, "rules": "sums"}, Recipe(6, Shares(45, 90, True), Rules("sums"))),
        (6, {"level": "hard", "givens": 0}, Recipe(6, "hard", style=Style(no_givens=True))),
        (6, {"level": "hard", "clues": 100.0}, Recipe(6, "hard", style=Style(every_clue=True))),
        (6, {"symmetric": True}, Recipe(6, "medium", style=Style(symmetric=True))),
    ],
)
def test_the_options_make_a_recipe(size, options, recipe):
    assert recipe_for(size, **options) == recipe
    assert recipe.refusal is None


@pytest.mark.parametrize(
    ("size", "options", "cause"),
    [
        (17, {}, "size must be from 1 to 16"),
        (5, {"level": "tricky"}, "must be easy, medium, hard, expert or master, not 'tricky'"),
        (5, {"level": "easy", "clues": 0}, "not both"),
        (5, {"level": "easy", "givens": 100}, "not both"),
        (5, {"level": "easy", "allow_infeasible": True}, "not both"),
        (5, {"rules": "lakes"}, "no rule 'lakes'"),
        *[(5, {"clues": share}, "percentage of clues") for share in (-1, 101, "45", float("nan"), True)],
    ],
)
def test_what_makes_no_sense_is_an_error(size, options, cause):
    with pytest.raises(PuzzleError, match=cause):
        recipe_for(size, **options)


@pytest.mark.parametrize(
    ("size", "options", "reason"),
    [
        (3, {"level": "hard"}, "A 3×3 board is too small for that level."),
        (11, {"level": "hard", "givens": 0}, "needs some givens at 11×11"),
        (4, {"level": "master", "clues": 100}, "too small for that level in that style"),
        (3, {"rules": "diagonals"}, "No 3×3 grid has every height once on both diagonals"),
        (3, {"rules": "parks3", "givens": 10}, "no room for a tower"),
        (7, {"rules": "boxes"}, "7 is prime"),
    ],
)
def test_a_refusal_gives_the_reason(size, options, reason):
    assert reason in str(recipe_for(size, **options).refusal)


@pytest.mark.parametrize("n", [1, 2, 3, 4, 5])
def test_just_the_sizes_with_a_grid_are_offered(n):
    for rules in oracle.MIXES:
        has_grid = rules in oracle.mixes_for(n) and bool(oracle.random_grid(random.Random(1), n, rules))
        assert (n in sizes_for(Rules(rules))) == has_grid


@pytest.mark.parametrize("word", RULE_WORDS)
def test_every_rule_has_three_levels_from_5x5_and_all_five_from_6x6_to_9x9(word):
    for size in set(sizes_for(Rules(word))) & set(range(5, 10)):
        assert set(levels_for(size, Rules(word))) >= set(LEVELS[: 3 if size == 5 else 5])


@pytest.mark.parametrize("rules", oracle.MIXES)
def test_a_style_offers_nothing_that_is_not_offered_without_it(rules):
    for size, flags in product(range(1, 17), product((False, True), repeat=3)):
        assert set(levels_for(size, Rules(rules), Style(*flags))) <= set(levels_for(size, Rules(rules)))


def test_a_rare_kind_is_slow_and_not_refused():
    recipe = Recipe(4, "hard", Rules("sums"))
    assert (recipe.refusal, recipe.is_slow) == (None, True)


def test_the_classic_levels():
    offered = [levels_for(size) for size in range(1, 17)]
    assert offered == [LEVELS[:1]] * 3 + [LEVELS] * 13
