"""Everything that one technique shows on a board, by which a learner's answer is judged."""

from collections.abc import Iterator, Sequence

from pysky.errors import PuzzleError, shown
from pysky.logic.board import Fact, PencilBoard, unit_foci
from pysky.logic.completing import in_full
from pysky.logic.gathering import Gathered
from pysky.logic.hints import next_hint
from pysky.logic.ladder import LADDER, SCAN, WHAT_IF, tactics_for
from pysky.logic.step import Step
from pysky.logic.tactic import Scope, Tactic, Technique
from pysky.logic.techniques.clues import TooTallTooNear
from pysky.logic.techniques.latin import LastPlace
from pysky.logic.telling import tell_step
from pysky.logic.trail import Deduction, deductions
from pysky.masks import Mask, bit, heights_in
from pysky.names import listed
from pysky.puzzle import Puzzle
from pysky.work import Work


def technique_named(name: str) -> Technique:
    for technique in LADDER:
        if technique.name == name:
            return technique
    names = listed((f'"{technique.name}"' for technique in LADDER), "or")
    raise PuzzleError(f"there is no technique {shown(name)}: choose {names}")


def steps_by(technique: str, puzzle: Puzzle, cells: Sequence[int], marks: Sequence[Mask]) -> Work[list[Step]]:
    """Each step that a technique gives on a board as it stands. Of what-ifs, there is just the next hint's."""
    wanted, board = technique_named(technique), PencilBoard.of(puzzle, cells, marks)
    if wanted == WHAT_IF:
        step = (yield from next_hint(puzzle, cells, marks)).step
        return [step] if step and step.technique == wanted.name else []
    tactics = [tactic for tactic in tactics_for(board.layout) if tactic.technique == wanted]
    groups = _scans(board) if wanted == SCAN else (Gathered((in_full(board, one),)) for one in findings(tactics, board))
    steps = {}
    for group in groups:
        step = yield from tell_step(board.copy(), group)
        steps[step.text] = step
    return list(steps.values())


def findings(tactics: Sequence[Tactic], board: PencilBoard) -> Iterator[Deduction]:
    for tactic in tactics:
        for unit in range(1 if tactic.scope is Scope.BOARD else len(board.layout.units)):
            for deduction in deductions(tactic, board, unit):
                yield from deduction.parts()


def _scans(board: PencilBoard) -> Iterator[Gathered]:
    by_kind = {type(tactic): tactic for tactic in tactics_for(board.layout)}
    barred = {fact: glance for glance in findings([by_kind[TooTallTooNear]], board) for fact in glance.facts}
    for unit in range(len(board.layout.units)):
        focus = unit_foci(board.layout, unit)[0]
        for height in heights_in(board.layout.all_heights):
            places = [Fact(cell, height, placed=False) for cell in focus.cells if board.masks[cell] & bit(height)]
            left = [fact._replace(placed=True) for fact in places if fact not in barred]
            glances = {barred[fact]: None for fact in places if fact in barred}
            if len(left) == 1 and len(glances) > 1:
                own = [one._replace(facts=tuple(fact for fact in places if barred.get(fact) is one)) for one in glances]
                yield Gathered(tuple(own), Deduction(by_kind[LastPlace], focus, (height,), tuple(left)), places=True)
