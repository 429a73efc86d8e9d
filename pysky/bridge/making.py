"""New puzzles for the page."""

from pysky.bridge.boards import View, board_view, puzzle_id
from pysky.bridge.lessons import lesson_view, seen_position
from pysky.formats import FORMATS, dumps
from pysky.generator.levels import levels_for, puzzle_at_level
from pysky.generator.percent import puzzle_by_percent
from pysky.generator.practice import practice_position
from pysky.logic import LADDER, next_hint
from pysky.masks import MAX_SIZE
from pysky.play.classic import ClassicGame
from pysky.play.daily import daily_puzzle
from pysky.play.fields import Fields
from pysky.puzzle import Puzzle
from pysky.rng import Rng
from pysky.work import Progress, Work, quietly

MAX_COUNT = 1000
MAX_SKIP = 1_000_000
CLASSIC_SIZES = range(3, 13)

# Where the last seeded series stopped, by its settings and place, so that going on need not make it all again.
_paused: dict[tuple[str, int], Rng] = {}


def catalogue(_: Fields) -> View:
    return {
        "levels": {size: levels_for(size) for size in CLASSIC_SIZES},
        "ladder": [{"name": rung.name, "level": rung.level, "about": rung.summary} for rung in LADDER],
    }


def make(request: Fields) -> Work[list[str]]:
    """The series that `pysky generate` gives for the same settings and seed, after its first `skip` puzzles."""
    size = request.number("size", 1, MAX_SIZE)
    count = request.number("count", 1, MAX_COUNT) if request.has("count") else 1
    skip = request.number("skip", 0, MAX_SKIP) if request.has("skip") and request.has("seed") else 0
    format = request.choice("format", FORMATS) if request.has("format") else "towers"
    recipe = repr([request.data.get(name) for name in ("size", "level", "givens", "clues", "infeasible", "seed")])
    paused = _paused.pop((recipe, skip), None)
    rng, first = (paused, skip) if paused else (_rng(request), 0)

    def one() -> Work[Puzzle]:
        if request.has("level"):
            return puzzle_at_level(size, request.text("level"), rng)
        shares = request.number("givens", 0, 100), request.number("clues", 0, 100)
        return puzzle_by_percent(size, *shares, request.flag("infeasible"), rng)

    made: list[str] = []
    for place in range(first, skip + count):
        puzzle = yield from quietly(one())
        if place >= skip:
            made.append(dumps(puzzle, format))
        yield Progress(place + 1 - first, skip + count - first)
    if request.has("seed"):
        _paused.clear()
        _paused[recipe, skip + count] = rng
    return made


def daily(request: Fields) -> Work[str]:
    return puzzle_id((yield from daily_puzzle(request.day("day"))))


def practice(request: Fields) -> Work[View]:
    found = yield from practice_position(request.text("technique"), _rng(request))
    puzzle, cells, marks = found.puzzle, found.cells, found.marks
    game = ClassicGame(puzzle)
    game.write(dict(enumerate(zip(cells, marks, strict=True))))
    step = (yield from next_hint(puzzle, cells, marks)).step
    assert step is not None
    lesson = lesson_view(puzzle, step, seen_position(puzzle.size, cells, marks))
    return {"puzzle": puzzle_id(puzzle), "moves": game.moves, "board": board_view(puzzle, cells), "why": lesson["why"]}


def _rng(request: Fields) -> Rng:
    return Rng(request.text("seed") if request.has("seed") else None)
