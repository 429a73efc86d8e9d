"""Puzzle after puzzle, and never the same one twice.

A turned or mirrored copy is solved by the very same steps, so it counts as a repeat while new puzzles are to be had.
Only then do the copies follow: a 3×3 board has so few puzzles that a page of them needs those too.

Each puzzle is made from a seed of its own, which the series hands out. So several can be made at once, elsewhere.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import count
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
from pysky.work import Work, quietly

# New puzzles are taken to have run out after this many repeats in a row, and one more for each puzzle so far.
_MAX_REPEATS = 40
_SEED_RANGE = 2**53


class RunOut(PuzzleError):
    """A series has no more puzzles of a kind."""


def puzzle_from_seed(recipe: Recipe, seed: int) -> Work[Puzzle]:
    if isinstance(recipe.aim, Shares):
        return quietly(puzzle_by_shares(recipe.layout, recipe.aim, Rng(seed), symmetric=recipe.style.symmetric))
    return puzzle_at_level(recipe.size, recipe.aim, Rng(seed), recipe.rules, recipe.style)


class Series:
    """Its puzzles may be of several recipes, as those of a pack are. It remembers each as a byte for every spot."""

    def __init__(self, rng: Rng) -> None:
        self.seeds: Iterator[int] = (rng.below(_SEED_RANGE) for _ in count())
        self._order_of_copies = Rng(next(self.seeds))
        self._given_out: dict[Layout, set[bytes]] = defaultdict(set)
        self._counts = Counter[Recipe]()
        self._repeats_in_a_row = Counter[Recipe]()
        self._offered: dict[Recipe, list[bytes]] = defaultdict(list)  # the repeats too
        self._copies: dict[Recipe, list[bytes]] = {}

    def next(self, recipe: Recipe) -> Work[Puzzle]:
        """Make the next puzzle. Raise PuzzleError with the recipe's refusal, or RunOut."""
        recipe.required()
        while self.expects_new(recipe):
            puzzle = yield from puzzle_from_seed(recipe, next(self.seeds))
            if self.accepts(recipe, puzzle):
                return puzzle
            yield None
        return self.next_copy(recipe)

    def expects_new(self, recipe: Recipe) -> bool:
        """Tell whether it is still worth making another puzzle of this kind."""
        return recipe not in self._copies and self._repeats_in_a_row[recipe] < _MAX_REPEATS + self._counts[recipe]

    def accepts(self, recipe: Recipe, puzzle: Puzzle) -> bool:
        """Take a puzzle as the next of the series, unless it is a repeat."""
        packed = bytes([value - PARK for value in puzzle.spots])
        self._offered[recipe].append(packed)
        if not self._given_out[recipe.layout].isdisjoint(_turned(recipe.layout, packed)):
            self._repeats_in_a_row[recipe] += 1
            return False
        self._give_out(recipe, packed)
        return True

    def next_copy(self, recipe: Recipe) -> Puzzle:
        """Give a turned or mirrored copy of an earlier puzzle, or raise RunOut."""
        layout = recipe.layout
        if recipe not in self._copies:
            copies = {copy for packed in self._offered[recipe] for copy in _turned(layout, packed)}
            self._copies[recipe] = self._order_of_copies.shuffled(sorted(copies))
        while self._copies[recipe]:
            if (copy := self._copies[recipe].pop()) not in self._given_out[layout]:
                self._give_out(recipe, copy)
                values = [byte + PARK for byte in copy]
                return build_puzzle(values[layout.area :], values[: layout.area], recipe.rules)
        raise RunOut(
            say_count(
                "After {count} puzzle, no new one of this kind can be found: a larger size has more.",
                "After {count} puzzles, no new one of this kind can be found: a larger size has more.",
                self._counts[recipe],
            )
        )

    def _give_out(self, recipe: Recipe, packed: bytes) -> None:
        self._given_out[recipe.layout].add(packed)
        self._counts[recipe] += 1
        self._repeats_in_a_row[recipe] = 0


def _turned(layout: Layout, packed: bytes) -> list[bytes]:
    return [bytes(itemgetter(*turn)(packed)) for turn in turns(layout)]
