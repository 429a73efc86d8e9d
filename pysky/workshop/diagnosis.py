"""Walkthroughs and hints that also say why a puzzle has no solution, and what would mend it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeVar

from pysky.logic import explaining
from pysky.logic.explaining import Explanation
from pysky.logic.grid_hints import GridHint, hint_for_grid
from pysky.messages import ENGLISH, Catalogue
from pysky.puzzle import Puzzle
from pysky.solver import find_solution
from pysky.work import Work

Answer = TypeVar("Answer", Explanation, GridHint)


class NumberChange(NamedTuple):
    """A change of one given or one clue that gives a puzzle a solution."""

    cell: tuple[int, int] | None  # The row and the column of a given.
    clue: int | None  # The index of a clue, along top, bottom, left and right.
    old: int
    new: int  # 0 removes the number.
    puzzle: Puzzle  # The mended puzzle.
    unique: bool  # Whether that has exactly one solution.


@dataclass(frozen=True, kw_only=True)
class Diagnosis:
    """Both are empty unless the puzzle has no solution."""

    clash: Puzzle | None = None  # The puzzle with only the fewest numbers that were found to clash.
    mends: tuple[NumberChange, ...] = ()  # The likeliest is first.


@dataclass(frozen=True)
class DiagnosedExplanation(Explanation, Diagnosis):
    """The steps of a puzzle with no solution may argue from its `clash` alone."""

    def argued(self, puzzle: Puzzle) -> Puzzle:
        """What the steps start from, in this explanation of that puzzle."""
        return _argued(puzzle, self.clash)


@dataclass(frozen=True)
class DiagnosedHint(GridHint, Diagnosis):
    """A hint whose status is "impossible" has a `clash`."""


def explain(puzzle: Puzzle, catalogue: Catalogue = ENGLISH) -> Work[DiagnosedExplanation]:
    diagnosis = Diagnosis() if (yield from find_solution(puzzle)) else (yield from _diagnose(puzzle, puzzle.cells))
    explanation = yield from explaining.explain(_argued(puzzle, diagnosis.clash))
    return DiagnosedExplanation(**vars(_worded(explanation, catalogue)), **vars(diagnosis))


def hint(puzzle: Puzzle, cells: Sequence[int], catalogue: Catalogue = ENGLISH) -> Work[DiagnosedHint]:
    """`cells` are the givens and the player's entries."""
    found = yield from hint_for_grid(puzzle, cells)
    diagnosis = (yield from _diagnose(puzzle, cells)) if found.status == "impossible" else Diagnosis()
    return DiagnosedHint(**vars(_worded(found, catalogue)), **vars(diagnosis))


def _argued(puzzle: Puzzle, clash: Puzzle | None) -> Puzzle:
    """A small clash has a short proof. A large one has no number to spare, and so a longer proof than the puzzle."""
    return clash if clash and sum(map(bool, clash.spots)) <= puzzle.size else puzzle


def _worded(answer: Answer, catalogue: Catalogue) -> Answer:
    """Steps are in English until they are given another catalogue."""
    if catalogue is ENGLISH:
        return answer
    return replace(answer, steps=tuple(step.worded_by(catalogue) for step in answer.steps))


def _diagnose(puzzle: Puzzle, cells: Sequence[int]) -> Work[Diagnosis]:
    # These bring in the generator, which would slow the start of every other walkthrough and hint.
    from pysky.workshop import mending
    from pysky.workshop.draft import Draft, with_entries

    clashing = yield from mending.clash(puzzle)
    # A change outside the clash would leave the clash standing.
    others = frozenset(range(len(puzzle.spots))).difference(clashing)
    mends = yield from mending.mends(with_entries(Draft(puzzle, locked=others), cells))
    changes = (_change(puzzle, spot, value, len(solutions) == 1) for spot, value, solutions in mends)
    return Diagnosis(clash=mending.only(puzzle, clashing), mends=tuple(changes))


def _change(puzzle: Puzzle, spot: int, value: int, is_unique: bool) -> NumberChange:
    area = puzzle.layout.area
    cell, clue = (divmod(spot, puzzle.size), None) if spot < area else (None, spot - area)
    return NumberChange(cell, clue, puzzle.spots[spot], value, puzzle.with_spots({spot: value}), is_unique)
