"""Everything that one technique shows on a board. A lesson judges a learner's answer by it."""

from collections.abc import Iterator, Sequence

from pysky.errors import PuzzleError, shown
from pysky.logic.board import Fact, PencilBoard, unit_foci
from pysky.logic.completing import in_full
from pysky.logic.deduction_log import Deduction, deductions
from pysky.logic.hints import next_hint
from pysky.logic.ladder import SCAN, TECHNIQUES, WHAT_IF, tactics_for
from pysky.logic.step import Step
from pysky.logic.step_grouping import StepGroup
from pysky.logic.tactic import Scope, Tactic, Technique
from pysky.logic.techniques.clues import NeverSecond, TooTallTooNear
from pysky.logic.techniques.latin import LastPlace
from pysky.logic.wording.telling import tell_step
from pysky.masks import Mask, heights_in
from pysky.names import listed
from pysky.puzzle import Puzzle
from pysky.work import Work


def technique_named(technique_id: str) -> Technique:
    if technique_id not in TECHNIQUES:
        raise PuzzleError(f"there is no technique {shown(technique_id)}: choose {listed(TECHNIQUES, 'or')}")
    return TECHNIQUES[technique_id]


def steps_by(technique_id: str, puzzle: Puzzle, cells: Sequence[int], marks: Sequence[Mask]) -> Work[list[Step]]:
    """Each step that a technique gives on a board as it stands. Of what-ifs, there is just the next hint's.

    A scan of only one clue is among the scans, though it goes by that clue's own technique.
    """
    wanted, board = technique_named(technique_id), PencilBoard.of(puzzle, cells, marks)
    if wanted == WHAT_IF:
        step = (yield from next_hint(puzzle, cells, marks)).step
        return [step] if step and step.id == wanted.id else []
    groups = _scans(board) if wanted == SCAN else _steps_of(wanted, board)
    steps: dict[tuple[Fact, ...], Step] = {}
    for group in groups:
        step = yield from tell_step(board.copy(), group, textbook=True)
        steps.setdefault(step.facts, step)
    return list(steps.values())


def findings(tactics: Sequence[Tactic], board: PencilBoard) -> Iterator[Deduction]:
    """Yield all that these tactics find on a board, a step at a time."""
    for tactic in tactics:
        for unit in range(1 if tactic.scope is Scope.BOARD else len(board.layout.units)):
            for deduction in deductions(tactic, board, unit):
                yield from deduction.parts()


def _steps_of(technique: Technique, board: PencilBoard) -> Iterator[StepGroup]:
    for found in findings([tactic for tactic in tactics_for(board.layout) if tactic.technique == technique], board):
        full = in_full(board, found, textbook=True)
        yield StepGroup((full,))
        # A step that places a tower leaves its other removals unsaid, but they are true moves of the technique too.
        after = board.after(full.facts)
        if rest := [fact for fact in found.facts if not fact.placed and after.lacks(fact)]:
            yield StepGroup((found._replace(facts=tuple(rest)),))


def _scans(board: PencilBoard) -> Iterator[StepGroup]:
    """Yield each height that clues leave one place in a unit. Marks that those clues account for do not matter."""
    layout, by_kind = board.layout, {type(tactic): tactic for tactic in tactics_for(board.layout)}
    unmarked = PencilBoard(layout, board.clues, board.cells, layout.free_masks(board.cells))
    glancing = [by_kind[kind] for kind in (NeverSecond, TooTallTooNear) if kind in by_kind]
    barred = {fact: glance for glance in findings(glancing, unmarked) for fact in glance.facts}
    for unit in range(len(layout.units)):
        focus = unit_foci(layout, unit)[0]
        for height in heights_in(layout.all_heights):
            removals = [Fact(cell, height, placed=False) for cell in focus.cells if not board.cells[cell]]
            left = [fact for fact in removals if fact not in barred and board.lacks(fact)]
            glances: dict[Deduction, list[Fact]] = {}
            for fact in removals:
                if fact in barred:
                    glances.setdefault(barred[fact], []).append(fact)
            if len(left) == 1 and glances:
                own = tuple(glance._replace(facts=tuple(facts)) for glance, facts in glances.items())
                goal = Deduction(by_kind[LastPlace], focus, height, (left[0]._replace(placed=True),))
                yield StepGroup(own, goal, places=True)
