"""Positions in which a chosen technique is the next step.

A puzzle is solved as far as the easier techniques go. If the chosen one is not next, the position is nudged with true
entries and erasures, such as a player might have found, and tried again.
"""

from dataclasses import dataclass
from functools import partial

from pysky.errors import PuzzleError, shown
from pysky.generator.carving import EASY, EXPERT, HARD, MASTER, MEDIUM, carve
from pysky.generator.grids import telling_grid
from pysky.generator.levels import MAX_ATTEMPTS, puzzle_at_level
from pysky.generator.nudges import entries, erasures, follow_through
from pysky.layout import Cells, layout_for
from pysky.logic import LADDER, Technique
from pysky.logic.board import Fact, PencilBoard
from pysky.logic.ladder import tactics_for
from pysky.logic.plan import plain_plan
from pysky.logic.reach import Toolkit, toolkit
from pysky.logic.tactic import Scope, Tactic
from pysky.logic.techniques.lists import LineTrial
from pysky.logic.trail import Trail, bare, deductions
from pysky.masks import Mask
from pysky.names import listed
from pysky.puzzle import Puzzle
from pysky.rng import Rng
from pysky.solver import find_solution
from pysky.work import Work

_SIZES = {EASY: 4, MEDIUM: 5, HARD: 6, EXPERT: 6, MASTER: 5}
# On a smaller board, an easier technique nearly always proves the same.
_LARGER = {"Naked pair": 6, "Hidden pair": 6, "Naked triple": 7, "Hidden triple": 7, "Swordfish": 7, "Line trial": 7}
# Line lists alone finish most puzzles before these get a turn.
_NEED_MASTER = ("XY-wing", "Chain", "What if")
_NUDGES = 100
_FOLLOW_THROUGHS = 4


@dataclass(frozen=True)
class Practice:
    """A puzzle with one solution, partly solved without a mistake. `marks` is 0 for a cell with none."""

    puzzle: Puzzle
    cells: Cells
    marks: tuple[Mask, ...]


def practice_position(technique: str, rng: Rng) -> Work[Practice]:
    wanted = next((rung for rung in LADDER if rung.name == technique), None)
    if wanted is None:
        names = listed((f'"{rung.name}"' for rung in LADDER), "or")
        raise PuzzleError(f"there is no technique {shown(technique)}: choose {names}")
    for _ in range(MAX_ATTEMPTS):
        puzzle, square = yield from _puzzle_for(wanted, rng)
        if board := (yield from _search(puzzle, square, wanted, rng)):
            return _as_played(puzzle, board)
    raise PuzzleError(f"{MAX_ATTEMPTS:,} attempts gave no position for {wanted.name}: try again")


def _puzzle_for(wanted: Technique, rng: Rng) -> Work[tuple[Puzzle, Cells]]:
    n, easy = _LARGER.get(wanted.name, _SIZES[wanted.level]), wanted.level == EASY
    if wanted.name in _NEED_MASTER:
        puzzle = yield from puzzle_at_level(n, MASTER, rng)
        return puzzle, (yield from find_solution(puzzle)) or ()
    layout = layout_for(n)
    square = yield from telling_grid(layout, rng)
    # Line trials carve fast, and leave puzzles on which the easier techniques are soon stuck.
    trials = Toolkit(layout, [one for one in tactics_for(layout) if isinstance(one, LineTrial)], screened=False)
    return (yield from carve(square, toolkit(layout, EASY) if easy else trials, rng, every_clue=easy)), square


def _search(puzzle: Puzzle, square: Cells, wanted: Technique, rng: Rng) -> Work[PencilBoard | None]:
    """A board on which the wanted technique, and nothing harder, leads to a placement."""
    ladder = tactics_for(puzzle.layout)
    tactics = [tactic for tactic in ladder if tactic.technique == wanted]
    easier = ladder.index(tactics[0]) if tactics else len(ladder)

    def stuck_after(trail: Trail, facts: list[Fact]) -> Work[Trail]:
        trail = trail.fork()
        trail.learn(bare(facts))
        yield from trail.climb(lambda _: False, easier)
        return trail

    start = yield from stuck_after(Trail(PencilBoard.of(puzzle)), [])
    if not tactics:
        return start.board
    for attempt in range(0 if all(start.board.cells) else _NUDGES):
        nudge = entries if wanted.level == EASY else partial(erasures, tactics[0])
        facts, board = nudge(start.board, square, rng) if attempt else [], start.board.copy()
        board.learn_all(facts)
        yield None
        if not _first_found(tactics, board):
            continue
        trail = shaped = yield from stuck_after(start, facts)
        for _ in range(_FOLLOW_THROUGHS if (found := _first_found(tactics, shaped.board)) else 0):
            plan = yield from plain_plan(Trail(trail.board.copy()), easier + len(tactics))
            if plan and plan[0].technique == wanted:
                return trail.board
            trail = yield from stuck_after(shaped, follow_through(rng.choice(found), shaped.board, square, rng))
    return None


def _first_found(tactics: list[Tactic], board: PencilBoard) -> tuple[Fact, ...]:
    for tactic in tactics:
        for line in range(1 if tactic.scope is Scope.BOARD else len(board.layout.units)):
            for deduction in deductions(tactic, board, line):
                return deduction.facts
    return ()


def _as_played(puzzle: Puzzle, board: PencilBoard) -> Practice:
    """Marks only where they say more than the row and column do."""
    free = puzzle.layout.free_masks(board.cells)
    marks = [mask if mask != plain else 0 for mask, plain in zip(board.masks, free, strict=True)]
    return Practice(puzzle, tuple(board.cells), tuple(marks))
