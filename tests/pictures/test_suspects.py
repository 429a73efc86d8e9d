"""A player's right entries leave one solution, so only their looks, or their being needless, can give them away."""

import random

import pytest
from PIL import Image, ImageDraw

from pysky.formats import towers
from tests.pictures.camera import screenshot
from tests.pictures.handwriting import write_digit
from tests.pictures.samples import make_puzzle
from tests.pictures.styles import CELL, Drawing, face
from tests.pictures.test_reading import read

PUZZLE, SOLUTION = make_puzzle(6, "", random.Random(3))
GIVENS = [cell for cell, given in enumerate(PUZZLE.cells) if given]
OPEN_CELLS = [cell for cell, given in enumerate(PUZZLE.cells) if not given]
CLUES_SUFFICE = towers.read("4:4/3/2/1/1/2/2/2/4/3/2/1/1/2/2/2")


def board_of(puzzle, digits, spoil=lambda image: image):
    """`digits` has each cell's height, and how it differs from the clues' print."""
    rng = random.Random(1)
    drawing = Drawing(puzzle, "print", rng, None)
    drawing.grid()
    drawing.clues()
    for cell, (height, way) in digits.items():
        u, v = cell % puzzle.size + 0.5, cell // puzzle.size + 0.5
        if way == "shaded":
            drawing.draw.rectangle(drawing.at((u - 0.45, v - 0.45), (u + 0.45, v + 0.45)), (230, 230, 230))
        if way == "slanted":
            slanted = Image.new("L", (CELL, CELL))
            ImageDraw.Draw(slanted).text((CELL / 2, CELL / 2), str(height), 255, face(None, round(0.54 * CELL)), "mm")
            slanted = slanted.transform(slanted.size, Image.Transform.AFFINE, (1, 0.3, -0.15 * CELL, 0, 1, 0))
            drawing.image.paste("black", tuple(map(round, *drawing.at((u - 0.5, v - 0.5)))), slanted)
        elif way == "penned":
            write_digit(drawing.draw, height, *drawing.at((u, v)), 0.38 * CELL, 5, "black", rng)
        else:
            colour = {"tinged": (0, 8, 24), "grey": (55, 55, 55), "blue": (20, 70, 200)}.get(way, "black")
            drawing.text(u, v, height, 0.47 if way == "small" else 0.54, colour, bold=way == "bold")
    (board,) = read(screenshot(spoil(drawing.image), rng))
    return board


def played(given_way, entry_way, entries):
    ways = dict.fromkeys(GIVENS, given_way) | dict.fromkeys(entries, entry_way)
    return board_of(PUZZLE, {cell: (SOLUTION[cell], way) for cell, way in ways.items()})


@pytest.mark.parametrize(
    ("given_way", "entry_way"),
    [("", "tinged"), ("", "grey"), ("", "small"), ("", "penned"), ("bold", ""), ("shaded", "")],
)
def test_an_entry_that_differs_only_a_little_is_never_a_sure_given(given_way, entry_way):
    board = played(given_way, entry_way, OPEN_CELLS[::5])
    assert board.puzzle.with_spots({cell: PUZZLE.cells[cell] for cell in board.doubts}) == PUZZLE
    assert not board.doubts.keys() >= set(GIVENS)


def test_entries_in_another_typeface_do_not_vouch_for_each_other():
    sixes = [cell for cell in OPEN_CELLS if SOLUTION[cell] == 6]
    ways = dict.fromkeys(GIVENS + sixes[:2], "") | dict.fromkeys(sixes[2:4], "slanted")
    board = board_of(PUZZLE, {cell: (SOLUTION[cell], way) for cell, way in ways.items()})
    assert board.doubts.keys() >= set(sixes[2:4])


def test_givens_that_the_puzzle_needs_are_sure():
    board = played("", "", [])
    assert (board.puzzle, board.is_certain) == (PUZZLE, True)


def test_more_digits_than_a_setter_gives_are_in_doubt():
    assert set(played("", "", OPEN_CELLS[:20]).doubts) >= set(OPEN_CELLS[:20])


def test_spare_digits_on_a_dim_dark_screen_are_in_doubt():
    digits = {cell: (SOLUTION[cell], "") for cell in GIVENS + OPEN_CELLS[:3]}
    board = board_of(PUZZLE, digits, lambda image: image.point(lambda tone: 120 - 0.4 * tone))
    assert board.doubts.keys() >= set(OPEN_CELLS[:3])


def test_coloured_givens_beside_plain_entries_are_in_doubt():
    assert set(played("blue", "", OPEN_CELLS[::2]).doubts) >= set(GIVENS)


def test_digits_that_the_clues_do_not_need_are_in_doubt_unless_they_are_bold():
    assert list(board_of(CLUES_SUFFICE, {1: (2, ""), 8: (3, "")}).doubts) == [1, 8]
    board = board_of(CLUES_SUFFICE, {1: (2, "bold"), 8: (3, "bold")})
    assert (board.puzzle, board.is_certain) == (CLUES_SUFFICE.with_spots({1: 2, 8: 3}), True)


def test_an_answer_in_the_clues_own_print_is_entries():
    heights = [(cell + cell // 4) % 4 + 1 for cell in range(16)]
    board = board_of(CLUES_SUFFICE, {cell: (height, "") for cell, height in enumerate(heights)})
    assert (board.puzzle, list(board.entries), board.is_certain) == (CLUES_SUFFICE, heights, True)
