"""The Workshop's editor and its report. The report comes in stages, the quickest first."""

from pysky import logic, workshop
from pysky.bridge.boards import View, board_view, problem_spots, puzzle_id
from pysky.bridge.lessons import grade_view
from pysky.masks import MAX_SIZE
from pysky.names import counted
from pysky.play.fields import Fields
from pysky.problems import overlaid, problems
from pysky.puzzle import Puzzle, build_puzzle
from pysky.solver import some_solutions
from pysky.work import Work

MAX_SOLUTIONS = 100


def edit(request: Fields) -> View:
    """A blank puzzle of a `size`, or the `puzzle`, with a `value` written at a `spot` where those are given."""
    puzzle = build_puzzle([0] * 4 * request.number("size", 1, MAX_SIZE)) if request.has("size") else request.puzzle()
    if request.has("spot"):
        layout, spot = puzzle.layout, request.number("spot", 0, len(puzzle.spots) - 1)
        puzzle = puzzle.with_spots({spot: request.number("value", min(0, *layout.symbols), layout.largest_clue)})
    return {"puzzle": puzzle_id(puzzle), "board": board_view(puzzle, puzzle.cells)}


def verdict(request: Fields) -> Work[View]:
    puzzle = request.puzzle()
    if not workshop.spots(puzzle):
        return {"status": "Type the clues onto the board, or Paste a puzzle.", "tone": "plain", "repair": "unique"}
    found = yield from some_solutions(puzzle, 2)
    if not found:
        return {"status": "No solution.", "tone": "bad", "solutions": [], "stages": ["workshop.clash"]}
    if len(found) == 1:
        stages = ["workshop.grade", "workshop.spare"]
        return {"status": "One solution.", "tone": "good", "solutions": found, "stages": stages}
    return {"status": "Several solutions.", "tone": "plain", "repair": "unique", "stages": ["workshop.rivals"]}


def clash(request: Fields) -> Work[View]:
    puzzle = request.puzzle()
    spots = yield from workshop.clash(puzzle)
    detail = f"The boxed numbers ({_tally(puzzle, spots)}) cannot all hold. Explain shows why."
    return {"detail": detail, "flags": {"clash": spots}}


def grade(request: Fields) -> Work[View]:
    view = grade_view((yield from logic.grade(request.puzzle())))
    return {"status": f"One solution. {view['summary']}", "techniques": view["techniques"]}


def spare(request: Fields) -> Work[View]:
    puzzle = request.puzzle()
    spots = yield from workshop.spare(puzzle)
    if not spots:
        return {"detail": "Nothing is spare."}
    detail = f"Spare, one at a time: {_tally(puzzle, spots)} (dotted)."
    return {"detail": detail, "flags": {"spare": spots}, "repair": "minimise"}


def rivals(request: Fields) -> Work[View]:
    found = yield from some_solutions(request.puzzle(), MAX_SOLUTIONS + 1)
    amount = f"more than {MAX_SOLUTIONS}" if len(found) > MAX_SOLUTIONS else str(len(found))
    return {
        "status": f"Several solutions: {amount}.",
        "amount": amount,
        "solutions": found[:MAX_SOLUTIONS],
        "stages": ["workshop.differ"],
    }


def differ(request: Fields) -> Work[View]:
    cells = yield from workshop.differing_cells(request.puzzle())
    return {"detail": f"They differ in {counted(len(cells), 'cell')} (shaded).", "flags": {"differs": cells}}


def solve(request: Fields) -> Work[object]:
    return some_solutions(request.puzzle(), 2)


def make_unique(request: Fields) -> Work[str]:
    return puzzle_id((yield from workshop.make_unique(request.puzzle())))


def minimise(request: Fields) -> Work[str]:
    return puzzle_id((yield from workshop.minimise(request.puzzle())))


def check(request: Fields) -> View:
    """A full or partial grid, held against the puzzle."""
    puzzle = request.puzzle()
    cells = overlaid(puzzle, request.numbers("heights", min(0, *puzzle.layout.symbols), puzzle.layout.tallest))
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
