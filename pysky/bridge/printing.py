"""What goes on paper. Each part is asked for by itself, so that a page waits only for what it shows.

A picture is SVG with no words in it. The page adds those, in the player's language.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from string import ascii_uppercase
from typing import Annotated, TypedDict

from pysky.bridge.choosing import read_style
from pysky.drawing import board_svg, captions_of, legend
from pysky.errors import PuzzleError
from pysky.formats import towers
from pysky.formats.credit import Credit
from pysky.formats.links import MAX_LINK_PUZZLES, write_link
from pysky.generator.recipe import Recipe
from pysky.logic import grade
from pysky.messages import Message, say, say_count
from pysky.names import RULE_TEXTS, Level, heading
from pysky.paper import large_board, primer
from pysky.paper.pack import MAX_PACK, make_pack
from pysky.paper.towers import city_svg, street_svg
from pysky.paper.worksheets import make_worksheets
from pysky.play.street import sights, towers_seen
from pysky.puzzle import Puzzle
from pysky.rng import Rng
from pysky.rules import Rules
from pysky.solver import some_solutions
from pysky.work import Progress, Work, briefly, quietly

MAX_PRINTED = 1000
# A QR code whose IDs have more characters than this is too fine for a tablet's camera.
_ID_CHARACTERS_A_CODE = 480
_SLICES_A_GRADE = 3000

Paragraphs = Sequence[Sequence[Message]]
Millimetres = Annotated[int, range(10, 1001)]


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


class PuzzleFigure(TypedDict):
    puzzle: Puzzle
    legend: Message
    picture: str


class PuzzleSheet(TypedDict):
    rules: Paragraphs  # those of its own puzzles
    figures: Sequence[PuzzleFigure]


class AnswerFigure(TypedDict):
    remark: Message | None
    picture: str


class Illustration(TypedDict):
    caption: Message
    picture: str


class RulesPage(TypedDict):
    rules: Paragraphs
    views: Sequence[Illustration]  # of the worked example: as a city, and one street of it
    stages: Sequence[Illustration]  # of the same: as set, begun, and solved
    steps: Paragraphs
    letters: Sequence[str]  # by which the steps name each cell; most are empty
    size: int
    variantRules: Paragraphs  # those that only some puzzles have
    variants: Sequence[Illustration]  # a solved puzzle for each


class Exercise(TypedDict):
    task: str
    answer: str


class WorksheetsView(TypedDict):
    toCount: Sequence[Exercise]
    toBuild: Sequence[Exercise]
    puzzles: Sequence[Puzzle]


class PlayLink(TypedDict):
    first: int  # the numbers of its puzzles, from 1
    last: int
    fragment: str


def pack(parts: list[PackPart], seed: str | None = None) -> Work[PackView]:
    made = yield from make_pack(((_recipe(part), part["count"]) for part in parts), Rng(seed))
    puzzles, levels = zip(*made.puzzles, strict=True)
    return {"puzzles": puzzles, "levels": levels, "shortfalls": made.shortfalls}


def _recipe(part: PackPart) -> Recipe:
    return Recipe(part["size"], part["level"], Rules(part["rules"]), read_style(part["style"]))


def worksheets(seed: str) -> Work[WorksheetsView]:
    """The first street to count is done already, as an example."""
    to_count, to_build, puzzles = yield from make_worksheets(Rng(seed))
    counting = [
        Exercise(task=street_svg(heights, (0, 0)), answer=street_svg(heights, ends, explained=True))
        for heights, *ends in to_count
    ]
    counting[0]["task"] = counting[0]["answer"]
    building = [
        Exercise(task=street_svg([0] * len(heights), ends), answer=street_svg(heights, ends))
        for heights, *ends in to_build
    ]
    return {"toCount": counting, "toBuild": building, "puzzles": puzzles}


def board(puzzle: Puzzle, cell: Millimetres, width: Millimetres, height: Millimetres) -> list[large_board.Tile]:
    return large_board.tiles(puzzle, cell, width, height)


def captions(puzzle: Puzzle, credit: Credit | None = None) -> list[Message | str]:
    return captions_of(puzzle, credit)


def links(
    puzzles: list[Puzzle],
    title: str = "",
    most: Annotated[int, range(1, MAX_LINK_PUZZLES + 1)] = MAX_LINK_PUZZLES,
    forCodes: bool = False,
) -> list[PlayLink]:
    """A link for every `most` puzzles. Those `forCodes` are split further, so that a camera can read each."""
    found: list[PlayLink] = []
    for start in range(0, len(puzzles), most):
        some = puzzles[start : start + most]
        for group in _short_groups(some) if forCodes else [some]:
            done = found[-1]["last"] if found else 0
            fragment = write_link(group, is_queue=True, credit={"title": title})
            found.append({"first": done + 1, "last": done + len(group), "fragment": fragment})
    return found


def _short_groups(puzzles: Iterable[Puzzle]) -> Iterator[list[Puzzle]]:
    group: list[Puzzle] = []
    for puzzle in puzzles:
        if group and sum(len(towers.write(one)) for one in [*group, puzzle]) > _ID_CHARACTERS_A_CODE:
            yield group
            group = []
        group.append(puzzle)
    yield group


def sheets(puzzles: list[Puzzle], perPage: Annotated[int, range(1, 7)]) -> Work[list[PuzzleSheet]]:
    found: list[PuzzleSheet] = []
    for start in range(0, len(_printable(puzzles)), perPage):
        yield Progress(start, len(puzzles))
        some = puzzles[start : start + perPage]
        figures = [PuzzleFigure(puzzle=one, legend=legend(one.layout), picture=board_svg(one)) for one in some]
        found.append({"rules": _rules_of(some), "figures": figures})
    return found


def levels(puzzles: list[Puzzle]) -> Work[list[str | None]]:
    """A puzzle has no level unless it has one solution. One that takes very long to grade goes without, too."""
    found = []
    for done, puzzle in enumerate(_printable(puzzles)):
        yield Progress(done, len(puzzles))
        graded = yield from briefly(quietly(grade(puzzle)), _SLICES_A_GRADE)
        found.append(graded.level if graded else None)
    return found


def answers(puzzles: list[Puzzle]) -> Work[list[AnswerFigure]]:
    """Only the key says that a puzzle has no solution, since proving it may be the exercise."""
    figures: list[AnswerFigure] = []
    for done, puzzle in enumerate(_printable(puzzles)):
        yield Progress(done, len(puzzles))
        found = yield from quietly(some_solutions(puzzle, 2))
        remark = (say("no solution"), None, say("one of several solutions"))[len(found)]
        figures.append({"remark": remark, "picture": board_svg(puzzle, found[0] if found else None)})
    return figures


def _printable(puzzles: list[Puzzle]) -> list[Puzzle]:
    if len(puzzles) > MAX_PRINTED:
        raise PuzzleError(say("At most {limit} puzzles are printed at once.", limit=MAX_PRINTED))
    return puzzles


def _rules_of(puzzles: Sequence[Puzzle]) -> Paragraphs:
    rule_sets = {puzzle.rules for puzzle in puzzles}
    return [primer.basic_rules(rule_sets), *map(primer.named_rule, primer.words_in(rule_sets))]


def rules(puzzles: list[Puzzle]) -> Work[RulesPage]:
    """The worked example has the rules that all the puzzles share."""
    rule_sets = {puzzle.rules for puzzle in puzzles}
    words = primer.words_in(rule_sets)
    shared = Rules(word for word in words if all(word in rules for rules in rule_sets))
    further = [word for word in words if word not in shared]
    puzzle, steps, begun, solution = yield from primer.example(shared, puzzles)
    variants: list[Illustration] = []
    for word in further:
        other = yield from primer.example(Rules(word), puzzles)
        variants.append({"caption": heading(RULE_TEXTS[word].name), "picture": board_svg(other.puzzle, other.solution)})
    told = [[beat.says for beat in step.beats] for step in steps]
    named = dict.fromkeys(cell.row * puzzle.size + cell.column for cell in primer.cells_named(chain(*told)))
    letters = dict(zip(named, ascii_uppercase, strict=False))
    return {
        "rules": _rules_of([puzzle]),
        "views": _views(primer.solved(puzzle, solution)),
        "stages": [
            {"caption": say("The puzzle"), "picture": board_svg(puzzle, letters=letters)},
            {"caption": say("After step {step}", step=len(steps)), "picture": board_svg(puzzle, begun)},
            {"caption": say("Solved"), "picture": board_svg(puzzle, solution)},
        ],
        "steps": told,
        "letters": [letters.get(cell, "") for cell in range(puzzle.layout.area)],
        "size": puzzle.size,
        "variantRules": [primer.named_rule(word) for word in further],
        "variants": variants,
    }


def _views(city: Puzzle) -> list[Illustration]:
    """The street is the row in which most towers are seen, of those that hide one."""
    seen = [towers_seen(street, sights(street)) for street in city.givens]
    row = max(range(city.size), key=lambda row: ("hidden" in sights(city.givens[row]), len(seen[row])))
    if city.rules.sums:
        added = " + ".join(map(str, seen[row]))
        # Translators: The sum is written as "2 + 4". In the drawing of that row, hidden towers have stripes.
        caption = say("From the left of row {row} you see {sum}. A striped tower is hidden.", row=row + 1, sum=added)
    else:
        # Translators: In the drawing of that row, hidden towers have stripes.
        caption = say_count(
            "From the left of row {row} you see {count} tower. A striped tower is hidden.",
            "From the left of row {row} you see {count} towers. A striped tower is hidden.",
            len(seen[row]),
            row=row + 1,
        )
    return [
        {"caption": say("The grid is a city, and each cell has a tower’s height."), "picture": city_svg(city)},
        {"caption": caption, "picture": street_svg(city.givens[row], (city.left[row], None), explained=True)},
    ]
