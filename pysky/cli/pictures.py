"""A PNG, JPEG or WebP file as INPUT. Pillow decodes, turns and scales it, and `pysky.pictures` reads it.

A command has nobody to show a doubtful reading to. So it takes a picture only if every board in it is certain.
"""

import math
import warnings
from collections.abc import Iterable
from importlib.resources import files
from io import BytesIO

from pysky.errors import PuzzleError
from pysky.formats import towers
from pysky.names import cell_name, clue_name, listed, symbol_name
from pysky.pictures import LONGEST_SIDE, Board, Picture, read_picture
from pysky.reading.finding import Finding
from pysky.rules import Rules
from pysky.work import finish

MAX_BYTES = 60 * 2**20
MAX_PIXELS = 120_000_000


def findings_in(blocks: Iterable[bytes], rules: Rules | None) -> list[Finding]:
    """At least one, in reading order, with its board's number as its line. `rules` replace the picture's own."""
    file = BytesIO()
    for block in blocks:
        if file.tell() + file.write(block) > MAX_BYTES:
            raise PuzzleError(f"the picture is larger than {MAX_BYTES // 2**20} MB")
    picture = _decoded(file)
    boards = finish(read_picture(picture, files("pysky.pictures").joinpath("digits.bin").read_bytes(), rules=rules))
    if not boards:
        fitting = f" that fits the rules {rules.text}" if rules else ""
        raise PuzzleError(f"no puzzle{fitting} was found in the picture. Show the whole board, with all its clues")
    if all(board.is_certain for board in boards):
        return [Finding(at, at, "picture", board.puzzle, entries=board.entries) for at, board in enumerate(boards, 1)]
    lines = ["the picture is not clear enough. Compare it with this reading, and give that as INPUT once it is right."]
    for number, board in enumerate(boards, 1):
        lines.append(f"Board {number}: " * (len(boards) > 1) + towers.write(board.puzzle))
        lines += (f"  {doubt}" for doubt in _doubts(board))
    raise PuzzleError("\n".join(lines))


def _decoded(file: BytesIO) -> Picture:
    try:
        from PIL import Image, ImageOps
    except ImportError:
        raise PuzzleError('it is a picture, and reading one needs Pillow: pip install "pysky[pictures]"') from None
    try:
        with warnings.catch_warnings(action="ignore"):  # Pillow warns of large sizes, and of odd EXIF data.
            image: Image.Image = Image.open(file, formats=("PNG", "JPEG", "WEBP"))
            if image.width * image.height > MAX_PIXELS:
                raise Image.DecompressionBombError
            scale = min(LONGEST_SIDE / max(image.size), 1)
            image.draft(None, (math.ceil(image.width * scale), math.ceil(image.height * scale)))
            if image.mode == "I;16":
                image = image.point(lambda tone: tone / 256)
            image = image.convert("RGBA" if image.has_transparency_data else "RGB")
            image.thumbnail((LONGEST_SIDE, LONGEST_SIDE), Image.Resampling.HAMMING)
            image = ImageOps.exif_transpose(image)
    except Image.DecompressionBombError:
        raise PuzzleError(f"the picture has more than {MAX_PIXELS // 10**6} megapixels") from None
    except (OSError, SyntaxError, ValueError):
        raise PuzzleError("the picture is damaged") from None
    if image.mode == "RGBA":
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image)
    return Picture(image.tobytes(), image.width, image.height)


def _doubts(board: Board) -> list[str]:
    size, area = board.puzzle.size, board.puzzle.layout.area
    lines = []
    for spot, others in board.doubts.items():
        name = cell_name(size, spot) if spot < area else clue_name(size, spot - area)
        read, *rivals = (symbol_name(value) if value else "blank" for value in (board.puzzle.spots[spot], *others))
        if spot < area and 0 in others:
            rivals.insert(0, "a player's entry")
        lines.append(f"Check {name}: it is read as {read}, but may be {listed(rivals, 'or')}.")
    if board.solutions == "none":
        lines.append("It has no solution, so a number may be misread.")
    elif board.solutions == "several":
        lines.append("It has more than one solution, so a number may be missing.")
    lines += map(str, board.notes)
    if board.are_rules_guessed:
        lines.append(f"If they are right, give --rules {board.puzzle.rules.text or 'classic'}.")
    return lines
