"""Puzzle after puzzle, and never the same one twice.

A turned or mirrored copy is solved by the very same steps, so it counts as a repeat while new puzzles are to be had.
Only then do the copies follow: a 3×3 board has so few puzzles that a page of them needs those too.
"""

from collections import Counter, defaultdict
from operator import itemgetter

from pysky.errors import PuzzleError
from pysky.generator.levels import puzzle_at_level
from pysky.generator.percent import puzzle_by_shares
from pysky.generator.recipe import Recipe, Shares
from pysky.generator.symmetry import turns
from pysky.layout import Layout
from pysky.masks import PARK
from pysky.messages import say_count
from pysky.puzzle import Puzzle, build_puzzle
from pysky.rng import Rng
from pysky.work import Work

# New puzzles are taken to have run out after this many repeats in a row, and one more for each puzzle so far.
_PATIENCE = 40


class RunOut(PuzzleError):
    """A series has no more puzzles of a kind."""


class Series:
    """The puzzles may be of several recipes, as those of a pack are. It keeps each as a byte for every spot."""

    def __init__(self, rng: Rng) -> None:
        self._rng = rng
        self._made: dict[Layout, set[bytes]] = defaultdict(set)
        self._counts = Counter[Recipe]()
        self._met: dict[Recipe, list[bytes]] = defaultdict(list)  # the repeats too
        self._copies: dict[Recipe, list[bytes]] = {}

    def next(self, recipe: Recipe) -> Work[Puzzle]:
        """It raises PuzzleError with the recipe's refusal, or RunOut."""
        recipe.required()
        packed = None if recipe in self._copies else (yield from self._original(recipe))
        packed = packed or self._copy(recipe)
        self._made[recipe.layout].add(packed)
        self._counts[recipe] += 1
        values, area = [byte + PARK for byte in packed], recipe.layout.area
        return build_puzzle(values[area:], values[:area], recipe.rules)

    def _original(self, recipe: Recipe) -> Work[bytes | None]:
        for _ in range(_PATIENCE + self._counts[recipe]):
            packed = bytes([value - PARK for value in (yield from _any_puzzle(recipe, self._rng)).spots])
            self._met[recipe].append(packed)
            if self._made[recipe.layout].isdisjoint(_turned(recipe.layout, packed)):
                return packed
            yield None
        return None

    def _copy(self, recipe: Recipe) -> bytes:
        if recipe not in self._copies:
            copies = {copy for packed in self._met[recipe] for copy in _turned(recipe.layout, packed)}
            self._copies[recipe] = self._rng.shuffled(sorted(copies))
        while self._copies[recipe]:
            if (copy := self._copies[recipe].pop()) not in self._made[recipe.layout]:
                return copy
        raise RunOut(
            say_count(
                "After {count} puzzle, no new one of this kind can be found: a larger size has more.",
                "After {count} puzzles, no new one of this kind can be found: a larger size has more.",
                self._counts[recipe],
            )
        )


def _any_puzzle(recipe: Recipe, rng: Rng) -> Work[Puzzle]:
    if isinstance(recipe.aim, Shares):
        return puzzle_by_shares(recipe.layout, recipe.aim, rng, symmetric=recipe.style.symmetric)
    return puzzle_at_level(recipe.size, recipe.aim, rng, recipe.rules, recipe.style)


def _turned(layout: Layout, packed: bytes) -> list[bytes]:
    return [bytes(itemgetter(*turn)(packed)) for turn in turns(layout)]
