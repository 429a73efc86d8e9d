"""Seeded puzzles with every clue and no givens: with one solution, with several, and with none."""

from collections.abc import Sequence
from enum import Enum
from itertools import cycle
from typing import NamedTuple

from pysky.generator.square_walk import random_square
from pysky.layout import Cells, layout_for
from pysky.names import capitalised, line_name
from pysky.puzzle import SIDES, as_rows, build_puzzle
from pysky.rng import Rng
from pysky.solver import some_solutions
from pysky.work import Work, briefly

_ATTEMPTS = 120
_SLICES_TO_SOLVE = 10
# Above this size a random square's clues all but always have several solutions, even with one clue changed.
_LARGEST_TIGHT_SIZE = 6


class Kind(Enum):
    ONE = "one solution"
    SEVERAL = "several solutions"
    PLAINLY_NONE = "no solution, plainly"
    DEEPLY_NONE = "no solution, which takes a search to see"


class Sample(NamedTuple):
    kind: Kind
    clues: tuple[int, ...]
    solution: Cells | None


def first_sample(n: int) -> Sample:
    """The exercises' own example, at any size: each row is the one above, moved one place to the left."""
    square = tuple((row + column) % n + 1 for row in range(n) for column in range(n))
    return Sample(Kind.ONE, layout_for(n).clues_of(square), square)


def samples(n: int, count: int, rng: Rng) -> Work[list[Sample]]:
    """`count` different ones, of each kind in turn. The smallest sizes have fewer, and not of every kind."""
    found = {(first := first_sample(n)).clues: first}
    # A program that overlooks one clue shows it only where that very clue spoils a solvable puzzle. So each has a turn.
    turns = {kind: cycle(rng.shuffled(range(4 * n))) for kind in Kind}
    kinds = [Kind.SEVERAL, Kind.PLAINLY_NONE, Kind.DEEPLY_NONE, Kind.ONE]
    while kinds and len(found) < count:
        kind = kinds.pop(0)
        for attempt in range(_ATTEMPTS):
            if attempt % (_ATTEMPTS // 4) == 0:
                spoiled = next(turns[kind])
            sample = yield from _attempt(n, kind, spoiled, rng)
            if sample and sample.clues not in found:
                found[sample.clues] = sample
                kinds.append(kind)
                break
    return sorted(found.values(), key=lambda sample: list(Kind).index(sample.kind))


def plain_clash(clues: Sequence[int]) -> str | None:
    """Why there is no solution, where a glance at the clues shows it."""
    n = len(clues) // 4
    top, bottom, left, right = sides = as_rows(clues, n)
    for line, (near, far) in enumerate(zip([*left, *top], [*right, *bottom], strict=True)):
        if n > 1 and not 3 <= near + far <= n + 1:
            return f"{capitalised(line_name(n, line))} cannot show {near} from one end and {far} from the other."
    for name, side in zip(SIDES, sides, strict=True):
        if side.count(1) != 1:
            return f"Exactly one {name} clue must be 1, since just one tower of height {n} stands along that side."
        if side.count(n) > 1:
            return f"Only one {name} clue can be {n}, since just one tower of height 1 stands along that side."
    return None


def _attempt(n: int, kind: Kind, spoiled: int, rng: Rng) -> Work[Sample | None]:
    is_steep = n > _LARGEST_TIGHT_SIZE and kind in (Kind.ONE, Kind.DEEPLY_NONE)
    square = _steep_square(n, rng) if is_steep else (yield from random_square(n, rng))
    clues = layout_for(n).clues_of(square)
    if kind in (Kind.PLAINLY_NONE, Kind.DEEPLY_NONE):
        changed = [(*clues[:spoiled], value, *clues[spoiled + 1 :]) for value in range(1, n + 1)]
        suitable = [
            each for each in changed if each != clues and bool(plain_clash(each)) == (kind is Kind.PLAINLY_NONE)
        ]
        if not suitable:
            return None
        clues = rng.choice(suitable)
    if kind is Kind.PLAINLY_NONE:
        return Sample(kind, clues, None)
    solutions = yield from briefly(some_solutions(build_puzzle(clues), 2), _SLICES_TO_SOLVE * n)
    if solutions is None or kind is not (Kind.DEEPLY_NONE, Kind.ONE, Kind.SEVERAL)[len(solutions)]:
        return None
    return Sample(kind, clues, square if solutions else None)


def _steep_square(n: int, rng: Rng) -> Cells:
    """The example with a few neighbouring rows or columns swapped. Its large clues leave little choice."""
    rows, columns = (list(range(n))[:: rng.choice((1, -1))] for _ in range(2))
    for _ in range(1 + rng.below(3)):
        order, place = rng.choice((rows, columns)), rng.below(n - 1)
        order[place], order[place + 1] = order[place + 1], order[place]
    return tuple((row + column) % n + 1 for row in rows for column in columns)
