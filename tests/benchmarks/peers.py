"""The other solvers. Each call returns a Run, whose answer is the cells, None, or a count."""

import os
import re
import shutil
from importlib.util import find_spec
from itertools import product
from threading import Event, Thread
from time import process_time

from pysky.masks import PARK
from tests.benchmarks.clauses import encode
from tests.benchmarks.measure import Run, peak_megabytes, require, run_program

C_SOLVER_MAX_SIZE = 9
_C_SOLVER_LIMIT, _TOWERS_LIMIT = 10, 20  # seconds


def _present(found, note):
    if not found:
        print(f"Skipped: {note}\n")
    return found


def find_c_solver(path):
    return _present(path and shutil.which(path.absolute()), "the C solver. Give its binary with --c-solver.")


def find_cp_sat():
    return _present(find_spec("ortools"), "CP-SAT. Install the `benchmark` extra.")


def find_glucose():
    return _present(find_spec("pysat"), "Glucose. Install the `benchmark` extra.")


def find_towers():
    places = os.pathsep.join([*os.get_exec_path(), "/usr/games"])
    return _present(shutil.which("sgt-towers", path=places), "Towers. Install Debian's sgt-puzzles.")


def _c_solver(binary, puzzle, *flags):
    parts = (" ".join(map(str, numbers)) for numbers in (puzzle.clues, puzzle.cells))
    run = run_program([binary, *flags, *parts], _C_SOLVER_LIMIT)
    if "violates puzzle rules" in run.answer:
        return run._replace(answer="Solutions found: 0")
    require(run.stopped or "Solutions found" in run.answer, f"the C solver printed {run.answer!r}")
    return run


def c_solve(binary, puzzle):
    run = _c_solver(binary, puzzle)
    rows = re.findall(r"^[0-9 ]+$", run.answer, re.MULTILINE)
    return run._replace(answer=tuple(map(int, " ".join(rows).split())) or None)


def c_count(binary, puzzle):
    run = _c_solver(binary, puzzle, "-s", "0")
    return run if run.stopped else run._replace(answer=int(re.search(r"Solutions found: (\d+)", run.answer)[1]))


def towers_generate(binary, size, level, seed):
    """Its answer is a Towers ID."""
    return run_program([binary, "--generate", "1", f"{size}d{level}#{seed}"], _TOWERS_LIMIT)


def glucose_solve(puzzle, limit):
    """Making the clauses is timed too. It is stopped after `limit` seconds of CPU time."""
    from pysat.solvers import Solver

    start, ended = process_time(), Event()
    clauses, cells = encode(puzzle)
    with Solver(name="glucose42", bootstrap_with=clauses) as solver:

        def stop_in_time():
            while not ended.wait(0.1):
                if process_time() - start > limit:
                    solver.interrupt()

        (watcher := Thread(target=stop_in_time)).start()
        solvable = solver.solve_limited(expect_interrupt=True)
        seconds = process_time() - start
        ended.set()
        watcher.join()
        true = set(solver.get_model() or ())
    grid = tuple(h or PARK for cell in cells for h, variable in enumerate(cell.holds) if variable in true)
    return Run(grid or None, seconds, peak_megabytes(), stopped=solvable is None)


def cp_sat_solve(puzzle, limit):
    """All-different units, and a running maximum along each clue. Building the model is not timed.

    A park is a height of 0. Units with several parks are stated by a Boolean for each cell and symbol.
    """
    from ortools.sat.python import cp_model

    layout, model = puzzle.layout, cp_model.CpModel()
    top, low = layout.tallest, 0 if layout.parks else 1
    heights = [model.new_int_var(*((max(given, 0),) * 2 if given else (low, top)), "") for given in puzzle.cells]
    if layout.parks > 1:
        holds = [[model.new_bool_var("") for _ in range(top + 1)] for _ in heights]
        for height, flags in zip(heights, holds, strict=True):
            model.add_map_domain(height, flags)
        for unit, height in product(layout.units, range(1, top + 1)):
            model.add_exactly_one(holds[cell][height] for cell in unit.cells)
    else:
        for unit in layout.units:
            model.add_all_different(heights[cell] for cell in unit.cells)
    for along, value in zip(layout.clue_cells, puzzle.clues, strict=True):
        if not value:
            continue
        tallest, *behind = (heights[cell] for cell in along)
        if layout.parks and not layout.rules.sums:
            tallest, behind = 0, [tallest, *behind]
        shown = [tallest if layout.rules.sums else low]
        for height in behind:
            is_seen = model.new_bool_var("")
            model.add(height > tallest).only_enforce_if(is_seen)
            model.add(height <= tallest - low).only_enforce_if(~is_seen)
            before, tallest = tallest, model.new_int_var(low, top, "")
            model.add_max_equality(tallest, [before, height])
            shown.append(model.new_int_var(0, top, "") if layout.rules.sums else is_seen)
            if layout.rules.sums:
                model.add(shown[-1] == height).only_enforce_if(is_seen)
                model.add(shown[-1] == 0).only_enforce_if(~is_seen)
        model.add(sum(shown) == value)

    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.max_time_in_seconds = limit
    start = process_time()
    status = solver.solve(model)
    seconds = process_time() - start
    found = status in (cp_model.OPTIMAL, cp_model.FEASIBLE)
    cells = tuple(solver.value(height) or PARK for height in heights) if found else None
    return Run(cells, seconds, peak_megabytes(), stopped=status == cp_model.UNKNOWN)
