"""Pictures of puzzles, for paper."""

from collections.abc import Sequence
from typing import TypedDict

from pysky.drawing import puzzle_svg
from pysky.errors import PuzzleError
from pysky.logic import grade
from pysky.play.queue import read_queue
from pysky.puzzle import Puzzle
from pysky.solver import some_solutions
from pysky.work import Progress, Work, quietly

MAX_PRINTED = 1000


class Picture(TypedDict):
    label: str
    picture: str  # SVG


class Figure(Picture):
    id: Puzzle
    answer: Picture | None


class Printout(TypedDict):
    figures: Sequence[Figure]
    errors: Sequence[str]


def svg(puzzle: Puzzle, title: str) -> str:
    return puzzle_svg(puzzle, title=title)


def draw(text: str, answers: bool) -> Work[Printout]:
    reading = yield from read_queue(text)
    puzzles = reading.puzzles
    if not puzzles:
        raise PuzzleError(reading.errors[0] if reading.errors else "There is no puzzle to print.")
    if len(puzzles) > MAX_PRINTED:
        raise PuzzleError(f"That is {len(puzzles):,} puzzles, and at most {MAX_PRINTED:,} are printed at once.")
    figures = []
    for done, puzzle in enumerate(puzzles):
        yield Progress(done, len(puzzles))
        figures.append((yield from quietly(_figure(puzzle, answers=answers))))
    return {"figures": figures, "errors": reading.errors}


def _figure(puzzle: Puzzle, *, answers: bool) -> Work[Figure]:
    found = yield from some_solutions(puzzle, 2)
    size = f"{puzzle.size}×{puzzle.size}"
    level = (yield from grade(puzzle)).level if len(found) == 1 else None
    # Only the key says that a puzzle has no solution: proving it may be the exercise.
    verdict = ("no solution", level, "one of several solutions")[len(found)]
    answer = Picture(label=f"{size}, {verdict}", picture=puzzle_svg(puzzle, answer=found[0] if found else None))
    return {
        "id": puzzle,
        "label": f"{size}, {level or 'ungraded'}",
        "picture": puzzle_svg(puzzle),
        "answer": answer if answers else None,
    }
