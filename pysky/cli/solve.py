"""`pysky solve`."""

import json
from argparse import Namespace

from pysky.cli.batch import BatchTask, run_batch
from pysky.cli.console import Console
from pysky.cli.process import DONE, FAILED, OUT_OF_TIME
from pysky.errors import OutOfTime
from pysky.formats import grid, towers
from pysky.names import counted
from pysky.puzzle import Rows, as_rows
from pysky.solver import each_solution, find_solution
from pysky.work import Progress, Work


def run(args: Namespace, console: Console) -> int:
    if not args.all:
        return run_batch(args, console, "Solving", _solve)
    args.jobs = 1  # A worker would have to keep every solution until its turn came.
    return run_batch(args, console, "Solving", _solve_all)


def _solve(task: BatchTask) -> int:
    cells = task.console.finish(find_solution(task.puzzle), task.args.timeout)
    if not cells:
        return _impossible(task)
    rows = as_rows(cells, task.puzzle.size)
    if task.console.as_json:
        task.record(status="solved", grid=rows)
    else:
        heading = f"{task.label}Solved.\n" if task.label else ""
        task.console.paragraph(heading + grid.write(task.puzzle, rows))
    return DONE


def _impossible(task: BatchTask) -> int:
    if task.console.as_json:
        task.record(status="impossible", **({"grids": []} if task.args.all else {}))
    else:
        task.console.paragraph(f"{task.label}No solution." + ("" if task.label else " `pysky explain` shows why."))
    task.note_other_order()
    return FAILED


def _solve_all(task: BatchTask) -> int:
    console = task.console
    try:
        console.finish(_write_each(task), task.args.timeout, "solutions")
        is_complete = True
    except OutOfTime:
        is_complete = False
    total = console.last_progress.done
    if not total and is_complete:
        return _impossible(task)
    if console.as_json:
        opening = "" if total else f'{_opening(task)}, "grids": ['
        console.write(f'{opening}], "status": "{"solved" if is_complete else "timeout"}"}}')
    else:
        found = counted(total, "solution")
        console.paragraph(
            task.label + (f"{found} in all." if is_complete else task.out_of_time(f", with {found} so far"))
        )
    return DONE if is_complete else OUT_OF_TIME


def _write_each(task: BatchTask) -> Work[None]:
    """There may be millions, so none is kept; the line of JSON is left open for its status."""
    total = 0
    for cells in each_solution(task.puzzle):
        if cells:
            total += 1
            _write_one(task, as_rows(cells, task.puzzle.size), total)
        yield Progress(total)


def _opening(task: BatchTask) -> str:
    return f'{{"puzzle": {json.dumps(towers.write(task.puzzle))}'


def _write_one(task: BatchTask, rows: Rows, place: int) -> None:
    if task.console.as_json:
        text = json.dumps(rows)
        task.console.write(f'{_opening(task)}, "grid": {text}, "grids": [{text}' if place == 1 else f", {text}", end="")
    else:
        task.console.paragraph(f"{task.label}Solution {place:,}\n{grid.write(task.puzzle, rows)}")
