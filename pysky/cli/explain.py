"""`pysky explain`."""

from argparse import Namespace
from collections.abc import Iterator
from shutil import get_terminal_size
from textwrap import fill

from pysky import logic
from pysky.cli.batch import BatchTask, run_batch
from pysky.cli.process import DONE, FAILED
from pysky.cli.screen import Console
from pysky.formats import grid
from pysky.logic.board import facts_of
from pysky.logic.ladder import WHAT_IF
from pysky.logic.step import EASY, Explanation, Snapshot, Step
from pysky.masks import PARK, symbols_in
from pysky.names import capitalised, counted, line_name
from pysky.puzzle import Puzzle, as_rows

_WIDEST = 100
_MARGIN = " " * 5


def run(args: Namespace, screen: Console) -> int:
    return run_batch(args, screen, "Explaining", _explain)


def _explain(task: BatchTask) -> int:
    explanation = task.screen.finish(logic.explain(task.puzzle), task.args.timeout)
    if task.screen.as_json:
        level = {"level": explanation.level, "rating": explanation.rating} if explanation.level else {}
        steps = [_as_json(step) for step in explanation.steps]
        task.record(status=explanation.status, **level, steps=steps)
    else:
        task.screen.paragraph("\n\n".join(_walkthrough(task.label, task.puzzle, explanation)))
    if explanation.status != "impossible":
        return DONE
    task.note_other_order()
    return FAILED


def _as_json(step: Step) -> dict[str, object]:
    chain = {"chain": [_as_json(link) for link in step.chain]} if step.technique == WHAT_IF.name and step.chain else {}
    return {"technique": step.technique, "text": step.text, "place": step.place, "remove": step.remove, **chain}


def _walkthrough(label: str, puzzle: Puzzle, explanation: Explanation) -> Iterator[str]:
    """The paragraphs. The board is drawn again after each row's worth of heights, so that the reader can keep up."""
    yield label + _summary(explanation)
    yield grid.write(puzzle)
    boards = logic.positions(puzzle, explanation.steps)
    placed = 0
    for place, step in enumerate(explanation.steps, 1):
        yield "\n".join([f"{place:>3}. {step.technique}", *_step(puzzle, step, boards[place - 1])])
        placed += len(step.place)
        if placed >= puzzle.size or (placed and place == len(explanation.steps)):
            placed = 0
            yield grid.write(puzzle, as_rows(boards[place].cells, puzzle.size))
    endings = {"solved": "Solved.", "ambiguous": "From here it can be finished in more than one way."}
    yield endings.get(explanation.status, "No solution.")


def _summary(explanation: Explanation) -> str:
    if explanation.level:
        heading = _wrapped(explanation.summary, "", "")
    elif explanation.status == "ambiguous":
        heading = "This puzzle has several solutions, and so no level. Any step below holds in all of them."
    else:
        heading = f"This puzzle has no solution. The proof takes {counted(len(explanation.steps), 'step')}."
    return "\n".join([heading, *(f"{uses:>5} × {name}" for name, uses in explanation.techniques.items())])


def _step(puzzle: Puzzle, step: Step, before: Snapshot) -> Iterator[str]:
    yield from _candidates(puzzle, step, before, _MARGIN)
    yield _wrapped(step.text, _MARGIN, _MARGIN)
    for link, board in zip(step.chain, logic.positions(puzzle, step.chain, before), strict=False):
        margin = _MARGIN + "  " * link.depth
        yield _wrapped(link.text, f"{margin}- ", f"{margin}  ")
        yield from _candidates(puzzle, link, board, f"{margin}  ")


def _candidates(puzzle: Puzzle, step: Step, board: Snapshot, margin: str) -> list[str]:
    """The lines that a step rests on, with each empty cell's candidates; none where the towers alone are enough."""
    layout, n = puzzle.layout, puzzle.size
    empty = {cell for cell in (*step.cells, *(fact.cell for fact in facts_of(step, n))) if not board.cells[cell]}
    marks = board.marks(layout)
    if not empty or (step.level == EASY and not any(marks[cell] for cell in empty)):
        return []
    likely = [*(layout.clue_line[clue] for clue in step.clues), *range(2 * n)]
    holding_all = [line for line in likely if empty <= set(layout.lines[line].cells)]

    def written(cell: int) -> str:
        symbols = ("," * (n > 9)).join("P" if one == PARK else str(one) for one in symbols_in(board.candidates[cell]))
        return symbols if board.cells[cell] else f"({symbols})"

    return [
        _wrapped(
            " ".join(map(written, layout.lines[line].cells)), f"{margin}{capitalised(line_name(n, line))}: ", margin
        )
        for line in holding_all[:1] or sorted({cell // n for cell in empty})
    ]


def _wrapped(text: str, first: str, rest: str) -> str:
    width = max(min(get_terminal_size().columns, _WIDEST) - 1, len(rest) + 20)
    return fill(text, width, initial_indent=first, subsequent_indent=rest, break_on_hyphens=False)
