"""The next step from a player's board."""

from collections.abc import Sequence
from dataclasses import replace

from pysky.layout import Cells
from pysky.logic.board import PencilBoard, facts_of
from pysky.logic.gathering import gathered
from pysky.logic.plan import Planner
from pysky.logic.step import CONTRADICTION, EASY, FREE_CHOICE, Hint, Step
from pysky.logic.telling import tell_step
from pysky.logic.trail import Trail
from pysky.masks import Mask
from pysky.names import cell_name, listed, symbol_name
from pysky.puzzle import Puzzle
from pysky.solver import some_solutions
from pysky.work import Work

NO_SOLUTION = "This puzzle has no solution."
_NOTES = (f"{NO_SOLUTION} The hints lead to the contradiction.", "", "This puzzle has more than one solution.")


def next_hint(puzzle: Puzzle, cells: Sequence[int], marks: Sequence[Mask]) -> Work[Hint]:
    """The first step of the easiest way to the next placement. The board must hold no mistake.

    Each hint takes away a candidate that the player could see, so hint after hint comes to an end.
    """
    solutions = yield from some_solutions(puzzle, 2)
    note, board = _NOTES[len(solutions)], PencilBoard.of(puzzle, cells, marks)
    trail, planner = Trail(board.copy(), solvable=bool(solutions)), Planner(puzzle)
    plan = yield from planner.plain(trail)
    if not plan and all(cells):
        return Hint(None, note, {})
    if plan := plan or (yield from planner.what_if(trail)):
        step = yield from tell_step(board.copy(), gathered(plan)[0])
    else:
        step = _free_choice(board, (yield from planner.solve(trail)))
    changes = _changes(board, step)
    # A cell whose last mark is erased looks unmarked, with all its heights back. So that step is itself the end.
    if emptied := [cell for cell, content in changes.items() if content == (0, 0)]:
        end = f" That leaves nothing for {cell_name(puzzle.size, emptied[0])}."
        step = replace(step, technique=CONTRADICTION, text=step.text + end, conclusion=step.conclusion + end)
    return Hint(step, note, {} if emptied else changes)


def _free_choice(board: PencilBoard, solutions: list[Cells]) -> Step:
    n, (one, other) = board.layout.size, sorted(solutions)
    differing = [cell for cell in range(n * n) if one[cell] != other[cell]]
    cell = min(differing, key=lambda cell: board.masks[cell].bit_count())
    name, symbols = cell_name(n, cell), listed(map(symbol_name, sorted([one[cell], other[cell]])))
    conclusion = f"The choice is free, so take {symbol_name(one[cell])}."
    text = f"No reasoning can settle {name}: {symbols} each lead to a solution. {conclusion}"
    return Step(FREE_CHOICE, EASY, text, f"Look at {name}.", ((*divmod(cell, n), one[cell]),), conclusion=conclusion)


def _changes(board: PencilBoard, step: Step) -> dict[int, tuple[int, Mask]]:
    """A removal that the step's own placement implies is not marked: it would only flood the board."""
    facts, implied, after = facts_of(step, board.layout.size), board.copy(), board.copy()
    implied.learn_all(fact for fact in facts if fact.placed)
    after.learn_all(facts)
    changes = {cell: (0, mask) for cell, mask in enumerate(after.masks) if mask != implied.masks[cell]}
    return changes | {cell: (symbol, 0) for cell, symbol, placed in facts if placed}
