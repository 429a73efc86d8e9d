"""Positions in which a chosen technique is the next step.

An easy technique soon comes up by itself. For any other, a puzzle is solved as far as the easier techniques go. If the
chosen one is not next, the position is nudged with true erasures, such as a player might have found, and tried again.
"""

from dataclasses import dataclass
from functools import cache

from pysky.errors import PuzzleError
from pysky.generator.carving import EASY, EXPERT, HARD, MASTER, MEDIUM, carve
from pysky.generator.grids import random_grid
from pysky.generator.nudges import erasures, follow_through
from pysky.layout import Cells, Layout, layout_for
from pysky.logic import Technique
from pysky.logic.board import Fact, PencilBoard
from pysky.logic.gathering import gathered
from pysky.logic.ladder import WHAT_IF, tactics_for
from pysky.logic.plan import plain_plan
from pysky.logic.reach import Reach, Toolkit, toolkit
from pysky.logic.survey import findings, technique_named
from pysky.logic.tactic import Tactic
from pysky.logic.trail import Trail
from pysky.masks import Mask, bit, settled_symbol
from pysky.puzzle import Puzzle, build_puzzle
from pysky.rng import Rng
from pysky.solver import some_solutions
from pysky.work import Work

_SIZES = {EASY: 4, MEDIUM: 5, HARD: 5, EXPERT: 6, MASTER: 5}
# On a smaller board, an easier technique nearly always proves the same.
_LARGER = {
    "Scan": 5,
    "Naked pair": 6,
    "Hidden pair": 6,
    "Crossing units": 6,
    "Broken staircase": 6,
    "Ways to the sum": 7,
    "One way to the sum": 6,
    "Fill in and count": 6,
    "Short line list": 6,
    "X-wing": 6,
    "Naked triple": 7,
    "Hidden triple": 7,
    "Swordfish": 7,
    "Line trial": 7,
}
_CLUE_PERCENT = 90
_PUZZLES = 500
_NUDGES = 40
_FOLLOW_THROUGHS = 4


@dataclass(frozen=True)
class Practice:
    """A puzzle with one solution, partly solved without a mistake. `marks` is 0 for a cell with none."""

    puzzle: Puzzle
    cells: Cells
    marks: tuple[Mask, ...]


def practice_position(technique: str, rng: Rng) -> Work[Practice]:
    """The puzzle has the rules that the technique names."""
    wanted = technique_named(technique)
    for _ in range(_PUZZLES):
        layout = layout_for(_LARGER.get(wanted.name, _SIZES[wanted.level]), wanted.rules)
        grid = yield from random_grid(layout, rng)
        if wanted.level == EASY:
            puzzle = yield from carve(grid, toolkit(layout, EASY), rng, every_clue=True)
            board = yield from _walk(puzzle, wanted)
        else:
            puzzle = yield from _barely_unique(layout, grid, rng)
            board = yield from _search(puzzle, grid, wanted, rng)
        if board:
            return _as_played(puzzle, board)
    raise PuzzleError(f"{_PUZZLES} puzzles gave no position for {wanted.name}: try again")


def _walk(puzzle: Puzzle, wanted: Technique) -> Work[PencilBoard | None]:
    """The first board on the way through a puzzle where the technique is next."""
    board = PencilBoard.of(puzzle)
    while plan := (yield from plain_plan(Trail(board.copy(), solvable=True))):
        if gathered(plan)[0].technique == wanted:
            return board
        board.learn_all(fact for deduction in plan for fact in deduction.facts)
    return None


def _barely_unique(layout: Layout, grid: Cells, rng: Rng) -> Work[Puzzle]:
    """With no more givens than make it unique, the easier techniques are soon stuck, and leave much open."""
    puzzle = build_puzzle(
        [clue * (rng.below(100) < _CLUE_PERCENT) for clue in layout.clues_of(grid)], None, layout.rules
    )
    while len(solutions := (yield from some_solutions(puzzle, 2))) > 1:
        rival = max(solutions, key=lambda solution: solution != grid)
        cell = rng.choice([cell for cell, symbol in enumerate(rival) if symbol != grid[cell]])
        puzzle = puzzle.with_spots({cell: grid[cell]})
    return puzzle


@cache
def _tactics(layout: Layout, wanted: Technique) -> tuple[list[Tactic], Toolkit, int]:
    """A technique's tactics; all that come before them; and the rung after them."""
    ladder = tactics_for(layout)
    own = [one for one in ladder if one.technique == wanted]
    easier = ladder.index(own[0]) if own else len(ladder)
    return own, Toolkit(layout, ladder[:easier], screened=True), easier + len(own)


def _search(puzzle: Puzzle, grid: Cells, wanted: Technique, rng: Rng) -> Work[PencilBoard | None]:
    """A board on which the wanted technique, and nothing harder, leads to a placement."""
    layout = puzzle.layout
    tactics, easier, limit = _tactics(layout, wanted)

    def stuck_after(reach: Reach, facts: list[Fact]) -> Work[tuple[Reach, PencilBoard]]:
        reach = reach.copy()
        for cell, symbol, placed in facts:
            reach.narrow(cell, bit(symbol) if placed else reach.masks[cell] & ~bit(symbol))
        yield from reach.spread()
        return reach, PencilBoard(layout, puzzle.clues, [*map(settled_symbol, reach.masks)], reach.masks[:])

    start, stuck = yield from stuck_after(Reach(easier, puzzle.clues, layout.cell_masks(puzzle.cells)), [])
    if start.solved or wanted == WHAT_IF:
        return None if start.solved else stuck
    for attempt in range(_NUDGES):
        facts = erasures(tactics[0], easier, stuck, grid, rng) if attempt else []
        yield None
        if attempt and not facts:
            continue
        board = stuck.copy()
        board.learn_all(facts)
        if not _first_found(tactics, board):
            continue
        shaped, board = _, pattern = yield from stuck_after(start, facts)
        for _ in range(_FOLLOW_THROUGHS if (found := _first_found(tactics, pattern)) else 0):
            plan = (
                (yield from plain_plan(Trail(board.copy(), solvable=True), limit))
                if _first_found(tactics, board)
                else []
            )
            if plan and gathered(plan)[0].technique == wanted:
                return board
            _, board = yield from stuck_after(shaped, follow_through(rng.choice(found), pattern, grid, rng))
    return None


def _first_found(tactics: list[Tactic], board: PencilBoard) -> tuple[Fact, ...]:
    return next((deduction.facts for deduction in findings(tactics, board)), ())


def _as_played(puzzle: Puzzle, board: PencilBoard) -> Practice:
    """Marks only where they say more than the cell's units do."""
    free = puzzle.layout.free_masks(board.cells)
    marks = [mask if mask != plain else 0 for mask, plain in zip(board.masks, free, strict=True)]
    return Practice(puzzle, tuple(board.cells), tuple(marks))
