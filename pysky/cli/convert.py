"""`pysky convert`."""

from argparse import Namespace

from pysky.cli.batch import Task, run_batch
from pysky.cli.process import DONE
from pysky.cli.screen import Screen
from pysky.formats import dumps


def run(args: Namespace, screen: Screen) -> int:
    return run_batch(args, screen, "Converting", _convert)


def _convert(task: Task) -> int:
    task.screen.puzzle(dumps(task.puzzle, task.args.target_format))
    return DONE
