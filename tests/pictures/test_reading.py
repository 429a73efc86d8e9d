import random
from importlib.resources import files

import pytest
from PIL import Image, ImageDraw

from pysky.errors import PuzzleError
from pysky.masks import PARK
from pysky.pictures import Picture, read_picture
from pysky.pictures.network import Network
from pysky.rules import Rules
from pysky.work import Progress, finish
from tests.pictures.camera import photo, screenshot
from tests.pictures.samples import make_puzzle, make_sample, some_entries
from tests.pictures.styles import CELL, MARGIN, PAPER_STYLES, STYLES, draw_puzzle

MODEL = files("pysky.pictures").joinpath("digits.bin").read_bytes()


def read(image, **options):
    return finish(read_picture(Picture(image.tobytes(), *image.size), MODEL, **options))


def drawn(size=5, rules="", style="print", seed=1):
    rng = random.Random(seed)
    puzzle, _ = make_puzzle(size, rules, rng)
    return puzzle, draw_puzzle(puzzle, style, rng)


def pixel(u, v):
    return (u + MARGIN) * CELL, (v + MARGIN) * CELL


def certain_puzzles(image, **options):
    return [board.puzzle for board in read(image, **options) if board.is_certain]


@pytest.mark.parametrize("style", STYLES)
def test_each_style_gives_its_puzzle_and_the_entries_apart_from_it(style):
    rng = random.Random(STYLES.index(style))
    puzzle, solution = make_puzzle(5, "", rng)
    entries = some_entries(puzzle, solution, rng)
    (board,) = read(screenshot(draw_puzzle(puzzle, style, rng, entries=entries, marks=True), rng))
    assert board.puzzle.with_spots(dict.fromkeys(board.doubts, 0)) == puzzle
    # Neat handwriting in the print's own ink may be in doubt, and nothing else.
    assert all(style in PAPER_STYLES and entries[spot] for spot in board.doubts)
    assert all(found in (0, entry) for found, entry in zip(board.entries, entries, strict=True))
    assert sum(map(bool, board.entries)) >= 0.6 * sum(map(bool, entries)) > 0


def test_samples_are_mostly_read_and_never_as_another_puzzle():
    readings = [(sample.puzzle, certain_puzzles(sample.image)) for sample in map(make_sample, range(20))]
    assert all(found in ([], [puzzle]) for puzzle, found in readings)
    assert sum(bool(found) for _, found in readings) >= 18


@pytest.mark.parametrize("turns", range(4))
def test_a_photo_is_read_whichever_way_up(turns):
    puzzle, drawing = drawn(4, seed=turns)
    assert certain_puzzles(photo(drawing, random.Random(turns), turns=turns)) == [puzzle]


@pytest.mark.parametrize(("size", "rules"), [(6, "sums"), (5, "diagonals"), (6, "boxes"), (5, "parks"), (11, "")])
def test_rules_and_numbers_of_two_digits_are_seen(size, rules):
    puzzle, drawing = drawn(size, rules)
    assert certain_puzzles(drawing.reduce(2)) == [puzzle]


def test_rules_that_only_the_solver_points_to_are_not_certain():
    puzzle, _ = make_puzzle(5, "parks", rng := random.Random(7))
    treeless = puzzle.with_spots({puzzle.cells.index(PARK): 0})
    drawing = draw_puzzle(treeless, "print", rng)
    (board,) = read(drawing)
    assert (board.puzzle, board.are_rules_guessed, board.is_certain) == (treeless, True, False)
    assert certain_puzzles(drawing, rules=Rules("parks")) == [treeless]


def test_several_boards_come_in_reading_order():
    puzzles, drawings = zip(*(drawn(4, seed=seed) for seed in range(4)), strict=True)
    side = drawings[0].width // 2
    page = Image.new("L", (2 * side, 2 * side + 20), 255)
    for place, drawing in enumerate(drawings):
        page.paste(drawing.reduce(2), (place % 2 * side, place // 2 * side + 20 * (place % 2 == 0)))
    assert certain_puzzles(page) == list(puzzles)


@pytest.mark.parametrize("is_clue", [False, True])
def test_a_blot_over_a_number_is_doubt_even_where_the_puzzle_can_spare_it(is_clue):
    puzzle, solution = make_puzzle(4, "", rng := random.Random(2))
    puzzle = puzzle.with_spots({17: puzzle.layout.clues_of(solution)[1]} if is_clue else {5: solution[5]})
    drawing = draw_puzzle(puzzle, "print", rng)
    spot, (x, y) = (17, pixel(1.5, -0.5)) if is_clue else (5, pixel(1.5, 1.5))
    ImageDraw.Draw(drawing).circle((x, y), 0.36 * CELL, "black")
    (board,) = read(drawing)
    assert list(board.doubts) == [spot]
    assert board.doubts[spot][0] == puzzle.spots[spot]


def test_a_side_that_is_cut_off_is_doubt():
    puzzle, solution = make_puzzle(4, "", rng := random.Random(2))
    puzzle = puzzle.with_spots(dict(enumerate(puzzle.layout.clues_of(solution), 16)))
    drawing = draw_puzzle(puzzle, "print", rng)
    (board,) = read(drawing.crop((0, 0, pixel(4.1, 0)[0], drawing.height)))
    assert list(board.doubts) == [28, 29, 30, 31]


@pytest.mark.parametrize(("size", "style"), [(4, "tiles"), (6, "print"), (9, "newspaper")])
def test_marked_corners_may_be_rough_and_in_any_order(size, style):
    puzzle, drawing = drawn(size, style=style)
    corners = [pixel(size + 0.05, -0.04), pixel(0.06, size), pixel(-0.05, 0.05), pixel(size, size - 0.06)]
    assert certain_puzzles(drawing, corners=corners) == [puzzle]


def test_corners_in_a_line_are_refused():
    with pytest.raises(PuzzleError, match="not the corners"):
        read(Image.new("L", (99, 99)), corners=[(0, 0), (20, 20), (50, 50), (90, 90)])


def test_pictures_with_no_puzzle_give_no_board():
    noise = Image.frombytes("L", (300, 200), random.Random(1).randbytes(60_000))
    squared = Image.frombytes("L", (8, 8), bytes(255 * ((at + at // 8) % 2) for at in range(64))).resize((400, 400), 0)
    assert read(noise) == read(squared) == read(Image.new("RGB", (32, 1600))) == []


def test_reading_reports_progress_and_can_stop_between_slices():
    image = drawn(4)[1]
    reports = list(read_picture(Picture(image.tobytes(), *image.size), MODEL))
    assert len(reports) > 50
    assert Progress(1, 2) in reports


def test_a_damaged_model_is_refused():
    for model in (b"", b"junk", MODEL[:5000]):
        with pytest.raises(PuzzleError, match="damaged"):
            Network(model)
