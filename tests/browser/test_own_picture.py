"""The picture reader knows the page's own board by its look, so a change to that look must keep this passing."""

import random
from importlib.resources import files
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from pysky.formats import towers
from pysky.pictures import Picture, read_picture
from pysky.work import finish
from tests.pictures.samples import make_puzzle

MODEL = files("pysky.pictures").joinpath("digits.bin").read_bytes()


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_a_screenshot_of_a_game_gives_its_puzzle_and_its_entries(player, theme):
    puzzle, solution = make_puzzle(5, "", random.Random(1))
    entries = [0 if given or cell % 3 else solution[cell] for cell, given in enumerate(puzzle.cells)]
    player.page.emulate_media(color_scheme=theme, reduced_motion="reduce")
    player.play(towers.write(puzzle))
    for cell, height in enumerate(entries):
        if height:
            player.type_at(cell // 5 + 1, cell % 5 + 1, str(height))
            expect(player.cell(cell // 5 + 1, cell % 5 + 1)).to_have_attribute("data-digit", str(height))
    image = Image.open(BytesIO(player.page.screenshot(animations="disabled"))).convert("RGB")
    (board,) = finish(read_picture(Picture(image.tobytes(), *image.size), MODEL))
    assert any(puzzle.cells)
    assert (board.puzzle, list(board.entries), board.is_certain) == (puzzle, entries, True)
