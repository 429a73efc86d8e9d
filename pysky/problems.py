"""The rules that a full or partial grid breaks."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from pysky.errors import PuzzleError
from pysky.layout import Layout
from pysky.masks import PARK, Mask
from pysky.messages import Height, Message, say, say_count
from pysky.names import cell_name, clue_name, counted, unit_name
from pysky.puzzle import Puzzle
from pysky.solver import line_filter
from pysky.solver.deadend import EmptyCell, HomelessHeight, plain_dead_end


@dataclass(frozen=True)
class Problem:
    """A broken rule, with the cells and clues at fault."""

    message: Message
    cells: tuple[int, ...] = ()
    clues: tuple[int, ...] = ()

    @property
    def text(self) -> str:
        return str(self.message)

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
            name = cell_name(puzzle.size, cell)
            message = say(
                "{Cell} is given as {given}, not {other}.", cell=name, given=Height(given), other=Height(height)
            )
            yield Problem(message, (cell,))


def duplicates(layout: Layout, cells: Sequence[int]) -> Iterator[Problem]:
    for unit, (_, members, _) in enumerate(layout.units):
        homes: dict[int, list[int]] = {}
        for cell in members:
            if cells[cell]:
                homes.setdefault(cells[cell], []).append(cell)
        for symbol, places in homes.items():
            if len(places) > layout.quota(symbol):
                yield Problem(_too_often(layout, unit, symbol, len(places)), tuple(places))


def _too_often(layout: Layout, unit: int, symbol: int, times: int) -> Message:
    name = unit_name(layout, unit)
    if symbol == PARK:
        return say("{Unit} has {parks} parks, and should have {quota}.", unit=name, parks=times, quota=layout.parks)
    if times == 2:
        return say("{Unit} has {height} twice.", unit=name, height=Height(symbol))
    return say("{Unit} has {height} in {times} cells.", unit=name, height=Height(symbol), times=times)


def broken_clues(puzzle: Puzzle, cells: Sequence[int], among: Iterable[int] | None = None) -> Iterator[Problem]:
    """Clues that their own line cannot meet, however its gaps are filled."""
    layout = puzzle.layout
    for clue in range(len(puzzle.clues)) if among is None else among:
        value = puzzle.clues[clue]
        if value and (fault := _fault(layout, clue, value, tuple([cells[cell] for cell in layout.clue_cells[clue]]))):
            yield Problem(fault, clues=(clue,))


@lru_cache(maxsize=256)  # A move leaves most lines as they were.
def _fault(layout: Layout, clue: int, value: int, line: tuple[int, ...]) -> Message | None:
    towers, name = [symbol for symbol in line if symbol > 0], clue_name(layout.size, clue)
    # A line with too many of a symbol fails every clue; that is the fault worth naming.
    if not any(line) or len(set(towers)) < len(towers) or line.count(PARK) > layout.parks:
        return None
    if len(towers) < layout.tallest:
        if can_meet(layout, value, layout.cell_masks(line)):
            return None
        return say("{Clue} is {value}, but its line can no longer show {value}.", clue=name, value=value)
    if (seen := layout.seen(line)) == value:
        return None
    if layout.rules.sums:
        return say("{Clue} is {value}, but what it sees adds up to {seen}.", clue=name, value=value, seen=seen)
    return say_count(
        "{Clue} is {value}, but it sees {count} tower.",
        "{Clue} is {value}, but it sees {count} towers.",
        seen,
        clue=name,
        value=value,
    )


def flaw_in_givens(puzzle: Puzzle) -> Problem | None:
    """Find what no search would come to check: a repeat among the givens, or a clue whose towers are all given."""
    layout, givens = puzzle.layout, puzzle.cells
    towers = [sum(givens[cell] > 0 for cell in along) for along in layout.clue_cells]
    given_lines = [clue for clue, count in enumerate(towers) if count == layout.tallest]
    return next(duplicates(layout, givens), None) or next(broken_clues(puzzle, givens, given_lines), None)


def no_room(layout: Layout, unit: int, symbol: int) -> Message:
    """Say why a unit can take no more of a symbol."""
    name = unit_name(layout, unit)
    if symbol == PARK:
        return say("{Unit} has no room for another park.", unit=name)
    return say("{Unit} has {height} already.", unit=name, height=Height(symbol))


def lost_clue(puzzle: Puzzle, clue: int) -> Problem:
    """Word the dead end of a clue that its candidates cannot meet."""
    name, value = clue_name(puzzle.size, clue), puzzle.clues[clue]
    return Problem(say("{Clue} cannot see {value} any more.", clue=name, value=value), clues=(clue,))


def dead_end_problem(layout: Layout, masks: Sequence[Mask]) -> Problem | None:
    """The plain dead end of these candidates, in words."""
    match plain_dead_end(layout, masks):
        case EmptyCell(cell):
            name = cell_name(layout.size, cell)
            if layout.parks:
                return Problem(say("{Cell} can hold neither a number nor a park.", cell=name), (cell,))
            return Problem(say("{Cell} has no valid number.", cell=name), (cell,))
        case HomelessHeight(unit, height):
            name, cells = unit_name(layout, unit), layout.units[unit].cells
            if height != PARK:
                return Problem(say("{Unit} has no place for {height}.", unit=name, height=Height(height)), cells)
            message = say_count(
                "{Unit} has no room left for its park.",
                "{Unit} has no room left for its {count} parks.",
                layout.parks,
                unit=name,
            )
            return Problem(message, cells)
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
