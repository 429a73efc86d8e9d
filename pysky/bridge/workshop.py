"""The Workshop's report. It comes in stages, the quickest first."""

from collections.abc import Callable, Mapping, Sequence
from typing import Literal, TypedDict

from pysky.bridge.boards import BoardView, Contents, Tone, board_view, contents, problem_spots
from pysky.layout import Cells
from pysky.logic import grading
from pysky.messages import Message, say, say_count
from pysky.names import level_name
from pysky.problems import overlaid, problems
from pysky.puzzle import Puzzle
from pysky.shapes import within
from pysky.solver import some_solutions
from pysky.work import Progress, Work, quietly
from pysky.workshop import findings, mending
from pysky.workshop.draft import read_draft
from pysky.workshop.possible import possible_symbols

MAX_SOLUTIONS = 100


class Report(TypedDict, total=False):
    verdict: Literal["empty", "none", "one", "several"]
    status: Sequence[Message]
    tone: Tone
    details: Sequence[Message]
    flags: Mapping[str, Sequence[int]]
    contents: Contents
    solutions: Sequence[Cells]  # the one that the setter started from is the first
    hasMore: bool  # whether there may be solutions beyond those listed
    unfinished: Message  # what to say if the work is stopped here


# A stage of the report, and what to say if the work is stopped before it.
_Stage = tuple[Callable[[Puzzle, Report], Work[Report]], Message]


class SpareNumbers(TypedDict):
    board: BoardView  # with the flag "spare"
    says: Message


class CheckedGrid(TypedDict):
    board: BoardView
    says: Sequence[Message]
    tone: Tone


def report(puzzle: Puzzle, intended: list[int] | None = None) -> Work[Report]:
    """All that the setter is told. Before each slower stage, the page is given the report as it stands."""
    found, stages = yield from _verdict(puzzle, tuple(intended or ()))
    for stage, unfinished in stages:
        yield Progress(0, so_far={**found, "unfinished": unfinished})
        found.update((yield from quietly(stage(puzzle, found))))
    return found


def _verdict(puzzle: Puzzle, intended: Cells) -> Work[tuple[Report, list[_Stage]]]:
    if not any(puzzle.spots):
        return {"verdict": "empty", "status": [say("Type the clues onto the board, or paste a puzzle.")]}, []
    found = yield from some_solutions(puzzle, 2)
    if not found:
        clashing = _clash, say("Stopped before finding out which numbers clash.")
        return {"verdict": "none", "status": [say("No solution.")], "tone": "bad"}, [clashing]
    if len(found) == 1:
        levelling = _grade, say("Stopped before finding out the level.")
        return {"verdict": "one", "status": [say("One solution.")], "tone": "good", "solutions": found}, [levelling]
    listed = list(dict.fromkeys([intended or found[0], *found]))
    return {"verdict": "several", "status": [say("Several solutions.")], "solutions": listed, "hasMore": True}, [
        (_rivals, say("Stopped before counting the solutions.")),
        (_reach, say("Stopped before finding out how far reasoning gets.")),
        (_possible, say("Stopped before finding out what each cell can hold.")),
    ]


def _clash(puzzle: Puzzle, _: Report) -> Work[Report]:
    spots = yield from mending.clash(puzzle)
    cause = say_count("The boxed number cannot hold.", "The {count} boxed numbers cannot all hold.", len(spots))
    return {"status": [say("No solution."), cause], "flags": {"clash": spots}}


def _grade(puzzle: Puzzle, _: Report) -> Work[Report]:
    level = (yield from grading.grade(puzzle)).level
    return {"status": [say("One solution."), say("Level: {level}.", level=level_name(level))]} if level else {}


def _rivals(puzzle: Puzzle, known: Report) -> Work[Report]:
    found = yield from some_solutions(puzzle, MAX_SOLUTIONS + 1)
    listed = list(dict.fromkeys([*known["solutions"], *found]))[:MAX_SOLUTIONS]
    if has_more := len(found) > MAX_SOLUTIONS:
        status = say("More than {limit} solutions.", limit=MAX_SOLUTIONS)
    else:
        status = say_count("{count} solution.", "{count} solutions.", len(found))
    return {"status": [status], "solutions": listed, "hasMore": has_more}


def _reach(puzzle: Puzzle, _: Report) -> Work[Report]:
    cells = puzzle.cells
    gains: list[Message] = []
    for level, further in (yield from findings.logic_reach(puzzle)).items():
        if gain := cells.count(0) - further.count(0):
            gains.append(say_count("{Level}: {count} cell.", "{Level}: {count} cells.", gain, level=level_name(level)))
        cells = further
    if not gains:
        return {"details": [say("Reasoning fills no cell yet.")]}
    blanks = puzzle.cells.count(0)
    outlook = say_count(
        "Reasoning fills {count} cell of {blanks}, then sticks.",
        "Reasoning fills {count} cells of {blanks}, then sticks.",
        blanks - cells.count(0),
        blanks=blanks,
    )
    return {"details": [outlook, *gains], "contents": contents(cells, None)}


def _possible(puzzle: Puzzle, known: Report) -> Work[Report]:
    masks = yield from possible_symbols(puzzle)
    cells = known["contents"]["heights"] if "contents" in known else puzzle.cells  # as reasoning leaves them
    differing = [cell for cell, mask in enumerate(masks) if mask.bit_count() > 1]
    stuck = [cell for cell, mask in enumerate(masks) if mask.bit_count() == 1 and not cells[cell]]
    differ = say_count(
        "The solutions differ in {count} hatched cell.",
        "The solutions differ in {count} hatched cells.",
        len(differing),
    )
    agree = say_count(
        "They agree on {count} ringed mark that reasoning does not reach.",
        "They agree on {count} ringed marks that reasoning does not reach.",
        len(stuck),
    )
    details = [*known["details"], differ, say("Each mark is used by some solution."), *([agree] if stuck else [])]
    return {"details": details, "flags": {"differs": differing, "stuck": stuck}, "contents": contents(cells, masks)}


def spare(draft: str) -> Work[SpareNumbers]:
    held = read_draft(draft)
    every = yield from findings.spare(held.puzzle)
    if spots := [spot for spot in every if spot not in held.locked]:
        says = say_count("The dotted number could go.", "Any one of the {count} dotted numbers could go.", len(spots))
    else:
        says = say("Nothing is spare but what is locked.") if every else say("Nothing is spare.")
    return {"board": board_view(held.puzzle, held.puzzle.cells, spare=spots), "says": says}


def check(puzzle: Puzzle, heights: list[int] | None = None) -> CheckedGrid:
    """Hold a full or partial grid against the puzzle. With no `heights`, the grid has only the givens."""
    layout = puzzle.layout
    entered = [within((0, *layout.symbols), height, "a height") for height in heights or puzzle.cells]
    cells = layout.with_parks(overlaid(puzzle, entered))
    broken = problems(puzzle, cells)
    board = board_view(puzzle, cells, broken=problem_spots(layout, broken))
    if broken:
        others = say_count("There is {count} other fault.", "There are {count} other faults.", len(broken) - 1)
        return {"board": board, "says": [broken[0].message, *([others] if broken[1:] else [])], "tone": "bad"}
    if blanks := cells.count(0):
        says = say_count(
            "No rule is broken so far, with {count} cell blank.",
            "No rule is broken so far, with {count} cells blank.",
            blanks,
        )
        return {"board": board, "says": [says], "tone": "plain"}
    return {"board": board, "says": [say("Solved: it keeps every rule.")], "tone": "good"}
