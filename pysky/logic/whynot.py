"""The answer to "Why not?": the plainest case against one symbol in one cell.

There are three kinds of case, and the one that is least to read is told. One technique may rule the symbol out at
once. A few of the puzzle's own next steps may do so. Or it may lead to a dead end within a few links.
"""

from collections.abc import Sequence

from pysky.logic.board import Fact, Focus, PencilBoard, unit_foci
from pysky.logic.deduction_log import Deduction, DeductionLog, deductions, effort
from pysky.logic.hints import NO_SOLUTION
from pysky.logic.ladder import ALREADY_PLACED, LADDER, WHAT_IF, tactics_for
from pysky.logic.reasons.units import Given, Taken
from pysky.logic.scene import Scene, Thought
from pysky.logic.step import Beat, Step, Verdict
from pysky.logic.step_grouping import grouped_steps
from pysky.logic.tactic import Effect, Scope
from pysky.logic.whatif import short_refutation
from pysky.logic.wording.beats import beat_of, beat_saying
from pysky.logic.wording.slots import symbol as symbol_slot
from pysky.logic.wording.telling import step_of, tell
from pysky.masks import Mask, bit
from pysky.messages import Cell, Message, Slot, say
from pysky.puzzle import Puzzle
from pysky.solver import find_solution
from pysky.work import Work

# A case of more steps or links than this, or of more beats, is too long to be of help.
_MOST_STEPS = 7
_MOST_BEATS = 15
# A case with no more effort than this is not worth trying to better.
_PLAIN_ENOUGH = 3
# What it costs to hold a supposition in mind, in effort.
_SUPPOSING = 4


def why_not(puzzle: Puzzle, cells: Sequence[int], marks: Sequence[Mask], cell: int, symbol: int) -> Work[Verdict]:
    """Whatever the player has written in the cell itself is no argument, so it is set aside."""
    board, note = yield from _sound_board(puzzle, cells, marks, cell)
    slots: dict[str, Slot] = {"cell": Cell(*divmod(cell, puzzle.size)), "height": symbol_slot(symbol)}

    def saying(*messages: Message | None) -> tuple[Beat, ...]:
        return tuple(beat_saying(message, board, [cell]) for message in messages if message)

    supposed = board.masks[:]
    supposed[cell] &= bit(symbol)
    if board.cells[cell] or not supposed[cell]:
        clash = _clash(board, Fact(cell, symbol, placed=False))
        is_possible = bool(supposed[cell]) and note != NO_SOLUTION
        return Verdict(is_possible, (*saying(note), *clash.beats), () if supposed[cell] else (clash,))
    if (yield from find_solution(puzzle, supposed)):
        return Verdict(True, saying(note, say("Nothing rules out {height} in {cell}: it is still possible.", **slots)))
    case = (yield from _plainest_case(board, Fact(cell, symbol, placed=False))) if all(board.masks) else None
    after = board.copy()
    steps = yield from tell(after, case or [])
    beats = [*saying(note), *(beat for step in steps for beat in step.beats)]
    if not steps or len(beats) > _MOST_BEATS:
        far_off = say("With {height} in {cell}, a dead end comes, but only many steps later.", **slots)
        instead = say("No short reason shows it yet. A hint gives a step that you can be sure of.")
        return Verdict(False, saying(note) if note == NO_SOLUTION else saying(note, far_off, instead))
    if not after.cells[cell] and Fact(cell, symbol, placed=False) not in steps[-1].facts:
        beats.append(beat_of(_holder_thought(after, cell, symbol)))
    return Verdict(False, tuple(beats), tuple(steps), _lesson(steps))


def _sound_board(
    puzzle: Puzzle, cells: Sequence[int], marks: Sequence[Mask], cell: int
) -> Work[tuple[PencilBoard, Message | None]]:
    """As much of the player's board as leaves a solution. From a mistake, anything at all could be refuted."""
    heights, marked = list(cells), list(marks)
    heights[cell], marked[cell] = puzzle.cells[cell], 0
    for board, note in (
        (PencilBoard.of(puzzle, heights, marked), None),
        (PencilBoard.of(puzzle, heights), say("Your marks leave out a height that is needed, so this ignores them.")),
        (PencilBoard.of(puzzle), say("A height on your board is wrong, so this starts from the puzzle as it began.")),
    ):
        if all(board.masks) and (yield from find_solution(puzzle, board.masks)):
            return board, note
    return PencilBoard.of(puzzle), NO_SOLUTION


def _holder_thought(board: PencilBoard, cell: int, symbol: int) -> Thought:
    """Point at the towers that keep a symbol out of a cell, or at the cell's own given."""
    if not board.cells[cell] and (held := board.holders(cell, symbol)):
        unit, holders = held
        scene = Scene(board, unit_foci(board.layout, unit)[0])
        return scene.in_unit(Taken(symbol, [scene.focus.cells.index(holder) for holder in holders]))
    return Thought(Given(0, board.cells[cell]), Scene(board, Focus((cell,))), ())


def _clash(board: PencilBoard, removal: Fact) -> Step:
    beat = beat_of(_holder_thought(board, removal.cell, removal.symbol))
    return step_of(ALREADY_PLACED, beat, [beat], [removal])


def _lesson(steps: Sequence[Step]) -> str | None:
    """The hardest technique that the steps use. A short what-if needs no lesson itself, so only its links count."""
    used = {link.id for step in steps for link in step.chain or [step]}
    return next((technique.id for technique in reversed(LADDER) if technique.id in used), None)


def _plainest_case(board: PencilBoard, removal: Fact) -> Work[list[Deduction] | None]:
    cases = []
    for search in (_at_once, _by_next_steps, _by_supposing):
        case = yield from search(board, removal)
        if case and len(grouped_steps(case[0].chain or case)) <= _MOST_STEPS:
            cases.append(case)
            if _effort(case) <= _PLAIN_ENOUGH:
                break
    return min(cases, key=_effort, default=None)


def _effort(case: list[Deduction]) -> int:
    return _SUPPOSING + effort(case[0].chain) if case[0].technique == WHAT_IF else effort(case)


def _settling(board: PencilBoard, deduction: Deduction, removal: Fact) -> Deduction | None:
    """The part of a deduction that makes a removal, or that places a symbol and so makes it."""
    for fact in deduction.facts:
        fills_cell = fact.placed and fact.cell == removal.cell and fact.symbol != removal.symbol
        is_beside = fact.cell in board.layout.peers[removal.cell] and board.layout.quota(fact.symbol) == 1
        if fact == removal or fills_cell or (fact.placed and fact.symbol == removal.symbol and is_beside):
            return deduction._replace(facts=(fact,))
    return None


def _at_once(board: PencilBoard, removal: Fact) -> Work[list[Deduction] | None]:
    for tactic in tactics_for(board.layout):
        if tactic.effect is Effect.BREAKS:
            continue
        for unit in [0] if tactic.scope is Scope.BOARD else board.layout.units_of[removal.cell]:
            for deduction in deductions(tactic, board, unit):
                if part := _settling(board, deduction, removal):
                    return part.parts()[:1]
            yield None
    return None


def _by_next_steps(board: PencilBoard, removal: Fact) -> Work[list[Deduction] | None]:
    log = DeductionLog(board.copy(), solvable=True)
    found = yield from log.climb(lambda deduction: _settling(board, deduction, removal) is not None)
    goals = [part for deduction in found if (part := _settling(board, deduction, removal))]
    return (yield from log.easiest(goals)).steps if goals else None


def _by_supposing(board: PencilBoard, removal: Fact) -> Work[list[Deduction] | None]:
    what_if = yield from short_refutation(DeductionLog(board.copy()), (removal.cell, removal.symbol))
    return [what_if] if what_if else None
