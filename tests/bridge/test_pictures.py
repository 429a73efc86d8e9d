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
    (board,) = read(DRAWING.rotate(180).convert("RGBA"))
    assert (board["puzzle"], board["entries"]) == (towers.write(PUZZLE), list(ENTRIES))
    assert (board["doubts"], board["notes"], board["size"]) == ([], [], 4)
    near, far = MARGIN * CELL, (MARGIN + 4) * CELL
    for corner, true in zip(board["corners"], [(far, far), (near, far), (near, near), (far, near)], strict=True):
        assert math.dist((corner["x"], corner["y"]), true) < 3


def test_a_doubtful_spot_comes_with_its_alternatives():
    blotted, cell = draw_puzzle(PUZZLE, "print", random.Random(1)), PUZZLE.cells.index(0)
    ImageDraw.Draw(blotted).circle([(MARGIN + at + 0.5) * CELL for at in divmod(cell, 4)[::-1]], 0.36 * CELL, "black")
    (board,) = read(blotted.convert("L"))
    assert [(doubt["spot"], doubt["alternatives"][0]) for doubt in board["doubts"]] == [(cell, SOLUTION[cell])]


def test_a_board_with_no_clues_has_a_note():
    bare = PUZZLE.with_spots({spot: SOLUTION[spot] if spot < 7 else 0 for spot in range(32)})
    (board,) = read(draw_puzzle(bare, "print", random.Random(1)))
    assert board["notes"] == ["No clues were found around this board."]


@pytest.mark.parametrize(
    ("change", "cause"),
    [({"width": 63}, "not the pixels"), ({"width": 4000}, "from 1 to 1,600"), ({"corners": []}, "4 corners")],
)
def test_a_bad_request_names_its_cause(change, cause):
    with pytest.raises(PuzzleError, match=cause):
        read(Image.new("L", (64, 64)), **change)
