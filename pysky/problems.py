"""The rules that a full or partial grid breaks."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pysky.errors import PuzzleError
from pysky.layout import Layout
from pysky.masks import Mask
from pysky.names import capitalised, cell_name, clue_name, counted, unit_name
from pysky.puzzle import Puzzle
from pysky.solver import line_filter


@dataclass(frozen=True)
class Problem:
    """A broken rule, with the cells and clues at fault."""

    text: str
    cells: tuple[int, ...] = ()
    clues: tuple[int, ...] = ()

    def __str__(self) -> str:
        return self.text


def problems(puzzle: Puzzle, cells: Sequence[int]) -> list[Problem]:
    return [*_changed_givens(puzzle, cells), *duplicates(puzzle.layout, cells), *broken_clues(puzzle, cells)]


def overlaid(puzzle: Puzzle, cells: Sequence[int]) -> list[int]:
    """Someone's grid, with the givens showing where it is blank."""
    if len(cells) != puzzle.size**2:
        raise PuzzleError(f"the grid has {counted(len(cells), 'cell')}, and the puzzle {puzzle.size**2}")
    return [height or given for height, given in zip(cells, puzzle.cells, strict=True)]


def is_solution(puzzle: Puzzle, cells: Sequence[int]) -> bool:
    return puzzle.layout.is_solved(cells, puzzle.clues) and not any(_changed_givens(puzzle, cells))


def can_meet(layout: Layout, value: int, masks: Sequence[Mask]) -> bool:
    """Whether some order of these candidates, nearest first, shows exactly `value` towers."""
    return line_filter(layout)(value, 0, masks) is not None


def _changed_givens(puzzle: Puzzle, cells: Sequence[int]) -> Iterator[Problem]:
    for cell, (given, height) in enumerate(zip(puzzle.cells, cells, strict=True)):
        if given and height != given:
            yield Problem(f"{capitalised(cell_name(puzzle.size, cell))} is given as {given}, not {height}.", (cell,))


def duplicates(layout: Layout, cells: Sequence[int]) -> Iterator[Problem]:
    for unit, (_, members, _) in enumerate(layout.units):
        homes: dict[int, list[int]] = {}
        for cell in members:
            if cells[cell]:
                homes.setdefault(cells[cell], []).append(cell)
        for height, places in homes.items():
            if len(places) > layout.quota(height):
                times = "twice" if len(places) == 2 else f"{len(places)} times"
                yield Problem(f"{capitalised(unit_name(layout, unit))} has {height} {times}.", tuple(places))


def broken_clues(puzzle: Puzzle, cells: Sequence[int]) -> Iterator[Problem]:
    """Clues that their own line cannot meet, however its gaps are filled."""
    n, layout = puzzle.size, puzzle.layout
    for clue, value in enumerate(puzzle.clues):
        heights = [cells[cell] for cell in layout.clue_cells[clue]]
        placed = [height for height in heights if height]
        # A line with a duplicate fails every clue; the duplicate is the fault worth naming.
        if not value or not placed or len(set(placed)) < len(placed):
            continue
        name = capitalised(clue_name(n, clue))
        if len(placed) == n:
            if (seen := layout.seen(heights)) != value:
                yield Problem(f"{name} is {value}, but it sees {counted(seen, 'tower')}.", clues=(clue,))
        elif not can_meet(layout, value, layout.cell_masks(heights)):
            yield Problem(f"{name} is {value}, and no way of filling its line shows {value}.", clues=(clue,))


def failing_clue(puzzle: Puzzle, masks: Sequence[Mask]) -> int | None:
    """The first clue that the candidates of its own line cannot meet."""
    layout = puzzle.layout
    for clue, value in enumerate(puzzle.clues):
        if value and not can_meet(layout, value, [masks[cell] for cell in layout.clue_cells[clue]]):
            return clue
    return None


def outlasting_checks(puzzle: Puzzle, masks: Sequence[Mask]) -> list[Mask]:
    """The candidates that no single clue rules out, each clue judging by `masks` alone."""
    layout, lasting = puzzle.layout, list(masks)
    for clue, value in enumerate(puzzle.clues):
        cells = layout.clue_cells[clue]
        if value and (kept := line_filter(layout)(value, 0, [masks[cell] for cell in cells])):
            for cell, mask in zip(cells, kept, strict=True):
                lasting[cell] &= mask
    return lasting
