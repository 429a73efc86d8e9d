"""Finding a short proof, in proof mode's own moves, that a position has no solution."""

from collections.abc import Iterator
from typing import NamedTuple

from pysky.masks import bit, symbols_in
from pysky.play.proof import ProofPosition
from pysky.problems import failing_clue, outlasting_checks
from pysky.puzzle import Puzzle
from pysky.solver.deadend import plain_dead_end
from pysky.work import Progress, Work

MAX_POSITIONS = 1500


class Trial(NamedTuple):
    """Insert the height, reach a dead end, and undo, which strikes it."""

    cell: int
    height: int
    disproof: "Disproof"


class Disproof(NamedTuple):
    """After the trials, the clue's check fails; with no clue, the dead end is plain."""

    trials: list[Trial]
    clue: int | None


class _TooLong(Exception):
    pass


def disprove(puzzle: Puzzle, position: ProofPosition) -> Work[Disproof | None]:
    """The position must have no solution. None where no proof turned up within MAX_POSITIONS."""
    try:
        return (yield from _Prover(puzzle).disprove(position))
    except _TooLong:
        return None


class _Prover:
    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle, self.layout = puzzle, puzzle.layout
        self.visited = 0

    def disprove(self, position: ProofPosition) -> Work[Disproof]:
        trials: list[Trial] = []
        while not plain_dead_end(self.layout, position.valid):
            self.visited += 1
            if self.visited > MAX_POSITIONS:
                raise _TooLong
            yield Progress(self.visited, MAX_POSITIONS)
            if (clue := failing_clue(self.puzzle, position.valid)) is not None:
                return Disproof(trials, clue)
            cell, height = self._next_trial(position)
            inner = yield from self.disprove(position.with_insert(self.layout, cell, height))
            # Most inserts play no part in the dead end that follows them. Leaving those out keeps the proof short.
            if (yield from self._holds(inner, position)):
                return Disproof(trials + inner.trials, inner.clue)
            trials.append(Trial(cell, height, inner))
            position = position.with_strike(cell, height)
        return Disproof(trials, None)

    def _holds(self, disproof: Disproof, position: ProofPosition) -> Work[bool]:
        yield None
        for cell, height, inner in disproof.trials:
            if not (yield from self._holds(inner, position.with_insert(self.layout, cell, height))):
                return False
            position = position.with_strike(cell, height)
        if disproof.clue is None:
            return plain_dead_end(self.layout, position.valid) is not None
        return not position.meets(self.puzzle, disproof.clue)

    def _next_trial(self, position: ProofPosition) -> tuple[int, int]:
        """From the choice with the fewest options that outlast one check, an option that does not, if there is one."""
        lasting = outlasting_checks(self.puzzle, position.valid)

        def lasts(option: tuple[int, int]) -> bool:
            return bool(lasting[option[0]] & bit(option[1]))

        narrowest = min(self._choices(position), key=lambda options: (sum(map(lasts, options)), len(options)))
        return min(narrowest, key=lasts)

    def _choices(self, position: ProofPosition) -> Iterator[list[tuple[int, int]]]:
        """Lists of (cell, symbol) of which one must hold: a cell's symbols, and a symbol's places in a unit."""
        for unit in self.layout.units:
            places: dict[int, list[tuple[int, int]]] = {}
            for cell in unit.cells:
                if not position.cells[cell]:
                    options = [(cell, height) for height in symbols_in(position.valid[cell])]
                    if unit.kind == "row":
                        yield options
                    for option in options:
                        places.setdefault(option[1], []).append(option)
            yield from places.values()
