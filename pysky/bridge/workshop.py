"""The Workshop's editor and its report. The report comes in stages, the quickest first."""

from collections.abc import Mapping, Sequence
from typing import Literal, TypedDict

from pysky import logic, workshop
from pysky.bridge.boards import BoardView, Tone, board_view, problem_spots
from pysky.bridge.reasoning import grade_view
from pysky.layout import Cells, checked_size
from pysky.names import counted
from pysky.problems import overlaid, problems
from pysky.puzzle import Puzzle, build_puzzle
from pysky.shapes import within
from pysky.solver import some_solutions
from pysky.work import Work

MAX_SOLUTIONS = 100


Stage = Literal["workshop.clash", "workshop.grade", "workshop.spare", "workshop.rivals", "workshop.differ"]


class DraftView(TypedDict):
    puzzle: Puzzle
    board: BoardView


class ReportStage(TypedDict, total=False):
    """Later stages add to earlier ones."""

    status: str
    tone: Tone
    detail: str
    techniques: str
    flags: Mapping[str, Sequence[int]]
    solutions: Sequence[Cells]
    amount: str  # how many solutions there are, which may be more than are listed
    repair: Literal["unique", "minimise"]
    stages: Sequence[Stage]  # the operations that have more to tell


class CheckedGrid(TypedDict):
    board: BoardView
    verdict: str


def edit(puzzle: Puzzle | None = None, size: int | None = None, spot: int | None = None, value: int = 0) -> DraftView:
    """A blank puzzle of a `size`, or else the `puzzle`, with a `value` written at a `spot` where that is given."""
    if size is not None or puzzle is None:
        puzzle = build_puzzle([0] * 4 * checked_size(size))
    if spot is not None:
        puzzle = puzzle.with_spots({within(range(len(puzzle.spots)), spot, "spot"): value})
    return {"puzzle": puzzle, "board": board_view(puzzle, puzzle.cells)}


def verdict(puzzle: Puzzle) -> Work[ReportStage]:
    if not workshop.spots(puzzle):
        return {"status": "Type the clues onto the board, or Paste a puzzle.", "tone": "plain", "repair": "unique"}
    found = yield from some_solutions(puzzle, 2)
    if not found:
        return {"status": "No solution.", "tone": "bad", "solutions": [], "stages": ["workshop.clash"]}
    if len(found) == 1:
        stages: list[Stage] = ["workshop.grade", "workshop.spare"]
        return {"status": "One solution.", "tone": "good", "solutions": found, "stages": stages}
    return {"status": "Several solutions.", "tone": "plain", "repair": "unique", "stages": ["workshop.rivals"]}


def clash(puzzle: Puzzle) -> Work[ReportStage]:
    spots = yield from workshop.clash(puzzle)
    detail = f"The boxed numbers ({_tally(puzzle, spots)}) cannot all hold. Explain shows why."
    return {"detail": detail, "flags": {"clash": spots}}


def grade(puzzle: Puzzle) -> Work[ReportStage]:
    view = grade_view((yield from logic.grade(puzzle)))
    return {"status": f"One solution. {view['summary']}", "techniques": view["techniques"]}


def spare(puzzle: Puzzle) -> Work[ReportStage]:
    spots = yield from workshop.spare(puzzle)
    if not spots:
        return {"detail": "Nothing is spare."}
    detail = f"Spare, one at a time: {_tally(puzzle, spots)} (dotted)."
    return {"detail": detail, "flags": {"spare": spots}, "repair": "minimise"}


def rivals(puzzle: Puzzle) -> Work[ReportStage]:
    found = yield from some_solutions(puzzle, MAX_SOLUTIONS + 1)
    amount = f"more than {MAX_SOLUTIONS}" if len(found) > MAX_SOLUTIONS else str(len(found))
    return {
        "status": f"Several solutions: {amount}.",
        "amount": amount,
        "solutions": found[:MAX_SOLUTIONS],
        "stages": ["workshop.differ"],
    }


def differ(puzzle: Puzzle) -> Work[ReportStage]:
    cells = yield from workshop.differing_cells(puzzle)
    return {"detail": f"They differ in {counted(len(cells), 'cell')} (shaded).", "flags": {"differs": cells}}


def solve(puzzle: Puzzle) -> Work[list[Cells]]:
    return some_solutions(puzzle, 2)


def check(puzzle: Puzzle, heights: list[int]) -> CheckedGrid:
    """A full or partial grid, held against the puzzle."""
    cells = overlaid(puzzle, [within((0, *puzzle.layout.symbols), height, "a height") for height in heights])
    broken, blanks = problems(puzzle, cells), cells.count(0)
    fine = (
        f"No rule is broken so far, with {counted(blanks, 'cell')} blank." if blanks else "Solved: it keeps every rule."
    )
    board = board_view(puzzle, cells, broken=problem_spots(puzzle.layout, broken))
    return {"board": board, "verdict": "\n".join(map(str, broken)) or fine}


def _tally(puzzle: Puzzle, spots: list[int]) -> str:
    givens = sum(spot < puzzle.layout.area for spot in spots)
    counts = (len(spots) - givens, "clue"), (givens, "given")
    return " and ".join(counted(count, noun) for count, noun in counts if count)
