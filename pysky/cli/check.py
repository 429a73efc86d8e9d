"""`pysky check`."""

from argparse import Namespace

from pysky.cli.batch import BatchTask, order_advice, order_name
from pysky.cli.console import Console
from pysky.cli.inputs import read_grid, read_one_puzzle
from pysky.cli.process import DONE, FAILED
from pysky.formats import grid
from pysky.formats.lists import other_orders
from pysky.layout import Cells
from pysky.names import counted
from pysky.problems import problems
from pysky.puzzle import as_rows


def run(args: Namespace, console: Console) -> int:
    puzzle, finding = read_one_puzzle(args, "check")
    cells = puzzle.layout.with_parks(read_grid(args.grid, puzzle))
    return _check(BatchTask(puzzle, finding, "", args, console), cells)


def _check(task: BatchTask, cells: Cells) -> int:
    broken = [problem.text for problem in problems(task.puzzle, cells)]
    blanks = cells.count(0)
    status = "broken" if broken else "incomplete" if blanks else "solved"
    if task.console.as_json:
        task.record(status=status, problems=broken)
    elif broken:
        task.console.write(grid.write(task.puzzle, as_rows(cells, task.puzzle.size)))
        task.console.paragraph("\n  ".join([f"Broken, with {counted(len(broken), 'problem')}:", *broken]))
    elif blanks:
        task.console.write(f"Incomplete: no rule is broken so far, with {counted(blanks, 'cell')} still blank.")
    else:
        task.console.write("Solved: the grid keeps every rule.")
    others = other_orders(task.puzzle, task.finding.format) if broken and not blanks else ()
    if fitting := [order for order, other in others if not problems(other, cells)]:
        task.note(f"The grid solves these clues read {order_name(fitting[0])}: {order_advice(fitting)}")
    return DONE if status == "solved" else FAILED
