"""Positions in which a chosen technique is the next step.

A puzzle is solved as far as the easier techniques go. If the chosen one is not next, the position is nudged with true
entries and erasures, such as a player might have found, and tried again.
"""

from dataclasses import dataclass
from functools import partial

from pysky.errors import PuzzleError, shown
from pysky.generator.carving import carve, telling_square
from pysky.generator.levels import EASY, EXPERT, HARD, MASTER, MAX_ATTEMPTS, MEDIUM, puzzle_at_level, toolkit
from pysky.generator.nudges import entries, erasures, follow_through
from pysky.layout import Cells
from pysky.logic import LADDER, Technique
from pysky.logic.board import Board, Fact
from pysky.logic.ladder import RULES
from pysky.logic.plan import plain_plan
from pysky.logic.reach import Toolkit
from pysky.logic.rule import Scope
from pysky.logic.techniques.lists import LineTrial
from pysky.logic.trail import Trail, bare, deductions
from pysky.masks import Mask
from pysky.names import listed
from pysky.puzzle import Puzzle, free_masks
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
# It carves fast, and leaves puzzles on which the easier techniques are soon stuck.
_ANY_LINE = Toolkit([LineTrial()], screened=False)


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
    square = yield from telling_square(n, rng)
    return (yield from carve(square, n, toolkit(EASY) if easy else _ANY_LINE, rng, every_clue=easy)), square


def _search(puzzle: Puzzle, square: Cells, wanted: Technique, rng: Rng) -> Work[Board | None]:
    """A board on which the wanted technique, and nothing harder, leads to a placement."""
    easier = RULES.index(wanted.rules[0]) if wanted.rules else len(RULES)

    def stuck_after(trail: Trail, facts: list[Fact]) -> Work[Trail]:
        trail = trail.fork()
        trail.learn(bare(facts))
        yield from trail.climb(lambda _: False, easier)
        return trail

    start = yield from stuck_after(Trail(Board.of(puzzle)), [])
    if not wanted.rules:
        return start.board
    for attempt in range(0 if all(start.board.cells) else _NUDGES):
        nudge = entries if wanted.level == EASY else partial(erasures, wanted.rules[0])
        facts, board = nudge(start.board, square, rng) if attempt else [], start.board.copy()
        board.learn_all(facts)
        yield None
        if not _first_found(wanted, board):
            continue
        trail = shaped = yield from stuck_after(start, facts)
        for _ in range(_FOLLOW_THROUGHS if (found := _first_found(wanted, shaped.board)) else 0):
            plan = yield from plain_plan(Trail(trail.board.copy()), easier + len(wanted.rules))
            if plan and plan[0].technique == wanted:
                return trail.board
            trail = yield from stuck_after(shaped, follow_through(rng.choice(found), shaped.board, square, rng))
    return None


def _first_found(wanted: Technique, board: Board) -> tuple[Fact, ...]:
    for rule in wanted.rules:
        for line in range(1 if rule.scope is Scope.BOARD else 2 * board.n):
            for deduction in deductions(rule, board, line):
                return deduction.facts
    return ()


def _as_played(puzzle: Puzzle, board: Board) -> Practice:
    """Marks only where they say more than the row and column do."""
    free = free_masks(board.cells, board.n)
    marks = [mask if mask != plain else 0 for mask, plain in zip(board.masks, free, strict=True)]
    return Practice(puzzle, tuple(board.cells), tuple(marks))
