"""Positions in which a chosen technique is the next step.

An easy technique soon comes up by itself. For any other, a puzzle is solved as far as the easier techniques go. If the
chosen one is not next, the position is nudged with true erasures, such as a player might have found, and tried again.
"""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from pysky.errors import PuzzleError
from pysky.formats import towers
from pysky.generator.carving import Carving, spare_candidates
from pysky.generator.grids import random_grid
from pysky.generator.practice_marks import erasures, follow_through
from pysky.generator.practice_stock import STOCK
from pysky.generator.symmetry import grouped, turns
from pysky.layout import Cells, Layout, layout_for
from pysky.logic.board import Fact, PencilBoard, Snapshot
from pysky.logic.deduction_log import DeductionLog
from pysky.logic.fast_solve import Reach, Toolkit, reach_of
from pysky.logic.ladder import WHAT_IF, tactics_for
from pysky.logic.levels import EASY, EXPERT, HARD, MASTER, MEDIUM
from pysky.logic.plan import Plan, plain_plan
from pysky.logic.step_grouping import grouped_steps
from pysky.logic.tactic import Tactic, Technique
from pysky.logic.technique_search import findings, technique_named
from pysky.messages import say
from pysky.puzzle import Puzzle, build_puzzle
from pysky.rng import Rng
from pysky.solver import find_solution, some_solutions
from pysky.work import Work, briefly, finish

_SIZES = {EASY: 4, MEDIUM: 5, HARD: 5, EXPERT: 6, MASTER: 5}
# On a smaller board, an easier technique nearly always proves the same.
_LARGER = {
    "scan": 5,
    "naked-pair": 6,
    "hidden-pair": 6,
    "crossing-units": 6,
    "broken-staircase": 6,
    "ways-to-the-sum": 6,
    "one-way-to-the-sum": 6,
    "fill-in-and-count": 6,
    "short-line-list": 6,
    "x-wing": 6,
    "naked-triple": 7,
    "hidden-triple": 7,
    "swordfish": 7,
    "line-trial": 7,
}
_CLUE_PERCENT = 80
_SLICES_FOR_FRESH = 200  # After these, a technique that has puzzles in stock takes one of those.
_MAX_PUZZLES = 500
_MAX_GIVENS_TRIED = 3
_MAX_NUDGES = 40
_MAX_FOLLOW_THROUGHS = 4

Source = Callable[[Technique, Rng], Work[tuple[Puzzle, PencilBoard | None]]]


class _Rungs(NamedTuple):
    """Where a technique stands on the ladder."""

    tactics: list[Tactic]  # Its own.
    easier: Toolkit  # All that come before them.
    limit: int  # The rung after them.


def practice_position(technique: str, rng: Rng) -> Work[tuple[Puzzle, Snapshot]]:
    """Make a puzzle with one solution, under the rules that the technique names, and give its board partly solved."""
    wanted = technique_named(technique)
    fresh = _first_position(_from_scratch, wanted, rng)
    if wanted.id not in STOCK:
        return (yield from fresh)
    return (yield from briefly(fresh, _SLICES_FOR_FRESH)) or (yield from _first_position(_from_stock, wanted, rng))


def _first_position(source: Source, wanted: Technique, rng: Rng) -> Work[tuple[Puzzle, Snapshot]]:
    for _ in range(_MAX_PUZZLES):
        puzzle, board = yield from source(wanted, rng)
        if board:
            return puzzle, board.snapshot()
    raise PuzzleError(say("No position for this technique was found: try again."))


def _from_stock(wanted: Technique, rng: Rng) -> Work[tuple[Puzzle, PencilBoard | None]]:
    puzzle = towers.read(rng.choice(STOCK[wanted.id]))
    puzzle = puzzle.with_spots(dict(zip(rng.choice(turns(puzzle.layout)), puzzle.spots, strict=True)))
    reach = yield from reach_of(_rungs(puzzle.layout, wanted).easier, enumerate(puzzle.spots))
    return puzzle, (yield from _search(reach, (yield from find_solution(puzzle)) or (), wanted, rng))


def _from_scratch(wanted: Technique, rng: Rng) -> Work[tuple[Puzzle, PencilBoard | None]]:
    layout = layout_for(_LARGER.get(wanted.id, _SIZES[wanted.level]), wanted.rules)
    grid = yield from random_grid(layout, rng)
    if wanted.level == EASY:
        carving = Carving(layout, grid, EASY)
        singly = grouped(layout, range(len(carving.values)))
        cells, clues = rng.shuffled(singly[: layout.area]), singly[layout.area :]
        puzzle = carving.puzzle(clues + ((yield from carving.fewest_givens(clues, cells)) or []))
        return puzzle, (yield from _walk(puzzle, wanted))
    puzzle, reach = yield from _stuck_puzzle(_rungs(layout, wanted).easier, grid, rng)
    return puzzle, (yield from _search(reach, grid, wanted, rng))


def _plan(board: PencilBoard, limit: int | None = None) -> Work[Plan]:
    """Plan in one slice. How often a plan yields depends on what is cached, and what a seed gives must not."""
    yield None
    return finish(plain_plan(DeductionLog(board.copy(), solvable=True), limit))


def _walk(puzzle: Puzzle, wanted: Technique) -> Work[PencilBoard | None]:
    """Find the first board on the way through a puzzle where the technique is next."""
    board = PencilBoard.of(puzzle)
    while plan := (yield from _plan(board)):
        if grouped_steps(plan)[0].technique == wanted:
            return board
        board.learn_all(fact for deduction in plan for fact in deduction.facts)
    return None


def _stuck_puzzle(easier: Toolkit, grid: Cells, rng: Rng) -> Work[tuple[Puzzle, Reach]]:
    """Make a puzzle with one solution, whose givens help as little as they can, and say how far a toolkit gets."""
    layout = easier.layout
    clues = [clue * (rng.below(100) < _CLUE_PERCENT) for clue in layout.clues_of(grid)]
    puzzle = build_puzzle(clues, None, layout.rules)
    reach = yield from reach_of(easier, enumerate(puzzle.spots))
    while not reach.solved and len(solutions := (yield from some_solutions(puzzle, 2, reach.masks))) > 1:
        rival, tried = max(solutions, key=lambda solution: solution != grid), {}
        for cell in rng.shuffled(cell for cell, symbol in enumerate(rival) if symbol != grid[cell])[:_MAX_GIVENS_TRIED]:
            tried[cell] = yield from reach.showing([(cell, grid[cell])])
        cell = max(tried, key=lambda cell: spare_candidates(tried[cell].masks))
        puzzle, reach = puzzle.with_spots({cell: grid[cell]}), tried[cell]
    return puzzle, reach


@cache
def _rungs(layout: Layout, wanted: Technique) -> _Rungs:
    ladder = tactics_for(layout)
    own = [one for one in ladder if one.technique == wanted]
    easier = ladder.index(own[0]) if own else len(ladder)
    return _Rungs(own, Toolkit(layout, easier), easier + len(own))


def _search(start: Reach, grid: Cells, wanted: Technique, rng: Rng) -> Work[PencilBoard | None]:
    """Seek a board on which the wanted technique, and nothing harder, leads to a placement."""
    stuck, (tactics, easier, limit) = start.board(), _rungs(start.toolkit.layout, wanted)
    if start.solved or wanted == WHAT_IF:
        return None if start.solved else stuck
    for attempt in range(_MAX_NUDGES):
        facts, board = erasures(tactics[0], easier, stuck, grid, rng) if attempt else [], stuck.copy()
        board.learn_all(facts)
        yield None
        if (attempt and not facts) or not _first_found(tactics, board):
            continue
        shaped = yield from start.without(facts)
        board = pattern = shaped.board()
        if not (found := _first_found(tactics, pattern)):
            continue
        for _ in range(_MAX_FOLLOW_THROUGHS):
            if _first_found(tactics, board):
                plan = yield from _plan(board, limit)
                if plan and grouped_steps(plan)[0].technique == wanted:
                    return board
            board = (yield from shaped.without(follow_through(rng.choice(found), pattern, grid, rng))).board()
    return None


def _first_found(tactics: list[Tactic], board: PencilBoard) -> tuple[Fact, ...]:
    return next((deduction.facts for deduction in findings(tactics, board)), ())
