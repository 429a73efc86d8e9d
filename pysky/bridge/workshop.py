"""The Workshop's report. It comes in stages, the quickest first."""

from collections.abc import Mapping, Sequence
from typing import Literal, TypedDict

from pysky.bridge import walkthrough
from pysky.bridge.boards import BoardView, Contents, Tone, board_view, contents, problem_spots
from pysky.layout import Cells
from pysky.names import counted, listed
from pysky.problems import overlaid, problems
from pysky.puzzle import Puzzle
from pysky.shapes import within
from pysky.solver import some_solutions
from pysky.work import Work
from pysky.workshop import findings
from pysky.workshop.possible import possible_symbols

MAX_SOLUTIONS = 100

Stage = Literal[
    "workshop.clash", "workshop.grade", "workshop.spare", "workshop.rivals", "workshop.reach", "workshop.possible"
]


class ReportStage(TypedDict, total=False):
    """Later stages add to earlier ones."""

    status: str
    outlook: str  # follows the status
    tone: Tone
    detail: str
    reasoning: str  # what the human solver makes of it
    flags: Mapping[str, Sequence[int]]
    contents: Contents
    solutions: Sequence[Cells]
    amount: str  # how many solutions there are, which may be more than are listed
    repairs: Sequence[Literal["unique", "level", "minimise"]]
    stages: Sequence[Stage]  # the operations that have more to tell


class CheckedGrid(TypedDict):
    board: BoardView
    verdict: str


def verdict(puzzle: Puzzle) -> Work[ReportStage]:
    if not any(puzzle.spots):
        return {"status": "Type the clues onto the board, or Paste a puzzle.", "tone": "plain", "repairs": ["unique"]}
    found = yield from some_solutions(puzzle, 2)
    if not found:
        return {"status": "No solution.", "tone": "bad", "solutions": [], "stages": ["workshop.clash"]}
    if len(found) == 1:
        stages: list[Stage] = ["workshop.grade", "workshop.spare"]
        return {"status": "One solution.", "tone": "good", "solutions": found, "repairs": ["level"], "stages": stages}
    stages = ["workshop.rivals", "workshop.reach", "workshop.possible"]
    return {"status": "Several solutions.", "tone": "plain", "repairs": ["unique"], "stages": stages}


def clash(puzzle: Puzzle) -> Work[ReportStage]:
    spots = yield from findings.clash(puzzle)
    several = f"numbers ({tally(puzzle, spots)}) cannot all hold"
    detail = f"The boxed {several if len(spots) > 1 else 'number cannot hold'}. Explain shows why."
    return {"detail": detail, "flags": {"clash": spots}}


def grade(puzzle: Puzzle) -> Work[ReportStage]:
    view = yield from walkthrough.grade(puzzle)
    used = "; ".join(f"{use['title']} ({counted(use['steps'], 'step')})" for use in view["techniques"])
    return {"status": f"One solution. {view['summary']}", "reasoning": f"Techniques: {used}." if used else ""}


def spare(puzzle: Puzzle, locked: list[int] | None = None) -> Work[ReportStage]:
    every = yield from findings.spare(puzzle)
    if not (spots := [spot for spot in every if spot not in (locked or ())]):
        return {"detail": "Nothing is spare but what is locked." if every else "Nothing is spare."}
    detail = f"{'Any one of' if spots[1:] else 'Just'} {tally(puzzle, spots)} (dotted) could go."
    return {"detail": detail, "flags": {"spare": spots}, "repairs": ["level", "minimise"]}


def rivals(puzzle: Puzzle) -> Work[ReportStage]:
    found = yield from some_solutions(puzzle, MAX_SOLUTIONS + 1)
    amount = f"more than {MAX_SOLUTIONS}" if len(found) > MAX_SOLUTIONS else str(len(found))
    return {"status": f"Several solutions: {amount}.", "amount": amount, "solutions": found[:MAX_SOLUTIONS]}


def reach(puzzle: Puzzle) -> Work[ReportStage]:
    if not (yield from some_solutions(puzzle, 1)):
        return {}
    boards = yield from findings.logic_reach(puzzle)
    cells = puzzle.cells
    gains: list[str] = []
    for level, further in boards.items():
        if gain := cells.count(0) - further.count(0):
            gains.append(f"{gain} by {level}")
        cells = further
    if not gains:
        return {"outlook": "Reasoning fills no cell yet."}
    blanks = puzzle.cells.count(0)
    return {
        "outlook": f"Reasoning fills {blanks - cells.count(0)} of {counted(blanks, 'cell')}, then sticks.",
        "reasoning": f"Cells filled: {listed(gains)} steps.",
        "contents": contents(cells, None),
    }


def possible(puzzle: Puzzle, filled: list[int] | None = None) -> Work[ReportStage]:
    """`filled` is the board as reasoning leaves it."""
    masks, cells = (yield from possible_symbols(puzzle)), overlaid(puzzle, filled or puzzle.cells)
    differing = [cell for cell, mask in enumerate(masks) if mask.bit_count() > 1]
    stuck = [cell for cell, mask in enumerate(masks) if mask.bit_count() == 1 and not cells[cell]]
    detail = f"They differ in {counted(len(differing), 'cell')} (shaded). Marks show what some solution has."
    if stuck:
        detail += f" They agree in {counted(len(stuck), 'cell')} that reasoning does not reach (ringed)."
    return {"detail": detail, "flags": {"differs": differing, "stuck": stuck}, "contents": contents(cells, masks)}


def solve(puzzle: Puzzle) -> Work[list[Cells]]:
    return some_solutions(puzzle, 2)


def check(puzzle: Puzzle, heights: list[int]) -> CheckedGrid:
    """A full or partial grid, held against the puzzle."""
    layout = puzzle.layout
    cells = layout.with_parks(
        overlaid(puzzle, [within((0, *layout.symbols), height, "a height") for height in heights])
    )
    broken, blanks = problems(puzzle, cells), cells.count(0)
    fine = (
        f"No rule is broken so far, with {counted(blanks, 'cell')} blank." if blanks else "Solved: it keeps every rule."
    )
    board = board_view(puzzle, cells, broken=problem_spots(layout, broken))
    return {"board": board, "verdict": "\n".join(map(str, broken)) or fine}


def tally(puzzle: Puzzle, spots: list[int]) -> str:
    givens = sum(spot < puzzle.layout.area for spot in spots)
    counts = (len(spots) - givens, "clue"), (givens, "given")
    return " and ".join(counted(count, noun) for count, noun in counts if count)
