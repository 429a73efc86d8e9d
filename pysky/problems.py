"""The rules that a full or partial grid breaks."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from pysky.errors import PuzzleError
from pysky.layout import Layout
from pysky.masks import PARK, Mask
from pysky.names import capitalised, cell_name, clue_name, counted, symbol_name, unit_name
from pysky.puzzle import Puzzle
from pysky.solver import line_filter
from pysky.solver.deadend import EmptyCell, HomelessHeight, plain_dead_end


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
    """Once every height is placed, the parks need not be marked."""
    cells = puzzle.layout.with_parks(cells)
    return all(cells) and puzzle.layout.is_solved(cells, puzzle.clues) and not any(_changed_givens(puzzle, cells))


def can_meet(layout: Layout, value: int, masks: Sequence[Mask]) -> bool:
    """Whether some order of these candidates, nearest first, meets a clue of `value`."""
    return line_filter(layout)(value, 0, masks) is not None


def _changed_givens(puzzle: Puzzle, cells: Sequence[int]) -> Iterator[Problem]:
    for cell, (given, height) in enumerate(zip(puzzle.cells, cells, strict=True)):
        if given and height != given:
            name = capitalised(cell_name(puzzle.size, cell))
            yield Problem(f"{name} is given as {symbol_name(given)}, not {symbol_name(height)}.", (cell,))


def duplicates(layout: Layout, cells: Sequence[int]) -> Iterator[Problem]:
    for unit, (_, members, _) in enumerate(layout.units):
        homes: dict[int, list[int]] = {}
        for cell in members:
            if cells[cell]:
                homes.setdefault(cells[cell], []).append(cell)
        for symbol, places in homes.items():
            if len(places) > layout.quota(symbol):
                if symbol == PARK:
                    held = f"{len(places)} parks, and should have {layout.parks}"
                else:
                    held = f"{symbol} twice" if len(places) == 2 else f"{symbol} {len(places)} times"
                yield Problem(f"{capitalised(unit_name(layout, unit))} has {held}.", tuple(places))


def broken_clues(puzzle: Puzzle, cells: Sequence[int]) -> Iterator[Problem]:
    """Clues that their own line cannot meet, however its gaps are filled."""
    layout = puzzle.layout
    for clue, value in enumerate(puzzle.clues):
        if value and (fault := _fault(layout, value, tuple([cells[cell] for cell in layout.clue_cells[clue]]))):
            yield Problem(f"{capitalised(clue_name(layout.size, clue))} is {value}, but {fault}.", clues=(clue,))


@lru_cache(maxsize=256)  # A move leaves most lines as they were.
def _fault(layout: Layout, value: int, line: tuple[int, ...]) -> str:
    towers, sums = [symbol for symbol in line if symbol > 0], layout.rules.sums
    # A line with too many of a symbol fails every clue; that is the fault worth naming.
    if not any(line) or len(set(towers)) < len(towers) or line.count(PARK) > layout.parks:
        return ""
    if len(towers) < layout.tallest:
        sight = f"towers that add up to {value}" if sums else value
        return "" if can_meet(layout, value, layout.cell_masks(line)) else f"its line can no longer show {sight}"
    if (seen := layout.seen(line)) == value:
        return ""
    return f"what it sees adds up to {seen}" if sums else f"it sees {counted(seen, 'tower')}"


def dead_end_problem(layout: Layout, masks: Sequence[Mask]) -> Problem | None:
    """The plain dead end of these candidates, in words."""
    match plain_dead_end(layout, masks):
        case EmptyCell(cell):
            lacking = "can hold neither a number nor a park" if layout.parks else "has no valid number"
            return Problem(f"{capitalised(cell_name(layout.size, cell))} {lacking}.", (cell,))
        case HomelessHeight(unit, height):
            name, cells = unit_name(layout, unit), layout.units[unit].cells
            if height != PARK:
                return Problem(f"{height} has no place in {name}.", cells)
            parks = "its park" if layout.parks == 1 else f"its {layout.parks} parks"
            return Problem(f"{capitalised(name)} has no room left for {parks}.", cells)
    return None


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
