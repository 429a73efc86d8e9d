"""The answer to "Why not?": the shortest argument against one symbol in one cell.

There are three kinds. One technique may rule the symbol out at once. A few of the puzzle's own next steps may do so. Or
it may lead to a dead end. Where even the shortest is too long to tell, the answer skips ahead to show that dead end.
"""

from collections.abc import Sequence
from typing import NamedTuple

from pysky.logic.board import Fact, PencilBoard, unit_foci
from pysky.logic.deduction_log import Deduction, DeductionLog, deductions
from pysky.logic.hints import NO_SOLUTION
from pysky.logic.ladder import LADDER, WHAT_IF, tactics_for
from pysky.logic.levels import LEVELS
from pysky.logic.plan import Plan
from pysky.logic.reasons.units import Given, Taken
from pysky.logic.scene import Scene, Thought
from pysky.logic.step import Beat, Step
from pysky.logic.tactic import Effect, Scope, Technique
from pysky.logic.whatif import nested_what_if, plain_what_if
from pysky.logic.wording.beats import beat_of, beat_saying
from pysky.logic.wording.runs import MOST_BEATS, beats_of
from pysky.logic.wording.slots import symbol as symbol_slot
from pysky.logic.wording.telling import tell
from pysky.masks import Mask, bit
from pysky.messages import Cell, Message, Slot, say
from pysky.puzzle import Puzzle
from pysky.solver import find_solution
from pysky.work import Work, briefly

# What the level of an answer costs, in beats. A list of orders takes few words, but is hard to check.
_COST_OF_LEVEL = dict(zip(LEVELS, (0, 1, 3, 8, 12), strict=True))
# An answer that costs no more than this is not worth trying to better.
_PLAIN_ENOUGH = 4
# The search for a dead end that takes what-ifs within the what-if is given up after so many slices of work.
_MOST_SLICES = 3000


class WhyNot(NamedTuple):
    """An answer. `lesson` is the id of the hardest technique in its argument, if it has one."""

    beats: Sequence[Beat]
    lesson: str | None = None


def why_not(puzzle: Puzzle, cells: Sequence[int], marks: Sequence[Mask], cell: int, symbol: int) -> Work[WhyNot]:
    """It argues from the player's board with the cell opened. The first beat says if a mistake was set aside too."""
    removal = Fact(cell, symbol, placed=False)
    board, note = yield from _sound_board(puzzle, cells, marks, removal)
    slots: dict[str, Slot] = {"cell": Cell(*divmod(cell, puzzle.size)), "height": symbol_slot(symbol)}

    def saying(*messages: Message | None) -> list[Beat]:
        return [beat_saying(message, board, [cell]) for message in messages if message]

    if board.cells[cell] or not board.lacks(removal):
        return WhyNot([*saying(note), _holder_beat(board, removal)])
    if (yield from find_solution(puzzle, board.after([removal._replace(placed=True)]).masks)):
        return WhyNot(saying(note, say("Nothing rules out {height} in {cell}: it is still possible.", **slots)))
    if all(board.masks) and (answer := (yield from _shortest_answer(board, removal))):
        return answer._replace(beats=[*saying(note), *answer.beats])
    far_off = say("With {height} in {cell}, a dead end comes, but only many steps later.", **slots)
    instead = say("No short reason shows it yet. A hint gives a step that you can be sure of.")
    return WhyNot(saying(note) if note == NO_SOLUTION else saying(note, far_off, instead))


def _sound_board(
    puzzle: Puzzle, cells: Sequence[int], marks: Sequence[Mask], removal: Fact
) -> Work[tuple[PencilBoard, Message | None]]:
    """As much of the player's board as leaves a solution. From a mistake, anything at all could be refuted.

    That the player has erased the very mark in question is no argument, so it is put back.
    """
    cell = removal.cell
    heights, marked, others = list(cells), list(marks), list(marks)
    heights[cell], others[cell] = puzzle.cells[cell], 0
    if marks[cell]:
        marked[cell] |= bit(removal.symbol)
    for board, note in (
        (PencilBoard.of(puzzle, heights, marked), None),
        (PencilBoard.of(puzzle, heights, others), None),
        (PencilBoard.of(puzzle, heights), say("Your marks leave out a height that is needed, so this ignores them.")),
        (PencilBoard.of(puzzle), say("A height on your board is wrong, so this starts from the puzzle as it began.")),
    ):
        if all(board.masks) and (yield from find_solution(puzzle, board.masks)):
            return board, note
    return PencilBoard.of(puzzle), NO_SOLUTION


def _holder_beat(board: PencilBoard, removal: Fact) -> Beat:
    """Point at the towers that keep a symbol out of a cell, or at the cell's own given."""
    cell, symbol, _ = removal
    if not board.cells[cell] and (held := board.holders(cell, symbol)):
        unit, holders = held
        scene = Scene(board, unit_foci(board.layout, unit)[0])
        return beat_of(scene.in_unit(Taken(symbol, [scene.focus.cells.index(holder) for holder in holders])))
    return beat_of(Thought(Given(cell, board.cells[cell]), Scene(board)))


def _shortest_answer(board: PencilBoard, removal: Fact) -> Work[WhyNot | None]:
    answers: dict[int, WhyNot] = {}  # by cost
    for search in (_at_once, _by_next_steps, _by_supposing):
        after = board.copy()
        steps = yield from tell(after, (yield from search(board, removal)))
        beats = beats_of(board, steps)
        if steps and not after.cells[removal.cell] and removal not in steps[-1].facts:
            beats.append(_holder_beat(after, removal))
        if steps and len(beats) <= MOST_BEATS + 1:  # The last beat concludes.
            answers.setdefault(_cost(steps), WhyNot(beats, _lesson(steps).id))
            if min(answers) <= _PLAIN_ENOUGH:
                break
    if answers:
        return answers[min(answers)]
    # The last search has given a what-if that is too long, or none at all.
    if not steps:
        nested = yield from briefly(
            nested_what_if(DeductionLog(board.copy()), (removal.cell, removal.symbol)), _MOST_SLICES
        )
        steps = yield from tell(board.copy(), [nested] if nested else [])
    return WhyNot(_skipping_ahead(steps[0]), _lesson(steps).id) if steps else None


def _cost(steps: Sequence[Step]) -> int:
    """Count the beats that some steps take in full, and add what their level costs."""
    beats = sum(len(link.beats) for step in steps for link in step.chain or [step])
    return beats + _COST_OF_LEVEL[_lesson(steps).level]


def _lesson(steps: Sequence[Step]) -> Technique:
    """The hardest technique that the steps use. A short what-if needs no lesson itself, so only its links count."""
    used = {link.id for step in steps for link in step.chain or [step]}
    return next((technique for technique in reversed(LADDER) if technique.id in used), WHAT_IF)


def _skipping_ahead(what_if: Step) -> list[Beat]:
    """Tell a what-if's supposition, the board that it comes to, and why that is a dead end."""
    dead_end = what_if.chain[-1]
    start, end = what_if.question.board, dead_end.question.board
    supposed = tuple(cell for cell, symbol in enumerate(end.cells) if symbol != start.cells[cell])
    says = say("No short reason rules it out. But step by step, it leads to this board.")
    return [what_if.beats[0], Beat(says, end, supposed, supposed=supposed), *dead_end.beats, what_if.beats[-1]]


def _settling(board: PencilBoard, deduction: Deduction, removal: Fact) -> Deduction | None:
    """The part of a deduction that makes a removal, or that places a symbol and so makes it."""
    for fact in deduction.facts:
        fills_cell = fact.placed and fact.cell == removal.cell and fact.symbol != removal.symbol
        is_beside = fact.cell in board.layout.peers[removal.cell] and board.layout.quota(fact.symbol) == 1
        if fact == removal or fills_cell or (fact.placed and fact.symbol == removal.symbol and is_beside):
            return deduction._replace(facts=(fact,))
    return None


def _at_once(board: PencilBoard, removal: Fact) -> Work[Plan]:
    for tactic in tactics_for(board.layout):
        if tactic.effect is Effect.BREAKS:
            continue
        for unit in [0] if tactic.scope is Scope.BOARD else board.layout.units_of[removal.cell]:
            for deduction in deductions(tactic, board, unit):
                if part := _settling(board, deduction, removal):
                    return part.parts()[:1]
            yield None
    return []


def _by_next_steps(board: PencilBoard, removal: Fact) -> Work[Plan]:
    log = DeductionLog(board.copy(), solvable=True)
    found = yield from log.climb(lambda deduction: _settling(board, deduction, removal) is not None)
    goals = [part for deduction in found if (part := _settling(board, deduction, removal))]
    return (yield from log.easiest(goals)).steps if goals else []


def _by_supposing(board: PencilBoard, removal: Fact) -> Work[Plan]:
    what_if = yield from plain_what_if(DeductionLog(board.copy()), (removal.cell, removal.symbol))
    return [what_if] if what_if else []
