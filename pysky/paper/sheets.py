"""A sheet of paper as data, and the sheets of puzzles, of their answers and of a QR code.

The page draws every sheet alike. A picture is SVG with no words in it, so that all words can be translated.
"""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from pysky.drawing import board_svg, legend
from pysky.formats import towers
from pysky.messages import Message, say
from pysky.paper.links import PlayLink, play_links
from pysky.paper.rules import rules_of
from pysky.puzzle import Puzzle
from pysky.solver import some_solutions
from pysky.work import Progress, Work, quietly

ANSWERS_A_PAGE = 6

Paragraphs = Sequence[Sequence[Message]]


class Figure(TypedDict, total=False):
    picture: str
    link: str  # the fragment of a QR code, which stands in place of a picture
    name: Message | str
    size: int  # of the puzzle that it shows
    index: int  # of the same, by which the page writes in its level when that is known
    note: Message | str
    id: str


class Block(TypedDict, total=False):
    """A part of a sheet. Its `kind` says how it is laid out."""

    kind: Literal["instruction", "steps", "views", "illustrations", "figures", "exercises", "tile", "cut-out", "ruler"]
    heading: Message
    paragraphs: Paragraphs
    letters: Sequence[Sequence[str]]  # by row and column, the names of the cells that the paragraphs speak of
    figures: Sequence[Figure]
    places: int  # how many figures a full sheet has
    width: float  # of a tile, in millimetres
    height: float


class Sheet(TypedDict):
    kind: Literal["task", "plain", "primer", "crowded-primer"]  # a task has a line for a pupil's name
    blocks: Sequence[Block]
    codes: NotRequired[Sequence[PlayLink]]


def puzzle_sheets(
    puzzles: Sequence[Puzzle], per_page: int, *, codes_title: str | None, has_rules: bool = True, longest_id: float = 0
) -> Work[list[Sheet]]:
    """With a `codes_title`, which may be empty, each sheet has QR codes that play its puzzles under that title."""
    sheets: list[Sheet] = []
    for start in range(0, len(puzzles), per_page):
        yield Progress(start, len(puzzles))
        some = puzzles[start : start + per_page]
        figures = [_task(puzzles, index, longest_id) for index in range(start, start + len(some))]
        rules = [Block(paragraphs=rules_of(some))] if has_rules else []
        codes = [] if codes_title is None else play_links(some, codes_title, for_codes=True, first=start + 1)
        blocks = [*rules, Block(kind="figures", figures=figures, places=per_page)]
        sheets.append(Sheet(kind="task", blocks=blocks, codes=codes))
    return sheets


def _task(puzzles: Sequence[Puzzle], index: int, longest_id: float) -> Figure:
    puzzle = puzzles[index]
    game_id = towers.write(puzzle)
    shown_id = game_id if len(game_id) <= longest_id else ""
    return {**_named(puzzles, index), "note": legend(puzzle.layout), "picture": board_svg(puzzle), "id": shown_id}


def _named(puzzles: Sequence[Puzzle], index: int) -> Figure:
    name = say("No. {number}", number=index + 1) if len(puzzles) > 1 else ""
    return Figure(name=name, size=puzzles[index].size, index=index)


def answer_sheets(puzzles: Sequence[Puzzle], per_page: int = ANSWERS_A_PAGE) -> Work[list[Sheet]]:
    """On paper, only the key says that a puzzle has no solution, since proving it may be the exercise."""
    figures: list[Figure] = []
    for index, puzzle in enumerate(puzzles):
        yield Progress(index, len(puzzles))
        found = yield from quietly(some_solutions(puzzle, 2))
        remarks: list[Message | str] = [say("no solution"), "", say("one of several solutions")]
        picture = board_svg(puzzle, found[0] if found else None)
        figures.append({**_named(puzzles, index), "note": remarks[len(found)], "picture": picture})
    return [_sheet_of(figures[start : start + per_page], per_page) for start in range(0, len(figures), per_page)]


def code_sheet(link: str, title: str, copies: int) -> Sheet:
    """One copy of a QR code is a poster. Several are cards to cut out, and each bears the title."""
    note = (title.strip() or say("Skyscrapers")) if copies > 1 else say("Scan the code with a tablet’s camera.")
    return _sheet_of([Figure(link=link, note=note)] * copies, copies)


def _sheet_of(figures: Sequence[Figure], places: int) -> Sheet:
    return Sheet(kind="plain", blocks=[Block(kind="figures", figures=figures, places=places)])
