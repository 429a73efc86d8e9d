"""The next step from a player's board."""

from collections.abc import Sequence
from dataclasses import replace

from pysky.layout import Cells
from pysky.logic.board import PencilBoard
from pysky.logic.plan import plain_plan, what_if_plan
from pysky.logic.step import CONTRADICTION, FREE_CHOICE, LEVELS, Hint, Step
from pysky.logic.telling import tell
from pysky.logic.trail import Trail
from pysky.masks import Mask, bit
from pysky.names import cell_name, listed
from pysky.puzzle import Puzzle
from pysky.solver import some_solutions
from pysky.work import Work

NO_SOLUTION = "This puzzle has no solution."
_NOTES = (f"{NO_SOLUTION} The hints lead to the contradiction.", "", "This puzzle has more than one solution.")


def next_hint(puzzle: Puzzle, cells: Sequence[int], marks: Sequence[Mask]) -> Work[Hint]:
    """The first step of the easiest way to the next placement. The board must hold no mistake.

    Each hint takes away a candidate that the player could see, so hint after hint comes to an end.
    """
    note = _NOTES[len((yield from some_solutions(puzzle, 2)))]
    board = PencilBoard.of(puzzle, cells, marks)
    trail = Trail(board.copy())
    plan = yield from plain_plan(trail)
    if not plan and all(cells):
        return Hint(None, note, {})
    if not plan:
        solutions = yield from some_solutions(puzzle, 2, trail.board.masks)
        plan = yield from what_if_plan(trail, solutions, nested=len(solutions) < 2)
    step = (yield from tell(board.copy(), plan))[0] if plan else _free_choice(board, solutions)
    changes = _changes(board, step)
    # A cell whose last mark is erased looks unmarked, with all its heights back. So that step is itself the end.
    if emptied := [cell for cell, content in changes.items() if content == (0, 0)]:
        text = f"{step.text} That leaves no height for {cell_name(board.layout.size, emptied[0])}."
        return Hint(replace(step, technique=CONTRADICTION, text=text), note, {})
    return Hint(step, note, changes)


def _free_choice(board: PencilBoard, solutions: list[Cells]) -> Step:
    n, (one, other) = board.layout.size, sorted(solutions)
    differing = [cell for cell in range(n * n) if one[cell] != other[cell]]
    cell = min(differing, key=lambda cell: board.masks[cell].bit_count())
    name, heights = cell_name(n, cell), listed(sorted([one[cell], other[cell]]), "and")
    text = (
        f"No reasoning can settle {name}: {heights} each lead to a solution. The choice is free, so take {one[cell]}."
    )
    return Step(FREE_CHOICE, LEVELS[0], text, f"Look at {name}.", place=((*divmod(cell, n), one[cell]),))


def _changes(board: PencilBoard, step: Step) -> dict[int, tuple[int, Mask]]:
    n, masks = board.layout.size, board.masks[:]
    for row, column, height in step.remove:
        masks[row * n + column] &= ~bit(height)
    changes = {cell: (0, mask) for cell, mask in enumerate(masks) if mask != board.masks[cell]}
    return changes | {row * n + column: (height, 0) for row, column, height in step.place}
