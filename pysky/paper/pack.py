"""A pack: puzzles of several kinds, rising in difficulty, with none twice."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from pysky.errors import PuzzleError
from pysky.generator.recipe import Recipe
from pysky.generator.series import RunOut, Series
from pysky.logic.levels import LEVELS
from pysky.messages import Message, say
from pysky.puzzle import Puzzle
from pysky.rng import Rng
from pysky.work import Progress, Work, quietly

MAX_PACK = 200


class Pack(NamedTuple):
    puzzles: list[tuple[Puzzle, str]]  # each with its level
    shortfalls: list[Message]  # the kinds that ran out


def make_pack(parts: Iterable[tuple[Recipe, int]], rng: Rng) -> Work[Pack]:
    """`parts` are recipes that aim at a level, and how many of each."""
    wanted = Counter[Recipe]()
    for recipe, count in parts:
        wanted[recipe.required()] += count
    if not 1 <= wanted.total() <= MAX_PACK:
        raise PuzzleError(say("A pack holds 1 to {limit} puzzles, not {total}.", limit=MAX_PACK, total=wanted.total()))
    series, pack = Series(rng), Pack([], [])
    for recipe, count in wanted.items():
        for done in range(count):
            yield Progress(len(pack.puzzles), wanted.total())
            try:
                pack.puzzles.append(((yield from quietly(series.next(recipe))), str(recipe.aim)))
            except RunOut:
                pack.shortfalls.append(_shortfall(recipe, done, count))
                break
    pack.puzzles.sort(key=lambda entry: _difficulty(*entry))
    return pack


def _shortfall(recipe: Recipe, made: int, wanted: int) -> Message:
    size = f"{recipe.size}×{recipe.size}"
    return say(
        "One kind of {size} puzzle ran out: the pack has {made} of the {wanted}. A larger size has more.",
        size=size,
        made=made,
        wanted=wanted,
    )


def _difficulty(puzzle: Puzzle, level: str) -> tuple[object, ...]:
    """Within a level and a size, each set of rules stays together, and the fewer numbers show, the later."""
    return LEVELS.index(level), puzzle.size, len(puzzle.rules), puzzle.rules, puzzle.spots.count(0)
