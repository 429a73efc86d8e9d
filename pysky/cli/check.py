"""`pysky check`."""

from argparse import Namespace

from pysky.api import check
from pysky.cli.batch import BatchTask, order_advice, order_name
from pysky.cli.console import Console
from pysky.cli.inputs import read_grid, read_one_puzzle
from pysky.cli.process import DONE, FAILED
from pysky.formats import grid
from pysky.formats.lists import other_orders
from pysky.names import counted
from pysky.puzzle import Rows, as_rows


def run(args: Namespace, console: Console) -> int:
    puzzle, finding = read_one_puzzle(args, "check")
    cells = read_grid(args.grid, puzzle)
    return _check(BatchTask(puzzle, finding, "", args, console), as_rows(puzzle.layout.with_parks(cells), puzzle.size))


def _check(task: BatchTask, rows: Rows) -> int:
    problems = check(task.puzzle, rows)
    blanks = sum(row.count(0) for row in rows)
    status = "broken" if problems else "incomplete" if blanks else "solved"
    if task.console.as_json:
        task.record(status=status, problems=problems)
    elif problems:
        task.console.write(grid.write(task.puzzle, rows))
        task.console.paragraph("\n  ".join([f"Broken, with {counted(len(problems), 'problem')}:", *problems]))
    elif blanks:
        task.console.write(f"Incomplete: no rule is broken so far, with {counted(blanks, 'cell')} still blank.")
    else:
        task.console.write("Solved: the grid keeps every rule.")
    others = other_orders(task.puzzle, task.finding.format) if problems and not blanks else ()
    if fitting := [order for order, other in others if not check(other, rows)]:
        task.note(f"The grid solves these clues read {order_name(fitting[0])}: {order_advice(fitting)}")
    return DONE if status == "solved" else FAILED
