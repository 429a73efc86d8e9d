"""Says what is wrong with what a program did. Any valid solution passes, if it is laid out byte for byte."""

import re
from itertools import zip_longest
from typing import NamedTuple

from pysky.layout import Cells
from pysky.names import capitalised, cell_name, counted
from pysky.problems import is_solution, problems
from pysky.puzzle import SIDES, Puzzle, as_rows, build_puzzle
from pysky.tester.cases import ProgramCase
from pysky.tester.exercises import Exercise
from pysky.tester.puzzles import plain_clash
from pysky.tester.quoting import c_string
from pysky.tester.running import Run

_MOST_RULES = 3
_BYTE_NAMES = {None: "the end of the output", ord(" "): "a space", ord("\n"): "a line break"}


class Fault(NamedTuple):
    likeness: str
    """Faults that are alike in this probably have one cause."""
    reason: str
    expected: bytes


def judge(exercise: Exercise, case: ProgramCase, run: Run) -> Fault | None:
    expected = _written(case.solution, case.size) if case.solution else exercise.refusal
    grid = _grid_in(run.output, case.size)
    if case.clues and case.solution and grid and _solves(build_puzzle(case.clues), grid):
        expected = _written(grid, case.size)
    elif grid and case.clues and not (run.stopped_for or run.crash):
        return Fault(*_wrong_grid(case, build_puzzle(case.clues), grid), expected)

    if mishap := _mishap(run):
        # Each kind of bad argument can crash a program in a place of its own. Hangs and floods are more alike.
        likeness = f"{run.stopped_for} {bool(case.clues)} {bool(case.solution)}" if run.stopped_for else case.kind
        return Fault(likeness, mishap, expected)
    return None if run.output == expected else Fault(*_wrong_text(case, run, expected), expected)


def _mishap(run: Run) -> str | None:
    if run.stopped_for == "time":
        return f"It was still running after {run.seconds:.1f} s, and was stopped."
    if run.stopped_for == "flood":
        return "It printed far more than any answer needs, and was stopped."
    return f"It crashed, with {run.crash}." if run.crash else None


def _written(grid: Cells, n: int) -> bytes:
    return "".join(" ".join(map(str, row)) + "\n" for row in as_rows(grid, n)).encode()


def _grid_in(output: bytes, n: int) -> Cells | None:
    """The numbers, however they are laid out, so that a fault of layout can be told from a fault of solving."""
    numbers = re.findall(rb"\d{1,9}", output)
    return tuple(map(int, numbers)) if len(numbers) == n * n else None


def _solves(puzzle: Puzzle, grid: Cells) -> bool:
    return _stray_cell(grid, puzzle.size) is None and is_solution(puzzle, grid)


def _stray_cell(grid: Cells, n: int) -> int | None:
    return next((cell for cell, height in enumerate(grid) if not 1 <= height <= n), None)


def _wrong_grid(case: ProgramCase, puzzle: Puzzle, grid: Cells) -> tuple[str, str]:
    n = puzzle.size
    if (cell := _stray_cell(grid, n)) is not None:
        likeness, rules = "height", [f"{capitalised(cell_name(n, cell))} is {grid[cell]}: heights run from 1 to {n}."]
    else:
        broken = problems(puzzle, grid)
        likeness = SIDES[broken[0].clues[0] // n] if broken[0].clues else "duplicate"
        rules = [problem.text for problem in broken[:_MOST_RULES]]
        if len(broken) > _MOST_RULES:
            rules.append(f"It breaks {counted(len(broken) - _MOST_RULES, 'more rule')}.")
        turn, left = _best_turn(puzzle, grid)
        if 2 * left < len(broken):
            likeness = "turned"
            rules.append(f"It would {f'break only {left}' if left else 'be right'} {turn}.")
    opening = "The grid is wrong." if case.solution else "There is no solution, yet it printed a grid."
    return f"{likeness} {bool(case.solution)}", "\n".join([opening, *rules])


def _best_turn(puzzle: Puzzle, grid: Cells) -> tuple[str, int]:
    """Mixing up the clues or the loops turns a grid round. The turn that leaves the fewest rules broken, and those."""
    rows = as_rows(grid, puzzle.size)
    turns = {
        "upside down": rows[::-1],
        "with left and right swapped": tuple(row[::-1] for row in rows),
        "with rows and columns swapped": tuple(zip(*rows, strict=True)),
    }
    broken = {name: len(problems(puzzle, sum(turned, ()))) for name, turned in turns.items()}
    return min(broken.items(), key=lambda turn: turn[1])


def _wrong_text(case: ProgramCase, run: Run, expected: bytes) -> tuple[str, str]:
    output, n = run.output, case.size
    if not output:
        if expected.strip().lower() in run.errors.lower():
            return "stream", "The answer went to standard error. It belongs on standard output, which is descriptor 1."
        return f"silent {bool(case.solution)}", "It printed nothing."
    numbers = len(re.findall(rb"\d+", output))
    if case.solution and _grid_in(output, n):
        return "grid layout", f"The grid is right, but not how it is written.\n{_first_difference(output, expected)}"
    if case.solution and numbers:
        return "count", f"It printed {counted(numbers, 'number')}, and the grid has {n * n}."
    if case.solution:
        return f"refused {case.kind}", "These clues have a solution, yet it printed no grid."
    if not numbers or b"error" in output.lower():
        return "refusal text", f"It is right to refuse, but not in these bytes.\n{_first_difference(output, expected)}"
    if case.clues:
        return f"took {case.kind}", plain_clash(case.clues) or "No grid meets all these clues."
    return f"took {case.kind}", f"It did not refuse this input, though {case.flaw}."


def _first_difference(output: bytes, expected: bytes) -> str:
    place, bytes_there = next(each for each in enumerate(zip_longest(output, expected)) if each[1][0] != each[1][1])
    got, wanted = (_BYTE_NAMES.get(byte) or c_string(bytes([byte])) for byte in bytes_there)
    line, column = output.count(b"\n", 0, place) + 1, place - output.rfind(b"\n", 0, place)
    return f"At line {line}, character {column}, there is {got} in place of {wanted}."
