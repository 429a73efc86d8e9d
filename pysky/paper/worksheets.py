"""A first lesson for young children: streets to look along, streets to build, and then the smallest puzzles."""

from collections.abc import Sequence
from itertools import chain, permutations
from string import ascii_lowercase
from typing import NamedTuple

from pysky.generator.availability import Style
from pysky.generator.recipe import Recipe
from pysky.layout import Cells, layout_for
from pysky.logic.levels import EASY
from pysky.messages import Message, say
from pysky.paper.pack import make_pack
from pysky.paper.sheets import Block, Figure, Sheet
from pysky.paper.towers import street_svg
from pysky.puzzle import Puzzle
from pysky.rng import Rng
from pysky.rules import CLASSIC
from pysky.solver import some_solutions
from pysky.work import Work

# For each size, how many towers stand already in each of its puzzles, at the least. The help fades as a child goes on.
_GIVENS = {3: (4, 3, 1, 0), 4: (8, 6, 4, 2)}

_COUNT = say(
    "A tall tower hides the shorter ones behind it. Write in each bubble how many towers the child sees. "
    "The first street is done for you."
)
_BUILD = say(
    "Colour in towers, so that each child sees as many as the bubble says. "
    "No two towers of a street may be the same height."
)
_OTHER_WAYS = say("Most of these streets can be built in other ways too.")


class Street(NamedTuple):
    heights: Cells
    left: int  # how many towers are seen from that end
    right: int | None  # None where no one looks from there


class Worksheets(NamedTuple):
    to_count: list[Street]
    to_build: list[Street]  # each is one answer, and there may be others
    puzzles: list[Puzzle]


def make_worksheets(rng: Rng) -> Work[Worksheets]:
    """Each sheet starts with three towers, and goes on to four. No street comes twice."""
    short, long = (rng.shuffled(_streets(size)) for size in (3, 4))
    # The first is the example, so it hides a tower and looks different from each end.
    example = _take(short, 2, right=1)
    one_ended = [_take(short, 3), _take(short, 2), *(_take(long, seen) for seen in (1, 3, 2, 4))]
    to_build = [street._replace(right=None) for street in one_ended] + [_take(long, 2), _take(long, 3)]
    to_count = [example, _take(short, 1), _take(short, 2), *(_take(long, seen) for seen in (2, 3, 1, 3, 2))]
    kinds = [(Recipe(size, EASY, style=Style(every_clue=True)), len(givens)) for size, givens in _GIVENS.items()]
    pack = yield from make_pack(kinds, rng)
    puzzles = []
    for (puzzle, _), givens in zip(pack.puzzles, chain(*_GIVENS.values()), strict=True):
        puzzles.append((yield from _eased(puzzle, givens, rng)))
    return Worksheets(to_count, to_build, puzzles)


def street_sheets(lesson: Worksheets, *, solved: bool) -> list[Sheet]:
    """Give the sheet of streets to count, whose first is done as an example, and the sheet of streets to build."""
    counting = [
        street_svg(heights, ends, explained=True) if solved or index == 0 else street_svg(heights, (0, 0))
        for index, (heights, *ends) in enumerate(lesson.to_count)
    ]
    building = [street_svg(heights if solved else [0] * len(heights), ends) for heights, *ends in lesson.to_build]
    return [
        _exercises(say("How many towers do you see?"), _COUNT, counting),
        _exercises(say("Build the street"), _OTHER_WAYS if solved else _BUILD, building),
    ]


def _exercises(question: Message, how: Message, pictures: Sequence[str]) -> Sheet:
    figures = [Figure(name=name, picture=picture) for name, picture in zip(ascii_lowercase, pictures, strict=False)]
    instruction = Block(kind="instruction", heading=question, paragraphs=[[how]])
    return Sheet(kind="task", blocks=[instruction, Block(kind="exercises", figures=figures, places=len(figures))])


def _eased(puzzle: Puzzle, givens: int, rng: Rng) -> Work[Puzzle]:
    """Fill in cells until the puzzle has so many givens."""
    [solution] = yield from some_solutions(puzzle, 1)
    empty = rng.shuffled([cell for cell, given in enumerate(puzzle.cells) if not given])
    left_open = len(solution) - givens
    return puzzle.with_spots({cell: solution[cell] for cell in empty[left_open:]})


def _streets(size: int) -> Sequence[Street]:
    seen = layout_for(size, CLASSIC).seen
    return [Street(heights, seen(heights), seen(heights[::-1])) for heights in permutations(range(1, size + 1))]


def _take(streets: list[Street], left: int, right: int | None = None) -> Street:
    """Remove the first street that shows so many towers from the left, and from the right if that is asked."""
    street = next(street for street in streets if street.left == left and right in (None, street.right))
    streets.remove(street)
    return street
