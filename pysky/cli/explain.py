"""`pysky explain`."""

from argparse import Namespace
from collections.abc import Iterator

from pysky.cli.batch import BatchTask, run_batch
from pysky.cli.console import Console
from pysky.cli.mends import clash_as_text, diagnosis_as_json, mends_as_text
from pysky.cli.process import DONE, FAILED
from pysky.cli.steps import board_as_text, step_as_json, step_as_text, wrapped
from pysky.languages import catalogue_for
from pysky.logic.explaining import Explanation, positions
from pysky.logic.wording.titles import technique_title
from pysky.messages import Catalogue, say, say_count, worded
from pysky.puzzle import Puzzle
from pysky.workshop.diagnosis import DiagnosedExplanation, explain


def run(args: Namespace, console: Console) -> int:
    return run_batch(args, console, "Explaining", _explain)


def _explain(task: BatchTask) -> int:
    catalogue = catalogue_for(task.args.language)
    explanation = task.console.finish(explain(task.puzzle, catalogue), task.args.timeout)
    if task.console.as_json:
        level = {"level": explanation.level, "rating": explanation.rating} if explanation.level else {}
        steps = [step_as_json(step) for step in explanation.steps]
        task.record(status=explanation.status, **level, steps=steps, **diagnosis_as_json(explanation))
    else:
        task.console.paragraph("\n\n".join(_walkthrough(task.label, task.puzzle, explanation, catalogue)))
    if explanation.status != "impossible":
        return DONE
    task.note_other_order()
    return FAILED


def _walkthrough(label: str, puzzle: Puzzle, explanation: DiagnosedExplanation, catalogue: Catalogue) -> Iterator[str]:
    """The paragraphs. The board is drawn again after each row's worth of heights, so that the reader can keep up."""
    yield label + _summary(explanation, catalogue)
    yield board_as_text(puzzle, puzzle.cells, catalogue)
    puzzle = explanation.argued(puzzle)
    if explanation.clash == puzzle:
        yield clash_as_text(puzzle, catalogue)
    boards = positions(puzzle, explanation.steps)
    placed = 0
    for place, step in enumerate(explanation.steps, 1):
        yield step_as_text(puzzle, step, place)
        placed += len(step.place)
        if placed >= puzzle.size or (placed and place == len(explanation.steps)):
            placed = 0
            yield board_as_text(puzzle, boards[place].cells, catalogue)
    endings = {"solved": say("Solved."), "ambiguous": say("From here it can be finished in more than one way.")}
    yield worded(endings.get(explanation.status, say("No solution.")), catalogue)
    if explanation.clash:
        yield mends_as_text(explanation.mends, catalogue)


def _summary(explanation: Explanation, catalogue: Catalogue) -> str:
    if explanation.level:
        heading = explanation.summary
    elif explanation.status == "ambiguous":
        heading = say("This puzzle has several solutions, and so no level. Any step below holds in all of them.")
    else:
        heading = say_count(
            "This puzzle has no solution. The proof takes {count} step.",
            "This puzzle has no solution. The proof takes {count} steps.",
            len(explanation.steps),
        )
    titles = {used: worded(technique_title(used), catalogue) for used in explanation.techniques}
    uses = [f"{steps:>5} × {titles[used]}" for used, steps in explanation.techniques.items()]
    return "\n".join([wrapped(worded(heading, catalogue)), *uses])
