"""Finding a short proof, in proof mode's own moves, that a position has no solution."""

from collections.abc import Iterator
from typing import NamedTuple

from pysky.masks import bit, heights_in
from pysky.play.proof import Position
from pysky.problems import failing_clue, outlasting_checks
from pysky.puzzle import Puzzle
from pysky.solver.deadend import plain_dead_end
from pysky.work import Progress, Work

MAX_POSITIONS = 1500


class Trial(NamedTuple):
    """Insert the height, reach a dead end, and undo, which strikes it."""

    cell: int
    height: int
    refutation: "Refutation"


class Refutation(NamedTuple):
    """After the trials, the clue's check fails; with no clue, the dead end is plain."""

    trials: list[Trial]
    clue: int | None


class _TooLong(Exception):
    pass


def refute(puzzle: Puzzle, position: Position) -> Work[Refutation | None]:
    """The position must have no solution. None where no proof turned up within MAX_POSITIONS."""
    try:
        return (yield from _Refuter(puzzle).refute(position))
    except _TooLong:
        return None


class _Refuter:
    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle, self.layout = puzzle, puzzle.layout
        self.visited = 0

    def refute(self, position: Position) -> Work[Refutation]:
        trials: list[Trial] = []
        while not plain_dead_end(self.layout, position.valid):
            self.visited += 1
            if self.visited > MAX_POSITIONS:
                raise _TooLong
            yield Progress(self.visited, MAX_POSITIONS)
            if (clue := failing_clue(self.puzzle, position.valid)) is not None:
                return Refutation(trials, clue)
            cell, height = self._next_trial(position)
            inner = yield from self.refute(position.with_insert(self.layout, cell, height))
            # Most inserts play no part in the dead end that follows them. Leaving those out keeps the proof short.
            if (yield from self._holds(inner, position)):
                return Refutation(trials + inner.trials, inner.clue)
            trials.append(Trial(cell, height, inner))
            position = position.with_strike(cell, height)
        return Refutation(trials, None)

    def _holds(self, refutation: Refutation, position: Position) -> Work[bool]:
        yield None
        for cell, height, inner in refutation.trials:
            if not (yield from self._holds(inner, position.with_insert(self.layout, cell, height))):
                return False
            position = position.with_strike(cell, height)
        if refutation.clue is None:
            return plain_dead_end(self.layout, position.valid) is not None
        return not position.meets(self.puzzle, refutation.clue)

    def _next_trial(self, position: Position) -> tuple[int, int]:
        """From the choice with the fewest options that outlast one check, an option that does not, if there is one."""
        lasting = outlasting_checks(self.puzzle, position.valid)

        def lasts(option: tuple[int, int]) -> bool:
            return bool(lasting[option[0]] & bit(option[1]))

        return min(min(self._choices(position), key=lambda c: (sum(map(lasts, c)), len(c))), key=lasts)

    def _choices(self, position: Position) -> Iterator[list[tuple[int, int]]]:
        """Lists of (cell, height) of which one must hold: a cell's heights, and a height's places in a unit."""
        for unit in self.layout.units:
            places: dict[int, list[tuple[int, int]]] = {}
            for cell in unit.cells:
                if not position.cells[cell]:
                    options = [(cell, height) for height in heights_in(position.valid[cell])]
                    if unit.kind == "row":
                        yield options
                    for option in options:
                        places.setdefault(option[1], []).append(option)
            yield from places.values()
