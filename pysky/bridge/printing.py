"""What goes on paper. Each part is asked for by itself, so that only an answer key waits for the solver."""

from collections.abc import Sequence
from typing import Annotated, Literal, NotRequired, TypedDict

from pysky.bridge.choosing import read_style
from pysky.errors import PuzzleError
from pysky.generator.recipe import Recipe
from pysky.logic.grading import grade
from pysky.messages import Message, say, say_count
from pysky.names import Level
from pysky.paper.large_board import board_sheets
from pysky.paper.links import PlayLink, play_links
from pysky.paper.pack import MAX_PACK, make_pack
from pysky.paper.primer import primer_sheet
from pysky.paper.sheets import Sheet, answer_sheets, code_sheet, puzzle_sheets
from pysky.paper.sizes import PAPERS
from pysky.paper.worksheets import make_worksheets, street_sheets
from pysky.puzzle import Puzzle, build_puzzle
from pysky.rng import Rng
from pysky.rules import Rules
from pysky.solver import count
from pysky.work import Progress, Work, briefly, quietly

MAX_PRINTED = 1000
_SLICES_A_PUZZLE = 3000
_PER_WORKSHEET = 4
# These are in millimetres. A large board leaves room for the line to cut along, and above and below it for the sheet's
# heading and ruler, and for a browser's own.
_BOARD_EDGES, _BOARD_SURROUND = 2, 64
# The square millimetres of paper for each character of an ID. A longer ID would take its picture's room.
_ROOM_A_CHARACTER = 60


class Setup(TypedDict):
    paper: Annotated[str, tuple(PAPERS)]
    perPage: Annotated[int, range(1, 7)]
    explained: bool  # whether a page of rules comes first
    hasIds: bool
    codesTitle: str | None  # the title under which QR codes open their puzzles; None for no codes


class Puzzles(TypedDict):
    type: Literal["puzzles"]
    puzzles: list[Puzzle]


class Lesson(TypedDict):
    type: Literal["worksheets"]
    seed: str


class LargeBoard(TypedDict):
    type: Literal["board"]
    puzzle: Puzzle | None
    size: Annotated[int, range(1, 17)]  # of the empty board, where there is no puzzle
    cell: Annotated[int, range(10, 1001)]  # in millimetres


class Poster(TypedDict):
    type: Literal["code"]
    link: str
    title: str


class Handout(TypedDict):
    puzzles: Sequence[Puzzle]  # in the order of their numbers
    sheets: Sequence[Sheet]
    key: NotRequired[Sequence[Sheet]]  # of the worksheets, whose answers take no time to find


class PackPart(TypedDict):
    count: Annotated[int, range(1, MAX_PACK + 1)]
    size: int
    level: Level
    rules: str
    style: str


class PackView(TypedDict):
    puzzles: Sequence[Puzzle]
    levels: Sequence[str]
    shortfalls: Sequence[Message]


def handout(subject: Puzzles | Lesson | LargeBoard | Poster, setup: Setup) -> Work[Handout]:
    paper, per_page, codes_title = PAPERS[setup["paper"]], setup["perPage"], setup["codesTitle"]
    if subject["type"] == "code":
        return {"puzzles": [], "sheets": [code_sheet(subject["link"], subject["title"], per_page)]}
    if subject["type"] == "board":
        puzzle = subject["puzzle"] or build_puzzle([0] * 4 * subject["size"], None, Rules())
        width, height = (int(side) - 2 * paper["margin"] for side in (paper["width"], paper["height"]))
        sheets = board_sheets(puzzle, subject["cell"], width - _BOARD_EDGES, height - _BOARD_SURROUND)
        return {"puzzles": [], "sheets": sheets}
    if subject["type"] == "worksheets":
        lesson = yield from make_worksheets(Rng(subject["seed"]))
        sheets = [*street_sheets(lesson, solved=False), (yield from primer_sheet(lesson.puzzles))]
        sheets += yield from puzzle_sheets(lesson.puzzles, _PER_WORKSHEET, codes_title=codes_title)
        answers = street_sheets(lesson, solved=True) + (yield from answer_sheets(lesson.puzzles, len(lesson.puzzles)))
        return {"puzzles": lesson.puzzles, "sheets": sheets, "key": answers}
    puzzles = _printable(subject["puzzles"])
    sheets = [(yield from primer_sheet(puzzles))] if setup["explained"] else []
    # A book that has a page of rules does not repeat them on every page.
    has_rules = not (paper["isBook"] and setup["explained"])
    longest_id = paper["width"] * paper["height"] / per_page / _ROOM_A_CHARACTER if setup["hasIds"] else 0
    sheets += yield from puzzle_sheets(
        puzzles, per_page, codes_title=codes_title, has_rules=has_rules, longest_id=longest_id
    )
    return {"puzzles": puzzles, "sheets": sheets}


def key(puzzles: list[Puzzle]) -> Work[list[Sheet]]:
    return answer_sheets(_printable(puzzles))


def warnings(puzzles: list[Puzzle]) -> Work[list[Message]]:
    """Say which puzzles have no solution, and which have several. One that takes very long to solve is passed over."""
    counts = []
    for puzzle in _printable(puzzles):
        yield None
        counts.append((yield from briefly(count(puzzle, 2), _SLICES_A_PUZZLE)))
    if counts in ([0], [2]):
        return [say("This puzzle has several solutions.") if counts[0] else say("This puzzle has no solution.")]
    found = []
    if 0 in counts:
        found.append(
            say_count(
                "No. {first} has no solution.",
                "{count} puzzles have no solution. The first is No. {first}.",
                counts.count(0),
                first=counts.index(0) + 1,
            )
        )
    if 2 in counts:
        found.append(
            say_count(
                "No. {first} has several solutions.",
                "{count} puzzles have several solutions. The first is No. {first}.",
                counts.count(2),
                first=counts.index(2) + 1,
            )
        )
    return found


def levels(puzzles: list[Puzzle]) -> Work[list[str | None]]:
    """A puzzle has no level unless it has one solution. One that takes very long to grade goes without, too."""
    found = []
    for done, puzzle in enumerate(_printable(puzzles)):
        yield Progress(done, len(puzzles))
        graded = yield from briefly(quietly(grade(puzzle)), _SLICES_A_PUZZLE)
        found.append(graded.level if graded else None)
    return found


def _printable(puzzles: list[Puzzle]) -> list[Puzzle]:
    if len(puzzles) > MAX_PRINTED:
        raise PuzzleError(say("At most {limit} puzzles are printed at once.", limit=MAX_PRINTED))
    return puzzles


def links(puzzles: list[Puzzle], title: str = "", forCodes: bool = False) -> list[PlayLink]:
    return play_links(puzzles, title, for_codes=forCodes)


def pack(parts: list[PackPart], seed: str | None = None) -> Work[PackView]:
    made = yield from make_pack(((_recipe(part), part["count"]) for part in parts), Rng(seed))
    puzzles, levels = zip(*made.puzzles, strict=True)
    return {"puzzles": puzzles, "levels": levels, "shortfalls": made.shortfalls}


def _recipe(part: PackPart) -> Recipe:
    return Recipe(part["size"], part["level"], Rules(part["rules"]), read_style(part["style"]))
