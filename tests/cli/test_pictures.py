import random
import struct
import sys
import zlib
from pathlib import Path

import pytest
from PIL import ExifTags, Image, ImageDraw, ImageOps

from pysky.formats import towers
from tests.pictures.samples import make_puzzle
from tests.pictures.styles import CELL, MARGIN, draw_puzzle

PUZZLE, SOLUTION = make_puzzle(4, "", random.Random(1))
DRAWING = draw_puzzle(PUZZLE, "print", random.Random(1))


def save_turned(path):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 5  # A mirror image, which only its EXIF data puts right.
    DRAWING.resize((3400, 3400)).transpose(Image.Transpose.TRANSPOSE).save(path, "JPEG", exif=exif)


def save_transparent(path):
    image = Image.new("RGBA", DRAWING.size)
    image.putalpha(ImageOps.invert(DRAWING.convert("L")))
    image.save(path, "PNG")


SAVERS = {
    "webp": lambda path: DRAWING.save(path, "WEBP"),
    "palette": lambda path: DRAWING.convert("P").save(path, "PNG"),
    "cmyk": lambda path: DRAWING.convert("CMYK").save(path, "JPEG"),
    "16 bits": lambda path: (
        DRAWING.convert("L").convert("I").point(lambda x: x * 200 + 9000).convert("I;16").save(path, "PNG")
    ),
    "turned": save_turned,
    "transparent": save_transparent,
}


@pytest.mark.parametrize("kind", SAVERS)
def test_a_picture_is_read_however_it_was_saved(run, kind):
    SAVERS[kind]("picture")
    assert run("convert", "--to", "towers", "picture") == (0, towers.write(PUZZLE) + "\n", "")


def test_several_boards_are_numbered(run):
    page = Image.new("RGB", (2 * DRAWING.width, DRAWING.height))
    for x in (0, DRAWING.width):
        page.paste(DRAWING, (x, 0))
    page.save("page.png")
    assert "Board 2: " in run("count", "page.png").out


def test_a_hint_starts_from_the_players_entries(run):
    cell = PUZZLE.cells.index(0)
    entries = [SOLUTION[cell] % 4 + 1 if at == cell else 0 for at in range(16)]
    draw_puzzle(PUZZLE, "towers", random.Random(1), entries=entries).save("picture.png")
    (record,) = run("hint", "--json", "picture.png").records
    assert (record["status"], len(record["cells"]), record["puzzle"]) == ("mistake", 1, towers.write(PUZZLE))


def refusal(run):
    outcome = run("solve", "picture.png")
    assert (outcome.status, outcome.out) == (2, "")
    assert "cannot read 'picture.png'" in outcome.err
    return outcome.err


def test_a_doubtful_spot_is_named_with_the_reading(run):
    blotted = DRAWING.copy()
    ImageDraw.Draw(blotted).circle(((MARGIN + 2.5) * CELL, (MARGIN - 0.5) * CELL), 0.35 * CELL, "black")
    blotted.save("picture.png")
    message = refusal(run)
    assert "Check the top clue of column 3: it is read as blank" in message
    assert towers.write(PUZZLE.with_spots({18: 0})) in message


def test_a_picture_with_no_puzzle(run):
    Image.new("RGB", (300, 200), "teal").save("picture.png")
    assert "no puzzle was found" in refusal(run)


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP"])
@pytest.mark.parametrize("kept", [14, 3000])
def test_a_damaged_picture(run, kind, kept):
    DRAWING.save(path := Path("picture.png"), kind)
    path.write_bytes(path.read_bytes()[:kept])
    assert "damaged" in refusal(run)


@pytest.mark.parametrize("side", [12_000, 60_000])
def test_too_many_pixels_are_refused_from_the_header(run, side):
    Image.new("1", (1, 1)).save(path := Path("picture.png"))
    data = path.read_bytes()
    header = b"IHDR" + struct.pack(">II", side, side) + data[24:29]
    path.write_bytes(data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:])
    assert "more than 120 megapixels" in refusal(run)


def test_too_large_a_file(run):
    with Path("picture.png").open("wb") as file:
        file.write(b"\x89PNG\r\n")
        file.truncate(61 * 2**20)
    assert "larger than 60 MB" in refusal(run)


def test_without_pillow_it_says_what_to_install(run, monkeypatch):
    DRAWING.save("picture.png")
    monkeypatch.setitem(sys.modules, "PIL", None)
    assert "pysky[pictures]" in refusal(run)
