"""Pictures whose puzzles are known. One seed gives one puzzle, style and camera."""

import random
from typing import NamedTuple

from PIL import Image

from pysky.layout import layout_for
from pysky.masks import PARK
from pysky.puzzle import Puzzle, build_puzzle
from pysky.rules import Rules
from pysky.solver import find_solution, propagate
from pysky.work import finish
from tests.pictures.camera import photo, screenshot
from tests.pictures.styles import PAPER_STYLES, STYLES, draw_puzzle


class Sample(NamedTuple):
    image: Image.Image
    puzzle: Puzzle
    entries: tuple[int, ...]
    style: str


def make_puzzle(size, rules, rng):
    """A puzzle and its one solution. Like most published ones, it has some numbers to spare."""
    layout = layout_for(size, Rules(rules))
    first_row = rng.sample([*range(1, layout.tallest + 1), *[PARK] * layout.parks], size)
    solution = finish(find_solution(build_puzzle([0] * 4 * size, first_row + [0] * (layout.area - size), layout.rules)))
    clues = [clue * (rng.random() < 0.7) for clue in layout.clues_of(solution)]
    puzzle = build_puzzle(clues, None, layout.rules)
    if layout.parks:
        puzzle = puzzle.with_spots({solution.index(PARK): PARK})
    if size > 6:
        puzzle = puzzle.with_spots({cell: solution[cell] for cell in rng.sample(range(layout.area), layout.area // 4)})
    while open_cells := [cell for cell, mask in enumerate(finish(propagate(puzzle))) if mask.bit_count() > 1]:
        cell = rng.choice(open_cells)
        puzzle = puzzle.with_spots({cell: solution[cell]})
    return puzzle, solution


def some_entries(puzzle, solution, rng):
    """About a third of the open cells, with a slip or two."""
    slipped = (rng.randint(1, puzzle.layout.tallest) if rng.random() < 0.1 else symbol for symbol in solution)
    pairs = zip(puzzle.cells, slipped, strict=True)
    return tuple(symbol if not given and 0 < symbol < 10 and rng.random() < 0.35 else 0 for given, symbol in pairs)


def make_sample(seed, fonts=(None,)):
    rng, style = random.Random(seed), STYLES[seed % len(STYLES)]
    size = rng.choice([4, 4, 5, 5, 6, 6, 7, 8, 9])
    variants = ["sums", *["diagonals"] * (size > 4), *["boxes"] * (size in (4, 6, 9))]
    rules = rng.choice(variants) if style in ("print", "newspaper") and rng.random() < 0.5 else ""
    puzzle, solution = make_puzzle(size, rules, rng)
    entries = some_entries(puzzle, solution, rng) if rng.random() < 0.5 else (0,) * size**2
    drawing = draw_puzzle(puzzle, style, rng, entries=entries, marks=rng.random() < 0.3, font=rng.choice(fonts))
    is_photo = rng.random() < (0.8 if style in PAPER_STYLES else 0.25)
    image = photo(drawing, rng, turns=rng.choice([0, 0, 0, 1, 2, 3])) if is_photo else screenshot(drawing, rng)
    return Sample(image, puzzle, entries, style)
