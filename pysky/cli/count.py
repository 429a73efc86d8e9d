"""`pysky count`."""

from argparse import Namespace

from pysky.cli.batch import BatchTask, run_batch
from pysky.cli.console import Console
from pysky.cli.process import DONE, OUT_OF_TIME
from pysky.errors import OutOfTime
from pysky.names import counted
from pysky.solver import count


def run(args: Namespace, console: Console) -> int:
    return run_batch(args, console, "Counting", _count)


def _count(task: BatchTask) -> int:
    console, limit = task.console, task.args.limit
    try:
        total = console.finish(count(task.puzzle, limit), task.args.timeout, "solutions")
        status = "solved" if total else "impossible"
    except OutOfTime:
        total, status = console.last_progress.done, "timeout"
    found = counted(total, "solution")
    if console.as_json:
        task.record(status=status, count=total, exact=status != "timeout" and total != limit)
    elif status == "timeout":
        console.write(task.label + task.out_of_time(f", with {found} so far"))
    else:
        console.write(task.label + (f"At least {found}." if total == limit else f"{found}."))
    if status == "impossible":
        task.note_other_order()
    return OUT_OF_TIME if status == "timeout" else DONE
