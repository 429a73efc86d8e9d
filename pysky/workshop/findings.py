"""What the editor reports about a puzzle."""

from collections.abc import Sequence

from pysky.generator.symmetry import grouped, half_turn
from pysky.layout import Cells
from pysky.logic.fast_solve import reach_of, toolkit
from pysky.logic.ladder import LARGEST_SEARCHED
from pysky.logic.levels import EASY, LEVELS
from pysky.masks import bit, settled_symbol
from pysky.puzzle import Puzzle
from pysky.solver import find_solution, some_solutions
from pysky.work import Progress, Work


def spots(puzzle: Puzzle) -> list[int]:
    """The spots that hold a number."""
    return [spot for spot, value in enumerate(puzzle.spots) if value]


def unpaired(puzzle: Puzzle) -> list[int]:
    """The spots that break the symmetry: each holds a number, and a half turn takes it to a blank."""
    values = puzzle.spots
    pairs = grouped(puzzle.layout, range(len(values)), [half_turn])
    return [spot for pair in pairs if not all(values[one] for one in pair) for spot in pair if values[spot]]


def spare(puzzle: Puzzle) -> Work[list[int]]:
    """For a puzzle with one solution: the spots of which any one could go."""
    found, candidates = [], spots(puzzle)
    for done, spot in enumerate(candidates):
        yield Progress(done, len(candidates))
        if (yield from is_spare(puzzle, [spot])):
            found.append(spot)
    return found


def is_spare(puzzle: Puzzle, group: Sequence[int]) -> Work[bool]:
    """Whether a puzzle with one solution has no other without these spots."""
    lighter, first = puzzle.with_spots(dict.fromkeys(group, 0)), group[0]
    if len(group) > 1 or first >= puzzle.layout.area:
        return len((yield from some_solutions(lighter, 2))) == 1
    masks = puzzle.layout.cell_masks(lighter.cells)
    masks[first] &= ~bit(puzzle.cells[first])
    return (yield from find_solution(lighter, masks)) is None


def logic_reach(puzzle: Puzzle) -> Work[dict[str, Cells]]:
    """For a puzzle with a solution: the board as each level's techniques leave it, short of any what-if."""
    reach, reached = (yield from reach_of(toolkit(puzzle.layout, EASY), enumerate(puzzle.spots))), {}
    for level in LEVELS[: 2 if puzzle.size > LARGEST_SEARCHED else -1]:
        reach = yield from reach.at_level(level)
        reached[level] = tuple(map(settled_symbol, reach.masks))
    return reached
