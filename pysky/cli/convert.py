"""`pysky convert`."""

from argparse import Namespace

from pysky.cli.batch import BatchTask, run_batch
from pysky.cli.inputs import read_one_puzzle
from pysky.cli.process import DONE
from pysky.cli.screen import Console
from pysky.errors import PuzzleError
from pysky.formats import dumps


def run(args: Namespace, screen: Console) -> int:
    if args.site and args.target_format != "link":
        raise PuzzleError("--site goes with --to link")
    if args.target_format == "svg":
        from pysky.drawing import puzzle_svg  # slow to import

        puzzle, finding = read_one_puzzle(args, "--to svg")
        screen.write(puzzle_svg(puzzle, finding.credit), end="")
        return DONE
    return run_batch(args, screen, "Converting", _link if args.target_format == "link" else _convert)


def _convert(task: BatchTask) -> int:
    task.screen.puzzle(dumps(task.puzzle, task.args.target_format))
    return DONE


def _link(task: BatchTask) -> int:
    from pysky.formats.links import write_link
    from pysky.site.server import DEFAULT_PORT  # slow to import

    site = task.args.site or f"http://127.0.0.1:{DEFAULT_PORT}/"
    task.screen.write(site + write_link([task.puzzle], credit=task.finding.credit))
    return DONE
