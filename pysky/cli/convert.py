"""`pysky convert`."""

from argparse import Namespace

from pysky.cli.batch import BatchTask, run_batch
from pysky.cli.console import Console
from pysky.cli.inputs import read_one_puzzle
from pysky.cli.process import DONE
from pysky.work import finish
from pysky.writing import written


def run(args: Namespace, console: Console) -> int:
    format, has_named_rules = args.target_format, False
    if format == "svg":
        puzzle, finding = read_one_puzzle(args, "--to svg")
        console.write(finish(written(puzzle, format, finding.credit)))
        return DONE

    def convert(task: BatchTask) -> int:
        nonlocal has_named_rules
        text = finish(written(task.puzzle, format, task.finding.credit, args.site))
        if format == "grid" and has_named_rules and not task.puzzle.rules:  # The rules above would hold for it too.
            text = f"Rules: classic\n{text}"
        if format == "penpa" and "&a=" not in text:
            console.warn(f"{task.label}This link has no answer check, since no single solution was found.")
        has_named_rules = bool(task.puzzle.rules)
        console.puzzle(text)
        return DONE

    return run_batch(args, console, "Converting", convert)
