import math
import random
from base64 import b64encode

import pytest
from PIL import Image, ImageDraw

from pysky.errors import PuzzleError
from pysky.formats import towers
from tests.bridge.requests import MODEL, ask
from tests.pictures.samples import make_puzzle, some_entries
from tests.pictures.styles import CELL, MARGIN, draw_puzzle

RNG = random.Random(4)
PUZZLE, SOLUTION = make_puzzle(4, "", RNG)
ENTRIES = some_entries(PUZZLE, SOLUTION, RNG)
DRAWING = draw_puzzle(PUZZLE, "tiles", RNG, entries=ENTRIES)


def read(image, **more):
    pixels = b64encode(image.tobytes()).decode()
    return ask(
        "picture.read", **{"pixels": pixels, "width": image.width, "height": image.height, "model": MODEL} | more
    )


def test_a_turned_board_has_its_corners_from_the_puzzles_own_top_left():
    (board,) = read(DRAWING.rotate(180).convert("RGBA"))["boards"]
    assert (board["puzzle"], board["entries"]) == (towers.write(PUZZLE), list(ENTRIES))
    assert (board["doubts"], board["notes"], board["solutions"], board["rules"]) == ([], [], "one", "")
    near, far = MARGIN * CELL, (MARGIN + 4) * CELL
    for corner, true in zip(board["corners"], [(far, far), (near, far), (near, near), (far, near)], strict=True):
        assert math.dist((corner["x"], corner["y"]), true) < 3


def test_a_doubtful_spot_comes_with_its_alternatives_and_a_note():
    blotted = draw_puzzle(PUZZLE.with_spots(dict(enumerate(SOLUTION))), "print", random.Random(1))
    ImageDraw.Draw(blotted).circle(((MARGIN + 0.5) * CELL,) * 2, 0.36 * CELL, "black")
    (board,) = read(blotted.convert("L"))["boards"]
    assert [(doubt["spot"], doubt["alternatives"][0]) for doubt in board["doubts"]] == [(0, SOLUTION[0])]
    assert board["notes"] == ["Check the 1 marked spot."]


def test_no_puzzle_is_a_note():
    reading = read(Image.new("L", (64, 64)))
    assert (reading["boards"], reading["note"]) == ([], "No puzzle was found in this picture.")


@pytest.mark.parametrize(
    ("change", "cause"),
    [({"width": 63}, "not the pixels"), ({"width": 4000}, "from 1 to 1,600"), ({"corners": []}, "4 corners")],
)
def test_a_bad_request_names_its_cause(change, cause):
    with pytest.raises(PuzzleError, match=cause):
        read(Image.new("L", (64, 64)), **change)
