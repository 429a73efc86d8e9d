"""The answer to "Why not?": the case against one symbol in one cell."""

from collections.abc import Sequence

from pysky.logic.board import Fact, PencilBoard
from pysky.logic.hints import NO_SOLUTION
from pysky.logic.ladder import tactics_for
from pysky.logic.phrases import cells_named
from pysky.logic.step import ALREADY_PLACED, EASY, Step, Verdict
from pysky.logic.tactic import Effect
from pysky.logic.telling import tell
from pysky.logic.trail import Deduction, Trail, deductions, effort
from pysky.logic.whatif import refute
from pysky.masks import PARK, Mask, bit
from pysky.names import capitalised, cell_name, symbol_name, unit_name
from pysky.puzzle import Puzzle
from pysky.solver import find_solution
from pysky.work import Work

_WRONG_MARKS = "Your marks leave out a height that is needed, so this answer sets them aside."
_WRONG_HEIGHTS = "A height on your board is wrong, so this answer starts from the givens."
_DIRECT_BONUS = 6  # a named technique is worth a little more reading


def why_not(puzzle: Puzzle, cells: Sequence[int], marks: Sequence[Mask], cell: int, symbol: int) -> Work[Verdict]:
    """Whatever the player has written in the cell itself is no argument, so it is set aside."""
    board, note = yield from _sound_board(puzzle, cells, marks, cell)
    supposed = board.masks[:]
    supposed[cell] &= bit(symbol)
    if supposed[cell] and (yield from find_solution(puzzle, supposed)):
        possible = f"Nothing rules out {symbol_name(symbol)} in {cell_name(puzzle.size, cell)}: it is still possible."
        step, text = None, _given(board, cell) if board.cells[cell] else possible
    else:
        step = (yield from _refutation(board, cell, symbol)) if supposed[cell] else _clash(board, cell, symbol)
        text = step.text
    return Verdict(f"{note} {text}".strip(), note, step, board.snapshot())


def _sound_board(
    puzzle: Puzzle, cells: Sequence[int], marks: Sequence[Mask], cell: int
) -> Work[tuple[PencilBoard, str]]:
    """As much of the player's board as leaves a solution. From a mistake, anything at all could be refuted."""
    heights, marked = list(cells), list(marks)
    heights[cell], marked[cell] = puzzle.cells[cell], 0
    for board, note in (
        (PencilBoard.of(puzzle, heights, marked), ""),
        (PencilBoard.of(puzzle, heights), _WRONG_MARKS),
        (PencilBoard.of(puzzle), _WRONG_HEIGHTS),
    ):
        if all(board.masks) and (yield from find_solution(puzzle, board.masks)):
            return board, note
    return PencilBoard.of(puzzle), f"{NO_SOLUTION} No height is possible anywhere."


def _given(board: PencilBoard, cell: int) -> str:
    return f"{capitalised(cell_name(board.layout.size, cell))} is given as {symbol_name(board.cells[cell])}."


def _clash(board: PencilBoard, cell: int, symbol: int) -> Step:
    layout, n = board.layout, board.layout.size
    if not board.cells[cell] and (held := board.holders(cell, symbol)):
        unit, holders = held
        has = "park" + "s" * (len(holders) > 1) if symbol == PARK else symbol
        text = f"{capitalised(unit_name(layout, unit))} already has its {has}, in {cells_named(n, holders)}."
    else:
        holders, text = [cell], _given(board, cell)
    where, removed = f"Look at {cell_name(n, cell)}.", ((*divmod(cell, n), symbol),)
    return Step(ALREADY_PLACED, EASY, text, where, remove=removed, cells=tuple(holders))


def _refutation(board: PencilBoard, cell: int, symbol: int) -> Work[Step]:
    """One technique where one is enough, or else a what-if, whichever is less to read."""
    what_if = yield from refute(Trail(board.copy()), (cell, symbol))
    direct = (yield from _direct(board, Fact(cell, symbol, placed=False))) if all(board.masks) else None
    # The question itself is the supposition, so only what follows from it counts against the what-if.
    easiest = direct if direct and direct.effort <= effort(what_if.chain) + _DIRECT_BONUS else what_if
    return (yield from tell(board.copy(), [easiest]))[0]


def _direct(board: PencilBoard, fact: Fact) -> Work[Deduction | None]:
    for tactic in tactics_for(board.layout):
        for unit in board.layout.units_of[fact.cell] if tactic.effect is Effect.REMOVES else ():
            for deduction in deductions(tactic, board, unit):
                if fact in deduction.facts:
                    return deduction._replace(facts=(fact,)).parts()[0]
            yield None
    return None
