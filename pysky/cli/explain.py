"""`pysky explain`."""

from argparse import Namespace
from collections.abc import Iterator

from pysky import logic
from pysky.cli.batch import BatchTask, run_batch
from pysky.cli.process import DONE, FAILED
from pysky.cli.screen import Console
from pysky.cli.steps import step_as_json, step_as_text, wrapped
from pysky.formats import grid
from pysky.logic import Explanation
from pysky.names import counted
from pysky.puzzle import Puzzle, as_rows


def run(args: Namespace, screen: Console) -> int:
    return run_batch(args, screen, "Explaining", _explain)


def _explain(task: BatchTask) -> int:
    explanation = task.screen.finish(logic.explain(task.puzzle), task.args.timeout)
    if task.screen.as_json:
        level = {"level": explanation.level, "rating": explanation.rating} if explanation.level else {}
        steps = [step_as_json(step) for step in explanation.steps]
        task.record(status=explanation.status, **level, steps=steps)
    else:
        task.screen.paragraph("\n\n".join(_walkthrough(task.label, task.puzzle, explanation)))
    if explanation.status != "impossible":
        return DONE
    task.note_other_order()
    return FAILED


def _walkthrough(label: str, puzzle: Puzzle, explanation: Explanation) -> Iterator[str]:
    """The paragraphs. The board is drawn again after each row's worth of heights, so that the reader can keep up."""
    yield label + _summary(explanation)
    yield grid.write(puzzle)
    boards = logic.positions(puzzle, explanation.steps)
    placed = 0
    for place, step in enumerate(explanation.steps, 1):
        yield step_as_text(puzzle, step, place)
        placed += len(step.place)
        if placed >= puzzle.size or (placed and place == len(explanation.steps)):
            placed = 0
            yield grid.write(puzzle, as_rows(boards[place].cells, puzzle.size))
    endings = {"solved": "Solved.", "ambiguous": "From here it can be finished in more than one way."}
    yield endings.get(explanation.status, "No solution.")


def _summary(explanation: Explanation) -> str:
    if explanation.level:
        heading = wrapped(str(explanation.summary))
    elif explanation.status == "ambiguous":
        heading = "This puzzle has several solutions, and so no level. Any step below holds in all of them."
    else:
        heading = f"This puzzle has no solution. The proof takes {counted(len(explanation.steps), 'step')}."
    uses = [f"{steps:>5} × {logic.technique_title(used)}" for used, steps in explanation.techniques.items()]
    return "\n".join([heading, *uses])
