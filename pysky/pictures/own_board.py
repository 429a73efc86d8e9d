"""pysky's own board, whose entries have the same ink as its givens.

It shows by its colours, or in a photo by its tiles, which are bluer the taller their towers. A given has a
frame in the clues' ink. On a tile that shows a fault the frame is red either way, and there a given is the bolder.
"""

import math
from itertools import pairwise
from operator import mul, sub
from typing import NamedTuple

from pysky.pictures.inks import Colour, Ink
from pysky.pictures.median import median
from pysky.pictures.numbers import Number
from pysky.pictures.sheet import Glyph, Sheet


class Theme(NamedTuple):
    """Colours of the page, by their names in web/css/theme.css."""

    sky: bytes
    low: bytes
    high: bytes
    lamp: bytes

    def has_tile(self, colour: Colour) -> bool:
        ramp = (
            [low + (high - low) * step / 8 for low, high in zip(self.low, self.high, strict=True)] for step in range(9)
        )
        return any(math.dist(colour, tile) < 18 for tile in (self.lamp, *ramp))


THEMES = [
    Theme(*map(bytes.fromhex, row.split())) for row in ("f6f4ef e0f2f6 86abf0 ffd166", "12151f 26405a 4468c8 ffd166")
]


def is_own_board(numbers: dict[int, Number], inks: dict[int, Ink], clues: list[Ink]) -> bool:
    for theme in THEMES:
        if any(math.dist(clue.paper, theme.sky) < 5 for clue in clues):
            tinted = [
                ink for ink in inks.values() if theme.has_tile(ink.paper) and abs(ink.paper[0] - ink.paper[2]) > 14
            ]
            return 3 * len(tinted) >= len(inks)
    blues: dict[int, list[float]] = {}
    for cell, ink in inks.items():
        if (blue := ink.paper[2] - ink.paper[0]) > -10:  # The tiles of the chosen height are yellow.
            blues.setdefault(numbers[cell].value, []).append(blue)
    ramp = [median(blues[height]) for height in sorted(blues)]
    return bool(clues) and len(ramp) > 2 and all(taller > shorter + 5 for shorter, taller in pairwise(ramp))


def own_given_chances(
    sheet: Sheet, numbers: dict[int, Number], inks: dict[int, Ink], clues: list[Ink]
) -> dict[int, float]:
    clue = max(clues, key=lambda ink: math.dist(ink.colour, ink.paper))
    bold = median(ink.weight for ink in clues)

    def chance(glyph: Glyph, ink: Ink) -> float:
        if ink.hues[0] > 0.3:  # It is red. Its weight is a weaker sign than a frame.
            return 0.6 if ink.weight > 0.82 * bold else 0
        return _is_framed(sheet, glyph, ink.paper, clue.colour)

    return {cell: chance(number.glyph, inks[cell]) for cell, number in numbers.items()}


def _is_framed(sheet: Sheet, glyph: Glyph, tile: Colour, ink: Colour) -> bool:
    """Whether the tile's colour turns towards the ink's at each of its four sides."""
    u, v, towards = glyph.u // 1 + 0.5, glyph.v // 1 + 0.5, list(map(sub, ink, tile))
    length = math.hypot(*towards) or 1

    def is_frame(colour: bytes) -> bool:
        change = list(map(sub, colour, tile))
        along = sum(map(mul, change, towards)) / length
        return along > 0.35 * length and along > 0.93 * math.hypot(*change)

    return all(
        any(is_frame(sheet.colour_at(u + du * step / 100, v + dv * step / 100)) for step in range(37, 50))
        for du, dv in ((-1, 0), (1, 0), (0, -1), (0, 1))
    )
