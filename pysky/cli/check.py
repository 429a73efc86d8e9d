"""`pysky check`."""

from argparse import Namespace

from pysky.api import check
from pysky.cli.batch import BatchTask, reading, trying
from pysky.cli.inputs import is_source, neither, read_one_puzzle, read_text
from pysky.cli.process import DONE, FAILED
from pysky.cli.screen import Console
from pysky.errors import ParseError, PuzzleError
from pysky.formats import grid
from pysky.formats.lists import other_orders
from pysky.layout import Layout
from pysky.names import counted
from pysky.problems import overlaid
from pysky.puzzle import Rows, as_rows
from pysky.reading import read_findings
from pysky.reading.heights import parse_grid


def run(args: Namespace, screen: Console) -> int:
    if args.input == args.grid == "-":
        raise PuzzleError("only one of INPUT and GRID can come from standard input")
    puzzle, finding = read_one_puzzle(args, "check")
    cells = overlaid(puzzle, sum(read_grid(args.grid, puzzle.layout), ()))
    return _check(BatchTask(puzzle, finding, "", args, screen), as_rows(puzzle.layout.with_parks(cells), puzzle.size))


def read_grid(argument: str, layout: Layout) -> Rows:
    text = read_text(argument)
    try:
        return parse_grid(text, layout)
    except ParseError as error:
        if not is_source(argument) and any(map(str.isalpha, text)) and not any(read_findings(text)):
            raise neither(argument, "grid") from None
        raise PuzzleError(f"GRID: {error}") from None


def _check(task: BatchTask, rows: Rows) -> int:
    problems = check(task.puzzle, rows)
    blanks = sum(row.count(0) for row in rows)
    status = "broken" if problems else "incomplete" if blanks else "solved"
    if task.screen.as_json:
        task.record(status=status, problems=problems)
    elif problems:
        task.screen.write(grid.write(task.puzzle, rows))
        task.screen.paragraph("\n  ".join([f"Broken, with {counted(len(problems), 'problem')}:", *problems]))
    elif blanks:
        task.screen.write(f"Incomplete: no rule is broken so far, with {counted(blanks, 'cell')} still blank.")
    else:
        task.screen.write("Solved: the grid keeps every rule.")
    others = other_orders(task.puzzle, task.finding.format) if problems and not blanks else ()
    if fitting := [order for order, other in others if not check(other, rows)]:
        task.note(f"The grid solves these clues read {reading(fitting[0])}: {trying(fitting)}")
    return DONE if status == "solved" else FAILED
