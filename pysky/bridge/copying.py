"""A puzzle in every form that Copy offers, under the names that the page gives them."""

from collections.abc import Sequence
from typing import TypedDict

from pysky.drawing import captions_of, puzzle_svg
from pysky.errors import PuzzleError
from pysky.formats.credit import Credit
from pysky.formats.links import write_link
from pysky.masks import PARK
from pysky.messages import Message, all_of, say
from pysky.names import line_name
from pysky.puzzle import Puzzle, build_puzzle
from pysky.shapes import within
from pysky.work import Work
from pysky.writing import written

_FORMAT_LABELS = {
    "clues": say("Clues (42 school)"),
    "queue": say("Queue line (SkyscraperGame)"),
    "towers": say("Towers ID"),
    "puzzlink": say("puzz.link address"),
    "penpa": say("Penpa+ link"),
    "codewars": say("Codewars array"),
    "grid": say("Drawn grid"),
    "json": say("JSON"),
}
_LINK_LABELS = {
    "classic": say("Link to Classic"),
    "proof": say("Link to Proof"),
    "workshop": say("Link to the Workshop"),
}


class CopyForm(TypedDict):
    name: str
    label: Message
    text: str
    isLink: bool  # whether the text is only the fragment of a link to this page
    refusal: Message | None  # why there is no text


class SolutionCode(TypedDict):
    code: str
    instruction: Sequence[Message]  # for the solver, to publish with the puzzle


def forms(puzzle: Puzzle, credit: Credit | None = None, solution: list[int] | None = None) -> Work[list[CopyForm]]:
    """A `solution` is written as the puzzle's givens. That would leave a game with nothing to play."""
    puzzle = _filled(puzzle, solution)
    no_solution = say("This format cannot hold the solution.")
    no_cells = no_solution if solution else say("This format cannot hold the puzzle’s givens.")
    refusal = say("This format cannot hold the puzzle’s rules.") if puzzle.rules else no_cells
    found = []
    for name, label in _FORMAT_LABELS.items():
        try:
            text = yield from written(puzzle, name, credit)
        except PuzzleError:
            text = ""
        found.append(CopyForm(name=name, label=label, text=text, isLink=False, refusal=None if text else refusal))
    for mode, label in _LINK_LABELS.items():
        text = "" if solution and mode != "workshop" else write_link([puzzle], mode=mode, credit=credit)
        found.append(CopyForm(name=mode, label=label, text=text, isLink=True, refusal=None if text else no_solution))
    return found


def picture_captions(puzzle: Puzzle, credit: Credit | None = None) -> list[Message | str]:
    return captions_of(puzzle, credit)


def picture(
    puzzle: Puzzle, credit: Credit | None = None, solution: list[int] | None = None, captions: list[str] | None = None
) -> str:
    """Draw the puzzle as SVG. Its givens stay heavier than the rest of a `solution`.

    The `captions` are those of `picture_captions`, in the player's language.
    """
    if captions and len(captions) != 3:
        raise PuzzleError("a picture has three captions")
    return puzzle_svg(puzzle, credit, answer=_filled(puzzle, solution).cells, captions=captions or ())


def solution_code(puzzle: Puzzle, solution: list[int], lines: list[int]) -> SolutionCode:
    """List the heights along some rows and columns, which puzzle portals take as the proof of a solve."""
    layout, cells = puzzle.layout, _filled(puzzle, solution).cells
    chosen = [layout.lines[within(range(len(layout.lines)), line, "a line")] for line in lines]
    symbols = [cells[cell] for line in chosen for cell in line.cells]
    names = all_of(line_name(puzzle.size, line) for line in lines)
    instruction = [say("Solution code: {lines}, from left to right or from top to bottom.", lines=names)]
    if layout.parks:
        instruction.append(say("Write X for a park."))
    return {"code": "".join("X" if symbol == PARK else str(symbol) for symbol in symbols), "instruction": instruction}


def _filled(puzzle: Puzzle, solution: list[int] | None) -> Puzzle:
    return build_puzzle(puzzle.clues, solution, puzzle.rules) if solution else puzzle
