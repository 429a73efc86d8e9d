"""The next step from a player's board."""

from collections.abc import Sequence

from pysky.layout import Cells
from pysky.logic.board import Fact, PencilBoard
from pysky.logic.deduction_log import DeductionLog
from pysky.logic.ladder import CONTRADICTION, FREE_CHOICE
from pysky.logic.plan import Planner
from pysky.logic.reasons.units import NoCandidate
from pysky.logic.scene import Scene, Thought
from pysky.logic.step import Hint, Step
from pysky.logic.step_grouping import grouped_steps
from pysky.logic.wording import conclusions
from pysky.logic.wording.beats import beat_of, beat_saying
from pysky.logic.wording.slots import Slots, any_symbol, symbol
from pysky.logic.wording.telling import step_of, tell_step
from pysky.masks import Mask
from pysky.messages import say
from pysky.puzzle import Puzzle
from pysky.solver import some_solutions
from pysky.work import Work

NO_SOLUTION = say("This puzzle has no solution.")
# By how many solutions the puzzle has.
_NOTES = (
    say("This puzzle has no solution. The hints lead to a dead end that shows why."),
    None,
    say("This puzzle has more than one solution."),
)


def next_hint(puzzle: Puzzle, cells: Sequence[int], marks: Sequence[Mask]) -> Work[Hint]:
    """The first step of the easiest way to the next placement. The board must hold no mistake.

    Each hint takes away a candidate that the player could see, so hint after hint comes to an end.
    """
    solutions = yield from some_solutions(puzzle, 2)
    note, board = _NOTES[len(solutions)], PencilBoard.of(puzzle, cells, marks)
    log, planner = DeductionLog(board.copy(), solvable=bool(solutions)), Planner(puzzle)
    plan = yield from planner.plain(log)
    if not plan and all(cells):
        return Hint(None, note, {})
    if plan := plan or (yield from planner.what_if(log)):
        step = yield from tell_step(board.copy(), grouped_steps(plan)[0])
    else:
        step = _free_choice(board, (yield from planner.solve(log)))
    changes = _changes(board, step.facts)
    # A cell whose last mark is erased looks unmarked, with all its heights back. So that step is itself the end.
    if emptied := [cell for cell, content in changes.items() if content == (0, 0)]:
        return Hint(_as_dead_end(board, step, emptied[0]), note, {})
    return Hint(step, note, changes)


def _as_dead_end(board: PencilBoard, step: Step, emptied: int) -> Step:
    end = beat_of(Thought(NoCandidate(emptied), Scene(board.after(step.facts))))
    question = beat_saying(conclusions.what_can_it_be(Slots(Scene(board)), emptied), board, step.question.lit)
    return step_of(CONTRADICTION, question, [*step.beats, end], step.facts)


def _free_choice(board: PencilBoard, solutions: list[Cells]) -> Step:
    one, other = sorted(solutions)
    differing = [cell for cell in range(board.layout.area) if one[cell] != other[cell]]
    cell = min(differing, key=lambda cell: board.masks[cell].bit_count())
    slots, choice = Slots(Scene(board)), [Fact(cell, one[cell], placed=True)]
    why = say(
        "No reasoning can settle {cell}: there is a solution whether it is {heights}.",
        cell=slots.cell(cell),
        heights=any_symbol([one[cell], other[cell]]),
    )
    take = say("The choice is free, so take {height}.", height=symbol(one[cell]))
    question = beat_saying(conclusions.what_can_it_be(slots, cell), board)
    return step_of(
        FREE_CHOICE, question, [beat_saying(why, board), beat_saying(take, board, [cell], facts=choice)], choice
    )


def _changes(board: PencilBoard, facts: Sequence[Fact]) -> dict[int, tuple[int, Mask]]:
    """A removal that the step's own placement implies is not marked: it would only flood the board."""
    implied, after = board.after(fact for fact in facts if fact.placed), board.after(facts)
    changes = {cell: (0, mask) for cell, mask in enumerate(after.masks) if mask != implied.masks[cell]}
    return changes | {cell: (own, 0) for cell, own, placed in facts if placed}
